"""What the arcade keeps: who is playing, each player's stars, and the tables of best scores."""

from collections.abc import Mapping
from datetime import UTC, datetime
from hashlib import blake2b
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from game.engine.household import Household, Player, owners
from game.engine.notices import Complain
from game.engine.saves import Count, Moment
from game.engine.seats import Help, Name, Seat
from game.engine.stored_file import StoredFile
from game.tom_swift.gun import Range
from game.tom_swift.gun.range_files import shipped_levels
from game.tom_swift.gun.table import World

PLACES = 5
MOST_STARS = 3

_TOPIC = "trick shots"


class Score(Struct, frozen=True):
    points: Count
    name: Name
    player: str | None
    when: Moment


class Win(Struct, frozen=True):
    stars: Annotated[int, Meta(ge=1, le=MOST_STARS)]
    marbles: Count


class _Wins(Struct):
    """By level. A junior's are kept apart, so that they displace no unaided win."""

    unaided: dict[str, Win] = {}
    junior: dict[str, Win] = {}

    def under(self, help: Help) -> dict[str, Win]:
        return self.junior if help == "junior" else self.unaided

    def add(self, help: Help, level: str, win: Win) -> None:
        wins = self.under(help)
        wins[level] = max(wins.get(level, win), win, key=lambda each: (each.stars, -each.marbles))


class _Stored(Struct):
    version: Annotated[int, Meta(ge=1, le=1)] = 1
    player: str | None = None
    scores: dict[str, list[Score]] = {}
    """By range, with a table of its own for juniors."""


def stars_for(marbles: int, par: int) -> int:
    return MOST_STARS if marbles <= par else 2 if marbles <= 2 * par else 1


def stars_in(wins: Mapping[str, Win], world: World | None = None) -> tuple[int, int]:
    """How many have been won on the shipped levels, and how many there are to win."""
    levels = shipped_levels(world)
    return sum(wins[level].stars for level in levels if level in wins), MOST_STARS * len(levels)


def own_level_id(table: Range) -> str:
    """A level that has been changed is another level."""
    return f"own/{blake2b(msgspec.json.encode(table), digest_size=8).hexdigest()}"


class Records:
    def __init__(self, folder: Path, household: Household, complain: Complain) -> None:
        self.household = household
        self._file = StoredFile(folder / "arcade.json", _Stored, complain)
        last = household.player(self._file.read(_Stored).player)
        self.seat = last.seat if last else household.guest()

    def take_seat(self, seat: Seat) -> None:
        self.seat, stored = seat, self._file.read(_Stored)
        if stored.player != seat.player:
            stored.player = seat.player
            self._file.write(stored)

    def _enrolled(self) -> str:
        self.take_seat(*self.household.seat([self.seat]))
        return self.seat.player or ""

    def _all_wins(self, player: str | None) -> _Wins:
        """The better win of each level, where players have been merged."""
        best = _Wins()
        for kept in self.household.progress(player, _TOPIC, _Wins):
            for help in ("regular", "junior"):
                for level, win in kept.under(help).items():
                    best.add(help, level, win)
        return best

    def wins(self) -> dict[str, Win]:
        return self.wins_of(self.seat.player, self.seat.help)

    def wins_of(self, player: str | None, help: Help) -> dict[str, Win]:
        return self._all_wins(player).under(help)

    def keep_win(self, level: str, win: Win) -> None:
        player = self._enrolled()
        kept = self._all_wins(player)
        kept.add(self.seat.help, level, win)
        self.household.keep(player, _TOPIC, kept)

    def best_scores(self, range_id: str) -> list[Score]:
        names = {id: player.name for id, player in owners(self.household.players()).items()}
        scores = self._file.read(_Stored).scores.get(_table_of(range_id, self.seat.help), [])
        return [replace(each, name=names.get(each.player, each.name)) for each in scores[:PLACES]]

    def best_score_of(self, player: Player, range_id: str, help: Help) -> int | None:
        table = self._file.read(_Stored).scores.get(_table_of(range_id, help), [])
        return max((each.points for each in table if each.player in player.ids), default=None)

    def keep_score(self, range_id: str, points: int) -> int | None:
        """Gives its place in the table, from 0, if it earns one."""
        stored = self._file.read(_Stored)
        table = stored.scores.setdefault(_table_of(range_id, self.seat.help), [])
        place = sum(each.points >= points for each in table)
        if not points or place >= PLACES:
            return None
        stored.player = self._enrolled()
        table.insert(place, Score(points, self.seat.name, stored.player, datetime.now(UTC)))
        del table[PLACES:]
        self._file.write(stored)
        return place


def _table_of(range_id: str, help: Help) -> str:
    return f"{range_id}/junior" if help == "junior" else range_id
