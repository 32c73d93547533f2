"""A tour of the shell's screens, for the text audit and the contact sheets."""

import shutil
import tempfile
from pathlib import Path
from unittest import mock

import pygame
from msgspec.structs import replace

from game.engine.household import first_id
from game.engine.language import tr
from game.engine.rules import HOUSE_RULES, OWN_BOARD
from game.engine.seats import Seat
from game.shell import bindings_dialog, catalog, controls
from game.shell.mishap import Mishap
from game.ui.intents import Action
from tests.driver import LONG_NAMES
from tests.shells import HOUSEHOLD, evening_of, open_home, played, store


def tour(driver):
    with tempfile.TemporaryDirectory() as folder:
        for stop in _all(driver, Path(folder)):
            driver.wait(0.3)
            yield stop


def _all(driver, home):
    yield from _new_home(driver, home)
    yield from _lived_in_home(driver, home)
    yield from _household(driver, home / "household")


def _new_home(driver, home):
    shell = open_home(driver, home)
    yield "shelf"
    for door in ("settings", "saved games", "players"):
        driver.choose(door)
        yield f"{door}, new"
        driver.tap(Action.BACK)
    driver.tap(Action.BACK)
    yield "quit?"
    driver.choose("stay")
    for game in catalog.names():
        shell.read_rules(game)
        for page in range(len(catalog.listing(game).rulebook.pages)):
            if page:
                driver.choose("next page")
            yield f"{game} rules {page + 1}"
        driver.choose("close")
    driver.choose("tom-swift")
    yield "set-up, new"
    driver.choose(("seat", 2))
    yield "who sits here, new"
    driver.choose("new player")
    driver.type(LONG_NAMES[0] + "W")
    yield "name"
    driver.choose("done")
    yield "portrait"
    driver.choose(("portrait", "lion"))
    driver.choose("more")
    yield "more, new"
    shell.show_shelf()
    driver.choose("evening")
    yield "evening set-up, new"
    driver.choose("start")
    yield "scoreboard, new"
    driver.app.show(Mishap(driver.app, Path("/a/reports/error-20270104-101500.txt"), saved=True))
    yield "something went wrong"
    driver.app.clear()


def _lived_in_home(driver, home):
    for game in catalog.names():
        store(played(game, players=LONG_NAMES, short=True), home, f"{game}-finished")
        store(played(game, 30, LONG_NAMES), home, game)
    (home / "settings.json").write_text("{")
    shell = open_home(driver, home)
    yield "shelf with games to continue and a notice"
    driver.app.notices.waiting.clear()
    for door in ("players", "saved games"):
        shell.show_shelf()
        driver.choose(door)
        yield door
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
    driver.choose("log")
    yield "log"
    driver.choose("close")
    driver.choose("menu")
    yield "pause"
    driver.choose("controls")
    for topic in controls.pages():
        driver.choose(("topic", topic))
        yield f"controls: {topic}"
    driver.choose("bindings")
    for page in bindings_dialog.PAGES:
        driver.choose(("page", page))
        yield f"keys and buttons: {page}"
    driver.choose(("key", "SAY_STANDINGS"))
    yield "waiting for a key"
    driver.key(pygame.K_PAGEDOWN)
    yield "two keys swapped"
    driver.choose("defaults")
    yield "restore the keys?"
    driver.choose("restore")
    driver.app.clear()
    shell.finish_saving()


def _household(driver, home):
    shutil.copytree(HOUSEHOLD, home)
    (home / "boards").mkdir()
    (home / "boards" / "torn.toml").write_text("")
    table = ["Ann", *LONG_NAMES[:2], "cpu:hard"]
    for seed, game in enumerate(["duel", "tom-swift", "marathon", "duel", "tom-swift", "marathon"]):
        level = "easy" if seed in (1, 4) else "random"
        match = played(game, None, table[:3], seed, short=game != "duel", level=level)
        if seed > 2:
            match.seats[0] = replace(match.seats[0], help="junior")
            match.switches |= {HOUSE_RULES, OWN_BOARD}
        store(match, home, f"game {seed}")
    store(played("marathon", seed=9), home, "alone")
    shell = open_home(driver, home)
    shell.data.household.remove(first_id("Łoś"))
    shell.data.household.merge(first_id("Annie"), first_id("Ann"))
    shell.data.household.seat([Seat(f"{'W' * n}") for n in range(2, 10)])

    def go(*path):
        for name in path:
            driver.choose(name)
            driver.move((960, 4))
            driver.settle()

    shell.data.evenings.keep(evening_of(table, *[(1, 2, 3, 4)] * 3, crowned=True))
    shell.data.evenings.keep(evening_of(table, *[(1, 3, 2, 4)] * 3, crowned=True))
    shell.show_shelf()
    go("saved games")
    yield "saved games under other rules"
    go("back", "tom-swift")
    driver.app.notices.waiting.clear()
    yield "set-up for a family"
    go(("seat", 3))
    yield "who sits here"
    go(("computer", "hard"), "more")
    yield "more"
    go(("board", home / "boards" / "torn.toml"))
    yield "a faulty board"
    shell.show_shelf()
    go("players")
    yield "players of a family"
    go(("player", first_id("Ann")))
    for sheet in ("games", "rivals", "aim", "toy"):
        go(("sheet", sheet))
        yield f"records: {sheet}"
    go("back", ("player", first_id(LONG_NAMES[0])), "merge with")
    yield "merge with whom"
    go(("player", first_id(LONG_NAMES[1])))
    yield "merge?"
    go("cancel", "remove player")
    yield "remove?"
    shell.data.evenings.call_off(shell.data.evenings.current())
    shell.show_shelf()
    go("evening", "add game", "add game")
    yield "evening set-up"
    games = ("duel", "marathon", "duel", "duel", "tom-swift")
    places = [(2, 1, 4, 3), (1, 3, 2, 4), (1, 1, 3, 4), (3, 4, 1, 2), (1, 2, 3, 4)]
    evening = evening_of(table, *places[:3], games=games)
    shell.data.evenings.keep(evening)
    shell.show_shelf()
    yield "shelf with an evening to continue"
    go("evening")
    yield "scoreboard"
    go("call off")
    yield "call it off?"
    for name, last in {
        "champion": evening_of(table, *places, games=games, id=evening.id),
        "shared cup": evening_of(LONG_NAMES[:2], (1, 1), (1, 1), games=games[:2]),
    }.items():
        shell.data.evenings.keep(last)
        shell.show_shelf()
        go("evening")
        yield f"last scores, {name}"
        go("go on")
        yield name
    driver.app.clear()
    shell.finish_saving()
