"""Measure the stored puzzles: python -m tools.puzzles.report [ladder] [daily] [words]

The players' dice are not the ones that the puzzles were graded by. Exits 1 if a target is missed.
"""

import sys
from collections.abc import Iterator, Sequence
from itertools import pairwise
from random import Random
from statistics import fmean
from typing import NamedTuple

from game.alphabok.checker import faults
from game.alphabok.definitions import define
from game.alphabok.puzzles import FIRST_DAY, RUNGS_A_STAGE, Puzzle, every_daily, ladder
from game.alphabok.solve import solve_phrase
from game.alphabok.spelling import letters_of
from game.alphabok.words import Tier
from game.engine.simulation import on_all_cores
from tools.balance.verdicts import verdict
from tools.benchmarks.solver_boards import ordinary_phrases
from tools.puzzles.build import FIRST_RUNGS
from tools.puzzles.players import Trials

MOST_GREEDY_WINS = 0.2
_LADDER_RUNS, _DAILY_RUNS, _GRABS = 2000, 100, 200
_PATIENCE = 20_000


class Fared(NamedTuple):
    tries: float
    greedy_wins: float
    """By the better of the two greedy ways."""
    solutions: int
    given_up: int


def _fared(job: tuple[Puzzle, int]) -> Fared:
    puzzle, runs = job
    trials = Trials(puzzle, Random(f"report {puzzle.id}"))
    trials.play(runs, _PATIENCE)
    greedy = max(trials.greedy_wins, trials.grabbing_wins(_GRABS))
    return Fared(trials.mean, greedy, len(trials.solutions), trials.given_up)


def _measured(puzzles: Sequence[Puzzle], runs: int) -> list[Fared]:
    return list(on_all_cores(_fared, [(puzzle, runs) for puzzle in puzzles]))


def _in_common(puzzles: Sequence[Puzzle], graded: Sequence[Fared]) -> Iterator[bool]:
    wrong = [p.id for p in puzzles if faults(letters_of(p.phrase), p.solution, Tier.EVERYDAY)]
    yield verdict(not wrong, f"the checker passes {len(puzzles) - len(wrong)} of {len(puzzles)}")
    greedy = [each.greedy_wins for each in graded]
    yield verdict(
        max(greedy) <= MOST_GREEDY_WINS,
        f"a greedy player wins {fmean(greedy):.1%} on average and {max(greedy):.1%} at most",
    )
    fewest, given_up = min(e.solutions for e in graded), sum(e.given_up for e in graded)
    print(f"       at least {fewest} solutions were found for each; {given_up} runs were given up")


def rungs() -> Iterator[bool]:
    fared = _measured(ladder(), _LADDER_RUNS)
    for first in range(0, len(fared), RUNGS_A_STAGE):
        tries = " ".join(f"{each.tries:.1f}" for each in fared[first : first + RUNGS_A_STAGE])
        print(f"       tries from rung {first + 1}: {tries}")
    rises = [upper.tries / lower.tries - 1 for lower, upper in pairwise(fared)]
    yield verdict(min(rises) > 0, f"each rung takes {min(rises):.1%} to {max(rises):.1%} more")
    yield from _in_common(ladder(), fared[FIRST_RUNGS:])


def days() -> Iterator[bool]:
    puzzles = every_daily()
    fared = _measured(puzzles, _DAILY_RUNS)
    week = [fmean(e.tries for e in fared[(day - FIRST_DAY.weekday()) % 7 :: 7]) for day in range(7)]
    yield verdict(week == sorted(week), f"tries from Monday: {' '.join(f'{t:.0f}' for t in week)}")
    yield from _in_common(puzzles, fared)


def words() -> Iterator[bool]:
    solved = [solve_phrase(phrase).words for phrase in ordinary_phrases()]
    stored = [puzzle.solution for puzzle in (*ladder(), *every_daily())]
    shown = {word for solution in (*stored, *solved) for word in solution}
    defined = fmean(define(word) is not None for word in shown)
    yield verdict(
        defined >= 0.95,
        f"{defined:.1%} of the {len(shown):,} words in the puzzles and in "
        f"{sum(map(bool, solved))} solutions have a meaning",
    )


PARTS = {"ladder": rungs, "daily": days, "words": words}

if __name__ == "__main__":
    verdicts = [met for name in sys.argv[1:] or PARTS for met in PARTS[name]()]
    sys.exit(not all(verdicts))
