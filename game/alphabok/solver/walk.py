"""Fill the free rows exactly: redraw one row at a time, and try to close four at once."""

from math import lgamma

import numpy as np
from numpy.typing import NDArray

from game.alphabok.solver.closing import matches
from game.alphabok.solver.lexicon import Pool, Shelf
from game.alphabok.solver.opening import Opening
from game.alphabok.solver.task import Board
from game.alphabok.solver.weights import Floats, odds_of, scores
from game.alphabok.tiles import ALPHABET, MOST_OF_A_LETTER, standard_numbers
from game.engine.thinking import Thinking

_BOX = np.array([standard_numbers().tiles[letter] for letter in ALPHABET], np.float32)
"""Today's tiles only steer the search, so they serve for a saved puzzle's too."""
_STIFFNESS = 1.7 / _BOX**0.85
"""What a word's score loses for the squared residue of each letter. A spare E is easily placed
when rows are closed; a spare J is not."""
_ROUNDS = 16
_REDRAWS_A_CLOSING = 4
_ROWS_CLOSED = 4
_GROUPS_WEIGHED = 100
_WORDS_A_ROW = 128
_LOG_SHARES = np.log(_BOX / _BOX.sum())
_LOG_FACTORIALS = np.array([lgamma(count + 1) for count in range(MOST_OF_A_LETTER * len(ALPHABET))])


class Walk:
    """A word in every free row, wandering among the choices that nearly use up the pool."""

    def __init__(self, opening: Opening, weights: Floats, random: np.random.Generator) -> None:
        self._opening = opening
        self._weights = weights
        self._random = random
        self._keys = opening.keys
        self._shelves = [opening.shelves[key] for key in self._keys]
        self._slots: dict[str, list[int]] = {key: [] for key in self._keys}
        for slot, key in enumerate(self._keys):
            self._slots[key].append(slot)
        self._log_sizes = np.log([len(shelf) for shelf in self._shelves])
        # With few rows there are few ways round an obstacle, so the walk must be looser.
        self._stiffness = _STIFFNESS * len(self._keys) ** 0.5
        self._scores: dict[str, Floats] = {}
        self._bulk: dict[str, Floats] = {}
        self._places = [0] * len(self._keys)
        self._held = np.zeros((len(self._keys), len(ALPHABET)), np.float32)
        self._residue = opening.pool.astype(np.float32)

    def run(self) -> Thinking[Board | None]:
        for key, shelf in self._opening.shelves.items():
            self._scores[key] = scores(shelf, self._weights)
            self._bulk[key] = self._stiffness @ np.square(shelf.floats)
            for slot in self._slots[key]:
                self._put(slot, self._draw(self._scores[key]))
            yield
        rows = len(self._keys)
        if rows <= _ROWS_CLOSED:
            return (yield from self._close())
        for step in range(1, _ROUNDS * rows):
            self._redraw(step % rows)
            yield
            if step % _REDRAWS_A_CLOSING == 0 and (board := (yield from self._close())):
                return board
        return None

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
        closeness = (2 * self._stiffness * wanted) @ self._shelves[slot].floats - self._bulk[key]
        score = self._scores[key] + closeness
        # Leaving out the row's present word too keeps the walk moving.
        barred = [slot] if self._opening.task.allow_repeats else self._slots[key]
        for other in barred:
            score[self._places[other]] = -1e6
        self._put(slot, self._draw(score))

    def _close(self) -> Thinking[Board | None]:
        """Look for new words for a few rows that leave no residue."""
        if not (promising := self._promising_group()):
            return None
        slots, pool = promising
        choices = []
        for slot in slots:
            choices.append(self._likeliest_words(slot, pool))
            yield
        hashes = [self._shelves[s].hashes[at] for s, at in zip(slots, choices, strict=True)]
        for match in matches(hashes, pool):
            places = self._places.copy()
            for slot, choice, at in zip(slots, choices, match, strict=True):
                places[slot] = choice[at]
            if board := self._opening.board_with(list(map(Shelf.word, self._shelves, places))):
                return board
            yield
        return None

    def _promising_group(self) -> tuple[list[int], Pool] | None:
        """Of some random groups of rows, the one likeliest to close, with the tiles it must use."""
        draws = self._random.random((_GROUPS_WEIGHED, len(self._keys)))
        groups = draws.argsort()[:, :_ROWS_CLOSED]
        pools = (self._residue + self._held.take(groups.T, axis=0).sum(axis=0)).astype(np.int64)
        possible = np.flatnonzero(pools.min(axis=1) >= 0)
        if not len(possible):
            return None
        promise = _log_chance_of(pools[possible]) + self._log_sizes[groups[possible]].sum(axis=1)
        best = possible[promise.argmax()]
        return groups[best].tolist(), pools[best]

    def _likeliest_words(self, slot: int, pool: Pool) -> NDArray[np.intp]:
        places = np.flatnonzero(self._shelves[slot].fits(pool))
        if len(places) <= _WORDS_A_ROW:
            return places
        luck = self._random.gumbel(size=len(places))
        ranks = np.argpartition(self._scores[self._keys[slot]][places] + luck, -_WORDS_A_ROW)
        return places[ranks[-_WORDS_A_ROW:]]


def _log_chance_of(pools: Pool) -> NDArray[np.float64]:
    """How likely a handful of tiles from the box is to be each of these pools."""
    orders = _LOG_FACTORIALS[pools.sum(axis=1)] - _LOG_FACTORIALS[pools].sum(axis=1)
    return np.asarray(orders + pools @ _LOG_SHARES)
