"""A tour of the shell's screens, for the text audit and the contact sheets."""

import tempfile
from pathlib import Path
from unittest import mock

from game.engine.language import tr
from game.shell import catalog, controls
from game.ui.intents import Action
from tests.driver import LONG_NAMES
from tests.shells import open_home, open_kiosk, played, store


def tour(driver):
    with tempfile.TemporaryDirectory() as folder:
        for stop in _all(driver, Path(folder)):
            driver.wait(0.3)
            yield stop


def _all(driver, home):
    yield from _new_home(driver, home)
    yield from _lived_in_home(driver, home)
    yield from _kiosk(driver)


def _new_home(driver, home):
    shell = open_home(driver, home)
    yield "shelf"
    for door in ("Settings", "Saved games", "Statistics"):
        driver.choose(door)
        yield f"{door.lower()}, new"
        driver.tap(Action.BACK)
    driver.tap(Action.BACK)
    yield "quit?"
    driver.choose("Stay")
    for game in catalog.names():
        shell.read_rules(game)
        for page in range(len(catalog.listing(game).rulebook.pages)):
            if page:
                driver.choose("Next page")
            yield f"{game} rules {page + 1}"
        driver.choose("Close")
    driver.choose("tom-swift")
    yield "set-up, new"
    driver.choose(("name", 0))
    driver.type(LONG_NAMES[0] + "W")
    yield "name"


def _lived_in_home(driver, home):
    for game in catalog.names():
        store(played(game, players=LONG_NAMES, short=True), home, f"{game}-finished")
        store(played(game, 30, LONG_NAMES), home, game)
    (home / "settings.json").write_text("{")
    shell = open_home(driver, home)
    yield "shelf with games to continue and a notice"
    driver.app.notices.waiting.clear()
    for door in ("Statistics", "Saved games"):
        shell.show_shelf()
        driver.choose(door)
        yield door.lower()
    driver.choose(("delete", home / "saves" / "alphabok.json"))
    yield "delete?"
    shell.show_shelf()
    driver.choose("marathon")
    yield "set-up"
    for game in catalog.names():
        shell.watch(home / "saves" / f"{game}.json")
        driver.click((900, 1050))
        yield f"{game} replay"
    trouble = tr("Not saved: {cause}. You can play on.", cause="No space left on device")
    shell.resume(home / "saves" / "marathon.json")
    with mock.patch.object(driver.app.notices, "warning", lambda: trouble):
        driver.app.notify(trouble)
        yield "saving trouble"
    driver.app.notices.waiting.clear()
    driver.choose("Log")
    yield "log"
    driver.choose("Close")
    driver.choose("Menu")
    yield "pause"
    driver.choose("Controls")
    for topic in controls.pages():
        driver.choose(("topic", topic))
        yield f"controls: {topic}"
    driver.app.clear()
    shell.finish_saving()


def _kiosk(driver):
    kiosk = open_kiosk(driver)
    for game in catalog.names():
        yield f"{game} placard"
        driver.wait(30, step=0.5)
        yield f"{game} attract"
        kiosk.attract()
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
