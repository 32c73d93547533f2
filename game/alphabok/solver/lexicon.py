"""The dictionary as arrays: for each key letter, the tiles that each word takes after it."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from game.alphabok.tiles import ALPHABET, LONGEST_WORD, Numbers
from game.alphabok.words import Tier, starting_with

Pool: TypeAlias = NDArray[np.int64]
"""A count of tiles for each letter from A to Z."""

_LETTER_HASHES = 2 * np.random.default_rng(200).integers(2**31, size=len(ALPHABET))


def hash_of(tiles: Pool | NDArray[np.int8]) -> NDArray[np.uint32]:
    """The sum of the tiles' own hashes, so that the hashes of words add up too. Always even."""
    return np.asarray(_LETTER_HASHES @ tiles).astype(np.uint32)


@dataclass(frozen=True)
class Shelf:
    """Words with one key letter, in alphabetical order."""

    words: NDArray[np.bytes_]
    tiers: NDArray[np.uint8]
    tiles: NDArray[np.int8]
    """A line for each letter and a column for each word."""
    hashes: NDArray[np.uint32]

    def __len__(self) -> int:
        return len(self.words)

    @cached_property
    def floats(self) -> NDArray[np.float32]:
        return self.tiles.astype(np.float32)

    @cached_property
    def obscurity(self) -> NDArray[np.float32]:
        """What each word's score loses for its tier, so that the better known ones are drawn."""
        return np.float32(0.5) * self.tiers

    def word(self, place: int) -> str:
        return bytes(self.words[place]).decode()

    def only(self, places: NDArray[np.intp]) -> "Shelf":
        tiles = self.tiles.take(places, axis=1)
        return Shelf(self.words[places], self.tiers[places], tiles, self.hashes[places])

    def fits(self, pool: Pool) -> NDArray[np.bool_]:
        return np.asarray((self.tiles <= pool.astype(np.int8)[:, None]).all(axis=0))

    def fitting(self, pool: Pool, taken: Sequence[str], longest: int) -> "Shelf":
        """The words that the pool can spell, apart from those that are taken."""
        fits = self.fits(pool)
        if longest < LONGEST_WORD:
            fits &= np.strings.str_len(self.words) <= longest
        for word in taken:
            place = int(self.words.searchsorted(word.encode()))
            if place < len(self) and self.word(place) == word:
                fits[place] = False
        return self.only(np.flatnonzero(fits))


def shelve(words: Sequence[str] | NDArray[np.bytes_], tiers: Sequence[int]) -> Shelf:
    packed = np.array(words, dtype=f"S{LONGEST_WORD}")
    codes = packed.view(np.uint8).reshape(len(words), LONGEST_WORD).T[1:].copy()
    tiles = np.array([(codes == ord(letter)).sum(axis=0, dtype=np.int8) for letter in ALPHABET])
    unsorted = Shelf(packed, np.array(tiers, dtype=np.uint8), tiles, hash_of(tiles))
    return unsorted.only(np.argsort(packed, kind="stable"))


@cache
def shelf(key: str, widest: Tier) -> Shelf:
    if widest >= Tier.FAMILIAR:
        graded = [(starting_with(key, tier), int(tier)) for tier in Tier if tier <= widest]
        words = [word for listed, _ in graded for word in listed]
        return shelve(words, [tier for listed, tier in graded for _ in listed])
    whole = shelf(key, Tier.FAMILIAR)
    return whole.only(np.flatnonzero(whole.tiers <= widest))


@lru_cache(maxsize=1024)
def tiles_of(word: str) -> Pool:
    """The tiles that a word takes after its key letter."""
    return np.array([word.count(letter, 1) for letter in ALPHABET])


def pool_for(numbers: Numbers, rows: Sequence[str], free: Sequence[int]) -> Pool:
    """The tray once the free rows are cleared."""
    left = numbers.tray_after(text[0] if row in free else text for row, text in enumerate(rows))
    return np.array(list(left.values()))


def spellable(
    key: str, tray: dict[str, int], widest: Tier, taken: Sequence[str], longest: int = LONGEST_WORD
) -> list[str]:
    pool = np.array([tray[letter] for letter in ALPHABET])
    fitting = shelf(key, widest).fitting(pool, [word for word in taken if word[0] == key], longest)
    return list(map(bytes.decode, fitting.words.tolist()))
