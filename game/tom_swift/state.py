"""The whole position, secrets included. Only the rules see it."""

from typing import Literal

from msgspec import Struct, field
from msgspec.structs import replace

from game.tom_swift.board import AREAS, RESERVE, START, TRAVEL_CARDS, Area, TravelCard
from game.tom_swift.cards import SwiftCard
from game.tom_swift.events import Dice, Secrets
from game.tom_swift.gun import CALM, Deal, Range
from game.tom_swift.setup import Setup

Phase = Literal["draw", "choose", "roll", "go", "swap", "shoot", "over"]
"""The pending decision."""


class Hand(Struct):
    """What lies in front of one player."""

    travel_card: TravelCard | None = None
    plans: dict[Area, int] = {}
    """Each plan's score, in the order won."""
    drawn: tuple[int, ...] = ()
    """Score Cards from the top of the deck."""
    paid: tuple[int, ...] = ()
    """Score Cards from the bottom, for shots."""
    credit: int = 0
    delayed: bool = False
    assembled: bool = False

    @property
    def total(self) -> int:
        return sum(self.plans.values()) + sum(self.drawn) + sum(self.paid) + self.credit

    @property
    def secrets(self) -> Secrets:
        return Secrets(dict(self.plans), self.drawn, self.paid, self.total)


class State(Struct):
    """Piles are listed from the top. A move changes only a `copy`."""

    setup: Setup
    hands: list[Hand]
    plan_piles: dict[Area, tuple[int, ...]]
    score_deck: tuple[int, ...]
    swift_deck: tuple[SwiftCard, ...]
    opener: int
    discards: tuple[SwiftCard, ...] = ()
    places: dict[TravelCard, int] = field(
        default_factory=lambda: dict.fromkeys(TRAVEL_CARDS, START)
    )
    green_area: Area | None = None
    """None while the green piece waits on the Reserve circle."""
    turn: int = 1
    """Counted over all players, missed turns included."""
    phase: Phase = "draw"
    finisher: int | None = None
    dice: Dice | None = None
    """As they last fell."""
    deal: Deal = CALM
    """For the shot that is pending, or else the last."""
    second_marble: bool = False
    """Whether the pending shot is a junior's second."""
    passed_a_gun: bool = False
    """Whether this turn has earned a shot by H4 that is still to be taken."""

    def copy(self) -> "State":
        return replace(
            self,
            hands=[replace(hand, plans=dict(hand.plans)) for hand in self.hands],
            plan_piles=dict(self.plan_piles),
            places=dict(self.places),
        )

    @property
    def seat(self) -> int:
        """Whose turn it is."""
        return (self.opener + self.turn - 1) % len(self.hands)

    @property
    def hand(self) -> Hand:
        return self.hands[self.seat]

    @property
    def round(self) -> int:
        return (self.turn - 1) // len(self.hands) + 1

    @property
    def last_shots(self) -> bool:
        """Whether the short game's rounds are up."""
        return self.setup.round_limit is not None and self.round > self.setup.round_limit

    @property
    def distances(self) -> list[int]:
        """How far the roll may take the piece (P5, H1). Of those that reach Start, the least."""
        dice, piece = self.dice, self.hand.travel_card
        area = self.area_of(piece) if piece else None
        assert dice and piece and area
        to_go = self.setup.board[area].length - self.places[piece]
        allowed = sorted({*dice, sum(dice)}) if self.setup.either_die else [sum(dice)]
        home = [spaces for spaces in allowed if spaces >= to_go]
        return [spaces for spaces in allowed if spaces < to_go] + home[:1]

    @property
    def range_area(self) -> Area | None:
        """The world whose range a shot would be taken on, or None for the printed one (H2)."""
        card = self.hand.travel_card
        area = self.area_of(card) if card and not self.last_shots else None
        return area if area in self.setup.world_ranges else None

    @property
    def table(self) -> Range:
        return self.setup.range_in(self.range_area)

    @property
    def free_areas(self) -> list[Area]:
        return [area for area in AREAS if self.holder(area) is None]

    @property
    def travelling_rivals(self) -> list[int]:
        return [
            seat for seat, hand in enumerate(self.hands) if hand.travel_card and seat != self.seat
        ]

    @property
    def winners(self) -> tuple[int, ...]:
        if self.phase != "over":
            return ()
        best = max(hand.total for hand in self.hands)
        return tuple(seat for seat, hand in enumerate(self.hands) if hand.total == best)

    def has_enough_plans(self, hand: Hand) -> bool:
        return len(hand.plans) >= self.setup.plans_needed

    def holder(self, card: TravelCard) -> int | None:
        return next((s for s, hand in enumerate(self.hands) if hand.travel_card == card), None)

    def area_of(self, piece: TravelCard) -> Area | None:
        return self.green_area if piece == RESERVE else piece
