"""What a board's letters could be made to say, against the words that a kiosk must never show."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import product

import numpy as np
from numpy.typing import NDArray

from game.alphabok.tiles import ALPHABET, LONGEST_WORD
from game.alphabok.words import Tier, listed, starting_with
from tools.words.word_files import tables_in

_OPEN, _NOTHING = "?", " "


@cache
def _unspellable() -> list[str]:
    """Without those that hold another."""
    languages = tables_in("unspellable.toml").values()
    words = {word for kinds in languages for kind in kinds.values() for word in kind.split()}
    words.update(listed(Tier.OFFENSIVE))
    return sorted(w for w in words if not any(other in w and other != w for other in words))


def _counts(words: Iterable[str]) -> NDArray[np.int8]:
    rows = [[word.count(letter) for letter in ALPHABET] for word in words]
    return np.array(rows, np.int8).reshape(-1, len(ALPHABET))


@cache
def _needs() -> NDArray[np.int8]:
    return _counts(_unspellable())


@cache
def _delicate_needs(key: str) -> NDArray[np.int8]:
    return _counts(word[1:] for word in starting_with(key, Tier.DELICATE))


def _can_spell(needs: NDArray[np.int8], letters: str) -> bool:
    return bool((needs <= _counts([letters])).all(axis=1).any())


def harmless(words: Sequence[str]) -> bool:
    """Whether all their letters spell nothing listed, and no row of theirs a delicate word."""
    tiles = "".join(word[1:] for word in words)
    return not _can_spell(_needs(), "".join(words)) and not any(
        _can_spell(_delicate_needs(word[0]), tiles) for word in words
    )


@cache
def _any_listed() -> re.Pattern[str]:
    return re.compile("|".join(_unspellable()))


def reads_clean(letters: str) -> bool:
    return not _any_listed().search(letters)


@cache
def _with_gaps() -> dict[str, list[Counter[str]]]:
    """Each listed word with any of its letters left open, and the tiles that would fill them."""
    fillings = defaultdict(list)
    for word in _unspellable():
        for shape in product(*((letter, _OPEN) for letter in word)):
            gaps = (letter for letter, shown in zip(word, shape, strict=True) if shown == _OPEN)
            fillings["".join(shape)].append(Counter(gaps))
    return dict(fillings)


def columns_clean(laid: Sequence[str], tiles: str) -> bool:
    """Whether nothing listed reads down the board, whatever tiles go in the open rows."""
    loose, fillings = Counter(tiles), _with_gaps()
    for place in range(1, LONGEST_WORD):
        column = "".join(
            word.ljust(LONGEST_WORD, _NOTHING)[place] if word else _OPEN for word in laid
        )
        for run in column.split():
            for start, length in product(range(len(run)), range(2, LONGEST_WORD + 1)):
                if any(gaps <= loose for gaps in fillings.get(run[start : start + length], ())):
                    return False
    return True
