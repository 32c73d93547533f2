"""The staff's way in to their menu."""

import math
from collections.abc import Callable
from functools import partial

from game.engine.language import tr
from game.shell.kiosk.config import PIN_LENGTHS
from game.ui import widgets
from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.dialogs import Dialog
from game.ui.geometry import SCREEN, Box
from game.ui.intents import Action, Intent, Key, Typed
from game.ui.plates import Finish
from game.ui.text import Style
from game.ui.theme import BOLD, WHITE

_LONGEST_DELAY = 300.0
_FORGIVEN_AFTER = 1800.0


class Lock:
    """Outlives the pad, so that closing and reopening it does not shorten a delay."""

    def __init__(self, pin: str | None) -> None:
        self._pin = pin
        self._wrong_tries = 0
        self._since_try = 0.0

    @property
    def delay(self) -> int:
        """Seconds until the next try. They double with each wrong one."""
        penalty = min(_LONGEST_DELAY, 2.0 ** min(self._wrong_tries, 10)) if self._wrong_tries else 0
        return max(0, math.ceil(penalty - self._since_try))

    def update(self, seconds: float) -> None:
        self._since_try += seconds
        if self._since_try > _FORGIVEN_AFTER:
            self._wrong_tries = 0

    def opens_to(self, digits: str) -> bool:
        if self.delay:
            return False
        if digits == self._pin:
            return True
        self._wrong_tries += 1
        self._since_try = 0.0
        return False


class PinPad(Dialog):
    typing = True

    def __init__(self, app: App, lock: Lock, opened: Callable[[], None]) -> None:
        super().__init__(app)
        self._lock, self._opened = lock, opened
        self._digits = ""
        self._delay = lock.delay

    def update(self, seconds: float) -> None:
        if self._delay != self._lock.delay:
            self._delay = self._lock.delay
            self.app.redraw()

    def handle(self, intent: Intent) -> bool:
        match intent:
            case Typed(text):
                self._enter("".join(filter("0123456789".__contains__, text)))
                self.attention.focus = "unlock"
            case Key(Action.ERASE):
                self._erase()
            case _:
                return False
        return True

    def _enter(self, digits: str) -> None:
        self._digits = (self._digits + digits)[: PIN_LENGTHS[-1]]
        self.app.sound.play("tick")

    def _erase(self) -> None:
        self._digits = self._digits[:-1]

    def _try(self) -> None:
        if self._lock.opens_to(self._digits):
            self.app.pop()
            self._opened()
        else:
            self.app.sound.play("nope")
        self._digits, self._delay = "", self._lock.delay

    def draw(self, canvas: Canvas) -> None:
        theme = self.theme
        room = widgets.panel(canvas, Box.around(SCREEN.centre, 620, 850), tr("Staff only"))
        field = room._replace(h=84)
        canvas.plate(field, Finish(WHITE, 14, theme.dark))
        canvas.text("•" * len(self._digits), field.inset(12, 4), Style(52, theme.dark, BOLD))
        remark = (
            tr("Wrong PIN. Wait {seconds} s.", seconds=self._delay)
            if self._delay
            else tr("Enter the PIN.")
        )
        ink = theme.accent if self._delay else theme.dark
        canvas.text(remark, Box(room.x, field.bottom + 6, room.w, 50), Style(26, ink, BOLD))
        *rows, last = Box(room.x, room.y + 148, room.w, room.h - 150).rows(5, 14)
        keys = [spot for row in rows for spot in row.columns(3, 14)]
        for digit, spot in zip("1234567890", [*keys[:9], keys[10]], strict=True):
            enter = partial(self._enter, digit)
            widgets.button(
                canvas, ("digit", digit), digit, spot, enter, repeats=True, size=44, font=BOLD
            )
        widgets.button(
            canvas,
            "erase",
            tr("Erase"),
            keys[9],
            self._erase,
            icon="erase",
            bare=True,
            repeats=True,
        )
        unlock = self._try if self._digits and not self._delay else None
        widgets.button(
            canvas,
            "unlock",
            tr("Unlock"),
            keys[11],
            unlock,
            look="primary",
            icon="check",
            bare=True,
        )
        widgets.button(canvas, "cancel", tr("Cancel"), last.inset(0, 10), self.back)
