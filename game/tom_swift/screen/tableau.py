"""What lies on the table just now. It trails the rules while a move's events are being shown."""

import math
from collections.abc import Callable, Hashable, Mapping
from typing import NamedTuple

from msgspec.structs import replace

from game.tom_swift import narration
from game.tom_swift.board import AREAS, RESERVE, START, TRAVEL_CARDS, Area, TravelCard
from game.tom_swift.screen import layout
from game.tom_swift.screen.faces import SHADE, art
from game.tom_swift.screen.printed_board import PrintedBoard
from game.tom_swift.views import View
from game.ui import widgets
from game.ui.board import Face, Sprite, SpriteBoard
from game.ui.canvas import Canvas
from game.ui.geometry import Box, Point, Size
from game.ui.pictures import Finish
from game.ui.targets import Target
from game.ui.text import Style
from game.ui.theme import BOLD, CREAM, MUSTARD, NAVY, SEAT_INKS, WHITE

Lit = Mapping[Hashable, Callable[[], object]]

TRAY: Size = (236, 128)
_SHARED_SPACE_SHIFT = 24


class Caption(NamedTuple):
    words: str
    at: Point
    size: float = 28


class Tableau:
    """What rests is on `board`; what is held up for all to see is `aloft`, above any dimming."""

    def __init__(self, board: SpriteBoard, view: View) -> None:
        self.board = board
        self.aloft = SpriteBoard()
        self.loops = view.setup.board
        self.printed = PrintedBoard(self.loops)
        self.pips = (5, 2)
        self.lay_out(view)

    def lay_out(self, view: View) -> None:
        self.hands = list(view.hands)
        self.pieces = dict(view.pieces)
        self.plans_left = dict(view.plans_left)
        self.score_cards_left = view.score_cards_left
        self.swift_cards_left = view.swift_cards_left
        self.discards = view.discards
        self.round = view.round
        self.turn = view.to_move
        self.dimmed = False
        self.reached_for: TravelCard | None = None
        self.captions: dict[Hashable, Caption] = {}
        self.board.sprites.clear()
        self.aloft.sprites.clear()
        for card in TRAVEL_CARDS:
            self.board.put(("piece", card), Sprite(art(f"piece_{card}"), (0, 0), layout.PIECE, 1))
            self.rest_card(card)
        self.rest_pieces()
        if view.phase == "draw":
            self.dimmed = True
            for card, spot in self.fan().items():
                back = self.pick_up(card)
                back.art, back.at, back.size = art("travel_back"), spot, layout.SHOWN_CARD
        if view.phase == "roll":
            self.offer_dice()

    def panel(self, seat: int) -> Box:
        return layout.panel(seat, len(self.hands))

    def holder(self, card: TravelCard) -> int | None:
        return next((n for n, hand in enumerate(self.hands) if hand.travel_card == card), None)

    def hand_to(self, seat: int, card: TravelCard | None) -> None:
        self.hands[seat] = replace(self.hands[seat], travel_card=card)

    @property
    def moving(self) -> TravelCard | None:
        """The piece of the player whose turn it is."""
        return None if self.turn is None else self.hands[self.turn].travel_card

    @property
    def touring(self) -> Area | None:
        return self.pieces[self.moving].area if self.moving else None

    # Travel Cards

    def card_spot(self, card: TravelCard) -> Point:
        holder = self.holder(card)
        return (
            layout.TRAVEL_CARD_SPOTS[card]
            if holder is None
            else layout.held_card(self.panel(holder))
        )

    def rest_card(self, card: TravelCard) -> None:
        about = narration.explain_travel_card(self.loops, card)
        tip = f"{narration.card_name(card)} Travel Card\n{about}"
        face = art(f"travel_{card}")
        self.aloft.remove(card)
        spot = self.card_spot(card)
        self.board.put(card, Sprite(face, spot, layout.SMALL_CARD, tip=tip, radius=6))

    def pick_up(self, card: TravelCard) -> Sprite:
        if card in self.board.sprites:
            self.aloft.put(card, self.board.sprites.pop(card)).tip = ""
        return self.aloft[card]

    def fan(self) -> dict[TravelCard, Point]:
        """Where the free cards are held out, face down, for a blind draw."""
        free = [area for area in AREAS if self.holder(area) is None]
        x, y = layout.CENTRE
        return {card: (x + (n - (len(free) - 1) / 2) * 200, y) for n, card in enumerate(free)}

    # Pieces and dice

    def piece_spot(self, card: TravelCard) -> Point:
        piece = self.pieces[card]
        if piece.area is None:
            return layout.RESERVE_CIRCLE
        x, y = self.printed.spot(piece.area, piece.place)
        green, own = self.pieces[RESERVE], self.pieces[piece.area]
        if (green.area, green.place) == (own.area, own.place):
            y += _SHARED_SPACE_SHIFT if card == RESERVE else -_SHARED_SPACE_SHIFT
        # On Start a piece stands back, so that the word still shows.
        return x, max(y - (14 if piece.place == START else 4), 54)

    def face_forward(self, card: TravelCard) -> None:
        piece = self.pieces[card]
        heading = self.printed.heading(piece.area, piece.place) if piece.area else 0
        westward = math.cos(math.radians(heading)) < -0.35
        self.board["piece", card].stretch = (-1 if westward else 1, 1)

    def rest_pieces(self) -> None:
        for card, piece in self.pieces.items():
            sprite = self.board["piece", card]
            sprite.at = self.piece_spot(card)
            self.face_forward(card)
            if piece.area is None:
                sprite.tip = f"The green piece\n{narration.explain_travel_card(self.loops, card)}"
            else:
                loop = self.loops[piece.area]
                name = "green piece" if card == RESERVE else loop.vehicle
                does = narration.explain_space(self.loops, piece.area, piece.place)
                sprite.tip = f"The {name}, on {loop.spaces[piece.place].name}\n{does}"

    def offer_dice(self) -> None:
        """Set the dice down in the middle of the world that is being toured."""
        x, y = layout.WORLDS[self.touring].centre if self.touring else layout.CENTRE
        self.board.put("dice", Sprite(Face("dice tray", _draw_tray), (x, y), TRAY, 2, radius=30))
        for number, pips in enumerate(self.pips):
            at = (x - 52 + 104 * number, y)
            self.board.put(("die", number), Sprite(art(f"die_{pips}"), at, (96, 96), 3))

    @property
    def under_dice(self) -> Point:
        x, y = self.board["dice"].at
        return x, y + TRAY[1] / 2 + 12

    def clear_dice(self) -> None:
        for key in ("dice", ("die", 0), ("die", 1)):
            self.board.remove(key)

    # Drawing

    def draw_board(self, canvas: Canvas, lit: Lit) -> None:
        if self.touring and self.turn is not None:
            frame = Finish(None, 28, SEAT_INKS[self.turn], 9)
            canvas.plate(layout.WORLDS[self.touring].inset(-5), frame)
        held = {hand.travel_card: n for n, hand in enumerate(self.hands) if hand.travel_card}
        for card, seat in held.items():
            base = Box.around(self.board["piece", card].at, 92)
            canvas.plate(base, Finish(WHITE, 46, SEAT_INKS[seat], 7, shadow=10))
            if seat == self.turn:
                canvas.glow(base, 46, strong=True)
            empty = Box.around(layout.TRAVEL_CARD_SPOTS[card], *layout.SMALL_CARD)
            canvas.plate(empty, Finish(NAVY, 6, CREAM, 2), alpha=0.6)
            widgets.emblem(canvas, seat, empty.centre)
        self.board.draw(canvas, lit)
        for card, seat in held.items():
            piece = self.board["piece", card]
            widgets.emblem(canvas, seat, (piece.at[0] + 32, piece.at[1] - 28 - piece.height), 40)

    def draw_aloft(self, canvas: Canvas, lit: Lit) -> None:
        if self.dimmed:
            canvas.veil(0.6, layout.BOARD, SHADE)
            # What lies in the dark does not explain itself.
            canvas.target(Target("shade", layout.BOARD))
        self.aloft.draw(canvas, lit)
        for caption in self.captions.values():
            draw_caption(canvas, caption)


def draw_caption(canvas: Canvas, caption: Caption) -> None:
    words, at, size = caption
    widgets.pill(canvas, words, at, Style(size, CREAM, BOLD), NAVY, MUSTARD)


def _draw_tray(canvas: Canvas) -> None:
    canvas.plate(Box(0, 0, *TRAY), Finish(NAVY, 30), alpha=0.8)
    canvas.plate(Box(0, 0, *TRAY), Finish(None, 30, CREAM, 3))
