"""Watches over the kiosk: sends an empty table back to the attract loop, and lets staff out."""

import math
from collections.abc import Callable

from game.engine.language import tr
from game.shell.demo import Demo
from game.shell.kiosk.config import KioskConfig
from game.shell.kiosk.pin_pad import Lock, PinPad
from game.ui import widgets
from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.geometry import SCREEN, Box, Point
from game.ui.intents import Action, Drift, Intent, Interrupted, Key, Press, Release
from game.ui.scene import Scene
from game.ui.text import Style
from game.ui.theme import BOLD, SPACE_AGE

COUNTDOWN_SECONDS = 10
LONG_PRESS_SECONDS = 3.0
_CORNER = 140


class Attendant(Scene):
    def __init__(self, app: App, config: KioskConfig, attract: Callable[[], None]) -> None:
        super().__init__(app)
        self._patience = config.idle_seconds
        self._attract = attract
        self._lock = Lock(config.pin)
        self._idle = 0.0
        self._in_corner = False
        self._pressed_for = 0.0

    @property
    def _countdown(self) -> int | None:
        overdue = self._idle - self._patience
        return math.ceil(COUNTDOWN_SECONDS - overdue) if overdue > 0 else None

    def handle(self, intent: Intent) -> bool:
        match intent:
            case Press(at):
                self._in_corner, self._pressed_for = _is_corner(at), 0.0
            case Drift(at):
                self._in_corner = self._in_corner and _is_corner(at)
            case Release() | Interrupted():
                self._in_corner = False
        if isinstance(intent, Interrupted):
            return False
        counting, self._idle = self._countdown is not None, 0.0
        if counting:
            self.app.redraw()
        # The touch that answers the countdown must not also play a move beneath it.
        return counting and isinstance(intent, Press | Key)

    def update(self, seconds: float) -> None:
        self._lock.update(seconds)
        self._mind_the_corner(seconds)
        shown = self._countdown
        self._idle = 0.0 if isinstance(self.app.scene, Demo) else self._idle + seconds
        if self._idle >= self._patience + COUNTDOWN_SECONDS:
            self._idle = 0.0
            self._attract()
        elif self._countdown != shown:
            self.app.sound.play("tick")
            self.app.redraw()

    def _mind_the_corner(self, seconds: float) -> None:
        # A held Esc, or B on a pad, stands in for the corner where there is no pointer.
        pressing = self._in_corner or self.app.input.is_down(Action.BACK)
        before = self._pressed_for
        self._pressed_for = before + seconds if pressing else 0.0
        long_enough = before < LONG_PRESS_SECONDS <= self._pressed_for
        if long_enough and not isinstance(self.app.scene, PinPad):
            self.app.push(PinPad(self.app, self._lock))

    def draw(self, canvas: Canvas) -> None:
        left = self._countdown
        if left is None:
            return
        theme = canvas.theme
        canvas.veil(0.7)
        room = widgets.panel(canvas, Box.around(SCREEN.centre, 860, 480), tr("Still there?"))
        canvas.text(str(left), room._replace(h=220), Style(170, theme.accent, SPACE_AGE))
        words = Box(room.x, room.y + 230, room.w, 120)
        canvas.text(tr("Touch the screen to keep playing."), words, Style(38, theme.dark, BOLD))


def _is_corner(at: Point) -> bool:
    return min(at[0], SCREEN.w - at[0]) < _CORNER and min(at[1], SCREEN.h - at[1]) < _CORNER
