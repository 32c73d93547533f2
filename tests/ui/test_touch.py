"""Several fingers on the glass, and taps that miss a dialog."""

import pygame
import pytest

from game.ui.bar import Button
from game.ui.dialogs import LogDialog, Question
from game.ui.fingers import STILL_SECONDS
from game.ui.geometry import Box
from game.ui.intents import Device
from game.ui.scene import Scene
from game.ui.targets import Gesture, Target
from game.ui.text_entry import TextEntry
from tests.driver import Driver

DOWN, MOVE, UP = pygame.FINGERDOWN, pygame.FINGERMOTION, pygame.FINGERUP
BUTTON, CORNER = (1700, 900), (60, 500)


class Slate(Scene, Gesture):
    """Something to drag on, and a button."""

    def __init__(self, app):
        super().__init__(app)
        self.done = []

    def press(self, at):
        self._from = round(at[0])

    def release(self, at):
        self.done.append((self._from, round(at[0])))
        return True

    def draw(self, canvas):
        canvas.target(Target("slate", Box(0, 0, 1500, 1080), "Slate", gesture=self))
        canvas.target(Target("ok", Box.around(BUTTON, 200), "OK", lambda: self.done.append("ok")))


@pytest.fixture
def driver():
    driver = Driver((640, 360), "touch")
    driver.app.show(Slate(driver.app))
    return driver


def finger(driver, number, *steps):
    for kind, x in steps:
        driver.send(kind, touch_id=1, finger_id=number, x=x / 1920, y=0.5)


def test_a_second_finger_leaves_a_drag_alone(driver):
    finger(driver, 5, (DOWN, 800), (MOVE, 700))
    driver.click(BUTTON)
    finger(driver, 6, (DOWN, 100), (MOVE, 200))
    driver.wait(STILL_SECONDS - 0.5)
    finger(driver, 7, (DOWN, 300), (UP, 300))
    finger(driver, 5, (MOVE, 600), (UP, 600))
    finger(driver, 6, (UP, 200))
    assert driver.scene.done == [(800, 600)]


@pytest.mark.parametrize("order", [(5, 6), (6, 5)])
def test_a_finger_drags_whether_it_lands_before_the_palm_or_after(driver, order):
    for number in order:
        finger(driver, number, (DOWN, {5: 800, 6: 100}[number]))
    finger(driver, 6, (MOVE, 104))
    finger(driver, 5, (MOVE, 700), (UP, 600))
    assert driver.scene.done == [(800, 600)]


def test_a_drag_whose_lift_was_lost_blocks_nothing_for_long(driver):
    finger(driver, 5, (DOWN, 800), (MOVE, 700))
    for tremor in range(6):
        driver.wait(STILL_SECONDS / 5)
        finger(driver, 5, (MOVE, 700 + tremor % 2 * 5))
    driver.click(BUTTON)
    assert driver.scene.done == ["ok"]


def test_a_palm_that_slides_where_nothing_can_be_dragged_blocks_nothing(driver):
    finger(driver, 5, (DOWN, 1600), (MOVE, 1700))
    driver.click(BUTTON)
    assert driver.scene.done == ["ok"]


def test_a_parked_mouse_does_not_take_over_from_touch(driver):
    driver.send(pygame.MOUSEMOTION, pos=(9, 9), rel=(0, 0))
    assert driver.app.device is Device.TOUCH
    driver.send(pygame.MOUSEMOTION, pos=(10, 9), rel=(1, 0))
    assert driver.app.device is Device.MOUSE


def ask(driver, **how):
    answer = Button("yes", "Yes", pytest.fail)
    driver.app.push(Question(driver.app, "Sure?", "Quite sure?", [answer], **how))


@pytest.mark.parametrize("at", [CORNER, BUTTON, (960, 40), (960, 1040), (1880, 540)])
def test_a_tap_outside_a_dialog_closes_it_and_does_nothing_else(driver, at):
    ask(driver)
    driver.click(at)
    assert driver.scene.done == []


def test_a_dialog_stays_for_a_tap_on_its_paper_or_ribbon_and_a_drag_off_it(driver):
    driver.app.push(LogDialog(driver.app, ["A line"]))
    driver.click((960, 540))
    driver.click((960, 64))
    driver.drag((960, 540), CORNER)
    assert isinstance(driver.scene, LogDialog)


@pytest.mark.parametrize("gap", [0.1, 0.6])
def test_hurried_taps_do_not_close_the_dialog_that_they_opened(driver, gap):
    driver.patient = False
    assert driver.app.canvas
    driver.wait(1)
    driver.click(BUTTON)
    ask(driver)
    for _ in range(4):
        assert driver.app.canvas
        driver.wait(gap)
        driver.click(BUTTON)
    assert isinstance(driver.scene, Question)
    driver.wait(1)
    driver.click(BUTTON)
    assert driver.scene.done == ["ok"]


def test_typed_work_and_a_needed_answer_are_not_tapped_away(driver):
    driver.app.push(TextEntry(driver.app, "Name", pytest.fail, text="Ann", limit=9))
    driver.click(CORNER)
    assert isinstance(driver.scene, Slate)
    driver.app.push(TextEntry(driver.app, "Name", pytest.fail, text="Ann", limit=9))
    driver.type("Bo")
    driver.click(CORNER)
    assert isinstance(driver.scene, TextEntry)
    ask(driver, insists=True)
    driver.click(CORNER)
    assert isinstance(driver.scene, Question)
