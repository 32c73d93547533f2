"""What the PIN opens."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.engine.day_scores import DayScores
from game.engine.language import marked, tr
from game.shell import catalog
from game.shell.kiosk.access import Preferences
from game.shell.kiosk.config import ARCADE
from game.shell.kiosk.exhibits import title_of
from game.shell.kiosk.staff_choices import StaffChoices
from game.shell.kiosk.usage import Usage
from game.shell.kiosk.usage_sheet import Tally
from game.shell.setting_rows import volume_row
from game.ui import widgets
from game.ui.app import App
from game.ui.bar import Button
from game.ui.canvas import Canvas
from game.ui.dialogs import Dialog, confirm
from game.ui.geometry import Box
from game.ui.plates import Finish
from game.ui.text import Style
from game.ui.theme import BOLD, DEN, TEXT, mix

_PERIODS = (
    (marked("Today"), 1),
    (marked("7 days"), 7),
    (marked("30 days"), 30),
    (marked("All time"), None),
)


class Office(NamedTuple):
    """What the menu works on."""

    choices: StaffChoices
    preferences: Preferences
    usage: Usage
    scores: DayScores
    restart: Callable[[], None]
    reopen: Callable[[], None]


class StaffMenu(Dialog):
    def __init__(self, app: App, office: Office) -> None:
        super().__init__(app)
        self.theme, self._office = DEN, office
        self._games = office.choices.games
        office.usage.flush()
        self._set_period(1)

    def back(self) -> None:
        """A visitor's game goes on, unless what is on show has changed."""
        super().back()
        if self._games != self._office.choices.games:
            self._office.reopen()

    def _set_volume(self, volume: int) -> None:
        self._office.choices.set_volume(volume)
        self._office.preferences.set_usual_volume(volume)
        self.app.sound.play("click")

    def _flip(self, game: str) -> None:
        self._office.choices.flip(game)
        # The cabinet has one more button when the arcade stands alone.
        self.app.refit()

    def _set_period(self, days: int | None) -> None:
        self._days, self._totals = days, self._office.usage.totals(days)

    def _ask_to_clear(self) -> None:
        clear = Button("confirm", tr("Clear scores"), self._office.scores.clear, "trash")
        confirm(self.app, tr("Clear the scores?"), tr("Today’s best scores will be gone."), clear)

    def _ask_to_exit(self) -> None:
        words = tr("The kiosk will close, and stay closed until someone starts it again.")
        leave = Button("confirm", tr("Exit"), self.app.quit, "door")
        confirm(self.app, tr("Exit the kiosk?"), words, leave)

    def draw(self, canvas: Canvas) -> None:
        office, dark = self._office, self.theme.dark
        room = widgets.panel(canvas, Box(110, 170, 1700, 880), tr("Staff menu"))
        left = Box(room.x, room.y, 720, room.h - 110)
        volume_row(canvas, left._replace(h=90), "volume", office.choices.volume, self._set_volume)
        heading = Style(32, dark, self.theme.display, "left")
        canvas.text(tr("Games on show"), Box(left.x + 14, left.y + 112, left.w - 14, 48), heading)
        games = Box(left.x, left.y + 172, left.w, left.h - 246)
        for game, row in zip(catalog.names(), games.rows(len(catalog.names()), 8), strict=True):
            about, flip = catalog.listing(game).about, partial(self._flip, game)
            showing = game in office.choices.games
            widgets.toggle(
                canvas, ("show", game), about.title, tr(about.tagline), row, showing, flip
            )
        note = Box(left.x + 14, games.bottom + 6, left.w - 14, 64)
        canvas.text(tr("The arcade is always on show."), note, Style(24, dark, TEXT, "left"))
        self._draw_usage(canvas, Box(left.right + 60, room.y + 8, room.w - left.w - 60, left.h - 8))
        clear = self._ask_to_clear if office.scores.boards() else None
        *others, done = Box(room.x, room.bottom - 82, room.w, 80).columns(4, 20)
        buttons = (
            Button("clear", tr("Clear scores"), clear, "trash"),
            Button("restart", tr("Restart"), office.restart, "replay"),
            Button("exit", tr("Exit"), self._ask_to_exit, "door"),
        )
        for button, spot in zip(buttons, others, strict=True):
            button.draw(canvas, spot)
        widgets.done_button(canvas, done, self.back)

    def _draw_usage(self, canvas: Canvas, box: Box) -> None:
        theme, totals = self.theme, self._totals
        periods = [(tr(label), days) for label, days in _PERIODS]
        widgets.choice_row(
            canvas, "period", box._replace(h=72), periods, self._days, self._set_period
        )
        tallies = [
            (title_of(name), totals.get(name, Tally())) for name in (*catalog.names(), ARCADE)
        ]
        tallies.append((tr("In all"), sum(totals.values(), Tally())))
        lines = [("", tr("Started"), tr("Finished"), tr("Minutes"))]
        lines += [
            (title, str(each.starts), str(each.finishes), str(round(each.seconds / 60)))
            for title, each in tallies
        ]
        table = Box(box.x, box.y + 86, box.w, box.h - 160)
        for number, (row, (title, *figures)) in enumerate(
            zip(table.rows(len(lines), 6), lines, strict=True)
        ):
            if number:
                shade = 0.5 if number == len(tallies) else 0.18
                canvas.plate(row, Finish(mix(theme.paper, theme.trim, shade), 12))
            canvas.text(
                title, Box(row.x + 20, row.y, 300, row.h), Style(28, theme.dark, BOLD, "left")
            )
            cells = Box(row.x + 330, row.y, row.w - 350, row.h).columns(3, 8)
            for figure, cell in zip(figures, cells, strict=True):
                canvas.text(figure, cell, Style(30 if number else 24, theme.dark, BOLD, "right"))
        note = Box(box.x, table.bottom + 10, box.w, 64)
        if trouble := self._office.usage.trouble:
            canvas.text(trouble, note, Style(24, theme.accent, BOLD, "left"))
        else:
            words = tr("Each day’s figures are in usage.csv, in the data folder.")
            canvas.text(words, note, Style(24, theme.dark, TEXT, "left"))
