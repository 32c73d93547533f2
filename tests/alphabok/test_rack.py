"""The rack, by every device."""

from collections import Counter

import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.alphabok.rack import Rack
from game.alphabok.screen.layout import Square
from game.alphabok.screen.main import SCREEN
from game.ui.intents import Action
from tests.alphabok.puzzles import puzzle, win_without
from tests.alphabok.screens import stored_puzzle
from tests.driver import DEVICES, Driver


def sit(device, match=None):
    driver = Driver(device=device)
    scene = driver.sit(SCREEN, match or stored_puzzle())
    driver.settle()
    return driver, scene.screen


def letters(screen):
    return "".join(tile.letter for _, tile in screen.tray.rack.tiles())


@given(st.lists(st.tuples(st.text("abc", max_size=6), st.integers(0, 5), st.integers(0, 5))))
def test_a_rack_holds_just_what_the_tray_does_however_it_is_handled(steps):
    rack = Rack({}, 6)
    for tray, source, goal in steps:
        rack.follow({letter: tray.count(letter) for letter in "abc"})
        rack.move(source, goal)
        if source == goal:
            rack.shuffle()
        assert Counter(tile.letter for _, tile in rack.tiles()) == Counter(tray)


def test_the_tile_that_is_pressed_is_the_one_that_goes_and_it_comes_back_to_its_place():
    driver, screen = sit("mouse")
    before = dict(screen.tray.rack.tiles())
    slot = max(slot for slot, tile in before.items() if letters(screen).count(tile.letter) > 1)
    driver.choose(("slot", slot))
    assert before.keys() - dict(screen.tray.rack.tiles()).keys() == {slot}
    driver.choose("Erase")
    assert dict(screen.tray.rack.tiles()) == before


@pytest.mark.parametrize("device", DEVICES)
def test_shuffling_and_lining_up_with_one_device_makes_no_move(device):
    driver, screen = sit(device)
    at_first, word = letters(screen), driver.match.setup.solution[screen.editor.caret.row][1:]
    driver.type("/") if device == "keyboard" else driver.choose("Shuffle")
    assert letters(screen) != at_first
    if device == "keyboard":
        driver.type(f",{word}")
        driver.tap(Action.CONFIRM)
    else:
        driver.choose("Line up")
        for letter in word:
            driver.choose(("slot", screen.tray.rack.waiting(letter)))
        driver.choose("Done")
    assert letters(screen).startswith(word)
    assert (screen.tray.lining_up, driver.match.records) == (False, [])


def test_a_line_can_be_taken_back_sorted_or_left():
    driver, screen = sit("keyboard")
    at_first = letters(screen)
    driver.type(f",{at_first[-1]}")
    driver.key(pygame.K_BACKSPACE)
    assert screen.tray.rack.lined == 0
    driver.tap(Action.BACK)
    assert not screen.tray.lining_up
    driver.type(",")
    driver.device = "mouse"
    driver.choose("A to Z")
    assert letters(screen) == at_first


@pytest.mark.parametrize("device", ["mouse", "touch"])
def test_a_tile_is_dragged_along_the_rack_into_a_row_and_back(device):
    driver, screen = sit(device)
    before, slots, row = letters(screen), screen.grid.slots, screen.grid.open_rows[1]
    driver.drag(slots[len(before) - 1].centre, slots[1].centre)
    driver.settle()
    assert letters(screen) == before[0] + before[-1] + before[1:-1]
    square = screen.grid.square(Square(row, 1)).centre
    driver.drag(slots[1].centre, square)
    assert screen.view.texts[row][1:] == before[-1]
    driver.settle()
    driver.drag(square, slots[4].centre)
    assert screen.view.rows[row].status == "empty"


def test_in_the_printed_game_the_last_tiles_go_on_a_rack_but_never_in_mid_word():
    driver, screen = sit("touch", puzzle(win_without(0, 8, 22)))
    assert not screen.tray.rack
    for letter in "pectacular":
        driver.choose(("tray", letter))
    driver.choose("Next row")
    assert driver.offers("Shuffle")
    assert sorted(letters(screen)) == sorted("nfiltratedrombones")
    driver.choose("Back to the stacks")
    driver.choose("Next row")
    assert not driver.offers("Shuffle")


def test_a_rack_that_overflows_gives_way_to_the_stacks():
    driver, screen = sit("keyboard", puzzle(win_without(22)))
    assert screen.tray.rack
    for _ in range(5):
        driver.tap(Action.UP)
        driver.key(pygame.K_BACKSPACE, pygame.KMOD_CTRL)
    driver.type("/")
    assert (screen.tray.rack, driver.heard[-1]) == (None, "nope")
