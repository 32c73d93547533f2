"""Keys and buttons in words, so that a hint stays true when they are reassigned."""

import re
from collections.abc import Mapping, Sequence

import pygame

from game.engine.language import tr, tr_as
from game.engine.settings import Settings
from game.ui import bindings
from game.ui.bindings import GAMEPAD, KEYBOARD, SHIFTED, Stroke
from game.ui.intents import Action

_BLANK = re.compile(r"\{(\w+_key|\w+_button|arrows|pad|shoulders)\}")
_COMPASS = (Action.UP, Action.LEFT, Action.DOWN, Action.RIGHT)

_settings = Settings()


def follow(settings: Settings) -> None:
    """Name the bindings of these settings from now on, as `tr` follows one language."""
    global _settings
    _settings = settings


def tr_keys(message: str, /, *, typing: bool = False, **blanks: object) -> str:
    """`tr` for a text that names controls, which fills these blanks itself.

    `{confirm_key}` and `{confirm_button}`, and so on for each action; and `{arrows}`, `{pad}` and
    `{shoulders}`, which become "the arrows" or "W/A/S/D". `typing` is for where letters are text.
    """
    names = {blank: _fill(blank, typing) for blank in _BLANK.findall(message)}
    words = tr(message, **names, **blanks)
    return words[:1].upper() + words[1:] if names else words


def _fill(blank: str, typing: bool) -> str:
    keys, buttons = bindings.keys(_settings, typing), bindings.buttons(_settings)
    if blank == "arrows":
        if _as_usual(keys, KEYBOARD.usual, _COMPASS):
            return tr("the arrows")
        return "/".join(key_for(action, typing) for action in _COMPASS)
    if blank in ("pad", "shoulders"):
        actions = _COMPASS if blank == "pad" else (Action.PREVIOUS, Action.NEXT)
        if _as_usual(buttons, GAMEPAD.usual, actions):
            return tr("the pad") if blank == "pad" else tr("the shoulders")
        return "/".join(map(button_for, actions))
    name, _, kind = blank.rpartition("_")
    action = Action[name.upper()]
    return key_for(action, typing) if kind == "key" else button_for(action)


def _as_usual(
    bound: Mapping[Action, object], usual: Mapping[Action, object], actions: Sequence[Action]
) -> bool:
    return all(bound.get(action) == usual[action] for action in actions)


def key_for(action: Action, typing: bool = False) -> str:
    keys = bindings.keys(_settings, typing)
    if action in keys:
        return key_label(keys[action])
    for plain, shifted in SHIFTED.items():
        if shifted is action and plain in keys:
            return tr("Shift+{key}", key=key_label(keys[plain]))
    return tr("(no key)")


def button_for(action: Action) -> str:
    button = bindings.buttons(_settings).get(action)
    return button_label(button) if button else tr("(no button)")


def key_label(stroke: Stroke) -> str:
    worded = {
        pygame.K_UP: tr_as("key", "Up"),
        pygame.K_DOWN: tr_as("key", "Down"),
        pygame.K_LEFT: tr_as("key", "Left"),
        pygame.K_RIGHT: tr_as("key", "Right"),
        pygame.K_RETURN: tr_as("key", "Enter"),
        pygame.K_SPACE: tr_as("key", "Space"),
        pygame.K_ESCAPE: tr_as("key", "Esc"),
        pygame.K_TAB: tr_as("key", "Tab"),
        pygame.K_BACKSPACE: tr_as("key", "Backspace"),
        pygame.K_DELETE: tr_as("key", "Delete"),
        pygame.K_INSERT: tr_as("key", "Insert"),
        pygame.K_HOME: tr_as("key", "Home"),
        pygame.K_END: tr_as("key", "End"),
        pygame.K_PAGEUP: tr_as("key", "Page Up"),
        pygame.K_PAGEDOWN: tr_as("key", "Page Down"),
    }
    cap = worded.get(stroke.code, stroke.cap)
    if cap.startswith("Keypad "):
        cap = tr("Keypad {key}", key=cap.removeprefix("Keypad "))
    return tr("Ctrl+{key}", key=cap) if stroke.ctrl else cap


def button_label(button: str) -> str:
    if button.startswith("paddle"):
        return tr("Paddle {number}", number=button[-1])
    worded = {
        "back": tr_as("gamepad", "Back button"),
        "guide": tr_as("gamepad", "Guide"),
        "start": tr_as("gamepad", "Start"),
        "leftstick": tr_as("gamepad", "Left stick click"),
        "rightstick": tr_as("gamepad", "Right stick click"),
        "leftshoulder": tr_as("gamepad", "Left shoulder"),
        "rightshoulder": tr_as("gamepad", "Right shoulder"),
        "dpup": tr_as("gamepad", "Pad up"),
        "dpdown": tr_as("gamepad", "Pad down"),
        "dpleft": tr_as("gamepad", "Pad left"),
        "dpright": tr_as("gamepad", "Pad right"),
        "misc1": tr_as("gamepad", "Share"),
        "touchpad": tr_as("gamepad", "Touchpad"),
        "-rightx": tr_as("gamepad", "Right stick left"),
        "+rightx": tr_as("gamepad", "Right stick right"),
        "-righty": tr_as("gamepad", "Right stick up"),
        "+righty": tr_as("gamepad", "Right stick down"),
    }
    return worded.get(button, button.upper())
