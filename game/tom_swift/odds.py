"""Guessing rivals' totals from what one seat has seen."""

from collections import Counter
from collections.abc import Iterable
from math import prod, sqrt
from statistics import NormalDist, fmean

from game.tom_swift.events import Secrets
from game.tom_swift.view import View


def chance_of_leading(view: View, bonus: int = 0) -> float:
    """How likely it is that no rival would beat this seat's total with `bonus` added."""
    total = _own_secrets(view).total + bonus
    rivals = (estimate_total(view, seat) for seat in range(len(view.hands)) if seat != view.seat)
    return prod(rival.cdf(total) if rival.stdev else rival.mean <= total for rival in rivals)


def estimate_total(view: View, rival: int) -> NormalDist:
    """Their winnings are known. Each face-down card could be any that this seat has not seen."""
    hand, own = view.hands[rival], _own_secrets(view)
    total = NormalDist(hand.winnings, 0)
    for area in hand.plans:
        seen = [own.plans[area]] if area in own.plans else []
        total += _any_one_of(view.setup.decks.plan_scores[area], seen)
    if count := hand.unseen_cards:
        card = _top_score_card(view)
        total += NormalDist(card.mean * count, card.stdev * sqrt(count))
    return total


def _top_score_card(view: View) -> NormalDist:
    """Shots take small cards out of the deck, which raises the worth of those left."""
    deck, own = view.setup.decks.score_cards, _own_secrets(view)
    paid_out = sum(hand.winnings - hand.credit for hand in view.hands)
    unseen = view.score_cards_left + sum(hand.unseen_cards for hand in view.hands) - len(own.drawn)
    mean = (sum(deck) - paid_out - sum(own.drawn)) / unseen
    return NormalDist(mean, _any_one_of(deck, own.drawn + own.paid).stdev)


def _any_one_of(cards: Iterable[int], seen: Iterable[int]) -> NormalDist:
    unseen = list((Counter(cards) - Counter(seen)).elements())
    mean = fmean(unseen)
    return NormalDist(mean, sqrt(fmean([(card - mean) ** 2 for card in unseen])))


def _own_secrets(view: View) -> Secrets:
    secrets = view.own_hand.secrets
    assert secrets is not None
    return secrets
