"""The computer at the puzzle. Like a person, it fills the rows, gets stuck, and rebuilds."""

from msgspec.structs import replace

from game.alphabok import solver
from game.alphabok.hints import usefulness, words_that_fit
from game.alphabok.moves import Edit, Move, Pin
from game.alphabok.planner import differing
from game.alphabok.solver.task import Task
from game.alphabok.view import View
from game.alphabok.words import Tier
from game.engine.chance import Chance
from game.engine.errors import BadInput
from game.engine.language import tr
from game.engine.seats import Level
from game.engine.thinking import Thinking

_WORDS_CONSIDERED: dict[Level, int] = {"random": 1, "easy": 3, "normal": 8, "hard": 24}
_FIRST_PASS_TILES = 100
"""The tiles on the board after the first pass, which is made with short words."""
_MOVES_BEFORE_REBUILDING = 72
_PATIENCE = 2


class DemoPlayer:
    """Changes one row a move. A higher level thinks of more words before it picks one."""

    def __init__(self, level: Level) -> None:
        self._considered = _WORDS_CONSIDERED[level]
        self._moves = 0
        self._fallback: tuple[str, ...] = ()
        """A win that was found before the first move."""
        self._plan: tuple[str, ...] = ()

    def __call__(self, view: View, chance: Chance) -> Thinking[Move]:
        if not self._fallback:
            self._fallback = yield from _any_win(view, chance)
        self._moves += 1
        exploring = not self._plan and self._moves <= _MOVES_BEFORE_REBUILDING
        if exploring and not view.short_game:
            move = (yield from self._fill(view, chance)) or (yield from self._grow(view, chance))
            if move:
                return move
        if not self._plan:
            self._plan = yield from self._repair(view, chance)
        return _follow(self._plan, view)

    def _fill(self, view: View, chance: Chance) -> Thinking[Edit | None]:
        """Give the first open row a word that comes easily to mind."""
        length = _FIRST_PASS_TILES // len(view.rows) + chance.below(2)
        for row in (number for number, row in enumerate(view.rows) if not row.is_word):
            words = yield from words_that_fit(view, row, Tier.COMMON)
            words = words or (yield from words_that_fit(view, row, Tier.EVERYDAY))
            if words:
                easy = [word for word in words if abs(len(word) - length) <= 1]
                return Edit({row: self._pick(easy or words, view, chance)})
            yield
        return None

    def _grow(self, view: View, chance: Chance) -> Thinking[Edit | None]:
        """Work a few more tiles into some row: the more, the fewer moves there are to go."""
        growth = 1 + view.tiles_left // (_MOVES_BEFORE_REBUILDING + 1 - self._moves)
        for row in chance.shuffled(range(len(view.rows))):
            if view.rows[row].pinned:
                continue
            words = yield from words_that_fit(view, row, Tier.EVERYDAY)
            if longer := [word for word in words if len(word) > len(view.rows[row].text)]:
                wanted = len(view.rows[row].text) + growth
                length = min({*map(len, longer)}, key=lambda size: (abs(size - wanted), size))
                modest = [word for word in longer if len(word) == length]
                return Edit({row: self._pick(modest, view, chance)})
            yield
        return None

    def _pick(self, words: list[str], view: View, chance: Chance) -> str:
        in_mind = [chance.choice(words) for _ in range(self._considered)]
        return max(in_mind, key=lambda word: usefulness(word, view))

    def _repair(self, view: View, chance: Chance) -> Thinking[tuple[str, ...]]:
        task, fixed = Task.of(view), _fixed_rows(view)
        if task.pins != fixed:
            answer = yield from solver.solve(task, chance, Tier.EVERYDAY, _PATIENCE)
            if answer.words:
                return answer.words
        unpinned = replace(task, pins=fixed)
        answer = yield from solver.solve(unpinned, chance, Tier.EVERYDAY, _PATIENCE, self._fallback)
        return answer.words


def _fixed_rows(view: View) -> frozenset[int]:
    return frozenset(number for number, row in enumerate(view.rows) if row.fixed)


def _any_win(view: View, chance: Chance) -> Thinking[tuple[str, ...]]:
    """Make sure that the puzzle can be finished, by itself or with the words already there."""
    if view.setup.solution:
        return view.setup.solution
    fixed = _fixed_rows(view)
    rows = tuple(row.text if row.fixed else row.key for row in view.rows)
    bare = replace(Task.of(view), rows=rows, pins=fixed)
    answer = yield from solver.solve(bare, chance, Tier.EVERYDAY)
    if answer.outcome == "none found":
        answer = yield from solver.solve(bare, chance, Tier.FAMILIAR)
    if answer.outcome == "none found" and view.words_made:
        answer = yield from solver.solve(Task.of(view), chance, Tier.FAMILIAR)
    if not answer.words:
        raise BadInput(tr("the computer cannot finish this puzzle: {reason}", reason=answer.reason))
    return answer.words


def _follow(plan: tuple[str, ...], view: View) -> Move:
    """Clear every row that must change, then write the new words."""
    wrong = differing(view, plan)
    for number in wrong:
        row = view.rows[number]
        if row.pinned:
            return Pin(number, pinned=False)
        if row.status != "empty":
            return Edit({number: row.key})
    return Edit({wrong[0]: plan[wrong[0]]})
