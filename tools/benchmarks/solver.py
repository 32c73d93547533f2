"""Measure AlphaBok's solver: python -m tools.benchmarks.solver [PART ...]

The `highs` part needs scipy (the `bench` extra) and takes several minutes.
"""

import argparse
import subprocess
import sys
import time
from collections import Counter
from collections.abc import Callable, Iterator
from statistics import median, quantiles

import numpy as np

from game.alphabok import solver
from game.alphabok.checker import faults
from game.alphabok.edition import GAME
from game.alphabok.hints import Hinter
from game.alphabok.moves import Edit
from game.alphabok.phrases import BeyondTheTiles, read_phrase
from game.alphabok.solve import solve_phrase
from game.alphabok.solver.task import Task
from game.alphabok.spelling import letters_of
from game.alphabok.tiles import ALPHABET, standard_numbers
from game.alphabok.words import Tier, listed, tier_of
from game.engine.chance import Chance
from game.engine.match import new_match
from game.engine.rules import Options
from game.engine.seats import LEVELS, computer, person
from game.engine.simulation import play_out
from game.engine.thinking import Thinking, finish
from tools.benchmarks.solver_boards import greedy_board, lengthened, ordinary_phrases

HIGHS_SECONDS = 60
BOARDS = 40
SOLUTIONS = 1000

COLD_START = """
import time
from game.engine.match import new_match
from game.engine.rules import Options
from game.engine.seats import person
began = time.perf_counter()
from game.alphabok.edition import GAME
from game.alphabok.hints import Hinter
match = new_match(GAME, [person("Ann")], 1, Options(frozenset({"short_game"})))
view = match.view()
last = opened = time.perf_counter()
steps = [-last + (last := time.perf_counter()) for _ in Hinter(1).rows_to_rebuild(view)]
print(opened - began, max(steps), last - opened)
"""


def ms(seconds: float) -> str:
    return f"{1000 * seconds:.1f} ms"


def check(keys: str, words: tuple[str, ...], widest: Tier = Tier.FAMILIAR) -> None:
    if found := faults(keys, words, widest):
        sys.exit(f"wrong solution for {keys}: {found}")


def spellable_phrases() -> Iterator[str]:
    for phrase in ordinary_phrases():
        try:
            read_phrase(phrase)
        except BeyondTheTiles:
            continue
        yield phrase


def solving() -> None:
    results = {phrase: solve_phrase(phrase) for phrase in ordinary_phrases()}
    found = {phrase: result for phrase, result in results.items() if result.words}
    for phrase, result in found.items():
        check(letters_of(phrase), result.words)
    outcomes = Counter(result.outcome for result in results.values())
    seconds = [result.seconds for result in found.values()]
    wider = sum(bool(faults(letters_of(p), r.words, Tier.EVERYDAY)) for p, r in found.items())
    print(f"{len(results)} phrases: {dict(outcomes)}; {wider} needed more than everyday words")
    print(f"solved in: median {ms(median(seconds))}, worst {ms(max(seconds))}")


def integer_program(keys: str) -> tuple[float, bool]:
    """Seconds in HiGHS, without building the model, and whether it finished in time."""
    from scipy.optimize import Bounds, LinearConstraint, milp
    from scipy.sparse import csr_array

    words = [w for tier in (Tier.COMMON, Tier.EVERYDAY) for w in listed(tier) if w[0] in keys]
    lines = [[word.count(letter) for word in words] for letter in ALPHABET]
    lines += [[word[0] == letter for word in words] for letter in ALPHABET]
    totals = [standard_numbers().tiles[letter] for letter in ALPHABET] + [
        keys.count(letter) for letter in ALPHABET
    ]
    exact = LinearConstraint(csr_array(np.array(lines, dtype=float)), totals, totals)
    began = time.perf_counter()
    result = milp(
        np.zeros(len(words)),
        constraints=exact,
        integrality=1,
        bounds=Bounds(0, 1),
        options={"time_limit": HIGHS_SECONDS},
    )
    return time.perf_counter() - began, bool(result.success)


def highs() -> None:
    phrases = list(spellable_phrases())
    ours, theirs = [], []
    for phrase in phrases[:: len(phrases) // 10][:10]:
        solved = solve_phrase(phrase)
        ours.append(solved.seconds)
        check(letters_of(phrase), solved.words)
        seconds, finished = integer_program(letters_of(phrase))
        theirs.append(seconds)
        note = "" if finished else " (stopped, unsolved)"
        print(f"{phrase:45} {ms(ours[-1]):>9}  HiGHS {seconds:5.1f} s{note}", flush=True)
    print(f"medians {ms(median(ours))} and {median(theirs):.1f} s")
    print(f"{median(theirs) / median(ours):.0f} times faster; HiGHS had {HIGHS_SECONDS} s a phrase")


def stuck_boards() -> list[tuple[str, tuple[str, ...]]]:
    phrases = list(spellable_phrases())
    chosen = phrases[:: len(phrases) // BOARDS][:BOARDS]
    return [(phrase, greedy_board(letters_of(phrase), Chance(phrase))) for phrase in chosen]


def repairing() -> None:
    greedy = [board for _, board in stuck_boards()]
    worked = [lengthened(board, Chance(0)) for board in greedy]
    for name, boards in ("greedy", greedy), ("greedy, then lengthened", worked):
        kept, seconds = [], []
        tiers: Counter[Tier | None] = Counter()
        for board in boards:
            began = time.perf_counter()
            words = finish(solver.solve(Task(board), Chance(0))).words
            seconds.append(time.perf_counter() - began)
            check("".join(word[0] for word in board), words, Tier.RARE)
            tiers.update(map(tier_of, set(words) - set(board)))
            kept.append(sum(map(str.__eq__, board, words)) / sum(len(w) > 1 for w in board))
        left = [standard_numbers().total - len("".join(board)) for board in boards]
        print(
            f"{len(boards)} boards, {name}, {min(left)} to {max(left)} tiles left: "
            f"kept median {median(kept):.0%}, least {min(kept):.0%}; "
            f"{tiers[Tier.COMMON] / tiers.total():.0%} of the new words common, "
            f"{tiers[Tier.EVERYDAY] / tiers.total():.0%} everyday; "
            f"median {median(seconds):.2f} s, worst {max(seconds):.2f} s"
        )


def decency() -> None:
    phrases = list(spellable_phrases())
    tiers: Counter[Tier | None] = Counter()
    for seed in range(SOLUTIONS):
        phrase = phrases[seed % len(phrases)]
        words = solve_phrase(phrase, seed=seed).words
        check(letters_of(phrase), words)
        tiers.update(map(tier_of, words))
    counts = ", ".join(f"{tiers[tier]} {tier.name.lower()}" for tier in Tier)
    print(f"words in {SOLUTIONS} solutions: {counts}")


def step_times(thinking: Thinking[object]) -> list[float]:
    """Processor time, so that waiting for a busy core does not count as a long step."""
    marks = [time.thread_time(), *(time.thread_time() for _ in thinking), time.thread_time()]
    return np.diff(marks).tolist()


def smoothness() -> None:
    steps: list[float] = []
    for phrase, board in stuck_boards()[::4]:
        match = new_match(GAME, [person("Ann")], 0, Options(phrase=phrase))
        hinter = Hinter(0)
        steps += step_times(hinter.nudge(match.view(), 0, {}))
        match.play(Edit(dict(enumerate(board))))
        steps += step_times(hinter.solution(match.view()))
    high = quantiles(steps, n=100)[-1]
    print(f"hint steps: median {ms(median(steps))}, 99% {ms(high)}, longest {ms(max(steps))}")
    cold = subprocess.run([sys.executable, "-c", COLD_START], capture_output=True, check=True)
    opening, longest, whole = map(float, cold.stdout.split())
    print(f"new process: opening {ms(opening)}; first hint {ms(whole)}, longest step {ms(longest)}")


def demos() -> None:
    for level in LEVELS:
        matches = (new_match(GAME, [computer(level, 0)], seed) for seed in range(25))
        moves = [len(play_out(match).records) for match in matches]
        print(f"25 demos, {level}: {min(moves)} to {max(moves)} moves, median {median(moves)}")


PARTS: dict[str, Callable[[], None]] = {
    part.__name__: part for part in (solving, repairing, decency, smoothness, demos, highs)
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(PARTS))
    names = parser.parse_args().parts or list(PARTS)
    if unknown := set(names) - set(PARTS):
        parser.error(f"no part is called {unknown.pop()}")
    solver.warm_up().result()
    for name in names:
        PARTS[name]()


if __name__ == "__main__":
    main()
