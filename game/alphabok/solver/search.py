"""Fill the free rows exactly: redraw one row at a time, and try to close two at once."""

from collections.abc import Iterator
from itertools import product
from math import lgamma

import numpy as np
from numpy.typing import NDArray

from game.alphabok.solver.lexicon import LETTER_HASHES, Pool, Shelf
from game.alphabok.solver.opening import Opening
from game.alphabok.solver.weights import Floats, odds_of, scores
from game.alphabok.tiles import ALPHABET, TILES
from game.engine.rules import Thinking

Board = tuple[str, ...]

_BOX = np.array([TILES[letter] for letter in ALPHABET], np.float32)
_STIFFNESS = 1.7 / _BOX**0.85
"""What a word's score loses for the squared residue of each letter. A spare E is easily placed
when two rows are closed; a spare J is not."""
_ROUNDS = 25
_PAIRS_A_STEP = 3
_LEAST_PROMISE = -7
_LOG_SHARES = np.log(_BOX / _BOX.sum())
_LOG_FACTORIALS = np.array([lgamma(count + 1) for count in range(TILES.total())])


def pairs(first: Shelf, second: Shelf, total: int) -> Iterator[tuple[str, str]]:
    """Every word of one shelf and word of another whose hashes add up to `total`."""
    if len(first) > len(second):
        yield from ((one, other) for other, one in pairs(second, first, total))
        return
    wanted = total - first.hashes
    nearest = second.hashes.take(second.hashes.searchsorted(wanted), mode="clip")
    hits = np.flatnonzero(nearest == wanted)
    for hit in hits[np.argsort(first.tiers[hits], kind="stable")]:
        for place in second.hashed(wanted[hit]):
            yield first.word(hit), second.word(place)


def every_board(opening: Opening) -> Iterator[Board]:
    """All the wins that one or two free rows allow."""
    if opening.hopeless:
        return
    total = int(opening.pool @ LETTER_HASHES)
    shelves = [opening.shelves[key] for key in opening.keys]
    fillings: Iterator[tuple[str, ...]]
    if len(shelves) == 2:
        fillings = pairs(shelves[0], shelves[1], total)
    else:
        fillings = product(*([shelf.word(at) for at in shelf.hashed(total)] for shelf in shelves))
    yield from filter(None, map(opening.board_with, fillings))


class Walk:
    """A word in every free row, wandering among the choices that nearly use up the pool."""

    def __init__(self, opening: Opening, random: np.random.Generator) -> None:
        self._opening = opening
        self._random = random
        self._keys = opening.keys
        self._shelves = [opening.shelves[key] for key in self._keys]
        # With few rows there are few ways round an obstacle, so the walk must be looser.
        self._stiffness = _STIFFNESS * len(self._keys) ** 0.5
        self._appeal: dict[str, Floats] = {}
        self._places = [0] * len(self._keys)
        self._held = np.zeros((len(self._keys), len(opening.pool)), np.float32)
        self._residue = opening.pool.astype(np.float32)
        self._pairs = np.array(np.triu_indices(len(self._keys), 1))
        self._log_choices = np.log([len(shelf) for shelf in self._shelves])[self._pairs].sum(axis=0)

    def run(self, weights: Floats) -> Thinking[Board | None]:
        for key, shelf in self._opening.shelves.items():
            score = scores(shelf, weights)
            for slot in self._slots_with(key):
                self._put(slot, self._draw(score))
            self._appeal[key] = score - self._stiffness @ np.square(shelf.floats)
            yield
        for step in range(_ROUNDS * len(self._keys)):
            self._redraw(step % len(self._keys))
            if board := self._close():
                return board
            yield
        return None

    def _slots_with(self, key: str) -> list[int]:
        return [slot for slot, other in enumerate(self._keys) if other == key]

    def _draw(self, score: Floats) -> int:
        """A place, in proportion to exp(score)."""
        running = odds_of(score).cumsum()
        return int(running.searchsorted(np.float32(self._random.random()) * running[-1]))

    def _put(self, slot: int, place: int) -> None:
        tiles = self._shelves[slot].floats[:, place]
        self._residue += self._held[slot] - tiles
        self._held[slot] = tiles
        self._places[slot] = place

    def _redraw(self, slot: int) -> None:
        key = self._keys[slot]
        wanted = self._residue + self._held[slot]
        # -stiffness·(wanted - tiles)², without the part that is the same for every word.
        score = self._appeal[key] + (2 * self._stiffness * wanted) @ self._shelves[slot].floats
        # Leaving out the row's present word too keeps the walk moving.
        barred = [slot] if self._opening.task.allow_repeats else self._slots_with(key)
        score[[self._places[other] for other in barred]] = -1e6
        self._put(slot, self._draw(score))

    def _close(self) -> Board | None:
        """Look for new words for two rows that leave no residue, trying the likeliest rows."""
        pools = self._residue + self._held[self._pairs].sum(axis=0)
        possible = np.flatnonzero(pools.min(axis=1) >= 0)
        pools = pools[possible].astype(np.int64)
        promise = _log_chance_of(pools) + self._log_choices[possible]
        for best in np.argsort(-promise)[:_PAIRS_A_STEP]:
            if promise[best] < _LEAST_PROMISE:
                break
            one, other = self._pairs[:, possible[best]]
            total = int(pools[best] @ LETTER_HASHES)
            for pair in pairs(self._shelves[one], self._shelves[other], total):
                words = [s.word(at) for s, at in zip(self._shelves, self._places, strict=True)]
                words[one], words[other] = pair
                if board := self._opening.board_with(words):
                    return board
        return None


def _log_chance_of(pools: Pool) -> NDArray[np.float64]:
    """How likely a handful of tiles from the box is to be each of these pools."""
    orders = _LOG_FACTORIALS[pools.sum(axis=1)] - _LOG_FACTORIALS[pools].sum(axis=1)
    return np.asarray(orders + pools @ _LOG_SHARES)
