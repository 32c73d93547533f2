"""An evening: a few games for one table, with a running score and a champion."""

from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated

from msgspec import Meta, Struct, field

from game.engine.errors import BadInput
from game.engine.match import AnyMatch, fresh_id
from game.engine.notices import Complain
from game.engine.saves import Moment
from game.engine.seats import Seat
from game.engine.stored_file import StoredFile
from game.engine.story import places_by

FEWEST_GAMES, MOST_GAMES = 2, 5

_SIZE_LIMIT_MB = 10


class Leg(Struct):
    """One game of an evening."""

    game: str
    match: str | None = None
    """The id of its save, once it has begun."""
    places: list[int] = []
    """By seat, from 1, once it is over. From then on the evening has no need of the save."""


class Evening(Struct):
    seats: Annotated[list[Seat], Meta(min_length=2, max_length=4)]
    legs: Annotated[list[Leg], Meta(min_length=FEWEST_GAMES, max_length=MOST_GAMES)]
    switches: list[str] = []
    """Each game takes those that it has."""
    guided: bool = False
    """Whether each game is taught, the first time that it comes up."""
    id: str = field(default_factory=fresh_id)
    started: Moment = field(default_factory=lambda: datetime.now(UTC))
    crowned: bool = False
    """Whether its ceremony has been held."""

    def __post_init__(self) -> None:
        count, scored = len(self.seats), [leg.places for leg in self.legs if leg.places]
        if any(len(each) != count or min(each) != 1 or max(each) > count for each in scored):
            raise BadInput("a game's places do not fit the seats")
        if not all(leg.places for leg in self.legs[: len(scored)]):
            raise BadInput("a game is scored before an earlier one")

    @property
    def played(self) -> int:
        return sum(bool(leg.places) for leg in self.legs)

    @property
    def next_leg(self) -> Leg | None:
        return next((leg for leg in self.legs if not leg.places), None)

    def points_for(self, place: int) -> int:
        """One for playing, and one more for each place above the last."""
        return len(self.seats) + 1 - place

    def total(self, seat: int, games: int = MOST_GAMES) -> int:
        return sum(map(self.points_for, self._places_of(seat, games)))

    def standings(self, games: int = MOST_GAMES) -> list[int]:
        """Each seat's place after so many games: by points, then wins, then the latest game."""

        def merit(seat: int) -> tuple[int, ...]:
            places = self._places_of(seat, games)
            return self.total(seat, games), places.count(1), *(-each for each in reversed(places))

        return places_by([merit(seat) for seat in range(len(self.seats))])

    @property
    def leaders(self) -> list[int]:
        return [seat for seat, place in enumerate(self.standings()) if place == 1]

    @property
    def champions(self) -> list[int]:
        return [] if self.next_leg else self.leaders

    def wins(self, seat: int) -> int:
        return self._places_of(seat, MOST_GAMES).count(1)

    def _places_of(self, seat: int, games: int) -> list[int]:
        return [leg.places[seat] for leg in self.legs[:games] if leg.places]


def places_in(match: AnyMatch) -> list[int]:
    """By seat. In a game that tells no story, all but the winners come second."""
    if match.game.story:
        return list(match.game.story(match.positions).places)
    result = match.game.rules.result(match.state)
    winners = {result.order[place] for place in result.winners}
    return [1 if seat in winners else 2 for seat in range(len(match.seats))]


class _Diary(Struct):
    version: Annotated[int, Meta(ge=1, le=1)] = 1
    evenings: list[Evening] = []


class Evenings:
    """Each change reads the file afresh, so that two windows do not undo each other's."""

    def __init__(self, path: Path, complain: Complain) -> None:
        self._file = StoredFile(path, _Diary, complain, _SIZE_LIMIT_MB)

    def all(self) -> list[Evening]:
        """The earliest first."""
        return self._file.read(_Diary).evenings

    def current(self) -> Evening | None:
        return next((each for each in reversed(self.all()) if not each.crowned), None)

    def find(self, evening: str) -> Evening | None:
        return next((each for each in self.all() if each.id == evening), None)

    def awaiting(self, match: str) -> Evening | None:
        """The evening under way that a game belongs to."""
        unfinished = (each for each in self.all() if not each.crowned)
        return next(
            (each for each in unfinished if match in [leg.match for leg in each.legs]), None
        )

    def keep(self, evening: Evening) -> None:
        by_id = {each.id: each for each in (*self.all(), evening)}
        self._file.write(_Diary(evenings=list(by_id.values())))

    def call_off(self, evening: Evening) -> None:
        self._file.write(_Diary(evenings=[each for each in self.all() if each.id != evening.id]))

    def score(self, match: AnyMatch) -> None:
        """Enter a game's placings, if it is over and an evening is waiting for them."""
        evening = self.awaiting(match.id) if match.over else None
        leg = evening.next_leg if evening else None
        if evening and leg and leg.match == match.id and len(match.seats) == len(evening.seats):
            leg.places = places_in(match)
            self.keep(evening)
