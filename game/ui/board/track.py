"""A track: numbered places, spread evenly along a curve."""

from collections.abc import Hashable, Sequence
from functools import lru_cache

from game.ui.curve import Curve
from game.ui.geometry import Point

_ROOMY_PITCH = 76
_curve = lru_cache(16)(Curve)


class Track:
    def __init__(
        self, name: str, bends: Sequence[Point], places: int, *, closed: bool = False
    ) -> None:
        self.name = name
        self.curve = _curve(tuple(bends), closed=closed)
        self._steps = places if closed else places - 1
        self.scale = min(1.0, max(0.2, self.curve.length / self._steps / _ROOMY_PITCH))
        """How far its spaces must shrink to fit on it."""

    def place(self, number: int) -> Hashable:
        """The id of a place's sprite."""
        return self.name, number

    def at(self, number: float) -> Point:
        return self.curve.at(number / self._steps)

    def heading(self, number: float) -> float:
        return self.curve.heading(number / self._steps)

    def facing(self, number: int) -> tuple[int, int]:
        """The `stretch` that turns a piece, drawn looking right, to look along the track."""
        return -1 if abs(self.heading(number)) > 100 else 1, 1

    def stretch(self, origin: int, number: int) -> list[Point]:
        """The points from one place to another, both included."""
        step = 1 if number >= origin else -1
        return [self.at(each) for each in range(origin, number + step, step)]
