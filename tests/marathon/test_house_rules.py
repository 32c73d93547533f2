"""Two spins to choose from, what each is forecast to bring, and the six knacks."""

import pytest
from msgspec.structs import replace

from game.engine.errors import IllegalMove
from game.marathon import events
from game.marathon.forecast import forecast
from game.marathon.moves import Drop, MoveBus, MoveFido, Pace
from game.marathon.setup import Knack, standard_setup
from tests.marathon.table import (
    ANN,
    BOB,
    CARD,
    CROSSING,
    DROP,
    FINISH,
    HOUSE,
    LAST,
    MOVE_BUS,
    MOVE_FIDO,
    SPIN_DROP,
    Table,
)


def house(at, **position):
    return Table(at, setup=HOUSE, **position)


def with_knack(kind, amount, at, seat=ANN, **position):
    """The others have one that nothing here calls on."""
    knacks = [Knack("biscuits", 20)] * 6
    knacks[seat] = Knack(kind, amount)
    return Table(at, setup=replace(HOUSE, knacks=tuple(knacks)), **position)


def test_the_printed_game_has_neither_two_spins_nor_knacks():
    assert (standard_setup().two_spins, standard_setup().knacks) == (False, ())
    assert len({knack.kind for knack in standard_setup(house_rules=True).knacks}) == 6


@pytest.mark.parametrize("steps", [1, 5])
def test_h1_either_number_may_be_run(steps):
    table = house([0, 9]).spin(5, 1)
    assert table.moves == [Pace(1), Pace(5)]
    assert table.play(Pace(steps)).race.positions == [steps, 9]


def test_h1_no_other_number_may():
    with pytest.raises(IllegalMove, match="one of the two numbers"):
        house([0, 9]).spin(5, 1).play(Pace(6))


def test_h1_numbers_that_come_to_the_same_are_run_unasked():
    assert house([0, 9]).spin(3, 3).race.positions == [3, 9]
    assert house([LAST, 9], tokens=[0, 4]).spin(2, 5).race.winners == (ANN,)


def test_h1_the_spin_for_dropping_is_single():
    table = house([SPIN_DROP - 1, 0]).spin(1, 1).spin(2)
    assert (table.race.to_drop, table.race.also_spun) == (2, None)


@pytest.mark.parametrize(
    ("position", "space", "told"),
    [
        ({"at": [3, 0]}, 4, ["Nothing happens"]),
        ({"at": [DROP - 1, DROP]}, DROP, ["Hand over 100 runners", "Lose 100 runners"]),
        ({"at": [DROP - 1, 0], "fido": DROP}, DROP, ["Fido bites!", "Go back to space 8"]),
        ({"at": [3, 4], "escort": BOB}, 4, ["Escort there: stay put"]),
        ({"at": [5, 0], "bus": CROSSING, "press_area": 3}, CROSSING, ["Pick up 300 runners"]),
        ({"at": [MOVE_FIDO - 1, 0]}, MOVE_FIDO, ["Move Fido"]),
        ({"at": [LAST, 0]}, 22, ["Not alone: take the arrow"]),
        ({"at": [LAST, 0], "tokens": [0, 4]}, FINISH, ["Cross the line and win!"]),
    ],
)
def test_a_forecast_gives_the_landing_place_and_what_follows(position, space, told):
    seen = forecast(house(**position).race, 1)
    assert (seen.space, [happening.words for happening in seen.happenings]) == (space, told)


@pytest.mark.parametrize("card", [("drop", 1), ("first_aid",), ("move_fido",), ("forward", 6)])
def test_a_forecast_never_gives_a_card_away(card):
    (happening,) = forecast(house([CARD - 1, 0], card=card).race, 1).happenings
    assert happening.words == "Draw a Marathon Card"


def test_h2_a_long_stride_makes_a_double_a_choice():
    assert with_knack("long_stride", 1, [0, 9]).spin(6, 6).moves == [Pace(6), Pace(7)]
    assert with_knack("long_stride", 1, [FINISH - 7, 9], tokens=[0, 4]).race.in_reach(ANN)


@pytest.mark.parametrize(("tokens", "paces"), [(0, (3, 6)), (1, (1, 3))])
def test_h2_a_kick_turns_a_lone_runners_one_into_a_six(tokens, paces):
    assert with_knack("kick", 6, [0, 9], tokens=[tokens, 4]).spin(1, 3).race.paces == paces


@pytest.mark.parametrize(("bitten_at", "limps_to"), [(38, 32), (33, 30)])
def test_h2_biscuits_shorten_a_long_way_back_to_first_aid(bitten_at, limps_to):
    table = with_knack("biscuits", 6, [MOVE_FIDO - 1, bitten_at], seat=BOB).spin(1, 1)
    assert table.play(MoveFido(bitten_at)).race.positions[BOB] == limps_to


@pytest.mark.parametrize(("held", "after"), [(4, [2, 6]), (1, [0, 5])])
def test_h2_elbows_hand_over_an_extra_token_if_there_is_one(held, after):
    assert with_knack("elbows", 1, [3, 4], tokens=[held, 4]).spin(1, 1).race.tokens == after


def test_h2_a_press_pass_leaves_its_share_in_hiding():
    table = with_knack("press_pass", 0, [MOVE_BUS - 1, CROSSING, CROSSING], BOB, press_area=4)
    race = table.spin(1, 1).play(MoveBus(CROSSING)).race
    assert (race.tokens, race.press_area) == ([4, 4, 6], 2)
    assert events.KnackUsed(BOB, "press_pass") in table.events


def test_h2_fresh_socks_work_by_landing_on_first_aid_and_not_by_being_sent_there():
    assert with_knack("fresh_socks", 1, [7, 0]).spin(1, 1).play(Drop(0)).race.tokens == [3, 4]
    sent = with_knack("fresh_socks", 1, [CARD - 1, 0], card=("first_aid",)).spin(1, 1)
    assert (sent.race.positions[ANN], sent.race.tokens) == (8, [4, 4])


def test_a_forecast_knows_that_a_turn_may_draw_a_second_card():
    (happening,) = forecast(house([CARD - 1, 0], cards_drawn=1).race, 1).happenings
    assert happening.words == "Draw a Marathon Card"
