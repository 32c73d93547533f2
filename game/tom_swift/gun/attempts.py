"""A shot as a player's records count it."""

from game.engine.rules import Attempt
from game.tom_swift.gun.shot import Outcome


def attempt_of(seat: int, outcome: Outcome) -> Attempt | None:
    """A miss counts against the hole that it came nearest to."""
    hole = outcome.hole or outcome.near
    return Attempt(seat, hole, outcome.hole is not None) if hole else None
