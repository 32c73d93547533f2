"""The save format: versioned JSON that carries its own board and every outcome of chance."""

from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Raw, Struct

from game.engine.errors import BadSave
from game.engine.files import blaming, read_text
from game.engine.match import AnyMatch, Match, Record, ResultLine
from game.engine.rules import AnyGame
from game.engine.seats import Seat

VERSION = 1
SIZE_LIMIT_MB = 10

Count = Annotated[int, Meta(ge=0, le=2**53)]


class _Versioned(Struct):
    version: int


class _ChanceState(Struct):
    seed: int
    count: Count


class Summary(_Versioned):
    """The head of a save: enough for the shelf and the statistics, without replaying it."""

    game: str
    seats: Annotated[list[Seat], Meta(min_length=1)]
    order: list[int]
    result: ResultLine
    seconds: Annotated[float, Meta(ge=0, le=1e12)]
    tallies: dict[str, Count]

    def __post_init__(self) -> None:
        places = list(range(len(self.seats)))
        if sorted(self.order) != places or not set(self.result.winners) <= set(places):
            raise BadSave("the result does not fit the seats")

    @property
    def finished(self) -> bool:
        return bool(self.result.winners)


class _Save(Summary):
    chance: _ChanceState
    setup: Raw
    opening: tuple[Any, ...]
    moves: Raw


def encode(match: AnyMatch) -> bytes:
    return msgspec.json.encode(
        _Save(
            version=VERSION,
            game=match.game.name,
            seats=match.seats,
            order=list(match.game.rules.result(match.state).order),
            result=match.result_line(),
            seconds=round(match.seconds, 1),
            tallies=dict(match.tallies),
            chance=_ChanceState(match.seed, match.chance_count),
            setup=Raw(msgspec.json.encode(match.setup)),
            opening=match.opening,
            moves=Raw(msgspec.json.encode(match.records)),
        )
    )


def load_summary(path: Path) -> Summary:
    with blaming(path, BadSave):
        return msgspec.json.decode(_read_known_version(path), type=Summary)


def load(path: Path, find_game: Callable[[str], AnyGame]) -> AnyMatch:
    """Open a save by replaying it, so that every move in it is checked by the rules."""
    with blaming(path, BadSave):
        save = msgspec.json.decode(_read_known_version(path), type=_Save)
        try:
            return _replay(save, find_game(save.game))
        except (LookupError, ArithmeticError) as problem:
            raise BadSave("its moves do not fit its board") from problem


def _read_known_version(path: Path) -> str:
    text = read_text(path, SIZE_LIMIT_MB)
    if not text.strip():
        raise BadSave("the file is empty")
    version = msgspec.json.decode(text, type=_Versioned).version
    if version > VERSION:
        raise BadSave(f"saved by a newer Rumpus Room (format version {version})")
    if version < 1:
        raise BadSave(f"there is no format version {version}")
    return text


def _replay(save: _Save, game: AnyGame) -> AnyMatch:
    setup = msgspec.json.decode(save.setup, type=game.setup_type)
    records_type: Any = list[Record[game.move_type]]  # type: ignore[name-defined]
    records = msgspec.json.decode(save.moves, type=records_type)
    match = Match(game, setup, save.seats, save.chance.seed, save.opening)
    for number, record in enumerate(records, start=1):
        try:
            match.play(record.move, record.outcomes)
        except ValueError as problem:
            raise BadSave(f"move {number}: {problem}") from problem
    match.chance_count = save.chance.count
    match.seconds = save.seconds
    match.tallies.update(save.tallies)
    return match
