"""Setting up, taking turns, cards, the arrow and the finish."""

import pytest
from msgspec.structs import replace

from game.engine.chance import Chance, RecordedChance
from game.engine.errors import IllegalMove
from game.marathon import events, rules
from game.marathon.glossary import crowd
from game.marathon.moves import Drop, MoveBus, MoveFido, PickRunner, Spin
from game.marathon.setup import Card, standard_setup
from tests.marathon.table import (
    ANN,
    ARROW_TO,
    BOB,
    CARD,
    CAT,
    DROP,
    FINISH,
    LAST,
    NEXT_CARD,
    SETUP,
    Table,
)


def opening(seats, *spins):
    shuffle = [0] * (len(SETUP.cards) - 1)
    return rules.start(SETUP, seats, RecordedChance([*shuffle, *(spin - 1 for spin in spins)]))


def test_p1_everyone_starts_in_a_pack_of_401_with_the_pieces_at_home():
    race = opening(3, 6, 1, 1)[0].race
    assert (race.positions, race.tokens) == ([0, 0, 0], [4, 4, 4])
    assert (race.bus, race.fido, race.escort, race.press_area) == (None, None, None, 0)
    assert crowd(race.setup, race.tokens[ANN]) == "401 runners"


def test_p1_players_pick_different_runners_in_turn_order():
    state, _ = opening(2, 1, 6)
    assert rules.legal_moves(state) == [PickRunner(runner) for runner in range(6)]
    state, _ = rules.apply(state, PickRunner(3), Chance(0))
    assert rules.legal_moves(state) == [PickRunner(runner) for runner in (0, 1, 2, 4, 5)]
    state, seen = rules.apply(state, PickRunner(0), Chance(0))
    assert state.race.runners == [0, 3]
    assert seen == [events.RunnerPicked(ANN, 0), events.TurnBegan(BOB, 1)]


def test_p2_the_highest_spin_opens():
    state, _ = opening(3, 2, 5, 4)
    assert rules.result(state).order == [BOB, CAT, ANN]


def test_p2_play_goes_clockwise_by_the_spinner():
    table = Table(at=[0, 0, 0]).spin(3).spin(5).spin(1)
    assert table.race.positions == [3, 5, 1]
    assert table.events == [
        events.Spun(CAT, 1, "run"),
        events.Ran(CAT, 0, 1),
        events.TurnBegan(ANN, 2),
    ]


def test_r1_those_who_tie_for_the_opening_spin_again():
    _, seen = opening(3, 5, 2, 5, 1, 3)
    spins = [(ANN, 5), (BOB, 2), (CAT, 5), (ANN, 1), (CAT, 3)]
    assert seen == [*(events.Spun(*spin, "opening") for spin in spins), events.Opened(CAT)]


def test_r1_the_spinner_shows_one_to_six():
    state, chance = Table(at=[0, 0]).state, Chance(1)
    shown = {rules.apply(state, Spin(), chance)[1][0].number for _ in range(100)}
    assert shown == set(range(1, standard_setup().course.spinner + 1)) == {1, 2, 3, 4, 5, 6}


def test_p3_the_top_card_is_obeyed_and_goes_to_the_bottom():
    table = Table(at=[CARD - 1, 0], card=("back", 4)).spin(1)
    assert table.race.positions == [CARD - 4, 0]
    assert table.state.deck == (*range(1, 27), 0)
    assert table.events[2:4] == [events.CardDrawn(ANN, 0), events.Ran(ANN, CARD, CARD - 4)]
    assert list(table.events[3].path) == [13, 12, 11, 10]


@pytest.mark.parametrize(
    ("effect", "decision"), [("move_bus", "bus"), ("move_fido", "fido"), ("spin_again", "spin")]
)
def test_p3_a_card_may_ask_its_drawer_for_more(effect, decision):
    table = Table(at=[CARD - 1, 0], card=(effect,)).spin(1)
    assert (table.waiting_for, table.race.turns) == ((ANN, decision), 0)


def test_p3_a_second_spin_may_draw_its_own_card():
    table = Table(at=[CARD - 1, 0], card=("spin_again",)).spin(1).spin(NEXT_CARD - CARD)
    assert events.CardDrawn(ANN, 1) in table.events


@pytest.mark.parametrize(("hiding", "joining"), [(0, 0), (1, 1), (3, 2)])
def test_p3_a_card_picks_up_only_those_who_are_hiding(hiding, joining):
    race = Table([CARD - 1, 0], [1, 4], ("pick_up", 2), press_area=hiding, removed=2).spin(1).race
    assert (race.tokens, race.press_area, race.removed) == ([1 + joining, 4], hiding - joining, 2)


@pytest.mark.parametrize(
    ("others", "tokens"), [([25, 31], [3, 4, 5]), ([CARD - 2, 3], [4, 4, 4]), ([25, 30], [4, 4, 4])]
)
def test_p3_a_card_hands_a_token_to_a_rival_in_front_unless_at_first_aid(others, tokens):
    assert Table([CARD - 1, *others], card=("give_to_leader",)).spin(1).race.tokens == tokens


def test_r4_a_card_move_is_a_landing():
    table = Table(at=[CARD - 1, DROP], card=("back", CARD - DROP)).spin(1)
    assert (table.race.tokens, table.waiting_for) == ([3, 5], (ANN, "drop"))


def test_r4_a_card_move_onto_a_card_space_draws_another():
    table = Table(at=[CARD - 1, 0], card=("forward", NEXT_CARD - CARD)).spin(1)
    assert [it.card for it in table.events if isinstance(it, events.CardDrawn)] == [0, 1]
    assert table.race.positions[ANN] == NEXT_CARD + 1


def test_r4_no_card_is_obeyed_twice_in_a_turn():
    to_and_fro = Card("To", "", "forward", 2), Card("Fro", "", "back", 2)
    table = Table(at=[CARD - 1, 0], setup=replace(SETUP, cards=to_and_fro)).spin(1)
    assert table.events[-2:] == [events.Spared(ANN, "deck_used_up"), events.TurnBegan(BOB, 1)]
    assert (table.race.positions[ANN], table.race.cards_drawn) == (CARD, 0)


def test_r3_a_backward_move_follows_the_course_and_not_the_arrow():
    table = Table(at=[LAST, 0], card=("back", 2)).spin(2)
    assert table.race.positions[ANN] == ARROW_TO - 1


def test_r3_a_backward_move_stops_at_start():
    assert Table(at=[1, 5], card=("back", 4)).spin(1).race.positions == [0, 5]


def test_p6_passing_the_last_space_with_tokens_takes_the_arrow():
    table = Table(at=[LAST - 2, 0], tokens=[1, 4]).spin(6)
    assert table.events[1:] == [
        events.Ran(ANN, LAST - 2, LAST),
        events.TookArrow(ANN, ARROW_TO, tokens=1),
        events.Ran(ANN, ARROW_TO, ARROW_TO + 3),
        events.TurnBegan(BOB, 1),
    ]
    assert table.race.positions[ANN] == ARROW_TO + 3


def test_r9_the_arrow_is_one_step():
    table = Table(at=[LAST, 0]).spin(1)
    assert table.events[1:-1] == [events.TookArrow(ANN, ARROW_TO, tokens=4)]


def test_r9_tokens_are_checked_only_on_stepping_off_the_last_space():
    table = Table(at=[LAST - 3, LAST], tokens=[1, 0]).spin(3)
    assert (table.race.positions, table.race.tokens) == ([LAST, LAST], [0, 1])
    assert table.spin(1).race.positions == [LAST, ARROW_TO]
    assert table.spin(1).race.winners == (ANN,)


@pytest.mark.parametrize("spin", [3, 4, 6])
def test_p16_r9_passing_the_last_space_alone_wins_with_no_exact_count(spin):
    table = Table(at=[LAST - 2, 9], tokens=[0, 5], press_area=1, removed=2).spin(spin)
    assert table.events[1:] == [events.Ran(ANN, LAST - 2, FINISH), events.Finished(ANN)]
    assert (rules.to_move(table.state), table.moves) == (None, [])
    result = rules.result(table.state)
    assert (result.winners, result.turns) == ([0], 1)
    assert result.final == {
        "tokens": [0, 5],
        "press_area": 1,
        "removed": 2,
        "positions": [FINISH, 9],
        "finisher": 0,
    }


@pytest.mark.parametrize(("tokens", "space"), [(0, FINISH), (1, ARROW_TO)])
def test_r9_a_card_can_carry_a_runner_off_the_last_space(tokens, space):
    table = Table(at=[LAST - 2, 0], tokens=[tokens, 4], card=("forward", 2)).spin(1)
    assert table.race.positions[ANN] == space


@pytest.mark.parametrize(
    ("space", "tokens", "warned"), [(35, 0, True), (33, 0, False), (35, 1, False)]
)
def test_the_table_is_warned_of_a_lone_runner_one_spin_from_the_line(space, tokens, warned):
    table = Table(at=[space - 2, 0], tokens=[tokens, 4]).spin(2)
    assert (events.InReach(ANN) in table.events) == warned


def test_r10_no_race_is_stopped_by_the_clock():
    table = Table(at=[3, 31], turns=22, setup=replace(SETUP, short_game=True))
    assert table.spin(1).spin(1).events[-1] == events.TurnBegan(ANN, 13)


def test_the_result_follows_turn_order():
    table = Table(at=[LAST, 9, 10], tokens=[0, 5, 7])
    table.race.opener = BOB
    result = rules.result(table.spin(1).state)
    assert (result.winners, result.final["tokens"]) == ([2], [5, 7, 0])
    assert result.final["finisher"] == 2
    assert rules.result(Table(at=[0, 0]).state).final["finisher"] is None


@pytest.mark.parametrize("move", [Drop(hidden=1), MoveBus(6), MoveFido(3), PickRunner(5)])
def test_a_move_out_of_place_is_refused_with_what_is_expected(move):
    with pytest.raises(IllegalMove, match="spin to run"):
        Table(at=[0, 0]).play(move)
