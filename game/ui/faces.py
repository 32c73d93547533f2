"""Faces that any game may put on the board."""

import math
from typing import ClassVar

from game.ui import widgets
from game.ui.canvas import Canvas, Face
from game.ui.geometry import Box
from game.ui.plates import Finish
from game.ui.text import Style
from game.ui.theme import BOLD, CREAM, MUSTARD, NAVY, TEAL, VERMILION, WHITE

_CONFETTI = 42
_CONFETTI_INKS = (MUSTARD, VERMILION, TEAL, WHITE)


class _Direct(Face, frozen=True):
    direct: ClassVar[bool] = True


class Caption(_Direct, frozen=True):
    """A few words beside what they speak of. It takes the room that it needs."""

    words: str = ""
    size: float = 28
    fill: str = NAVY
    edge: str = MUSTARD
    ink: str = CREAM
    font: str = BOLD

    def paint(self, canvas: Canvas, box: Box) -> None:
        style = Style(self.size, self.ink, self.font)
        widgets.pill(canvas, self.words, box.centre, style, self.fill, self.edge)


class Words(_Direct, frozen=True):
    words: str
    style: Style

    def paint(self, canvas: Canvas, box: Box) -> None:
        canvas.text(self.words, box, self.style)


class Plate(_Direct, frozen=True):
    finish: Finish

    def paint(self, canvas: Canvas, box: Box) -> None:
        canvas.plate(box, self.finish)


class Emblem(_Direct, frozen=True):
    seat: int

    def paint(self, canvas: Canvas, box: Box) -> None:
        widgets.emblem(canvas, self.seat, box.centre, box.w)


class Confetti(_Direct, frozen=True):
    """A shower of stars and dots for a winner, `share` of the way through."""

    share: float

    def paint(self, canvas: Canvas, box: Box) -> None:
        area = box.inset(40, 20)
        for n in range(_CONFETTI):
            # The golden ratio spreads them evenly without looking regular.
            across, fallen = n * 0.618 % 1, self.share * 2 - n / _CONFETTI
            if 0 < fallen < 1:
                sway = 20 * math.sin(fallen * 8 + n)
                at = (area.x + across * area.w + sway, area.y + fallen * area.h)
                ink = _CONFETTI_INKS[n % len(_CONFETTI_INKS)]
                if n % 3:
                    canvas.disc(at, 8, ink)
                else:
                    canvas.picture("icons/star", Box.around(at, 40), ink=ink)
