"""Choose which rows to rebuild: those that leave the most solutions for their number."""

from collections.abc import Sequence
from typing import NamedTuple

from game.alphabok.solver.lexicon import tiles_of
from game.alphabok.solver.opening import Opening, open_rows
from game.alphabok.solver.task import Task
from game.alphabok.solver.weights import Fit, Floats, fit_weights
from game.alphabok.words import Tier
from game.engine.thinking import Thinking

_PLENTY_A_ROW = 20
"""More than a row's word is likely to cost, for keeping several words at a stroke."""


class Choice(NamedTuple):
    opening: Opening
    fit: Fit


def narrow(
    task: Task, free: Sequence[int], most: int, ample: int, tier: Tier, guess: Floats | None
) -> Thinking[Choice | None]:
    """Give free rows their words back, cheapest first, until at most `most` are left.

    Beyond that, it goes on for as long as the plenty is `ample`.
    """
    while True:
        opening = yield from open_rows(task, free, tier)
        if opening.hopeless:
            return None
        fit = yield from fit_weights(opening, guess)
        guess = fit.weights
        costs = {}
        for row in free:
            word = task.rows[row]
            if len(word) > 1 and (tiles_of(word) <= opening.pool).all():
                costs[row] = fit.cost_of_keeping(word)
                yield
        if len(free) <= most and (fit.plenty < ample or not costs or len(free) <= 3):
            return Choice(opening, fit)
        if not costs:
            return None
        at_once = max(1, int(fit.plenty - ample) // _PLENTY_A_ROW)
        free = _without(task, opening, sorted(costs, key=costs.__getitem__)[:at_once])


def _without(task: Task, opening: Opening, kept: Sequence[int]) -> list[int]:
    """The rows that stay free once these are kept, as far as there are tiles to keep them."""
    free, pool = list(opening.free), opening.pool
    for row in kept:
        left = pool - tiles_of(task.rows[row])
        if left.min() >= 0:
            free.remove(row)
            pool = left
    return free
