"""Keeps a press that was meant for one thing off the next. Every click and confirm passes here.

A press is dropped if
- its target, or its whole screen, appeared only a moment ago;
- it doubles the last press, unless both were on controls that are meant to repeat; or
- it is one of a hurried run, and would decide something that appeared during that run.
"""

import math
from collections.abc import Hashable, Iterable
from typing import NamedTuple

from game.ui.geometry import Point
from game.ui.targets import Target

MOMENT = 0.35
"""Seconds: longer than a double click, and about as long as it takes to notice something."""
HURRY = 0.8
"""Presses that follow each other within this many seconds are a hurried run."""
_SAME_SPOT = 40


class _Taken(NamedTuple):
    time: float
    at: Point | None
    repeats: bool


class Guard:
    def __init__(self) -> None:
        self.cautioned: Hashable = None
        """The target that is being kept from a hurrying player."""
        self._now = 0.0
        self._screen: object = None
        self._screen_since = 0.0
        self._since: dict[Hashable, float] = {}
        self._taken: _Taken | None = None
        self._run_began = self._last_press = -math.inf

    def update(self, seconds: float) -> None:
        self._now += seconds
        if self._now - self._last_press >= HURRY:
            self.cautioned = None

    def see(self, screen: object, targets: Iterable[Target]) -> None:
        """Note what is on show. A screen other than the last makes everything new."""
        if screen is not self._screen:
            self._screen, self._screen_since, self._since = screen, self._now, {}
        since, now = self._since, self._now
        self._since = {target.id: since.get(target.id, now) for target in targets if target.usable}

    def admits(self, target: Target | None, at: Point | None) -> bool:
        """Judge a press at a point or, with no point, a confirming key."""
        now = self._now
        if now - self._last_press >= HURRY:
            self._run_began = math.inf
        hurried_since, self._last_press = self._run_began, now
        self._run_began = min(self._run_began, now)
        appeared = self._since.get(target.id, self._screen_since) if target else self._screen_since
        if now - appeared < MOMENT or self._doubles(target, at):
            return False
        if target and target.decides and appeared >= hurried_since:
            self.cautioned = target.id
            return False
        return True

    def taken(self, target: Target | None, at: Point | None) -> None:
        """A press has had its effect."""
        self._taken = _Taken(self._now, at, _repeats(target))

    def steered(self) -> None:
        """The player has moved the focus or the aim, so their next press is no reflex."""
        self._taken, self._last_press, self.cautioned = None, -math.inf, None

    def _doubles(self, target: Target | None, at: Point | None) -> bool:
        last = self._taken
        if last is None or self._now - last.time >= MOMENT or (last.repeats and _repeats(target)):
            return False
        return math.dist(at, last.at) < _SAME_SPOT if at and last.at else at == last.at


def _repeats(target: Target | None) -> bool:
    """A press on nothing in particular only skips ahead, which may be done at any rate."""
    return target is None or target.repeats or target.hold or not target.usable
