"""The end of the game: every card is turned over in turn, and the winner named."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest
from typing import ClassVar

from game.engine.language import tr
from game.tom_swift.screen import faces
from game.tom_swift.screen.art import THEME, art
from game.tom_swift.view import HandView, View
from game.ui import widgets
from game.ui.animation import Script
from game.ui.board import Backdrop, Layer, Sprite
from game.ui.canvas import Canvas, Face
from game.ui.faces import Words
from game.ui.geometry import TABLE, Box
from game.ui.pictures import Finish
from game.ui.presenter import Presenter
from game.ui.text import Style
from game.ui.theme import (
    BOLD,
    CREAM,
    MUSTARD,
    NAVY,
    SEAT_INKS,
    SPACE_AGE,
    SPACE_AGE_ITALIC,
    TEXT,
    WHITE,
    mix,
)

Card = faces.CreditNote | faces.ScoreCard | faces.PlanScore

_HEADING = Box(330, 30, 1260, 130)
_ROWS = Box(70, 190, 1780, 764)
_CARDS_WIDTH = 1130
_MOST_IN_LINE = 18
_SECONDS_TO_COUNT = 9


class Row(Face, frozen=True):
    seat: int
    name: str
    total: int
    finisher: bool
    won: bool
    direct: ClassVar[bool] = True

    def paint(self, canvas: Canvas, box: Box) -> None:
        y, won = box.centre[1], self.won
        paper = mix(MUSTARD, WHITE, 0.6) if won else CREAM
        canvas.plate(box, Finish(paper, 22, MUSTARD if won else SEAT_INKS[self.seat], 6))
        widgets.emblem(canvas, self.seat, (box.x + 56, y), 64)
        name = Box(box.x + 100, y - (58 if self.finisher else 42), 270, 84)
        canvas.text(self.name, name, Style(36, NAVY, BOLD, "left"))
        if self.finisher:
            below = name._replace(y=name.bottom, h=32)
            canvas.text(tr("Hit the Finish"), below, Style(24, NAVY, TEXT, "left"))
        figure = Style(72, THEME.accent if won else NAVY, SPACE_AGE, "right")
        canvas.text(str(self.total), Box(box.right - 262, y - 45, 180, 90), figure)


def _cards(hand: HandView) -> list[Card]:
    """What everyone saw won comes first, so that the secrets decide it at the end."""
    secrets = hand.secrets
    assert secrets is not None
    credit = [faces.CreditNote(hand.credit)] if hand.credit else []
    scores = [faces.ScoreCard(points) for points in (*secrets.paid, *secrets.drawn)]
    plans = [faces.PlanScore(points, area) for area, points in secrets.plans.items()]
    return [*credit, *scores, *plans]


class FinalCount:
    def __init__(self, view: View, names: Sequence[str], verdict: str) -> None:
        self._view, self._names, self._verdict = view, names, verdict
        self._hands = [_cards(hand) for hand in view.hands]
        tall = min(_ROWS.h, len(names) * 250)
        self._boxes = Box.around(_ROWS.centre, _ROWS.w, tall).rows(len(names), 16)

    def sprites(self, turned: Sequence[int] | None = None) -> Iterator[Sprite]:
        """`turned` is how many cards are face up in each row so far; None once it is all over."""
        yield Sprite.filling("sky", Backdrop(art("finale")), TABLE, Layer.SCENERY)
        if turned is None:
            heading = Words(self._verdict, Style(76, MUSTARD, BOLD, outline=NAVY))
        else:
            heading = Words(tr("THE FINAL COUNT"), Style(76, CREAM, SPACE_AGE_ITALIC, outline=NAVY))
        yield Sprite.filling("heading", heading, _HEADING, Layer.PLACES)
        for seat, face_up in enumerate(map(len, self._hands) if turned is None else turned):
            box, won = self._boxes[seat], turned is None and seat in self._view.winners
            total = sum(card.points for card in self._hands[seat][:face_up])
            row = Row(seat, self._names[seat], total, seat == self._view.finisher, won)
            yield Sprite.filling(("row", seat), row, box, Layer.PLACES)
            yield from self._cards_of(seat, face_up)
            if won:
                yield Sprite(
                    ("trophy", seat), art("trophy"), (130, 130), (box.right - 14, box.centre[1])
                )

    def _cards_of(self, seat: int, face_up: int) -> Iterator[Sprite]:
        cards, box = self._hands[seat], self._boxes[seat]
        room = Box(box.x + 380, box.y + 12, _CARDS_WIDTH, box.h - 24)
        lines = 1 if len(cards) <= _MOST_IN_LINE else 2
        in_line = min(_MOST_IN_LINE, max(1, *map(len, self._hands)))
        wide = min(room.w / in_line - 4, (room.h / lines - 2) / 1.4, 104)
        top = room.centre[1] - lines * (wide * 1.4 + 2) / 2
        last = min(len(cards), lines * in_line) - 1
        for slot in range(last + 1):
            # A hand too large for the row is piled up on its last place.
            number = slot if slot < last else min(max(slot, face_up), len(cards) - 1)
            line, column = divmod(slot, in_line)
            spot = Box(
                room.x + column * (wide + 4), top + line * (wide * 1.4 + 2), wide, wide * 1.4
            )
            card = cards[number]
            back = art("plan_back" if isinstance(card, faces.PlanScore) else "score_back")
            face = card if number < face_up else back
            yield Sprite.filling(("card", seat, number), face, spot, Layer.PIECES)

    def play(self, show: Presenter[View]) -> Script:
        board, turned = show.board, list[int]()
        board.show(self.sprites(turned))
        for _ in self._hands:
            yield 0.2
            show.sound.play("card")
            turned.append(0)
            board.show(self.sprites(turned))
        yield 0.4
        rounds = zip_longest(*([seat] * len(hand) for seat, hand in enumerate(self._hands)))
        order = [seat for one_each in rounds for seat in one_each if seat is not None]
        seconds = min(0.4, _SECONDS_TO_COUNT / max(1, len(order)))
        for seat in order:
            show.sound.play("flip")
            yield from board.flip(
                ("card", seat, turned[seat]), self._hands[seat][turned[seat]], seconds
            )
            turned[seat] += 1
            board.show(self.sprites(turned))
        yield 0.5
        board.show(self.sprites())
        show.sound.play("cheer")
        trophies = (board.pop(("trophy", seat), 0.5, 0.1) for seat in self._view.winners)
        yield from show.celebrate(TABLE, 2.4, trophies)
