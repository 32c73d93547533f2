"""The player's best results for each phrase, read from finished saves."""

from collections.abc import Iterable
from typing import NamedTuple

from game.alphabok.spelling import letters_of
from game.engine.errors import BadInput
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
    try:
        return letters_of(str(final.get("phrase")))
    except BadInput:
        return None


def best_results(summaries: Iterable[Summary]) -> dict[str, Best]:
    """By `Phrase.keys`."""
    best: dict[str, Best] = {}
    for summary in summaries:
        if summary.finished and (keys := puzzle_of(summary)):
            result = Best(summary.seconds, summary.tallies.get(HINTS, 0))
            best[keys] = min(result, best.get(keys, result))
    return best
