"""The best scores made today in a kiosk, each under an emblem. Nothing here names a person."""

from collections.abc import Callable, Sequence
from datetime import date
from pathlib import Path

from msgspec import Struct

from game.engine.notices import Complain
from game.engine.saves import Count
from game.engine.stored_file import StoredFile

PLACES = 5


class DayScore(Struct, frozen=True):
    points: Count
    signature: str
    """An emblem's id. It picks a picture, and is never shown as text."""


class _Day(Struct):
    day: date
    boards: dict[str, list[DayScore]] = {}


class DayScores:
    """With no `path`, scores last only as long as the program."""

    def __init__(
        self, path: Path | None, today: Callable[[], date], complain: Complain = lambda notice: None
    ) -> None:
        self._today = today
        self._file = StoredFile(path, _Day, complain) if path else None
        self._kept = self._file.read(self._new_day) if self._file else self._new_day()

    def _new_day(self) -> _Day:
        return _Day(self._today())

    @property
    def _boards(self) -> dict[str, list[DayScore]]:
        if self._kept.day != self._today():
            self._kept = self._new_day()
        return self._kept.boards

    def boards(self) -> Sequence[str]:
        """Those that have a score today."""
        return [board for board, scores in self._boards.items() if scores]

    def best(self, board: str) -> Sequence[DayScore]:
        """Highest first."""
        return self._boards.get(board, [])[:PLACES]

    def add(self, board: str, score: DayScore) -> int | None:
        """Gives its place in the table, from 0, if it earns one. A tie goes to the earlier."""
        table = list(self.best(board))
        place = sum(each.points >= score.points for each in table)
        if not score.points or place >= PLACES:
            return None
        table.insert(place, score)
        self._boards[board] = table[:PLACES]
        self._write()
        return place

    def sign(self, board: str, place: int, signature: str) -> None:
        """Change a score's emblem, unless midnight or the staff have cleared it meanwhile."""
        table = self._boards.get(board, [])
        if place < len(table):
            table[place] = DayScore(table[place].points, signature)
            self._write()

    def clear(self) -> None:
        self._kept = self._new_day()
        self._write()

    def _write(self) -> None:
        if self._file:
            self._file.write(self._kept)
