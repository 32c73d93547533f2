"""Which of several fingers on the glass is the pointer.

The newest is, so that a resting palm or a lost lift cannot block the screen. But a drag that is
under way is not cut short, and a finger that a palm has displaced takes over again by dragging.
"""

import math
from collections.abc import Hashable
from dataclasses import dataclass

from game.ui.geometry import Point
from game.ui.intents import Drift, Intent, Interrupted, Press, Release

STILL_SECONDS = 2.5
"""How long a drag may stand still and keep the screen: time for the marble to leave the gun."""
_TREMOR = 16


@dataclass
class _Finger:
    id: Hashable
    landed: Point
    anchor: Point
    still_for: float = math.inf

    def follow(self, at: Point) -> None:
        if math.dist(at, self.anchor) > _TREMOR:
            self.anchor, self.still_for = at, 0.0

    @property
    def moving(self) -> bool:
        return self.still_for < STILL_SECONDS


class Fingers:
    def __init__(self) -> None:
        self.gripping = False
        """Whether the pointer is down on something that can be dragged."""
        self._pointer: _Finger | None = None
        self._displaced: _Finger | None = None

    def forget(self) -> None:
        self._pointer = self._displaced = None

    def update(self, seconds: float) -> None:
        if self._pointer:
            self._pointer.still_for += seconds

    def down(self, finger: Hashable, at: Point) -> list[Intent]:
        before = self._pointer
        rival = before if before and before.id != finger and self.gripping else None
        if rival and rival.moving:
            return []
        self._pointer, self._displaced = _Finger(finger, at, at), rival
        return [Interrupted(), Press(at)] if before else [Press(at)]

    def move(self, finger: Hashable, at: Point) -> list[Intent]:
        pointer, displaced = self._pointer, self._displaced
        if pointer and finger == pointer.id:
            pointer.follow(at)
            return [Drift(at)]
        if pointer and displaced and finger == displaced.id and not pointer.moving:
            displaced.follow(at)
            if displaced.moving:
                self._pointer, self._displaced = displaced, None
                return [Interrupted(), Press(displaced.landed), Drift(at)]
        return []

    def up(self, finger: Hashable, at: Point) -> list[Intent]:
        if self._pointer and finger == self._pointer.id:
            self.forget()
            return [Release(at)]
        if self._displaced and finger == self._displaced.id:
            self._displaced = None
        return []
