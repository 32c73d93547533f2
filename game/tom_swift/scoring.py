"""Paying players from the Score deck (P11, R6)."""

from collections.abc import Sequence

from game.tom_swift.events import DrawReason, ScoreCardDrawn, ShotPaid
from game.tom_swift.state import State


def draw_score_card(state: State, seat: int, reason: DrawReason) -> ScoreCardDrawn:
    hand = state.hands[seat]
    if not state.score_deck:
        credit = state.setup.numbers.empty_deck_credit
        hand.credit += credit
        return ScoreCardDrawn(seat, reason, credit)
    hand.drawn += state.score_deck[:1]
    state.score_deck = state.score_deck[1:]
    return ScoreCardDrawn(seat, reason, credit=0)


def pay_for_shot(state: State, points: int) -> ShotPaid:
    deck = state.score_deck
    picked = _pick_from_bottom(deck, points)
    state.hand.paid += tuple(deck[depth] for depth in picked)
    state.score_deck = tuple(card for depth, card in enumerate(deck) if depth not in picked)
    if not picked:
        state.hand.credit += points
    return ShotPaid(state.seat, points, len(picked))


def _pick_from_bottom(deck: Sequence[int], points: int) -> tuple[int, ...]:
    """Where the lowest card of that value lies, or else the lowest cards that add up to it."""
    upwards = range(len(deck) - 1, -1, -1)
    for depth in upwards:
        if deck[depth] == points:
            return (depth,)
    ways: dict[int, tuple[int, ...]] = {0: ()}
    for depth in upwards:
        for subtotal, picked in list(ways.items()):
            if subtotal + deck[depth] <= points:
                ways.setdefault(subtotal + deck[depth], (*picked, depth))
    return ways.get(points, ())
