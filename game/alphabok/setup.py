"""A puzzle as a save carries it."""

import re
from typing import Annotated, TypeAlias

from msgspec import Meta, field

from game.alphabok.tiles import LONGEST_WORD, SHORTEST_WORD, Numbers
from game.engine.errors import BadInput
from game.engine.rules import BaseSetup, Text

REVISION = 2
"""Laid rows are fixed from revision 2."""

_ROW = re.compile(f"[a-z]{{1,{LONGEST_WORD}}}")
_LETTERS = re.compile("[a-z]*")
_WORD_LENGTHS = set(range(SHORTEST_WORD, LONGEST_WORD + 1))

Words: TypeAlias = tuple[str, ...]


def check_spelling(words: Words) -> None:
    if not (_LETTERS.fullmatch("".join(words)) and _WORD_LENGTHS.issuperset(map(len, words))):
        raise BadInput(f"an extra word must be {SHORTEST_WORD} to {LONGEST_WORD} small letters")


class Setup(BaseSetup, frozen=True):
    phrase: Text
    keys: Annotated[str, Meta(pattern=r"^[a-z]{2,36}\Z")]
    """The letter that starts each row."""
    allow_repeats: bool = False
    family: bool = False
    """Whether slurs and obscenities are refused."""
    head_start: tuple[str, ...] = ()
    """Every row as a short game begins. Empty for a whole game."""
    own_words: Words = ()
    """Only in old saves, which carry the player's whole list. Moves now bring those they use."""
    numbers: Numbers = field(default_factory=Numbers)
    puzzle: Text | None = None
    """The id of a ladder or daily puzzle."""
    solution: Words = ()
    """A known win, if there is one, for hints to fall back on."""
    accepted: Words = ()
    """Words that count here whatever becomes of the dictionary."""
    visit_minutes: Annotated[float, Meta(gt=0)] | None = None
    """How long a kiosk's visitor is meant to take."""

    def __post_init__(self) -> None:
        check_spelling((*self.own_words, *self.solution, *self.accepted))
        rows = self.opening
        if "".join(row[:1] for row in rows) != self.keys or not all(map(_ROW.fullmatch, rows)):
            raise BadInput("the head start does not fit the phrase")
        if lacking := self.numbers.shortage(rows):
            raise BadInput(f"the puzzle begins with {lacking}")
        if self.solution and not self._is_solved_by(self.solution):
            raise BadInput("the solution does not fit the puzzle")

    def _is_solved_by(self, words: Words) -> bool:
        return (
            "".join(word[0] for word in words) == self.keys
            and all(laid in (word, word[0]) for laid, word in zip(self.opening, words, strict=True))
            and max(map(len, words)) <= self.numbers.longest_word
            and not any(self.numbers.tray_after(words).values())
        )

    @property
    def on_a_visit(self) -> bool:
        """A visitor has no pins, since one pressed by chance could leave the hints with no win."""
        return self.visit_minutes is not None

    @property
    def opening(self) -> tuple[str, ...]:
        return self.head_start or tuple(self.keys)

    def is_fixed(self, row: int) -> bool:
        return self.revision > 1 and bool(self.head_start) and len(self.head_start[row]) > 1

    @property
    def open_rows(self) -> list[int]:
        """Those that the player may change."""
        return [row for row in range(len(self.keys)) if not self.is_fixed(row)]

    @property
    def loose(self) -> int:
        """The tiles to place, as the puzzle begins."""
        return self.numbers.total - len("".join(self.opening))
