"""Each player's records, worked out from the heads of saves and from the evenings."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from game.engine.evening import Evening
from game.engine.household import Player, identified, owners
from game.engine.rules import HOUSE_RULES, OWN_BOARD, SHORT_GAME
from game.engine.saves import Summary
from game.engine.seats import Level, Seat

_HINTS, _OWN_WORDS = "hints", "counted"


class Kind(NamedTuple):
    """Games that differ in any of these ways are counted apart."""

    game: str
    helped: bool = False
    own_board: bool = False
    short: bool = False
    house: bool = False


class Rival(NamedTuple):
    player: str | None
    level: Level | None
    """The computers of one level count as one rival."""
    helped: bool
    """Whether either of the two was."""


@dataclass
class Tally:
    played: int = 0
    won: int = 0
    best_score: int | None = None
    quickest_win: float | None = None


@dataclass
class Rivalry:
    """A game that both won, or that neither did, is only played."""

    played: int = 0
    won: int = 0
    lost: int = 0


@dataclass
class PlayerRecord:
    games: defaultdict[Kind, Tally] = field(default_factory=lambda: defaultdict(Tally))
    rivals: defaultdict[Rival, Rivalry] = field(default_factory=lambda: defaultdict(Rivalry))
    evenings: Tally = field(default_factory=Tally)

    @property
    def played(self) -> int:
        return sum(tally.played for tally in self.games.values())


def kind_of(head: Summary, helped: bool = False) -> Kind:
    on = head.switches
    return Kind(head.game, helped, OWN_BOARD in on, _was_short(head), HOUSE_RULES in on)


def _was_short(head: Summary) -> bool:
    """A ready-made puzzle can be, with no switch."""
    return SHORT_GAME in head.switches or head.result.final.get(SHORT_GAME) is True


def was_helped(head: Summary, seat: int) -> bool:
    junior = head.seats[seat].help == "junior"
    return junior or head.was_minded(seat) or bool(head.tallies.get(_HINTS))


def record_of(
    player: Player,
    others: Sequence[Player],
    summaries: Iterable[Summary],
    evenings: Iterable[Evening],
    score_lists: Mapping[str, str | None],
) -> PlayerRecord:
    """`score_lists` names each game's list of scores, if it has one."""
    record, known = PlayerRecord(), owners([*others, player])
    for head in summaries:
        winners = [head.order[place] for place in head.result.winners]
        people = _people(head.seats, winners, known) if winners else {}
        if (seat := people.get(player.id)) is not None:
            tally = record.games[kind_of(head, was_helped(head, seat))]
            _count_game(tally, head, seat, seat in winners, score_lists.get(head.game))
            for rival, seats in _rivals(head, seat, people).items():
                rival_won = any(other in winners for other in seats)
                _count_meeting(record.rivals[rival], seat in winners, rival_won)
    for evening in evenings:
        champions = evening.champions
        people = _people(evening.seats, champions, known) if champions else {}
        if (seat := people.get(player.id)) is not None:
            record.evenings.played += 1
            record.evenings.won += seat in champions
    return record


def games_played(players: Sequence[Player], summaries: Iterable[Summary]) -> Counter[str]:
    """By player's id."""
    known = owners(players)
    return Counter(
        id for head in summaries if head.finished for id in _people(head.seats, (), known)
    )


def cups_won(players: Sequence[Player], evenings: Iterable[Evening]) -> Counter[str]:
    known, cups = owners(players), Counter[str]()
    for evening in evenings:
        people = _people(evening.seats, champions := evening.champions, known)
        cups.update(id for id, seat in people.items() if seat in champions)
    return cups


def _people(
    seats: Sequence[Seat], winners: Sequence[int], known: Mapping[str | None, Player]
) -> dict[str, int]:
    """Each player's seat. Someone with two, since a merge, has the better one counted."""
    winners_last = sorted(enumerate(identified(seats)), key=lambda each: each[0] in winners)
    return {known[seat.player].id: n for n, seat in winners_last if seat.player in known}


def _count_game(tally: Tally, head: Summary, seat: int, won: bool, score_list: str | None) -> None:
    tally.played += 1
    tally.won += won
    if head.was_minded(seat):
        return
    if won and not (_was_short(head) or head.result.final.get(_OWN_WORDS)):
        tally.quickest_win = min(head.seconds, tally.quickest_win or head.seconds)
    scores, place = head.result.final.get(score_list or ""), head.order.index(seat)
    match scores[place : place + 1] if isinstance(scores, list) else None:
        case [int(score)]:
            tally.best_score = max(score, tally.best_score or 0)


def _rivals(head: Summary, own: int, people: Mapping[str, int]) -> dict[Rival, list[int]]:
    helped, rivals = was_helped(head, own), defaultdict(list)
    for id, seat in people.items():
        if seat != own:
            rivals[Rival(id, None, helped or was_helped(head, seat))].append(seat)
    for seat, computer in enumerate(head.seats):
        if computer.level:
            rivals[Rival(None, computer.level, helped)].append(seat)
    return rivals


def _count_meeting(rivalry: Rivalry, won: bool, rival_won: bool) -> None:
    rivalry.played += 1
    rivalry.won += won and not rival_won
    rivalry.lost += rival_won and not won
