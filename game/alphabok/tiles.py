"""The letter tiles (R7) and the room in a row (R2). Letters are lower case but on the screen."""

from collections import Counter
from collections.abc import Iterable
from functools import cache
from itertools import takewhile
from operator import eq
from string import ascii_lowercase
from typing import Annotated

from msgspec import Meta, Struct, field

from game.engine.files import ASSETS, load_toml
from game.engine.language import all_of, trn

ALPHABET = ascii_lowercase
VOWELS = "aeiou"
AWKWARD = "jqxz"
SHORTEST_WORD, LONGEST_WORD = 2, 12
"""What the word lists hold and a row can show. Saves rely on it, so it may never be narrowed."""
MOST_OF_A_LETTER = 99

_FORMAT_1_COUNTS = (
    16, 4, 7, 7, 23, 4, 5, 7, 15, 1, 2, 9, 6, 13, 14, 6, 1, 13, 12, 15, 7, 3, 4, 1, 4, 1,
)  # fmt: skip
_FORMAT_1_TILES = dict(zip(ALPHABET, _FORMAT_1_COUNTS, strict=True))


class Numbers(Struct, frozen=True, forbid_unknown_fields=True):
    """The defaults are save format 1's. Today's are in numbers.toml."""

    tiles: dict[str, Annotated[int, Meta(ge=1, le=MOST_OF_A_LETTER)]] = field(
        default_factory=_FORMAT_1_TILES.copy
    )
    longest_word: Annotated[int, Meta(ge=SHORTEST_WORD, le=LONGEST_WORD)] = 12

    def __post_init__(self) -> None:
        if sorted(self.tiles) != list(ALPHABET):
            raise ValueError("the tiles need a count for each letter from a to z")

    @property
    def total(self) -> int:
        return sum(self.tiles.values())

    def tray_after(self, rows: Iterable[str]) -> dict[str, int]:
        """What is left of each letter, from A to Z. An overdrawn letter is negative."""
        used, tiles = Counter("".join(rows)), self.tiles
        return {letter: tiles[letter] - used[letter] for letter in ALPHABET}

    def shortage(self, rows: Iterable[str]) -> str | None:
        """The tiles that these rows would overdraw, as a list in words."""
        short = [
            trn(
                "{n} {letter} tile, but the box has only {stock}",
                "{n} {letter} tiles, but the box has only {stock}",
                self.tiles[letter] - left,
                letter=letter.upper(),
                stock=self.tiles[letter],
            )
            for letter, left in self.tray_after(rows).items()
            if left < 0
        ]
        return all_of(short) if short else None


def shared_start(one: str, other: str) -> int:
    """How many letters two texts begin with in common."""
    return sum(takewhile(bool, map(eq, one, other)))


@cache
def standard_numbers() -> Numbers:
    return load_toml(ASSETS / "alphabok" / "numbers.toml", Numbers)
