"""The people who play on this computer, each with an id that saves and progress refer to."""

from collections.abc import Sequence
from hashlib import blake2b
from pathlib import Path
from typing import Annotated, Any, TypeVar
from uuid import uuid4

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from game.engine.notices import Complain
from game.engine.seats import Help, Name, Seat
from game.engine.stored_file import StoredFile

T = TypeVar("T")

_SIZE_LIMIT_MB = 10


class Player(Struct):
    id: str
    name: Name
    progress: dict[str, Any] = {}
    """By topic. What one release does not understand, it still keeps."""
    help: Help = "regular"

    @property
    def seat(self) -> Seat:
        return Seat(self.name, player=self.id, help=self.help)


class _Roll(Struct):
    version: Annotated[int, Meta(ge=1, le=1)] = 1
    players: list[Player] = []


def first_id(name: str) -> str:
    """The id of the first player to bear a name.

    It follows from the name, so saves from before there were ids find their players, and so do
    all saves if the list of players is lost.
    """
    return blake2b(name.casefold().encode(), digest_size=8).hexdigest()


class Household:
    """Each change reads the file afresh, so that two windows do not undo each other's."""

    def __init__(self, path: Path, complain: Complain) -> None:
        self._file = StoredFile(path, _Roll, complain, _SIZE_LIMIT_MB)

    def players(self) -> list[Player]:
        return self._file.read(_Roll).players

    def find(self, seat: Seat) -> Seat:
        """The player of that name, if there is one."""
        namesakes = (player.seat for player in self.players() if _same_name(player.name, seat.name))
        return next(namesakes, seat)

    def seat(self, seats: Sequence[Seat]) -> list[Seat]:
        """These seats with a player's id for each person. Anyone new joins the household."""
        roll = self._file.read(_Roll)
        known = len(roll.players)
        seated = [
            seat if seat.level else replace(seat, player=_enrol(roll, seat)) for seat in seats
        ]
        if len(roll.players) > known:
            self._file.write(roll)
        return seated

    def set_help(self, seat: Seat) -> None:
        roll = self._file.read(_Roll)
        for each in roll.players:
            if each.id == seat.player and each.help != seat.help:
                each.help = seat.help
                self._file.write(roll)

    def progress(self, player: str, topic: str, kind: type[T]) -> T | None:
        kept = next((each.progress for each in self.players() if each.id == player), {})
        try:
            return msgspec.convert(kept[topic], kind) if topic in kept else None
        except msgspec.ValidationError:
            return None

    def keep(self, player: str, topic: str, progress: object) -> None:
        """Progress that cannot be read is set aside rather than written over."""
        roll = self._file.read(_Roll)
        for each in roll.players:
            if each.id == player:
                if topic in each.progress and self.progress(player, topic, type(progress)) is None:
                    each.progress[f"{topic} (unreadable {uuid4().hex[:6]})"] = each.progress[topic]
                each.progress[topic] = progress
                self._file.write(roll)


def _enrol(roll: _Roll, seat: Seat) -> str:
    ids = {player.id for player in roll.players}
    namesakes = (player.id for player in roll.players if _same_name(player.name, seat.name))
    wanted = seat.player or next(namesakes, None)
    if wanted is None:
        wanted = uuid4().hex[:16] if first_id(seat.name) in ids else first_id(seat.name)
    if wanted not in ids:
        roll.players.append(Player(wanted, seat.name))
    return wanted


def _same_name(one: str, other: str) -> bool:
    return one.casefold() == other.casefold()
