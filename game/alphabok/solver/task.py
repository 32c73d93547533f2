"""What the solver is asked, and what it answers."""

from typing import Literal

from msgspec import Struct, field

from game.alphabok.tiles import Numbers, standard_numbers
from game.alphabok.view import View

Board = tuple[str, ...]
Outcome = Literal["found", "impossible", "none found"]


class Task(Struct, frozen=True):
    rows: tuple[str, ...]
    """A word to keep if possible, or the key letter alone. Together they may overdraw the box."""
    pins: frozenset[int] = frozenset()
    allow_repeats: bool = False
    own_words: frozenset[str] = frozenset()
    """Never offered, but a proof that nothing wins has to allow for them."""
    numbers: Numbers = field(default_factory=standard_numbers)

    @classmethod
    def of(cls, view: View) -> "Task":
        rows = tuple(row.text if row.is_word else row.key for row in view.rows)
        pins = frozenset(number for number, row in enumerate(view.rows) if row.held)
        return cls(rows, pins, view.setup.allow_repeats, view.own_words, view.setup.numbers)

    @property
    def empty(self) -> list[int]:
        return [row for row, text in enumerate(self.rows) if len(text) == 1]

    @property
    def unpinned(self) -> list[int]:
        return [row for row in range(len(self.rows)) if row not in self.pins]

    def changed_by(self, words: Board) -> list[int]:
        return [row for row, text in enumerate(self.rows) if text != words[row]]


class Answer(Struct, frozen=True):
    outcome: Outcome
    words: Board = ()
    """A winning word for every row, if found."""
    reason: str = ""
    """Otherwise why not, as a clause. For `impossible` it states the proof."""
