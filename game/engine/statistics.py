"""Each person's record, worked out from their finished games' saves."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from game.engine.saves import Summary


@dataclass
class Tally:
    played: int = 0
    won: int = 0
    best_score: int | None = None
    quickest_win: float | None = None


@dataclass
class Standing:
    name: str
    games: defaultdict[str, Tally] = field(default_factory=lambda: defaultdict(Tally))


def standings(
    summaries: Iterable[Summary], score_lists: Mapping[str, str | None]
) -> list[Standing]:
    """People by games played. `score_lists` names each game's list of scores, if it has one."""
    people: dict[str, Standing] = {}
    for summary in summaries:
        if not summary.finished:
            continue
        scores = summary.result.final.get(score_lists.get(summary.game) or "")
        for place, number in enumerate(summary.order):
            seat = summary.seats[number]
            if seat.level:
                continue
            tally = people.setdefault(seat.name.casefold(), Standing(seat.name)).games[summary.game]
            tally.played += 1
            if place in summary.result.winners:
                tally.won += 1
                tally.quickest_win = min(summary.seconds, tally.quickest_win or summary.seconds)
            match scores[place : place + 1] if isinstance(scores, list) else None:
                case [int(score)]:
                    tally.best_score = max(score, tally.best_score or 0)
    return sorted(people.values(), key=lambda one: -sum(t.played for t in one.games.values()))
