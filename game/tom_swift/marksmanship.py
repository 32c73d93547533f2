"""What a computer knows of its own aim, before it has looked at the table."""

from collections.abc import Mapping

from msgspec.structs import replace

from game.engine.seats import Level
from game.tom_swift.gun import Deal, Hole, Range
from game.tom_swift.gun.table import World

SCORING_HOLES: tuple[Hole, ...] = ("25", "50", "75", "100")

_HITS: dict[World, dict[Level, tuple[int, ...]]] = {
    "polar": {"easy": (72, 42, 23, 11), "normal": (97, 78, 53, 30), "hard": (99, 99, 91, 74)},
    "space": {"easy": (68, 25, 5, 5), "normal": (97, 56, 15, 16), "hard": (99, 88, 42, 47)},
    "air": {"easy": (71, 21, 16, 3), "normal": (98, 51, 41, 8), "hard": (99, 92, 86, 20)},
    "undersea": {"easy": (80, 27, 18, 6), "normal": (99, 61, 51, 15), "hard": (99, 96, 87, 31)},
    "land": {"easy": (80, 34, 15, 11), "normal": (99, 68, 37, 29), "hard": (99, 96, 80, 69)},
}
"""Roughly, in each hundred shots at the scoring holes. A wrong guess only costs a few points."""
_HOLES_STUDIED = 2


def _expected(level: Level, table: Range, gains: Mapping[Hole, float]) -> dict[Hole, float]:
    hits = dict(zip(SCORING_HOLES, _HITS[table.world][level], strict=True))
    return {hole: gain * hits[hole] / 100 for hole, gain in gains.items() if hole in hits}


def worth_of_a_shot(level: Level, table: Range, points: Mapping[Hole, int]) -> float:
    return max(_expected(level, table, points).values())


def worth_studying(level: Level, table: Range, gains: Mapping[Hole, float]) -> dict[Hole, float]:
    """A world's range is slow to search, so there only the likeliest holes are looked at."""
    if table.world == "polar":
        return dict(gains)
    expected = _expected(level, table, gains)
    best = sorted(expected, key=lambda hole: -expected[hole])[:_HOLES_STUDIED]
    return {hole: gains[hole] for hole in best}


def as_read(table: Range, deal: Deal) -> Deal:
    """Among a world's winds and currents, the lean is read to a tenth of a degree, as by eye."""
    if table.world == "polar":
        return deal
    ahead, right = (round(part, 1) + 0.0 for part in deal.lean)
    return replace(deal, lean=(ahead, right))
