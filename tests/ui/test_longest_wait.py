"""A table that keeps to a longest wait, however much there is to show."""

import pytest

from game.marathon.screen.main import SCREEN
from game.shell.kiosk.tables import visitors_match
from tests.driver import Driver


class Dawdling(SCREEN):
    def animate(self, event):
        yield 10


def wait_after_a_spin(longest_wait, **settings):
    driver, match = Driver((320, 180), **settings), visitors_match("marathon", 1, 3, 1)
    scene = driver.sit(Dawdling, match, longest_wait=longest_wait)
    driver.settle()
    driver.wait(1)
    driver.choose("spin")
    frames = 0
    while scene.busy or scene.session.deciding is None:
        driver.app.update(0.05)
        frames += 1
    return frames * 0.05


def test_the_table_speeds_up_to_keep_to_it():
    assert wait_after_a_spin(7.5) < 8 < wait_after_a_spin(None)


def test_a_slower_pace_stretches_it():
    assert wait_after_a_spin(7.5, speed=0.5) == pytest.approx(2 * wait_after_a_spin(7.5), abs=0.5)
