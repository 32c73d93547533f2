"""The save format: versioned JSON that carries its own board and every outcome of chance."""

from collections.abc import Callable
from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated, Any, TypeVar

import msgspec
from msgspec import Meta, Raw, Struct

from game.engine import saves_v1
from game.engine.errors import BadSave, TooLarge, TooNew
from game.engine.files import MEGABYTE, blaming, read_text
from game.engine.match import AnyMatch, Match, Record, ResultLine, hand_overs
from game.engine.rules import AnyGame, Standing
from game.engine.seats import Seat
from game.engine.thinking import Thinking, finish

VERSION = 2
SIZE_LIMIT_MB = 10

Count = Annotated[int, Meta(ge=0, le=2**53)]
Moment = Annotated[datetime, Meta(tz=True)]
_EARLIEST, _LATEST = datetime(1970, 1, 3, tzinfo=UTC), datetime(3000, 1, 1, tzinfo=UTC)


class _Versioned(Struct):
    version: int


class _Revised(Struct):
    revision: int = 1


class _ChanceState(Struct):
    seed: int
    count: Count


class Summary(_Versioned):
    """The head of a save: enough for the shelf and the statistics, without replaying it."""

    game: str
    id: str
    started: Moment
    last_move: Moment
    switches: list[str]
    seats: Annotated[list[Seat], Meta(min_length=1)]
    order: list[int]
    result: ResultLine
    seconds: Annotated[float, Meta(ge=0, le=1e12)]
    tallies: dict[str, Count]

    def __post_init__(self) -> None:
        places = list(range(len(self.seats)))
        if sorted(self.order) != places or not set(self.result.winners) <= set(places):
            raise BadSave("the result does not fit the seats")
        # A wrong clock must not cost a game, and not every system can show every year.
        self.last_move = max(_EARLIEST, min(self.last_move, _LATEST))

    @property
    def finished(self) -> bool:
        return bool(self.result.winners)

    def was_minded(self, seat: int) -> bool:
        """Whether a computer stood in for that person at any time."""
        return bool(self.seats[seat].stand_in or self.tallies.get(hand_overs(seat)))


class Save(Summary):
    chance: _ChanceState
    setup: Raw
    opening: tuple[Any, ...]
    moves: Raw


Part = TypeVar("Part", bound=Summary)


def snapshot(match: AnyMatch) -> Save:
    """The match as it stands, in a form that later moves leave alone."""
    return Save(
        version=VERSION,
        game=match.game.name,
        id=match.id,
        started=match.started,
        last_move=match.last_move,
        switches=sorted(match.switches),
        seats=list(match.seats),
        order=list(match.game.rules.result(match.state).order),
        result=match.result_line(),
        seconds=round(match.seconds, 1),
        tallies=dict(match.tallies),
        chance=_ChanceState(match.seed, match.chance_count),
        setup=Raw(msgspec.json.encode(match.setup)),
        opening=match.opening,
        moves=Raw(msgspec.json.encode(match.records)),
    )


def encode(save: Save) -> bytes:
    data = msgspec.json.encode(save)
    if len(data) > SIZE_LIMIT_MB * MEGABYTE:
        raise TooLarge(SIZE_LIMIT_MB)
    return data


def load_summary(path: Path) -> Summary:
    with blaming(path, BadSave):
        return _read(path, Summary)


def load_moves(path: Path) -> list[object]:
    """The moves as plain data, unchecked, for telling two copies of a game apart."""
    with blaming(path, BadSave):
        return msgspec.json.decode(_read(path, Save).moves, type=list[object])


def load(path: Path, find_game: Callable[[str], AnyGame]) -> AnyMatch:
    """Open a save by replaying it, so that every move in it is checked by the rules."""
    return finish(loading(path, find_game))


def loading(path: Path, find_game: Callable[[str], AnyGame]) -> Thinking[AnyMatch]:
    """`load`, a move at a time."""
    with blaming(path, BadSave):
        save = _read(path, Save)
        try:
            match = yield from _replay(save, find_game(save.game))
        except (LookupError, ArithmeticError) as problem:
            raise BadSave("its moves do not fit its board") from problem
        _check_result(save, match)
        return match


def standing_of(game: AnyGame, head: Summary) -> Standing:
    """A save's head is not checked by the rules, so its figures may be anything."""
    try:
        standing = game.standing(head.result.final, head.finished)
    except (ValueError, LookupError, TypeError):
        return Standing([""] * len(head.seats))
    return standing if len(standing.scores) == len(head.seats) else Standing([""] * len(head.seats))


def _read(path: Path, part: type[Part]) -> Part:
    text = read_text(path, SIZE_LIMIT_MB)
    if not text.strip():
        raise BadSave("the file is empty")
    version = msgspec.json.decode(text, type=_Versioned).version
    if version > VERSION:
        raise TooNew(f"format version {version}")
    if version < 1:
        raise BadSave(f"there is no format version {version}")
    return msgspec.json.decode(saves_v1.upgraded(text, path) if version == 1 else text, type=part)


def _replay(save: Save, game: AnyGame) -> Thinking[AnyMatch]:
    revision = msgspec.json.decode(save.setup, type=_Revised).revision
    if revision > game.revision:
        raise TooNew(f"revision {revision} of the rules")
    setup = msgspec.json.decode(save.setup, type=game.setup_type)
    records_type: Any = list[Record[game.move_type]]  # type: ignore[name-defined]
    records = msgspec.json.decode(save.moves, type=records_type)
    match = Match(game, setup, save.seats, save.chance.seed, save.opening)
    for number, record in enumerate(records, start=1):
        try:
            match.play(record.move, record.outcomes)
        except ValueError as problem:
            raise BadSave(f"move {number}: {problem}") from problem
        yield
    match.id, match.started, match.last_move = save.id, save.started, save.last_move
    match.switches = frozenset(save.switches)
    match.chance_count = save.chance.count
    match.seconds = save.seconds
    match.tallies.update(save.tallies)
    return match


def _check_result(save: Save, match: AnyMatch) -> None:
    """Only what the save stored is compared, so a later release may add to a result."""
    stored = _outcome(save.order, save.result)
    replayed = _outcome(list(match.game.rules.result(match.state).order), match.result_line())
    for key, value in stored.items():
        if key not in replayed or replayed[key] != value:
            raise BadSave(f"its stored result disagrees with its moves, on `{key[:40]}`")


def _outcome(order: list[int], line: ResultLine) -> dict[str, object]:
    final = msgspec.json.decode(msgspec.json.encode(line.final))
    return {
        **{f"final.{key}": value for key, value in final.items()},
        "order": order,
        "turns": line.turns,
        "moves": line.moves,
        "winners": line.winners,
    }
