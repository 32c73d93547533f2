"""A weight for each letter, such that words drawn by weight use up the pool on average."""

from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from game.alphabok.solver.lexicon import Shelf
from game.alphabok.solver.opening import Opening
from game.alphabok.tiles import ALPHABET
from game.engine.rules import Thinking

Floats: TypeAlias = NDArray[np.float32]

_NEWTON_STEPS = 8
_CLOSE_ENOUGH = 0.3
_LONGEST_STEP = 1.0
_RIDGE = 0.2 * np.eye(len(ALPHABET))
# The curvature comes from a sample: quicker, and too small for BLAS to start its threads.
_QUANTILES = ((np.arange(128) + 0.5) / 128).astype(np.float32)
_OBSCURITY = np.float32(0.8)
"""What a word's score loses for each tier, so that the better known ones are drawn."""


class Fit(NamedTuple):
    weights: Floats
    log_totals: dict[str, float]
    """For each key letter, the log of the sum of exp(score) over its words."""
    room: float
    """The entropy of the draw. The more there is, the more solutions there are."""


def scores(shelf: Shelf, tiles: Floats, weights: Floats) -> Floats:
    return weights @ tiles - _OBSCURITY * shelf.tiers


def fit_weights(opening: Opening, guess: Floats | None = None) -> Thinking[Fit]:
    """Newton's method on the convex function `room`, whose slope is the expected residue."""
    weights = np.zeros(len(ALPHABET), np.float32) if guess is None else guess
    tiles = {}
    for key, shelf in opening.shelves.items():
        tiles[key] = shelf.tiles.astype(np.float32)
        yield
    for _ in range(_NEWTON_STEPS):
        residue, curvature = opening.pool.astype(float), _RIDGE.copy()
        log_totals, room = {}, -float(weights @ opening.pool)
        for key, rows in opening.rows_by_key.items():
            score = scores(opening.shelves[key], tiles[key], weights)
            odds = np.exp(score - score.max())
            running = odds.cumsum()
            mean = tiles[key] @ odds / running[-1]
            sample = tiles[key][:, running.searchsorted(_QUANTILES * running[-1])] - mean[:, None]
            residue -= rows * mean
            curvature += rows / len(_QUANTILES) * (sample @ sample.T)
            log_totals[key] = float(score.max() + np.log(running[-1]))
            room += rows * log_totals[key]
            yield
        fit = Fit(weights, log_totals, room)
        if np.abs(residue).max() < _CLOSE_ENOUGH or room < 0:
            break
        step = np.linalg.solve(curvature, residue)
        weights = (weights + step / max(1, np.abs(step).max() / _LONGEST_STEP)).astype(np.float32)
    return fit
