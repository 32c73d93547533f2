"""How true each seat's aim was. Only a replay tells, so what it finds is kept in accuracy.json."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import Annotated, NamedTuple

from msgspec import Meta, Struct

from game.engine import saves
from game.engine.errors import BadSave
from game.engine.match import AnyMatch
from game.engine.notices import Complain
from game.engine.rules import AnyGame
from game.engine.save_folder import SavedGame
from game.engine.saves import Count, Summary
from game.engine.stored_file import StoredFile
from game.engine.thinking import Thinking

_SIZE_LIMIT_MB = 50


class Shots(NamedTuple):
    """All that one seat shot at one hole in one game."""

    seat: int
    hole: str
    sunk: Count
    taken: Count


class _Counted(Struct):
    version: Annotated[int, Meta(ge=1, le=1)] = 1
    games: dict[str, list[Shots]] = {}


class ShotLog:
    def __init__(self, path: Path, complain: Complain, find_game: Callable[[str], AnyGame]) -> None:
        self._file = StoredFile(path, _Counted, complain, _SIZE_LIMIT_MB, indent=-1)
        self._find_game = find_game
        self._counted = self._file.read(_Counted)
        self._changed = False

    def shots(self, saved: SavedGame) -> Thinking[Sequence[Shots]]:
        """A save that cannot be replayed has none."""
        key, game = _key(saved.summary), self._find_game(saved.summary.game)
        if game.attempt and key not in self._counted.games:
            try:
                match = yield from saves.loading(saved.path, self._find_game)
            except BadSave:
                return ()
            self._counted.games[key], self._changed = _count(match), True
        return self._counted.games.get(key, ())

    def keep(self, games: Iterable[Summary]) -> None:
        """Store what has been counted, and forget any game that is not among these."""
        if self._changed:
            wanted, known = set(map(_key, games)), self._counted.games
            self._counted.games = {key: shots for key, shots in known.items() if key in wanted}
            self._file.write(self._counted)
            self._changed = False


def _key(head: Summary) -> str:
    """A game that has been played on is counted again."""
    return f"{head.id}/{head.result.moves}"


def _count(match: AnyMatch) -> list[Shots]:
    events = (event for position in match.positions for event in position.events)
    attempts = list(filter(None, map(match.game.attempt, events))) if match.game.attempt else []
    taken = Counter((each.seat, each.hole) for each in attempts)
    sunk = Counter((each.seat, each.hole) for each in attempts if each.sunk)
    return [Shots(seat, hole, sunk[seat, hole], count) for (seat, hole), count in taken.items()]
