"""The people who play on this computer, each with an id that saves and progress refer to."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from copy import deepcopy
from hashlib import blake2b
from itertools import count
from pathlib import Path
from typing import Annotated, Any, TypeVar
from uuid import uuid4

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from game.engine import language
from game.engine.errors import BadInput
from game.engine.language import tr
from game.engine.notices import Complain
from game.engine.seats import PORTRAITS, Help, Name, Seat, guest, person, told_apart, unlike
from game.engine.stored_file import StoredFile

T = TypeVar("T")

_SIZE_LIMIT_MB = 10


class Player(Struct):
    id: str
    name: Name
    progress: dict[str, Any] = {}
    """By topic. What one release does not understand, it still keeps."""
    help: Help = "regular"
    portrait: str | None = None
    merged: list["Player"] = []
    """Those who turned out to be this player, kept whole. No save is rewritten for a merge."""

    @property
    def seat(self) -> Seat:
        return Seat(self.name, player=self.id, help=self.help, portrait=self.portrait)

    @property
    def ids(self) -> list[str]:
        return [self.id, *(each.id for each in self.merged)]


class _Roll(Struct):
    version: Annotated[int, Meta(ge=1, le=1)] = 1
    players: list[Player] = []
    removed: list[str] = []
    """Ids that old saves may still hold, and that are never given out again."""

    def owner(self, id: str | None) -> Player | None:
        return next((player for player in self.players if id in player.ids), None)

    def namesake(self, name: str) -> Player | None:
        return next((each for each in self.players if _same_name(each.name, name)), None)

    def spare_portrait(self, seated: Iterable[Seat] = ()) -> str:
        worn = [player.portrait for player in self.players] + [seat.portrait for seat in seated]
        return min(PORTRAITS, key=worn.count)

    def enrol(self, seat: Seat) -> Player:
        id = seat.player or first_id(seat.name)
        if id in self.removed or self.owner(id):
            id = uuid4().hex[:16]
        name = unlike(seat.name, [player.name for player in self.players])
        self.players.append(Player(id, name, portrait=seat.portrait or self.spare_portrait()))
        return self.players[-1]


def first_id(name: str) -> str:
    """The id of the first player to bear a name.

    It follows from the name, so saves from before there were ids find their players, and so do
    all saves if the list of players is lost.
    """
    return blake2b(name.casefold().encode(), digest_size=8).hexdigest()


def identified(seats: Sequence[Seat]) -> list[Seat]:
    """A stored table with an id for each person. An older save may give two namesakes one id."""
    known: list[Seat] = []
    for number, seat in enumerate(seats):
        if not seat.level and (not seat.player or seat.player in [each.player for each in known]):
            seat = replace(seat, player=first_id(told_apart(seats)[number].name))
        known.append(seat)
    return known


def owners(players: Iterable[Player]) -> dict[str | None, Player]:
    """By every id that a save may hold."""
    return {id: player for player in players for id in player.ids}


class Household:
    """Each change reads the file afresh, so that two windows do not undo each other's."""

    def __init__(self, path: Path, complain: Complain) -> None:
        self._file = StoredFile(path, _Roll, complain, _SIZE_LIMIT_MB)
        self._met: dict[str, Seat] = {}

    def meet(self, tables: Iterable[Sequence[Seat]]) -> None:
        """Count in the people of saved games, earliest first. The next change stores them."""
        seats = (seat for table in tables for seat in told_apart(identified(table)))
        self._met = {seat.player: seat for seat in seats if seat.player and not seat.level}

    def _completed(self, roll: _Roll) -> _Roll:
        for player in roll.players:
            player.portrait = player.portrait or roll.spare_portrait()
        known = {*owners(roll.players), *roll.removed}
        for id, seat in self._met.items():
            if id not in known:
                roll.enrol(seat)
        return roll

    def _read(self) -> _Roll:
        return self._completed(self._file.read(_Roll))

    @contextmanager
    def _changing(self) -> Iterator[_Roll]:
        stored = self._file.read(_Roll)
        roll = self._completed(deepcopy(stored))
        yield roll
        if roll != stored:
            self._file.write(roll)

    # Who there is.

    def players(self) -> list[Player]:
        return self._read().players

    def player(self, id: str | None) -> Player | None:
        """Whoever that id now belongs to, if anyone."""
        return self._read().owner(id)

    def guest(self, seated: Sequence[Seat] = ()) -> Seat:
        """The first of Player 1, Player 2 and so on who is not at this table already."""
        roll, names = self._read(), {seat.name.casefold() for seat in seated}
        guests = (_guest(roll, place) for place in count())
        seat = next(each for each in guests if each.name.casefold() not in names)
        known = roll.namesake(seat.name)
        return known.seat if known else replace(seat, portrait=roll.spare_portrait(seated))

    def seat(self, seats: Sequence[Seat]) -> list[Seat]:
        """These seats with each person's id, portrait and present name. Anyone new joins."""
        seated: list[Seat] = []
        with self._changing() as roll:
            for seat, shown in zip(seats, told_apart(seats), strict=True):
                left_alone = seat.level or seat.player in roll.removed
                seated.append(seat if left_alone else _seated(roll, seat, shown, seated))
        return seated

    # Changes.

    def rename(self, id: str, typed: str) -> None:
        name = person(typed).name
        with self._changing() as roll:
            player, namesake = roll.owner(id), roll.namesake(name)
            if namesake and namesake is not player:
                words = tr(
                    "there is already a player called {name}; merge the two if they are one person",
                    name=namesake.name,
                )
                raise BadInput(words)
            if player:
                player.name = name

    def set_help(self, id: str | None, help: Help) -> None:
        with self._changing() as roll:
            if player := roll.owner(id):
                player.help = help

    def set_portrait(self, id: str | None, portrait: str) -> None:
        with self._changing() as roll:
            if player := roll.owner(id):
                player.portrait = portrait

    def merge(self, leaving: str, into: str) -> None:
        with self._changing() as roll:
            one, other = roll.owner(leaving), roll.owner(into)
            if one and other and one is not other:
                roll.players.remove(one)
                other.merged += [replace(one, merged=[]), *one.merged]

    def remove(self, id: str) -> None:
        with self._changing() as roll:
            if player := roll.owner(id):
                roll.players.remove(player)
                roll.removed += player.ids

    # Progress.

    def progress(self, id: str | None, topic: str, kind: type[T]) -> list[T]:
        """The player's own, and that of each who was merged into them, where it can be read."""
        player = self.player(id)
        everyone = [player, *player.merged] if player else []
        found = (_readable(each.progress.get(topic), kind) for each in everyone)
        return [each for each in found if each is not None]

    def keep(self, id: str, topic: str, progress: object) -> None:
        """Progress that cannot be read is set aside rather than written over."""
        with self._changing() as roll:
            if player := roll.owner(id):
                kept = player.progress
                if topic in kept and _readable(kept[topic], type(progress)) is None:
                    kept[f"{topic} (unreadable {uuid4().hex[:6]})"] = kept[topic]
                kept[topic] = msgspec.to_builtins(progress)


def _guest(roll: _Roll, place: int) -> Seat:
    """One who has played here under another language's name keeps it, and their records."""
    # Every such name holds its number, and each catalogue takes a frame to load.
    numbered = any(str(place + 1) in player.name for player in roll.players)
    for code in (language.current(), *language.available()) if numbered else ():
        with language.speaking(code):
            if roll.namesake((seat := guest(place)).name):
                return seat
    return guest(place)


def _seated(roll: _Roll, seat: Seat, shown: Seat, earlier: Sequence[Seat]) -> Seat:
    known = roll.owner(seat.player) if seat.player else roll.namesake(shown.name)
    player = known or roll.enrol(shown)
    if any(each.player in player.ids for each in earlier):
        # Two who were merged while this game was under way finish it as they began.
        return seat
    name = seat.name if _same_name(player.name, shown.name) else player.name
    return replace(seat, name=name, player=seat.player or player.id, portrait=player.portrait)


def _readable(stored: object, kind: type[T]) -> T | None:
    with suppress(msgspec.ValidationError):
        return msgspec.convert(stored, kind)
    return None


def _same_name(one: str, other: str) -> bool:
    return one.casefold() == other.casefold()
