"""Animation as scripts: generators that yield what to wait for.

    def hop(self) -> Script:
        self.app.sound.play("hop")
        yield self.board.move("piece", 0.2, at=there)
        yield 0.5  # seconds

A script must end, because skipping runs it to its end at once.
"""

import math
from collections.abc import Callable, Iterator
from typing import Protocol, TypeAlias

Easing = Callable[[float], float]


def linear(t: float) -> float:
    return t


def smooth(t: float) -> float:
    return t * t * (3 - 2 * t)


def ease_in(t: float) -> float:
    return t * t * t


def ease_out(t: float) -> float:
    return 1 - ease_in(1 - t)


def overshoot(t: float) -> float:
    return 1 + 2.7 * (t - 1) ** 3 + 1.7 * (t - 1) ** 2


def arch(t: float) -> float:
    """Up from 0 to 1 and down again."""
    return 4 * t * (1 - t)


class Step(Protocol):
    def advance(self, seconds: float, still: bool) -> float | None:
        """The seconds left over if the step has ended, else None. `still` is reduced motion."""


Script: TypeAlias = Iterator[Step | float]


class Tween:
    """Calls `apply` with a share that runs from 0 to 1.

    Under reduced motion it jumps to 1 and waits, unless the motion is `essential` to the game.
    """

    def __init__(
        self,
        seconds: float,
        apply: Callable[[float], object],
        ease: Easing = smooth,
        *,
        essential: bool = False,
    ) -> None:
        self._seconds = seconds
        self._apply = apply
        self._ease = ease
        self._essential = essential
        self._elapsed = 0.0

    def advance(self, seconds: float, still: bool) -> float | None:
        self._elapsed += seconds
        ended = self._elapsed >= self._seconds
        jump = ended or (still and not self._essential)
        self._apply(self._ease(1.0 if jump else self._elapsed / self._seconds))
        return self._elapsed - self._seconds if ended else None


class Run:
    """A script in progress."""

    def __init__(self, script: Script) -> None:
        self._script = script
        self._step: Step | None = None

    def advance(self, seconds: float, still: bool) -> float | None:
        while True:
            if self._step is None:
                step = next(self._script, None)
                if step is None:
                    return seconds
                self._step = Tween(step, linear) if isinstance(step, int | float) else step
            left = self._step.advance(seconds, still)
            if left is None:
                return None
            self._step, seconds = None, left


class Hurried:
    """A script that is played `pace` times as fast."""

    def __init__(self, script: Script, pace: float) -> None:
        self._run, self._pace = Run(script), pace

    def advance(self, seconds: float, still: bool) -> float | None:
        left = self._run.advance(seconds * self._pace, still)
        return None if left is None else left / self._pace


class UntilSkipped:
    def advance(self, seconds: float, still: bool) -> float | None:
        return seconds if seconds == math.inf else None


class While:
    """Waits for something that keeps its own time. Skipping does not."""

    def __init__(self, condition: Callable[[], bool]) -> None:
        self._condition = condition

    def advance(self, seconds: float, still: bool) -> float | None:
        return None if seconds != math.inf and self._condition() else seconds


class Together:
    """Steps and scripts side by side, ending with the last of them."""

    def __init__(self, *parts: Step | Script) -> None:
        self._running: list[Step] = []
        for part in parts:
            self.add(part)

    def __bool__(self) -> bool:
        return bool(self._running)

    def add(self, part: Step | Script) -> None:
        self._running.append(Run(part) if isinstance(part, Iterator) else part)

    def advance(self, seconds: float, still: bool) -> float | None:
        least = seconds
        for step in list(self._running):
            left = step.advance(seconds, still)
            if left is not None:
                self._running.remove(step)
                least = min(least, left)
        return None if self._running else least

    def finish(self) -> None:
        while self._running:
            self.advance(math.inf, still=True)


def after(seconds: float, part: Step | Script) -> Script:
    """For staggering the parts of a `Together`."""
    yield seconds
    yield Together(part)
