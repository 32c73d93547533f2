"""Whether anyone can be at the window, so that a game's clock need not run without them."""

import pygame
from pygame.event import Event

GRACE = 20.0
"""Seconds that the clock runs on behind another window, where the table can still be studied."""

_HIDES = {pygame.WINDOWMINIMIZED, pygame.WINDOWHIDDEN}
_SHOWS = {pygame.WINDOWRESTORED, pygame.WINDOWMAXIMIZED, pygame.WINDOWSHOWN}
_PRESSES = {pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN, pygame.FINGERDOWN, pygame.CONTROLLERBUTTONDOWN}


class Presence:
    def __init__(self) -> None:
        self._hidden = self._unfocused = False
        self._neglected = 0.0

    @property
    def away(self) -> bool:
        return self._hidden or self._neglected > GRACE

    def notice(self, event: Event) -> None:
        if event.type in _HIDES | _SHOWS:
            self._hidden = event.type in _HIDES
        elif event.type == pygame.WINDOWFOCUSLOST:
            self._unfocused = True
        elif event.type == pygame.WINDOWFOCUSGAINED:
            self._hidden = self._unfocused = False
        if event.type in _PRESSES or not self._unfocused:
            self._neglected = 0.0

    def update(self, seconds: float) -> None:
        self._neglected += seconds * self._unfocused
