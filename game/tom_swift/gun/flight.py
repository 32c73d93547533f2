"""A whole shot: down the barrel, across the range, and the verdict."""

import math
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import msgspec

from game.engine.chance import Chance
from game.tom_swift.gun.barrel import Barrel, Pose
from game.tom_swift.gun.deal import CALM, Deal, lying
from game.tom_swift.gun.rolling import BOUNCES, Contact, Roll, Track
from game.tom_swift.gun.shot import Knot, Outcome, Rest, Shot, check_shot
from game.tom_swift.gun.table import Gun, Hole, Range
from game.tom_swift.gun.things import Point, along

WOBBLES = 2**31
"""A wobble is a seed below this. Saves record wobbles, so it may never be lowered."""


class Flight(NamedTuple):
    """What a shot did. `poses` and then `path` have one entry for each STEP of simulated time."""

    outcome: Outcome
    exit_speed: float
    barrel_cm: float
    poses: Sequence[Pose]
    tracks: Sequence[Track]
    """Of the marble that was shot, and then of each lying one. Empty if it stayed in the barrel."""
    contacts: Sequence[Contact]

    @property
    def path(self) -> Sequence[Point]:
        return self.tracks[0].path if self.tracks else ()


def fire(table: Range, shot: Shot, wobble: int | None = None, deal: Deal = CALM) -> Flight:
    """Simulate a shot. `wobble` seeds the nudge that the marble gets as it leaves the muzzle."""
    check_shot(table, shot)
    gun = table.gun
    poses, exit_speed = down_the_barrel(gun, shot.lift)
    if exit_speed is None:
        rolled = max(0.0, poses[-1].rolled)
        rest = _rounded(along((0, shot.place), shot.aim, rolled - gun.barrel_length))
        untouched = tuple(Rest(None, at) for at in lying(table, deal))
        return Flight(Outcome(None, rest, "stuck", others=untouched), 0.0, rolled, poses, (), ())
    aim, speed = shot.aim, exit_speed
    if wobble is not None:
        chance = Chance(wobble)
        aim = chance.gauss(aim, gun.wobble_aim)
        speed *= chance.gauss(1, gun.wobble_speed)
    roll = Roll(table, shot.place, aim, speed, deal, shot.release)
    return Flight(
        _judge(table, shot, roll), exit_speed, gun.barrel_length, poses, roll.tracks, roll.contacts
    )


def fire_in_play(table: Range, shot: Shot, wobble: int | None, deal: Deal) -> Flight:
    """As `fire`, but remembered: a shot is judged, then shown, and then shown again as a trail."""
    return _remembered(msgspec.json.encode(table), shot, wobble, deal)


@lru_cache(maxsize=8)
def _remembered(table: bytes, shot: Shot, wobble: int | None, deal: Deal) -> Flight:
    return fire(msgspec.json.decode(table, type=Range), shot, wobble, deal)


@lru_cache(maxsize=512)
def down_the_barrel(gun: Gun, lift: tuple[Knot, ...]) -> tuple[Sequence[Pose], float | None]:
    """Cached, because a sweep of aims repeats the same few lifts."""
    barrel = Barrel(gun, lift[0][1])
    barrel.follow(lift)
    return barrel.poses, barrel.exit_speed


def _judge(table: Range, shot: Shot, roll: Roll) -> Outcome:
    own, *others = (
        Rest(track.hole, table.holes[track.hole].centre if track.hole else _rounded(track.path[-1]))
        for track in roll.tracks
    )
    if own.hole:
        return Outcome(own.hole, own.at, others=tuple(others))
    meant = table.level.hole if table.level else _hole_ahead(table, shot, roll)
    contacts = [contact for contact in roll.contacts if contact.marble == 0]
    hole = table.holes[meant]
    furthest = max(math.dist(roll.path[0], point) for point in (*roll.path[::8], own.at))
    if rim := next((contact for contact in contacts if contact.hole == meant), None):
        return Outcome(None, own.at, "fast" if rim.kind == "skip" else "lipped", meant, (*others,))
    if furthest >= hole.distance(shot.place):
        return Outcome(None, own.at, "wide", meant, (*others,))
    blocked = any(contact.kind in (*BOUNCES, "marble") for contact in contacts)
    return Outcome(None, own.at, "blocked" if blocked else "short", meant, (*others,))


def _hole_ahead(table: Range, shot: Shot, roll: Roll) -> Hole:
    """The one that the marble was heading for when it first met something, or stopped."""
    knocks = (each.at for each in roll.contacts if each.marble == 0 and each.hole is None)
    x, y = next(knocks, roll.path[-1])
    heading = math.degrees(math.atan2(y - shot.place, x))
    return min(table.holes, key=lambda name: abs(table.holes[name].bearing(shot.place) - heading))


def _rounded(point: Point) -> Point:
    return round(point[0], 2) + 0.0, round(point[1], 2) + 0.0
