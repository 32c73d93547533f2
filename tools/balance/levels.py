"""Measure the trick-shot levels against their targets. Exits 1 if one is missed.

python -m tools.balance.levels [space] [land/hillside] ...
"""

import sys
from collections.abc import Iterable, Iterator, Sequence
from itertools import product
from typing import NamedTuple

from game.engine.chance import Chance
from game.engine.thinking import finish
from game.tom_swift.gun import CALM, WOBBLES, Range, Setting, fire, shot_from
from game.tom_swift.gun.goals import goal_of
from game.tom_swift.gun.hands import trembling
from game.tom_swift.gun.range_files import find_range, shipped_levels
from game.tom_swift.gun.search import PRACTISED, THOROUGH, Search
from game.tom_swift.gun.tilts import LEAST_TILT
from tools.balance.verdicts import verdict

TRIES, MOMENTS = 400, 8
LEAST_RATE = 0.206
"""A try. It comes to nine times in ten within ten tries."""
CROOKED_FROM_THE_MIDDLE, CROOKED_FROM_ANYWHERE = 30, 27
"""On so many levels, aiming straight at the goal must never win."""


class Measure(NamedTuple):
    rate: float
    straight_from_the_middle: bool
    straight_from_anywhere: bool
    found: bool
    """By a search that is not told the solution."""


def wins(table: Range, setting: Setting, wobble: int | None = None) -> bool:
    return goal_of(table).met(fire(table, shot_from(table, setting), wobble))


def practised_rate(table: Range, tries: int = TRIES) -> float:
    assert table.level and table.level.solution
    chance, meant = Chance(table.name), table.level.solution
    tried = (trembling(meant, PRACTISED, chance) for _ in range(tries))
    return sum(wins(table, setting, chance.below(WOBBLES)) for setting in tried) / tries


def _spaced(low: float, high: float, step: float) -> Iterator[float]:
    return (low + number * step for number in range(int((high - low) / step) + 1))


def straight_wins(
    table: Range, places: Iterable[float], tilt_step: float, moments: int = MOMENTS
) -> bool:
    """Whether any shot wins that points at the goal."""
    hole = table.holes[goal_of(table).hole]
    tilts = _spaced(LEAST_TILT, table.gun.max_tilt, tilt_step)
    releases = [table.cycle * n / moments for n in range(moments if table.movers else 1)]
    return any(
        wins(table, Setting(place, hole.bearing(place), tilt, release))
        for place, tilt, release in product(places, tilts, releases)
    )


def measure(table: Range) -> Measure:
    slide = table.area.slide
    middle = straight_wins(table, [0.0], 0.2)
    anywhere = middle or straight_wins(table, _spaced(-slide, slide, 1), 1)
    line = finish(Search(table, CALM, goal_of(table), THOROUGH).run())
    return Measure(practised_rate(table), middle, anywhere, line is not None)


def each_level(levels: Iterable[str], measures: list[Measure]) -> Iterator[bool]:
    for level in levels:
        table = find_range(level)
        assert table.level
        measures.append(measured := measure(table))
        rate, middle, anywhere, found = measured
        straight = "wins" if middle else "wins off centre" if anywhere else "fails"
        yield verdict(
            rate >= LEAST_RATE and found,
            f"{level:27} par {table.level.par}, {rate:4.0%} a try, "
            f"{1 - (1 - rate) ** 10:6.1%} in ten; straight aim {straight}"
            f"{'' if found else '; the search finds no way'}",
        )


def totals(measures: Sequence[Measure]) -> Iterator[bool]:
    count, weakest = len(measures), min(each.rate for each in measures)
    forgiving = sum(each.rate >= LEAST_RATE for each in measures)
    yield verdict(
        forgiving == count,
        f"{forgiving} of {count} are won nine times in ten within ten tries; "
        f"the weakest on {weakest:.1%} of {TRIES} tries",
    )
    found = sum(each.found for each in measures)
    yield verdict(found == count, f"the search wins {found} of {count} unaided")
    middle = sum(not each.straight_from_the_middle for each in measures)
    yield verdict(
        middle >= CROOKED_FROM_THE_MIDDLE, f"straight aim from the middle fails on {middle}"
    )
    anywhere = sum(not each.straight_from_anywhere for each in measures)
    yield verdict(
        anywhere >= CROOKED_FROM_ANYWHERE, f"straight aim from every place fails on {anywhere}"
    )


def main(*wanted: str) -> int | str:
    """The totals are left out unless every level is measured."""
    shipped = shipped_levels()
    if unknown := set(wanted) - {*shipped, *(level.partition("/")[0] for level in shipped)}:
        return f"no such level or world: {', '.join(sorted(unknown))}"
    levels = [each for each in shipped if not wanted or {each, each.partition("/")[0]} & {*wanted}]
    measures: list[Measure] = []
    verdicts = list(each_level(levels, measures))
    if len(levels) == len(shipped):
        verdicts += totals(measures)
    return int(not all(verdicts))


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
