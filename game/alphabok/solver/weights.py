"""A weight for each letter, such that words drawn by weight use up the pool on average."""

from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from game.alphabok.solver.lexicon import Shelf, tiles_of
from game.alphabok.solver.opening import Opening
from game.alphabok.tiles import ALPHABET
from game.engine.thinking import Thinking

Floats: TypeAlias = NDArray[np.float32]

_NEWTON_STEPS = 8
_CLOSE_ENOUGH = 0.5
_LONGEST_STEP = 1.0
_RIDGE = 0.2 * np.eye(len(ALPHABET))
# The covariance comes from a sample: quicker, and too small for BLAS to start its threads.
_QUANTILES = ((np.arange(128) + 0.5) / 128).astype(np.float32)
_FLOOR = np.float32(-30)


class Draw(NamedTuple):
    """Drawing one key letter's words in proportion to exp(score)."""

    log_total: float
    mean: Floats
    covariance: Floats


class Fit(NamedTuple):
    weights: Floats
    draws: dict[str, Draw]
    entropy: float
    covariance: NDArray[np.float64]

    @property
    def plenty(self) -> float:
        """About the log of the number of solutions, by the normal approximation."""
        return self.entropy - float(np.linalg.slogdet(2 * np.pi * self.covariance).logabsdet) / 2

    def cost_of_keeping(self, word: str) -> float:
        """The entropy that is lost, to second order, if a free row has to hold this word."""
        draw = self.draws[word[0]]
        oddness = tiles_of(word) - draw.mean
        strain = oddness @ np.linalg.solve(self.covariance - draw.covariance, oddness)
        return float(draw.log_total - self.weights @ tiles_of(word) + strain / 2)


def scores(shelf: Shelf, weights: Floats) -> Floats:
    return weights @ shelf.floats - shelf.obscurity


def odds_of(score: Floats) -> Floats:
    """exp(score), scaled to a largest of 1. The floor keeps clear of slow denormal numbers."""
    odds: Floats = score - _largest(score)
    np.exp(np.maximum(odds, _FLOOR, out=odds), out=odds)
    return odds


def _largest(score: Floats) -> np.float32:
    """On arrays of this size `argmax` takes half the time of `max`."""
    return np.float32(score[score.argmax()])


def fit_weights(opening: Opening, guess: Floats | None = None) -> Thinking[Fit]:
    """Newton's method on a convex bound on the entropy, whose slope is the expected residue."""
    weights = np.zeros(len(ALPHABET), np.float32) if guess is None else guess
    rows_by_key = opening.rows_by_key
    for _ in range(_NEWTON_STEPS):
        residue, covariance = opening.pool.astype(float), _RIDGE.copy()
        draws, entropy = {}, -float(weights @ opening.pool)
        for key, rows in rows_by_key.items():
            draw = draws[key] = _draw(opening.shelves[key], weights)
            residue -= rows * draw.mean
            covariance += rows * draw.covariance
            entropy += rows * draw.log_total
            yield
        fit = Fit(weights, draws, entropy, covariance)
        if np.abs(residue).max() < _CLOSE_ENOUGH:
            break
        step = np.linalg.solve(covariance, residue)
        weights = (weights + step / max(1, np.abs(step).max() / _LONGEST_STEP)).astype(np.float32)
    return fit


def _draw(shelf: Shelf, weights: Floats) -> Draw:
    score = scores(shelf, weights)
    odds = odds_of(score)
    running = odds.cumsum()
    mean = shelf.floats @ odds / running[-1]
    sample = shelf.floats[:, running.searchsorted(_QUANTILES * running[-1])]
    sample -= mean[:, None]
    log_total = float(_largest(score) + np.log(running[-1]))
    return Draw(log_total, mean, sample @ sample.T / len(_QUANTILES))
