from functools import partial

import pygame
import pytest

from game.ui import widgets
from game.ui.geometry import Box
from game.ui.intents import Action, Interrupted
from game.ui.scene import Scene
from game.ui.targets import Target, neighbour
from tests.driver import DEVICES, Driver

CORNERS = {
    "top left": Box(0, 0, 44, 44),
    "top right": Box(1876, 0, 44, 44),
    "bottom left": Box(0, 1036, 44, 44),
    "bottom right": Box(1876, 1036, 44, 44),
}


class Corners(Scene):
    def __init__(self, app):
        super().__init__(app)
        self.pressed, self.intents = [], []

    def handle(self, intent):
        self.intents.append(intent)
        return False

    def draw(self, canvas):
        for name, box in CORNERS.items():
            widgets.button(canvas, name, name, box, partial(self.pressed.append, name), bare=True)


def corners(device="mouse"):
    driver = Driver(device=device)
    driver.app.show(Corners(driver.app))
    return driver


@pytest.mark.parametrize("device", DEVICES)
def test_each_device_presses_each_target_exactly_once(device):
    driver = corners(device)
    for name in CORNERS:
        driver.choose(name)
    assert driver.scene.pressed == list(CORNERS)


@pytest.mark.parametrize("density", [1, 1.25, 2])
@pytest.mark.parametrize("size", [(1024, 600), (1920, 1080), (2560, 1080), (1200, 1600)])
def test_corner_targets_are_hit_where_they_are_painted(size, density):
    driver = corners()
    driver.app.resize(pygame.Surface(size), (int(size[0] / density), int(size[1] / density)))
    for box in CORNERS.values():
        x, y = driver.app.canvas.pixels(box).center
        assert driver.screenshot().get_at((x, y)).r > 200
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            driver.send(kind, pos=(int(x / density), int(y / density)), button=1)
    assert driver.scene.pressed == list(CORNERS)


def test_a_press_that_slides_off_or_loses_the_window_does_nothing():
    driver = corners()
    driver.drag((20, 20), (900, 500))
    driver.press((20, 20))
    driver.send(pygame.WINDOWFOCUSLOST)
    driver.release((20, 20))
    assert driver.scene.pressed == []


def test_input_shows_in_the_very_next_frame():
    driver = corners()
    driver.app.paint()
    for step in (driver.move, driver.press, driver.release):
        step((20, 20))
        assert driver.app.paint()
    driver.move((22, 22))
    assert not driver.app.paint()


def test_a_resting_finger_does_not_block_the_screen():
    driver = corners("touch")
    driver.send(pygame.FINGERDOWN, touch_id=1, finger_id=5, x=0.5, y=0.5)
    driver.choose("top left")
    assert driver.scene.pressed == ["top left"]


def test_pads_come_and_go_harmlessly():
    driver = corners("gamepad")
    driver.send(pygame.CONTROLLERDEVICEADDED, device_index=7)
    driver.axis(pygame.CONTROLLER_AXIS_TRIGGERRIGHT, 1, pad=1)
    driver.send(pygame.CONTROLLERDEVICEREMOVED, instance_id=42)
    assert driver.app.input.trigger == pytest.approx(1)
    driver.send(pygame.CONTROLLERDEVICEREMOVED, instance_id=1)
    assert driver.app.input.trigger == 0
    assert isinstance(driver.scene.intents[-1], Interrupted)


def test_any_pad_may_act_and_an_idle_one_does_not_disturb():
    driver = corners("gamepad")
    driver.axis(pygame.CONTROLLER_AXIS_LEFTX, 1, pad=2)
    driver.axis(pygame.CONTROLLER_AXIS_LEFTX, 0.05, pad=1)
    assert driver.app.input.stick == pytest.approx((1, 0))
    driver.button(pygame.CONTROLLER_BUTTON_A, pad=1)
    assert driver.scene.pressed == ["top right"]


def test_a_held_arrow_repeats_but_a_held_enter_does_not():
    driver = corners("keyboard")
    driver.key(pygame.K_RETURN, up=False)
    driver.wait(2)
    driver.key(pygame.K_RIGHT, up=False)
    driver.wait(1)
    assert len(driver.scene.pressed) == 1
    assert sum(intent.action is Action.RIGHT for intent in driver.scene.intents) > 5


def test_a_step_sideways_stays_in_its_row_however_wide_the_gap():
    far_left = Target("keys", Box(500, 900, 400, 80), "Keys")
    row_above = Target("hand", Box(1100, 780, 700, 80), "Steady hand")
    done = Target("done", Box(1400, 900, 420, 80), "Done")
    assert neighbour([far_left, row_above, done], done, (-1, 0)) is far_left
