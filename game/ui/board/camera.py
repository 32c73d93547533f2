"""The camera closing in on a part of the table."""

import pygame
from pygame import Surface

from game.ui.animation import Script, Tween, ease_in
from game.ui.canvas import Canvas
from game.ui.geometry import TABLE, Box, lerp
from game.ui.pictures import BLANK, Picture

_SECONDS = 0.3
_STILL = 0.03
"""The photograph is taken before the camera moves, so that no one frame pays for both."""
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
            canvas.photograph(first_stamp, TABLE, self._photo)
        if self._framed == TABLE:
            return
        del canvas.stamps[first_stamp:]
        part = pygame.Rect([length * canvas.scale for length in self._framed])
        seen = self._photo.subsurface(part.clip(self._photo.get_rect()))
        canvas.enlarge(seen, TABLE)
