"""House rule H4: the loops, the deck and the plans needed, cut to fit a visit to a kiosk."""

from itertools import product
from typing import NamedTuple

from msgspec.structs import replace

from game.engine.rules import Visit
from game.engine.spread import evenly
from game.tom_swift import cards
from game.tom_swift.board import AREAS, Board, Loop
from game.tom_swift.setup import Setup

# Seconds, as tools.balance.kiosk_visits finds them.
_VISITORS_TURN, _RIVALS_TURN, _ENDING = 15.0, 2.0, 28.0
_LEAD_FOR_EACH_RIVAL = 0.2
"""Rounds. The more players there are, the sooner the luckiest is done."""

_LENGTHS = range(13, 21)
"""No first roll can complete the shortest, and the longest needs no space that sends."""
_UNFIT = cards.SendTo | cards.SwapPlaces | cards.MissTurn
"""These take long to learn, or leave a visitor watching."""
_SPARE_ROUNDS = 6


class _Scale(NamedTuple):
    die_sides: int
    plans: int
    length: int

    @property
    def rounds(self) -> float:
        """About how many it takes to collect the plans. Part of a tour's last roll is wasted."""
        return self.plans * (self.length / (self.die_sides + 1) + 0.3)


def fitted(setup: Setup, visit: Visit) -> Setup:
    a_round = visit.people * _VISITORS_TURN + (visit.seats - visit.people) * _RIVALS_TURN
    rounds = (visit.minutes * 60 - _ENDING) / a_round + _LEAD_FOR_EACH_RIVAL * (visit.seats - 1)
    scale = _scale_for(rounds, setup.numbers.die_sides)
    deck = tuple(card for card in setup.decks.swift_cards if not isinstance(card.effect, _UNFIT))
    return replace(
        setup,
        board=Board(*(_shortened(setup.board[area], scale.length) for area in AREAS)),
        decks=replace(setup.decks, swift_cards=deck),
        table=replace(setup.table, lean=0),
        numbers=replace(setup.numbers, die_sides=scale.die_sides),
        helps=("junior",) * visit.people,
        round_limit=round(1.5 * scale.rounds) + _SPARE_ROUNDS,
        plans_needed=scale.plans,
        visit=True,
    )


def _scale_for(rounds: float, die_sides: int) -> _Scale:
    """The dice are made smaller only when the whole blueprint would come too soon."""
    usual = map(_Scale._make, product([die_sides], range(1, len(AREAS) + 1), _LENGTHS))
    slower = (_Scale(sides, len(AREAS), _LENGTHS[-1]) for sides in range(2, die_sides))
    return min([*usual, *slower], key=lambda scale: abs(scale.rounds - rounds))


def _shortened(loop: Loop, length: int) -> Loop:
    """It keeps every Ray Gun. What was said of its character no longer holds."""
    kept = [*loop.places_of("start"), *loop.places_of("gun")]
    spare = sorted([*loop.places_of("plain"), *loop.places_of("card")])
    kept += evenly(spare, length - len(kept))
    return replace(loop, character="", spaces=tuple(loop.spaces[place] for place in sorted(kept)))
