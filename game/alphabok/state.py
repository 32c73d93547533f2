"""How a puzzle stands."""

from msgspec import Struct

from game.alphabok.setup import Setup
from game.alphabok.words import Verdict


class State(Struct, frozen=True):
    setup: Setup
    rows: tuple[str, ...]
    verdicts: tuple[Verdict, ...]
    """What the dictionary said of each row when it was written."""
    own_words: frozenset[str]
    pins: frozenset[int] = frozenset()
    edits: int = 0
    most_placed: int = 0
