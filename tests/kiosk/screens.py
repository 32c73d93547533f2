"""A tour of the kiosk's screens, for the text audit and the contact sheets."""

from datetime import datetime
from unittest import mock

from game.engine.day_scores import DayScore
from game.engine.files import ASSETS
from game.shell import catalog
from game.shell.kiosk.hours import Hours
from tests.shells import PIN, hold_corner, open_kiosk

BRANDED = {
    "title": "Play & Invention: board games of the space age, 1950 to 1980",
    "logo": ASSETS / "shell" / "icon.svg",
    "credit": "Made possible by the Friends of the Museum, the County Arts Fund and many "
    "generous visitors. Please play gently, thanks.",
    "placards": {"marathon": "The race has been run each spring since 1897. " * 13},
}


def tour(driver):
    for stop in _all(driver):
        driver.wait(0.3)
        yield stop


def _all(driver):
    kiosk = open_kiosk(driver)
    kiosk.scores.add("printed", DayScore(475, "fox"))
    kiosk.scores.add("printed", DayScore(1250, "owl"))
    for exhibit in kiosk.exhibits:
        yield f"{exhibit.name} placard"
        if exhibit.name == "marathon":
            driver.wait_until(lambda: driver.scene.table, step=0.5)
            driver.wait(1)
            yield "a best moment"
        kiosk.attract()
    driver.click((900, 60))
    yield "visitor's shelf"
    driver.choose(("about", "tom-swift"))
    yield "reading a placard"
    driver.choose("close")
    driver.choose("marathon")
    yield "how many?"
    driver.wait(62, step=1)
    yield "still there?"
    driver.click((900, 500))
    yield from _staff(driver)

    kiosk = open_kiosk(driver, **BRANDED)
    for game in catalog.names():
        kiosk.start(game, 1)
        driver.wait(4, step=0.5)
        yield f"a visit to {game}"
    kiosk.start("marathon", 2)
    driver.choose("access")
    yield "access"
    driver.choose("low_reach")
    driver.choose("done")
    yield "low reach"
    driver.choose("start over")
    yield "start over?"
    driver.choose("afresh")
    driver.choose(("about", "marathon"))
    yield "the longest placard"

    kiosk = open_kiosk(driver, games=(), screen_position=100, title="Science Centre")
    driver.click((900, 60))
    yield "the arcade alone"
    with mock.patch.object(Hours, "is_open", return_value=False):
        open_kiosk(driver, now=lambda: datetime(2026, 1, 1), screen_position=0)
        yield "after hours"


def _staff(driver):
    hold_corner(driver)
    driver.type("123456789012")
    driver.choose("unlock")
    yield "wrong PIN"
    driver.wait(3)
    driver.type(PIN)
    driver.choose("unlock")
    yield "staff menu"
    driver.choose("clear")
    yield "clear the scores?"
    driver.choose("cancel")
    driver.choose("exit")
    yield "exit?"
