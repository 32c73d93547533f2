"""Each distinct screen of the range editor, for the contact sheet and the text audit."""

from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest import mock

from game.tom_swift.editor.kinds import KINDS
from game.tom_swift.editor.workshop import NEW, Workshop
from game.tom_swift.gun.range_files import HINT_LIMIT, NAME_LIMIT, shipped_ranges
from game.tom_swift.range.layout import camera_for
from game.ui.intents import Action


def open_editor(driver, folder, start=NEW):
    driver.app.show(Workshop(driver.app, folder, "regular"))
    driver.choose(("range", NEW))
    driver.choose(("range", start))
    driver.settle()
    return driver.scene


def spot(driver, x, y):
    return camera_for(driver.scene.bench.table).show((x, y))


def tour(driver) -> Iterator[str]:
    device, driver.device = driver.device, "mouse"
    with TemporaryDirectory() as folder:
        for part in (_starting, _building, _settings, _troubles):
            for name in part(driver, Path(folder)):
                yield f"editor-{name}"
    driver.device = device


def _rest(driver):
    driver.move((5, 5))
    driver.settle()


def _starting(driver, folder):
    driver.app.show(Workshop(driver.app, folder, "regular"))
    _rest(driver)
    yield "no-ranges"
    driver.choose("folder")
    yield "folder"
    driver.choose("close")
    driver.choose(("range", NEW))
    _rest(driver)
    yield "starters"
    driver.choose(("range", NEW))
    _rest(driver)
    yield "blank"
    for number, kind in enumerate(KINDS):
        row, column = divmod(number, 5)
        tile = driver.find(("palette", kind)).box.centre
        driver.drag(tile, spot(driver, 8 + 9.5 * column, 12 * row - 12))
        if kind in ("hole", "hoop", "stream", "swayer"):
            _rest(driver)
            yield kind


def _building(driver, folder):
    open_editor(driver, folder, shipped_ranges()["undersea"])
    driver.press(driver.find(("part", "25")).box.centre)
    driver.move(driver.find(("part", "50")).box.centre)
    driver.wait(0.3)
    yield "not-here"
    driver.release(spot(driver, 27.5, -1))
    for driver.device in ("keyboard", "gamepad"):
        driver.tap(Action.DOWN)
        yield driver.device
    driver.choose(("palette", "wall"))
    yield "carrying"
    driver.tap(Action.CONFIRM)
    driver.device = "mouse"
    open_editor(driver, folder, shipped_ranges()["printed"])
    driver.choose("ask")
    driver.move((5, 5))
    yield "asking"
    _rest(driver)
    yield "answered"


def _settings(driver, folder):
    editor = open_editor(driver, folder, shipped_ranges()["land"])
    driver.choose("name")
    driver.type("W" * NAME_LIMIT)
    yield "naming"
    driver.choose("done")
    driver.choose("table")
    yield "table"
    driver.choose("close")
    driver.choose("trick")
    yield "no-trick"
    driver.choose("is trick")
    driver.choose(("goal", "25"))
    editor.bench.set_level(hint=("Mind the cactus, and go gently. " * 9)[:HINT_LIMIT])
    driver.choose("knock")
    yield "trick"
    driver.choose("close")
    driver.choose(("part", "25"))
    driver.choose("ask")
    _rest(driver)
    yield "trick-answered"
    driver.choose("file")
    yield "file"
    driver.choose("delete range")
    yield "delete"
    driver.choose("keep")


def _troubles(driver, folder):
    open_editor(driver, folder, shipped_ranges()["air"])
    full = OSError(28, "No space left on device")
    with mock.patch("game.tom_swift.editor.keeping.write_atomically", side_effect=full):
        driver.choose(("palette", "planet"))
        _rest(driver)
        yield "not-saved"
        driver.choose("leave")
        yield "leave-unsaved"
    (folder / "ranges" / "torn.toml").write_text("holes = [")
    driver.choose("lose")
    _rest(driver)
    yield "ranges"
