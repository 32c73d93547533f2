"""Pads that SDL has no mapping for, such as arcade encoders, passed off as ordinary gamepads."""

from contextlib import suppress

import pygame
from pygame._sdl2 import controller
from pygame.event import Event
from pygame.joystick import JoystickType

_BUTTONS = (
    *(pygame.CONTROLLER_BUTTON_A, pygame.CONTROLLER_BUTTON_B),
    *(pygame.CONTROLLER_BUTTON_X, pygame.CONTROLLER_BUTTON_Y),
    *(pygame.CONTROLLER_BUTTON_LEFTSHOULDER, pygame.CONTROLLER_BUTTON_RIGHTSHOULDER),
    *(pygame.CONTROLLER_BUTTON_BACK, pygame.CONTROLLER_BUTTON_START) * 2,
    *(pygame.CONTROLLER_BUTTON_LEFTSTICK, pygame.CONTROLLER_BUTTON_RIGHTSTICK),
)
_HAT = {
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: (0, -1),
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: (0, 1),
    pygame.CONTROLLER_BUTTON_DPAD_UP: (1, 1),
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: (1, -1),
}
_AXES = (pygame.CONTROLLER_AXIS_LEFTX, pygame.CONTROLLER_AXIS_LEFTY)
AXIS_RANGE = 32767


class PlainPads:
    def __init__(self) -> None:
        self._pads: dict[int, JoystickType] = {}
        self._hats: dict[int, set[int]] = {}

    def translate(self, event: Event) -> list[Event]:
        """A mapped pad sends joystick events too, and those are dropped."""
        if event.type == pygame.JOYDEVICEADDED:
            self._open(event.device_index)
            return []
        pad = event.instance_id
        if pad not in self._pads:
            return []
        match event.type:
            case pygame.JOYBUTTONDOWN | pygame.JOYBUTTONUP if event.button < len(_BUTTONS):
                return [_button(pad, _BUTTONS[event.button], event.type == pygame.JOYBUTTONDOWN)]
            case pygame.JOYAXISMOTION if event.axis < len(_AXES):
                axis, value = _AXES[event.axis], round(event.value * AXIS_RANGE)
                return [Event(pygame.CONTROLLERAXISMOTION, instance_id=pad, axis=axis, value=value)]
            case pygame.JOYHATMOTION:
                now = {button for button, (axis, way) in _HAT.items() if event.value[axis] == way}
                before, self._hats[pad] = self._hats.get(pad, set()), now
                return [_button(pad, button, button in now) for button in sorted(now ^ before)]
            case pygame.JOYDEVICEREMOVED:
                del self._pads[pad]
                return [Event(pygame.CONTROLLERDEVICEREMOVED, instance_id=pad)]
        return []

    def _open(self, index: int) -> None:
        # A pad can be gone again before its arrival is heard of.
        with suppress(pygame.error, IndexError):
            if not controller.is_controller(index):
                pad = pygame.Joystick(index)
                # A laptop's accelerometer is a joystick too, with no buttons.
                if pad.get_numbuttons():
                    self._pads[pad.get_instance_id()] = pad


def _button(pad: int, button: int, down: bool) -> Event:
    kind = pygame.CONTROLLERBUTTONDOWN if down else pygame.CONTROLLERBUTTONUP
    return Event(kind, instance_id=pad, button=button)
