from itertools import islice

import pytest

from game.alphabok import definitions
from game.alphabok.checker import faults
from game.alphabok.hints import Hinter, words_that_fit
from game.alphabok.moves import Edit, Pin
from game.alphabok.nudges import Nudge, Step
from game.alphabok.screen.lessons import remark
from game.alphabok.words import Tier
from game.engine.thinking import finish
from tests.alphabok.puzzles import KEYS, WIN, puzzle, stuck_board, win_without
from tests.alphabok.screens import stored_puzzle


def nudges(hinter, view, row, given=None):
    """Every hint up to the one that gives a word."""
    given, hints = {} if given is None else given, []
    while not (hints and hints[-1].move):
        hints.append(finish(hinter.nudge(view, row, given)))
        row = hints[-1].nudge.row
        given[row] = hints[-1].nudge
    return hints


def test_a_word_comes_after_its_length_its_next_letter_and_its_clue(monkeypatch):
    monkeypatch.setattr(definitions, "clue", lambda word: "it has eight arms")
    view = puzzle((*WIN[:21], "oc", WIN[22])).view()
    assert [hint.text for hint in nudges(Hinter(1), view, 21)] == [
        "Try a word of 7 letters in row 22.",
        "Row 22 begins OCT, and has 7 letters.",
        "OCT…, 7 letters: it has eight arms.",
        "Make row 22 OCTOPUS.",
    ]


def test_a_step_that_would_tell_all_or_nothing_is_passed_over(monkeypatch):
    monkeypatch.setattr(definitions, "clue", lambda word: None)
    assert Nudge(0, "so").next_step is Step.WORD
    assert Nudge(0, "sun").further("su").shown == "su"
    assert Nudge(0, "sun", Step.WORD).next_step is None


def test_the_rows_to_rebuild_and_the_solution_of_a_board_one_word_from_a_win():
    view, hinter = puzzle((*WIN[:21], "opus", WIN[22])).view(), Hinter(1)
    assert (
        finish(hinter.rows_to_rebuild(view)).text == "Rebuild row 22. Your other 22 words can stay."
    )
    assert finish(hinter.nudge(view, 0, {})).text.startswith("SPECTACULAR can stay. Try a word")
    assert finish(hinter.solution(view)).move == Edit({21: "octopus"})


def test_successive_hints_lead_to_the_win_that_was_first_shown():
    match, hinter = puzzle(stuck_board()), Hinter(1)
    match.play(Pin(0))
    whole = finish(hinter.solution(match.view()))
    given = {row: Nudge(row, word) for row, word in whole.words.items()}
    for _ in whole.rows:
        match.play(nudges(hinter, match.view(), 0, given)[-1].move)
    assert match.over
    assert match.view().rows[0].pinned
    assert {row: match.view().texts[row] for row in whole.rows} == whole.words
    assert faults(KEYS, match.view().texts, Tier.EVERYDAY) == []


def test_a_hint_finds_a_home_for_the_letter_that_the_owl_asks_for():
    match = puzzle({1: "unjust", 2: "index"}, phrase="Quiet rivers run deep in the old green hills")
    assert "Find a home for Z" in remark(match.view())
    assert nudges(Hinter(1), match.view(), 0)[-1].words == {0: "quiz"}


@pytest.mark.parametrize("name", ["ladder/1", "ladder/25", "ladder/40", "daily/2027-01-03"])
def test_hints_win_a_smaller_puzzle_in_everyday_words_after_a_false_start(name):
    match, hinter, given = stored_puzzle(name), Hinter(1), {}
    first, *_ = rows = match.setup.open_rows
    match.play(Edit({first: finish(words_that_fit(match.view(), first, Tier.EVERYDAY))[0]}))
    for _ in rows:
        if not match.over:
            hint = nudges(hinter, match.view(), first, given)[-1]
            assert set(hint.rows) <= set(rows)
            match.play(hint.move)
    assert faults(match.view().keys, match.view().texts, Tier.EVERYDAY) == []


def test_hints_take_in_a_word_that_the_player_adds_or_pins():
    match, hinter = puzzle(), Hinter(1)
    finish(hinter.solution(match.view()))
    match.play(Edit({0: "sunflower", 1: "tzq"}))
    assert 0 not in finish(hinter.solution(match.view())).rows
    match.play(Edit({4: "kite"}))
    match.play(Pin(4))
    match.play(finish(hinter.solution(match.view())).move)
    assert match.over
    assert match.view().texts[4] == "kite"


def test_a_cancelled_hint_does_not_change_the_next():
    view, interrupted = puzzle(win_without(*range(12))).view(), Hinter(1)
    list(islice(interrupted.solution(view), 20))
    assert finish(interrupted.solution(view)) == finish(Hinter(1).solution(view))


def test_pins_that_block_every_win_are_explained():
    match = puzzle((*win_without(21)[:22], "trombone"))
    for row in (*range(21), 22):
        match.play(Pin(row))
    hint = finish(Hinter(1).rows_to_rebuild(match.view()))
    assert (hint.outcome, hint.move) == ("impossible", None)
    assert hint.text.startswith("With these pins, the dictionary has no win: the open rows can")
    assert finish(Hinter(1).nudge(match.view(), 21, {})) == hint


def test_laid_words_are_not_spoken_of_as_the_players_own():
    hint = finish(Hinter(1).rows_to_rebuild(stored_puzzle().view()))
    assert hint.text.startswith("Nothing to rebuild: this puzzle can be won.")
