"""The set-up, moves, events and state of a puzzle. Rows are numbered from 0."""

import re
from typing import Annotated, TypeAlias

from msgspec import Meta, Struct

from game.alphabok.phrases import TEXT_LIMIT, read_phrase
from game.alphabok.tiles import LONGEST_WORD, MOST_ROWS, SHORTEST_WORD, shortage
from game.alphabok.words import Verdict
from game.engine.errors import BadInput
from game.engine.rules import Event

OWN_WORDS_LIMIT = 350_000
"""More than a words.txt of the largest size can hold."""

_ROW = re.compile(f"[a-z]{{1,{LONGEST_WORD}}}")
_LETTERS = re.compile("[a-z]*")
_WORD_LENGTHS = set(range(SHORTEST_WORD, LONGEST_WORD + 1))

OwnWords: TypeAlias = Annotated[tuple[str, ...], Meta(max_length=OWN_WORDS_LIMIT)]


def _check_own_words(words: OwnWords) -> None:
    if not (_LETTERS.fullmatch("".join(words)) and _WORD_LENGTHS.issuperset(map(len, words))):
        raise BadInput(f"an extra word must be {SHORTEST_WORD} to {LONGEST_WORD} small letters")


class Setup(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    phrase: Annotated[str, Meta(max_length=TEXT_LIMIT)]
    allow_repeats: bool = False
    family: bool = False
    """Whether slurs and obscenities are refused."""
    head_start: Annotated[tuple[str, ...], Meta(max_length=MOST_ROWS)] = ()
    """Every row as a short game begins. Empty for a whole game."""
    own_words: OwnWords = ()
    """The player's words that the dictionary lacks."""

    def __post_init__(self) -> None:
        phrase = read_phrase(self.phrase)
        if phrase.text != self.phrase:
            raise BadInput("the phrase has stray spaces or characters that cannot be shown")
        _check_own_words(self.own_words)
        if not self.head_start:
            return
        keys = "".join(row[:1] for row in self.head_start)
        if keys != phrase.keys or not all(map(_ROW.fullmatch, self.head_start)):
            raise BadInput("the head start does not fit the phrase")
        if lacking := shortage(self.head_start):
            raise BadInput(f"the head start needs {lacking}")


class _Move(Struct, frozen=True, forbid_unknown_fields=True, tag=str.lower):
    pass


class Edit(_Move, frozen=True):
    """New text for one row or several, key letter included. The key alone clears a row."""

    rows: Annotated[dict[int, str], Meta(max_length=MOST_ROWS)]


class Pin(_Move, frozen=True):
    """Protect a row's word from hints, or stop doing so."""

    row: int
    pinned: bool = True


class Learn(_Move, frozen=True):
    """Accept words that the player has listed since the puzzle began."""

    words: OwnWords

    def __post_init__(self) -> None:
        _check_own_words(self.words)


Move: TypeAlias = Edit | Pin | Learn


class Began(Event, frozen=True):
    phrase: str
    tiles_left: int


class RowChanged(Event, frozen=True):
    row: int
    before: str
    after: str
    was_word: bool
    is_word: bool
    """False for a repeat that the rules forbid."""


class Pinned(Event, frozen=True):
    row: int
    pinned: bool


class Learned(Event, frozen=True):
    count: int


class Stuck(Event, frozen=True):
    """Every row has just come to hold a word, yet tiles are left (P3)."""

    tiles_left: int


class Won(Event, frozen=True):
    words: int


class State(Struct, frozen=True):
    setup: Setup
    rows: tuple[str, ...]
    verdicts: tuple[Verdict, ...]
    """What the dictionary said of each row when it was written."""
    own_words: frozenset[str]
    pins: frozenset[int] = frozenset()
    edits: int = 0
