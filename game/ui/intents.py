"""What a player means, whichever device they used."""

from enum import Enum, auto
from typing import NamedTuple

from game.ui.geometry import Point


class Device(Enum):
    MOUSE = auto()
    TOUCH = auto()
    KEYBOARD = auto()
    GAMEPAD = auto()


class Action(Enum):
    UP = auto()
    DOWN = auto()
    LEFT = auto()
    RIGHT = auto()
    CONFIRM = auto()
    SPACE = auto()
    """Confirms too, unless the scene has a use of its own for it."""
    BACK = auto()
    MENU = auto()
    NEXT = auto()
    PREVIOUS = auto()
    PEEK = auto()
    INSPECT = auto()
    UNDO = auto()
    REDO = auto()
    ERASE = auto()
    DELETE = auto()
    HOME = auto()
    END = auto()
    FULLSCREEN = auto()
    SPEECH = auto()
    """Turns Screen reader mode on or off."""
    SAY_KEYS = auto()
    SAY_AGAIN = auto()
    SAY_STANDINGS = auto()
    WALK_BACK = auto()
    WALK_ON = auto()
    """Says the board's next place, or the screen's next line."""
    OTHER = auto()
    """A key or button with no meaning, which still shows that somebody is there."""


DIRECTIONS = {Action.UP: (0, -1), Action.DOWN: (0, 1), Action.LEFT: (-1, 0), Action.RIGHT: (1, 0)}


CONFIRMS = (Action.CONFIRM, Action.SPACE)
STEERS = (*DIRECTIONS, Action.NEXT, Action.PREVIOUS)


class Press(NamedTuple):
    at: Point


class Drift(NamedTuple):
    """The pointer moved, pressed or not."""

    at: Point


class Release(NamedTuple):
    at: Point


class Key(NamedTuple):
    """A key or button went down, or repeats while held."""

    action: Action
    shift: bool = False
    ctrl: bool = False
    repeat: bool = False
    stick: bool = False
    """A direction made from the stick. Ignore it if you read `App.input.stick` instead."""


class KeyUp(NamedTuple):
    action: Action


class Typed(NamedTuple):
    text: str


class Scroll(NamedTuple):
    steps: int
    """Positive is down the page."""
    same_swipe: bool = False
    """A trackpad sends a swipe as many of these, and only its first should turn a page."""


class Interrupted(NamedTuple):
    """Whatever was held is lost: the focus went, a pad was unplugged or a dialog opened."""


Intent = Press | Drift | Release | Key | KeyUp | Typed | Scroll | Interrupted
