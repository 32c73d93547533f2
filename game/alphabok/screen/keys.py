"""The keyboard and the gamepad. The focus is on the board, or on one of the buttons."""

from collections.abc import Callable, Hashable

from game.alphabok.screen.editor import Editor
from game.alphabok.screen.hint_search import Step
from game.alphabok.screen.layout import Grid
from game.alphabok.spelling import letters_of
from game.engine.errors import BadInput
from game.ui.app import App
from game.ui.intents import DIRECTIONS, Action, Device, Intent, Key, KeyUp, Typed
from game.ui.targets import Attention

CARET = "caret"
"""The target that has the focus while the arrows move the caret."""

_HINT_KEYS = {str(step + 1): step for step in Step}
_PIN_KEY = "."


class Keys:
    def __init__(
        self,
        app: App,
        attention: Attention,
        grid: Grid,
        editor: Editor,
        ask: Callable[[Step], None],
    ) -> None:
        self._app, self._attention = app, attention
        self._grid, self._editor, self._ask = grid, editor, ask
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
        if character in _HINT_KEYS:
            self._ask(_HINT_KEYS[character])
        elif character == _PIN_KEY:
            self._editor.toggle_pin()
        else:
            try:
                letters = letters_of(character)
            except BadInput:
                self._app.sound.play("nope")
                return
            for letter in letters:
                self._attention.focus = CARET
                self._editor.spell(letter)

    def _key(self, key: Key) -> bool:
        editor = self._editor
        match key.action:
            case Action.ERASE | Action.DELETE if key.ctrl or key.shift:
                editor.clear()
            case Action.ERASE:
                editor.erase()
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
                editor.go(editor.caret.row + (1 if key.action is Action.NEXT else -1))
            case Action.INSPECT:
                editor.erase()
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
        editor, per_column = self._editor, self._grid.per_column
        (row, square), (across, down) = editor.caret, DIRECTIONS[key.action]
        beside = row + across * per_column
        if down:
            at_end = square == len(editor.row.text)
            editor.go(row + down, None if at_end else square)
        elif 1 <= square + across <= len(editor.row.text):
            editor.go(row, square + across)
        elif 0 <= beside < 2 * per_column and not key.repeat:
            editor.go(min(beside, len(self._grid.rows) - 1), 1 if across > 0 else None)
