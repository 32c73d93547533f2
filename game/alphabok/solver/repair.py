"""Find a win that changes as few of the player's words as it can."""

from collections.abc import Sequence
from itertools import combinations

import numpy as np

from game.alphabok.solver.lexicon import pool_for, shelf, tiles_of
from game.alphabok.solver.opening import Opening, open_rows
from game.alphabok.solver.proof import why_impossible
from game.alphabok.solver.search import Board, Walk, every_board
from game.alphabok.solver.task import Answer, Task
from game.alphabok.solver.weights import Fit, Floats, fit_weights
from game.alphabok.tiles import LONGEST_WORD
from game.alphabok.words import Tier, tier_of
from game.engine.rules import Thinking

_FIRST_STEPS = 1500
_LAST_STEPS = 5000
_STEPS_A_TRY = 250
_ROWS_SWAPPED = 3
_AMPLE_ROOM = 55
"""Openings with more room than this are solved so readily that it is not worth trying them."""


class Repair:
    def __init__(self, task: Task, seed: int, widest: Tier) -> None:
        self._task = task
        self._random = np.random.default_rng(seed)
        self._widest = widest
        self._usual = min(widest, Tier.EVERYDAY)
        self._loose = [row for row in task.unpinned if row not in task.empty]

    def run(self, patience: int, known: Board | None) -> Thinking[Answer]:
        if board := (yield from self._change_two_at_most(known)):
            return Answer("found", board)
        board = known or (yield from self._fill(self._task.unpinned, self._usual, _FIRST_STEPS))
        if not board and (reason := (yield from why_impossible(self._task))):
            return Answer("impossible", reason=reason)
        wider = min(self._widest, Tier.FAMILIAR)
        board = board or (yield from self._fill(self._task.unpinned, wider, _LAST_STEPS))
        if not board:
            return Answer("none found", reason="the search found no win, though there may be one")
        return Answer("found", (yield from self._keep_more(board, patience)))

    def _open(self, free: Sequence[int], tier: Tier) -> Thinking[Opening]:
        return open_rows(self._task, free, lambda key: shelf(key, tier))

    def _change_two_at_most(self, known: Board | None) -> Thinking[Board | None]:
        """Try every way. One word that wins outright is worth offering even if it is rare."""
        task = self._task
        most = min(2, len(task.changed_by(known)) - 1) if known else 2
        for size in range(len(task.empty), most + 1):
            tier = self._widest if size == 1 else self._usual
            boards: list[Board] = []
            for extra in combinations(self._loose, size - len(task.empty)):
                free = [*task.empty, *extra]
                pool = pool_for(task.rows, free)
                if pool.min() >= 0 and pool.sum() <= size * (LONGEST_WORD - 1):
                    boards += every_board((yield from self._open(free, tier)))
                yield
                if boards and size == 2:
                    break
            if boards:
                return min(boards, key=self._obscurity)
        return None

    def _obscurity(self, board: Board) -> int:
        return sum(tier_of(board[row]) or 0 for row in self._task.changed_by(board))

    def _fill(self, free: Sequence[int], tier: Tier, steps: int) -> Thinking[Board | None]:
        opening = yield from self._open(free, tier)
        if not free or opening.hopeless:
            return None
        if len(free) <= 2:
            return next(every_board(opening), None)
        fit = yield from fit_weights(opening)
        if fit.room < 0:
            return None
        return (yield from Walk(opening, self._random).run(fit.weights, steps))

    def _keep_more(self, best: Board, patience: int) -> Thinking[Board]:
        """Look for a win with one row fewer changed, until `patience` tries have failed."""
        task = self._task
        if task.empty and self._loose and len(task.changed_by(best)) > len(task.empty):
            kept_all = yield from self._fill(task.empty, self._usual, _FIRST_STEPS)
            best = kept_all or best
        free, guess = task.unpinned, None
        while patience and (size := len(task.changed_by(best)) - 1) >= max(3, len(task.empty)):
            board = None
            if narrowed := (yield from self._narrow(free, size, guess)):
                opening, fit = narrowed
                if fit.room > 0:
                    guess = fit.weights
                    board = yield from Walk(opening, self._random).run(guess, _STEPS_A_TRY)
            if board:
                best, free = board, task.changed_by(board)
            else:
                patience -= 1
                changed = task.changed_by(best)
                kept = self._random.permutation([r for r in self._loose if r not in changed])
                free = changed + kept[:_ROWS_SWAPPED].tolist()
        return best

    def _narrow(
        self, free: Sequence[int], size: int, guess: Floats | None
    ) -> Thinking[tuple[Opening, Fit] | None]:
        """Give rows their words back, likeliest word first, until at most `size` are free."""
        while not (opening := (yield from self._open(free, self._usual))).hopeless:
            fit = yield from fit_weights(opening, guess)
            guess = fit.weights
            odds = {
                row: guess @ tiles_of(word) - fit.log_totals[word[0]] + self._random.gumbel() / 2
                for row in free
                if len(word := self._task.rows[row]) > 1 and (tiles_of(word) <= opening.pool).all()
            }
            if len(free) <= size and (fit.room < _AMPLE_ROOM or not odds or len(free) <= 3):
                return opening, fit
            if not odds:
                break
            likeliest = max(odds, key=odds.__getitem__)
            free = [row for row in free if row != likeliest]
        return None
