"""A game's clock runs only while somebody can be playing."""

import pygame
import pytest

from game.shell import catalog
from game.ui.dialogs import LogDialog
from game.ui.presence import GRACE
from tests.driver import Driver
from tests.shells import played


def sit(game="alphabok"):
    driver, match = Driver(), played(game, 0)
    driver.sit(catalog.screen_type(game), match)

    def timed(seconds):
        before = match.seconds
        driver.wait(seconds, step=1)
        return match.seconds - before

    return driver, timed


@pytest.mark.parametrize("game", catalog.names())
def test_the_clock_stands_while_the_window_is_minimised(game):
    driver, timed = sit(game)
    driver.send(pygame.WINDOWMINIMIZED)
    assert timed(3) == 0
    driver.send(pygame.WINDOWRESTORED)
    assert timed(3) == 3


def test_behind_another_window_the_clock_soon_stops_unless_a_pad_plays_on():
    driver, timed = sit()
    driver.send(pygame.WINDOWFOCUSLOST)
    assert timed(100) == GRACE
    driver.button(pygame.CONTROLLER_BUTTON_DPAD_LEFT)
    assert timed(5) == 5
    driver.send(pygame.WINDOWFOCUSGAINED)
    assert timed(100) == 100


def test_the_clock_stands_under_a_dialog():
    driver, timed = sit()
    driver.app.push(LogDialog(driver.app, []))
    assert timed(3) == 0
