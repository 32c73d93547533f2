import pytest

from game.engine.chance import Chance
from game.engine.match import new_match
from game.engine.rules import Options
from game.engine.seats import LEVELS, parse_seats
from game.engine.simulation import play_out
from game.engine.thinking import finish
from game.marathon import rules
from game.marathon.computer import HARD_STEPS, computer
from game.marathon.edition import GAME
from game.marathon.moves import Drop, Give, MoveBus, MoveFido, Pace
from game.marathon.state import State
from tests.marathon.table import (
    ANN,
    BOB,
    BUS_CROSSING,
    CROSSING,
    DROP,
    HOUSE,
    LAST,
    MOVE_BUS,
    MOVE_FIDO,
    OTHER_CROSSING,
    Table,
)
from tools.endurance.marathon_soak import SWITCHES

thoughtful = pytest.mark.parametrize("level", ["normal", "hard"])


def choice(level, state, seed=0):
    return finish(computer(level)(rules.view(state, ANN), Chance(seed)))


@pytest.mark.parametrize("switches", SWITCHES)
def test_all_levels_finish_a_race_and_the_same_seed_gives_the_same_one(switches):
    seats = parse_seats(",".join(f"cpu:{level}" for level in LEVELS))
    first, second = (
        play_out(new_match(GAME, seats, 7, Options(frozenset(switches)))) for _ in range(2)
    )
    assert first.result_line().winners
    assert first.records == second.records


def test_random_tries_every_legal_move():
    table = Table(at=[MOVE_BUS - 1, 0]).spin(1)
    assert {choice("random", table.state, seed) for seed in range(40)} == set(table.moves)


@thoughtful
def test_fido_goes_on_the_rival_who_is_about_to_win(level):
    table = Table(at=[MOVE_FIDO - 1, 38, 7], tokens=[0, 0, 4], removed=8).spin(1)
    assert choice(level, table.state) == MoveFido(38)


def test_easy_sees_that_only_some_of_the_time():
    table = Table(at=[MOVE_FIDO - 1, 38, 7], tokens=[0, 0, 4], removed=8).spin(1)
    assert 5 < sum(choice("easy", table.state, seed) == MoveFido(38) for seed in range(60)) < 40


@thoughtful
def test_a_full_bus_goes_on_the_lone_leader(level):
    table = Table(at=[MOVE_BUS - 1, BUS_CROSSING], tokens=[2, 0], press_area=5, removed=1).spin(1)
    assert choice(level, table.state) == MoveBus(BUS_CROSSING)


@thoughtful
def test_a_last_token_goes_to_the_rival_who_had_none(level):
    table = Table(at=[36, 37, 37], tokens=[1, 0, 6], removed=5).spin(1)
    assert choice(level, table.state) == Give(BOB)


@thoughtful
def test_a_token_is_hidden_when_a_rival_stands_with_the_bus(level):
    table = Table(at=[DROP - 1, CROSSING], bus=CROSSING).spin(1)
    assert choice(level, table.state) == Drop(hidden=1)


def test_hard_does_not_hide_a_token_that_its_own_next_spin_may_collect():
    table = Table(at=[22, 3], tokens=[1, 4], removed=3, bus=OTHER_CROSSING, card=("drop", 1)).spin(
        1
    )
    assert {choice("hard", table.state, seed) for seed in range(5)} == {Drop(hidden=0)}


@thoughtful
@pytest.mark.parametrize(
    ("position", "best"),
    [
        ({"at": [DROP - 2, 0]}, 2),
        ({"at": [DROP - 2, 0], "tokens": [0, 4]}, 4),
        ({"at": [33, 0], "tokens": [0, 4], "fido": 37}, 2),
        ({"at": [LAST - 3, 0], "tokens": [0, 4]}, 4),
    ],
)
def test_the_pace_sheds_a_crowd_dodges_fido_and_takes_a_win(level, position, best):
    assert choice(level, Table(**position, setup=HOUSE).spin(2, 4).state) == Pace(best)


def test_hard_chooses_the_same_however_the_deck_is_stacked():
    state = Table(at=[MOVE_FIDO - 1, 13, 12], card=("first_aid",)).spin(1).state
    stacked = State(state.race, state.deck[::-1])
    for seed in range(3):
        assert choice("hard", state, seed) == choice("hard", stacked, seed)


def test_hard_thinks_in_many_small_pieces_within_its_budget():
    view = rules.view(Table(at=[MOVE_FIDO - 1, 13, 12]).spin(1).state, ANN)
    pauses = sum(1 for _ in computer("hard")(view, Chance(0)))
    assert HARD_STEPS / 10 < pauses < HARD_STEPS
