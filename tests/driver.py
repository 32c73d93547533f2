"""Plays the real scenes with no window, on a virtual clock, through real pygame events."""

import itertools
import signal
from collections import deque
from functools import cache, partial
from unittest import mock

import pygame
from pygame.event import Event

from game.engine.files import ASSETS
from game.engine.session import Session
from game.engine.settings import Settings
from game.ui import routing
from game.ui.app import App
from game.ui.geometry import SCREEN, Box
from game.ui.guard import HURRY
from game.ui.intents import DIRECTIONS, Action, Device
from game.ui.match_scene import MatchScene
from game.ui.scene import Scene
from game.ui.shell_links import MatchOptions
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


_PRESSES = (pygame.MOUSEBUTTONDOWN, pygame.FINGERDOWN, pygame.KEYDOWN, pygame.CONTROLLERBUTTONDOWN)


class Listener:
    """A voice that takes no time, and keeps what it was given."""

    speaking, missing = False, ""

    def __init__(self, spoken):
        self.speak = spoken.append

    def stop(self):
        pass


class Driver:
    patient = True
    """Whether the player takes a good look before each press, while the game's clock stands."""

    def __init__(self, size=(1280, 720), device="mouse", **settings):
        _display()
        self.device = device
        self.app = App(pygame.Surface(size), Settings(**settings))
        self.app.input.device = Device[device.upper()]
        self.heard = []
        self.app.sound.play = self._hear
        self.spoken = []
        """All that speech has said, given `speech="screen_reader"` or `"read_aloud"`."""
        self.app.speech.voice = Listener(self.spoken)

    def _hear(self, name, volume=1.0, pan=0.0, semitones=0):
        assert (ASSETS / "sounds" / f"{name}.ogg").exists(), f"no sound is called {name}"
        self.heard.append(name)

    def sit(self, screen, match, watched=False, **options):
        """Open a game's screen on a match, or on a replay, with no shell around it."""
        session = match if isinstance(match, Session) else Session(match, watched=watched)
        self.app.show(MatchScene(self.app, screen, session, MatchOptions(**options)))
        return self.scene

    @property
    def match(self):
        """What lies behind the session, which a test may look at though no scene may."""
        return getattr(self.scene, "table", self.scene).session._match

    def play(self, move, outcomes):
        """Make a move through the scene that meets just these outcomes of chance."""
        match = self.match
        with mock.patch.object(match, "play", partial(match.play, outcomes=outcomes)):
            self.scene.play(move)

    @property
    def scene(self):
        return self.app.scene

    def wait(self, seconds, step=0.05):
        for _ in range(max(1, round(seconds / step))):
            self.app.update(step)

    def wait_until(self, condition, step=0.25, limit=3600):
        for _ in range(int(limit / step)):
            if condition():
                return
            self.app.update(step)
        raise AssertionError(f"still waiting after {limit} s; the screen says {self.words()}")

    def settle(self):
        self.wait_until(lambda: not self.app.animating)

    # What is on the screen.

    def targets(self):
        return [target for target in self.app.canvas.targets if target.usable]

    def keys(self):
        return [target.id for target in self.targets()]

    def offers(self, wanted):
        return any(wanted in (target.id, target.name) for target in self.targets())

    def find(self, wanted):
        """A target by its id or by its name."""
        named = (target for target in reversed(self.targets()) if target.name == wanted)
        target = find(self.targets(), wanted) or next(named, None)
        assert target, f"{wanted!r} is not among {self.keys()}"
        return target

    def primary(self):
        return next((target for target in self.targets() if target.primary), None)

    def words(self):
        return [writing.text for writing in self.app.canvas.writings()]

    def says(self, fragment):
        return any(fragment in words for words in self.words())

    @property
    def window(self):
        """All of it, in design units."""
        (x, y), zoom = self.app.pixel_at((0, 0)), self.app.canvas.scale
        return Box(*(length / zoom for length in (-x, -y, *self.app.surface.size)))

    def text_faults(self):
        """Text that is clipped, off the screen, too small or on top of other text."""
        canvas = self.app.canvas
        writings = canvas.writings()
        screen = (self.window if self.app.surround else SCREEN).inset(-1)
        faults = [f"clipped: {w.text}" for w in writings if w.clipped]
        faults += [f"off screen: {w.text}" for w in writings if w.box.kept_inside(screen) != w.box]
        faults += [f"small: {w.text}" for w in writings if w.size < SMALLEST - 0.5 / canvas.scale]
        return faults + [
            f"overlap: {a.text} / {b.text}"
            for a, b in itertools.combinations(writings, 2)
            if a.box.inset(1).overlaps(b.box.inset(1))
        ]

    def broken_words(self):
        """Those that run on to the next line with no hyphen, as only a long name or path may."""
        broken = {word for writing in self.app.canvas.writings() for word in writing.broken}
        return sorted(word for word in broken if "www" not in word.lower() and "/" not in word)

    def screenshot(self, path=None):
        self.app.paint()
        if path:
            pygame.image.save(self.app.surface, path)
        return self.app.surface

    # Raw input. Places are in design units.

    def send(self, kind, **fields):
        if self.patient and kind in _PRESSES and self.app.canvas:
            self.app.guard.update(HURRY + 0.01)
        self.app.take(Event(kind, **fields))

    def _pointer(self, mouse_kind, finger_kind, at):
        w, h = self.app.surface.size
        x, y = self.app.pixel_at(at)
        x, y = x / w, y / h
        window = self.app.input.window_size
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
        target = self.find(key)
        if self.device in ("mouse", "touch"):
            self.click(target.box.centre)
        else:
            self.steer_to(target.id)
            self.tap(Action.CONFIRM)

    def steer_to(self, key):
        targets = routing.focusable(self.scene.attention, self.targets())
        start = routing.focused(self.scene.attention, targets)
        ways, queue = {start.id: []}, deque([start])
        while queue and key not in ways:
            here = queue.popleft()
            for action, direction in DIRECTIONS.items():
                there = neighbour(targets, here, direction)
                if there and there.id not in ways:
                    ways[there.id] = [*ways[here.id], action]
                    queue.append(there)
        assert key in ways, f"the arrows cannot reach {key!r}"
        for action in ways[key]:
            self.tap(action)
        assert routing.focused(self.scene.attention, self.targets()).id == key


def showing(draw, **settings):
    """A driver whose only screen is a drawing."""
    driver = Driver(**settings)
    driver.app.show(type("Sketch", (Scene,), {"draw": lambda _, canvas: draw(canvas)})(driver.app))
    return driver
