"""Whoever has only a finger is never told of a mouse or a keyboard."""

import re

import pytest

from game.engine.thinking import finish
from game.shell import catalog
from game.shell.controls import pages
from tests.arcade import visits
from tests.driver import Driver
from tests.shells import open_kiosk

# A Key Phrase, points won, the Marathon's arrow and the Mouse emblem are innocent.
OTHER_DEVICES = re.compile(
    r"(?i:\b(click\w*|point(er|ing| at)|hover\w*|keyboard|any key|with keys|ctrl|backspace"
    r"|gamepad|type|scroll)\b)"
    r"|\b(mouse|Point|Enter|Esc|Escape|Shift|Tab)\b|[Pp]ress (Space|[AIX])\b"
)


def unsuited(driver):
    canvas = driver.app.canvas
    said = [*driver.words(), *(target.tip for target in canvas.targets)]
    return {words for words in said if OTHER_DEVICES.search(words)}


def walk(driver, game):
    yield
    driver.click((960, 60))
    yield
    driver.choose(game)
    if not catalog.is_solitaire(game):
        yield
        driver.choose(("players", 2))
    table = driver.scene
    for _ in range(60):
        driver.wait(1, step=1)
        yield
        if driver.offers("dismiss"):
            driver.choose("dismiss")
        elif table.busy:
            table.skip()
        elif table.session.deciding is not None:
            table.play(finish(driver.match.think("random")))
    table.back()
    yield
    driver.choose("controls")
    for topic in pages():
        driver.choose(("topic", topic))
        yield
    driver.choose("close")
    driver.choose("rules")
    yield
    while driver.offers("next page"):
        driver.choose("next page")
        yield


@pytest.mark.parametrize("game", catalog.names())
def test_a_visit_by_touch_meets_no_word_of_another_device(game):
    driver = Driver((480, 270), "touch")
    open_kiosk(driver, idle_seconds=3600)
    found = set().union(*(unsuited(driver) for _ in walk(driver, game)))
    assert not found | set(filter(OTHER_DEVICES.search, catalog.listing(game).about.captions))


def test_nor_does_the_arcade(monkeypatch):
    monkeypatch.setattr("game.tom_swift.arcade.gallery.fresh_seed", lambda: 1)
    driver = Driver((480, 270), "touch")
    assert not set().union(*(unsuited(driver) for _ in visits.tour(driver)))
