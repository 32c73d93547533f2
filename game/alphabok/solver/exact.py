"""A search in whole numbers only, so that a seed deals the same board on every processor.

It walks and closes as `walk.py` does, but learns the letters' weights as it goes.
"""

import numpy as np
from numpy.typing import NDArray

from game.alphabok.solver.closing import matches
from game.alphabok.solver.lexicon import Pool, Shelf
from game.alphabok.solver.opening import Opening
from game.alphabok.solver.task import Board
from game.alphabok.tiles import ALPHABET, standard_numbers
from game.engine.chance import Chance
from game.engine.thinking import Thinking

_ODDS = np.array([2**44 * 31**cost // 32**cost for cost in range(1000)])
"""By a word's cost above the cheapest one's. Each 22 halves them."""
_STIFFNESS = np.array([240 // (standard_numbers().tiles[letter] + 1) for letter in ALPHABET])
_OBSCURITY = 40
_REDRAWS = 3000
_REDRAWS_A_CLOSING = 4
_ROWS_CLOSED = 4
_WORDS_A_ROW = 128


class ExactWalk:
    def __init__(self, opening: Opening, chance: Chance) -> None:
        self._opening, self._chance = opening, chance
        self._shelves = [opening.shelves[key] for key in opening.keys]
        self._weights = np.zeros(len(ALPHABET), np.int64)
        self._places = [0] * len(self._shelves)
        self._held = np.zeros((len(self._shelves), len(ALPHABET)), np.int64)
        self._residue = opening.pool.copy()

    def run(self) -> Thinking[Board | None]:
        if self._opening.hopeless:
            return None
        bulk = {}
        for key, shelf in self._opening.shelves.items():
            bulk[key] = _STIFFNESS @ np.square(shelf.tiles) + _OBSCURITY * shelf.tiers.astype(int)
            yield
        keys = self._opening.keys
        for slot, shelf in enumerate(self._shelves):
            self._put(slot, self._chance.below(len(shelf)))
        for step in range(_REDRAWS):
            slot = step % len(keys)
            pull = 2 * _STIFFNESS * (self._residue + self._held[slot]) + self._weights
            costs = bulk[keys[slot]] - pull @ self._shelves[slot].tiles
            taken = [at for at, key in zip(self._places, keys, strict=True) if key == keys[slot]]
            costs[taken] = costs.max() + len(_ODDS)
            self._put(slot, self._draw(costs))
            if step >= len(keys):
                self._weights += 2 * self._residue
                if step % _REDRAWS_A_CLOSING == 0 and (board := self._close()):
                    return board
            yield
        return None

    def _draw(self, costs: NDArray[np.int64]) -> int:
        running = _ODDS.take(costs - costs.min(), mode="clip").cumsum()
        return int(running.searchsorted(self._chance.below(int(running[-1])), side="right"))

    def _put(self, slot: int, place: int) -> None:
        tiles = self._shelves[slot].tiles[:, place]
        self._residue += self._held[slot] - tiles
        self._held[slot] = tiles
        self._places[slot] = place

    def _close(self) -> Board | None:
        """New words for the few rows whose tiles, with the residue, are the least awkward."""
        order = self._chance.shuffled(range(len(self._places)))
        groups = np.array([np.roll(order, turn) for turn in range(_ROWS_CLOSED)][: len(order)]).T
        pools = self._residue + self._held[groups].sum(axis=1)
        possible = np.flatnonzero(pools.min(axis=1) >= 0)
        if not len(possible):
            return None
        best = possible[(np.square(pools[possible]) @ _STIFFNESS).argmin()]
        slots, pool = groups[best], pools[best]
        choices = [self._likeliest_words(self._shelves[slot], pool) for slot in slots]
        hashes = [self._shelves[s].hashes[at] for s, at in zip(slots, choices, strict=True)]
        boards = []
        for match in matches(hashes, pool):
            places = self._places.copy()
            for slot, choice, at in zip(slots, choices, match, strict=True):
                places[slot] = choice[at]
            boards.append(self._opening.board_with(list(map(Shelf.word, self._shelves, places))))
        # Matches come in the order of their hashes, which may differ with numpy's version.
        return min(filter(None, boards), default=None)

    def _likeliest_words(self, shelf: Shelf, pool: Pool) -> NDArray[np.intp]:
        places = np.flatnonzero(shelf.fits(pool))
        tiles = shelf.tiles[:, places]
        misfit = np.abs(_ROWS_CLOSED * tiles.sum(axis=0) - pool.sum()) + 8 * shelf.tiers[places]
        likeliest: NDArray[np.intp] = misfit.argsort(kind="stable")[:_WORDS_A_ROW]
        return places.take(likeliest)
