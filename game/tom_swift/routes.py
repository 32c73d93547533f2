"""Which die a computer moves by under the house rules. Everything is weighed in points."""

from functools import lru_cache
from itertools import product
from statistics import fmean
from typing import NamedTuple

from game.engine.seats import Level
from game.tom_swift import cards
from game.tom_swift.board import Area, Loop
from game.tom_swift.marksmanship import worth_of_a_shot
from game.tom_swift.view import View

_A_TURN = 0.95
"""What a turn is worth, as a share of a shot on the printed range and half a Score Card."""
_STRIDE = 6.5
"""Spaces in a turn, on average."""
_TURNS_TO_FINISH = 3
"""About how long the game lasts once a rival has four plans."""


class _Worths(NamedTuple):
    turn: float
    shot: float
    card: float
    """Of drawing a Tom Swift Card."""


def appeal_of_going(level: Level, view: View, spaces: int) -> float:
    """Easy grabs what glitters. Normal counts spaces, and hard looks on to the end of the tour."""
    assert view.touring
    area, loop = view.touring, view.setup.board[view.touring]
    place, space = view.reach(spaces), view.landing(spaces)
    if level == "easy":
        return ("send", "plain", "card", "gun", "start").index(space.kind) + spaces / 100
    if space.to:
        there = view.pieces[space.to].place
        return _prospect(level, view, _worths(level, view, space.to), space.to, there)
    worths = _worths(level, view, area)
    return _on_landing(worths, loop, place) + _prospect(level, view, worths, area, place)


def _on_landing(worths: _Worths, loop: Loop, place: int) -> float:
    kind = loop.spaces[place % loop.length].kind
    return {"gun": worths.shot, "card": worths.card}.get(kind, 0)


def _worths(level: Level, view: View, area: Area) -> _Worths:
    setup = view.setup
    points, score_card = setup.numbers.hole_points, fmean(setup.decks.score_cards)
    turn = _A_TURN * (worth_of_a_shot(level, setup.table, points) + score_card / 2)
    shot = worth_of_a_shot(level, setup.range_in(area), points)

    def worth(effect: cards.Effect) -> float:
        match effect:
            case cards.Forward(spaces):
                return min(spaces, 12) * turn / _STRIDE
            case cards.Back(spaces):
                return -min(spaces, 12) * turn / _STRIDE
            case cards.ToGun():
                return shot + turn / _STRIDE
            case cards.ToStart() | cards.RollAgain():
                return turn
            case cards.MissTurn() | cards.SendTo():
                return -turn
            case cards.Award():
                return score_card
        return 0

    return _Worths(turn, shot, fmean([worth(card.effect) for card in setup.decks.swift_cards]))


def _prospect(level: Level, view: View, worths: _Worths, area: Area, place: int) -> float:
    """The worth of holding a piece that stands on a place: its prize, less the turns it takes."""
    setup = view.setup
    loop, score_card = setup.board[area], fmean(setup.decks.score_cards)
    prize = score_card * setup.tour_cards
    if area in view.own_hand.plans:
        prize += score_card
    else:
        prize += fmean(setup.decks.plan_scores[area]) + 2 * worths.turn
    to_go, turns_left = loop.length - place, _turns_left(view)
    if turns_left is not None:
        # Time saved is worth nothing now; what counts is getting home before the end.
        in_time = max(0, min(0.9, turns_left - to_go / 9 + 0.3)) if turns_left else 0
        return prize * in_time if to_go else prize
    if level == "hard":
        return prize + _outlook(loop, worths, setup.numbers.die_sides)[place]
    return prize - (to_go and to_go / _STRIDE + 0.4) * (worths.turn - worths.shot / 2)


def _turns_left(view: View) -> int | None:
    """After this one, if the end is in sight."""
    limit = view.setup.round_limit
    if limit is not None and limit - view.round < _TURNS_TO_FINISH:
        return limit - view.round
    return _TURNS_TO_FINISH - 1 if any(hand.assembled for hand in view.hands) else None


@lru_cache(64)
def _outlook(loop: Loop, worths: _Worths, sides: int) -> list[float]:
    """From each place, what the rest of a well-played tour gains, less the turns that it takes."""
    outlook = [0.0] * (loop.length + 1)

    def landing(place: int) -> float:
        place = min(place, loop.length)
        if loop.spaces[place % loop.length].to:
            return outlook[place] - worths.turn
        return outlook[place] + _on_landing(worths, loop, place)

    rolls = list(product(range(1, sides + 1), repeat=2))
    for place in reversed(range(loop.length)):
        best = (max(landing(place + go) for go in (one, two, one + two)) for one, two in rolls)
        outlook[place] = fmean(best) - worths.turn
    return outlook
