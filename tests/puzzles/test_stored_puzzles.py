"""The ladder and the daily puzzles. `python -m tools.puzzles.report` grades them more closely."""

from datetime import date, timedelta
from hashlib import sha256
from itertools import groupby
from random import Random
from statistics import fmean

import pytest

from game.alphabok import puzzles
from game.alphabok.checker import faults
from game.alphabok.definitions import define
from game.alphabok.puzzles import FIRST_DAY, daily, every_daily, ladder
from game.alphabok.spelling import letters_of
from game.alphabok.words import Tier
from game.engine.errors import BadInput
from tools.puzzles.making import fit_to_show
from tools.puzzles.players import Trials

EVERY = [*ladder(), *every_daily()]


def digest(some):
    return sha256("\n".join(each.line for each in some).encode()).hexdigest()[:16]


def mean_tries(some, runs):
    trials = [Trials(puzzle, Random(0)) for puzzle in some]
    for each in trials:
        each.play(runs, 5000)
    return fmean(each.mean for each in trials)


def test_no_release_changes_a_rung_or_a_day():
    """People's results are kept by rung and by date, so these digests are never updated."""
    assert digest(ladder()[:60]) == "90592074035f2d65"
    assert (
        digest(daily(date(2026, 12, 1) + timedelta(n)) for n in range(2200)) == "4898bde55a7417f9"
    )


def test_the_checker_passes_every_puzzle_in_everyday_words():
    for puzzle in EVERY:
        assert faults(letters_of(puzzle.phrase), puzzle.solution, Tier.EVERYDAY) == [], puzzle.id


def test_every_word_is_fit_to_show_and_has_a_meaning():
    shown = {word for puzzle in EVERY for word in puzzle.solution}
    assert [word for word in shown if not fit_to_show(word)] == []
    assert fmean(define(word) is not None for word in shown) >= 0.95


def test_the_ladder_grows_from_three_rows_to_the_printed_game():
    sizes = (len(rung.open_rows) if any(rung.laid) else "all" for rung in ladder())
    assert [size for size, _ in groupby(sizes)] == [3, 4, 6, 10, 15, "all"]
    assert len({rung.phrase for rung in ladder()}) == len(ladder()) >= 60


def test_no_two_days_in_three_years_are_the_same_and_then_they_come_round():
    days = every_daily()
    assert FIRST_DAY + timedelta(len(days)) >= date(2029, 12, 1)
    open_words = {frozenset(day.solution[row] for row in day.open_rows) for day in days}
    assert len(open_words) == len(days)
    again = FIRST_DAY + timedelta(len(days))
    assert (again.weekday(), daily(again).line) == (FIRST_DAY.weekday(), days[0].line)
    assert daily(date.min).solution
    assert daily(date.max).solution


def test_higher_rungs_and_later_weekdays_take_more_tries():
    stages = [mean_tries(ladder()[first : first + 10], 8) for first in (0, 10, 20, 30)]
    assert stages == sorted(stages)
    monday = -FIRST_DAY.weekday() % 7
    week = [mean_tries(every_daily()[monday + day :: 7][:20], 8) for day in (0, 3, 6)]
    assert week == sorted(week)


@pytest.mark.parametrize("name", ["ladder/0", "ladder/61", "daily/2026-13-01", "daily/20261201"])
def test_an_unknown_puzzle_is_refused_by_name(name):
    with pytest.raises(BadInput, match=name):
        puzzles.find(name)
