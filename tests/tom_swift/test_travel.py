"""The deal, Travel Cards and tours. Each test is named after its rule."""

import pytest

from game.engine.chance import Chance, RecordedChance
from game.engine.errors import IllegalMove
from game.tom_swift import events, rules
from game.tom_swift.board import AREAS, PLAN_LETTERS, TRAVEL_CARDS
from game.tom_swift.moves import Choose, Draw, Roll, Swap
from game.tom_swift.view import Piece
from tests.tom_swift.positions import (
    ANY_SHOT,
    PLAIN,
    SEND,
    SHIPPED,
    holding,
    of_kind,
    play,
    position,
    roll,
)


def deal_with_opening_dice(seats, *dice):
    decks = PLAIN.decks
    piles = [*decks.plan_scores.values(), decks.score_cards, decks.swift_cards]
    shuffles = [0] * sum(len(pile) - 1 for pile in piles)
    return rules.start(PLAIN, seats, RecordedChance([*shuffles, *(die - 1 for die in dice)]))


def test_p1_each_area_has_a_piece_on_start_and_the_green_piece_waits():
    state, _ = rules.start(SHIPPED, 4, Chance(1))
    assert rules.view(state, None).pieces == {
        "space": Piece("space", 0, None),
        "air": Piece("air", 0, None),
        "undersea": Piece("undersea", 0, None),
        "land": Piece("land", 0, None),
        "reserve": Piece(None, 0, None),
    }


def test_p1_a_piece_belongs_to_its_area_so_the_next_holder_finds_it_where_it_was_left():
    state = position(holding(), holding("land"), phase="choose", at={"air": 14})
    state, _ = play(state, Choose("air"))
    state, _ = roll(state, 1, 1)
    assert state.places["air"] == 16


def test_p2_you_move_only_the_piece_whose_card_you_hold():
    state, _ = roll(position(holding("undersea"), holding("air")), 2, 3)
    assert state.places == dict.fromkeys(TRAVEL_CARDS, 0) | {"undersea": 5}


def test_p2_without_a_travel_card_you_cannot_roll():
    with pytest.raises(IllegalMove, match="choose a Travel Card"):
        play(position(holding(), holding("air"), phase="choose"), Roll())


def test_p3_four_piles_of_four_plans_and_two_decks_are_shuffled():
    decks = SHIPPED.decks
    deals = [rules.start(SHIPPED, 2, Chance(seed))[0] for seed in range(5)]
    for area in AREAS:
        assert len(decks.plan_scores[area]) == 4
        assert sorted(deals[0].plan_piles[area]) == sorted(decks.plan_scores[area])
        assert len({deal.plan_piles[area] for deal in deals}) > 1
    assert len({deal.score_deck for deal in deals}) == 5
    assert len({deal.swift_deck for deal in deals}) == 5


def test_p4_the_highest_roll_opens_and_play_goes_clockwise():
    state, happened = deal_with_opening_dice(3, 1, 2, 6, 5, 4, 4)
    assert happened == [
        events.OpeningRolled(0, (1, 2), after_tie=False),
        events.OpeningRolled(1, (6, 5), after_tie=False),
        events.OpeningRolled(2, (4, 4), after_tie=False),
        events.OpenerFound(1),
        events.TurnBegan(1, round=1),
    ]
    order = []
    for _ in range(3):
        order.append(rules.to_move(state))
        assert rules.legal_moves(state) == [Draw()]
        state, _ = play(state, Draw(), 0)
        state, _ = roll(state, 1, 2)
    assert order == rules.result(state).order == [1, 2, 0]
    assert (rules.to_move(state), rules.legal_moves(state)) == (1, [Roll()])


def test_r3_only_those_who_tie_for_highest_roll_again():
    state, happened = deal_with_opening_dice(3, 5, 4, 1, 1, 3, 6, 2, 2, 2, 3)
    assert of_kind(events.OpeningRolled, happened)[3:] == [
        events.OpeningRolled(0, (2, 2), after_tie=True),
        events.OpeningRolled(2, (2, 3), after_tie=True),
    ]
    assert state.opener == 2


def test_r3_the_first_card_is_a_blind_draw_of_a_free_area_and_never_the_reserve():
    state = position(holding("air"), holding(), phase="draw", turn=2)
    drawn = {rules.apply(state, Draw(), Chance(seed))[0].hand.travel_card for seed in range(40)}
    assert drawn == {"space", "undersea", "land"}
    with pytest.raises(IllegalMove, match="draw a Travel Card"):
        play(state, Choose("space"))


def test_r3_later_you_choose_any_free_card_and_roll_in_the_same_turn():
    state = position(holding(plans=["space"]), holding("air"), phase="choose")
    assert rules.legal_moves(state) == [Choose("space"), Choose("undersea"), Choose("land")]
    state, happened = play(state, Choose("land"))
    assert happened == [events.TravelCardChosen(0, "land", "land", for_plan=True)]
    assert (rules.to_move(state), state.phase) == (0, "roll")


def test_r3_plans_a_to_d_are_space_air_undersea_and_land():
    assert PLAN_LETTERS == {"space": "A", "air": "B", "undersea": "C", "land": "D"}


def test_p5_you_move_the_whole_roll_past_every_space_on_the_way():
    state, happened = roll(position(holding("air"), holding("land"), at={"air": 7}), 3, 4)
    assert happened == [
        events.DiceRolled(0, (3, 4)),
        events.PieceMoved(0, "air", "air", 7, (8, 9, 10, 11, 12, 13, 14), backward=False),
        events.TurnBegan(1, round=2),
    ]
    assert state.places["air"] == 14


@pytest.mark.parametrize("dice", [(1, 2), (6, 6)])
def test_p5_start_needs_no_exact_count(dice):
    state, happened = roll(position(holding("air"), holding("land"), at={"air": 19}), *dice)
    assert of_kind(events.PieceMoved, happened)[0].path == (20, 21, 0)
    assert (state.places["air"], state.hands[0].plans) == (0, {"air": 75})


def test_p9_a_tour_wins_the_top_plan_and_next_turn_you_choose_a_card():
    state, happened = roll(position(holding("air"), holding("land"), at={"air": 20}), 2, 2)
    assert happened[2:] == [
        events.PlanTaken(0, "air", plans=1),
        events.TravelCardHandedIn(0, "air"),
        events.TurnBegan(1, round=2),
    ]
    assert state.plan_piles["air"] == (25, 150, 50)
    state, _ = roll(state, 1, 1)
    assert rules.legal_moves(state) == [Choose("space"), Choose("air"), Choose("undersea")]


def test_p9_a_second_tour_of_an_area_wins_the_top_score_card():
    state, _ = roll(position(holding("air", ["air"]), holding("land"), at={"air": 20}), 2, 2)
    assert state.hands[0] == holding(None, ["air"], drawn=(200,))
    assert len(state.plan_piles["air"]) == 4


def test_p8_a_space_that_sends_you_to_a_free_area_swaps_your_card_with_the_board():
    state = position(holding("space"), holding("land"), at={"space": SEND - 3, "air": 4})
    state, happened = roll(state, 1, 2)
    assert happened[2:] == [
        events.Sent(0, "air"),
        events.TravelCardsSwapped(0, None, gave="space", took="air"),
        events.TurnBegan(1, round=2),
    ]
    assert (state.places["space"], state.places["air"]) == (SEND, 4)
    state, _ = roll(state, 1, 1)
    state, _ = roll(state, 1, 1)
    assert (state.places["space"], state.places["air"]) == (SEND, 6)


def test_r1_the_reserve_is_for_an_area_you_lack_when_you_own_every_free_one():
    hands = holding(plans=["space", "land"]), holding("air"), holding("undersea")
    state = position(*hands, phase="choose", at={"air": 9})
    assert rules.legal_moves(state) == [
        Choose("space"),
        Choose("land"),
        Choose("air", reserve=True),
        Choose("undersea", reserve=True),
    ]
    state, happened = play(state, Choose("air", reserve=True))
    assert happened[1:] == [events.GreenPieceEntered("air")]
    assert rules.view(state, None).pieces["reserve"] == Piece("air", 0, holder=0)


def test_r1_the_reserve_is_refused_while_a_free_area_has_a_plan_for_you():
    state = position(holding(plans=["space", "land"]), holding("air"), phase="choose")
    with pytest.raises(IllegalMove):
        play(state, Choose("air", reserve=True))


def test_r1_the_green_piece_wins_its_areas_plan_and_goes_home():
    at = {"reserve": 20, "air": 5}
    state, _ = roll(position(holding("reserve"), holding("air"), at=at, green_area="air"), 3, 3)
    assert state.hands[0].plans == {"air": 75}
    assert rules.view(state, None).pieces["reserve"] == Piece(None, 0, None)
    assert state.places["air"] == 5


def test_r1_the_green_piece_goes_home_when_the_reserve_is_swapped_with_the_board():
    at = {"reserve": SEND - 2}
    state = position(holding("reserve"), holding("air"), at=at, green_area="air")
    state, happened = roll(state, 1, 1)
    assert of_kind(events.GreenPieceWentHome, happened) == [events.GreenPieceWentHome("air", SEND)]
    assert state.hands[0].travel_card == "undersea"
    assert rules.view(state, None).pieces["reserve"] == Piece(None, 0, None)


def test_p10_the_green_piece_may_share_a_space():
    state = position(holding("reserve"), holding("air"), at={"air": 5}, green_area="air")
    state, _ = roll(state, 2, 3)
    assert state.places["reserve"] == state.places["air"] == 5


def test_r2_with_the_reserve_out_you_tour_a_free_area_for_a_score_card():
    hands = holding(plans=["space", "land"]), holding("air"), holding("undersea")
    state = position(*hands, holding("reserve"), phase="choose", green_area="air")
    assert rules.legal_moves(state) == [Choose("space"), Choose("land")]
    _, happened = play(state, Choose("land"))
    assert happened == [events.TravelCardChosen(0, "land", "land", for_plan=False)]


@pytest.mark.parametrize("move", [Draw(), Choose("space"), Swap(1), ANY_SHOT])
def test_a_move_out_of_its_time_is_refused_by_name(move):
    with pytest.raises(IllegalMove, match="roll the dice"):
        play(position(holding("air"), holding("land")), move)
