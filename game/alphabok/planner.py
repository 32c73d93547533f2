"""The one win that a puzzle's hints lead to, so that taking them never leads astray."""

from collections.abc import Iterable, Mapping, Sequence

from msgspec.structs import replace

from game.alphabok import solver
from game.alphabok.solver.task import Answer, Task
from game.alphabok.view import View
from game.alphabok.words import Tier
from game.engine.chance import Chance
from game.engine.thinking import Thinking


class Planner:
    def __init__(self, seed: int | str) -> None:
        self._seed = seed
        self._plan: tuple[str, ...] = ()
        self._weighed: set[tuple[int, str]] = set()
        """The words, by row, that the plan was made knowing of."""

    def plan(self, view: View) -> Thinking[Answer]:
        """Only a pin, or new words with a nearer win, change it. Rarer words are a last resort."""
        task = Task.of(view)
        wins = (win for win in (self._plan, view.setup.solution) if win)
        known = next((win for win in wins if task.pins.isdisjoint(task.changed_by(win))), None)
        loose = {(row, task.rows[row]) for row in task.unpinned if view.rows[row].is_word}
        if known and loose <= self._weighed | set(enumerate(known)):
            answer = Answer("found", known)
        else:
            for tier in (Tier.EVERYDAY, Tier.FAMILIAR, Tier.RARE):
                answer = yield from self._solve(task, tier, known)
                if answer.outcome != "none found":
                    break
            self._weighed = loose if answer.words else self._weighed
        self._plan = answer.words or self._plan
        return answer

    def favour(
        self, view: View, row: int, words: Iterable[str], promised: Mapping[int, str]
    ) -> Thinking[tuple[str, ...]]:
        """Work the first of these words into the plan that costs no word kept or `promised`."""
        kept = {
            other: word
            for other, word in enumerate(self._plan)
            if other != row and word in (view.rows[other].text, promised.get(other))
        }
        for word in words:
            if word == self._plan[row]:
                break
            if word in kept.values():
                continue
            held = kept | {row: word}
            rows = tuple(held.get(other, key) for other, key in enumerate(view.keys))
            task = replace(Task.of(view), rows=rows, pins=frozenset(held))
            if win := (yield from self._solve(task, Tier.EVERYDAY)).words:
                self._plan = win
                break
        return self._plan

    def _solve(
        self, task: Task, widest: Tier, known: tuple[str, ...] | None = None
    ) -> Thinking[Answer]:
        return solver.solve(task, Chance(self._seed), widest, known=known)


def differing(view: View, plan: Sequence[str]) -> tuple[int, ...]:
    return tuple(row for row, word in enumerate(plan) if word != view.rows[row].text)
