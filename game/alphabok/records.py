"""The player's best results for each phrase, read from finished saves."""

from collections.abc import Iterable
from typing import NamedTuple

from game.engine.saves import Summary

HINTS = "hints"
"""The key in `Match.tallies` that counts the hints asked for."""


class Best(NamedTuple):
    seconds: float
    hints: int
    """The hints used in that fastest win."""


def puzzle_of(summary: Summary) -> str | None:
    """The `Phrase.keys` of a person's whole puzzle. None for a short game or the computer's."""
    final = summary.result.final
    if summary.game != "alphabok" or final.get("short_game") or summary.seats[0].computer:
        return None
    rows = final.get("words")
    return "".join(str(row)[:1] for row in rows) if isinstance(rows, list) else None


def best_results(summaries: Iterable[Summary]) -> dict[str, Best]:
    """By `Phrase.keys`."""
    best: dict[str, Best] = {}
    for summary in summaries:
        if summary.finished and (keys := puzzle_of(summary)):
            result = Best(summary.seconds, summary.tallies.get(HINTS, 0))
            best[keys] = min(result, best.get(keys, result))
    return best
