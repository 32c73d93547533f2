"""The placards, a page each, for a visitor who wants to read."""

from collections.abc import Sequence

from game.shell.kiosk.exhibits import Exhibit, draw_box
from game.ui import widgets
from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.dialogs import Dialog, Pager
from game.ui.geometry import Box
from game.ui.intents import Intent
from game.ui.text import Style
from game.ui.theme import TEXT


class PlacardReader(Dialog):
    reading_time = 180.0

    def __init__(self, app: App, exhibits: Sequence[Exhibit], first: str, credit: str) -> None:
        super().__init__(app)
        self._exhibits, self._credit = exhibits, credit
        self._pager = Pager(app, len(exhibits))
        self._pager.page = [each.name for each in exhibits].index(first)

    @property
    def exhibit(self) -> Exhibit:
        return self._exhibits[self._pager.page]

    def handle(self, intent: Intent) -> bool:
        return self._pager.handle(intent)

    def draw(self, canvas: Canvas) -> None:
        exhibit, dark = self.exhibit, self.theme.dark
        room = widgets.panel(canvas, Box(150, 170, 1620, 840), exhibit.title)
        draw_box(canvas, exhibit, Box(room.x + 10, room.y, 540, room.h - 110))
        words = Box(room.x + 610, room.y, room.w - 620, room.h - 110)
        canvas.text(exhibit.placard, words, Style(42, dark, TEXT, "left"))
        foot = Box(room.x, room.bottom - 78, room.w, 76)
        self._pager.draw(canvas, foot._replace(w=330))
        canvas.text(self._credit, foot.inset(360, 0), Style(24, dark, TEXT))
        widgets.close_button(canvas, Box(foot.right - 280, foot.y, 280, foot.h), self.back)
