"""A tour of the shell's screens, for the text audit and the contact sheets."""

import tempfile
from pathlib import Path

from game.engine.booklet import rulebook
from game.shell import catalog
from game.shell.controls import CONTROLS
from game.ui.intents import Action
from tests.driver import LONG_NAMES
from tests.rooms import open_den, open_kiosk, played, store


def tour(driver):
    with tempfile.TemporaryDirectory() as folder:
        for stop in _all(driver, Path(folder)):
            driver.wait(0.3)
            yield stop


def _all(driver, home):
    yield from _empty_den(driver, home)
    yield from _lived_in_den(driver, home)
    yield from _kiosk(driver)


def _empty_den(driver, home):
    den = open_den(driver, home)
    yield "shelf"
    for door in ("Settings", "Saved games", "Statistics"):
        driver.choose(door)
        yield f"{door.lower()}, new"
        driver.tap(Action.BACK)
    driver.tap(Action.BACK)
    yield "quit?"
    driver.choose("Stay")
    for game in catalog.GAMES:
        den.read_rules(game)
        for page in range(len(rulebook(game).pages)):
            if page:
                driver.choose("Next page")
            yield f"{game} rules {page + 1}"
        driver.choose("Close")
    driver.choose("tom-swift")
    yield "set-up, new"
    driver.choose(("name", 0))
    driver.type(LONG_NAMES[0] + "W")
    yield "name"


def _lived_in_den(driver, home):
    for game in catalog.GAMES:
        store(played(game, players=LONG_NAMES, short=True), home, f"{game}-finished")
        store(played(game, 30, LONG_NAMES), home, game)
    (home / "settings.json").write_text("{")
    den = open_den(driver, home)
    yield "shelf with games to continue and a notice"
    driver.stage.notices.clear()
    for door in ("Statistics", "Saved games"):
        den.show_shelf()
        driver.choose(door)
        yield door.lower()
    driver.choose(("Delete", home / "saves" / "alphabok.json"))
    yield "delete?"
    den.show_shelf()
    driver.choose("marathon")
    yield "set-up"
    for game in catalog.GAMES:
        den.watch(home / "saves" / f"{game}.json")
        driver.click((900, 1050))
        yield f"{game} replay"
    den.resume(home / "saves" / "marathon.json")
    driver.choose("Log")
    yield "log"
    driver.choose("Close")
    driver.choose("Menu")
    yield "pause"
    driver.choose("Controls")
    for topic in CONTROLS:
        driver.choose(("topic", topic))
        yield f"controls: {topic}"
    driver.stage.clear()
    den.finish_saving()


def _kiosk(driver):
    hall = open_kiosk(driver)
    for game in catalog.GAMES:
        yield f"{game} placard"
        driver.wait(30, step=0.5)
        yield f"{game} attract"
        hall.attract()
    driver.click((900, 500))
    yield "visitor's shelf"
    driver.choose("marathon")
    yield "how many?"
    driver.wait(62, step=1)
    yield "still there?"
    driver.click((900, 500))
    driver.press((20, 20))
    driver.wait(3.2)
    driver.release((20, 20))
    driver.type("123456789012")
    driver.choose("Unlock")
    yield "wrong PIN"
