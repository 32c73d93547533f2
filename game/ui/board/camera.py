"""The camera closing in on a part of the table."""

import math

from pygame import Rect, Surface

from game.ui.animation import Script, Tween, ease_in
from game.ui.canvas import Canvas
from game.ui.geometry import TABLE, Box, lerp
from game.ui.pictures import BLANK, Picture

_SECONDS = 0.3
_STILL, _STRIPS = 0.07, 4
"""The photograph is taken a strip at a time before the camera moves, so that no frame is long."""
_CLOSEST = 0.4
FILM = Picture(BLANK, TABLE.size)
"""For a scene that zooms to list among its pictures."""


class Zoom:
    """It enlarges a photograph, since drawing each sprite at each size would take seconds."""

    def __init__(self, on: Box) -> None:
        share = max(on.w / TABLE.w, on.h / TABLE.h, _CLOSEST)
        self._goal = Box.around(on.centre, TABLE.w * share, TABLE.h * share).kept_inside(TABLE)
        self._framed = TABLE
        self._photo: Surface | None = None
        self._untaken = Rect()

    def close_in(self) -> Script:
        def frame(share: float) -> None:
            self._framed = Box(
                *(lerp(*ends, share) for ends in zip(TABLE, self._goal, strict=True))
            )

        yield _STILL
        yield Tween(_SECONDS, frame, ease_in)

    def draw(self, canvas: Canvas, first_stamp: int) -> None:
        """Put the framed part in place of all that has been drawn since `first_stamp`."""
        if self._photo is None or self._photo.size != canvas.pixels(TABLE).size:
            self._photo = canvas.surface(FILM)
            self._untaken = self._photo.get_rect()
        still = self._framed == TABLE
        if strip := self._untaken.copy():
            if still:
                strip.h = min(strip.h, math.ceil(self._photo.height / _STRIPS))
            canvas.photograph(first_stamp, TABLE, self._photo, strip)
            self._untaken.update(0, strip.bottom, strip.w, self._untaken.h - strip.h)
        if still:
            return
        del canvas.stamps[first_stamp:]
        part = Rect([length * canvas.scale for length in self._framed])
        seen = self._photo.subsurface(part.clip(self._photo.get_rect()))
        canvas.enlarge(seen, TABLE)
