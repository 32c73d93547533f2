"""Long work, such as a computer's choice of move, done a little at a time."""

import time
from collections.abc import Generator
from typing import Generic, TypeAlias, TypeVar

T = TypeVar("T")

Thinking: TypeAlias = Generator[None, None, T]
"""Work that yields every few milliseconds at most, so that it never stalls a frame."""

SHARE_OF_A_FRAME = 0.12
_FRAME = 1 / 60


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

    def __init__(self, thinking: Thinking[T], share: float = SHARE_OF_A_FRAME) -> None:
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
