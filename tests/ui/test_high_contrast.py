"""The high-contrast look."""

import pygame
import pytest

from game.engine import saves
from game.engine.assets import ASSETS
from game.shell import catalog
from game.ui import contrast
from game.ui.geometry import Box
from game.ui.text import Style
from game.ui.theme import CREAM, NAVY, TEAL, VERMILION
from tests.driver import Driver
from tests.shells import HOUSEHOLD, open_home
from tools.art.text_contrast import LEAST, contrasts

SAVES = HOUSEHOLD.parent / "saves-v2"


def open_screen(screen, home, size=(1280, 720), **settings):
    driver = Driver(size, **settings)
    shell = open_home(driver, home)
    if screen in catalog.names():
        match = saves.load(SAVES / f"{screen}-midway.json", catalog.find_game)
        shell.play(match, home / "saves" / "game.json")
        driver.wait(0.3)
    elif screen != "shelf":
        driver.choose(screen)
        driver.settle()
    shell.finish_saving()
    return driver


def faint(driver):
    measured = contrasts(driver)
    assert len(measured) >= 8
    return {text for text, ratio in measured if ratio < LEAST}


@pytest.mark.parametrize("screen", ["shelf", "settings", "tom-swift", "alphabok"])
def test_text_reaches_seven_to_one(screen, tmp_path):
    # In this save the crawler stands on Start, and its glow lies over the word.
    under_a_piece = {"START"} if screen == "tom-swift" else set()
    assert faint(open_screen(screen, tmp_path, high_contrast=True)) == under_a_piece


def test_the_measure_finds_the_usual_looks_fainter_text(tmp_path):
    assert "Done" in faint(open_screen("settings", tmp_path, (640, 360)))


@pytest.mark.parametrize("screen", ["shelf", "marathon"])
def test_switching_leaves_no_stale_pixels(screen, tmp_path):
    driver = open_screen(screen, tmp_path, (640, 360))

    def picture(on):
        driver.app.settings.high_contrast = on
        driver.app.redraw()
        return pygame.image.tobytes(driver.screenshot(), "RGB")

    usual, switched, back = picture(False), picture(True), picture(False)
    driver.app.drop_pictures()
    assert picture(True) == switched != usual == back


def test_a_backdrop_is_flat_and_has_no_grain(tmp_path):
    driver = open_screen("shelf", tmp_path, high_contrast=True)
    wall = driver.screenshot().subsurface(driver.app.canvas.pixels(Box(10, 10, 130, 600)))
    assert len({tuple(wall.get_at((x, x * 4))) for x in range(wall.width)}) == 1


def test_every_plain_picture_has_the_shape_of_the_one_that_it_stands_in_for():
    def shape(file):
        return file.read_text("utf-8").partition('viewBox="')[2].partition('"')[0]

    folder = ASSETS / contrast.PLAIN
    plain = {file.relative_to(folder): shape(file) for file in folder.rglob("*.svg")}
    assert plain
    assert plain == {name: shape(ASSETS / name) for name in plain}


def test_words_keep_their_hue_or_bring_an_outline():
    red = contrast.legible(Style(ink=VERMILION), (CREAM,))
    assert contrast.ratio(red.ink, CREAM) >= LEAST
    assert pygame.Color(red.ink).r > 2 * pygame.Color(red.ink).g
    assert red.outline is None
    for grounds in ((TEAL,), (CREAM, NAVY), (None,)):
        ringed = contrast.legible(Style(ink=VERMILION), grounds)
        assert contrast.ratio(ringed.ink, ringed.outline) >= LEAST
