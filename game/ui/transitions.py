"""How one picture gives way to the next."""

from dataclasses import dataclass
from typing import ClassVar

from game.ui.canvas import Canvas
from game.ui.geometry import SCREEN, Box
from game.ui.pictures import Finish

_DARKEST = 0.8
_EDGE, _GLOW = 12, 14


@dataclass
class Transition:
    area: Box = SCREEN
    share: float = 0
    seconds: ClassVar[float]

    def advance(self, seconds: float) -> bool:
        """Tells whether it is still under way."""
        self.share += seconds / self.seconds
        return self.share < 1

    def draw(self, canvas: Canvas) -> None:
        raise NotImplementedError


class Fade(Transition):
    """Up out of the dark. Each of its frames repaints the whole area."""

    seconds = 0.16

    def draw(self, canvas: Canvas) -> None:
        canvas.shade(_DARKEST * (1 - self.share), self.area)


class Wipe(Transition):
    """Two bright edges part from the middle. A frame paints only what they have just uncovered."""

    seconds = 0.28

    def draw(self, canvas: Canvas) -> None:
        area, theme = self.area, canvas.theme
        wide = area.w / 2 * (1 - self.share)
        left, right = area._replace(w=wide), Box(area.right - wide, area.y, wide, area.h)
        canvas.hold(left)
        canvas.hold(right)
        edge = Finish(theme.trim, 0, theme.dark, 2, _GLOW)
        for x in (left.right, right.x - _EDGE):
            canvas.plate(Box(x, area.y, _EDGE, area.h), edge)
