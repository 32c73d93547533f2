"""The pause menu, where a seat can also be handed to the computer and taken back."""

from collections.abc import Callable
from functools import partial

from game.engine.language import tr
from game.engine.session import AnySession
from game.shell.controls import ControlsDialog
from game.ui import widgets
from game.ui.app import App
from game.ui.bar import Button
from game.ui.canvas import Canvas
from game.ui.coach import teaching_toggle
from game.ui.dialogs import Dialog
from game.ui.geometry import SCREEN, Box
from game.ui.plates import Finish
from game.ui.shell_links import MatchOptions
from game.ui.text import Style
from game.ui.theme import BOLD, mix

_SEAT_ROW = 88


class PauseMenu(Dialog):
    def __init__(
        self,
        app: App,
        session: AnySession,
        options: MatchOptions,
        read_rules: Callable[[], None],
        open_settings: Callable[[], None] | None,
    ) -> None:
        """Where there are no settings to open, as in the kiosk, nothing is saved either."""
        super().__init__(app)
        self._session, self._options = session, options
        self._read_rules, self._open_settings = read_rules, open_settings

    def _hand_over(self, seat: int) -> None:
        self._session.hand_over(seat, None if self._session.seats[seat].stand_in else "normal")
        self.app.sound.play("swap")

    def _flip_tips(self) -> None:
        self._options.guided = not self._options.guided
        self.app.sound.play("click")

    def _way_out(self) -> str:
        if self._open_settings is None:
            return tr("Choose another game")
        return (
            tr("Go to the shelf") if self.app.notices.warning() else tr("Save and go to the shelf")
        )

    def draw(self, canvas: Canvas) -> None:
        app, seats, theme = self.app, self._session.seats, self.theme
        people = [n for n, seat in enumerate(seats) if not seat.level and not self._session.over]
        tall = 520 + _SEAT_ROW * len(people)
        room = widgets.panel(canvas, Box.around(SCREEN.centre, 1060, tall), tr("Paused"))
        first, second, third = room._replace(h=292).rows(3, 18)
        widgets.button(
            canvas, "resume", tr("Resume"), first, self.back, look="primary", icon="play", size=36
        )
        doors = [
            Button("rules", tr("Rules"), self._read_rules, "book"),
            Button("controls", tr("Controls"), lambda: app.push(ControlsDialog(app)), "keyboard"),
        ]
        if self._open_settings:
            doors.append(Button("settings", tr("Settings"), self._open_settings, "gear"))
        for door, spot in zip(doors, second.columns(len(doors), 18), strict=True):
            door.draw(canvas, spot)
        widgets.button(canvas, "shelf", self._way_out(), third, self._options.leave, icon="shelf")
        tips = Box(room.x, third.bottom + 18, room.w, 84)
        teaching_toggle(canvas, tips, self._options.guided, self._flip_tips)
        for number, seat in enumerate(people):
            row = Box(room.x, tips.bottom + 8 + number * _SEAT_ROW, room.w, _SEAT_ROW)
            canvas.groups.append(row)
            canvas.plate(row._replace(h=2), Finish(mix(theme.paper, theme.dark, 0.2), 1))
            widgets.emblem(canvas, seat, (row.x + 38, row.centre[1]), 52)
            name = Box(row.x + 80, row.y + 8, 470, row.h - 16)
            canvas.text(seats[seat].name, name, Style(28, theme.dark, BOLD, "left"))
            away = seats[seat].stand_in
            widgets.button(
                canvas,
                ("hand over", seat),
                tr("Take the seat back") if away else tr("Let the computer play"),
                Box(row.right - 400, row.y + 12, 400, 68),
                partial(self._hand_over, seat),
                look="chosen" if away else "plain",
                icon="person" if away else "computer",
                size=26,
            )
