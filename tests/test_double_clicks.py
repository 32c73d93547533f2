"""A second click within a moment changes nothing, on any target of any screen."""

import json
import math
import shutil
from importlib import import_module
from pathlib import Path

import pytest

from game.engine import thinking
from game.engine.settings import Settings
from game.ui.app import App
from game.ui.geometry import SCREEN
from game.ui.scene import Scene
from tests.driver import Driver
from tests.every_screen import SCREENS, after_hours, live_in

GAP = 0.13
MEANT_TO_REPEAT = {
    *("key", "space", "erase", "digit", "tray", "slot", "shuffle", "tile", "row", "next row"),
    *("caret", "next page", "previous page", "next mark", "month", "volume", "music_volume"),
    *("aim", "slide", "tilt", "field", "gun area", "side view", "earlier", "later", "part", "dial"),
    *("undo", "redo", "skip", "step back", "step forward", "scrubber", "line"),
}


@pytest.fixture(scope="module")
def lived_in(tmp_path_factory):
    return live_in(tmp_path_factory.mktemp("lived in"))


def without_identity(stored):
    return {k: v for k, v in stored.items() if k not in ("id", "match", "started", "last_move")}


class Visit:
    """One screen, set up again and again from the same files, with its pictures kept."""

    def __init__(self, go, files, home):
        self._go, self._files, self.home = go, files, home
        self.driver = Driver((320, 180))
        self._pictures = self.driver.app.viewport.stock

    def arrive(self):
        self.leave()
        shutil.rmtree(self.home, ignore_errors=True)
        shutil.copytree(self._files, self.home)
        driver = self.driver
        driver.app, driver.patient = App(driver.app.surface, Settings()), True
        driver.app.viewport.stock, driver.app.drop_pictures = self._pictures, lambda: None
        self._go(driver, self.home)
        for _ in range(40):
            if (
                getattr(driver.scene, "busy", False)
                or driver.app.transition
                or driver.says("Looking")
            ):
                driver.wait(1, step=1)
        driver.words()
        driver.wait(1, step=1)

    def leave(self):
        """Gives what has been stored, less the ids and times that differ from run to run."""
        app = self.driver.app
        shell = getattr(app.notices.warning, "__self__", None)
        app.clear()
        if shell:
            shell.finish_saving()
        files = self.home.rglob("*.json")
        stored = [json.loads(path.read_bytes(), object_hook=without_identity) for path in files]
        stored += [{path.name: path.read_text()} for path in self.home.rglob("*.toml")]
        return sorted(map(json.dumps, stored))

    def after_clicking(self, at, times):
        self.arrive()
        driver = self.driver
        driver.patient = False
        driver.click(at)
        driver.words()
        driver.wait(GAP, step=GAP)
        if times == 2:
            driver.click(at)
        driver.move(at)
        driver.wait(0.5, step=0.5)
        scenes = [type(scene).__name__ for scene in driver.app.scenes]
        return scenes, driver.words(), driver.app.running, driver.app.settings, self.leave()


@pytest.fixture(autouse=True)
def repeatable(monkeypatch):
    advance = thinking.Job.advance
    monkeypatch.setattr(thinking.Job, "advance", lambda job, seconds: advance(job, math.inf))
    monkeypatch.delattr(thinking.BackgroundJob, "advance")
    monkeypatch.setattr("game.shell.home_shell.fresh_seed", lambda: 1)
    monkeypatch.setattr("game.tom_swift.arcade.gallery.fresh_seed", lambda: 1)
    monkeypatch.setattr("game.shell.saved_games.date_and_time", lambda moment: "today")


def kind(target):
    return target.id[0] if isinstance(target.id, tuple) else target.id


@pytest.mark.parametrize("screen", SCREENS)
def test_a_double_click_does_what_one_click_does(screen, lived_in, home):
    visit = Visit(SCREENS[screen], lived_in, home)
    visit.arrive()
    targets = visit.driver.targets()
    assert {kind(target) for target in targets if target.repeats} <= MEANT_TO_REPEAT
    once_only = [target for target in targets if not target.repeats]
    assert once_only
    if screen not in ("attract", "visitor's shelf", "access", "start over?"):
        # The cabinet's buttons are the same on every screen of the kiosk.
        once_only = [target for target in once_only if SCREEN.holds(target.box.centre)]
    for target in once_only:
        once, twice = (visit.after_clicking(target.box.centre, times) for times in (1, 2))
        assert twice == once, target.name


def test_those_are_all_the_screens(lived_in, home):
    project = Path(__file__).parents[1]
    for path in project.glob("game/**/[!_]*.py"):
        import_module(".".join(path.relative_to(project).with_suffix("").parts))

    def descendants(scene):
        return {each for child in scene.__subclasses__() for each in {child, *descendants(child)}}

    visit, seen = Visit(None, lived_in, home), set()
    for visit._go in (*SCREENS.values(), after_hours):
        visit.arrive()
        seen |= {*type(visit.driver.scene).__mro__}
    visit.leave()
    assert {scene for scene in descendants(Scene) if scene.__module__.startswith("game.")} <= seen
