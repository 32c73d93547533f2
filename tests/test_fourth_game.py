"""A game that game/ has never heard of gets everything that the other three have."""

import json
import re
from pathlib import Path

import pygame
import pytest

from game import main
from game.shell import catalog
from game.ui.intents import Action
from tests.driver import Driver
from tests.shells import open_home


@pytest.fixture(autouse=True)
def on_the_shelf():
    catalog.add(Path(__file__).with_name("fetch"))
    yield
    catalog.remove("fetch")


def walk(driver, stone):
    driver.choose(("path", stone))
    driver.settle()


def test_it_is_played_saved_undone_resumed_and_replayed_by_keyboard(home, capsys):
    driver = Driver(device="keyboard")
    shell = open_home(driver, home)
    for name in ["Fetch", ("seat", 1), "guest", "Start"]:
        driver.choose(name)
    assert [target.name for target in driver.targets()[:3]] == ["Stone 1", "Stone 2", "Stone 3"]

    walk(driver, 3)
    walk(driver, 4)
    assert driver.says("walks 1 stone.")
    driver.key(pygame.K_z, pygame.KMOD_CTRL)
    walk(driver, 5)
    assert [record.move.to for record in driver.match.records] == [3, 5]

    driver.tap(Action.BACK)
    driver.choose("shelf")
    driver.choose(("continue", "fetch"))
    assert driver.scene.board["dog"].on == ("path", 5)
    for stone in (8, 11, 14):
        walk(driver, stone)
    opener = driver.match.seats[driver.match.state.order[0]].name
    assert driver.says(f"{opener} wins!")
    assert driver.text_faults() == []

    (saved,) = shell.saved_games()
    for name in ["shelf", "Saved games", ("watch", saved.path)]:
        driver.choose(name)
    driver.settle()
    assert driver.scene.table.board["dog"].on == ("path", 14)
    driver.key(pygame.K_HOME)
    driver.choose("Step forward")
    driver.settle()
    assert driver.scene.table.board["dog"].on == ("path", 3)

    assert main(["replay", str(saved.path), "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["winners"] == [0]


def test_computers_play_it_and_its_wins_are_counted(home):
    driver = Driver()
    shell = open_home(driver, home)
    for name in ["Fetch", "Start", "Menu", ("hand over", 0), "Resume"]:
        driver.choose(name)
    driver.settle()
    assert driver.match.over
    shell.open_players()
    driver.choose("Player 1")
    assert driver.says(" of 1")
    assert driver.text_faults() == []


def test_the_product_does_not_mention_it():
    sources = Path(__file__).parents[1].glob("game/**/*.py")
    assert [path for path in sources if re.search(r"(?i)\bfetch\b", path.read_text("utf-8"))] == []
