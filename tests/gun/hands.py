"""Shooting through real input events, with whichever device a driver has in hand."""

import pygame

from game.engine.thinking import finish
from game.tom_swift.gun import CALM, printed_range
from game.tom_swift.gun.goals import Goal
from game.tom_swift.gun.hands import line_to
from game.tom_swift.range import layout, marks
from game.ui.intents import Action
from tests.gun.shots import TODAYS_GUN

TRIGGER = pygame.CONTROLLER_AXIS_TRIGGERRIGHT
CAMERA = layout.camera_for(printed_range())


def close_up(driver):
    return getattr(driver.scene, "screen", driver.scene).range


def answer(hole, table=None, deal=CALM):
    return finish(line_to(table or printed_range(), deal, Goal(hole))).setting


def spot_of(hole):
    return CAMERA.show(printed_range().holes[hole].centre)


def pulled(hole, tilt):
    """Where the pointer is once it has been pulled back from a hole to a tilt."""
    return marks.pulled_to(spot_of(hole), printed_range().holes[hole].bearing(), tilt)


def shoot(driver, hole, tilt=None):
    """Read the deal and go for a hole. Returns once the shot has been made."""
    view = close_up(driver)
    make(driver, answer(hole, view.table, view.loaded.deal), tilt)


def make(driver, wanted, tilt=None):
    view = close_up(driver)
    controls, tilt = view.controls, wanted.tilt if tilt is None else tilt
    by_keys = driver.device in ("keyboard", "gamepad")

    def repeat(gap, step, press):
        for _ in range(round(abs(gap) / step)):
            press(1 if gap > 0 else -1)

    def arrows(less, more):
        return lambda way: driver.tap(more if way > 0 else less)

    if view.table.movers:
        controls.wind(wanted.release - controls.hand.release)
    controls.slide(wanted.place - controls.hand.place)
    spot = controls.camera.show(layout.ahead((0, wanted.place), wanted.aim, 27))
    if by_keys:
        repeat(wanted.aim - controls.hand.aim, controls.step(), arrows(Action.LEFT, Action.RIGHT))
        repeat(tilt - controls.hand.tilt, controls.step(), arrows(Action.DOWN, Action.UP))
        driver.tap(Action.CONFIRM)
    elif controls.by_taps:
        driver.click(spot)
        repeat(tilt - controls.hand.tilt, controls.step(), lambda way: driver.choose(("tilt", way)))
        driver.choose(driver.primary().id)
    else:
        driver.drag(spot, marks.pulled_to(spot, wanted.aim, tilt))
    driver.wait_until(lambda: not view.aiming, step=0.05, limit=20)


def squeeze(driver, tilt):
    """Hold the trigger at the depth of a tilt, allowing for the pad's dead zone."""
    driver.axis(TRIGGER, 0.15 + 0.85 * tilt / TODAYS_GUN.max_tilt if tilt else 0)
