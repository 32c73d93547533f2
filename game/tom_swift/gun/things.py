"""What can lie on a range besides its holes. Lengths are centimetres, and angles degrees.

The bounds are the save format's, and may never be narrowed.
"""

import math
from typing import Annotated, NamedTuple, TypeAlias

from msgspec import Meta, Struct

Point = tuple[float, float]

HALF_THICKNESS = 0.4
"""Of every wall and moving bar."""

_Place = Annotated[float, Meta(ge=-200, le=200)]
_Radius = Annotated[float, Meta(ge=0.3, le=8)]
_Spread = Annotated[float, Meta(ge=1, le=40)]
_Length = Annotated[float, Meta(ge=1, le=200)]
_Angle = Annotated[float, Meta(ge=-360, le=360)]
_Push = Annotated[float, Meta(ge=-2000, le=2000)]
"""An acceleration in cm/s². The board's own resistance is about 55."""


def along(start: Point, angle: float, distance: float) -> Point:
    turn = math.radians(angle)
    return start[0] + distance * math.cos(turn), start[1] + distance * math.sin(turn)


class Placed(Struct, frozen=True, forbid_unknown_fields=True, tag_field="kind", tag=str.lower):
    x: _Place
    y: _Place

    @property
    def centre(self) -> Point:
        return self.x, self.y

    @property
    def kind(self) -> str:
        return type(self).__name__.lower()


# Things that stand still.


class Peg(Placed, frozen=True):
    radius: _Radius = 0.7


class Bumper(Placed, frozen=True):
    """A springy peg, which gives back a little more than it gets."""

    radius: _Radius = 1.5


class Wall(Placed, frozen=True):
    length: _Length = 10.0
    angle: _Angle = 90.0


class Marble(Placed, frozen=True):
    """One that lies on the table, to be knocked."""


class Hoop(Placed, frozen=True):
    """A painted ring, which a trick shot must roll through."""

    radius: _Radius = 2.2


# Forces. Each gives its acceleration at a point, and how far from its centre it can be felt.


class Planet(Placed, frozen=True):
    """Solid. Its pull is strongest at its surface, and fades evenly to nothing."""

    radius: _Radius = 2.0
    reach: _Spread = 7.0
    """Beyond its surface."""
    pull: _Push = 150.0

    @property
    def extent(self) -> float:
        return self.radius + self.reach

    def force_at(self, x: float, y: float) -> Point:
        dx, dy = self.x - x, self.y - y
        distance = math.hypot(dx, dy) or 1.0
        pull = self.pull * max(0.0, 1 - (distance - self.radius) / self.reach) / distance
        return dx * pull, dy * pull


class Stream(Placed, frozen=True):
    """A wind, a current or a slope: a rectangle that pushes along its length."""

    length: _Length = 16.0
    width: _Length = 8.0
    angle: _Angle = 90.0
    push: _Push = 70.0

    @property
    def extent(self) -> float:
        return math.hypot(self.length, self.width) / 2

    def force_at(self, x: float, y: float) -> Point:
        cos, sin = along((0, 0), self.angle, 1)
        dx, dy = x - self.x, y - self.y
        if abs(dx * cos + dy * sin) > self.length / 2 or abs(dy * cos - dx * sin) > self.width / 2:
            return 0.0, 0.0
        return self.push * cos, self.push * sin


class Whirl(Placed, frozen=True):
    """Pushes clockwise round its centre, or the other way if `push` is negative."""

    radius: _Spread = 6.0
    push: _Push = 90.0

    @property
    def extent(self) -> float:
        return self.radius

    def force_at(self, x: float, y: float) -> Point:
        dx, dy = x - self.x, y - self.y
        distance = math.hypot(dx, dy) or 1.0
        push = self.push / distance if distance < self.radius else 0.0
        return -dy * push, dx * push


class Patch(Placed, frozen=True):
    """Sand, weed or cloud, which adds to the board's resistance."""

    radius: _Spread = 4.0
    drag: Annotated[float, Meta(ge=0, le=2000)] = 110.0

    @property
    def extent(self) -> float:
        return self.radius


# Things that move. Each repeats itself a whole number of times in its range's cycle.


class Stance(NamedTuple):
    at: Point
    angle: float


class Moving(Placed, frozen=True, kw_only=True):
    turns: Annotated[int, Meta(ge=-8, le=8)] = 1
    """In a cycle. A negative number goes the other way."""
    phase: _Angle = 0.0

    def _round(self, share: float) -> float:
        return self.phase + 360 * self.turns * share

    def _to_and_fro(self, share: float) -> float:
        return math.sin(math.radians(self._round(share)))


class Orbiter(Moving, frozen=True):
    """A round body that circles its centre."""

    radius: _Radius = 1.0
    orbit: _Spread = 5.0

    def stance(self, share: float) -> Stance:
        turn = self._round(share)
        return Stance(along(self.centre, turn, self.orbit), turn + math.copysign(90, self.turns))


class Spinner(Moving, frozen=True):
    """A bar that turns about its middle."""

    length: _Length = 10.0

    def stance(self, share: float) -> Stance:
        return Stance(self.centre, self._round(share))


class Swayer(Moving, frozen=True):
    """A bar that is hinged at its place, and swings to either side of `angle`."""

    length: _Length = 10.0
    angle: _Angle = 90.0
    swing: Annotated[float, Meta(ge=0, le=180)] = 35.0

    def stance(self, share: float) -> Stance:
        angle = self.angle + self.swing * self._to_and_fro(share)
        return Stance(along(self.centre, angle, self.length / 2), angle)


class Shuttle(Moving, frozen=True):
    """A bar that slides along its own length, by `travel` to either side."""

    length: _Length = 10.0
    angle: _Angle = 90.0
    travel: _Spread = 6.0

    def stance(self, share: float) -> Stance:
        slid = self.travel * self._to_and_fro(share)
        return Stance(along(self.centre, self.angle, slid), self.angle)


Force: TypeAlias = Planet | Stream | Whirl
Mover: TypeAlias = Orbiter | Spinner | Swayer | Shuttle
Thing: TypeAlias = Peg | Bumper | Wall | Marble | Hoop | Patch | Force | Mover

_STANCES = 72


def gap_to(thing: Thing, point: Point) -> float:
    """From a point to the nearest place that a solid thing ever fills."""
    match thing:
        case Peg() | Bumper() | Planet():
            return math.dist(thing.centre, point) - thing.radius
        case Wall():
            return _gap_to_bar(Stance(thing.centre, thing.angle), thing.length, point)
        case Orbiter():
            return abs(math.dist(thing.centre, point) - thing.orbit) - thing.radius
        case Spinner() | Swayer() | Shuttle():
            once = _STANCES * (abs(thing.turns) or 1)
            stances = (thing.stance(step / once) for step in range(_STANCES))
            return min(_gap_to_bar(stance, thing.length, point) for stance in stances)
    return math.inf


def _gap_to_bar(stance: Stance, length: float, point: Point) -> float:
    cos, sin = along((0, 0), stance.angle, 1)
    dx, dy = point[0] - stance.at[0], point[1] - stance.at[1]
    beyond = max(0.0, abs(dx * cos + dy * sin) - length / 2)
    return math.hypot(beyond, dy * cos - dx * sin) - HALF_THICKNESS


def furthest_travel(mover: Mover) -> float:
    """How far its fastest part would go in a cycle, at its greatest speed."""
    match mover:
        case Orbiter():
            radius = mover.orbit
        case Spinner():
            radius = mover.length / 2
        case Swayer():
            radius = mover.length * math.radians(mover.swing)
        case Shuttle():
            radius = mover.travel
    return math.tau * radius * abs(mover.turns)
