"""The position as the whole table, or one seat, may know it."""

from collections.abc import Sequence

from msgspec import Struct

from game.tom_swift.board import TRAVEL_CARDS, Area, Space, TravelCard
from game.tom_swift.cards import SwiftCard
from game.tom_swift.events import Dice, Secrets
from game.tom_swift.gun import Deal, Range
from game.tom_swift.moves import Move
from game.tom_swift.setup import Setup
from game.tom_swift.state import Hand, Phase, State


class HandView(Struct, frozen=True):
    travel_card: TravelCard | None
    plans: tuple[Area, ...]
    score_cards: int
    unseen_cards: int
    """How many of the Score Cards came off the top, so that only their owner knows them."""
    winnings: int
    """The points that everyone saw won: shots and credit."""
    credit: int
    delayed: bool
    assembled: bool
    secrets: Secrets | None
    """Given to their owner, and to everyone once the game is over."""


class Piece(Struct, frozen=True):
    area: Area | None
    """None for the green piece on the Reserve circle."""
    place: int
    holder: int | None
    """Who holds its Travel Card; None while the card lies on the board."""


class View(Struct, frozen=True):
    setup: Setup
    seat: int | None
    """Whose view this is; None for the table's."""
    to_move: int | None
    phase: Phase | None
    """The pending decision; None while a move is being shown."""
    legal_moves: tuple[Move, ...]
    """Only in the view of the seat to move. Shots are not listed."""
    round: int
    last_shots: bool
    hands: tuple[HandView, ...]
    pieces: dict[TravelCard, Piece]
    plans_left: dict[Area, int]
    score_cards_left: int
    swift_cards_left: int
    discards: tuple[SwiftCard, ...]
    """Face up, the latest first."""
    finisher: int | None
    winners: tuple[int, ...]
    """Seats; empty until the game is over."""
    dice: Dice | None
    """As they last fell."""
    deal: Deal
    """For the shot that is pending, or else the last."""
    # The rest lasts only while a move is being shown.
    dice_out: bool = False
    opening_rolls: dict[int, Dice] = {}

    @property
    def own_hand(self) -> HandView:
        assert self.seat is not None, "the table has no hand"
        return self.hands[self.seat]

    @property
    def moving(self) -> TravelCard | None:
        """The piece of the player whose turn it is."""
        return None if self.to_move is None else self.hands[self.to_move].travel_card

    @property
    def touring(self) -> Area | None:
        return self.pieces[self.moving].area if self.moving else None

    @property
    def range_area(self) -> Area | None:
        """The world whose range a shot would be taken on, or None for the printed one (H2)."""
        on_its_own = self.touring in self.setup.world_ranges and not self.last_shots
        return self.touring if on_its_own else None

    @property
    def table(self) -> Range:
        return self.setup.range_in(self.range_area)

    def reach(self, spaces: int) -> int:
        """How far round its loop a move would leave the piece; the loop's length is home."""
        assert self.moving and self.touring
        return min(self.setup.board[self.touring].length, self.pieces[self.moving].place + spaces)

    def landing(self, spaces: int) -> Space:
        assert self.touring
        loop = self.setup.board[self.touring]
        return loop.spaces[self.reach(spaces) % loop.length]


def seen_from(state: State, seat: int | None, legal_moves: Sequence[Move]) -> View:
    over = state.phase == "over"
    return View(
        setup=state.setup,
        seat=seat,
        to_move=None if over else state.seat,
        phase=state.phase,
        legal_moves=tuple(legal_moves),
        round=state.round,
        last_shots=state.last_shots,
        hands=tuple(_hand(hand, over or owner == seat) for owner, hand in enumerate(state.hands)),
        pieces={
            card: Piece(state.area_of(card), state.places[card], state.holder(card))
            for card in TRAVEL_CARDS
        },
        plans_left={area: len(pile) for area, pile in state.plan_piles.items()},
        score_cards_left=len(state.score_deck),
        swift_cards_left=len(state.swift_deck),
        discards=state.discards,
        finisher=state.finisher,
        winners=state.winners,
        dice=state.dice,
        deal=state.deal,
    )


def _hand(hand: Hand, face_up: bool) -> HandView:
    return HandView(
        travel_card=hand.travel_card,
        plans=tuple(hand.plans),
        score_cards=len(hand.drawn) + len(hand.paid),
        unseen_cards=len(hand.drawn),
        winnings=sum(hand.paid) + hand.credit,
        credit=hand.credit,
        delayed=hand.delayed,
        assembled=hand.assembled,
        secrets=hand.secrets if face_up else None,
    )
