"""Computer hands. Each aims at a hole's sweet spot, and trembles according to its level."""

from functools import cache
from typing import NamedTuple

import msgspec
from msgspec import Struct

from game.engine.chance import Chance
from game.engine.files import ASSETS, blaming, read_text
from game.engine.seats import Level
from game.tom_swift.gun.shot import Shot, brisk_lift
from game.tom_swift.gun.table import Gun, Hole, Table

HIT_MAP = ASSETS / "tom_swift" / "hit_map.json"


class Tremor(NamedTuple):
    """Standard deviations: of the aim in degrees, and of the tilt as a share of it."""

    aim: float
    tilt: float


TREMORS: dict[Level, Tremor] = {
    "easy": Tremor(2.8, 0.26),
    "normal": Tremor(1.5, 0.15),
    "hard": Tremor(0.6, 0.06),
}


class SweetSpot(Struct, frozen=True):
    """Where a hole is most forgiving, from the middle of the gun's area."""

    aside: float
    """Degrees to the right of the straight line to the hole."""
    tilt: float
    rates: dict[Level, float]


@cache
def sweet_spots() -> dict[Hole, SweetSpot]:
    """The digest of the hit map that `tools/balance/gun_map.py` works out."""
    with blaming(HIT_MAP):
        return msgspec.json.decode(read_text(HIT_MAP), type=dict[Hole, SweetSpot])


def hit_rate(hole: Hole, level: Level) -> float:
    """How often that level's hand sinks the hole that it goes for."""
    return sweet_spots()[hole].rates[level]


def aim_at(table: Table, hole: Hole, level: Level, chance: Chance) -> Shot:
    if level == "random":
        return blind_shot(table, chance)
    spot = sweet_spots()[hole]
    aim = table.holes[hole].bearing() + spot.aside
    return trembling(table.gun, aim, spot.tilt, TREMORS[level], chance)


def trembling(gun: Gun, aim: float, tilt: float, tremor: Tremor, chance: Chance) -> Shot:
    """A brisk lift by a hand that means `aim` and `tilt`."""
    aim = max(-gun.max_aim, min(gun.max_aim, chance.gauss(aim, tremor.aim)))
    tilt = max(1.0, min(gun.max_tilt, tilt * chance.gauss(1, tremor.tilt)))
    return _brisk(gun, 0.0, aim, tilt)


def blind_shot(table: Table, chance: Chance) -> Shot:
    gun = table.gun
    place = table.area.slide * round(chance.uniform(-1, 1), 2)
    return _brisk(
        gun, place, chance.uniform(-gun.max_aim, gun.max_aim), chance.uniform(1, gun.max_tilt)
    )


def _brisk(gun: Gun, place: float, aim: float, tilt: float) -> Shot:
    """In round figures, which keep a save short and readable."""
    lift = tuple((round(time, 4), to) for time, to in brisk_lift(gun, aim, round(tilt, 1)).lift)
    return Shot(place, round(aim, 2), lift)
