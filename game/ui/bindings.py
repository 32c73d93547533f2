"""Which key and which gamepad button does what, and the rules for changing that."""

import sys
from collections.abc import Callable, Hashable, Mapping
from functools import lru_cache
from typing import Generic, NamedTuple, TypeVar

import pygame

from game.engine.settings import Settings
from game.ui.intents import DIRECTIONS, Action

T = TypeVar("T", bound=Hashable)

ESSENTIAL = (*DIRECTIONS, Action.CONFIRM, Action.BACK)
"""Never left unbound, since these are what it takes to undo any other change."""
SHIFTED = {Action.NEXT: Action.PREVIOUS, Action.UNDO: Action.REDO}
"""What an action's key does with Shift."""

_CTRL = "ctrl+"
_KEYPAD_KEYS = {*range(pygame.K_KP_DIVIDE, pygame.K_KP_PERIOD + 1), pygame.K_KP_EQUALS}
_MODIFIERS = {
    *(pygame.K_LSHIFT, pygame.K_RSHIFT, pygame.K_LCTRL, pygame.K_RCTRL, pygame.K_LALT),
    *(pygame.K_RALT, pygame.K_LGUI, pygame.K_RGUI, pygame.K_MODE, pygame.K_CAPSLOCK),
    pygame.K_NUMLOCK,
}


class Stroke(NamedTuple):
    """A key, alone or with Ctrl."""

    code: int
    ctrl: bool = False

    @classmethod
    def of(cls, code: int, ctrl: bool) -> "Stroke":
        """Ctrl makes a stroke of its own only of a key that would otherwise type."""
        plain = cls(pygame.K_RETURN if code == pygame.K_KP_ENTER else code)
        return plain._replace(ctrl=ctrl and plain.types and code != pygame.K_SPACE)

    @classmethod
    def named(cls, name: str) -> "Stroke":
        ctrl = name.lower().startswith(_CTRL)
        stroke = cls.of(pygame.key.key_code(name[len(_CTRL) * ctrl :]), ctrl)
        if not stroke.bindable:
            raise ValueError(f"{name} cannot be bound")
        return stroke

    @property
    def cap(self) -> str:
        """SDL's name for the key. pygame's own names leave out é, ß and their like."""
        return pygame.key.name(self.code, use_compat=False)

    @property
    def name(self) -> str:
        return _CTRL * self.ctrl + self.cap

    @property
    def bindable(self) -> bool:
        return bool(self.cap) and self.code not in _MODIFIERS

    @property
    def types(self) -> bool:
        """SDL's code for a key that has a character is that character's."""
        character = self.code <= sys.maxunicode and chr(self.code).isprintable()
        return not self.ctrl and (character or self.code in _KEYPAD_KEYS)


# In the order of SDL's numbers, and by the names that its gamepad mappings use.
PAD_BUTTONS = (
    *("a", "b", "x", "y", "back", "guide", "start", "leftstick", "rightstick"),
    *("leftshoulder", "rightshoulder", "dpup", "dpdown", "dpleft", "dpright"),
    *("misc1", "paddle1", "paddle2", "paddle3", "paddle4", "touchpad"),
)
RIGHT_STICK = {
    pygame.CONTROLLER_AXIS_RIGHTX: ("-rightx", "+rightx"),
    pygame.CONTROLLER_AXIS_RIGHTY: ("-righty", "+righty"),
}
"""A push in each direction counts as a button."""


def _button_named(name: str) -> str:
    if not any(name.lower() in names for names in (PAD_BUTTONS, *RIGHT_STICK.values())):
        raise ValueError(f"no button is called {name}")
    return name.lower()


class Keymap(Generic[T]):
    """The bindings of one device. An action has at most one, and no two share one."""

    def __init__(
        self, usual: Mapping[Action, T], read: Callable[[str], T], write: Callable[[T], str]
    ) -> None:
        self.usual, self._read, self._write = usual, read, write
        self._resolved = lru_cache(maxsize=4)(self._resolve)

    def bound(self, stored: Mapping[str, object]) -> Mapping[Action, T]:
        """An entry that is unknown, or clashes with another, falls back to the usual one."""
        return self._resolved(tuple(each for each in stored.items() if isinstance(each[1], str)))

    def _resolve(self, entries: tuple[tuple[str, str], ...]) -> dict[Action, T]:
        chosen: dict[Action, T | None] = {}
        for label, name in entries:
            action = Action.__members__.get(label.upper(), Action.OTHER)
            if action is not Action.OTHER and (name or action not in ESSENTIAL):
                try:
                    chosen[action] = self._read(name) if name else None
                except ValueError:
                    continue
        return self.settled(chosen)

    def settled(self, chosen: Mapping[Action, T | None]) -> dict[Action, T]:
        """The usual bindings with these choices made, but for those that clash."""
        kept = {action: each for action, each in chosen.items() if each != self.usual.get(action)}
        while True:
            wanted = {**self.usual, **kept}
            bound = {action: each for action, each in wanted.items() if each is not None}
            taken = list(bound.values())
            clashing = [each for each in kept if each in bound and taken.count(bound[each]) > 1]
            if not clashing:
                return bound
            del kept[clashing[-1]]

    def assign(self, stored: dict[str, object], action: Action, new: T) -> Action | None:
        """Bind an action, and give whichever had `new` its old binding. Tells which that was.

        Nothing changes if that would leave an essential action with none.
        """
        bound = dict(self.bound(stored))
        holder, old = action_for(bound, new), bound.get(action)
        if holder is action:
            return None
        if holder and old is not None:
            bound[holder] = old
        elif holder in ESSENTIAL:
            return holder
        elif holder:
            del bound[holder]
        bound[action] = new
        stored.clear()
        for each in Action:
            if bound.get(each) != self.usual.get(each):
                stored[each.name.lower()] = self._write(bound[each]) if each in bound else ""
        return holder


def action_for(bound: Mapping[Action, T], pressed: T) -> Action | None:
    return next((action for action, each in bound.items() if each == pressed), None)


KEYBOARD = Keymap(
    {
        Action.UP: Stroke(pygame.K_UP),
        Action.DOWN: Stroke(pygame.K_DOWN),
        Action.LEFT: Stroke(pygame.K_LEFT),
        Action.RIGHT: Stroke(pygame.K_RIGHT),
        Action.CONFIRM: Stroke(pygame.K_RETURN),
        Action.SPACE: Stroke(pygame.K_SPACE),
        Action.BACK: Stroke(pygame.K_ESCAPE),
        Action.NEXT: Stroke(pygame.K_TAB),
        Action.PEEK: Stroke(pygame.K_p),
        Action.INSPECT: Stroke(pygame.K_i),
        Action.UNDO: Stroke(pygame.K_z, ctrl=True),
        Action.REDO: Stroke(pygame.K_y, ctrl=True),
        Action.ERASE: Stroke(pygame.K_BACKSPACE),
        Action.DELETE: Stroke(pygame.K_DELETE),
        Action.HOME: Stroke(pygame.K_HOME),
        Action.END: Stroke(pygame.K_END),
        Action.SAY_KEYS: Stroke(pygame.K_F1),
        Action.SPEECH: Stroke(pygame.K_F2),
        Action.SAY_AGAIN: Stroke(pygame.K_F3),
        Action.SAY_STANDINGS: Stroke(pygame.K_F4),
        Action.WALK_BACK: Stroke(pygame.K_PAGEUP),
        Action.WALK_ON: Stroke(pygame.K_PAGEDOWN),
        Action.FULLSCREEN: Stroke(pygame.K_F11),
    },
    Stroke.named,
    lambda stroke: stroke.name,
)
GAMEPAD = Keymap(
    {
        Action.UP: "dpup",
        Action.DOWN: "dpdown",
        Action.LEFT: "dpleft",
        Action.RIGHT: "dpright",
        Action.CONFIRM: "a",
        Action.BACK: "b",
        Action.INSPECT: "x",
        Action.PEEK: "y",
        Action.MENU: "start",
        Action.UNDO: "back",
        Action.PREVIOUS: "leftshoulder",
        Action.NEXT: "rightshoulder",
        Action.SAY_KEYS: "leftstick",
        Action.SPEECH: "rightstick",
        Action.WALK_BACK: "-rightx",
        Action.WALK_ON: "+rightx",
        Action.SAY_AGAIN: "-righty",
        Action.SAY_STANDINGS: "+righty",
    },
    _button_named,
    str,
)


def keys(settings: Settings, typing: bool = False) -> Mapping[Action, Stroke]:
    """While letters are text, an action that was moved to one is back on its usual key."""
    bound = KEYBOARD.bound(settings.keys)
    return _while_typing(tuple(bound.items())) if typing else bound


@lru_cache(maxsize=2)
def _while_typing(bound: tuple[tuple[Action, Stroke], ...]) -> Mapping[Action, Stroke]:
    chosen: dict[Action, Stroke | None] = {**dict.fromkeys(Action), **dict(bound)}
    usable = KEYBOARD.settled({a: key for a, key in chosen.items() if not (key and key.types)})
    return {a: key for a, key in usable.items() if a is Action.SPACE or not key.types}


def buttons(settings: Settings) -> Mapping[Action, str]:
    return GAMEPAD.bound(settings.buttons)
