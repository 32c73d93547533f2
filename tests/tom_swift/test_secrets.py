"""Nobody, person or computer, learns a face-down card before the count."""

import pytest
from msgspec.structs import replace

from game.engine.chance import Chance
from game.engine.seats import LEVELS
from game.engine.simulation import play_out
from game.engine.thinking import finish
from game.tom_swift import cards, rules
from game.tom_swift.board import AREAS
from game.tom_swift.computer import computer
from game.tom_swift.events import Secrets
from game.tom_swift.moves import Roll
from tests.tom_swift.positions import computer_match, draw, holding, position, roll, shoot

ANN = holding("air", ["land"], drawn=(150,), paid=(25, 50), credit=100)


def with_hidden_cards_changed(state, seat, chance):
    """Deal afresh every card that `seat` has not seen."""
    other = state.copy()
    rivals = [hand for owner, hand in enumerate(other.hands) if owner != seat]
    pool = chance.shuffled([*other.score_deck, *(card for hand in rivals for card in hand.drawn)])
    for hand in rivals:
        hand.drawn = tuple(pool.pop() for _ in hand.drawn)
    other.score_deck = tuple(pool)
    for area in AREAS:
        owners = [hand for hand in rivals if area in hand.plans]
        pool = chance.shuffled([*other.plan_piles[area], *(hand.plans[area] for hand in owners)])
        for hand in owners:
            hand.plans[area] = pool.pop()
        other.plan_piles[area] = tuple(pool)
    other.swift_deck = tuple(chance.shuffled(other.swift_deck))
    return other


def test_p12_only_their_owner_sees_score_cards_and_plan_scores():
    state = position(ANN, holding("land"))
    assert rules.view(state, 0).hands[0].secrets == Secrets({"land": 50}, (150,), (25, 50), 375)
    assert rules.view(state, 1).hands[0].secrets is None
    assert [hand.secrets for hand in rules.view(state, None).hands] == [None, None]


def test_the_table_knows_how_many_cards_a_player_has_and_what_their_shots_won():
    seen = rules.view(position(ANN, holding("land")), None).hands[0]
    assert (seen.plans, seen.score_cards, seen.unseen_cards) == (("land",), 3, 1)
    assert seen.winnings == 175


def test_only_the_seat_to_move_is_given_legal_moves():
    state = position(ANN, holding("land"))
    assert [rules.view(state, seat).legal_moves for seat in (0, 1, None)] == [(Roll(),), (), ()]


def test_every_card_is_open_once_the_game_is_over():
    state, _ = shoot(position(holding(None, AREAS), ANN, phase="shoot"), "finish")
    assert [hand.secrets.total for hand in rules.view(state, None).hands] == [225, 375]


def test_events_do_not_tell_which_score_card_or_plan_was_taken():
    hands = holding("air"), holding("land")
    low, high = (draw(cards.Award(), *hands, score_deck=(top,))[1] for top in (25, 200))
    assert low == high
    home = position(*hands, at={"air": 20})
    low, high = (roll(replace(home, plan_piles={"air": (top,)}), 1, 1)[1] for top in (25, 150))
    assert low == high


@pytest.mark.parametrize("level", LEVELS)
def test_changing_hidden_cards_changes_neither_a_view_nor_a_computers_choice(level):
    match = play_out(computer_match(["normal"] * 3, seed=4))
    totals_changed = 0
    for number, (state, _) in enumerate(match.positions[:-1]):
        seat = state.seat
        other = with_hidden_cards_changed(state, seat, Chance(number))
        totals_changed += [h.total for h in other.hands] != [h.total for h in state.hands]
        assert rules.view(other, None) == rules.view(state, None)
        assert rules.view(other, seat) == rules.view(state, seat)
        first, second = (
            finish(computer(level)(rules.view(world, seat), Chance(number)))
            for world in (state, other)
        )
        assert first == second
    assert totals_changed > 10
