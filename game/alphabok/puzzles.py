"""The ladder and the daily puzzles. They are stored, so they are the same in every release."""

from contextlib import suppress
from datetime import date, timedelta
from functools import cache
from pathlib import Path
from typing import NamedTuple

from game.alphabok.spelling import quoted
from game.engine.errors import BadInput
from game.engine.files import ASSETS
from game.engine.language import tr

LADDER_FILE = ASSETS / "alphabok" / "ladder.txt"
DAILY_FILE = ASSETS / "alphabok" / "daily.txt"
RUNGS_A_STAGE = 10
FIRST_DAY = date(2026, 12, 1)
"""The day of the first line of `DAILY_FILE`, which holds whole weeks so that weekdays recur."""


class Puzzle(NamedTuple):
    id: str
    """Such as `ladder/12` or `daily/2026-12-26`."""
    title: str
    phrase: str
    laid: tuple[str, ...]
    """A word for each row, or "" for an open one."""
    solution: tuple[str, ...]

    @property
    def open_rows(self) -> list[int]:
        return [row for row, word in enumerate(self.laid) if not word]

    @property
    def tiles(self) -> str:
        """The loose letters, from A to Z, without the key letters."""
        return "".join(sorted("".join(self.solution[row][1:] for row in self.open_rows)))

    @property
    def line(self) -> str:
        """As it is stored: the phrase, then a solution with the open rows in capitals."""
        words = (laid or word.upper() for laid, word in zip(self.laid, self.solution, strict=True))
        return f"{self.phrase} | {' '.join(words)}"


def from_line(line: str, id: str = "", title: str = "") -> Puzzle:
    phrase, words = line.split(" | ")
    laid = tuple("" if word.isupper() else word for word in words.split())
    return Puzzle(id, title, phrase, laid, tuple(words.lower().split()))


@cache
def lines_in(file: Path) -> list[str]:
    return [line for line in file.read_text("utf-8").splitlines() if not line.startswith("#")]


def ladder() -> tuple[Puzzle, ...]:
    """From the first rung to the last."""
    return tuple(
        from_line(line, f"ladder/{rung}", tr("Rung {number}", number=rung))
        for rung, line in enumerate(lines_in(LADDER_FILE), start=1)
    )


def daily(day: date) -> Puzzle:
    """Any day has one, since the stored days come round again."""
    lines = lines_in(DAILY_FILE)
    line = lines[(day - FIRST_DAY).days % len(lines)]
    return from_line(line, daily_id(day), tr("Daily puzzle, {date}", date=day.isoformat()))


def every_daily() -> list[Puzzle]:
    """One round of them, from `FIRST_DAY`."""
    return [daily(FIRST_DAY + timedelta(days)) for days in range(len(lines_in(DAILY_FILE)))]


def daily_id(day: date) -> str:
    return f"daily/{day.isoformat()}"


def day_of(id: str) -> date | None:
    """The day that an id names, if it is a daily puzzle's."""
    with suppress(ValueError):
        day = date.fromisoformat(id.removeprefix("daily/"))
        return day if daily_id(day) == id else None
    return None


def find(id: str) -> Puzzle:
    """The puzzle with this id, or BadInput."""
    if day := day_of(id):
        return daily(day)
    for puzzle in ladder():
        if puzzle.id == id:
            return puzzle
    raise BadInput(tr("there is no puzzle called {name}", name=quoted(id)))
