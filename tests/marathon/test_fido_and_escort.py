"""Bites, First Aid, and the Police Escort that keeps trouble off."""

import pytest

from game.engine.errors import IllegalMove
from game.marathon import events
from game.marathon.moves import Drop, MoveBus, MoveFido
from tests.marathon.table import (
    ANN,
    ARROW_TO,
    BOB,
    BUS_CROSSING,
    CARD,
    CROSSING,
    CROSSINGS,
    DROP,
    ESCORT,
    FINISH,
    FIRST_AID,
    LAST,
    MOVE_BUS,
    MOVE_FIDO,
    Table,
)


def test_p11_r5_fido_must_go_to_another_space_but_no_crossing_first_aid_or_finish():
    table = Table(at=[MOVE_FIDO - 1, 0], fido=3).spin(1)
    closed = {3, *CROSSINGS, *FIRST_AID}
    assert table.moves == [MoveFido(space) for space in range(FINISH) if space not in closed]
    with pytest.raises(IllegalMove, match="another space"):
        table.play(MoveFido(FINISH))


def test_p11_fido_bites_everyone_where_he_is_put():
    table = Table(at=[MOVE_FIDO - 1, 28, 28, 29]).spin(1).play(MoveFido(28))
    assert (table.race.positions, table.race.fido) == ([MOVE_FIDO, 20, 20, 29], 28)
    assert table.race.tokens == [4, 4, 4, 4]
    assert table.events[:3] == [
        events.FidoMoved(ANN, None, 28),
        events.Bitten(BOB, 28),
        events.SentBack(BOB, 28, 20),
    ]


@pytest.mark.parametrize(("space", "station"), [(9, 8), (19, 8), (21, 20), (29, 20), (LAST, 30)])
def test_p12_first_aid_is_the_nearest_behind_however_near_the_next(space, station):
    assert Table(at=[space - 1, 0], fido=space).spin(1).race.positions[ANN] == station


def test_p12_a_card_can_send_a_runner_to_first_aid():
    assert Table(at=[CARD - 1, 0], card=("first_aid",)).spin(1).race.positions[ANN] == 8


def test_r5_a_bite_before_the_first_first_aid_goes_back_to_start():
    table = Table(at=[3, 0], fido=7).spin(4)
    assert (table.race.positions, table.race.tokens) == ([0, 0], [4, 4])


def test_r5_fido_at_start_bites_those_there_but_not_those_who_are_sent_back():
    table = Table(at=[MOVE_FIDO - 1, 0]).spin(1).play(MoveFido(0))
    assert events.Bitten(BOB, 0) in table.events
    table = Table(at=[1, 9], fido=0, card=("first_aid",)).spin(1)
    assert table.race.positions[ANN] == 0
    assert not any(isinstance(event, events.Bitten) for event in table.events)


def test_r5_passing_fido_is_safe():
    assert Table(at=[1, 0], fido=3).spin(3).race.positions[ANN] == 4


def test_r5_fido_can_bite_the_player_who_moves_him():
    table = Table(at=[MOVE_FIDO - 1, 0]).spin(1).play(MoveFido(MOVE_FIDO))
    assert table.race.positions[ANN] == 8


def test_r2_a_bite_cancels_the_rest_of_the_landing():
    table = Table(at=[DROP - 1, DROP], fido=DROP).spin(1)
    assert (table.race.positions, table.race.tokens) == ([8, DROP], [4, 4])
    assert table.waiting_for == (BOB, "spin")


def test_r2_a_block_comes_before_fido():
    assert Table(at=[9, 10], fido=10, escort=BOB).spin(1).race.positions == [9, 10]


@pytest.mark.parametrize("space", [ESCORT, CARD])
@pytest.mark.parametrize("previous", [None, BOB])
def test_p13_a_space_or_a_card_gives_the_escort(space, previous):
    table = Table(at=[space - 1, 0], card=("escort",), escort=previous).spin(1)
    assert table.events[-2] == events.EscortTaken(ANN, previous)
    assert table.spin(1).spin(1).race.escort == ANN


def test_p13_the_escorted_runner_lands_on_fido_unharmed_and_obeys_the_space():
    table = Table(at=[DROP - 1, 0], fido=DROP, escort=ANN).spin(1)
    assert (table.race.positions[ANN], table.waiting_for) == (DROP, (ANN, "drop"))


def test_p13_the_escorted_runner_lands_on_the_bus_unharmed():
    race = Table(at=[CROSSING - 1, 0], bus=CROSSING, press_area=3, escort=ANN).spin(1).race
    assert (race.tokens, race.press_area) == ([4, 4], 3)


def test_p13_the_escorted_runner_obeys_cards():
    table = Table(at=[CARD - 1, 0], card=("first_aid",), escort=ANN).spin(1)
    assert table.race.positions[ANN] == 8


def test_r6_the_escorted_runner_still_gives_tokens():
    assert Table(at=[3, 4], escort=ANN).spin(1).race.tokens == [3, 5]


def test_r6_the_escorted_runner_takes_no_share_of_what_is_hidden():
    table = Table(at=[DROP - 1, CROSSING, CROSSING], bus=CROSSING, escort=BOB)
    assert table.spin(1).play(Drop(hidden=1)).race.tokens == [3, 4, 5]


def test_r6_the_escorted_runner_can_put_the_bus_on_their_own_space_and_take_no_share():
    table = Table(at=[BUS_CROSSING - 1, BUS_CROSSING], press_area=3, escort=ANN)
    assert table.spin(1).play(MoveBus(BUS_CROSSING)).race.tokens == [3, 8]


def test_p14_r3_a_blocked_spin_costs_that_turn_only():
    table = Table(at=[1, 4], escort=BOB).spin(3)
    assert table.events[1:] == [events.Blocked(ANN, 4, BOB), events.TurnBegan(BOB, 1)]
    assert (table.race.positions, table.race.tokens) == ([1, 4], [4, 4])
    assert table.spin(1).spin(3).race.positions == [4, 5]


def test_p14_a_block_beyond_the_arrow_keeps_the_runner_off_the_arrow():
    table = Table(at=[LAST - 1, ARROW_TO], escort=BOB).spin(2)
    assert table.events[1:-1] == [events.Blocked(ANN, ARROW_TO, BOB)]
    assert table.race.positions[ANN] == LAST - 1


def test_r3_a_blocked_card_move_is_not_made():
    table = Table(at=[CARD - 1, CARD + 1], card=("forward", 1), escort=BOB).spin(1)
    assert (table.race.positions, table.waiting_for) == ([CARD, CARD + 1], (BOB, "spin"))
    assert table.state.deck[-1] == 0


def test_r3_passing_the_escort_is_free():
    assert Table(at=[1, 3], escort=BOB).spin(3).race.positions == [4, 3]


def test_r3_going_back_to_first_aid_is_never_blocked():
    assert Table(at=[9, 8], fido=10, escort=BOB).spin(1).race.positions == [8, 8]


def test_r3_a_runner_at_first_aid_is_sent_no_further_back():
    course = Table(at=[0, 0]).race.setup.course
    assert tuple(course.first_aid_behind(station) for station in FIRST_AID) == FIRST_AID


@pytest.mark.parametrize(
    ("space", "move"), [(MOVE_FIDO, MoveFido(3)), (MOVE_BUS, MoveBus(CROSSING))]
)
def test_p14_neither_fido_nor_the_bus_can_be_put_on_the_escorted_runner(space, move):
    at = [space - 1, move.space]
    unguarded, guarded = Table(at).spin(1).moves, Table(at, escort=BOB).spin(1).moves
    assert set(unguarded) - set(guarded) == {move}


def test_p15_r2_losing_the_escort_on_fido_is_a_bite_after_the_space_is_obeyed():
    table = Table(at=[ESCORT - 1, 28], fido=28, escort=BOB).spin(1)
    assert table.events[2:-1] == [
        events.EscortTaken(ANN, BOB),
        events.Bitten(BOB, 28),
        events.SentBack(BOB, 28, 20),
    ]
    assert table.race.positions == [ESCORT, 20]


def test_p15_losing_the_escort_on_the_bus_brings_all_the_entries():
    table = Table(at=[ESCORT - 1, CROSSING], bus=CROSSING, press_area=3, escort=BOB).spin(1)
    assert (table.race.tokens, table.race.press_area) == ([4, 7], 0)
    assert table.events[-2] == events.PickedUp(BOB, 3, "exposed")


def test_p15_landing_on_an_escort_space_again_exposes_nobody():
    race = Table(at=[ESCORT - 1, 0], fido=ESCORT, escort=ANN).spin(1).race
    assert (race.positions[ANN], race.escort) == (ESCORT, ANN)
