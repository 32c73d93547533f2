"""Saves of revision 1 go on by the rules that they were begun with."""

import pytest

from game.engine.errors import IllegalMove
from game.marathon import events, rules
from game.marathon.moves import Drop, DropOne, MoveFido
from game.marathon.story import story
from tests.marathon.table import (
    ANN,
    BOB,
    CARD,
    MOVE_FIDO,
    NEXT_CARD,
    OLD,
    OLD_SHORT,
    SPIN_DROP,
    Table,
)


def test_a_card_move_draws_no_second_card():
    table = Table([CARD - 1, 0], card=("forward", NEXT_CARD - CARD), setup=OLD).spin(1)
    assert (table.race.positions[ANN], table.state.deck[0]) == (NEXT_CARD, 1)
    assert table.events[-2:] == [events.Spared(ANN, "no_second_card"), events.TurnBegan(BOB, 1)]


def test_a_second_spin_draws_its_own_card():
    table = Table([CARD - 1, 0], card=("spin_again",), setup=OLD).spin(1).spin(NEXT_CARD - CARD)
    assert events.CardDrawn(ANN, 1) in table.events


def test_start_is_safe_from_tokens_and_from_fido():
    assert Table([1, 0], card=("back", 2), setup=OLD).spin(1).race.tokens == [4, 4]
    assert MoveFido(0) not in Table([MOVE_FIDO - 1, 0], setup=OLD).spin(1).moves


@pytest.mark.parametrize(("removed", "rejoining"), [(0, 0), (1, 1), (3, 2)])
def test_tokens_that_left_the_game_can_rejoin(removed, rejoining):
    race = Table([CARD - 1, 0], [1, 4], ("rejoin", 2), OLD, removed=removed).spin(1).race
    assert (race.tokens, race.removed) == ([1 + rejoining, 4], removed - rejoining)


def test_tokens_dropped_one_by_one_are_replayed_and_the_rest_go_in_one_choice():
    table = Table([SPIN_DROP - 1, 0], setup=OLD).spin(1).spin(4).play(DropOne(hide=True))
    race = table.play(Drop(hidden=1)).race
    assert (race.tokens, race.press_area, race.removed) == ([0, 4], 2, 2)
    with pytest.raises(IllegalMove):
        Table([SPIN_DROP - 1, 0]).spin(1).spin(4).play(DropOne(hide=True))


@pytest.mark.parametrize(
    ("at", "tokens", "winners", "places"),
    [
        ([3, 31], [1, 2], (ANN,), [1, 2]),
        ([3, 31], [2, 2], (BOB,), [2, 1]),
        ([29, 28], [2, 2], (ANN, BOB), [1, 1]),
    ],
)
def test_a_short_game_goes_to_the_fewest_tokens_then_the_furthest(at, tokens, winners, places):
    table = Table(at, tokens, setup=OLD_SHORT, turns=22).spin(1)
    assert table.race.winners == ()
    assert table.spin(2).events[-1] == events.TimeCalled(winners)
    assert (table.race.winners, table.race.round) == (winners, 12)
    assert rules.result(table.state).final["finisher"] is None
    assert story([(table.state, table.events)]).places == places
