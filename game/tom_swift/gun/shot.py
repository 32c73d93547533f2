"""A shot as a move, and its outcome as a save records it."""

import math
from itertools import pairwise
from typing import Literal

from msgspec import Struct

from game.engine.errors import IllegalMove
from game.tom_swift.gun.table import Gun, Hole, Range
from game.tom_swift.gun.things import Point

MAX_KNOTS = 256
"""The save format's bound on a lift, which may never be lowered."""

Knot = tuple[float, float]
"""A simulated time in seconds, and the tilt in degrees that the hand asks for then."""

Miss = Literal["stuck", "short", "fast", "lipped", "wide", "blocked"]


class Shot(Struct, frozen=True, tag="shot", omit_defaults=True, forbid_unknown_fields=True):
    place: float
    """Centimetres to the right of the middle of the gun's area."""
    aim: float
    """Degrees to the right of straight ahead."""
    lift: tuple[Knot, ...]
    """The hand moves evenly from knot to knot, and stays at the last. The first is at time 0."""
    release: float = 0.0
    """Where the range's cycle stands, in seconds, as the marble leaves the muzzle."""


class Rest(Struct, frozen=True, forbid_unknown_fields=True):
    """Where a marble ended."""

    hole: Hole | None
    at: Point


class Outcome(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    hole: Hole | None
    rest: Point
    miss: Miss | None = None
    near: Hole | None = None
    """The hole that `miss` speaks of."""
    others: tuple[Rest, ...] = ()
    """Each marble that lay on the table before the shot."""

    def __post_init__(self) -> None:
        places = (self.rest, *(other.at for other in self.others))
        if not all(abs(axis) <= 200 for place in places for axis in place):
            raise ValueError("a marble cannot rest off the range")
        if (self.hole is None) == (self.miss is None):
            raise ValueError("a shot either drops or misses")


def steady_lift(gun: Gun, aim: float, tilt: float, lift: float | None, place: float = 0.0) -> Shot:
    """Raise the back at `lift` degrees a second until it reaches `tilt`.

    With no `lift`, the marble starts at rest on a barrel that is already tilted.
    """
    _check_range("tilt", tilt, 0, gun.max_tilt)
    if lift is not None and not 0 < lift < math.inf:
        raise IllegalMove(f"the lift must be more than 0 degrees a second, not {lift:g}")
    if lift is None or tilt == 0:
        return Shot(place, aim, ((0.0, tilt),))
    seconds = max(tilt / lift, 1e-6)
    last = (
        (seconds, tilt)
        if seconds <= gun.patience
        else (gun.patience, min(tilt, lift * gun.patience))
    )
    return Shot(place, aim, ((0.0, 0.0), last))


def check_shot(table: Range, shot: Shot) -> None:
    gun = table.gun
    if not abs(shot.place) <= table.area.slide:
        raise IllegalMove("the gun must stay inside its own area")
    _check_range("aim", shot.aim, -gun.max_aim, gun.max_aim)
    if not 0 <= shot.release < math.inf:
        raise IllegalMove(f"the release must be 0 seconds or later, not {shot.release:g}")
    if not 1 <= len(shot.lift) <= MAX_KNOTS:
        raise IllegalMove(f"a lift has 1 to {MAX_KNOTS} points, not {len(shot.lift)}")
    times = [time for time, _ in shot.lift]
    if times[0] != 0 or not all(early < late <= gun.patience for early, late in pairwise(times)):
        raise IllegalMove(f"a lift's times must rise from 0 to at most {gun.patience:g} seconds")
    for _, tilt in shot.lift:
        _check_range("tilt", tilt, 0, gun.max_tilt)


def _check_range(name: str, degrees: float, low: float, high: float) -> None:
    if not low <= degrees <= high:
        raise IllegalMove(f"the {name} must be from {low:g} to {high:g} degrees, not {degrees:g}")
