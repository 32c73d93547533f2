import pygame
import pytest

from game.tom_swift.arcade.practice import PracticeScene
from game.tom_swift.gun import printed_range
from game.tom_swift.gun.tilts import LEAST_TILT
from tests.driver import Driver
from tests.gun.hands import TRIGGER, pulled, spot_of

TABLE = printed_range()
ALL = pytest.mark.parametrize("sensitivity", [0.25, 0.5, 1, 2, 4])


def at_the_gun(sensitivity, device):
    driver = Driver((320, 180), device, gun_sensitivity=sensitivity, reduced_motion=True)
    driver.app.show(PracticeScene(driver.app, TABLE, "regular", driver.app.pop, seed=1))
    return driver, driver.scene.range.controls


@pytest.mark.parametrize(("sensitivity", "step"), [(0.25, 0.1), (0.5, 0.2), (1, 0.5), (2, 1)])
def test_a_key_moves_the_gun_by_a_geared_step_which_the_screen_shows(sensitivity, step):
    driver, controls = at_the_gun(sensitivity, "keyboard")
    driver.key(pygame.K_RIGHT)
    driver.key(pygame.K_UP)
    assert (controls.hand.aim, controls.hand.tilt) == (step, 10 + step)
    assert driver.says(f"Lift to {10 + step:g}°")


@ALL
def test_steps_reach_both_ends_of_the_aim_and_the_tilt(sensitivity):
    _, controls = at_the_gun(sensitivity, "keyboard")
    for way, tilt in ((-1, LEAST_TILT), (1, TABLE.gun.max_tilt)):
        for _ in range(801):
            controls.turn(way * controls.step())
            controls.tip(way * controls.step())
        assert (controls.hand.aim, controls.hand.tilt) == (way * TABLE.gun.max_aim, tilt)


@ALL
def test_a_full_squeeze_or_pull_gives_the_whole_tilt(sensitivity):
    driver, controls = at_the_gun(sensitivity, "gamepad")
    driver.wait(0.05)
    driver.axis(TRIGGER, 1)
    driver.wait(0.05)
    assert controls.pull == pytest.approx(TABLE.gun.max_tilt)
    driver, controls = at_the_gun(sensitivity, "mouse")
    driver.press(spot_of("25"))
    driver.move((5, spot_of("25")[1]))
    assert controls.pull == TABLE.gun.max_tilt


def test_the_stick_the_trigger_and_the_pull_are_geared():
    def moved(sensitivity):
        driver, pad = at_the_gun(sensitivity, "gamepad")
        driver.axis(pygame.CONTROLLER_AXIS_LEFTX, 1)
        driver.wait(0.1)
        driver.axis(TRIGGER, 0.4)
        driver.wait(0.05)
        driver, mouse = at_the_gun(sensitivity, "mouse")
        driver.press(spot_of("100"))
        driver.move(pulled("100", 10))
        return pad.hand.aim, pad.pull, mouse.pull

    for fine, normal, quick in zip(moved(0.5), moved(1), moved(2), strict=True):
        assert 0.45 < fine / normal < 0.7
        assert quick / normal == pytest.approx(2)
