"""The end of the game: every card is turned over in turn, and the winner named."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import zip_longest
from typing import NamedTuple

from game.tom_swift.board import Area
from game.tom_swift.screen import faces
from game.tom_swift.screen.faces import THEME, art
from game.tom_swift.views import HandView, View
from game.ui import widgets
from game.ui.animation import Script, Together, Tween, linear, overshoot
from game.ui.board import Face
from game.ui.canvas import Canvas
from game.ui.confetti import Confetti
from game.ui.geometry import TABLE, Box, Size
from game.ui.pictures import Finish
from game.ui.sound import Sounds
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

BACKDROP = art("finale")
_ROWS = Box(70, 190, 1780, 764)
_CARDS_WIDTH = 1130
_MOST_IN_LINE = 18
_SECONDS_TO_COUNT = 9


class Card(NamedTuple):
    points: int
    plan: Area | None = None
    credit: bool = False

    def face(self, size: Size) -> Face:
        if self.plan:
            return faces.plan_score(self.plan, self.points, size)
        return (faces.credit_note if self.credit else faces.score_card)(self.points, size)


@dataclass
class Row:
    cards: list[Card]
    turned: float = 0
    """How many are face up; a fraction is the one that is turning."""

    @property
    def total(self) -> int:
        return sum(card.points for card in self.cards[: int(self.turned + 0.5)])


def _cards(hand: HandView) -> list[Card]:
    """What everyone saw won comes first, so that the secrets decide it at the end."""
    secrets = hand.secrets
    assert secrets is not None
    credit = [Card(hand.credit, credit=True)] if hand.credit else []
    scores = [Card(points) for points in (*secrets.paid, *secrets.drawn)]
    return [*credit, *scores, *(Card(points, area) for area, points in secrets.plans.items())]


class FinalCount:
    def __init__(self, view: View, names: Sequence[str], verdict: str) -> None:
        self._view = view
        self._names = names
        self._verdict = verdict
        self._rows = [Row(_cards(hand)) for hand in view.hands]
        self._rows_laid = 0
        self._crowned = 0.0
        self._confetti = Confetti(TABLE)

    def count(self, sound: Sounds) -> Script:
        rounds = zip_longest(*([row] * len(row.cards) for row in self._rows))
        turns = [row for one_each in rounds for row in one_each if row]
        seconds = min(0.4, _SECONDS_TO_COUNT / max(1, len(turns)))
        for _ in self._rows:
            yield 0.2
            sound.play("card")
            self._rows_laid += 1
        yield 0.4
        for row in turns:
            sound.play("flip")
            yield self._turn_over(row, seconds)
        yield 0.5

    def crown(self, sound: Sounds) -> Script:
        sound.play("fanfare")
        sound.play("cheer")
        yield Together(
            Tween(0.5, lambda share: setattr(self, "_crowned", share), overshoot),
            self._confetti.fall(2.4),
        )

    @staticmethod
    def _turn_over(row: Row, seconds: float) -> Tween:
        before = row.turned
        return Tween(seconds, lambda share: setattr(row, "turned", before + share), linear)

    def draw(self, canvas: Canvas) -> None:
        canvas.backdrop(BACKDROP, TABLE)
        heading = Box(330, 30, 1260, 130)
        if self._crowned:
            canvas.text(self._verdict, heading, Style(76, MUSTARD, BOLD, outline=NAVY))
        else:
            canvas.text(
                "THE FINAL COUNT", heading, Style(76, CREAM, SPACE_AGE_ITALIC, outline=NAVY)
            )
        count = len(self._rows)
        tall = min(_ROWS.h, count * 250)
        boxes = Box.around(_ROWS.centre, _ROWS.w, tall).rows(count, 16)
        for seat, box in enumerate(boxes[: self._rows_laid]):
            self._draw_row(canvas, seat, box)
        self._confetti.draw(canvas)

    def _draw_row(self, canvas: Canvas, seat: int, box: Box) -> None:
        row, y = self._rows[seat], box.centre[1]
        won = bool(self._crowned) and seat in self._view.winners
        paper = mix(MUSTARD, WHITE, 0.6) if won else CREAM
        canvas.plate(box, Finish(paper, 22, MUSTARD if won else SEAT_INKS[seat], 6))
        widgets.emblem(canvas, seat, (box.x + 56, y), 64)
        finished = seat == self._view.finisher
        name = Box(box.x + 100, y - (58 if finished else 42), 270, 84)
        canvas.text(self._names[seat], name, Style(36, NAVY, BOLD, "left"))
        if finished:
            canvas.text(
                "Hit the Finish", name._replace(y=name.bottom, h=32), Style(24, NAVY, TEXT, "left")
            )
        self._draw_cards(canvas, row, Box(box.x + 380, box.y + 12, _CARDS_WIDTH, box.h - 24))
        total = Box(box.right - 262, y - 45, 180, 90)
        canvas.text(
            str(row.total), total, Style(72, THEME.accent if won else NAVY, SPACE_AGE, "right")
        )
        if won:
            spot = Box.around((box.right - 14, y), 130)
            canvas.picture(art("trophy"), spot, stretch=(self._crowned, self._crowned))

    def _draw_cards(self, canvas: Canvas, row: Row, room: Box) -> None:
        lines = 1 if len(row.cards) <= _MOST_IN_LINE else 2
        most = max(1, *(len(each.cards) for each in self._rows))
        in_line = min(_MOST_IN_LINE, most)
        wide = min(room.w / in_line - 4, (room.h / lines - 2) / 1.4, 104)
        size = (wide, wide * 1.4)
        top = room.centre[1] - lines * (size[1] + 2) / 2
        # A hand too large for the row is piled up on its last place.
        last = min(len(row.cards), lines * in_line) - 1
        for slot in range(last + 1):
            number = slot if slot < last else min(max(slot, int(row.turned)), len(row.cards) - 1)
            line, column = divmod(slot, in_line)
            box = Box(room.x + column * (wide + 4), top + line * (size[1] + 2), *size)
            card, share = row.cards[number], min(1, max(0, row.turned - number))
            stretch = (abs(1 - 2 * share), 1)
            if share > 0.5:
                faces.draw_face(canvas, card.face(size), box, stretch)
            else:
                canvas.picture(
                    art("plan_back" if card.plan else "score_back"), box, stretch=stretch
                )
