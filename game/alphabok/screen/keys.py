"""The keyboard and the gamepad. The focus is on the board, or on one of the buttons."""

from collections.abc import Callable, Hashable, Mapping

from game.alphabok.screen.editor import Editor
from game.alphabok.screen.layout import Layout
from game.alphabok.screen.tray import Tray
from game.alphabok.spelling import letters_of
from game.engine.errors import BadInput
from game.ui.app import App
from game.ui.intents import DIRECTIONS, Action, Device, Intent, Key, KeyUp, Typed
from game.ui.targets import Attention

CARET = "caret"
"""The target that has the focus while the arrows move the caret."""


class Keys:
    def __init__(
        self,
        app: App,
        attention: Attention,
        grid: Layout,
        editor: Editor,
        tray: Tray,
        shortcuts: Mapping[str, Callable[[], object]],
    ) -> None:
        """`shortcuts` are by the character that is typed."""
        self._app, self._attention = app, attention
        self._grid, self._editor, self._tray, self._shortcuts = grid, editor, tray, shortcuts
        self._left_at: Hashable = None

    @property
    def on_board(self) -> bool:
        focus = self._attention.focus
        return focus == CARET or (focus is None and self._app.device is Device.KEYBOARD)

    def handle(self, intent: Intent) -> bool:
        match intent:
            case Typed(text):
                for character in text:
                    self._type(character)
                return True
            case Key(Action.OTHER) | KeyUp(Action.OTHER):
                # A letter's own key: passing it on would lay the screen out again for nothing.
                return True
            case Key() if self._app.device is Device.GAMEPAD:
                return self._button(intent)
            case Key():
                return self._key(intent)
        return False

    def _type(self, character: str) -> None:
        if character in self._shortcuts:
            self._shortcuts[character]()
        else:
            try:
                letters = letters_of(character)
            except BadInput:
                self._app.sound.play("nope")
                return
            for letter in letters:
                self._attention.focus = CARET
                self._tray.name(letter)

    def _key(self, key: Key) -> bool:
        editor = self._editor
        match key.action:
            case Action.CONFIRM | Action.SPACE if self.on_board and self._tray.lining_up:
                self._tray.toggle_line()
            case Action.ERASE | Action.DELETE if key.ctrl or key.shift:
                editor.clear()
            case Action.ERASE:
                self._tray.erase()
            case Action.DELETE:
                editor.remove(editor.caret)
            case Action.HOME:
                editor.go(0 if key.ctrl else editor.caret.row, 1)
            case Action.END:
                editor.go(-1 if key.ctrl else editor.caret.row)
            case Action.CONFIRM | Action.SPACE if self.on_board:
                editor.next_row()
            case action if action in DIRECTIONS and self.on_board:
                self._steer(key)
            case _:
                return False
        self._attention.focus = CARET
        return True

    def _button(self, key: Key) -> bool:
        editor, attention = self._editor, self._attention
        match key.action:
            case Action.NEXT | Action.PREVIOUS:
                editor.go(editor.row_after(1 if key.action is Action.NEXT else -1))
            case Action.INSPECT:
                self._tray.erase()
            case Action.PEEK | Action.CONFIRM | Action.BACK if self.on_board:
                attention.focus = self._left_at
            case Action.PEEK:
                self._left_at, attention.focus = attention.focus, CARET
            case action if action in DIRECTIONS and self.on_board:
                self._steer(key)
            case _:
                return False
        return True

    def _steer(self, key: Key) -> None:
        editor = self._editor
        (row, square), (across, down) = editor.caret, DIRECTIONS[key.action]
        beside = self._grid.beside(row, across)
        if down:
            at_end = square == len(editor.row.text)
            editor.go(editor.row_after(down), None if at_end else square)
        elif 1 <= square + across <= len(editor.row.text):
            editor.go(row, square + across)
        elif beside is not None and not key.repeat:
            editor.go(beside, 1 if across > 0 else None)
