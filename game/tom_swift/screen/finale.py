"""The end of the game: every card is turned over in turn, and the winner named."""

from collections.abc import Iterator, Sequence
from typing import ClassVar

from game.engine.language import tr
from game.engine.seats import Seat
from game.engine.story import places_by
from game.tom_swift.screen import faces
from game.tom_swift.screen.art import THEME, art
from game.tom_swift.view import HandView, View
from game.ui import widgets
from game.ui.animation import Script
from game.ui.board import Backdrop, Layer, Sprite
from game.ui.canvas import Canvas, Face
from game.ui.faces import Words
from game.ui.geometry import TABLE, Box
from game.ui.plates import Finish
from game.ui.portraits import Mood, portrait_of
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
_CARDS_LEFT, _CARDS_WIDTH = 480, 1060
_MOST_IN_LINE = 18
_SECONDS_FOR_SHOTS, _SECONDS_FOR_SECRETS = 2.5, 11
_OVERTAKING = 0.4


class Row(Face, frozen=True):
    seat: int
    name: str
    portrait: str
    place: int | None
    """None until the count is over."""
    total: int
    finisher: bool
    won: bool
    direct: ClassVar[bool] = True

    def paint(self, canvas: Canvas, box: Box) -> None:
        y, won = box.centre[1], self.won
        paper = mix(MUSTARD, WHITE, 0.6) if won else CREAM
        canvas.plate(box, Finish(paper, 22, MUSTARD if won else SEAT_INKS[self.seat], 6))
        if self.place:
            place = Box.around((box.x + 42, y), 52, 76)
            canvas.text(str(self.place), place, Style(56, NAVY, SPACE_AGE))
        face = Box.around((box.x + 132, y), 112)
        canvas.disc(face.centre, face.w / 2, SEAT_INKS[self.seat])
        canvas.picture(self.portrait, face.inset(5))
        widgets.emblem(canvas, self.seat, (face.right - 14, face.bottom - 14), 44)
        name = Box(box.x + 204, y - (58 if self.finisher else 42), 270, 84)
        canvas.text(self.name, name, Style(36, NAVY, BOLD, "left"))
        if self.finisher:
            below = name._replace(y=name.bottom, h=32)
            canvas.text(tr("Sank the Finish"), below, Style(24, NAVY, TEXT, "left"))
        figure = Style(72, THEME.accent if won else NAVY, SPACE_AGE, "right")
        canvas.text(str(self.total), Box(box.right - 238, y - 45, 166, 90), figure)


def _cards(hand: HandView) -> list[Card]:
    """What everyone saw won comes first, so that the secrets decide it at the end."""
    secrets = hand.secrets
    assert secrets is not None
    credit = [faces.CreditNote(hand.credit)] if hand.credit else []
    scores = [faces.ScoreCard(points) for points in (*secrets.paid, *secrets.drawn)]
    plans = [faces.PlanScore(points, area) for area, points in secrets.plans.items()]
    return [*credit, *scores, *plans]


def _order_of_turning(view: View) -> Iterator[tuple[int, bool]]:
    """Whose card is next, and whether it is a secret one.

    Whoever is behind always turns the next, so that nobody is safe while a rival has one left.
    """
    hands = [_cards(hand) for hand in view.hands]
    secrets = [hand.unseen_cards + len(hand.plans) for hand in view.hands]
    totals, turned = [0] * len(hands), [0] * len(hands)
    while left := [seat for seat, hand in enumerate(hands) if turned[seat] < len(hand)]:
        known = [seat for seat in left if turned[seat] < len(hands[seat]) - secrets[seat]]
        seat = min(known or left, key=totals.__getitem__)
        totals[seat] += hands[seat][turned[seat]].points
        turned[seat] += 1
        yield seat, not known


class FinalCount:
    def __init__(self, view: View, seats: Sequence[Seat], verdict: str) -> None:
        self._view, self._seats, self._verdict = view, seats, verdict
        self._hands = [_cards(hand) for hand in view.hands]
        tall = min(_ROWS.h, len(seats) * 250)
        self._boxes = Box.around(_ROWS.centre, _ROWS.w, tall).rows(len(seats), 16)

    def _totals(self, turned: Sequence[int]) -> list[int]:
        hands = zip(self._hands, turned, strict=False)
        return [sum(card.points for card in hand[:face_up]) for hand, face_up in hands]

    def _ranked(self, turned: Sequence[int]) -> list[int]:
        totals = self._totals(turned)
        return sorted(range(len(totals)), key=lambda seat: -totals[seat])

    def sprites(
        self, turned: Sequence[int] | None = None, order: Sequence[int] = ()
    ) -> Iterator[Sprite]:
        """`turned` is how many cards are face up in each row so far; None once it is all over."""
        over = turned is None
        if turned is None:
            turned = [len(hand) for hand in self._hands]
            order = self._ranked(turned)
            heading = Words(self._verdict, Style(76, MUSTARD, BOLD, outline=NAVY))
        else:
            heading = Words(tr("THE FINAL COUNT"), Style(76, CREAM, SPACE_AGE_ITALIC, outline=NAVY))
        yield Sprite.filling("sky", Backdrop(art("finale")), TABLE, Layer.SCENERY)
        yield Sprite.filling("heading", heading, _HEADING, Layer.PLACES)
        totals = self._totals(turned)
        for seat, box in zip(order, self._boxes, strict=False):
            player, place = self._seats[seat], places_by(totals)[seat]
            mood: Mood = "happy" if place == 1 and totals[seat] else "sad" if over else "calm"
            face, finisher = portrait_of(player, seat, mood), seat == self._view.finisher
            won = over and seat in self._view.winners
            row = Row(seat, player.name, face, place if over else None, totals[seat], finisher, won)
            # Rows pass each other, so each has layers of its own.
            yield Sprite.filling(("row", seat), row, box, Layer.PLACES + 3 * seat)
            yield from self._cards_of(seat, turned[seat])
            if won:
                yield Sprite(
                    ("trophy", seat), art("trophy"), (130, 130), (box.right - 6, box.centre[1])
                )

    def _cards_of(self, seat: int, face_up: int) -> Iterator[Sprite]:
        cards, box = self._hands[seat], Box.around((0, 0), *self._boxes[0].size)
        room = Box(box.x + _CARDS_LEFT, box.y + 12, _CARDS_WIDTH, box.h - 24)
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
            yield Sprite(
                ("card", seat, number), face, spot.size, spot.centre, 1, rides=("row", seat)
            )

    def play(self, show: Presenter[View]) -> Script:
        board, turned, order = show.board, [0] * len(self._hands), list[int]()
        board.show(self.sprites(turned, order))
        for seat in range(len(self._hands)):
            yield 0.2
            show.sound.play("card")
            order.append(seat)
            board.show(self.sprites(turned, order))
        yield 0.4
        turns = list(_order_of_turning(self._view))
        secrets = sum(secret for _, secret in turns)
        for number, (seat, secret) in enumerate(turns):
            if secret:
                seconds = min(0.45, _SECONDS_FOR_SECRETS / secrets)
                if len(turns) - number <= len(order):
                    show.sound.play("tick")
                    yield 0.5
            else:
                seconds = min(0.2, _SECONDS_FOR_SHOTS / (len(turns) - secrets))
            show.sound.play("flip")
            card = self._hands[seat][turned[seat]]
            yield from board.flip(("card", seat, turned[seat]), card, seconds)
            turned[seat] += 1
            board.show(self.sprites(turned, order))
            # Any sooner, and the rows would never keep still.
            if secret and len(turns) - number <= 2 * len(order) and self._ranked(turned) != order:
                order = self._ranked(turned)
                show.sound.play("whoosh")
                board.show(self.sprites(turned, order), _OVERTAKING)
                yield _OVERTAKING
                board.finish()
        yield 0.5
        board.show(self.sprites(), _OVERTAKING)
        show.sound.play("cheer")
        trophies = (board.pop(("trophy", seat), 0.5, 0.1) for seat in self._view.winners)
        yield from show.celebrate(TABLE, 2.4, trophies)
