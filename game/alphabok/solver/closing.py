"""Words for a few rows that use up a pool exactly, by meeting in the middle on hashes."""

from collections.abc import Iterator, Sequence
from functools import reduce
from itertools import product
from math import prod

import numpy as np
from numpy.typing import NDArray

from game.alphabok.solver.lexicon import Pool, Shelf, hash_of
from game.alphabok.solver.opening import Opening
from game.alphabok.solver.task import Board

_MOST_SUMS = 30_000


def matches(hashes: Sequence[NDArray[np.uint32]], pool: Pool) -> Iterator[tuple[int, ...]]:
    """Each way to take one hash from every list that adds up to the pool's.

    Different tiles can share a hash, so a match has still to be checked by counting.
    """
    half = len(hashes) // 2
    left = reduce(np.subtract.outer, hashes[:half], hash_of(pool).reshape(1))
    right = reduce(np.add.outer, hashes[half:])
    # Hashes are even, so the last bit is free to mark a side. Equal sums then sort together.
    both = np.concatenate((left, right | 1), axis=None)
    both.sort()
    for shared in both[:-1][both[:-1] ^ both[1:] == 1]:
        for one, other in product(_places(left, shared), _places(right, shared)):
            yield *one[1:], *other


def _places(sums: NDArray[np.uint32], wanted: np.uint32) -> Iterator[tuple[int, ...]]:
    return zip(*np.unravel_index(np.flatnonzero(sums == wanted), sums.shape), strict=True)


def small_enough(opening: Opening) -> bool:
    """Whether `every_board` is quick. It always is for one or two rows."""
    sizes = [len(opening.shelves[key]) for key in opening.keys]
    half = len(sizes) // 2
    return len(sizes) <= 2 or max(prod(sizes[:half]), prod(sizes[half:])) <= _MOST_SUMS


def every_board(opening: Opening) -> Iterator[Board]:
    """All the wins that the free rows allow."""
    if opening.hopeless:
        return
    shelves = [opening.shelves[key] for key in opening.keys]
    for places in matches([shelf.hashes for shelf in shelves], opening.pool):
        if board := opening.board_with(list(map(Shelf.word, shelves, places))):
            yield board
