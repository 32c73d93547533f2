"""Typing a line, with a real keyboard or the one on the screen."""

from collections.abc import Callable
from functools import partial

from game.engine.errors import BadInput
from game.engine.language import sentence, tr
from game.ui import widgets
from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.dialogs import Dialog
from game.ui.geometry import Box, Point
from game.ui.intents import Action, Device, Intent, Key, Typed
from game.ui.plates import Finish
from game.ui.targets import Gesture, Target
from game.ui.text import Style, drawable
from game.ui.theme import BOLD, WHITE, mix

_ALPHABETS = {
    "ABC": ("1234567890", "qwertyuiop", "asdfghjkl'", "zxcvbnm,.-"),
    "ÀÉØ": ("àáâãäåąæçćč", "èéêëęěìíîïı", "łñńòóôõöøőř", "śšşùúûüýźżž"),
    "АБВ": ("ёйцукенгшщзх", "фывапролджэъ", "ячсмитьбюіїє"),
    "αβγ": ("άέήίόύώς", "ερτυθιοπ", "ασδφγηξκλ", "ζχψωβνμ"),
}
_KEY_WIDTH, _KEY_HEIGHT = 104, 84


class _Touch(Gesture):
    def __init__(self, touched: Callable[[Point], None]) -> None:
        self._touched = touched

    def press(self, at: Point) -> None:
        self._touched(at)


class TextEntry(Dialog):
    typing = True

    def __init__(
        self,
        app: App,
        title: str,
        accept: Callable[[str], object],
        *,
        text: str = "",
        limit: int,
        advice: str = "",
    ) -> None:
        """`accept` is called once the dialog has closed. If it raises BadInput, it reopens."""
        super().__init__(app)
        self._title, self._accept, self._limit, self._advice = title, accept, limit, advice
        self._text = self._offered = text
        # The offered text is selected, as in any text field: typing replaces it.
        self._selected = bool(text)
        self._caret = len(text)
        self._alphabet = "ABC"
        self._shifted = False
        self._problem = ""

    @property
    def dismissible(self) -> bool:
        return self._text in ("", self._offered)

    @property
    def _capitals(self) -> bool:
        return self._shifted != (self._selected or not self._text)

    def handle(self, intent: Intent) -> bool:
        match intent:
            case Typed(text):
                self._type(text)
                self.attention.focus = "done"
            case Key(Action.ERASE | Action.INSPECT):
                self._erase()
            case Key(Action.DELETE):
                self._erase(ahead=True)
            case Key(Action.HOME | Action.END as action):
                self._move_caret(0 if action is Action.HOME else len(self._text))
            case Key(action) if step := self._caret_step(action):
                self._move_caret(self._caret + step)
            case Key(Action.MENU):
                self._done()
            case Key(Action.SPACE):
                pass
            case _:
                return False
        return True

    def _caret_step(self, action: Action) -> int:
        """The arrows are the caret's until the focus is steered up to the keys on the screen."""
        if self.app.device is Device.GAMEPAD:
            return {Action.PREVIOUS: -1, Action.NEXT: 1}.get(action, 0)
        editing = self._text and self.attention.focus in (None, "done")
        return {Action.LEFT: -1, Action.RIGHT: 1}.get(action, 0) if editing else 0

    def _move_caret(self, place: int) -> None:
        self._caret, self._selected = max(0, min(len(self._text), place)), False
        self.app.speech.say(self._text[self._caret : self._caret + 1], detail=True, interrupt=True)

    def _type(self, text: str) -> None:
        if self._selected:
            self._text, self._caret = "", 0
        self._selected = self._shifted = False
        typed, room = drawable(text).replace("\n", " "), max(0, self._limit - len(self._text))
        too_long, typed = len(typed) > room, typed[:room]
        self._problem = (
            tr("There is room for {limit} characters.", limit=self._limit) if too_long else ""
        )
        self._text = self._text[: self._caret] + typed + self._text[self._caret :]
        self._caret += len(typed)
        self.app.speech.say(text.strip() or tr("Space bar"), detail=True)
        self.app.sound.play("nope" if too_long else "tick")

    def _erase(self, ahead: bool = False) -> None:
        start, end = max(0, self._caret - (not ahead)), self._caret + ahead
        if self._selected:
            start, end = 0, len(self._text)
        if erased := self._text[start:end]:
            words = tr("Erased {text}", text=erased.strip() or tr("Space bar"))
            self.app.speech.say(words, detail=True)
        self._text, self._caret = self._text[:start] + self._text[end:], start
        self._selected, self._problem = False, ""
        self.app.sound.play("tick")

    def _shift(self) -> None:
        self._shifted = not self._shifted

    def _use_alphabet(self, name: str) -> None:
        self._alphabet = name

    def _done(self) -> None:
        self.app.pop()
        try:
            self._accept(self._text)
        except BadInput as problem:
            self._problem = sentence(str(problem))
            self.app.push(self)
        self.app.sound.play("nope" if self in self.app.scenes else "click")

    def draw(self, canvas: Canvas) -> None:
        theme = self.theme
        room = widgets.panel(canvas, Box(240, 110, 1440, 880), self._title)
        field = Box(room.x + 40, room.y + 4, room.w - 80, 92)
        canvas.plate(field, Finish(WHITE, 14, theme.dark))
        style = Style(44, theme.dark, BOLD)
        if self._selected:
            wide = min(field.w - 24, canvas.measure(self._text, 4000, style)[0] + 20)
            canvas.plate(Box.around(field.centre, wide, 66), Finish(mix(theme.trim, WHITE, 0.4), 6))
        # Typing says each letter, and not the whole line over again.
        canvas.say(self._text, "reader" if self._selected else "asked")
        used = canvas.text(self._text, field.inset(24, 6), style)
        self._draw_caret(canvas, field, used, style)
        remark = Style(26, theme.accent if self._problem else theme.dark, BOLD)
        canvas.text(
            self._problem or self._advice, Box(room.x, field.bottom + 6, room.w, 68), remark
        )
        self._draw_keys(canvas, room.centre[0], field.bottom + 82)
        cancel, done = Box(room.right - 560, room.bottom - 80, 560, 78).columns(2, 20)
        alphabets = Box(room.x, cancel.y + 4, 520, 70)
        for number, name in enumerate(_ALPHABETS):
            spot = alphabets.columns(len(_ALPHABETS), 8)[number]
            look: widgets.Look = "chosen" if name == self._alphabet else "plain"
            use = partial(self._use_alphabet, name)
            widgets.button(
                canvas, ("alphabet", number), name, spot, use, look=look, font=BOLD, size=26
            )
        widgets.button(canvas, "cancel", tr("Cancel"), cancel, self.back)
        widgets.done_button(canvas, done, self._done)

    def _draw_caret(self, canvas: Canvas, field: Box, used: Box, style: Style) -> None:
        text = self._text

        def x_of(place: int) -> float:
            before, whole = (canvas.measure(each, 9000, style)[0] for each in (text[:place], text))
            return used.x + used.w * (before / whole if place else 0)

        def touched(at: Point) -> None:
            self._move_caret(min(range(len(text) + 1), key=lambda place: abs(x_of(place) - at[0])))

        canvas.target(
            Target(
                "line", field, self._title, repeats=True, only_by="pointer", gesture=_Touch(touched)
            )
        )
        caret = Box(x_of(self._caret) - 1, field.y + 20, 4, 52)
        canvas.plate(caret, Finish(self.theme.accent, 0))

    def _draw_keys(self, canvas: Canvas, middle: float, top: float) -> None:
        on_pad = self.app.device is Device.GAMEPAD
        for number, letters in enumerate(_ALPHABETS[self._alphabet]):
            wide = _KEY_WIDTH * len(letters)
            row = Box(middle - wide / 2, top + number * (_KEY_HEIGHT + 8), wide, _KEY_HEIGHT)
            for letter, spot in zip(letters, row.columns(len(letters), 8), strict=True):
                shown = letter.upper() if self._capitals else letter
                press = partial(self._type, shown)
                key = ("key", letter)
                widgets.button(
                    canvas, key, shown, spot, press, repeats=True, font=BOLD, size=36, first=on_pad
                )
        row = Box(middle - 520, top + 4 * (_KEY_HEIGHT + 8), 1040, _KEY_HEIGHT)
        look: widgets.Look = "chosen" if self._capitals else "plain"
        widgets.button(
            canvas,
            "shift",
            tr("Capitals"),
            row._replace(w=200),
            self._shift,
            icon="up",
            bare=True,
            look=look,
        )
        widgets.button(
            canvas,
            "space",
            tr("Space bar"),
            row.inset(208, 0),
            partial(self._type, " "),
            repeats=True,
        )
        widgets.button(
            canvas,
            "erase",
            tr("Erase"),
            Box(row.right - 200, row.y, 200, row.h),
            self._erase,
            icon="erase",
            bare=True,
            repeats=True,
        )
