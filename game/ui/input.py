"""The one place where mouse, touch, keyboard and gamepad events become intents."""

from collections.abc import Callable, Hashable
from contextlib import suppress

import pygame
from pygame._sdl2 import controller
from pygame.event import Event

from game.engine.settings import Settings
from game.ui import bindings, clipboard
from game.ui.bindings import PAD_BUTTONS, RIGHT_STICK, SHIFTED, Stroke, action_for
from game.ui.fingers import Fingers
from game.ui.geometry import Point
from game.ui.intents import (
    DIRECTIONS,
    Action,
    Device,
    Drift,
    Intent,
    Interrupted,
    Key,
    KeyUp,
    Press,
    Release,
    Scroll,
    Typed,
)
from game.ui.plain_pads import AXIS_RANGE, PlainPads

_REPEATING = {*DIRECTIONS, Action.NEXT, Action.PREVIOUS, Action.ERASE, Action.DELETE}
_REPEATING |= {Action.UNDO, Action.REDO, Action.WALK_BACK, Action.WALK_ON}
_FIRST_REPEAT, _NEXT_REPEAT = 0.35, 0.06
# SDL allows that a stick at rest may read 8,000 of its 32,767.
_RESTING, _TRIGGER_RESTING, _STICK_PUSHED = 0.25, 0.15, 0.6
_TRIGGERS = (pygame.CONTROLLER_AXIS_TRIGGERLEFT, pygame.CONTROLLER_AXIS_TRIGGERRIGHT)
_SWIPE_ENDS, _LONGEST_SWIPE = 0.12, 0.7
_LONGEST_PASTE = 1000
_KEYPAD_STEERING = {
    pygame.K_KP_8: pygame.K_UP,
    pygame.K_KP_2: pygame.K_DOWN,
    pygame.K_KP_4: pygame.K_LEFT,
    pygame.K_KP_6: pygame.K_RIGHT,
    pygame.K_KP_7: pygame.K_HOME,
    pygame.K_KP_1: pygame.K_END,
    pygame.K_KP_9: pygame.K_PAGEUP,
    pygame.K_KP_3: pygame.K_PAGEDOWN,
}
_JOYSTICK_EVENTS = {
    *(pygame.JOYDEVICEADDED, pygame.JOYDEVICEREMOVED, pygame.JOYAXISMOTION),
    *(pygame.JOYBUTTONDOWN, pygame.JOYBUTTONUP, pygame.JOYHATMOTION),
}
# SDL's id for a finger that it made up from a mouse or a trackpad.
_MOUSE_AS_FINGER = -1


class Input:
    def __init__(self, locate: Callable[[Point], Point], settings: Settings) -> None:
        """`locate` turns shares of the window's width and height into design units."""
        self.device = Device.MOUSE
        self.window_size = (1, 1)
        self.typing = False
        """Whether letters are text just now, rather than shortcuts."""
        self.catch: Callable[[Stroke | str], None] | None = None
        """While set, it is given each key and button, which then means nothing else."""
        self.fingers = Fingers()
        self._settings = settings
        self._locate = locate
        self._pads: dict[int, controller.Controller] = {}
        self._pad_in_use: int | None = None
        self._axes: dict[int, float] = {}
        self._down: dict[Hashable, Key] = {}
        self._repeating: Hashable = None
        self._until_repeat = 0.0
        self._plain_pads = PlainPads()
        self._swipe_way, self._swiping_for, self._since_wheel = 0, 0.0, 0.0

    @property
    def stick(self) -> Point:
        """The left stick of the pad last used, from -1 to 1 on each axis."""
        return self._axis(pygame.CONTROLLER_AXIS_LEFTX), self._axis(pygame.CONTROLLER_AXIS_LEFTY)

    @property
    def trigger(self) -> float:
        """The deeper of that pad's two triggers, from 0 to 1."""
        left = self._axis(pygame.CONTROLLER_AXIS_TRIGGERLEFT)
        return max(0.0, left, self._axis(pygame.CONTROLLER_AXIS_TRIGGERRIGHT))

    @property
    def holding(self) -> bool:
        return self._repeating is not None or any(self._axes.values())

    def is_down(self, action: Action) -> bool:
        return any(key.action is action for key in self._down.values())

    def _axis(self, axis: int) -> float:
        return self._axes.get(axis, 0.0)

    def update(self, seconds: float) -> None:
        self.fingers.update(seconds)
        self._swiping_for += seconds
        self._since_wheel += seconds

    def repeats(self, seconds: float) -> list[Intent]:
        """Held keys repeat by the game's own clock, the same on every device."""
        if self._repeating is None:
            return []
        self._until_repeat -= seconds
        if self._until_repeat > 0:
            return []
        self._until_repeat = _NEXT_REPEAT
        return [self._down[self._repeating]._replace(repeat=True)]

    def translate(self, event: Event) -> list[Intent]:
        if event.type in _JOYSTICK_EVENTS:
            as_a_gamepad = self._plain_pads.translate(event)
            return [intent for each in as_a_gamepad for intent in self.translate(each)]
        match event.type:
            case pygame.MOUSEMOTION | pygame.MOUSEBUTTONDOWN | pygame.MOUSEBUTTONUP:
                return self._mouse(event)
            case pygame.MOUSEWHEEL if event.y:
                return [self._scroll(-event.y)]
            case pygame.FINGERDOWN | pygame.FINGERMOTION | pygame.FINGERUP:
                return self._touch(event)
            case pygame.KEYDOWN:
                self.device = Device.KEYBOARD
                return self._desktops_key(event) or self._push(event.key, self._key(event))
            case pygame.KEYUP:
                return self._let_go(event.key)
            case pygame.TEXTINPUT if self.typing:
                return [Typed(event.text)]
            case pygame.CONTROLLERBUTTONDOWN:
                self._use_pad(event.instance_id)
                known = event.button in range(len(PAD_BUTTONS))
                key = self._button(PAD_BUTTONS[event.button]) if known else Key(Action.OTHER)
                return self._push((event.instance_id, event.button), key)
            case pygame.CONTROLLERBUTTONUP:
                return self._let_go((event.instance_id, event.button))
            case pygame.CONTROLLERAXISMOTION:
                return self._move_axis(event)
            case pygame.CONTROLLERDEVICEADDED:
                # A pad can be gone again before its arrival is heard of.
                with suppress(pygame.error, IndexError):
                    pad = controller.Controller(event.device_index)
                    self._pads[pad.as_joystick().get_instance_id()] = pad
            case pygame.CONTROLLERDEVICEREMOVED:
                self._pads.pop(event.instance_id, None)
                if event.instance_id == self._pad_in_use:
                    return self._interrupt()
            case pygame.WINDOWFOCUSLOST:
                return self._interrupt()
        return []

    def _interrupt(self) -> list[Intent]:
        self.fingers.forget()
        self._repeating = self._pad_in_use = None
        self._axes.clear()
        self._down.clear()
        return [Interrupted()]

    def _scroll(self, steps: int) -> Scroll:
        lately = self._since_wheel < _SWIPE_ENDS and self._swiping_for < _LONGEST_SWIPE
        same_swipe = lately and steps * self._swipe_way > 0
        self._swipe_way, self._since_wheel = steps, 0.0
        self._swiping_for *= same_swipe
        return Scroll(steps, same_swipe)

    def _mouse(self, event: Event) -> list[Intent]:
        # SDL mirrors each finger as a mouse too; taking both would act twice.
        if getattr(event, "touch", False):
            return []
        if event.type != pygame.MOUSEMOTION and event.button != pygame.BUTTON_LEFT:
            return []
        # A window that opens under a parked pointer is told of a motion of no length.
        if getattr(event, "rel", None) != (0, 0):
            self.device = Device.MOUSE
        (x, y), (w, h) = event.pos, self.window_size
        at = self._locate(((x + 0.5) / w, (y + 0.5) / h))
        if event.type == pygame.MOUSEMOTION:
            return [Drift(at)]
        return [Press(at) if event.type == pygame.MOUSEBUTTONDOWN else Release(at)]

    def _touch(self, event: Event) -> list[Intent]:
        if event.touch_id == _MOUSE_AS_FINGER:
            return []
        finger, at = (event.touch_id, event.finger_id), self._locate((event.x, event.y))
        if event.type == pygame.FINGERDOWN:
            self.device = Device.TOUCH
            return self.fingers.down(finger, at)
        if event.type == pygame.FINGERMOTION:
            return self.fingers.move(finger, at)
        return self.fingers.up(finger, at)

    def _desktops_key(self, event: Event) -> list[Intent]:
        """Those that mean the same in every program: full screen, and paste."""
        code, ctrl, command = (
            _latin(event),
            event.mod & pygame.KMOD_CTRL,
            event.mod & pygame.KMOD_META,
        )
        alt_enter = code in (pygame.K_RETURN, pygame.K_KP_ENTER) and event.mod & pygame.KMOD_ALT
        if alt_enter or (code == pygame.K_f and ctrl and command):
            return [Key(Action.FULLSCREEN)]
        # Windows reports AltGr, which types letters, as Ctrl with Alt.
        pasting = code == pygame.K_v and (ctrl or command) and not event.mod & pygame.KMOD_ALT
        if pasting and self.typing and not self.catch:
            text = " ".join(clipboard.paste()[:_LONGEST_PASTE].split())
            return [Typed(text)] if text else []
        return []

    def _key(self, event: Event) -> Key:
        shift = bool(event.mod & pygame.KMOD_SHIFT)
        ctrl = bool(event.mod & (pygame.KMOD_CTRL | pygame.KMOD_META))
        stroke = Stroke.of(event.key, ctrl)
        if self.catch and stroke.bindable:
            self.catch(stroke)
            return Key(Action.OTHER)
        bound, stands_for = bindings.keys(self._settings, self.typing), _latin(event)
        if not (self.typing and event.mod & pygame.KMOD_NUM):
            stands_for = _KEYPAD_STEERING.get(stands_for, stands_for)
        action = action_for(bound, stroke) or action_for(bound, Stroke.of(stands_for, ctrl))
        action = action or Action.OTHER
        return Key(
            SHIFTED.get(action, action) if shift else action, shift, ctrl and not stroke.ctrl
        )

    def _button(self, button: str) -> Key:
        if self.catch:
            self.catch(button)
            return Key(Action.OTHER)
        return Key(action_for(bindings.buttons(self._settings), button) or Action.OTHER)

    def _push(self, source: Hashable, key: Key) -> list[Intent]:
        self._down[source] = key
        self._repeating = source if key.action in _REPEATING else None
        self._until_repeat = _FIRST_REPEAT
        return [key]

    def _let_go(self, source: Hashable) -> list[Intent]:
        if source == self._repeating:
            self._repeating = None
        key = self._down.pop(source, None)
        return [KeyUp(key.action)] if key else []

    def _use_pad(self, pad: int) -> None:
        self.device = Device.GAMEPAD
        if pad != self._pad_in_use:
            self._pad_in_use = pad
            self._axes.clear()
            self._let_go("stick")

    def _move_axis(self, event: Event) -> list[Intent]:
        push = max(-1.0, event.value / AXIS_RANGE)
        resting = _TRIGGER_RESTING if event.axis in _TRIGGERS else _RESTING
        beyond = max(0.0, abs(push) - resting) / (1 - resting)
        if abs(push) > _RESTING:
            self._use_pad(event.instance_id)
        if event.instance_id != self._pad_in_use:
            return []
        self._axes[event.axis] = beyond if push > 0 else -beyond
        if event.axis in RIGHT_STICK:
            return self._move_right_stick(event.axis)
        x, y = self.stick
        pushed = [a for a, (dx, dy) in DIRECTIONS.items() if x * dx + y * dy > _STICK_PUSHED]
        held = self._down.get("stick")
        if held and held.action in pushed:
            return []
        intents = self._let_go("stick")
        return intents + self._push("stick", Key(pushed[0], stick=True)) if pushed else intents

    def _move_right_stick(self, axis: int) -> list[Intent]:
        intents: list[Intent] = []
        for way, button in zip((-1, 1), RIGHT_STICK[axis], strict=True):
            if self._axis(axis) * way <= _STICK_PUSHED:
                intents += self._let_go(button)
            elif button not in self._down:
                intents += self._push(button, self._button(button))
        return intents


def _latin(event: Event) -> int:
    """Under a Russian or Greek layout, a letter key stands for the Latin letter in its place."""
    letter: int = getattr(event, "scancode", 0) - pygame.KSCAN_A
    code: int = event.key
    return pygame.K_a + letter if code > 127 and 0 <= letter < 26 else code
