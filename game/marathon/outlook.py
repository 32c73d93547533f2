"""A computer player's guess at who is winning."""

from collections.abc import Sequence
from functools import lru_cache
from math import exp, sqrt

from game.engine.thinking import Thinking
from game.marathon.setup import Setup
from game.marathon.state import Race

_LAPS = 3
"""Passes over the arrow's loop. Each lap depends on the next, and three settle it well enough."""
_LAND_ON_RIVAL = 0.1
"""About how often a landing gives a token away."""
_SHORT_GAME_TURNS_PER_TOKEN = 6.0

# Weights fitted to who went on to win in random races.
_MISHAP_TURNS_PER_SPACE = 0.11
_ESCORT_TURNS = 1.4
_WAITING_TURNS = 0.5
_LUCK = 1.6


@lru_cache(maxsize=64)
def turns_to_finish(setup: Setup, tokens: int) -> tuple[float, ...]:
    """From each space, the turns that a runner can expect to need if nobody interferes."""
    course = setup.course
    if not tokens:
        average_spin = (course.spinner + 1) / 2
        return tuple((course.finish - space) / average_spin for space in range(course.finish + 1))

    lighter = [turns_to_finish(setup, max(tokens - 1 - more, 0)) for more in range(course.spinner)]
    turns = list(lighter[0])
    drop_cards = sum(card.amount for card in setup.cards if card.effect == "drop")
    drop_chances = {"drop": 1.0, "card": min(drop_cards / len(setup.cards), 1.0)}

    def after_landing(space: int) -> float:
        kind = course.spaces[space].kind
        if kind == "spin_drop":
            return sum(row[space] for row in lighter) / course.spinner
        drops = max(drop_chances.get(kind, 0.0), _LAND_ON_RIVAL)
        return drops * lighter[0][space] + (1 - drops) * turns[space]

    rejoining = range(course.arrow_to, course.arrow_to + course.spinner)
    for stop in [course.arrow_to] * _LAPS + [0]:
        ahead = [after_landing(space) for space in rejoining]
        for space in range(course.last, stop - 1, -1):
            turns[space] = 1 + sum(ahead) / course.spinner
            ahead = [after_landing(space), *ahead[:-1]]
    return tuple(turns)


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
        return loss / course.spinner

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
    rows: list[Sequence[float]] = []
    for tokens in range(race.setup.numbers.starting_tokens * len(race.tokens) + 1):
        rows.append(_row(race.setup, tokens))
        yield
    return Outlook(rows)


@lru_cache(maxsize=64)
def _row(setup: Setup, tokens: int) -> tuple[float, ...]:
    finish = setup.course.finish
    # When time is called in a short game, tokens come first and distance only breaks ties.
    alone = (
        [tokens * _SHORT_GAME_TURNS_PER_TOKEN] * (finish + 1)
        if setup.short_game
        else turns_to_finish(setup, tokens)
    )
    return tuple(
        turns + (finish - space) * _MISHAP_TURNS_PER_SPACE for space, turns in enumerate(alone)
    )
