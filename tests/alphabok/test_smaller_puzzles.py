"""Fixed rows, what a save carries, and the credit that a board earns."""

import json

import msgspec
import pytest
from msgspec.structs import replace

from game.alphabok import praise, words
from game.alphabok.credit import GUIDED, HINTS, PLACED, Credit, Rank, hint_tally
from game.alphabok.edition import GAME
from game.alphabok.moves import Edit, Learn, Pin
from game.alphabok.setup import Setup
from game.alphabok.sharing import result_text
from game.engine import saves
from game.engine.errors import BadInput, IllegalMove
from game.engine.match import Match
from game.shell import catalog
from tests.alphabok.puzzles import WIN, puzzle, win_without
from tests.alphabok.screens import short_puzzle, stored_puzzle
from tests.shells import encoded, store


def credit(match):
    return Credit.of(match.result_line().final, match.tallies, match.seats[0])


def solve(match):
    match.play(Edit({row: match.setup.solution[row] for row in match.setup.open_rows}))
    return match


def shared(match):
    return result_text(match.result_line().final, match.tallies, match.seats[0], 372)


@pytest.mark.parametrize("make", [stored_puzzle, short_puzzle])
def test_a_laid_row_cannot_be_changed_pinned_or_robbed(make):
    match = make()
    laid = next(number for number, row in enumerate(match.view().rows) if row.is_word)
    for move in Edit({laid: match.view().keys[laid]}), Pin(laid):
        with pytest.raises(IllegalMove, match="ready-laid"):
            match.play(move)
    assert match.view().holders("e") == []


def test_a_short_game_from_an_old_save_may_still_be_taken_apart():
    new = short_puzzle()
    match = Match(GAME, replace(new.setup, revision=1), new.seats, 1)
    match.play(Edit(dict(enumerate(match.view().keys))))
    assert match.view().words_made == 0


def test_a_puzzles_own_words_count_whatever_becomes_of_the_dictionary(monkeypatch, home):
    path = store(stored_puzzle(), home, "daily")
    monkeypatch.setattr(words, "judge", lambda text, family: "unknown")
    monkeypatch.setattr("game.alphabok.puzzles.find", None)
    match = solve(saves.load(path, catalog.find_game))
    assert (match.over, credit(match).counted) == (True, False)


def test_a_save_whose_solution_does_not_fit_is_refused():
    setup = msgspec.to_builtins(stored_puzzle().setup)
    for solution in setup["solution"][1:], [*setup["solution"][:-1], setup["keys"][-1] * 2]:
        with pytest.raises((BadInput, msgspec.ValidationError), match="solution does not fit"):
            msgspec.convert(setup | {"solution": solution}, Setup)


def test_an_own_word_comes_and_goes_with_the_move_that_lays_it():
    match = puzzle()
    match.play(Edit({0: "szq"}, own=("szq", "unused")))
    assert (match.view().own_words, match.result_line().final["counted"]) == ({"szq"}, ["szq"])
    match.undo()
    assert not match.view().own_words


def test_an_old_save_that_carries_a_whole_list_opens_as_before(home):
    save = json.loads(encoded(puzzle()))
    save["setup"] |= {"revision": 1, "own_words": ["szq", "tzork"]}
    (path := home / "old.json").parent.mkdir(exist_ok=True)
    path.write_text(json.dumps(save))
    match = saves.load(path, catalog.find_game)
    match.play(Edit({1: "tzork"}))
    assert match.view().rows[1].is_word


def test_the_rank_rises_with_the_tiles_in_words_and_survives_rebuilding():
    match, ranks = puzzle(), []
    match.play(Edit({0: "sqjxz"}))
    assert credit(match).placed == 0
    match.undo()
    for row, word in enumerate(WIN[:-1]):
        match.play(Edit({row: word}))
        ranks.append(credit(match).rank)
    assert sorted(ranks) == ranks
    assert set(ranks) == set(Rank) - {Rank.WORD_PERFECT}
    match.play(Edit(dict(enumerate(match.view().keys))))
    assert credit(match).rank is Rank.WISE_OWL


def test_only_a_win_is_word_perfect():
    final = {"loose": 10, "placed": 10, "solved": False}
    assert Credit.of(final, {PLACED: 99}, puzzle().seats[0]).rank is Rank.WISE_OWL
    assert credit(puzzle(WIN)).rank is Rank.WORD_PERFECT


@pytest.mark.parametrize("help", ["none", HINTS, GUIDED, "computer"])
def test_a_save_knows_how_its_board_was_helped(help, home):
    match = stored_puzzle()
    if help == "computer":
        match.hand_over(0, "easy")
        match.hand_over(0, None)
    else:
        match.tallies[help] += 1
    earned = Credit.saved(saves.load_summary(store(solve(match), home, "won")))
    assert (earned.won, earned.unaided) == (True, help == "none")


def test_figures_that_are_missing_or_damaged_earn_nothing():
    for final in {}, {"loose": "many", "placed": -3, "solved": "yes"}:
        assert Credit.of(final, {}, puzzle().seats[0]).rank is Rank.EGG


def test_praise_and_longest_are_for_the_players_own_words():
    match = puzzle(win_without(22))
    assert praise.longest(match.view(), {}) == "spectacular"
    assert praise.praise_for(match.view(), 0, {}).reason == "SPECTACULAR has 11 letters."
    assert "home for the Z" in praise.praise_for(match.view(), 20, {}).reason
    told = {hint_tally(0, "spectacular"): 1}
    assert praise.praise_for(match.view(), 0, told) is None
    assert praise.longest(match.view(), told) == "infiltrated"
    assert praise.longest(stored_puzzle().view(), {}) is None


def test_no_praise_goes_to_a_counted_word_or_a_rude_one():
    match = puzzle({0: "shitting", 1: "tzaaaaaaaa"})
    match.play(Learn((match.view().texts[1],)))
    assert match.view().words_made == 2
    assert praise.longest(match.view(), {}) is None


def test_the_shared_result_gives_nothing_away():
    match = stored_puzzle()
    assert shared(match) == "AlphaBok 2026-12-26\n☆☆☆☆☆\nEgg · Unaided · 6:12"
    second, *others = match.setup.open_rows[1:]
    match.tallies.update({HINTS: 2, hint_tally(second, match.setup.solution[second]): 2})
    assert shared(solve(match)).splitlines()[1:] == [
        "🟩🟨" + "🟩" * len(others),
        "Word perfect · 2 hints · 6:12",
    ]
