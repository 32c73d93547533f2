"""A range as data, in centimetres: x runs ahead of the muzzle and y to its right."""

import math
from itertools import combinations
from typing import Annotated, Literal, get_args

from msgspec import Meta, Struct
from msgspec.structs import replace

from game.engine.language import tr
from game.engine.rules import Text
from game.tom_swift.gun.things import Hoop, Marble, Mover, Peg, Point, Thing

Hole = Literal["25", "50", "75", "100", "finish"]
HOLES: tuple[Hole, ...] = get_args(Hole)
World = Literal["polar", "space", "air", "undersea", "land"]
WORLDS: tuple[World, ...] = get_args(World)

GRAVITY = 981.0
STEP = 0.004
"""Seconds. The fastest marble moves about half its radius in one, so it passes through nothing."""

_Lean = Annotated[float, Meta(ge=-5, le=5)]
_MOST_STORED = 1000


def _within(name: str, value: float, low: float, high: float) -> None:
    if not low <= value <= high:
        raise ValueError(f"{name} must be from {low:g} to {high:g}, not {value:g}")


class Circle(Struct, frozen=True, forbid_unknown_fields=True):
    """A hole."""

    x: float
    y: float
    radius: float

    def __post_init__(self) -> None:
        _within("a radius", self.radius, 0.3, 5)

    @property
    def centre(self) -> Point:
        return self.x, self.y

    def bearing(self, place: float = 0.0) -> float:
        """The aim that points at it from a place in the gun's area."""
        return math.degrees(math.atan2(self.y - place, self.x))

    def distance(self, place: float = 0.0) -> float:
        return math.hypot(self.x, self.y - place)


class Area(Struct, frozen=True, forbid_unknown_fields=True):
    """The gun's own area, behind the firing line. The muzzle slides along that line."""

    depth: float = 15.0
    slide: float = 8.0


class Gun(Struct, frozen=True, forbid_unknown_fields=True):
    """The toy and its marble, as gun.toml explains them. The defaults are save format 1's."""

    max_aim: Annotated[float, Meta(ge=1, le=80)] = 40.0
    max_tilt: Annotated[float, Meta(ge=5, le=45)] = 30.0
    max_lift: Annotated[float, Meta(ge=10, le=360)] = 90.0
    patience: Annotated[float, Meta(ge=1, le=20)] = 4.0
    barrel_length: Annotated[float, Meta(ge=2, le=40)] = 12.0
    marble_radius: Annotated[float, Meta(ge=0.3, le=3)] = 0.8
    wobble_aim: Annotated[float, Meta(ge=0, le=10)] = 0.6
    wobble_speed: Annotated[float, Meta(ge=0, le=0.1)] = 0.02
    crawl: Annotated[float, Meta(ge=1, le=50)] = 6.0
    rim_drag: Annotated[float, Meta(ge=0, le=0.9)] = 0.35
    rim_turn: Annotated[float, Meta(ge=0, le=90)] = 40.0


class Setting(Struct, frozen=True, forbid_unknown_fields=True):
    """How the gun is set for a brisk lift."""

    place: float = 0.0
    aim: float = 0.0
    tilt: float = 10.0
    release: float = 0.0
    """The moment of the range's cycle, in seconds, at which the marble leaves the muzzle."""


class TrickShot(Struct, frozen=True, forbid_unknown_fields=True):
    """What makes a range a level. The marble must also roll through all its hoops."""

    hole: Hole
    par: Annotated[int, Meta(ge=1, le=99)] = 3
    knock: bool = False
    """Whether it is a lying marble that must drop."""
    banks: Annotated[int, Meta(ge=0, le=9)] = 0
    """How often the marble must bounce on its way."""
    hint: Text = ""
    solution: Setting | None = None


class Range(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """docs/ranges.md explains each field. Older files rely on the defaults: change none."""

    version: Annotated[int, Meta(ge=1, le=1)] = 1
    name: Text = ""
    world: World = "polar"
    length: float = 52.0
    """From the firing line to the far rail."""
    width: float = 38.0
    resistance: float = 55.0
    bounce: float = 0.55
    thickness: Annotated[float, Meta(ge=0, le=3)] = 0.0
    """Of water: the share of its speed that a marble loses in a second, as a rate."""
    slant: tuple[_Lean, _Lean] = (0.0, 0.0)
    """Degrees downhill, ahead and to the right, at every shot."""
    lean: Annotated[float, Meta(ge=0, le=3)] = 0.0
    """The most degrees that a deal adds to that."""
    gusts: Annotated[float, Meta(ge=0, le=1)] = 0.0
    """The most by which a deal strengthens or weakens the forces, as a share."""
    cycle: Annotated[float, Meta(ge=1, le=20)] = 3.0
    """Seconds after which everything that moves is back where it was."""
    area: Area = Area()
    holes: dict[Hole, Circle]
    pegs: Annotated[tuple[Circle, ...], Meta(max_length=_MOST_STORED)] = ()
    """As saves listed them before there were other things."""
    things: Annotated[tuple[Thing, ...], Meta(max_length=_MOST_STORED)] = ()
    level: TrickShot | None = None
    gun: Gun = Gun()

    def __post_init__(self) -> None:
        marble = self.gun.marble_radius
        _within("the range's length", self.length, 20, 200)
        _within("the range's width", self.width, 10, 200)
        _within("the rolling resistance", self.resistance, 10, 500)
        _within("the bounce", self.bounce, 0, 0.95)
        _within("the depth of the gun's area", self.area.depth, 13, 50)
        _within("the gun's slide", self.area.slide, 0, self.width / 2 - 2 * marble)
        if not self.holes:
            raise ValueError(tr("a range needs at least one hole"))
        if self.level and self.level.hole not in self.holes:
            raise ValueError(f"the range has no {self.level.hole} hole for its level")
        for name, hole in self.holes.items():
            side = self.width / 2 - hole.radius
            nearest, furthest = hole.radius + marble, self.length - hole.radius
            _within(f"the radius of the {name} hole", hole.radius, marble, 5)
            _within(f"the x of the {name} hole", hole.x, nearest, furthest)
            _within(f"the y of the {name} hole", hole.y, -side, side)
        for one, other in combinations(self.holes.values(), 2):
            if math.dist(one.centre, other.centre) < one.radius + other.radius:
                raise ValueError(tr("two holes overlap"))

    @property
    def contents(self) -> tuple[Thing, ...]:
        return (*(Peg(peg.x, peg.y, peg.radius) for peg in self.pegs), *self.things)

    @property
    def open_play(self) -> "Range":
        """Without what only a trick shot has a use for."""
        things = tuple(thing for thing in self.things if not isinstance(thing, Marble | Hoop))
        return replace(self, things=things, level=None)

    @property
    def movers(self) -> list[Mover]:
        return [thing for thing in self.things if isinstance(thing, Mover)]

    @property
    def marbles(self) -> list[Point]:
        return [thing.centre for thing in self.things if isinstance(thing, Marble)]

    @property
    def hoops(self) -> tuple[Hoop, ...]:
        return tuple(thing for thing in self.things if isinstance(thing, Hoop))
