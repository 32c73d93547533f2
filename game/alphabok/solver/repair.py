"""Find the win that a person could most easily reach: few changes, in words that come to mind."""

from collections.abc import Iterable, Sequence
from itertools import combinations, islice

import numpy as np

from game.alphabok.solver.choosing import Choice, narrow
from game.alphabok.solver.closing import every_board, small_enough
from game.alphabok.solver.lexicon import pool_for
from game.alphabok.solver.opening import open_rows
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
_FAIR_SHARES_UNDONE = (0.3, 0.35)
"""Everyday words are tried, and then tried again, while more of the board than this is undone."""
_EFFORTS = {Tier.COMMON: 2, Tier.EVERYDAY: 3}
"""What it costs a person to think of a word."""
_FAR_FETCHED = 12


class Repair:
    def __init__(self, task: Task, seed: int, widest: Tier) -> None:
        self._task = task
        self._random = np.random.default_rng(seed)
        self._widest = widest
        self._usual = min(widest, Tier.EVERYDAY)
        self._loose = [row for row in task.unpinned if row not in task.empty]

    def run(self, patience: int, known: Board | None) -> Thinking[Answer]:
        task = self._task
        if not task.empty and not pool_for(task.numbers, task.rows, ()).any():
            return Answer("found", task.rows)
        for size in (1, 2):
            if board := (yield from self._change(size, self._usual, known)):
                return Answer("found", board)
        board = known or (yield from self._fill_plainly(task.unpinned))
        if not board and (reason := (yield from why_impossible(task))):
            return Answer("impossible", reason=reason)
        if not (board := board or (yield from self._last_resort())):
            return Answer(
                "none found", reason=tr("the search found no win, though there may be one")
            )
        return Answer("found", (yield from self._improve(board, patience)))

    def _effort(self, board: Board) -> int:
        tiers = (tier_of(board[row]) for row in self._task.changed_by(board))
        return sum(
            _FAR_FETCHED if tier is None else _EFFORTS.get(tier, _FAR_FETCHED) for tier in tiers
        )

    def _change(self, size: int, tier: Tier, rival: Board | None = None) -> Thinking[Board | None]:
        """Try every way to win by changing just so many rows, more easily than the rival does."""
        task, best, least = self._task, rival, size * _EFFORTS[Tier.COMMON]
        if size < len(task.empty):
            return None
        for extra in combinations(self._loose, size - len(task.empty)):
            if best and self._effort(best) <= least:
                break
            free = [*task.empty, *extra]
            pool = pool_for(task.numbers, task.rows, free)
            if pool.min() >= 0 and pool.sum() <= size * (task.numbers.longest_word - 1):
                opening = yield from open_rows(task, free, tier)
                best = self._easiest([best, *islice(every_board(opening), _BOARDS_COMPARED)])
            yield
        return None if best is rival else best

    def _easiest(self, boards: Iterable[Board | None]) -> Board | None:
        return min(filter(None, boards), key=self._effort, default=None)

    def _fill_plainly(self, free: Sequence[int]) -> Thinking[Board | None]:
        board = yield from self._fill(free, Tier.COMMON, _FIRST_WALKS)
        return board or (yield from self._fill(free, self._usual, _FIRST_WALKS))

    def _last_resort(self) -> Thinking[Board | None]:
        """Less familiar words, and failing those one rare word that wins outright."""
        wider = min(self._widest, Tier.FAMILIAR)
        board = yield from self._fill(self._task.unpinned, wider, _LAST_WALKS)
        return board or (yield from self._change(1, self._widest))

    def _fill(self, free: Sequence[int], tier: Tier, walks: int) -> Thinking[Board | None]:
        opening = yield from open_rows(self._task, free, tier)
        if not free or opening.hopeless:
            return None
        if small_enough(opening):
            return self._easiest(islice(every_board(opening), _BOARDS_COMPARED))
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
        if not self._loose:
            return best
        if task.empty and len(task.changed_by(best)) > len(task.empty):
            best = (yield from self._fill_plainly(task.empty)) or best
        if len(task.changed_by(best)) == len(task.empty):
            # No word of the player's is given up merely for plainer new ones.
            return best
        best = yield from self._keep_more(best, Tier.COMMON, patience)
        for fair in _FAIR_SHARES_UNDONE:
            undone = len(task.changed_by(best)) - len(task.empty)
            if undone > max(2, fair * len(self._loose)):
                best = yield from self._keep_more(best, self._usual, patience // 2)
        return best

    def _keep_more(self, best: Board, tier: Tier, tries: int) -> Thinking[Board]:
        """Look for wins that take ever less effort, for a limited number of tries."""
        task = self._task
        free: Sequence[int] = task.unpinned
        leader: Choice | None = None
        guess, ample = None, _AMPLE
        for _ in range(tries):
            most = len(task.changed_by(best)) - 1
            if tier is Tier.COMMON:
                most = (self._effort(best) - 1) // _EFFORTS[tier]
            if most < max(3, len(task.empty)):
                break
            choice = yield from narrow(task, free, most, ample, tier, guess)
            if choice and (not leader or choice.fit.plenty > leader.fit.plenty - _SLACK):
                leader = choice
            board = (yield from self._walk(leader)) if leader else None
            if leader and board and self._effort(board) < self._effort(best):
                best, guess, leader, ample = board, leader.fit.weights, None, _AMPLE
            else:
                # That leap was too far, so let the next choice have more rows.
                guess, ample = leader.fit.weights if leader else None, ample + _AMPLE // 2
            free = self._with_others(leader.opening.free if leader else task.changed_by(best))
        return best

    def _with_others(self, free: Sequence[int]) -> list[int]:
        others = self._random.permutation([row for row in self._loose if row not in free])
        return [*free, *others[:_ROWS_SWAPPED].tolist()]
