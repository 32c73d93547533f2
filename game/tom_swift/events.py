"""What the table sees happen. Only the last tells the value of a face-down card."""

from typing import ClassVar, Literal

from msgspec import Struct

from game.engine.rules import Event
from game.tom_swift.board import Area, TravelCard
from game.tom_swift.cards import SwiftCard
from game.tom_swift.gun import Deal, attempts

Dice = tuple[int, int]
DrawReason = Literal["card", "tour", "fewest_plans", "started_last", "bonus"]
"""An award, a second tour of an area, the two claims to a helping hand, or H5's bonus."""


class Secrets(Struct, frozen=True):
    """The faces of one player's cards. With their credit, these add up to `total`."""

    plans: dict[Area, int]
    drawn: tuple[int, ...]
    """Score Cards from the top of the deck."""
    paid: tuple[int, ...]
    """Score Cards won by shots."""
    total: int


class Reveal(Event, frozen=True):
    """An event by which someone learns something."""

    reveals: ClassVar[bool] = True


class OpeningRolled(Reveal, frozen=True):
    seat: int
    dice: Dice
    after_tie: bool


class OpenerFound(Event, frozen=True):
    seat: int


class TurnBegan(Event, frozen=True):
    seat: int
    round: int


class TurnMissed(Event, frozen=True):
    seat: int


class TravelCardDrawn(Reveal, frozen=True):
    seat: int
    card: Area


class TravelCardChosen(Event, frozen=True):
    seat: int
    card: TravelCard
    area: Area
    for_plan: bool
    """Whether the player lacks this area's plan, as opposed to touring for a Score Card."""


class TravelCardHandedIn(Event, frozen=True):
    seat: int
    card: TravelCard


class GreenPieceEntered(Event, frozen=True):
    """The green piece goes from the Reserve circle to an area's Start."""

    area: Area


class GreenPieceWentHome(Event, frozen=True):
    area: Area
    place: int


class DiceRolled(Reveal, frozen=True):
    seat: int
    dice: Dice


class PieceMoved(Event, frozen=True):
    seat: int
    piece: TravelCard
    area: Area
    origin: int
    path: tuple[int, ...]
    """Each space stepped on, without the origin. A completed tour ends on Start, 0."""
    backward: bool


class CardsReshuffled(Event, frozen=True):
    """The spent Tom Swift Cards become the deck again."""


class CardDrawn(Reveal, frozen=True):
    """The top Tom Swift Card is turned up, and goes to the discards."""

    seat: int
    card: SwiftCard


class Sent(Event, frozen=True):
    """A card or space sends a player to another area. A swap of Travel Cards follows."""

    seat: int
    area: Area


class AlreadyThere(Event, frozen=True):
    seat: int
    area: Area


class TravelCardsSwapped(Event, frozen=True):
    seat: int
    other: int | None
    """Who gets the card given up; None for the board."""
    gave: TravelCard
    took: TravelCard


class NobodyToSwapWith(Event, frozen=True):
    seat: int


class ExtraRollWon(Event, frozen=True):
    seat: int


class Delayed(Event, frozen=True):
    """The player will miss their next turn."""

    seat: int


class PlanTaken(Reveal, frozen=True):
    seat: int
    area: Area
    plans: int
    """How many the player now holds."""


class ScoreCardDrawn(Reveal, frozen=True):
    seat: int
    reason: DrawReason
    credit: int
    """Written down in place of a card when the deck is empty; otherwise 0."""


class BlueprintAssembled(Event, frozen=True):
    seat: int


class GunReached(Event, frozen=True):
    seat: int
    in_passing: bool = False


class Dealt(Reveal, frozen=True):
    """The table leans afresh for a shot."""

    seat: int
    deal: Deal


class SecondMarbleGiven(Event, frozen=True):
    seat: int


class ShotFired(attempts.ShotFired, frozen=True):
    area: Area | None = None
    """The world whose range it was, or None for the printed one."""


class ShotPaid(Event, frozen=True):
    seat: int
    points: int
    cards: int
    """How many came from the bottom of the Score deck; 0 if it was written down as credit."""


class FinishedTooSoon(Event, frozen=True):
    """A marble in the Finish, from a player without four plans. Play goes on."""

    seat: int


class LastShotsCalled(Event, frozen=True):
    """The short game's rounds are up."""


class GameEnded(Reveal, frozen=True):
    """Every card is now open, in any view."""

    finisher: int | None
    hands: tuple[Secrets, ...]
    """By seat."""
    winners: tuple[int, ...]
    """Seats."""

    @property
    def totals(self) -> tuple[int, ...]:
        return tuple(hand.total for hand in self.hands)
