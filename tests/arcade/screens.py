"""Each distinct screen of the arcade, for the contact sheet and the text audit."""

import tempfile
from collections.abc import Iterator
from pathlib import Path
from unittest import mock

from game.engine.match import new_match
from game.engine.rules import Options
from game.engine.seats import Seat
from game.engine.thinking import finish
from game.shell import catalog
from game.tom_swift.gun.range_files import shipped_levels, shipped_ranges
from game.ui.intents import Action
from tests.arcade import visits
from tests.arcade.visits import win_level
from tests.driver import LONG_NAMES
from tests.gun.hands import shoot
from tests.gun.screens import verdict
from tests.shells import open_home

RANGES = shipped_ranges()
LEVELS = list(shipped_levels().values())


def duel(names, moves, world="land", seed=3):
    match = new_match(catalog.find_game("duel"), [*map(Seat, names)], seed, Options(board=world))
    while not match.over and len(match.records) != moves:
        match.play(finish(match.think("easy")))
    return match


def tour(driver) -> Iterator[str]:
    device, driver.device = driver.device, "mouse"
    with (
        tempfile.TemporaryDirectory() as folder,
        mock.patch("game.tom_swift.arcade.gallery.fresh_seed", lambda: 1),
    ):
        yield from _tour(driver, Path(folder))
        driver.device = "touch"
        yield from visits.tour(driver)
    driver.device = device


def _tour(driver, home):
    (home / "ranges").mkdir()
    (home / "ranges" / "1.toml").write_text("[holes]")
    shell = open_home(driver, home)
    shell.data.household.seat([Seat(name) for name in ("Ann", *LONG_NAMES)])

    def go(*path):
        for name in path:
            driver.choose(name)
            driver.move((960, 4))
            driver.settle()

    go("toy")
    yield "lobby"
    go("player", LONG_NAMES[0])
    yield "who is playing"
    go("close", "tricks", ("range", LEVELS[0]))
    yield "a trick shot"
    win_level(driver)
    yield "a trick shot won"
    go("next", "leave")
    yield "levels"
    go(("world", None), ("range", home / "ranges" / "1.toml"))
    yield "a faulty file"
    go("close", "back", "practice")
    yield "ranges"
    go("back", "challenge", ("range", RANGES["printed"]))
    for hole in ("25", "50", "finish"):
        shoot(driver, hole)
        driver.settle()
    driver.wait(driver.scene.seconds_left - 8, step=0.5)
    yield "challenge"
    driver.wait_until(lambda: driver.scene.over)
    driver.settle()
    yield "best scores"
    go("leave")
    yield "challenges"
    go("back", "duel", ("range", RANGES["space"]), ("help", 0))
    yield "duel set-up"
    go("rules")
    yield "duel rules"
    driver.tap(Action.BACK)
    shell.play(duel(LONG_NAMES, 13), guided=True)
    driver.settle()
    yield "duel"
    shoot(driver, "50")
    verdict(driver)
    yield "duel shot"
    shell.play(duel(["Ann", LONG_NAMES[0]], None, "printed"))
    driver.settle()
    yield "duel story"
    go("story")
    yield "duel over"
    shell.play(duel(LONG_NAMES, None))
    driver.settle()
    yield "duel story of four"
    shell.show_shelf()
