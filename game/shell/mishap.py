"""What the window shows after an unexpected error."""

from pathlib import Path

from game.engine.language import tr
from game.ui import clipboard, widgets
from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.geometry import SCREEN, Box
from game.ui.plates import Finish
from game.ui.scene import Scene
from game.ui.text import Style
from game.ui.theme import BOLD, WHITE


class Mishap(Scene):
    def __init__(self, app: App, report: Path | None, saved: bool) -> None:
        super().__init__(app)
        self._report, self._saved = report, saved
        self._copied = False

    def back(self) -> None:
        self.app.quit()

    def _copy(self) -> None:
        self._copied = clipboard.copy(str(self._report))

    def draw(self, canvas: Canvas) -> None:
        dark = self.theme.dark
        canvas.backdrop("shell/table")
        room = widgets.panel(
            canvas, Box.around(SCREEN.centre, 1300, 600), tr("Something went wrong")
        )
        news = (
            tr("Sorry! Your games are saved. Start Rumpus Room again to carry on.")
            if self._saved
            else tr("Sorry! The latest moves of your game could not be saved.")
        )
        canvas.text(news, room._replace(h=120), Style(36, dark, BOLD))
        words = (
            tr("A report of the fault is here:")
            if self._report
            else tr("No report could be written.")
        )
        canvas.text(words, Box(room.x, room.y + 130, room.w, 56), Style(30, dark))
        copy, close = Box(room.x, room.bottom - 84, room.w, 80).columns(2, 300)
        if self._report:
            field = Box(room.x, room.y + 200, room.w, 150)
            canvas.plate(field, Finish(WHITE, 14, dark, 2))
            canvas.text(str(self._report), field.inset(20, 8), Style(28, dark))
            icon = "check" if self._copied else "copy"
            widgets.button(canvas, "copy", tr("Copy its place"), copy, self._copy, icon=icon)
        widgets.close_button(canvas, close, self.back)
