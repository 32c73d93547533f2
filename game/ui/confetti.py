"""A shower of stars and dots for a winner."""

import math

from game.ui.animation import Tween, linear
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.theme import MUSTARD, TEAL, VERMILION, WHITE

_PIECES = 42
_INKS = (MUSTARD, VERMILION, TEAL, WHITE)


class Confetti:
    def __init__(self, area: Box) -> None:
        self._area = area.inset(40, 20)
        self._share = 0.0

    def fall(self, seconds: float) -> Tween:
        return Tween(seconds, lambda share: setattr(self, "_share", share), linear)

    def draw(self, canvas: Canvas) -> None:
        area = self._area
        for n in range(_PIECES):
            # The golden ratio spreads them evenly without looking regular.
            across, fallen = n * 0.618 % 1, self._share * 2 - n / _PIECES
            if 0 < fallen < 1:
                sway = 20 * math.sin(fallen * 8 + n)
                at = (area.x + across * area.w + sway, area.y + fallen * area.h)
                ink = _INKS[n % len(_INKS)]
                if n % 3:
                    canvas.disc(at, 8, ink)
                else:
                    canvas.picture("icons/star", Box.around(at, 40), ink=ink)
