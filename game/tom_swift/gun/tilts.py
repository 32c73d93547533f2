"""How a lift's tilt and the marble's speed go together, read off the simulated barrel."""

import math
from bisect import bisect_left
from functools import cache

from game.tom_swift.gun.flight import down_the_barrel
from game.tom_swift.gun.shot import Shot, steady_lift
from game.tom_swift.gun.table import Gun, Range, Setting

LEAST_TILT = 2.0
"""A smaller pull does nothing, and a lift never sinks below this, so the marble always leaves."""

_KNOTS = 15


@cache
def _curve(gun: Gun, seconds: float) -> tuple[list[float], list[float]]:
    """Tilts and their squared speeds, which lie on nearly straight lines."""
    tilts = [LEAST_TILT + (gun.max_tilt - LEAST_TILT) * n / (_KNOTS - 1) for n in range(_KNOTS)]
    rates = (min(gun.max_lift, tilt / seconds) if seconds else gun.max_lift for tilt in tilts)
    lifts = (steady_lift(gun, 0, tilt, rate).lift for tilt, rate in zip(tilts, rates, strict=True))
    return tilts, [(down_the_barrel(gun, lift)[1] or 0.0) ** 2 for lift in lifts]


def _read_off(known: list[float], wanted: list[float], value: float) -> float:
    upper = max(1, min(len(known) - 1, bisect_left(known, value)))
    share = (value - known[upper - 1]) / (known[upper] - known[upper - 1] or 1)
    return wanted[upper - 1] + (wanted[upper] - wanted[upper - 1]) * max(0, min(1, share))


def speed_from(gun: Gun, tilt: float) -> float:
    """Of a brisk lift."""
    return math.sqrt(_read_off(*_curve(gun, 0), tilt))


def tilt_for(gun: Gun, speed: float, seconds: float = 0) -> float:
    """The tilt that gives a speed, if the lift to it takes so many simulated seconds."""
    tilts, squares = _curve(gun, seconds)
    return _read_off(squares, tilts, speed**2)


def run_from(table: Range, tilt: float) -> float:
    """How far a brisk lift rolls the marble over a level board with nothing on it."""
    speed, resistance, thickness = speed_from(table.gun, tilt), table.resistance, table.thickness
    if thickness < 1e-3:
        return speed**2 / (2 * resistance)
    return speed / thickness - resistance / thickness**2 * math.log1p(
        thickness * speed / resistance
    )


def shot_from(table: Range, setting: Setting) -> Shot:
    """A brisk lift within the gun's limits, in round figures that keep a save readable."""
    gun = table.gun
    aim = max(-gun.max_aim, min(gun.max_aim, round(setting.aim, 2)))
    tilt = max(LEAST_TILT, min(gun.max_tilt, round(setting.tilt, 1)))
    place = max(-table.area.slide, min(table.area.slide, round(setting.place, 2)))
    lift = tuple(
        (round(time, 4), to) for time, to in steady_lift(gun, aim, tilt, gun.max_lift).lift
    )
    return Shot(place, aim, lift, moment_of(table, setting.release))


def moment_of(table: Range, clock: float) -> float:
    """A time as a shot records it. It is nothing to a range on which nothing moves."""
    return round(clock % table.cycle, 3) if table.movers else 0.0
