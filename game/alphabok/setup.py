"""A puzzle as a save carries it."""

import re
from typing import Annotated, TypeAlias

from msgspec import Meta, field

from game.alphabok.tiles import LONGEST_WORD, SHORTEST_WORD, Numbers
from game.engine.errors import BadInput
from game.engine.rules import BaseSetup, Text

REVISION = 1

_ROW = re.compile(f"[a-z]{{1,{LONGEST_WORD}}}")
_LETTERS = re.compile("[a-z]*")
_WORD_LENGTHS = set(range(SHORTEST_WORD, LONGEST_WORD + 1))

OwnWords: TypeAlias = tuple[str, ...]


def check_own_words(words: OwnWords) -> None:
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
    own_words: OwnWords = ()
    """The player's words that the dictionary lacks."""
    numbers: Numbers = field(default_factory=Numbers)

    def __post_init__(self) -> None:
        check_own_words(self.own_words)
        rows = self.head_start or tuple(self.keys)
        if "".join(row[:1] for row in rows) != self.keys or not all(map(_ROW.fullmatch, rows)):
            raise BadInput("the head start does not fit the phrase")
        if lacking := self.numbers.shortage(rows):
            raise BadInput(f"the puzzle begins with {lacking}")
