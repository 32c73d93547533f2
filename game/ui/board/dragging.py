"""Picking a piece up with the pointer and putting it down somewhere else."""

import math
from collections.abc import Callable
from typing import ClassVar, NamedTuple

from game.ui.board.sprite import Offer, Spot, Sprite
from game.ui.canvas import Canvas, Face
from game.ui.geometry import Box, Point
from game.ui.plates import Finish
from game.ui.targets import Gesture
from game.ui.theme import WALNUT

_SLACK = 16
"""How far a press may wander and still be a tap."""


class Carried(NamedTuple):
    source: Sprite
    offer: Offer
    at: Point
    over: Spot | None


class Lifted(Face, frozen=True):
    face: str | Face | None
    direct: ClassVar[bool] = True

    def paint(self, canvas: Canvas, box: Box) -> None:
        canvas.plate(box.inset(5), Finish(WALNUT, 8, shadow=16))
        canvas.art(self.face, box)


class Grip(Gesture):
    def __init__(
        self,
        sprite: Sprite,
        offer: Offer,
        spot_at: Callable[[Point], Spot | None],
        carry: Callable[[Carried | None], object],
        drop: Callable[[Carried], object],
    ) -> None:
        self._sprite, self._offer = sprite, offer
        self._spot_at, self._carry, self._drop = spot_at, carry, drop
        self._start: Point = sprite.at
        self._lifted = False

    def press(self, at: Point) -> None:
        self._start, self._lifted = at, False
        if self._offer.touch and (spot := self._spot_at(at)):
            self._offer.touch(spot)

    def drag(self, at: Point) -> None:
        self._lifted |= bool(self._offer.drop) and math.dist(at, self._start) > _SLACK
        if self._lifted:
            self._carry(Carried(self._sprite, self._offer, at, self._spot_at(at)))

    def release(self, at: Point) -> bool:
        self._carry(None)
        # A finger that only slid about on a pile has still pressed it.
        if not self._lifted or (self._offer.gives and self._sprite.hit_box.holds(at)):
            return False
        self._drop(Carried(self._sprite, self._offer, at, self._spot_at(at)))
        return True

    def cancel(self) -> None:
        self._carry(None)
