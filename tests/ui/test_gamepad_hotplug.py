"""A virtual pad plugged into SDL itself, so that the events are SDL's own."""

import ctypes
import re
from pathlib import Path

import pygame
import pytest
from pygame._sdl2 import controller

from tests.driver import Driver
from tests.shells import open_home

_MAPS = Path("/proc/self/maps")
_GAME_CONTROLLER = 1


@pytest.fixture
def sdl(monkeypatch):
    loaded = _MAPS.exists() and re.search(r"/\S*libSDL2-2\S*", _MAPS.read_text())
    if not loaded:
        pytest.skip("needs the path of the SDL library that pygame loaded")
    monkeypatch.setenv("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1")
    library = ctypes.CDLL(loaded[0])
    library.SDL_JoystickOpen.restype = ctypes.c_void_p
    return library


def test_a_pad_plugged_in_while_running_plays_and_can_be_pulled_out_while_aiming(sdl, home):
    driver = Driver()
    controller.init()
    shell = open_home(driver, home)

    def pump():
        for event in pygame.event.get():
            driver.app.take(event)
        driver.wait(0.05)

    index = sdl.SDL_JoystickAttachVirtual(_GAME_CONTROLLER, 6, 15, 0)
    pad = ctypes.c_void_p(sdl.SDL_JoystickOpen(index))
    pump()
    driver.app.paint()
    driver.wait(1)
    for button in (pygame.CONTROLLER_BUTTON_DPAD_RIGHT, pygame.CONTROLLER_BUTTON_A):
        for state in (1, 0):
            sdl.SDL_JoystickSetVirtualButton(pad, button, state)
            pump()
    assert driver.says("Who is playing?")
    assert driver.says("Shake off the pack")
    shell.open_toy()
    sdl.SDL_JoystickSetVirtualAxis(pad, pygame.CONTROLLER_AXIS_LEFTX, 24_000)
    pump()
    assert driver.app.input.stick[0] > 0.5
    sdl.SDL_JoystickDetachVirtual(index)
    pump()
    assert driver.app.input.stick == (0, 0)
    driver.settle()
