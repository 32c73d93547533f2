"""A player who has a keyboard and what was said, and never sees the screen."""

import pygame

from tests.driver import Driver
from tests.shells import open_home


class BlindPlayer:
    def __init__(self, home, seed=1):
        self.driver = Driver((320, 180), "keyboard", speed=4)
        open_home(self.driver, home, seed)
        self.heard = self.press(pygame.K_F2)

    def listen(self):
        """All that is said until the game waits for the player."""
        driver = self.driver
        driver.wait(0.05)
        driver.wait_until(lambda: driver.scene.waits_for_a_person, step=2)
        self.lines = driver.spoken[self._already :]
        self.heard = " ".join(self.lines)
        return self.heard

    def press(self, key, mod=0):
        self._already = len(self.driver.spoken)
        self.driver.key(key, mod)
        return self.listen()

    def type(self, text):
        self._already = len(self.driver.spoken)
        self.driver.type(text)
        return self.listen()

    def choose(self, words):
        """Tab until they are said. Every stop on the way must say something."""
        for _ in range(80):
            heard = self.press(pygame.K_TAB)
            assert any(map(str.isalnum, heard)), "the focus came to something with no name"
            if heard.startswith(words):
                return self.press(pygame.K_RETURN)
        raise AssertionError(f"nothing is called {words!r}")
