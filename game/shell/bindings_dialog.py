"""Reassigning keys and gamepad buttons. Each change takes effect, and is saved, at once."""

from collections.abc import Callable
from functools import partial

from game.engine.language import marked, tr, trn
from game.ui import bindings, widgets
from game.ui.app import App
from game.ui.bar import Button
from game.ui.bindings import GAMEPAD, KEYBOARD, Stroke
from game.ui.canvas import Canvas
from game.ui.dialogs import Dialog, confirm
from game.ui.geometry import SCREEN, Box
from game.ui.intents import Action, Intent, Interrupted, Key
from game.ui.key_names import button_for, button_label, key_for, key_label, tr_keys
from game.ui.plates import Finish
from game.ui.text import Style
from game.ui.theme import BOLD, mix

PAGES = {
    marked("Getting about"): {
        Action.UP: marked("Move up"),
        Action.DOWN: marked("Move down"),
        Action.LEFT: marked("Move left"),
        Action.RIGHT: marked("Move right"),
        Action.CONFIRM: marked("Confirm"),
        Action.BACK: marked("Go back"),
        Action.NEXT: marked("Next choice"),
        Action.PREVIOUS: marked("Previous choice"),
        Action.MENU: marked("Open the menu"),
    },
    marked("In a game"): {
        Action.SPACE: marked("Lift the gun, or play a replay"),
        Action.PEEK: marked("Peek at your cards"),
        Action.INSPECT: marked("Ask what a thing is"),
        Action.UNDO: marked("Undo"),
        Action.REDO: marked("Redo"),
        Action.ERASE: marked("Erase the last letter"),
        Action.DELETE: marked("Erase the next letter"),
        Action.HOME: marked("Jump to the beginning"),
        Action.END: marked("Jump to the end"),
    },
    marked("Speech and screen"): {
        Action.SPEECH: marked("Screen reader on or off"),
        Action.SAY_KEYS: marked("Say the keys"),
        Action.SAY_AGAIN: marked("Say it again"),
        Action.SAY_STANDINGS: marked("Say where everyone stands"),
        Action.WALK_BACK: marked("Say the previous place or line"),
        Action.WALK_ON: marked("Say the next place or line"),
        Action.FULLSCREEN: marked("Full screen"),
    },
}
_NAMES = {action: name for page in PAGES.values() for action, name in page.items()}
_ROWS = 1 + max(map(len, PAGES.values()))
WAIT_SECONDS = 10


def bindings_button(canvas: Canvas, box: Box, app: App) -> None:
    reassign = lambda: app.push(BindingsDialog(app))  # noqa: E731
    widgets.button(canvas, "bindings", tr("Keys and buttons"), box, reassign, icon="pencil")


class BindingsDialog(Dialog):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._page = next(iter(PAGES))
        self._news = ""

    def _turn_to(self, page: str) -> None:
        self._page = page
        self.app.sound.play("flip")

    def _listen(self, action: Action, on_pad: bool) -> None:
        self._news = ""
        self.app.push(_Listening(self.app, action, on_pad, partial(self._assign, action)))

    def _assign(self, action: Action, new: Stroke | str) -> None:
        name_of: Callable[[Action], str]
        settings = self.app.settings
        if isinstance(new, Stroke):
            other, label = KEYBOARD.assign(settings.keys, action, new), key_label(new)
            bound, name_of = set(bindings.keys(settings)), key_for
        else:
            other, label = GAMEPAD.assign(settings.buttons, action, new), button_label(new)
            bound, name_of = set(bindings.buttons(settings)), button_for
        if other is None:
            news = marked("“{action}” is now on {key}.")
        elif action not in bound:
            news = marked("{key} is needed for “{other}”. Move that first, or choose another.")
        elif other in bound:
            news = marked("“{action}” is now on {key}, and “{other}” has moved to {other_key}.")
        else:
            news = marked("“{action}” is now on {key}, which leaves “{other}” with none.")
        other = other or action
        names = {"action": tr(_NAMES[action]), "other": tr(_NAMES[other])}
        self._tell(tr(news, key=label, other_key=name_of(other), **names))
        self.app.sound.play("click" if action in bound else "nope")

    def _ask_to_restore(self) -> None:
        restore = Button("restore", tr("Restore defaults"), self._restore, "undo")
        words = tr("Every key and button goes back to its usual job.")
        confirm(self.app, tr("Restore defaults"), words, restore)

    def _restore(self) -> None:
        self.app.settings.keys.clear()
        self.app.settings.buttons.clear()
        self._tell(tr("Every key and button has its usual job again."))

    def _tell(self, news: str) -> None:
        self._news = news
        if self.app.save_settings:
            self.app.save_settings()
        # Sprites and faces that name a key were drawn with its old name.
        self.app.drop_pictures()

    def draw(self, canvas: Canvas) -> None:
        theme, settings = self.theme, self.app.settings
        room = widgets.panel(canvas, Box(230, 60, 1460, 990), tr("Keys and buttons"))
        tabs = Box.around((room.centre[0], room.y + 26), 1140, 68)
        pages = [(tr(page), page) for page in PAGES]
        widgets.choice_row(canvas, "page", tabs, pages, self._page, self._turn_to)
        head, *rows = Box(room.x, room.y + 72, room.w, 650).rows(_ROWS)
        head = head.inset(0, 6)
        canvas.plate(head, Finish(theme.dark, 10))
        name, *cells = _cells(head)
        canvas.text(tr("To"), name, Style(26, theme.paper, BOLD, "left"))
        for words, cell in zip((tr("Keyboard"), tr("Gamepad")), cells, strict=True):
            canvas.text(words, cell, Style(26, theme.paper, BOLD))
        for number, (action, row) in enumerate(zip(PAGES[self._page], rows, strict=False)):
            if number % 2:
                canvas.plate(row, Finish(mix(theme.paper, theme.trim, 0.2), 10))
            self._draw_row(canvas, action, row)
        advice = tr("Choose a key or a button to change it. The left stick always steers.")
        news = self._news or advice
        style = Style(26, theme.dark, BOLD) if self._news else Style(26, theme.dark)
        canvas.text(news, Box(room.x, rows[-1].bottom + 4, room.w, 68), style)
        canvas.say(self._news)
        left, right = Box(room.x, room.bottom - 78, room.w, 76).columns(2, 560)
        restore = self._ask_to_restore if settings.keys or settings.buttons else None
        widgets.button(canvas, "defaults", tr("Restore defaults"), left, restore, icon="undo")
        widgets.done_button(canvas, right, self.back)

    def _draw_row(self, canvas: Canvas, action: Action, row: Box) -> None:
        name, *cells = _cells(row)
        words = tr(_NAMES[action])
        canvas.text(words, name, Style(27, self.theme.dark, BOLD, "left"))
        for on_pad, cell in zip((False, True), cells, strict=True):
            id = ("button" if on_pad else "key", action.name)
            label = button_for(action) if on_pad else key_for(action)
            listen = partial(self._listen, action, on_pad)
            widgets.button(canvas, id, label, cell, listen, size=26, font=BOLD)
            spoken = marked("{action}: button {key}") if on_pad else marked("{action}: key {key}")
            named = tr(spoken, action=words, key=label)
            canvas.targets[-1] = canvas.targets[-1]._replace(name=named)


def _cells(row: Box) -> list[Box]:
    name = Box(row.x + 18, row.y + 2, 560, row.h - 4)
    return [name, *Box(name.right + 10, row.y + 4, row.w - 598, row.h - 7).columns(2, 16)]


class _Listening(Dialog):
    """Waits for the new key or button. Going back, by any device, or waiting, changes nothing."""

    def __init__(
        self, app: App, action: Action, on_pad: bool, assign: Callable[[Stroke | str], None]
    ) -> None:
        super().__init__(app)
        self._action, self._on_pad, self._assign = action, on_pad, assign
        self._left = float(WAIT_SECONDS)
        app.input.catch = self._caught

    def _caught(self, pressed: Stroke | str) -> None:
        settings = self.app.settings
        back = bindings.buttons(settings) if self._on_pad else bindings.keys(settings)
        if isinstance(pressed, str) != self._on_pad or pressed == back[Action.BACK]:
            self.back()
        else:
            self.app.pop()
            self._assign(pressed)

    def handle(self, intent: Intent) -> bool:
        if isinstance(intent, Interrupted):
            # Another dialog may have opened, whose keys must work.
            self.app.input.catch, self._left = None, 0
        return isinstance(intent, Key) and self._left > 0

    def update(self, seconds: float) -> None:
        self._left -= seconds
        if self._left <= 0:
            self.back()

    @property
    def animating(self) -> bool:
        return True

    def closed(self) -> None:
        self.app.input.catch = None

    def draw(self, canvas: Canvas) -> None:
        theme, name = self.theme, tr(_NAMES[self._action])
        room = widgets.panel(canvas, Box.around(SCREEN.centre, 1060, 520), tr("Keys and buttons"))
        if self._on_pad:
            ask = tr("Press the new button for “{action}”.", action=name)
            way_out = tr_keys("{back_button} cancels.")
        else:
            ask = tr("Press the new key for “{action}”.", action=name)
            way_out = tr_keys("{back_key} cancels.")
        canvas.text(ask, room._replace(h=130), Style(42, theme.dark, BOLD))
        canvas.text(way_out, Box(room.x, room.y + 134, room.w, 48), Style(28, theme.dark))
        meter = Box.around((room.centre[0], room.y + 214), 560, 20)
        for second, pip in enumerate(meter.columns(WAIT_SECONDS, 10)):
            ink = theme.accent if second < self._left else mix(theme.paper, theme.dark, 0.18)
            canvas.plate(pip, Finish(ink, 10))
        wait = trn("This closes after {n} second.", "This closes after {n} seconds.", WAIT_SECONDS)
        canvas.text(wait, Box(room.x, room.y + 236, room.w, 44), Style(24, theme.dark))
        cancel = Box.around((room.centre[0], room.bottom - 42), 320, 76)
        widgets.button(canvas, "cancel", tr("Cancel"), cancel, self.back)
