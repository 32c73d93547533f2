"""Watches over the kiosk: notices an empty table, and a member of staff at a corner."""

import math
from collections.abc import Callable

from game.engine.language import tr
from game.ui import widgets
from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.geometry import SCREEN, Box, Point
from game.ui.intents import Action, Device, Drift, Intent, Interrupted, Key, Press, Release
from game.ui.targets import target_at
from game.ui.text import Style
from game.ui.theme import BOLD, SPACE_AGE

COUNTDOWN_SECONDS = 20
LONG_PRESS_SECONDS = 3.0


class Attendant:
    def __init__(
        self,
        app: App,
        patience: float,
        deserted: Callable[[], None],
        is_corner: Callable[[Point], bool],
        staff_came: Callable[[], None],
    ) -> None:
        self._app, self._patience = app, patience
        self._deserted, self._is_corner, self._staff_came = deserted, is_corner, staff_came
        self._idle = 0.0
        self.attended = True
        """Whether anything showed, in the last frame, that the table is in use."""
        self._touched = False
        self._in_corner = False
        self._pressed_for = 0.0

    @property
    def _overdue(self) -> float:
        return self._idle - max(self._patience, self._app.scene.reading_time)

    @property
    def _countdown(self) -> int | None:
        return math.ceil(COUNTDOWN_SECONDS - self._overdue) if self._overdue > 0 else None

    def handle(self, intent: Intent) -> bool:
        match intent:
            case Press(at):
                under = target_at(self._app.canvas.targets, at)
                free = not (under and under.usable)
                self._in_corner, self._pressed_for = free and self._is_corner(at), 0.0
            case Drift(at):
                self._in_corner = self._in_corner and self._is_corner(at)
            case Release() | Interrupted():
                self._in_corner = False
        if isinstance(intent, Interrupted):
            return False
        counting, self._idle, self._touched = self._countdown is not None, 0.0, True
        if counting:
            self._app.redraw()
        # The touch that answers the countdown must not also play a move beneath it.
        on_the_table = isinstance(intent, Press) and SCREEN.holds(intent.at)
        return counting and (on_the_table or isinstance(intent, Key))

    def update(self, seconds: float, in_use: bool) -> None:
        """The idle clock runs only while a table that is `in_use` waits for a person."""
        self._mind_the_corner(seconds)
        shown, waiting = self._countdown, self._app.scene.waits_for_a_person
        self.attended, self._touched = self._touched or not waiting, False
        if not in_use:
            self._idle = 0.0
        elif (waiting and not self._app.speech.busy) or shown:
            self._idle += seconds
        if self._overdue >= COUNTDOWN_SECONDS:
            self._idle = 0.0
            self._deserted()
        elif self._countdown != shown:
            self._app.sound.play("tick")
            self._app.redraw()

    def _mind_the_corner(self, seconds: float) -> None:
        # A held Esc, or B on a pad, stands in for the corner where there is no pointer.
        pressing = self._in_corner or self._app.input.is_down(Action.BACK)
        before = self._pressed_for
        self._pressed_for = before + seconds if pressing else 0.0
        if before < LONG_PRESS_SECONDS <= self._pressed_for:
            self._staff_came()

    def draw(self, canvas: Canvas) -> None:
        left = self._countdown
        if left is None:
            return
        theme = canvas.theme
        canvas.veil(0.7)
        room = widgets.panel(canvas, Box.around(SCREEN.centre, 860, 480), tr("Still there?"))
        canvas.text(str(left), room._replace(h=220), Style(170, theme.accent, SPACE_AGE))
        by_touch = self._app.device is Device.TOUCH
        words = (
            tr("Touch the screen to keep playing.")
            if by_touch
            else tr("Press anything to keep playing.")
        )
        canvas.say(words)
        canvas.text(words, Box(room.x, room.y + 230, room.w, 120), Style(38, theme.dark, BOLD))
