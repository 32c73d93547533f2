"""Fill the free rows exactly: redraw one row at a time, and try to close two at once."""

from collections.abc import Iterator
from itertools import product

import numpy as np

from game.alphabok.solver.lexicon import LETTER_HASHES, Shelf
from game.alphabok.solver.opening import Opening
from game.alphabok.solver.weights import Floats, scores
from game.engine.rules import Thinking

Board = tuple[str, ...]

_STIFFNESS = 1.5
"""What a word's score loses for each unit of squared residue that it leaves."""
_PAIRS_A_STEP = 3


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
        self._tiles: dict[str, Floats] = {}
        self._appeal: dict[str, Floats] = {}
        self._places = [0] * len(self._keys)
        self._held = np.zeros((len(self._keys), len(opening.pool)), np.float32)
        self._residue = opening.pool.astype(np.float32)

    def run(self, weights: Floats, steps: int) -> Thinking[Board | None]:
        for key, shelf in self._opening.shelves.items():
            tiles = self._tiles[key] = shelf.tiles.astype(np.float32)
            score = scores(shelf, tiles, weights)
            for slot in self._slots_with(key):
                self._put(slot, self._draw(score))
            self._appeal[key] = score - _STIFFNESS * np.einsum("lw,lw->w", tiles, tiles)
            yield
        for step in range(steps):
            slot = step % len(self._keys)
            self._redraw(slot)
            if board := self._close(slot):
                return board
            yield
        return None

    def _slots_with(self, key: str) -> list[int]:
        return [slot for slot, other in enumerate(self._keys) if other == key]

    def _draw(self, score: Floats) -> int:
        """A place, in proportion to exp(score). The floor keeps exp clear of slow denormals."""
        running = np.exp(np.maximum(score - score.max(), -30)).cumsum()
        return int(running.searchsorted(np.float32(self._random.random()) * running[-1]))

    def _put(self, slot: int, place: int) -> None:
        tiles = self._tiles[self._keys[slot]][:, place]
        self._residue += self._held[slot] - tiles
        self._held[slot] = tiles
        self._places[slot] = place

    def _redraw(self, slot: int) -> None:
        key = self._keys[slot]
        wanted = self._residue + self._held[slot]
        # -|wanted - tiles|² without the part that is the same for every word.
        score = self._appeal[key] + (2 * _STIFFNESS * wanted) @ self._tiles[key]
        # Leaving out the row's present word too keeps the walk moving.
        barred = [slot] if self._opening.task.allow_repeats else self._slots_with(key)
        score[[self._places[other] for other in barred]] = -1e6
        self._put(slot, self._draw(score))

    def _close(self, slot: int) -> Board | None:
        """Look for two words, for this row and another, that leave no residue."""
        pools = self._residue + self._held[slot] + self._held
        partners = [other for other in np.flatnonzero(pools.min(axis=1) >= 0) if other != slot]
        self._random.shuffle(partners)
        for partner in partners[:_PAIRS_A_STEP]:
            total = int(pools[partner].astype(np.int64) @ LETTER_HASHES)
            for pair in pairs(self._shelves[slot], self._shelves[partner], total):
                words = [s.word(at) for s, at in zip(self._shelves, self._places, strict=True)]
                words[slot], words[partner] = pair
                if board := self._opening.board_with(words):
                    return board
        return None
