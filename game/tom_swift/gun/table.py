"""The range as data, in centimetres: x runs ahead of the muzzle and y to its right."""

import math
from functools import cache
from itertools import combinations
from typing import Annotated, Literal, get_args

from msgspec import Meta, Struct

from game.engine.files import ASSETS, load_toml

Hole = Literal["25", "50", "75", "100", "finish"]
HOLES: tuple[Hole, ...] = get_args(Hole)
Point = tuple[float, float]

GRAVITY = 981.0
STEP = 0.004
"""Seconds. The fastest marble moves half its radius in one, so it cannot pass through a peg."""

_MOST_PEGS = 24


def _within(name: str, value: float, low: float, high: float) -> None:
    if not low <= value <= high:
        raise ValueError(f"{name} must be from {low:g} to {high:g}, not {value:g}")


class Circle(Struct, frozen=True, forbid_unknown_fields=True):
    """A hole or a peg."""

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

    depth: float
    slide: float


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


class Table(Struct, frozen=True, forbid_unknown_fields=True):
    length: float
    """From the firing line to the far rail."""
    width: float
    resistance: float
    bounce: float
    area: Area
    holes: dict[Hole, Circle]
    pegs: tuple[Circle, ...]
    gun: Gun = Gun()

    def __post_init__(self) -> None:
        marble = self.gun.marble_radius
        _within("the range's length", self.length, 20, 200)
        _within("the range's width", self.width, 10, 200)
        _within("the rolling resistance", self.resistance, 10, 500)
        _within("the bounce", self.bounce, 0, 0.95)
        _within("the depth of the gun's area", self.area.depth, 13, 50)
        _within("the gun's slide", self.area.slide, 0, self.width / 2 - 2 * marble)
        _within("the number of pegs", len(self.pegs), 0, _MOST_PEGS)
        for name in HOLES:
            if name not in self.holes:
                raise ValueError(f"the range has no {name} hole")
            _within(f"the radius of the {name} hole", self.holes[name].radius, marble, 5)
        circles = [*self.holes.values(), *self.pegs]
        for circle in circles:
            side = self.width / 2 - circle.radius
            nearest, furthest = circle.radius + marble, self.length - circle.radius
            _within("the x of a hole or peg", circle.x, nearest, furthest)
            _within("the y of a hole or peg", circle.y, -side, side)
        for one, other in combinations(circles, 2):
            if math.dist(one.centre, other.centre) < one.radius + other.radius:
                raise ValueError(f"two holes or pegs overlap at {one.x:g}, {one.y:g}")


@cache
def load_table() -> Table:
    """Today's range. A saved game carries the one that it was played on."""
    return load_toml(ASSETS / "tom_swift" / "gun.toml", Table)
