"""Solving a phrase with no board on the screen, for `rumpus solve`."""

import re
import time
from pathlib import Path

from msgspec import Struct

from game.alphabok import solver
from game.alphabok.checker import faults
from game.alphabok.own_files import own_words
from game.alphabok.phrases import BeyondTheTiles, read_phrase
from game.alphabok.solver.task import Outcome, Task
from game.alphabok.spelling import quoted, read_word
from game.alphabok.words import Tier, tier_of
from game.engine.chance import Chance
from game.engine.errors import BadInput
from game.engine.thinking import finish


class Solved(Struct, frozen=True):
    outcome: Outcome
    words: tuple[str, ...] = ()
    kept: int = 0
    """How many of the given words are still in their rows."""
    seconds: float = 0.0
    """Search time, without loading."""
    reason: str = ""
    """Why there are no words, as a clause."""


def solve_phrase(phrase: str, keep: str = "", seed: int = 0, folder: Path | None = None) -> Solved:
    """Solve, keeping as many of the words in `keep` as the search can, or raise BadInput."""
    try:
        keys = read_phrase(phrase).keys
    except BeyondTheTiles as proof:
        return Solved("impossible", reason=str(proof))
    extra = frozenset(own_words(folder))
    task = Task(_placed(keep, keys, extra), own_words=extra)
    solver.warm_up().result()
    began = time.perf_counter()
    answer = finish(solver.solve(task, Chance(seed)))
    seconds = time.perf_counter() - began
    if answer.words and (wrong := faults(keys, answer.words, own_words=extra)):
        raise AssertionError(f"the solver's answer does not win: {wrong[0]}")
    kept = len(keys) - len(task.changed_by(answer.words)) if answer.words else 0
    return Solved(answer.outcome, answer.words, kept, round(seconds, 4), answer.reason)


def _placed(keep: str, keys: str, extra: frozenset[str]) -> tuple[str, ...]:
    """Each word goes in the first free row with its key letter."""
    rows = list(keys)
    for typed in re.findall(r"[^\s,;]+", keep):
        word = read_word(typed)
        if tier_of(word) is None and word not in extra:
            raise BadInput(f"cannot keep {quoted(typed)}: it is not in the word list")
        if word[0] not in rows:
            raise BadInput(
                f"cannot keep {quoted(typed)}: no free row starts with {word[0].upper()}"
            )
        rows[rows.index(word[0])] = word
    # A repeat can never be kept (R3), and a solution holds nothing offensive.
    return tuple(
        word[0] if word in rows[:row] or tier_of(word) is Tier.OFFENSIVE else word
        for row, word in enumerate(rows)
    )
