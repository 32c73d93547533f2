"""The numbers that a player can step up and down, on a part, a table or a trick shot."""

import math
from typing import NamedTuple, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from game.engine.language import marked, tr
from game.tom_swift.editor.kinds import kind_of
from game.tom_swift.editor.parts import Part, Refused

Dialled = TypeVar("Dialled", bound=Struct)

_CENTIMETRES, _DEGREES, _NUMBER = marked("{n:g} cm"), marked("{n:g}°"), marked("{n:g}")


class Ways(NamedTuple):
    """The names and icons of a dial's two buttons."""

    less: str
    more: str
    icons: tuple[str, str] = ("minus", "plus")


class Dial(NamedTuple):
    field: str
    label: str
    ways: Ways
    step: float
    low: float
    high: float
    unit: str = _CENTIMETRES
    shown_times: float = 1
    """A radius is shown as a width, and a share as a percentage."""

    @property
    def is_angle(self) -> bool:
        return self.high - self.low == 360

    def _amount(self, of: Struct) -> float:
        """A sign is a direction, which only reversing changes."""
        value: float = getattr(of, self.field)
        return value % 360 if self.is_angle else abs(value)

    def reading(self, of: Struct) -> str:
        return tr(self.unit, n=round(self._amount(of) * self.shown_times, 1))

    def share(self, of: Struct) -> float:
        return max(0, min(1, (self._amount(of) - self.low) / (self.high - self.low)))

    def stepped(self, of: Dialled, way: int) -> Dialled:
        """To the next whole step, so that an odd number from a file becomes a round one."""
        amount, steps = self._amount(of), round(self._amount(of) / self.step, 6)
        to = round(self.step * (math.floor(steps) + 1 if way > 0 else math.ceil(steps) - 1), 4)
        if self.is_angle:
            return replace(of, **{self.field: to % 360})
        if amount >= self.high if way > 0 else amount <= self.low:
            raise Refused(tr("That is as far as it goes."))
        to = max(self.low, min(self.high, to))
        return replace(of, **{self.field: -to if getattr(of, self.field) < 0 else to})


_SIZING = ("smaller", "bigger")
_TURNING = Ways(marked("Turn left"), marked("Turn right"), ("turn_left", "turn_right"))
_GROWING = Ways(marked("Smaller"), marked("Bigger"), _SIZING)
_STRETCHING = Ways(marked("Shorter"), marked("Longer"), _SIZING)
_WIDENING = Ways(marked("Narrower"), marked("Wider"), _SIZING)
_REACHING = Ways(marked("Less far"), marked("Further"))
_PUSHING = Ways(marked("Weaker"), marked("Stronger"))
_HURRYING = Ways(marked("Slower"), marked("Faster"))
_TIMING = Ways(marked("Earlier"), marked("Later"), ("step_back", "step_forward"))

TURN = Dial("angle", marked("Turn"), _TURNING, 15, 0, 360, _DEGREES)
_LENGTH = Dial("length", marked("Length"), _STRETCHING, 2, 2, 38)
_BAR = _LENGTH._replace(step=1, low=3, high=24)
_SPEED = Dial("turns", marked("Speed"), _HURRYING, 1, 1, 8, _NUMBER)
_START = Dial("phase", marked("Timing"), _TIMING, 45, 0, 360, _DEGREES)


def _size(step: float, low: float, high: float) -> Dial:
    return Dial("radius", marked("Size"), _GROWING, step, low, high, shown_times=2)


def _strength(field: str) -> Dial:
    return Dial(field, marked("Strength"), _PUSHING, 10, 10, 300, _NUMBER, 0.1)


_OF_KIND: dict[str, tuple[Dial, ...]] = {
    "hole": (_size(0.2, 1, 3),),
    "peg": (_size(0.25, 0.5, 4),),
    "bumper": (_size(0.25, 0.75, 4),),
    "wall": (TURN, _LENGTH),
    "patch": (_size(0.5, 1.5, 12), _strength("drag")),
    "planet": (
        _size(0.25, 1, 5),
        Dial("reach", marked("Reach"), _REACHING, 1, 2, 16),
        _strength("pull"),
    ),
    "stream": (
        TURN,
        _LENGTH._replace(low=4, high=52),
        Dial("width", marked("Width"), _WIDENING, 1, 2, 24),
        _strength("push"),
    ),
    "whirl": (_size(0.5, 2, 12), _strength("push")),
    "marble": (),
    "hoop": (_size(0.2, 1.2, 5),),
    "orbiter": (
        _size(0.25, 0.5, 3),
        Dial("orbit", marked("Orbit"), _WIDENING, 0.5, 2, 16, shown_times=2),
        _SPEED,
        _START,
    ),
    "spinner": (_BAR, _SPEED, _START),
    "swayer": (
        TURN,
        _BAR,
        Dial("swing", marked("Swing"), _REACHING, 5, 5, 90, _DEGREES),
        _SPEED,
        _START,
    ),
    "shuttle": (TURN, _BAR, Dial("travel", marked("Travel"), _REACHING, 1, 1, 16), _SPEED, _START),
}
_DIRECTED = {
    "planet": "pull",
    "stream": "push",
    "whirl": "push",
    "orbiter": "turns",
    "spinner": "turns",
}

_LEANING = Ways(marked("Less lean"), marked("More lean"))
_GUSTING = Ways(marked("Steadier"), marked("Gustier"))
_ROUGHENING = Ways(marked("Smoother"), marked("Rougher"))
_THICKENING = Ways(marked("Thinner"), marked("Thicker"))
LEAN = Dial("lean", marked("Lean"), _LEANING, 0.1, 0, 2, _DEGREES)
GUSTS = Dial("gusts", marked("Gusts"), _GUSTING, 0.1, 0, 1, marked("{n:g}%"), 100)
ROUGHNESS = Dial("resistance", marked("Cloth"), _ROUGHENING, 5, 20, 100, _NUMBER, 0.2)
WATER = Dial("thickness", marked("Water"), _THICKENING, 0.1, 0, 1, _NUMBER, 10)

_PARRING = Ways(marked("Lower par"), marked("Higher par"))
_BOUNCING = Ways(marked("Fewer bounces"), marked("More bounces"))
PAR = Dial("par", marked("Par"), _PARRING, 1, 1, 20, _NUMBER)
BOUNCES = Dial("banks", marked("Bounces"), _BOUNCING, 1, 0, 9, _NUMBER)


def dials_of(part: Part) -> tuple[Dial, ...]:
    return _OF_KIND[kind_of(part)]


def can_reverse(part: Part) -> bool:
    return kind_of(part) in _DIRECTED


def in_reverse(part: Part) -> Part:
    field = _DIRECTED[kind_of(part)]
    return replace(part, **{field: -getattr(part, field)})
