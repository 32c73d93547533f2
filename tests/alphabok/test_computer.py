import pytest

from game.alphabok.checker import faults
from game.alphabok.credit import Credit
from game.alphabok.edition import GAME
from game.alphabok.events import Stuck
from game.alphabok.hints import Hinter
from game.alphabok.moves import Pin
from game.alphabok.setup import Setup
from game.alphabok.short_game import shipped_short_games
from game.alphabok.words import Tier, tier_of
from game.engine.errors import BadInput
from game.engine.match import Match, new_match
from game.engine.rules import Options
from game.engine.seats import LEVELS, computer, person
from game.engine.simulation import play_out
from game.engine.thinking import finish
from tests.alphabok.puzzles import KEYS, WIN, puzzle
from tests.processes import rumpus


@pytest.mark.parametrize("level", LEVELS)
def test_the_computer_fills_the_rows_gets_stuck_rebuilds_and_wins(level):
    match = play_out(new_match(GAME, [computer(level, 0)], 5))
    assert faults(match.view().keys, match.view().texts, Tier.EVERYDAY) == []
    assert 60 <= len(match.records) <= 100
    assert any(isinstance(event, Stuck) for at in match.positions for event in at.events)
    for record in match.records:
        (text,) = record.move.rows.values()
        assert len(text) == 1 or tier_of(text) <= Tier.EVERYDAY


def test_the_computer_takes_over_a_muddle():
    match = puzzle({0: "szqjx", 1: "tea", 11: "tea", 2: "rev", 4: "kvvk"})
    match.play(Pin(2))
    match.hand_over(0, "normal")
    assert faults(KEYS, play_out(match).view().texts) == []
    assert match.view().texts[2] == "rev"


def test_the_computer_takes_out_pins_that_block_every_win():
    match = puzzle((*WIN[:22], "trombone"))
    for row in range(len(KEYS)):
        match.play(Pin(row))
    match.hand_over(0, "easy")
    assert faults(KEYS, play_out(match).view().texts) == []


@pytest.mark.parametrize("name", ["ladder/1", "ladder/30", "daily/2027-01-03"])
def test_the_computer_finishes_a_smaller_puzzle_around_its_laid_rows(name):
    match = play_out(new_match(GAME, [computer("normal", 0)], 1, Options(puzzle=name)))
    assert faults(match.view().keys, match.view().texts, Tier.EVERYDAY) == []
    assert Credit.of(match.result_line().final, match.tallies, match.seats[0]).by_computer


def test_the_computer_says_why_it_cannot_finish():
    match = puzzle(phrase="xyyyy uuuuuuu vvv kk z")
    match.hand_over(0, "hard")
    with pytest.raises(BadInput, match=r"cannot finish this puzzle: .+"):
        play_out(match)


def test_every_short_game_is_finished_with_three_everyday_words():
    for phrase, rows in shipped_short_games():
        match = Match(
            GAME,
            Setup(phrase, "".join(row[0] for row in rows), family=True, head_start=rows),
            [person("Ann")],
            1,
        )
        assert match.view().tiles_left <= 10
        hint = finish(Hinter(1).solution(match.view()))
        match.play(hint.move)
        assert len(hint.words) == 3
        assert faults(match.view().keys, match.view().texts, Tier.EVERYDAY) == []


@pytest.mark.parametrize("phrase", [None, "Many hands make light work"])
def test_a_short_game_leaves_three_rows_open(phrase):
    view = puzzle((), "short_game", phrase=phrase).view()
    assert len(view.rows) - view.words_made == 3


def test_a_seed_plays_the_same_game_whatever_order_sets_come_in():
    command = ("simulate", "alphabok", "--seed", 5, "--games", 2, "--json")
    [lines] = {rumpus(*command, PYTHONHASHSEED=order).stdout for order in "12"}
    assert lines.count('"letters_left":0') == 2
