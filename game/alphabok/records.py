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


def best_results(summaries: Iterable[Summary]) -> dict[str, Best]:
    """By `Phrase.keys`. Short games and the computer's wins do not count."""
    best: dict[str, Best] = {}
    for summary in summaries:
        final = summary.result.final
        if summary.game != "alphabok" or not summary.finished:
            continue
        if final.get("short_game") or summary.seats[0].computer:
            continue
        try:
            keys = letters_of(str(final.get("phrase")))
        except BadInput:
            continue
        result = Best(summary.seconds, summary.tallies.get(HINTS, 0))
        best[keys] = min(result, best.get(keys, result))
    return best
