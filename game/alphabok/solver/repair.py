"""Find a win that changes as few of the player's words as it can."""

from collections.abc import Sequence
from itertools import combinations, islice

import numpy as np

from game.alphabok.solver.choosing import Choice, narrow
from game.alphabok.solver.closing import every_board, small_enough
from game.alphabok.solver.lexicon import pool_for, shelf
from game.alphabok.solver.opening import Opening, open_rows
from game.alphabok.solver.proof import why_impossible
from game.alphabok.solver.task import Answer, Board, Task
from game.alphabok.solver.walk import Walk
from game.alphabok.solver.weights import fit_weights
from game.alphabok.words import Tier, tier_of
from game.engine.language import tr
from game.engine.thinking import Thinking

_FIRST_WALKS = 3
_LAST_WALKS = 4
_AMPLE = 16
"""The plenty at which a walk nearly always succeeds."""
_SCARCE = -1
"""The plenty below which there is probably no solution to find."""
_FEW_TILES = 30
_BOARDS_COMPARED = 10
_ROWS_SWAPPED = 3
_SLACK = 1
"""How much less plenty a new choice of rows may have and still take over."""
_FAIR_SHARE_UNDONE = 0.25
"""Less familiar words are brought in if a repair would undo more of the board than this."""


class Repair:
    def __init__(self, task: Task, seed: int, widest: Tier) -> None:
        self._task = task
        self._random = np.random.default_rng(seed)
        self._widest = widest
        self._usual = min(widest, Tier.EVERYDAY)
        self._wider = min(widest, Tier.FAMILIAR)
        self._loose = [row for row in task.unpinned if row not in task.empty]

    def run(self, patience: int, known: Board | None) -> Thinking[Answer]:
        if not self._task.empty and not pool_for(self._task.numbers, self._task.rows, ()).any():
            return Answer("found", self._task.rows)
        if board := (yield from self._change_two_at_most(known)):
            return Answer("found", board)
        board = known or (yield from self._fill(self._task.unpinned, self._usual, _FIRST_WALKS))
        if not board and (reason := (yield from why_impossible(self._task))):
            return Answer("impossible", reason=reason)
        board = board or (yield from self._fill(self._task.unpinned, self._wider, _LAST_WALKS))
        if not board:
            return Answer(
                "none found", reason=tr("the search found no win, though there may be one")
            )
        return Answer("found", (yield from self._improve(board, patience)))

    def _open(self, free: Sequence[int], tier: Tier) -> Thinking[Opening]:
        return open_rows(self._task, free, lambda key: shelf(key, tier))

    def _change_two_at_most(self, known: Board | None) -> Thinking[Board | None]:
        """Try every way. One word that wins outright is worth offering even if it is rare."""
        task = self._task
        most = min(2, len(task.changed_by(known)) - 1) if known else 2
        for size in range(max(1, len(task.empty)), most + 1):
            tier = self._widest if size == 1 else self._usual
            boards: list[Board] = []
            for extra in combinations(self._loose, size - len(task.empty)):
                free = [*task.empty, *extra]
                pool = pool_for(task.numbers, task.rows, free)
                if pool.min() >= 0 and pool.sum() <= size * (task.numbers.longest_word - 1):
                    opening = yield from self._open(free, tier)
                    boards += islice(every_board(opening), _BOARDS_COMPARED)
                yield
                if boards and size == 2:
                    break
            if boards:
                return min(boards, key=self._obscurity)
        return None

    def _obscurity(self, board: Board) -> int:
        return sum(tier_of(board[row]) or 0 for row in self._task.changed_by(board))

    def _fill(self, free: Sequence[int], tier: Tier, walks: int) -> Thinking[Board | None]:
        opening = yield from self._open(free, tier)
        if not free or opening.hopeless:
            return None
        if small_enough(opening):
            return min(
                islice(every_board(opening), _BOARDS_COMPARED), key=self._obscurity, default=None
            )
        choice = Choice(opening, (yield from fit_weights(opening)))
        for _ in range(walks):
            if board := (yield from self._walk(choice)):
                return board
        return None

    def _walk(self, choice: Choice) -> Thinking[Board | None]:
        # Few tiles make for a poor estimate, but also for a quick walk.
        if choice.fit.plenty < _SCARCE and choice.opening.pool.sum() > _FEW_TILES:
            return None
        return (yield from Walk(choice.opening, choice.fit.weights, self._random).run())

    def _improve(self, best: Board, patience: int) -> Thinking[Board]:
        task = self._task
        if task.empty and len(task.changed_by(best)) > len(task.empty):
            best = (yield from self._fill(task.empty, self._usual, _FIRST_WALKS)) or best
        best = yield from self._keep_more(best, self._usual, patience)
        written = len(task.rows) - len(task.empty)
        undone = len(task.changed_by(best)) - len(task.empty)
        if undone > max(2, _FAIR_SHARE_UNDONE * written):
            best = yield from self._keep_more(best, self._wider, patience // 2)
        return best

    def _keep_more(self, best: Board, tier: Tier, tries: int) -> Thinking[Board]:
        """Look for wins with ever fewer rows changed, for a limited number of tries."""
        task = self._task
        free: Sequence[int] = task.unpinned
        leader: Choice | None = None
        guess, ample = None, _AMPLE
        for _ in range(tries):
            most = len(task.changed_by(best)) - 1
            if most < max(3, len(task.empty)):
                break
            choice = yield from narrow(task, free, most, ample, tier, guess)
            if choice and (not leader or choice.fit.plenty > leader.fit.plenty - _SLACK):
                leader = choice
            if leader and (board := (yield from self._walk(leader))):
                best, guess, leader, ample = board, leader.fit.weights, None, _AMPLE
            else:
                # That leap was too far, so let the next choice have more rows.
                guess, ample = leader.fit.weights if leader else None, ample + _AMPLE // 2
            free = self._with_others(leader.opening.free if leader else task.changed_by(best))
        return best

    def _with_others(self, free: Sequence[int]) -> list[int]:
        others = self._random.permutation([row for row in self._loose if row not in free])
        return [*free, *others[:_ROWS_SWAPPED].tolist()]
