"""Tom Swift Cards. Each test is named after its rule, or after the card's effect."""

import pytest
from msgspec.structs import replace

from game.engine.errors import IllegalMove
from game.tom_swift import cards, events, rules
from game.tom_swift.moves import Roll, Swap
from game.tom_swift.view import Piece
from tests.tom_swift.positions import (
    CARD,
    GUN,
    LAST_GUN,
    LATE_CARD,
    PLAIN,
    SEND,
    card,
    draw,
    holding,
    of_kind,
    play,
    position,
    roll,
)


def travel_cards(state):
    return [hand.travel_card for hand in state.hands]


def test_p6_you_obey_the_top_card_and_discard_it_face_up():
    top, second, spent = card(cards.Forward(1)), card(cards.Award()), card(cards.MissTurn())
    state = position(holding("air"), holding("land"), swift_deck=(top, second), discards=(spent,))
    state, happened = roll(state, 4, 4)
    assert of_kind(events.CardDrawn, happened) == [events.CardDrawn(0, top)]
    assert state.places["air"] == CARD + 1
    assert state.swift_deck == (second,)
    assert rules.view(state, None).discards == (top, spent)


def test_p7_a_card_that_brings_you_to_a_gun_gives_a_shot():
    state, _ = draw(cards.Forward(GUN - CARD), holding("air"), holding("land"))
    assert (rules.to_move(state), state.phase) == (0, "shoot")


@pytest.mark.parametrize(("on", "gun"), [(CARD, GUN), (LATE_CARD, LAST_GUN)])
def test_to_gun_goes_to_the_next_gun_or_back_to_the_last(on, gun):
    state, _ = draw(cards.ToGun(), holding("air"), holding("land"), on=on)
    assert (state.places["air"], state.phase) == (gun, "shoot")


def test_p8_sent_to_a_held_area_you_swap_with_its_holder_and_no_piece_moves():
    state, happened = draw(cards.SendTo("land"), holding("air"), holding("land"), at={"land": 19})
    assert happened[-2:] == [
        events.TravelCardsSwapped(0, 1, gave="air", took="land"),
        events.TurnBegan(1, round=2),
    ]
    assert travel_cards(state) == ["land", "air"]
    assert (state.places["air"], state.places["land"]) == (CARD, 19)


def test_p8_swapping_places_swaps_only_the_cards_with_the_player_you_name():
    hands = holding("air", ["space"]), holding("land"), holding("space")
    state, _ = draw(cards.SwapPlaces(), *hands, at={"space": 20})
    assert rules.legal_moves(state) == [Swap(1), Swap(2)]
    after, _ = play(state, Swap(2))
    assert after.hands == [holding("space", ["space"]), holding("land"), holding("air")]
    assert (after.places, rules.to_move(after)) == (state.places, 1)


@pytest.mark.parametrize("piece", ["air", "reserve"])
def test_r4_being_sent_to_the_area_you_are_in_does_nothing(piece):
    green_area = "air" if piece == "reserve" else None
    state, happened = draw(
        cards.SendTo("air"), holding(piece), holding("land"), green_area=green_area
    )
    assert happened[-2:] == [events.AlreadyThere(0, "air"), events.TurnBegan(1, round=2)]
    assert travel_cards(state) == [piece, "land"]


@pytest.mark.parametrize("place", [CARD, GUN, SEND])
def test_r4_a_swap_triggers_no_space(place):
    state, happened = draw(cards.SwapPlaces(), holding("air"), holding("land"), at={"land": place})
    assert happened[3:] == [
        events.TravelCardsSwapped(0, 1, gave="air", took="land"),
        events.TurnBegan(1, round=2),
    ]
    assert state.phase == "roll"


def test_r4_whoever_receives_the_reserve_takes_over_the_green_piece_where_it_stands():
    state, _ = draw(cards.SendTo("land"), holding("reserve"), holding("land"), green_area="air")
    assert rules.view(state, None).pieces["reserve"] == Piece("air", CARD, holder=1)
    state, _ = roll(state, 1, 2)
    assert state.places["reserve"] == CARD + 3


@pytest.mark.parametrize("seat", [0, 2, 4, -1])
def test_r4_you_can_swap_only_with_a_rival_who_holds_a_travel_card(seat):
    hands = holding("air"), holding("land"), holding(), holding("space")
    state, _ = draw(cards.SwapPlaces(), *hands)
    assert rules.legal_moves(state) == [Swap(1), Swap(3)]
    with pytest.raises(IllegalMove, match="holds a Travel Card"):
        play(state, Swap(seat))


def test_r4_with_nobody_to_swap_with_the_turn_ends():
    state, happened = draw(cards.SwapPlaces(), holding("air"), holding())
    assert happened[3:] == [events.NobodyToSwapWith(0), events.TurnBegan(1, round=2)]
    assert travel_cards(state) == ["air", None]


@pytest.mark.parametrize("effect", [cards.Forward(6), cards.ToStart()])
def test_r5_a_forward_card_move_can_complete_a_tour(effect):
    state, _ = draw(effect, holding("air"), holding("land"), on=LATE_CARD)
    assert (state.hands[0].plans, state.hands[0].travel_card) == ({"air": 75}, None)


def test_r5_a_backward_move_stops_at_start_and_earns_nothing():
    state, happened = draw(cards.Back(CARD + 3), holding("air"), holding("land"))
    assert happened[3] == events.PieceMoved(0, "air", "air", CARD, (7, 6, 5, 4, 3, 2, 1, 0), True)
    assert (state.places["air"], state.hands[0]) == (0, holding("air"))


def test_r5_a_backward_move_can_reach_a_gun():
    state, _ = draw(cards.Back(3), holding("air"), holding("land"), on=LATE_CARD)
    assert (state.places["air"], state.phase) == (LAST_GUN, "shoot")


def test_r5_a_card_move_draws_no_second_card():
    state, happened = draw(cards.Forward(LATE_CARD - CARD), holding("air"), holding("land"))
    assert len(of_kind(events.CardDrawn, happened)) == 1
    assert (state.places["air"], rules.to_move(state)) == (LATE_CARD, 1)


def test_r5_a_card_move_onto_a_send_space_sends_you():
    state, _ = draw(cards.Forward(SEND - CARD), holding("air"), holding("land"))
    assert travel_cards(state) == ["undersea", "land"]


def test_r5_spent_cards_are_reshuffled_when_the_deck_runs_out():
    first, second = card(cards.MissTurn()), card(cards.Forward(1))
    state = position(holding("air"), holding("land"), swift_deck=(), discards=(first, second))
    state, happened = roll(state, 4, 4, 0)
    assert happened[2:4] == [events.CardsReshuffled(), events.CardDrawn(0, second)]
    assert (state.swift_deck, state.discards) == ((first,), (second,))


def test_p11_a_card_awards_the_top_score_card():
    state, _ = draw(cards.Award(), holding("air"), holding("land"), score_deck=(150, 25, 50))
    assert (state.hands[0].drawn, state.score_deck) == ((150,), (25, 50))


def test_r6_a_draw_from_an_empty_deck_is_worth_25():
    state, happened = draw(cards.Award(), holding("air"), holding("land"), score_deck=())
    assert happened[3] == events.ScoreCardDrawn(0, "card", credit=25)
    assert state.hands[0] == holding("air", credit=25)


def test_a_helping_hand_goes_to_everyone_with_the_fewest_plans():
    hands = holding("air", ["land"]), holding("land"), holding(None, ["air"]), holding("space")
    state, _ = draw(cards.HelpingHand(), *hands)
    assert [hand.drawn for hand in state.hands] == [(), (200,), (), (25,)]


def test_a_helping_hand_goes_to_whoever_started_last_when_all_are_level():
    hands = holding("air"), holding("land"), holding("space")
    state, happened = draw(cards.HelpingHand(), *hands, opener=2, turn=5)
    assert happened[3] == events.ScoreCardDrawn(1, "started_last", credit=0)
    assert [hand.drawn for hand in state.hands] == [(), (200,), ()]


@pytest.mark.parametrize(("seats", "revision", "taker"), [(3, 3, 2), (3, 2, 0), (2, 3, 0)])
def test_the_last_to_start_passes_a_helping_hand_back_but_never_to_the_opener(
    seats, revision, taker
):
    hands = (holding("air"), holding("land"), holding("space"))[:seats]
    setup = replace(PLAIN, revision=revision)
    _, happened = draw(cards.HelpingHand(), *hands, opener=1, turn=2 * seats, setup=setup)
    assert happened[3] == events.ScoreCardDrawn(taker, "started_last", credit=0)


def test_roll_again_is_a_whole_new_roll_in_the_same_turn():
    state, _ = draw(cards.RollAgain(), holding("air"), holding("land"))
    assert (rules.to_move(state), rules.legal_moves(state)) == (0, [Roll()])
    state, happened = roll(state, 5, 5)
    assert state.places["air"] == LATE_CARD
    assert len(of_kind(events.CardDrawn, happened)) == 1


def test_miss_a_turn_skips_exactly_one_turn():
    state, _ = draw(cards.MissTurn(), holding("air"), holding("land"))
    state, happened = roll(state, 1, 1)
    assert happened[2:] == [events.TurnMissed(0), events.TurnBegan(1, round=3)]
    state, _ = roll(state, 1, 1)
    assert rules.to_move(state) == 0


def test_play_goes_on_when_everyone_has_a_turn_to_miss():
    _, happened = draw(cards.MissTurn(), holding("air"), holding("land", delayed=True))
    assert happened[4:] == [events.TurnMissed(1), events.TurnMissed(0), events.TurnBegan(1, 3)]
