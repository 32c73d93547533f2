"""Guessing rivals' totals from what one seat has seen."""

from collections import Counter
from collections.abc import Iterable
from math import prod, sqrt
from statistics import NormalDist, fmean, pvariance

from game.tom_swift.views import Secrets, View


def _own_secrets(view: View) -> Secrets:
    secrets = None if view.seat is None else view.hands[view.seat].secrets
    assert secrets is not None
    return secrets


def _unseen(cards: Iterable[int], seen: Iterable[int]) -> list[int]:
    return list((Counter(cards) - Counter(seen)).elements())


def estimate_total(view: View, rival: int) -> NormalDist:
    """Their winnings are known. Each face-down card could be any that we do not hold."""
    decks, own, hand = view.setup.decks, _own_secrets(view), view.hands[rival]
    face_down = [_unseen(decks.score_cards, own.drawn + own.paid)] * hand.unseen_cards + [
        _unseen(decks.plan_scores[area], [own.plans[area]] if area in own.plans else [])
        for area in hand.plans
    ]
    mean = hand.winnings + sum(map(fmean, face_down))
    return NormalDist(mean, sqrt(sum(map(pvariance, face_down))))


def chance_of_leading(view: View, bonus: int = 0) -> float:
    """How likely it is that no rival would beat this seat's total with `bonus` added."""
    total = _own_secrets(view).total + bonus
    rivals = (estimate_total(view, seat) for seat in range(len(view.hands)) if seat != view.seat)
    return prod(rival.cdf(total) if rival.stdev else rival.mean <= total for rival in rivals)
