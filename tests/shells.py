"""The whole app on a driver: a family's copy or a museum's kiosk."""

from datetime import datetime
from itertools import zip_longest
from pathlib import Path

from msgspec.structs import replace

from game.engine import saves
from game.engine.data_folder import DataFolder
from game.engine.evening import Evening, Leg
from game.engine.household import identified
from game.engine.match import new_match
from game.engine.rules import Options
from game.engine.seats import Seat, parse_seats
from game.engine.session import Replay
from game.engine.thinking import finish
from game.shell import catalog
from game.shell.home_shell import HomeShell
from game.shell.kiosk.config import Access, KioskConfig
from game.shell.kiosk.kiosk_shell import KioskShell
from tests.driver import Driver

PIN = "4812"
HOUSEHOLD = Path(__file__).parent / "fixtures" / "household-v1"


def open_home(driver, home, seed=1):
    data = DataFolder(home, lambda notice: driver.app.notify(notice.words))
    data.load_settings()
    shell = HomeShell(driver.app, data, seed)
    shell.show_shelf()
    return shell


def visit(home, *path, device="mouse", **settings):
    """Start the app afresh, and press these in turn. What that saves is on the disk."""
    driver = Driver((640, 360), device, **settings)
    driver.shell = open_home(driver, home)
    for name in path:
        driver.choose(name)
    driver.shell.finish_saving()
    return driver


def open_kiosk(driver, seed=1, folder=None, now=datetime.now, **config):
    """The driver's own settings are the kiosk's defaults, unless `access` gives others."""
    asked = driver.app.settings
    access = Access(asked.large_text, asked.reduced_motion, asked.steady_hand, pace=asked.speed)
    access = replace(access, high_contrast=asked.high_contrast)
    config = KioskConfig(**{"pin": PIN, "access": access} | config)
    return KioskShell(driver.app, config, seed, folder, now)


def hold_corner(driver):
    corner = (driver.window.x + 20, driver.window.bottom - 20)
    driver.press(corner)
    driver.wait(3.2, step=0.2)
    driver.release(corner)


def played(game, moves=None, players=None, seed=1, short=False, level="normal"):
    """A match after so many moves, or at its end. A computer makes the people's moves too."""
    rules = catalog.find_game(game)
    if players is None:
        seats = [Seat("Ann")] if rules.sizes[-1] == 1 else parse_seats("Ann,cpu:easy")
    else:
        seats = [Seat(name) for name in players[: rules.sizes[-1]]]
    match = new_match(rules, seats, seed, Options(frozenset({"short_game"} if short else ())))
    while not match.over and len(match.records) != moves:
        match.play(finish(match.think(level)))
    return match


def dashed_off(game, players, **how):
    """A finished game in which nobody stopped to think, or to aim."""
    return played(game, players=players, level="random", **how)


def finish_game(driver):
    """Play the game on the table to its end, with a computer choosing for everyone."""
    match, scene = driver.match, driver.scene
    while not match.over:
        match.play(finish(match.think("random")))
    scene.session.save()
    scene.session.catch_up()
    scene.session.settle()
    scene.jump()
    while scene.busy:
        scene.skip()
    driver.settle()


def evening_of(names, *places, games=("duel", "marathon", "tom-swift"), **more):
    """An evening whose first games ended with these places."""
    legs = [Leg(game, places=list(each)) for game, each in zip_longest(games, places, fillvalue=())]
    return Evening(identified(parse_seats(",".join(names))), legs, ["short_game"], **more)


def encoded(match):
    return saves.encode(saves.snapshot(match))


def rewound(match, moves):
    replay = Replay(match)
    replay.seek(moves)
    return replay


def store(match, home, name):
    path = home / "saves" / f"{name}.json"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(encoded(match))
    return path
