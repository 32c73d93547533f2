"""Typing a line, with a real keyboard or the one on the screen."""

from collections.abc import Callable
from functools import partial

from game.engine.errors import BadInput
from game.engine.language import sentence, tr
from game.ui import widgets
from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.dialogs import Dialog
from game.ui.geometry import Box
from game.ui.intents import Action, Device, Intent, Key, Typed
from game.ui.pictures import Finish
from game.ui.text import Style, drawable
from game.ui.theme import BOLD, WHITE, mix

_ALPHABETS = {
    "ABC": ("1234567890", "qwertyuiop", "asdfghjkl'", "zxcvbnm,.-"),
    "ÀÉØ": ("àáâãäåąæçćč", "èéêëęěìíîïı", "łñńòóôõöøőř", "śšşùúûüýźżž"),
    "АБВ": ("ёйцукенгшщзх", "фывапролджэъ", "ячсмитьбюіїє"),
    "αβγ": ("άέήίόύώς", "ερτυθιοπ", "ασδφγηξκλ", "ζχψωβνμ"),
}
_KEY_WIDTH, _KEY_HEIGHT = 104, 84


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
            case Key(Action.ERASE | Action.DELETE | Action.INSPECT):
                self._erase()
            case Key(Action.MENU):
                self._done()
            case Key(Action.SPACE):
                pass
            case _:
                return False
        return True

    def _type(self, text: str) -> None:
        longer = ("" if self._selected else self._text) + drawable(text).replace("\n", " ")
        self._selected = self._shifted = False
        too_long = len(longer) > self._limit
        self._problem = (
            tr("There is room for {limit} characters.", limit=self._limit) if too_long else ""
        )
        self._text = longer[: self._limit]
        self.app.speech.say(text.strip() or tr("Space bar"), detail=True)
        self.app.sound.play("nope" if too_long else "tick")

    def _erase(self) -> None:
        erased = self._text if self._selected else self._text[-1:]
        if erased:
            words = tr("Erased {text}", text=erased.strip() or tr("Space bar"))
            self.app.speech.say(words, detail=True)
        self._text = self._text.removesuffix(erased)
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
        canvas.plate(Box(used.right + 4, field.y + 20, 4, 52), Finish(theme.accent, 0))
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
        widgets.button(canvas, "done", tr("Done"), done, self._done, look="primary", icon="check")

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
