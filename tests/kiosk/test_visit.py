import gc

import pygame
import pytest

from game.shell import catalog
from game.shell.kiosk.attract import AttractLoop
from game.shell.kiosk.pin_pad import PinPad
from game.ui.intents import Action
from game.ui.match_scene import MatchScene
from tests.driver import DEVICES, Driver
from tests.shells import PIN, open_kiosk, played, store
from tests.visitors import Museum


def wake(driver):
    if driver.device in ("mouse", "touch"):
        driver.click((700, 400))
    else:
        driver.tap(Action.CONFIRM)


def open_pin_pad(driver):
    driver.press((30, 30))
    driver.wait(3.1)
    driver.release((30, 30))


def enter(driver, digits):
    for key in [*digits, "Unlock"]:
        driver.choose(key)


@pytest.mark.parametrize("device", DEVICES)
@pytest.mark.parametrize("game", catalog.names())
def test_three_taps_lead_to_a_short_game(game, device):
    driver = Driver(device=device)
    open_kiosk(driver)
    assert driver.says("Touch to play")
    wake(driver)
    driver.choose(game)
    if game != "alphabok":
        driver.choose(("players", 1))
        assert driver.match.setup.visit
    else:
        assert driver.scene.session.view.tiles_left < 20
    assert driver.match.game.name == game


def test_the_gun_challenge_is_among_the_choices_and_other_games_can_be_left_out():
    driver = Driver(device="touch")
    open_kiosk(driver, games=("marathon",))
    wake(driver)
    assert driver.keys() == ["marathon", "toy"]
    driver.choose("toy")
    assert type(driver.scene).__name__ == "VisitorLobby"


def test_an_idle_table_counts_down_and_returns_to_the_attract_loop():
    driver = Driver(device="touch")
    open_kiosk(driver, idle_seconds=30)
    wake(driver)
    driver.choose("marathon")
    driver.choose(("players", 4))
    table = driver.scene
    driver.wait(29)
    runner = driver.primary().box.centre
    assert not driver.says("Still there?")
    driver.wait(2)
    assert driver.says("Still there?")
    driver.click(runner)
    assert not driver.says("Still there?")
    assert table.session.moves == 0
    driver.wait(41)
    assert isinstance(driver.scene, AttractLoop)
    assert len(driver.app.scenes) == 1


def test_visitors_reach_no_saves_no_settings_and_no_way_out(home):
    path = store(played("marathon", 9, ["Owner", "Spouse"]), home, "private")
    before = path.read_bytes()
    driver = Driver()
    open_kiosk(driver)
    driver.app.fullscreen = True
    wake(driver)
    assert driver.keys() == [*catalog.names(), "toy"]
    for key in ["marathon", ("players", 1), "Menu"]:
        driver.choose(key)
    assert not driver.offers("Settings")
    driver.key(pygame.K_F11)
    driver.send(pygame.QUIT)
    assert driver.app.running and driver.app.fullscreen
    assert [file for file in home.rglob("*") if file.is_file()] == [path]
    assert path.read_bytes() == before


def test_staff_leave_by_a_long_press_in_a_corner_and_the_pin():
    driver = Driver(device="touch")
    open_kiosk(driver)
    driver.click((30, 30))
    driver.press((700, 30))
    driver.wait(5)
    driver.release((700, 30))
    assert not isinstance(driver.scene, PinPad)
    open_pin_pad(driver)
    enter(driver, PIN)
    assert not driver.app.running


def test_wrong_pins_bring_a_growing_delay_that_reopening_does_not_shorten():
    driver = Driver(device="touch")
    open_kiosk(driver)
    open_pin_pad(driver)
    for delay in (2, 4, 8):
        driver.wait_until(lambda: driver.offers("Unlock"))
        enter(driver, "0000")
        assert driver.says(f"Wait {delay} s")
    driver.choose("Cancel")
    open_pin_pad(driver)
    assert not driver.offers("Unlock")
    assert driver.app.running


def test_hours_of_demo_and_visitors_leave_nothing_behind():
    museum = Museum((640, 360), seed=3)
    while museum.finished.total() < 8:
        museum.carry_on()
    gc.collect()
    tables = [kept for kept in gc.get_objects() if issubclass(type(kept), MatchScene)]
    assert len([table for table in tables if table.app is museum.app]) <= 2
