"""Long work, such as a computer's choice of move, done a little at a time."""

import gc
import math
import threading
import time
from collections.abc import Generator
from typing import Generic, TypeAlias, TypeVar

T = TypeVar("T")

Thinking: TypeAlias = Generator[None, None, T]
"""Work that yields every few milliseconds at most, so that it never stalls a frame."""

_SHARE_OF_A_FRAME = 0.12
_FRAME = 1 / 60
_FORGOTTEN_AFTER = 0.2


def finish(thinking: Thinking[T]) -> T:
    """Think to the end at once, where there is no frame to keep moving."""
    try:
        while True:
            next(thinking)
    except StopIteration as done:
        answer: T = done.value
        return answer


class Job(Generic[T]):
    """Thinking that is given a share of each frame."""

    def __init__(self, thinking: Thinking[T], share: float = _SHARE_OF_A_FRAME) -> None:
        self._thinking = thinking
        self._share = share
        self._last_took = 0.0
        self.done = False
        self.answer: T

    def advance(self, frame_seconds: float) -> bool:
        """Think a little, and tell whether `answer` is ready."""
        # A frame that was long only because of this thinking must not earn it more.
        earned = min(frame_seconds, max(_FRAME, frame_seconds - self._last_took))
        began = time.perf_counter()
        deadline = began + earned * self._share
        try:
            while not self.done:
                next(self._thinking)
                if time.perf_counter() >= deadline:
                    break
        except StopIteration as end:
            self.answer, self.done = end.value, True
        self._last_took = time.perf_counter() - began
        return self.done


class BackgroundJob(Job[T]):
    """Thinking on a thread, for as long as frames go on asking after it.

    It suits work that is forever letting go of the GIL, as pymunk's is: that runs at full
    speed between frames, and hardly at all during one. Bar caches, it may share nothing.
    """

    def __init__(self, thinking: Thinking[T]) -> None:
        super().__init__(thinking)
        self._thread: threading.Thread | None = None
        self._asked = -math.inf
        self._ahead = False
        self._error: Exception | None = None

    def advance(self, frame_seconds: float) -> bool:
        before, self._asked = self._asked, time.perf_counter()
        if not self.done and not (self._thread and self._thread.is_alive()):
            if self._error:
                raise self._error
            self._thread = threading.Thread(target=self._think, name="thinking")
            self._thread.start()
        # A clock that keeps ahead of the real one, as a simulation's does, has to wait.
        ahead, was_ahead = frame_seconds - (self._asked - before), self._ahead
        self._ahead = ahead > _FRAME / 2
        if self._thread and self._ahead and was_ahead:
            self._thread.join(min(ahead, threading.TIMEOUT_MAX))
        return self.done

    def _think(self) -> None:
        """It collects its own garbage: pymunk's is slow to free, and would fall to a frame."""
        gc.disable()
        try:
            while time.perf_counter() - self._asked < _FORGOTTEN_AFTER:
                next(self._thinking)
                if gc.get_count()[0] > gc.get_threshold()[0]:
                    gc.collect(0)
        except StopIteration as end:
            self.answer, self.done = end.value, True
        except Exception as error:
            self._error = error
        finally:
            gc.collect(1)
            gc.enable()
