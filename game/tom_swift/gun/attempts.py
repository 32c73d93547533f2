"""A shot as an event of a match, and as a player's records count it."""

from typing import ClassVar

from game.engine.rules import Attempt, Event
from game.tom_swift.gun.deal import Deal
from game.tom_swift.gun.shot import Outcome, Shot


class ShotFired(Event, frozen=True):
    """`gun.fire(table, shot, wobble, deal)` gives the flight; `outcome` is what counts."""

    reveals: ClassVar[bool] = True
    seat: int
    shot: Shot
    wobble: int
    deal: Deal
    outcome: Outcome


def attempt(event: Event) -> Attempt | None:
    """A miss counts against the hole that it came nearest to."""
    if isinstance(event, ShotFired) and (hole := event.outcome.hole or event.outcome.near):
        return Attempt(event.seat, hole, event.outcome.hole is not None)
    return None
