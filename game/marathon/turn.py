"""One move in the making, and whose turn comes next."""

from game.engine.chance import Chance
from game.marathon import events
from game.marathon.setup import KnackKind
from game.marathon.state import Race, State


class Turn:
    """Works on its own copy of a state, and notes each event as it happens.

    A step that needs the player's choice sets `race.decision` and stops. The step that takes
    the answer carries on from there, and the last one calls `end`.
    """

    __slots__ = ("chance", "course", "deck", "events", "race", "seat")

    def __init__(self, state: State, chance: Chance) -> None:
        self.race: Race = state.race.copy()
        self.deck = state.deck
        self.course = self.race.setup.course
        self.seat = self.race.seat
        self.chance = chance
        self.events: list[events.RaceEvent] = []

    def pick_runner(self, runner: int) -> None:
        race = self.race
        race.runners[self.seat] = runner
        self.events.append(events.RunnerPicked(self.seat, runner))
        race.seat = (self.seat + 1) % len(race.runners)
        if race.seat == race.opener:
            self.begin()

    def begin(self) -> None:
        self.race.decision = "spin"
        self.events.append(events.TurnBegan(self.race.seat, self.race.round))

    def end(self) -> None:
        race = self.race
        race.turns += 1
        race.cards_drawn = 0
        limit = race.setup.round_limit
        if race.positions[self.seat] == self.course.finish:
            race.decision, race.winners = "over", (self.seat,)
            self.events.append(events.Finished(self.seat))
        elif limit and race.round > limit:
            race.decision, race.winners = "over", leaders(race)
            self.events.append(events.TimeCalled(race.winners))
        else:
            if race.in_reach(self.seat):
                self.events.append(events.InReach(self.seat))
            race.seat = (self.seat + 1) % len(race.positions)
            self.begin()

    def spin(self, seat: int, purpose: events.SpinPurpose) -> int:
        number = self.chance.roll(self.course.spinner)
        self.race.spun, self.race.also_spun = number, None
        self.events.append(events.Spun(seat, number, purpose))
        return number

    def use_knack(self, seat: int, kind: KnackKind) -> None:
        self.events.append(events.KnackUsed(seat, kind))

    def spare(self, seat: int, reason: events.Reprieve) -> None:
        self.events.append(events.Spared(seat, reason))


def leaders(race: Race) -> tuple[int, ...]:
    """The seats with the fewest tokens, and of those the furthest along."""
    marks = [(held, -space) for held, space in zip(race.tokens, race.positions, strict=True)]
    return tuple(seat for seat, mark in enumerate(marks) if mark == min(marks))
