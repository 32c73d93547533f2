"""Giving and dropping tokens, and the Press Bus that brings them back."""

import pytest

from game.engine.errors import IllegalMove
from game.marathon import events
from game.marathon.moves import Drop, Give, MoveBus, Spin
from tests.marathon.table import (
    ANN,
    BOB,
    BUS_CROSSING,
    CARD,
    CAT,
    CROSSING,
    CROSSINGS,
    DAN,
    DROP,
    DROP_CROSSING,
    FIRST_AID,
    MOVE_BUS,
    OTHER_CROSSING,
    SPIN_DROP,
    Table,
)

HIDE, REMOVE = Drop(hidden=1), Drop(hidden=0)


@pytest.mark.parametrize(("choice", "press_area", "removed"), [(HIDE, 1, 0), (REMOVE, 0, 1)])
def test_p4_p7_a_drop_space_takes_a_token_where_the_player_likes(choice, press_area, removed):
    table = Table(at=[DROP - 1, 0]).spin(1)
    assert table.moves == [HIDE, REMOVE]
    race = table.play(choice).race
    assert (race.tokens, race.press_area, race.removed) == ([3, 4], press_area, removed)
    assert table.waiting_for == (BOB, "spin")


def test_p4_r7_the_player_spins_for_how_many_and_shares_them_out_in_one_choice():
    table = Table(at=[SPIN_DROP - 1, 0]).spin(1)
    assert (table.waiting_for, table.moves) == ((ANN, "drop_spin"), [Spin()])
    assert table.spin(3).events == [events.Spun(ANN, 3, "drop"), events.MustDrop(ANN, 3, SPIN_DROP)]
    assert table.moves == [Drop(3), Drop(2), Drop(1), Drop(0)]
    race = table.play(Drop(hidden=2)).race
    assert (race.tokens, race.press_area, race.removed) == ([1, 4], 2, 1)
    assert (race.positions, table.waiting_for) == ([SPIN_DROP, 0], (BOB, "spin"))


def test_r7_nobody_drops_more_than_they_hold():
    table = Table(at=[SPIN_DROP - 1, 0], tokens=[1, 4]).spin(1).spin(6).play(REMOVE)
    assert (table.race.tokens, table.race.removed, table.race.seat) == ([0, 4], 1, BOB)


@pytest.mark.parametrize("space", [DROP, SPIN_DROP, CARD])
def test_r7_a_lone_runner_is_asked_nothing(space):
    table = Table(at=[space - 1, 0], tokens=[0, 4], card=("drop", 1)).spin(1)
    assert table.events[-2:] == [events.Spared(ANN, "nothing_to_drop"), events.TurnBegan(BOB, 1)]


def test_p7_with_the_press_area_full_tokens_leave_unasked():
    table = Table(at=[DROP - 1, 0, 0], press_area=6).spin(1)
    assert events.Dropped(ANN, 1, hidden=False, press_area_full=True) in table.events


def test_p7_the_press_area_holds_only_six():
    table = Table(at=[SPIN_DROP - 1, 0, 0], press_area=5).spin(1).spin(3)
    assert table.moves == [HIDE, REMOVE]
    table.play(HIDE)
    assert (table.race.tokens[ANN], table.race.press_area, table.race.removed) == (1, 6, 2)


def test_p5_r7_each_runner_landed_on_gets_a_token_even_beyond_four():
    table = Table(at=[1, 4, 4, 3], tokens=[2, 4, 4, 4]).spin(3)
    assert (table.race.tokens, table.waiting_for) == ([0, 5, 5, 4], (BOB, "spin"))


def test_p5_with_too_few_tokens_the_player_chooses_who_gets_one():
    table = Table(at=[1, 4, 4, 4], tokens=[2, 4, 4, 4]).spin(3)
    assert table.moves == [Give(BOB), Give(CAT), Give(DAN)]
    assert table.play(Give(DAN)).moves == [Give(BOB), Give(CAT)]
    assert table.play(Give(BOB)).race.tokens == [0, 5, 4, 5]
    assert table.waiting_for == (BOB, "spin")


def test_p5_a_lone_runner_gives_nothing():
    table = Table(at=[1, 4, 4], tokens=[0, 4, 4]).spin(3)
    assert (table.race.tokens, table.waiting_for) == ([0, 4, 4], (BOB, "spin"))


def test_p5_no_tokens_change_hands_at_first_aid():
    table = Table(at=[FIRST_AID[0] - 1, FIRST_AID[0]]).spin(1)
    assert (table.race.positions, table.race.tokens) == ([FIRST_AID[0]] * 2, [4, 4])


def test_p5_tokens_change_hands_at_start():
    table = Table(at=[1, 0], card=("back", 2)).spin(1)
    assert (table.race.positions, table.race.tokens) == ([0, 0], [3, 5])


def test_r2_giving_comes_before_the_bus_and_the_bus_before_the_space():
    at = [DROP_CROSSING - 1, DROP_CROSSING, DROP_CROSSING]
    table = Table(at, tokens=[1, 4, 4], bus=DROP_CROSSING, press_area=3).spin(1).play(Give(CAT))
    assert table.events == [events.Gave(ANN, CAT), events.PickedUp(ANN, 3, "landed")]
    assert (table.race.tokens, table.waiting_for) == ([3, 4, 5], (ANN, "drop_spin"))


def test_p8_the_bus_leaves_the_press_area_for_any_crossing():
    table = Table(at=[MOVE_BUS - 1, 0], press_area=2).spin(1)
    assert table.moves == [MoveBus(space) for space in CROSSINGS]
    assert table.play(MoveBus(CROSSING)).events[0] == events.BusMoved(ANN, None, CROSSING)
    assert (table.race.bus, table.race.press_area) == (CROSSING, 2)


def test_p8_the_bus_must_change_crossing():
    table = Table(at=[MOVE_BUS - 1, 0], bus=CROSSING).spin(1)
    assert table.moves == [MoveBus(space) for space in CROSSINGS[1:]]
    with pytest.raises(IllegalMove, match="another crossing"):
        table.play(MoveBus(CROSSING))


@pytest.mark.parametrize(("spin", "tokens", "press_area"), [(1, 7, 0), (3, 4, 3)])
def test_p9_landing_on_the_bus_takes_all_the_entries_and_passing_none(spin, tokens, press_area):
    race = Table(at=[CROSSING - 1, 0], bus=CROSSING, press_area=3).spin(spin).race
    assert (race.tokens, race.press_area) == ([tokens, 4], press_area)


def bus_put_on(runners, press_area, *spins):
    table = Table(at=[MOVE_BUS - 1, *[CROSSING] * runners], press_area=press_area)
    race = table.spin(1).play(MoveBus(CROSSING), *spins).race
    assert race.press_area == 0
    return [held - 4 for held in race.tokens[BOB:]]


def test_p9_the_bus_put_on_one_runner_gives_them_everything():
    assert bus_put_on(1, 5) == [5]


def test_p9_an_even_share_needs_no_spin():
    assert bus_put_on(2, 4) == [2, 2]


def test_p9_the_lower_spin_of_two_takes_the_odd_one():
    assert bus_put_on(2, 5, 6, 2) == [2, 3]


def test_p9_the_lowest_spin_of_three_takes_the_odd_one():
    assert bus_put_on(3, 4, 5, 1, 5) == [1, 2, 1]


def test_r1_a_tie_for_the_odd_one_is_spun_again_by_those_who_tied():
    assert bus_put_on(3, 1, 2, 6, 2, 4, 4, 5, 3) == [0, 0, 1]


@pytest.mark.parametrize(
    ("spins", "shares"),
    [((4, 6, 1), [2, 1, 2]), ((2, 2, 5), [2, 2, 1]), ((1, 4, 4, 6, 3), [2, 1, 2])],
)
def test_r8_a_remainder_of_two_goes_one_each_to_the_lowest_spins(spins, shares):
    assert bus_put_on(3, 5, *spins) == shares


def test_p9_a_player_can_put_the_bus_on_their_own_runner():
    table = Table(at=[BUS_CROSSING - 1, 0], press_area=2).spin(1).play(MoveBus(BUS_CROSSING))
    assert table.race.tokens == [6, 4]


def test_p10_what_is_hidden_goes_to_a_rival_standing_with_the_bus():
    table = Table(at=[DROP - 1, CROSSING], bus=CROSSING).spin(1).play(HIDE)
    assert (table.race.tokens, table.race.press_area) == ([3, 5], 0)
    assert table.events[1] == events.PickedUp(BOB, 1, "hidden")


def test_p10_what_is_removed_does_not():
    table = Table(at=[DROP - 1, CROSSING], bus=CROSSING, press_area=1).spin(1).play(REMOVE)
    assert (table.race.tokens, table.race.press_area) == ([3, 4], 1)


def test_r8_several_runners_with_the_bus_share_what_another_hides():
    table = Table(at=[SPIN_DROP - 1, OTHER_CROSSING, OTHER_CROSSING], bus=OTHER_CROSSING)
    table.spin(1).spin(3).play(Drop(3), 5, 2)
    assert (table.race.tokens, table.race.press_area) == ([1, 5, 6], 0)


def test_r8_your_own_hidden_tokens_wait_for_the_next_pick_up():
    table = Table(at=[DROP_CROSSING - 1, DROP - 1], bus=DROP_CROSSING)
    table.spin(1).spin(2).play(Drop(2))
    assert (table.race.tokens, table.race.press_area) == ([2, 4], 2)
    table.spin(1).play(HIDE)
    assert (table.race.tokens, table.race.press_area) == ([5, 3], 0)


def test_r8_a_rival_beside_you_at_the_bus_gets_all_that_you_hide():
    table = Table(at=[DROP_CROSSING - 1, DROP_CROSSING], bus=DROP_CROSSING)
    assert table.spin(1).spin(2).play(Drop(2)).race.tokens == [1, 7]
