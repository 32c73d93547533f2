"""Plays the real scenes with no window, on a virtual clock, through real pygame events."""

import itertools
import signal
from collections import deque
from functools import cache

import pygame
from pygame.event import Event

from game.engine.files import ASSETS
from game.engine.settings import Settings
from game.ui import routing
from game.ui.geometry import SCREEN
from game.ui.intents import DIRECTIONS, Action
from game.ui.sitting import Mode, Sitting
from game.ui.stage import Stage
from game.ui.targets import find, neighbour
from game.ui.text import SMALLEST

DEVICES = ("mouse", "touch", "keyboard", "gamepad")
LONG_NAMES = [f"{'W' * 23}{letter}" for letter in "ABCD"]
KEYS = {
    Action.UP: (pygame.K_UP, pygame.CONTROLLER_BUTTON_DPAD_UP),
    Action.DOWN: (pygame.K_DOWN, pygame.CONTROLLER_BUTTON_DPAD_DOWN),
    Action.LEFT: (pygame.K_LEFT, pygame.CONTROLLER_BUTTON_DPAD_LEFT),
    Action.RIGHT: (pygame.K_RIGHT, pygame.CONTROLLER_BUTTON_DPAD_RIGHT),
    Action.CONFIRM: (pygame.K_RETURN, pygame.CONTROLLER_BUTTON_A),
    Action.BACK: (pygame.K_ESCAPE, pygame.CONTROLLER_BUTTON_B),
    Action.NEXT: (pygame.K_TAB, pygame.CONTROLLER_BUTTON_RIGHTSHOULDER),
}


@cache
def _display():
    pygame.display.init()
    pygame.font.init()
    # SDL would turn SIGTERM into an event that nobody reads here.
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    window = pygame.Window("tests", (16, 16), hidden=True)
    window.get_surface()
    return window


class Driver:
    def __init__(self, size=(1280, 720), device="mouse", **settings):
        _display()
        self.device = device
        self.stage = Stage(pygame.Surface(size), Settings(**settings))
        self.heard = []
        self.stage.sound.play = self._hear

    def _hear(self, name, volume=1.0):
        assert (ASSETS / "sounds" / f"{name}.ogg").exists(), f"no sound is called {name}"
        self.heard.append(name)

    def sit(self, scene_type, match, mode=Mode.PLAY, **sitting):
        """Open a game's scene on a match, with no shell around it."""
        scene = scene_type(self.stage, Sitting(match, mode, **sitting))
        self.stage.show(scene)
        scene.begin()
        return scene

    @property
    def scene(self):
        return self.stage.scene

    def wait(self, seconds, step=0.05):
        for _ in range(max(1, round(seconds / step))):
            self.stage.update(step)

    def wait_until(self, condition, step=0.25, limit=3600):
        for _ in range(int(limit / step)):
            if condition():
                return
            self.stage.update(step)
        raise AssertionError(f"still waiting after {limit} s; the screen says {self.words()}")

    def settle(self):
        self.wait_until(lambda: not self.stage.animating)

    # What is on the screen.

    def targets(self):
        return [target for target in self.stage.canvas.targets if target.usable]

    def keys(self):
        return [target.key for target in self.targets()]

    def primary(self):
        return next((target for target in self.targets() if target.primary), None)

    def words(self):
        return [writing.text for writing in self.stage.canvas.writings()]

    def says(self, fragment):
        return any(fragment in words for words in self.words())

    def text_faults(self):
        """Text that is clipped, off the screen, too small or on top of other text."""
        canvas = self.stage.canvas
        writings = canvas.writings()
        screen = SCREEN.inset(-1)
        faults = [f"clipped: {w.text}" for w in writings if w.clipped]
        faults += [f"off screen: {w.text}" for w in writings if w.box.kept_inside(screen) != w.box]
        faults += [f"small: {w.text}" for w in writings if w.size < SMALLEST - 0.5 / canvas.scale]
        return faults + [
            f"overlap: {a.text} / {b.text}"
            for a, b in itertools.combinations(writings, 2)
            if a.box.inset(1).overlaps(b.box.inset(1))
        ]

    def screenshot(self, path=None):
        self.stage.paint()
        if path:
            pygame.image.save(self.stage.surface, path)
        return self.stage.surface

    # Raw input. Places are in design units.

    def send(self, kind, **fields):
        self.stage.take(Event(kind, **fields))

    def _pointer(self, mouse_kind, finger_kind, at):
        w, h = self.stage.surface.size
        zoom = min(w / SCREEN.w, h / SCREEN.h)
        x, y = 0.5 + (at[0] - 960) * zoom / w, 0.5 + (at[1] - 540) * zoom / h
        window = self.stage.input.window_size
        touch = self.device == "touch"
        if touch:
            self.send(finger_kind, touch_id=1, finger_id=0, x=x, y=y)
        # As SDL does, a finger is mirrored by a mouse event.
        self.send(mouse_kind, pos=(int(x * window[0]), int(y * window[1])), button=1, touch=touch)

    def move(self, at):
        self._pointer(pygame.MOUSEMOTION, pygame.FINGERMOTION, at)

    def press(self, at):
        self._pointer(pygame.MOUSEBUTTONDOWN, pygame.FINGERDOWN, at)

    def release(self, at):
        self._pointer(pygame.MOUSEBUTTONUP, pygame.FINGERUP, at)

    def click(self, at):
        self.move(at)
        self.press(at)
        self.release(at)

    def drag(self, start, end):
        self.move(start)
        self.press(start)
        self.move(((start[0] + end[0]) / 2, (start[1] + end[1]) / 2))
        self.move(end)
        self.release(end)

    def key(self, key, mod=0, down=True, up=True):
        if down:
            self.send(pygame.KEYDOWN, key=key, mod=mod)
        if up:
            self.send(pygame.KEYUP, key=key, mod=mod)

    def type(self, text):
        for character in text:
            self.key(ord(character.lower()[0]), up=False)
            self.send(pygame.TEXTINPUT, text=character)
            self.key(ord(character.lower()[0]), down=False)

    def button(self, button, down=True, up=True, pad=0):
        if down:
            self.send(pygame.CONTROLLERBUTTONDOWN, instance_id=pad, button=button)
        if up:
            self.send(pygame.CONTROLLERBUTTONUP, instance_id=pad, button=button)

    def axis(self, axis, push, pad=0):
        self.send(pygame.CONTROLLERAXISMOTION, instance_id=pad, axis=axis, value=int(push * 32767))

    def tap(self, action):
        """A direction, confirm, back or next, on the gamepad if that is the device in hand."""
        key, button = KEYS[action]
        if self.device == "gamepad":
            self.button(button)
        else:
            self.key(key)

    # Input by the device in hand.

    def choose(self, key):
        """Set off a target: by pointing at it, or by steering the focus to it and confirming."""
        target = find(self.targets(), key)
        assert target, f"{key!r} is not among {self.keys()}"
        if self.device in ("mouse", "touch"):
            self.click(target.box.centre)
        else:
            self.steer_to(key)
            self.tap(Action.CONFIRM)

    def steer_to(self, key):
        targets = self.targets()
        start = routing.focused(self.scene.attention, targets)
        ways, queue = {start.key: []}, deque([start])
        while queue and key not in ways:
            here = queue.popleft()
            for action, direction in DIRECTIONS.items():
                there = neighbour(targets, here, direction)
                if there and there.key not in ways:
                    ways[there.key] = [*ways[here.key], action]
                    queue.append(there)
        assert key in ways, f"the arrows cannot reach {key!r}"
        for action in ways[key]:
            self.tap(action)
        assert routing.focused(self.scene.attention, self.targets()).key == key
