"""Shooting through real input events, with whichever device a driver has in hand."""

import pygame

from game.tom_swift.gun import load_table
from game.tom_swift.gun.hands import sweet_spots
from game.tom_swift.range import layout
from game.ui.intents import Action
from tests.gun.shots import TODAYS_GUN

TRIGGER = pygame.CONTROLLER_AXIS_TRIGGERRIGHT


def spot_of(hole):
    return layout.on_screen(load_table().holes[hole].centre)


def pulled(hole, tilt):
    """Where the pointer is once it has been pulled back from a hole to a tilt."""
    aim = load_table().holes[hole].bearing()
    return layout.ahead(spot_of(hole), aim, -tilt * layout.PULL_PER_DEGREE)


def shoot(driver, hole, tilt=None):
    """Go for a hole from the middle of the gun's area. Returns once the shot has been made."""
    view = getattr(driver.scene, "screen", driver.scene).range
    setting = view.controls.setting
    tilt = round(sweet_spots()[hole].tilt) if tilt is None else tilt
    if driver.device in ("keyboard", "gamepad"):
        turn = load_table().holes[hole].bearing() - setting.aim
        for _ in range(round(abs(turn) * 2)):
            driver.tap(Action.RIGHT if turn > 0 else Action.LEFT)
        for _ in range(round(abs(tilt - setting.tilt))):
            driver.tap(Action.UP if tilt > setting.tilt else Action.DOWN)
        driver.tap(Action.CONFIRM)
    elif view.controls.by_taps:
        driver.click(spot_of(hole))
        for _ in range(round(abs(tilt - setting.tilt))):
            driver.choose(("tilt", 1 if tilt > setting.tilt else -1))
        driver.choose(driver.primary().id)
    else:
        driver.drag(spot_of(hole), pulled(hole, tilt))
    driver.wait_until(lambda: not view.aiming, step=0.05, limit=20)


def squeeze(driver, tilt):
    """Hold the trigger at the depth of a tilt, allowing for the pad's dead zone."""
    driver.axis(TRIGGER, 0.15 + 0.85 * tilt / TODAYS_GUN.max_tilt if tilt else 0)
