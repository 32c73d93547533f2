"""Each person's record, worked out from their finished games' saves."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from game.engine.household import Player, first_id
from game.engine.saves import Summary


@dataclass
class Tally:
    played: int = 0
    won: int = 0
    best_score: int | None = None
    quickest_win: float | None = None


@dataclass
class PlayerRecord:
    name: str
    games: defaultdict[str, Tally] = field(default_factory=lambda: defaultdict(Tally))


def player_records(
    summaries: Iterable[Summary], score_lists: Mapping[str, str | None], players: Iterable[Player]
) -> list[PlayerRecord]:
    """People by games played. `score_lists` names each game's list of scores, if it has one."""
    names = {player.id: player.name for player in players}
    people: dict[str, PlayerRecord] = {}
    for summary in summaries:
        if not summary.finished:
            continue
        scores = summary.result.final.get(score_lists.get(summary.game) or "")
        for place, number in enumerate(summary.order):
            seat = summary.seats[number]
            if seat.level:
                continue
            player = seat.player or first_id(seat.name)
            record = people.setdefault(player, PlayerRecord(names.get(player, seat.name)))
            tally = record.games[summary.game]
            tally.played += 1
            if place in summary.result.winners:
                tally.won += 1
                tally.quickest_win = min(summary.seconds, tally.quickest_win or summary.seconds)
            match scores[place : place + 1] if isinstance(scores, list) else None:
                case [int(score)]:
                    tally.best_score = max(score, tally.best_score or 0)
    return sorted(people.values(), key=lambda one: -sum(t.played for t in one.games.values()))
