"""How one picture gives way to the next."""

from abc import ABC, abstractmethod
from typing import ClassVar

from game.ui.canvas import Canvas
from game.ui.geometry import SCREEN, TABLE, Box
from game.ui.plates import Finish

_DARKEST = 0.8
_EDGE, _SHADOW = 12, 14


class Transition(ABC):
    seconds: ClassVar[float]
    share = 0.0

    def advance(self, seconds: float) -> bool:
        """Tells whether it is still under way."""
        self.share += seconds / self.seconds
        return self.share < 1

    @abstractmethod
    def draw(self, canvas: Canvas) -> None: ...


class Fade(Transition):
    """Up out of the dark. Each of its frames repaints the whole screen."""

    seconds = 0.16

    def draw(self, canvas: Canvas) -> None:
        canvas.shade(_DARKEST * (1 - self.share), SCREEN)


class Wipe(Transition):
    """Two bright edges part from the middle. A frame paints only what they have just uncovered."""

    seconds = 0.28

    def draw(self, canvas: Canvas) -> None:
        left = TABLE._replace(w=TABLE.w / 2 * (1 - self.share))
        right = left._replace(x=TABLE.right - left.w)
        canvas.hold(left)
        canvas.hold(right)
        edge = Finish(canvas.theme.trim, 0, canvas.theme.dark, 2, _SHADOW)
        for x in (left.right, right.x - _EDGE):
            canvas.plate(Box(x, TABLE.y, _EDGE, TABLE.h), edge)
