"""A computer player's guess at who is winning."""

from collections.abc import Sequence
from functools import lru_cache
from math import exp, sqrt
from operator import mul

from game.engine.thinking import Thinking
from game.marathon.setup import Setup
from game.marathon.state import Race

_LAPS = 3
"""Passes over the arrow's loop. Each lap depends on the next, and three settle it well enough."""
_LAND_ON_RIVAL = 0.1
"""About how often a landing gives a token away."""
_TIMED_TURNS_PER_TOKEN = 6.0
_SPACE_TURNS = {"escort": 0.5, "move_fido": 0.5}
_CARD_TURNS = {"forward": 0.25, "back": -0.25, "spin_again": 1.0, "first_aid": -2.0}
"""About what a space, or a card for each of its amount, gains."""

# Weights fitted to who went on to win in random races.
_MISHAP_TURNS_PER_SPACE = 0.11
_ESCORT_TURNS = 1.4
_WAITING_TURNS = 0.5
_LUCK = 1.6


def _turns_to_finish(setup: Setup, lighter: Sequence[Sequence[float]]) -> list[float]:
    """From each space, the turns that a runner can expect to need if nobody interferes.

    `lighter` holds the same for every smaller hand, from none up.
    """
    course, tokens = setup.course, len(lighter)
    odds, deck = _odds_from_best_to_worst(setup), len(setup.cards)
    turns = list(lighter[-1]) if tokens else [0.0] * (course.finish + 1)
    drop_cards = sum(card.effect in ("drop", "give_to_leader") for card in setup.cards) / deck
    card_gain = sum(_CARD_TURNS.get(card.effect, 0) * (card.amount or 1) for card in setup.cards)
    gains = _SPACE_TURNS | {"card": card_gain / deck}

    def after_landing(space: int) -> float:
        kind = course.spaces[space].kind
        if not tokens:
            return turns[space] - gains.get(kind, 0)
        if kind == "spin_drop":
            hands = (max(0, tokens - 1 - more) for more in range(course.spinner))
            return sum(lighter[hand][space] for hand in hands) / course.spinner
        drops = 1.0 if kind == "drop" else _LAND_ON_RIVAL + drop_cards * (kind == "card")
        return drops * lighter[-1][space] + (1 - drops) * turns[space] - gains.get(kind, 0)

    rejoining = range(course.arrow_to, course.arrow_to + course.spinner)
    for stop in [course.arrow_to] * _LAPS + [0]:
        ahead = [after_landing(space) if tokens else 0.0 for space in rejoining]
        for space in range(course.last, stop - 1, -1):
            turns[space] = 1 + sum(map(mul, odds, sorted(ahead)))
            ahead = [after_landing(space), *ahead[:-1]]
    return turns


def _odds_from_best_to_worst(setup: Setup) -> list[float]:
    """How often a runner ends up with the best of the spinner's numbers, the next best, and on."""
    numbers = setup.course.spinner
    if setup.two_spins:
        return [(2 * (numbers - rank) - 1) / numbers**2 for rank in range(numbers)]
    return [1 / numbers] * numbers


class Outlook:
    def __init__(self, turns: Sequence[Sequence[float]]) -> None:
        self._turns = turns
        """Turns to go, by tokens held and then by space."""

    def turns_left(self, race: Race, seat: int) -> float:
        return self._turns[race.tokens[seat]][race.positions[seat]]

    def risk(self, race: Race, seat: int) -> float:
        """The turns that Fido and the bus can be expected to cost on this seat's next spin."""
        course, space, tokens = race.setup.course, race.positions[seat], race.tokens[seat]
        turns, loss = self._turns[tokens], 0.0
        if race.fido is not None and 0 < race.fido - space <= course.spinner:
            loss += turns[course.first_aid_behind(race.fido)] - turns[race.fido]
        if race.bus is not None and 0 < race.bus - space <= course.spinner:
            loss += self._turns[tokens + race.press_area][race.bus] - turns[race.bus]
        # With two numbers to choose from, it takes a double to force a runner onto a hazard.
        return loss / course.spinner ** (2 if race.setup.two_spins else 1)

    def handicap(self, race: Race, seat: int) -> float:
        """What a closer look adds to the turns left: hazards ahead, the escort, and the wait."""
        waiting = (seat - race.seat) % len(race.positions)
        exposure = -_ESCORT_TURNS if seat == race.escort else self.risk(race, seat)
        return exposure + waiting * _WAITING_TURNS

    def chance_of_winning(self, race: Race, seat: int, *, wary: bool) -> float:
        """From 0 to 1. Only a `wary` guess counts each runner's handicap."""
        if race.winners:
            return (seat in race.winners) / len(race.winners)
        seats = range(len(race.positions))
        left = [self.turns_left(race, each) for each in seats]
        # The further there is to go, the less a lead of one turn is worth.
        luck = 1 + _LUCK * sqrt(min(left))
        if wary:
            left = [left[each] + self.handicap(race, each) for each in seats]
        odds = [exp((min(left) - turns) / luck) for turns in left]
        return odds[seat] / sum(odds)


def size_up(race: Race) -> Thinking[Outlook]:
    """The sums are done once for each setup, a hand at a time."""
    setup = race.setup
    alone, rows = _worked_out(setup)
    while len(rows) <= setup.numbers.starting_tokens * len(race.tokens):
        alone.append(_turns_to_finish(setup, alone))
        # When time is called, tokens come first and distance only breaks ties.
        timed = len(rows) * _TIMED_TURNS_PER_TOKEN
        rows.append(
            [
                (timed if setup.round_limit else turns)
                + (setup.course.finish - space) * _MISHAP_TURNS_PER_SPACE
                for space, turns in enumerate(alone[-1])
            ]
        )
        yield
    return Outlook(rows)


@lru_cache(maxsize=8)
def _worked_out(setup: Setup) -> tuple[list[list[float]], list[list[float]]]:
    """Turns to go for each hand so far: with nobody interfering, and with the usual mishaps."""
    return [], []
