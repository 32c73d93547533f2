"""When the next frame is due: at the display's rate, or seldom while nothing is happening."""

import time

import pygame

_LONGEST_STEP = 0.1
_DOZE_AFTER, _GLANCES, _BETWEEN_GLANCES = 2.0, 3, 1 / 12


class Pacer:
    def __init__(self, frame_seconds: float) -> None:
        self._frame_seconds = frame_seconds
        self.began = self._last_busy = time.perf_counter()
        self._changed = self._dozing = False

    def begin_frame(self) -> tuple[float, float]:
        """The seconds spent awake since the last one, and those dozed. A stall is cut short."""
        before, self.began = self.began, time.perf_counter()
        if self._dozing:
            return 0, min(self.began - before, _GLANCES * _BETWEEN_GLANCES + _LONGEST_STEP)
        return min(self.began - before, _LONGEST_STEP), 0

    def wait(self, changed: bool, busy: bool) -> None:
        """One change of picture by itself, such as a clock's tick, is no reason to wake."""
        if busy or (changed and self._changed):
            self._last_busy = self.began
        self._changed, self._dozing = changed, self.began - self._last_busy > _DOZE_AFTER
        if not self._dozing:
            self._sleep_until(self._frame_seconds)
            return
        # pygame's own wait for an event wakes a thousand times a second.
        for glance in range(1, _GLANCES + 1):
            self._sleep_until(glance * _BETWEEN_GLANCES)
            if glance < _GLANCES and pygame.event.peek():
                break

    def _sleep_until(self, seconds: float) -> None:
        time.sleep(max(0.0, self.began + seconds - time.perf_counter()))
