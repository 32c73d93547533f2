"""The real command in a real window, worked by a real pointer and judged by its autosave."""

import itertools
import json
import re
import shutil
import subprocess
import time
from contextlib import contextmanager

import pytest

from game.engine.assets import ASSETS
from game.tom_swift.moves import Draw, Roll
from game.tom_swift.screen.main import SCREEN as TOM_SWIFT
from game.ui.geometry import SCREEN, Box, Camera
from game.ui.guard import HURRY
from game.ui.targets import find
from tests.driver import Driver
from tests.gun.hands import answer, pulled, spot_of
from tests.processes import RUMPUS, eventually, x_display
from tests.tom_swift.screens import match_of

pytestmark = pytest.mark.skipif(
    not (shutil.which("Xvfb") and shutil.which("xdotool")), reason="needs Xvfb and xdotool"
)

PLAYERS = "Ann,Ben"
DESKTOP = 1600, 1200


class RealWindow:
    def __init__(self, game, environment, home):
        self._game, self._environment, self._home = game, environment, home
        self.id = self._find()

    def xdotool(self, *arguments):
        assert self._game.poll() is None, "the game has closed"
        command = ["xdotool", *map(str, arguments)]
        return subprocess.check_output(command, env=self._environment, text=True, timeout=60)

    def _ask(self, *question):
        return dict(line.split("=") for line in self.xdotool(*question).splitlines())

    def _find(self):
        """With no window manager to list it, the window is whatever covers the desktop's middle."""
        self.xdotool("mousemove", DESKTOP[0] // 2, DESKTOP[1] // 2)
        return self._ask("getmouselocation", "--shell")["WINDOW"]

    @property
    def size(self):
        geometry = self._ask("getwindowgeometry", "--shell", self.id)
        return int(geometry["WIDTH"]), int(geometry["HEIGHT"])

    @property
    def moves(self):
        save = next(self._home.glob("saves/*.json"), None)
        return json.loads(save.read_bytes())["moves"] if save else []

    def drag(self, start, end):
        """Places are in design units."""
        camera = Camera.fitting(SCREEN, Box(0, 0, *self.size))
        for spot, button in ((start, "mousedown"), (end, "mouseup")):
            x, y = map(round, camera.show(spot))
            self.xdotool("mousemove", "--window", self.id, x, y, button, 1, "sleep", 0.1)

    def make_move(self, start, end=None):
        """Repeat a click or drag until a move is saved: too early, it only skips an animation."""
        before = len(self.moves)
        eventually(
            lambda: self.moves[before:] or self.drag(start, end or start) or time.sleep(HURRY)
        )
        return self.moves[before]


@contextmanager
def real_window(home, seed, *flags):
    command = [*RUMPUS, "play", "tom-swift", "--players", PLAYERS, "--seed", str(seed), *flags]
    frames = home.with_name("frames.log")
    with (
        x_display("{}x{}".format(*DESKTOP)) as environment,
        subprocess.Popen([*command, "--frame-log", frames], env=environment) as game,
    ):
        try:
            # SDL may replace its window while starting. The log is opened after that.
            eventually(lambda: frames.exists() or game.poll() is not None)
            yield RealWindow(game, environment, home)
        finally:
            game.kill()


def first_roll_reaches_a_gun(seed):
    match = match_of(PLAYERS, seed)
    opener = match.to_move
    match.play(Draw())
    match.play(Roll())
    return match.view().phase == "shoot" and match.to_move == opener


@pytest.fixture(scope="module")
def seed():
    return next(filter(first_roll_reaches_a_gun, itertools.count()))


@pytest.fixture(scope="module")
def places(seed):
    """Where things are in that game's first turn, found by playing it with no window."""
    driver = Driver()
    scene = driver.sit(TOM_SWIFT, match_of(PLAYERS, seed))
    driver.settle()
    card = scene.board["travel", "space"].at
    driver.click(card)
    driver.settle()
    button = find(driver.targets(), "roll").box.inset(8)
    return {"card": card, "dice": scene.board["dice"].at, "corner": (button.right, button.bottom)}


def test_a_person_draws_rolls_and_sinks_a_shot_with_the_mouse(home, seed, places):
    with real_window(home, seed, "--size", "1280x720") as window:
        assert window.make_move(places["card"])["move"] == {"type": "draw"}
        assert window.make_move(places["dice"])["move"] == {"type": "roll"}
        shot = window.make_move(spot_of("25"), pulled("25", answer("25").tilt))
    _wobble, outcome = shot["outcomes"]
    assert outcome["hole"] == "25"


@pytest.mark.parametrize("size", [(1590, 700), (1024, 1000)], ids=["wider", "taller"])
def test_the_corner_of_the_corner_button_is_hit_after_a_resize(home, seed, places, size):
    with real_window(home, seed, "--size", "1280x720") as window:
        window.make_move(places["card"])
        window.xdotool("windowmove", window.id, 0, 0, "windowsize", window.id, *size)
        eventually(lambda: window.size == size)
        assert window.make_move(places["corner"])["move"] == {"type": "roll"}


def test_the_corner_of_the_corner_button_is_hit_in_fullscreen(home, seed, places):
    with real_window(home, seed, "--fullscreen") as window:
        assert window.size == DESKTOP
        assert window.make_move(places["corner"])["move"] == {"type": "draw"}


def test_the_window_has_the_class_that_the_menu_entry_names(home, seed):
    entry = (ASSETS / "shell" / "rumpus-room.desktop").read_text(encoding="utf-8")
    wanted = re.search("StartupWMClass=(.*)", entry)[1]
    with real_window(home, seed, "--size", "1280x720") as window:
        assert window.id in window.xdotool("search", "--class", f"^{wanted}$").split()
