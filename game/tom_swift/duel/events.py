"""What the table sees happen in a duel."""

from typing import ClassVar

from game.engine.rules import Event
from game.tom_swift.gun import Deal, Hole
from game.tom_swift.gun.attempts import ShotFired as ShotFired


class Dealt(Event, frozen=True):
    """A turn begins, on fresh conditions."""

    reveals: ClassVar[bool] = True
    seat: int
    deal: Deal


class Scored(Event, frozen=True):
    seat: int
    hole: Hole
    points: int
    knocked: bool


class Cleared(Event, frozen=True):
    """Marbles are taken out of the way of the gun, or of something that moves."""

    marbles: tuple[int, ...]
    """Their places among those that lie on the table."""


class SecondMarbleGiven(Event, frozen=True):
    seat: int


class RingsCounted(Event, frozen=True):
    """The last marble has been shot."""

    points: tuple[int, ...]
    """By seat."""
