"""Presses that were meant for something else."""

import pygame
import pytest

from game.shell import catalog
from game.tom_swift.gun import Shot
from game.tom_swift.moves import Draw, Roll
from game.ui.guard import HURRY, MOMENT
from game.ui.intents import Action
from tests.driver import Driver
from tests.marathon.screens import deciding, race_until
from tests.shells import open_home, open_kiosk, played

BAR_BUTTON = (1760, 1034)


def hurrying(driver, press, times, gap=0.4):
    driver.patient = False
    for _ in range(times):
        press()
        for _ in range(4):
            driver.wait(gap / 4, step=gap / 4)
            driver.targets()


PRESSES = {
    "enter": lambda driver: driver.tap(Action.CONFIRM),
    "space": lambda driver: driver.key(pygame.K_SPACE),
    "pad": lambda driver: driver.button(pygame.CONTROLLER_BUTTON_A),
    "skip": lambda driver: driver.click(BAR_BUTTON),
}


@pytest.mark.parametrize("steady_hand", [False, True])
@pytest.mark.parametrize("how", PRESSES)
@pytest.mark.parametrize("seed", range(3))
def test_hurrying_rolls_the_dice_but_spends_no_shot_and_makes_no_choice(seed, how, steady_hand):
    driver = Driver((480, 270), steady_hand=steady_hand)
    match = played("tom-swift", 0, ["Ann", "Bob"], seed)
    scene = driver.sit(catalog.screen_type("tom-swift"), match)
    hurrying(driver, lambda: PRESSES[how](driver), 250)
    assert {record.move for record in match.records} == {Draw(), Roll()}
    assert scene.session.view.phase in ("shoot", "choose", "swap")
    assert driver.says("Take your time")


def test_after_a_pause_or_a_touch_of_the_aim_the_same_key_fires():
    for recover in (lambda d: d.wait(HURRY), lambda d: d.tap(Action.LEFT)):
        driver = Driver((480, 270), "keyboard")
        match = played("tom-swift", 0, ["Ann", "Bob"], 1)
        driver.sit(catalog.screen_type("tom-swift"), match)
        hurrying(driver, lambda driver=driver: driver.tap(Action.CONFIRM), 250)
        assert match.view().phase == "shoot"
        recover(driver)
        assert not driver.says("Take your time")
        driver.tap(Action.CONFIRM)
        assert isinstance(match.records[-1].move, Shot)


def test_clicking_about_the_board_to_skip_does_not_place_fido():
    match = race_until(deciding("fido"), ["Ann", "Bob"])
    driver = Driver((480, 270))
    scene = driver.sit(catalog.screen_type("marathon"), match.after(len(match.records) - 1))
    driver.play(match.records[-1].move, match.records[-1].outcomes)
    spaces = iter(range(1, 60))
    hurrying(driver, lambda: driver.click(scene.board["road", next(spaces)].at), 30)
    assert scene.session.view.race.decision == "fido"


def test_nothing_is_pressed_in_the_moment_after_it_appears(home):
    driver = Driver((480, 270), "keyboard")
    open_home(driver, home).set_up("marathon")
    driver.patient = False
    driver.targets()
    driver.wait(MOMENT - 0.1)
    driver.tap(Action.CONFIRM)
    assert driver.says("Who is playing?")
    driver.wait(0.15)
    driver.tap(Action.CONFIRM)
    assert driver.match.game.name == "marathon"


def test_letters_and_steppers_take_every_press_however_quick(home):
    driver = Driver((480, 270))
    shell = open_home(driver, home)
    driver.choose("Settings")
    driver.choose("Quieter")
    hurrying(driver, lambda: driver.choose("Quieter"), 3, gap=0.08)
    assert driver.app.settings.volume == 30
    shell.play(played("alphabok", 0))
    driver.targets()
    driver.wait(2)
    hurrying(driver, lambda: driver.choose(("tray", "s")), 3, gap=0.08)
    assert driver.scene.session.moves == 3


def test_a_double_tap_on_the_kiosks_countdown_plays_nothing_beneath_it():
    driver = Driver((480, 270), "touch")
    open_kiosk(driver, idle_seconds=30).start("marathon", 4)
    driver.wait_until(lambda: driver.says("Still there?"))
    runner = driver.primary().box.centre
    hurrying(driver, lambda: driver.click(runner), 2, gap=0.13)
    assert driver.scene.session.moves == 0
