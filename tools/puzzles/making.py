"""Making a puzzle of a given grade: choose the open words, try them, then lay the other rows."""

from collections import Counter, deque
from collections.abc import Callable, Sequence
from functools import cache
from math import log
from pathlib import Path
from random import Random
from typing import NamedTuple

import numpy as np

from game.alphabok.phrases import Phrase
from game.alphabok.puzzles import Puzzle
from game.alphabok.solver.exact import ExactWalk
from game.alphabok.solver.lexicon import Shelf, shelf, tiles_of
from game.alphabok.solver.opening import open_from
from game.alphabok.solver.task import Task
from game.alphabok.tiles import AWKWARD, standard_numbers
from game.alphabok.words import Tier, tier_of
from game.engine.chance import Chance
from game.engine.thinking import finish
from tools.puzzles.players import Trials
from tools.words.word_files import entries_in

_PASSED_OVER = set(entries_in(Path(__file__).with_name("passed_over.txt")))
_SCARCE_LETTERS = set(AWKWARD)
"""Every board holds these, and so few common words do that the same ones would be on them all."""
_SHORTEST_OPEN, _LONGEST_OPEN = 3, 7
_SHORTEST_MEAN, _LONGEST_LAID_MEAN = 3.8, 8.8
_FEWEST_SOLUTIONS = 4
_FIRST_RUNS, _SCREENING_RUNS = 10, 160
_GRABS = 40
_SPARES = 200
_PATIENCE = 8
"""A run is cut short at this many times the tries that are wanted."""


class Grade(NamedTuple):
    tries: float
    """What a player who rebuilds should need, on average."""
    runs: int
    """How many times a puzzle is played to grade it."""
    tolerance: float
    greedy_wins: float = 0.12
    """The greatest share of runs that may be won with no rebuilding."""


def on_their_own(words: tuple[str, ...]) -> Puzzle:
    """The open rows alone, which is all that a simulated player needs."""
    return Puzzle("", "", "", ("",) * len(words), words)


def leaving_open(words: tuple[str, ...], phrase: Phrase, solution: tuple[str, ...]) -> Puzzle:
    laid = tuple("" if word in words else word for word in solution)
    return Puzzle("", "", phrase.text, laid, solution)


def fit_to_show(word: str) -> bool:
    ordinary = tier_of(word) is Tier.COMMON or not _SCARCE_LETTERS.isdisjoint(word)
    return ordinary and word not in _PASSED_OVER


@cache
def _shown(key: str, widest: Tier, allowed: Callable[[str], bool] = bool) -> Shelf:
    whole = shelf(key, widest)
    words = map(whole.word, range(len(whole)))
    return whole.only(np.flatnonzero([fit_to_show(word) and allowed(word) for word in words]))


@cache
def open_words(key: str, length: int) -> list[str]:
    """Plurals are left out, since a spare S is the dullest way to finish."""
    words = map(bytes.decode, _shown(key, Tier.COMMON).words.tolist())
    return [word for word in words if len(word) == length and not word.endswith("s")]


def completed(
    rows: tuple[str, ...],
    chance: Chance,
    widest: Tier = Tier.EVERYDAY,
    allowed: Callable[[str], bool] = bool,
) -> tuple[str, ...] | None:
    """A win with the words among these rows. It lays no word that their tiles could spell."""
    task = Task(rows)
    loose = sum(map(tiles_of, rows))

    def source(key: str) -> Shelf:
        shown = _shown(key, widest, allowed)
        return shown.only(np.flatnonzero(~shown.fits(loose)))

    return finish(ExactWalk(finish(open_from(task, task.empty, source)), chance).run())


class Maker:
    """Open words that miss one grade are kept, with their trials, in case they suit another."""

    def __init__(self, open_rows: int | None, seed: str) -> None:
        """`open_rows` is None for the printed game."""
        self._open_rows = open_rows
        self._random, self._chance = Random(seed), Chance(seed)
        self._spare: deque[Trials] = deque(maxlen=_SPARES)
        self._length = 4.5
        """Of the next open words, on average. It creeps towards what gives the grade."""

    def make(self, grade: Grade, phrases: Sequence[Phrase]) -> Puzzle:
        """A puzzle on any one of these phrases."""
        while True:
            trials = self._likeliest(grade, phrases) or self._candidate(grade, phrases)
            if not _suits_after(_SCREENING_RUNS, trials, grade):
                continue
            self._spare.remove(trials)
            several = len(trials.solutions) >= _FEWEST_SOLUTIONS
            good = several and trials.grabbing_wins(_GRABS) <= grade.greedy_wins / 2
            # Long words often leave no way to lay the other rows, so that is tried before grading.
            if good and (puzzle := self._laid_out(trials.puzzle.solution, phrases)):
                if _suits_after(grade.runs, trials, grade):
                    return puzzle
                self._spare.append(trials)

    def _likeliest(self, grade: Grade, phrases: Sequence[Phrase]) -> Trials | None:
        hopeful = (trials for trials in self._spare if _may_suit(trials, grade))
        for trials in sorted(hopeful, key=lambda trials: -trials.runs):
            if any(holds(phrase, trials.puzzle.solution) for phrase in phrases):
                return trials
        return None

    def _candidate(self, grade: Grade, phrases: Sequence[Phrase]) -> Trials:
        while True:
            phrase = self._random.choice(phrases)
            words = self._chosen_words(phrase.keys)
            if words and holds(phrase, words):
                break
        trials = Trials(on_their_own(words), self._random)
        trials.play(_FIRST_RUNS, _PATIENCE * grade.tries)
        step = 0.1 if trials.mean < grade.tries else -0.1
        self._length = min(max(self._length + step, _SHORTEST_MEAN), _LONGEST_OPEN - 1)
        self._spare.append(trials)
        return trials

    def _chosen_words(self, keys: str) -> tuple[str, ...] | None:
        if self._open_rows is None:
            return completed(tuple(keys), self._chance, Tier.COMMON)
        words: list[str] = []
        for key in self._random.sample(keys, self._open_rows):
            length = round(self._random.gauss(self._length, 0.8))
            listed = open_words(key, min(max(length, _SHORTEST_OPEN), _LONGEST_OPEN))
            if not listed:
                return None
            words.append(self._random.choice(listed))
        return tuple(words) if len(set(words)) == len(words) else None

    def _laid_out(self, words: tuple[str, ...], phrases: Sequence[Phrase]) -> Puzzle | None:
        phrase = next(phrase for phrase in phrases if holds(phrase, words))
        rows = list(phrase.keys)
        for word in words:
            free = [row for row, text in enumerate(rows) if text == word[0]]
            rows[self._random.choice(free)] = word
        solution = completed(tuple(rows), self._chance) if self._open_rows else tuple(rows)
        return leaving_open(words, phrase, solution) if solution else None


def holds(phrase: Phrase, words: tuple[str, ...]) -> bool:
    """Whether the words have rows in this phrase, and leave about the right tiles for the rest."""
    if not Counter(word[0] for word in words) <= Counter(phrase.keys):
        return False
    left = standard_numbers().total - len("".join(words))
    return left <= _LONGEST_LAID_MEAN * (len(phrase.keys) - len(words)) and (
        not standard_numbers().shortage([phrase.keys, *(word[1:] for word in words)])
    )


def _suits_after(runs: int, trials: Trials, grade: Grade) -> bool:
    while _may_suit(trials, grade) and trials.runs < runs:
        trials.play(min(trials.runs, runs - trials.runs), _PATIENCE * grade.tries)
    return _may_suit(trials, grade)


def _may_suit(trials: Trials, grade: Grade) -> bool:
    doubt = 0.8 * (trials.runs**-0.5 - grade.runs**-0.5)
    near = abs(log(trials.mean / grade.tries)) <= grade.tolerance + doubt
    return near and trials.greedy_wins <= grade.greedy_wins + doubt
