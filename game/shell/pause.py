"""The pause menu, where a seat can also be handed to the computer and taken back."""

from collections.abc import Callable
from functools import partial
from typing import Any

from game.shell.controls import ControlsDialog
from game.shell.room import Room
from game.ui import widgets
from game.ui.canvas import Canvas
from game.ui.dialogs import Dialog
from game.ui.geometry import SCREEN, Box
from game.ui.match_scene import MatchScene
from game.ui.pictures import Finish
from game.ui.text import Style
from game.ui.theme import BOLD, mix

_SEAT_ROW = 88


class PauseMenu(Dialog):
    def __init__(
        self, room: Room, table: MatchScene[Any, Any], open_settings: Callable[[], None] | None
    ) -> None:
        """Where there are no settings to open, as in the kiosk, nothing is saved either."""
        super().__init__(room.stage)
        self._room, self._table, self._open_settings = room, table, open_settings

    def _swap_sitter(self, seat: int) -> None:
        match = self._table.match
        match.hand_over(seat, None if match.seats[seat].stand_in else "normal")
        self._table.seats_changed()
        self._table.sitting.save()
        self.stage.sound.play("swap")

    def _flip_tips(self) -> None:
        self._table.sitting.guided = not self._table.sitting.guided
        self.stage.sound.play("click")

    def draw(self, canvas: Canvas) -> None:
        stage, match, theme = self.stage, self._table.match, self.theme
        people = [n for n, seat in enumerate(match.seats) if not seat.level and not match.over]
        tall = 520 + _SEAT_ROW * len(people)
        room = widgets.panel(canvas, Box.around(SCREEN.centre, 1060, tall), "Paused")
        first, second, third = room._replace(h=292).rows(3, 18)
        widgets.button(canvas, "Resume", first, self.back, look="primary", icon="play", size=36)
        doors: list[tuple[str, str, Callable[[], object]]] = [
            ("Rules", "book", partial(self._room.read_rules, match.game.name)),
            ("Controls", "keyboard", lambda: stage.push(ControlsDialog(stage))),
        ]
        if self._open_settings:
            doors.append(("Settings", "gear", self._open_settings))
        for (label, icon, action), spot in zip(doors, second.columns(len(doors), 18), strict=True):
            widgets.button(canvas, label, spot, action, icon=icon)
        leave = "Save and go to the shelf" if self._open_settings else "Choose another game"
        widgets.button(canvas, leave, third, self._room.show_shelf, icon="shelf", key="Shelf")
        tips = Box(room.x, third.bottom + 18, room.w, 84)
        detail = "Tips explain each step as it comes up."
        guided = self._table.sitting.guided
        widgets.toggle(canvas, "Teach me as I play", detail, tips, guided, self._flip_tips)
        for number, seat in enumerate(people):
            row = Box(room.x, tips.bottom + 8 + number * _SEAT_ROW, room.w, _SEAT_ROW)
            canvas.plate(row._replace(h=2), Finish(mix(theme.paper, theme.dark, 0.2), 1))
            widgets.emblem(canvas, seat, (row.x + 38, row.centre[1]), 52)
            name = Box(row.x + 80, row.y + 8, 470, row.h - 16)
            canvas.text(match.seats[seat].name, name, Style(28, theme.dark, BOLD, "left"))
            away = match.seats[seat].stand_in
            widgets.button(
                canvas,
                "Take the seat back" if away else "Let the computer play",
                Box(row.right - 400, row.y + 12, 400, 68),
                partial(self._swap_sitter, seat),
                look="chosen" if away else "plain",
                icon="person" if away else "computer",
                key=("hand over", seat),
                size=26,
            )
