"""The caret, and the moves that editing at it makes."""

from bisect import bisect_left
from collections.abc import Callable

from game.alphabok.moves import Edit, Move, Pin
from game.alphabok.rules import judge
from game.alphabok.screen.layout import Square
from game.alphabok.screen.own_list import OwnList
from game.alphabok.tiles import shared_start
from game.alphabok.view import Row, View


def difference(before: str, after: str) -> tuple[range, range]:
    """The squares that an edit empties, and those that it fills."""
    start = shared_start(before, after)
    tail = shared_start(before[start:][::-1], after[start:][::-1])
    return range(start, len(before) - tail), range(start, len(after) - tail)


class Editor:
    def __init__(self, view: View, attempt: Callable[[Move], bool], own: OwnList) -> None:
        """`attempt` plays a move, and tells whether the rules allowed it."""
        self._view, self._attempt, self._own = view, attempt, own
        self._open = view.setup.open_rows or [0]
        self.caret = Square(self._open[-1], 1)
        self.next_row()

    @property
    def row(self) -> Row:
        return self._view.rows[self.caret.row]

    def follow(self, view: View) -> None:
        """Take up a new board. After an undo or a hint, the caret goes to what changed."""
        before, self._view = self._view.texts, view
        for row, (old, new) in enumerate(zip(before, view.texts, strict=True)):
            if old != new:
                self.go(row, difference(old, new)[1].stop)
                return

    def go(self, row: int, square: int | None = None) -> None:
        """Put the caret before a square of a row, or at its end. It passes over a fixed row."""
        row = self._open[
            min(bisect_left(self._open, row % len(self._view.rows)), len(self._open) - 1)
        ]
        end = len(self._view.rows[row].text)
        self.caret = Square(row, end if square is None else max(1, min(square, end)))

    def row_after(self, steps: int) -> int:
        return self._open[(self._open.index(self.caret.row) + steps) % len(self._open)]

    def next_row(self) -> None:
        """On to the next row that lacks a word or, if no other does, simply the next."""
        rows = self._view.rows
        later = [self.row_after(step) for step in range(1, len(self._open))] or [self.caret.row]
        later += [] if self.row.is_word else [self.caret.row]
        self.go(next((row for row in later if not rows[row].is_word), later[0]))

    def spell(self, letter: str) -> None:
        """Add a letter at the caret. A word may be spelled with its key letter or without."""
        text = self.row.text + letter
        if self.caret.square == len(self.row.text) and self._repeats_key(text):
            self._write({self.caret.row: text[1:]}, Square(self.caret.row, len(text)))
        else:
            self.insert(letter, self.caret)

    def _repeats_key(self, text: str) -> bool:
        """True of TT and of EEV, but not of EEL."""
        return (
            text[0] == text[1] and not self._begins_a_word(text) and self._begins_a_word(text[1:])
        )

    def _begins_a_word(self, text: str) -> bool:
        return (
            judge(text, self._view.setup) != "unknown"
            or self._own.begins(text)
            or any(word.startswith(text) for word in self._view.own_words)
        )

    def insert(self, letter: str, at: Square) -> None:
        row, square = at
        text = self._view.rows[row].text
        self._write({row: text[:square] + letter + text[square:]}, Square(row, square + 1))

    def remove(self, spot: Square) -> None:
        row, square = spot
        text = self._view.rows[row].text
        if 1 <= square < len(text):
            self._write({row: text[:square] + text[square + 1 :]}, spot)

    def erase(self) -> None:
        self.remove(Square(self.caret.row, self.caret.square - 1))

    def clear(self) -> None:
        self._write({self.caret.row: self.row.key}, Square(self.caret.row, 1))

    def move_tile(self, source: Square, gap: Square) -> None:
        texts = {row: list(self._view.rows[row].text) for row in (source.row, gap.row)}
        letter = texts[source.row].pop(source.square)
        square = gap.square - (gap.row == source.row and gap.square > source.square)
        texts[gap.row].insert(square, letter)
        self._write(
            {row: "".join(text) for row, text in texts.items()}, Square(gap.row, square + 1)
        )

    def toggle_pin(self) -> None:
        self._attempt(Pin(self.caret.row, not self.row.pinned))

    def _write(self, texts: dict[int, str], caret: Square) -> None:
        unchanged = all(self._view.rows[row].text == text for row, text in texts.items())
        if unchanged or self._attempt(Edit(texts, self._own.among(texts.values(), self._view))):
            self.go(*caret)
