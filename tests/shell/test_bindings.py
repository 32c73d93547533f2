"""Keys and buttons that can be reassigned."""

import json
import random
import re

import pygame
import pytest

from game.alphabok.edition import GAME as ALPHABOK
from game.engine.data_folder import DataFolder
from game.engine.match import new_match
from game.engine.seats import parse_seats
from game.engine.settings import Settings
from game.shell.bindings_dialog import PAGES, WAIT_SECONDS, BindingsDialog
from game.shell.controls import ControlsDialog
from game.ui import bindings
from game.ui.bindings import ESSENTIAL, GAMEPAD, KEYBOARD, PAD_BUTTONS, Stroke
from game.ui.intents import Action, Key, Typed
from game.ui.key_names import tr_keys
from game.ui.scene import Scene
from tests.driver import DEVICES, Driver
from tests.shells import open_home
from tools.words.messages import collect

WASD = {"up": "W", "left": "A", "down": "S", "right": "D"}


class Ear(Scene):
    def __init__(self, app):
        super().__init__(app)
        self.heard = []

    def draw(self, canvas):
        pass

    def handle(self, intent):
        if isinstance(intent, Key | Typed):
            self.heard.append(intent[0])
        return True


def listening(device="keyboard", **settings):
    driver = Driver(device=device, **settings)
    driver.app.show(Ear(driver.app))
    return driver


def reassigning(device="mouse", **settings):
    driver = listening(device, **settings)
    driver.saves = []
    driver.app.save_settings = lambda: driver.saves.append(True)
    driver.app.push(BindingsDialog(driver.app))
    return driver


def test_the_dialog_lists_every_action():
    assert {action for page in PAGES.values() for action in page} == set(Action) - {Action.OTHER}


def test_buttons_are_named_in_the_order_of_sdls_numbers():
    assert PAD_BUTTONS[pygame.CONTROLLER_BUTTON_START] == "start"
    assert PAD_BUTTONS[pygame.CONTROLLER_BUTTON_RIGHTSHOULDER] == "rightshoulder"
    assert PAD_BUTTONS[pygame.CONTROLLER_BUTTON_DPAD_RIGHT] == "dpright"


@pytest.mark.parametrize("device", DEVICES)
def test_any_device_opens_a_row_and_the_new_binding_works(device):
    driver = reassigning(device)
    driver.choose(("page", "In a game"))
    if device == "gamepad":
        driver.choose(("button", "PEEK"))
        driver.button(pygame.CONTROLLER_BUTTON_GUIDE)
    else:
        driver.choose(("key", "PEEK"))
        driver.key(pygame.K_LSHIFT)
        driver.key(ord("é"))
    settings = driver.app.settings
    assert {**settings.keys, **settings.buttons} == {"peek": "guide" if settings.buttons else "é"}
    assert driver.saves == [True]
    driver.choose("done")
    if device == "gamepad":
        driver.button(pygame.CONTROLLER_BUTTON_Y)
        driver.button(pygame.CONTROLLER_BUTTON_GUIDE)
    else:
        driver.key(pygame.K_p)
        driver.key(ord("é"))
    assert driver.scene.heard == [Action.OTHER, Action.PEEK]


def test_a_clash_swaps_and_says_so():
    driver = reassigning()
    driver.choose(("button", "BACK"))
    driver.button(pygame.CONTROLLER_BUTTON_A)
    assert driver.app.settings.buttons == {"confirm": "b", "back": "a"}
    assert driver.says("“Go back” is now on A, and “Confirm” has moved to B.")


def test_an_action_with_nothing_to_swap_cannot_take_an_essential_ones_key():
    driver = reassigning()
    driver.choose(("key", "MENU"))
    driver.key(pygame.K_RETURN)
    assert driver.app.settings.keys == {}
    assert driver.says("Enter is needed for “Confirm”.")
    driver.choose(("key", "MENU"))
    driver.key(pygame.K_p)
    assert driver.app.settings.keys == {"menu": "P", "peek": ""}
    assert driver.says("leaves “Peek at your cards” with none")


def test_a_push_of_the_right_stick_is_a_button_and_acts_only_once_it_is_pushed_again():
    driver = reassigning()
    driver.choose(("button", "BACK"))
    for push in (0.9, 1):
        driver.axis(pygame.CONTROLLER_AXIS_RIGHTY, push)
    assert driver.app.settings.buttons == {"back": "+righty", "say_standings": "b"}
    assert isinstance(driver.scene, BindingsDialog)
    for push in (0, 1):
        driver.axis(pygame.CONTROLLER_AXIS_RIGHTY, push)
    assert isinstance(driver.scene, Ear)


WAYS_OUT = {
    "back key": lambda driver: driver.key(pygame.K_ESCAPE),
    "back button": lambda driver: driver.button(pygame.CONTROLLER_BUTTON_B),
    "cancel": lambda driver: driver.choose("cancel"),
    "outside": lambda driver: driver.click((20, 20)),
    "waiting": lambda driver: driver.wait(WAIT_SECONDS + 1, step=1),
    "lost focus": lambda driver: (driver.send(pygame.WINDOWFOCUSLOST), driver.wait(0.1)),
    "lost focus, then escape at once": lambda driver: (
        driver.send(pygame.WINDOWFOCUSLOST),
        driver.key(pygame.K_ESCAPE),
    ),
}


@pytest.mark.parametrize("column", ["key", "button"])
@pytest.mark.parametrize("way", WAYS_OUT)
def test_every_way_out_of_the_wait_changes_nothing(way, column):
    driver = reassigning()
    driver.choose((column, "CONFIRM"))
    WAYS_OUT[way](driver)
    assert isinstance(driver.scene, BindingsDialog)
    assert (driver.app.settings, driver.saves, driver.app.input.catch) == (Settings(), [], None)


def test_no_run_of_changes_unbinds_an_essential_action_or_shares_a_key():
    settings, luck = listening().app.settings, random.Random(1)
    strokes = [*KEYBOARD.usual.values(), *map(Stroke, b"wasd1")]
    for _ in range(300):
        action = luck.choice([each for each in Action if each is not Action.OTHER])
        KEYBOARD.assign(settings.keys, action, luck.choice(strokes))
        GAMEPAD.assign(settings.buttons, action, luck.choice(PAD_BUTTONS))
        typing = bindings.keys(settings, typing=True)
        for bound in (bindings.keys(settings), typing, bindings.buttons(settings)):
            assert set(ESSENTIAL) <= set(bound)
            assert len(set(bound.values())) == len(bound)
        assert not any(typing[each].types for each in ESSENTIAL)


def test_a_bound_letter_types_where_letters_are_text_and_the_usual_key_stands_in():
    driver = listening(keys=WASD)
    driver.type("w")
    driver.key(pygame.K_UP)
    assert driver.scene.heard == [Action.UP, Action.OTHER]
    driver.scene.typing, driver.scene.heard = True, []
    driver.type("w")
    driver.key(pygame.K_UP)
    assert driver.scene.heard == [Action.OTHER, "w", Action.UP]


def test_bad_entries_in_the_file_cost_only_themselves(tmp_path):
    keys = {"UP": "w", "down": "W", "left": "zork", "right": 7, "confirm": "", "back": "Tab"}
    keys |= {"dance": "K", "peek": "Ctrl+K", "inspect": "Left Shift"}
    file = {"volume": 30, "keys": keys, "buttons": {"peek": "Guide", "confirm": "q", "up": None}}
    (tmp_path / "settings.json").write_text(json.dumps(file))
    listening()
    settings = DataFolder(tmp_path, pytest.fail).load_settings()
    assert settings.volume == 30
    changed = {Action.UP: Stroke(pygame.K_w), Action.PEEK: Stroke(pygame.K_k, ctrl=True)}
    assert bindings.keys(settings) == {**KEYBOARD.usual, **changed}
    assert bindings.buttons(settings) == {**GAMEPAD.usual, Action.PEEK: "guide"}


def test_a_change_made_from_the_controls_is_shown_there_and_saved_until_restored(tmp_path):
    driver = Driver()
    open_home(driver, tmp_path)
    driver.app.push(ControlsDialog(driver.app))
    driver.choose("bindings")
    driver.choose(("key", "CONFIRM"))
    driver.key(pygame.K_F9)
    driver.choose("done")
    assert driver.says("The arrows or Tab, then F9")
    assert json.loads((tmp_path / "settings.json").read_text())["keys"] == {"confirm": "F9"}
    for step in ("bindings", "defaults", "restore"):
        driver.choose(step)
    assert json.loads((tmp_path / "settings.json").read_text())["keys"] == {}


def test_the_controls_offer_no_reassigning_where_nothing_is_saved():
    driver = listening()
    driver.app.push(ControlsDialog(driver.app))
    assert driver.offers("close")
    assert not driver.offers("bindings")


def test_hints_name_the_keys_that_work_on_their_screen():
    listening(keys=WASD, buttons={"confirm": "b", "back": "a"})
    assert tr_keys("{arrows}, {confirm_button}, {previous_key}") == "W/A/S/D, B, Shift+Tab"
    assert tr_keys("{arrows} move", typing=True) == "The arrows move"


def test_no_text_spells_out_a_key_that_can_be_reassigned():
    spelt = re.compile(
        r"\b(Enter(?! the)|Esc|Escape|Tab|Backspace|Page (Up|Down)|F\d+|Ctrl\+\w|[Ss]houlders?"
        r"|([Pp]ress|Hold|then) ([ABXYIP]|Space))\b"
    )
    texts = (
        each.id[0] if each.pluralizable else each.id
        for each in collect()
        if all(file != "game/ui/key_names.py" for file, _ in each.locations)
    )
    assert [text for text in texts if spelt.search(re.sub(r"\{\w+\}", "", text))] == []


def test_the_screen_reader_says_what_to_press_and_what_came_of_it():
    driver = reassigning("keyboard", speech="screen_reader")
    driver.choose(("key", "CONFIRM"))
    driver.wait(0.1)
    assert any("Press the new key for “Confirm”." in words for words in driver.spoken)
    driver.key(pygame.K_F2)
    driver.wait(0.5)
    assert driver.app.settings.speech == "screen_reader"
    assert any("“Confirm” is now on F2" in words for words in driver.spoken)


def test_alphabok_takes_letters_that_steer_elsewhere(tmp_path):
    driver = Driver((640, 360), "keyboard", keys={**WASD, "confirm": "E"})
    open_home(driver, tmp_path).play(new_match(ALPHABOK, parse_seats("Ann"), 1))
    driver.wait(0.5)
    driver.type("awe")
    driver.key(pygame.K_RETURN)
    driver.type("ds")
    rows = driver.match.state.rows
    assert (rows[0][-3:], rows[1][-2:]) == ("awe", "ds")
    assert driver.says("Enter: next row")
