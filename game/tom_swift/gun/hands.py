"""Computer hands. Each reads the deal by searching it, and trembles according to its level."""

from collections import OrderedDict
from collections.abc import Mapping
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from game.engine.chance import Chance
from game.engine.seats import Level
from game.engine.thinking import Thinking
from game.tom_swift.gun.deal import Deal
from game.tom_swift.gun.goals import Goal
from game.tom_swift.gun.search import Line, Search, Tremor
from game.tom_swift.gun.shot import Shot
from game.tom_swift.gun.table import Hole, Range, Setting
from game.tom_swift.gun.tilts import shot_from

TREMORS: dict[Level, Tremor] = {
    "easy": Tremor(2.8, 0.26, 0.25),
    "normal": Tremor(1.5, 0.15, 0.12),
    "hard": Tremor(0.6, 0.06, 0.05),
}

_REMEMBERED = 10_000
lines_found: OrderedDict[tuple[bytes, Deal, Goal], Line | None] = OrderedDict()
"""A range has a few hundred deals, so a long simulation meets each again and again."""


class Attempt(NamedTuple):
    hole: Hole
    line: Line
    worth: float
    """What it would gain, times the chance of bringing it off."""


def line_to(table: Range, deal: Deal, goal: Goal) -> Thinking[Line | None]:
    key = msgspec.json.encode(table), deal, goal
    if key not in lines_found:
        lines_found[key] = yield from Search(table, deal, goal).run()
        if len(lines_found) > _REMEMBERED:
            lines_found.popitem(last=False)
    return lines_found[key]


def best_attempt(
    table: Range, deal: Deal, gains: Mapping[Hole, float], tremor: Tremor
) -> Thinking[Attempt | None]:
    """The hole that pays a hand best. One that could not beat the best so far is not searched."""
    best = None
    for hole in sorted(gains, key=lambda hole: -gains[hole]):
        if best and best.worth >= gains[hole]:
            break
        if line := (yield from line_to(table, deal, Goal(hole))):
            worth = gains[hole] * line.rate(table.gun, tremor)
            if best is None or worth > best.worth:
                best = Attempt(hole, line, worth)
    return best


def trembling(setting: Setting, tremor: Tremor, chance: Chance) -> Setting:
    """What a hand does when it means a setting."""
    return replace(
        setting,
        aim=chance.gauss(setting.aim, tremor.aim),
        tilt=setting.tilt * chance.gauss(1, tremor.tilt),
        release=chance.gauss(setting.release, tremor.release),
    )


def blind_shot(table: Range, chance: Chance) -> Shot:
    gun = table.gun
    place, aim = (most * chance.uniform(-1, 1) for most in (table.area.slide, gun.max_aim))
    tilt, release = chance.uniform(1, gun.max_tilt), chance.uniform(0, table.cycle)
    return shot_from(table, Setting(place, aim, tilt, release))
