"""The line of a track. A game's spaces are spread along it, and its scenery painted round it."""

import math
from bisect import bisect
from collections.abc import Sequence
from itertools import accumulate, pairwise

from game.ui.geometry import Point


class Curve:
    """A smooth line through some points (Catmull-Rom), measured along its length."""

    def __init__(self, bends: Sequence[Point], steps: int = 24, *, closed: bool = False) -> None:
        padded = [bends[-1], *bends, *bends[:2]] if closed else [bends[0], *bends, bends[-1]]
        self.points = [
            _between(padded[n : n + 4], step / steps)
            for n in range(len(padded) - 3)
            for step in range(steps)
        ] + [padded[-2]]
        self._marks = [0.0, *accumulate(math.dist(a, b) for a, b in pairwise(self.points))]
        self.length = self._marks[-1]

    def at(self, share: float, aside: float = 0) -> Point:
        """The point `share` of the way along, moved `aside` to the traveller's right."""
        n = self._stretch(share)
        (x, y), turn = self.points[n], math.radians(self.heading(share))
        ahead = share * self.length - self._marks[n]
        cos, sin = math.cos(turn), math.sin(turn)
        return x + ahead * cos - aside * sin, y + ahead * sin + aside * cos

    def heading(self, share: float) -> float:
        """Degrees clockwise from rightwards."""
        n = self._stretch(share)
        (ax, ay), (bx, by) = self.points[n : n + 2]
        return math.degrees(math.atan2(by - ay, bx - ax))

    def _stretch(self, share: float) -> int:
        return min(max(bisect(self._marks, share * self.length) - 1, 0), len(self.points) - 2)


def _between(around: Sequence[Point], t: float) -> Point:
    x, y = (
        b + t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a))) / 2
        for a, b, c, d in zip(*around, strict=True)
    )
    return x, y
