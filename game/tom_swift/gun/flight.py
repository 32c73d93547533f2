"""A whole shot: down the barrel, across the range, and the verdict."""

import math
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from game.engine.chance import Chance
from game.tom_swift.gun.barrel import Barrel, Pose
from game.tom_swift.gun.rolling import Contact, Roll
from game.tom_swift.gun.shot import Knot, Outcome, Shot, check_shot
from game.tom_swift.gun.table import HOLES, Gun, Point, Table

WOBBLES = 2**31
"""A wobble is a seed below this. Saves record wobbles, so it may never be lowered."""


class Flight(NamedTuple):
    """What a shot did. `poses` and then `path` have one entry for each STEP of simulated time."""

    outcome: Outcome
    exit_speed: float
    barrel_cm: float
    poses: Sequence[Pose]
    path: Sequence[Point]
    contacts: Sequence[Contact]


def fire(table: Table, shot: Shot, wobble: int | None = None) -> Flight:
    """Simulate a shot. `wobble` seeds the nudge that the marble gets as it leaves the muzzle."""
    check_shot(table, shot)
    gun = table.gun
    poses, exit_speed = _down_the_barrel(gun, shot.lift)
    if exit_speed is None:
        rolled = max(0.0, poses[-1].rolled)
        behind, aim = rolled - gun.barrel_length, math.radians(shot.aim)
        rest = behind * math.cos(aim), shot.place + behind * math.sin(aim)
        return Flight(Outcome(None, _rounded(rest), "stuck"), 0.0, rolled, poses, (), ())
    aim, speed = shot.aim, exit_speed
    if wobble is not None:
        chance = Chance(wobble)
        aim = chance.gauss(aim, gun.wobble_aim)
        speed *= chance.gauss(1, gun.wobble_speed)
    roll = Roll(table, shot.place, aim, speed)
    outcome = _judge(table, shot, roll)
    return Flight(outcome, exit_speed, gun.barrel_length, poses, roll.path, roll.contacts)


@lru_cache(maxsize=128)
def _down_the_barrel(gun: Gun, lift: tuple[Knot, ...]) -> tuple[Sequence[Pose], float | None]:
    """Cached, because a sweep of aims repeats the same few lifts."""
    barrel = Barrel(gun, lift[0][1])
    barrel.follow(lift)
    return barrel.poses, barrel.exit_speed


def _judge(table: Table, shot: Shot, roll: Roll) -> Outcome:
    if roll.hole:
        return Outcome(roll.hole, table.holes[roll.hole].centre)
    rest = _rounded(roll.path[-1])
    meant = min(HOLES, key=lambda name: abs(table.holes[name].bearing(shot.place) - shot.aim))
    for contact in roll.contacts:
        if contact.hole == meant:
            return Outcome(None, rest, "fast" if contact.kind == "skip" else "lipped", meant)
    hole = table.holes[meant]
    furthest = max(math.dist(roll.path[0], point) for point in (*roll.path[::8], rest))
    fell_short = furthest < hole.distance(shot.place)
    return Outcome(None, rest, "short" if fell_short else "wide", meant)


def _rounded(point: Point) -> Point:
    return round(point[0], 2) + 0.0, round(point[1], 2) + 0.0
