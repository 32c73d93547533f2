"""The lines at the top of the screen: passing notices, and a warning that stays."""

from collections import deque
from collections.abc import Callable

from game.ui import widgets
from game.ui.canvas import Canvas
from game.ui.geometry import SCREEN

_SECONDS = 7.0
_MOST_WAITING = 3
_LONGEST = 400


class NoticeBoard:
    def __init__(self) -> None:
        self.waiting: deque[str] = deque(maxlen=_MOST_WAITING)
        self.warning: Callable[[], str] = lambda: ""
        """Asked in every frame. Whatever it says is kept in view."""
        self._shown = ("", "")
        self._age = 0.0

    def add(self, notice: str) -> None:
        if notice not in self.waiting:
            self.waiting.append(notice)

    def update(self, seconds: float) -> bool:
        """Tells whether what is on show has changed."""
        if self.waiting:
            self._age += seconds
            if self._age > _SECONDS:
                self._age = 0
                self.waiting.popleft()
        before, self._shown = self._shown, self._lines()
        return before != self._shown

    def _lines(self) -> tuple[str, str]:
        return self.warning(), self.waiting[0] if self.waiting else ""

    def draw(self, canvas: Canvas) -> None:
        (warning, notice), room = self._lines(), SCREEN.inset(310, 20)
        if warning:
            room = room._replace(y=widgets.warning(canvas, warning).bottom + 14)
        if notice:
            widgets.banner(canvas, notice[:_LONGEST], "warning", room, when="asked")
