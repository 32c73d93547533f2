"""What happens to a puzzle, in order."""

from game.alphabok.words import Verdict
from game.engine.rules import Event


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
    verdict: Verdict


class Pinned(Event, frozen=True):
    row: int
    pinned: bool


class Learned(Event, frozen=True):
    words: frozenset[str]


class Stuck(Event, frozen=True):
    """Every row has just come to hold a word, yet tiles are left (P3)."""

    tiles_left: int


class Won(Event, frozen=True):
    words: int
