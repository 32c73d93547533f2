"""Every word on the board with its meaning, the player's own first."""

from game.alphabok import narration
from game.alphabok.screen.art import FADED, PINE
from game.alphabok.screen.faces import SMALL
from game.alphabok.view import View
from game.engine.language import tr
from game.ui import widgets
from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.dialogs import Dialog, Pager
from game.ui.geometry import Box
from game.ui.intents import Intent
from game.ui.plates import Finish
from game.ui.text import Style
from game.ui.theme import SPACE_AGE, TEXT, mix

_LINES = 10


class Meanings(Dialog):
    def __init__(self, app: App, view: View, current: int) -> None:
        """It opens at the word in the `current` row."""
        super().__init__(app)
        rows = sorted((row for row in view.rows if row.is_word), key=lambda row: row.fixed)
        self._rows = rows
        self._pager = Pager(app, len(rows), _LINES)
        if view.rows[current] in rows and not view.won:
            self._pager.page = rows.index(view.rows[current]) // _LINES

    def handle(self, intent: Intent) -> bool:
        return self._pager.handle(intent)

    def draw(self, canvas: Canvas) -> None:
        theme = self.theme
        room = widgets.panel(canvas, Box(210, 80, 1500, 940), tr("What the words mean"))
        sheet = room._replace(h=room.h - 92)
        if not self._rows:
            widgets.nothing_yet(canvas, sheet, "book", tr("There is no word on the board yet."))
        showing = zip(self._rows[self._pager.showing], sheet.rows(_LINES), strict=False)
        for number, (row, line) in enumerate(showing):
            if number % 2 == 0:
                canvas.plate(line, Finish(mix(theme.paper, theme.trim, 0.18), 10))
            word = Style(32, FADED if row.fixed else PINE, SPACE_AGE, "left")
            canvas.text(row.text.upper(), Box(line.x + 20, line.y + 12, 330, line.h - 24), word)
            meaning = tr("one of your own words") if row.counted else narration.meaning(row.text)
            rest = Box(line.x + 364, line.y + 2, line.w - 380, line.h - 4)
            canvas.text(meaning, rest, Style(27, theme.dark, TEXT, "left"))
        foot = Box(room.x, room.bottom - 76, room.w, 74)
        self._pager.draw(canvas, foot._replace(w=330))
        credit = tr("Most meanings are from WordNet 3.0, © 2006 Princeton University.")
        canvas.text(credit, foot.inset(340, 4), Style(SMALL, FADED))
        widgets.close_button(canvas, Box(foot.right - 280, foot.y, 280, foot.h), self.back)
