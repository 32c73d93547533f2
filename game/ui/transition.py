"""Going from one picture to another: a fade, or the camera closing in."""

from typing import TYPE_CHECKING

import pygame
from pygame import Surface

from game.ui.animation import Script, Tween, ease_in
from game.ui.canvas import Canvas
from game.ui.geometry import SCREEN, TABLE, Box, lerp

if TYPE_CHECKING:
    from game.ui.stage import Stage

_FADE_SECONDS = 0.2
_CLOSE_IN_SECONDS = 0.3


class Transition:
    def __init__(self, stage: "Stage") -> None:
        self._stage = stage
        self._darkness = 0.0
        self._area = TABLE
        self._still: Surface | None = None
        self._framed = TABLE
        # Kept from one zoom to the next, because fresh memory this large costs half a frame.
        self._photo = self._sheet = Surface((0, 0))

    @property
    def running(self) -> bool:
        return self._darkness > 0

    def fade_in(self, area: Box | None = None) -> None:
        """Bring the next picture up out of the dark."""
        self._still = None
        self._area = area or SCREEN
        self._darkness = 0.0 if self._stage.settings.reduced_motion else 0.8

    def close_in(self, on: Box) -> Script:
        """Zoom the table as last painted towards a part of it, then fade in what comes next."""
        stage = self._stage
        if not stage.settings.reduced_motion:
            area = stage.canvas.pixels(TABLE).clip(stage.surface.get_rect())
            if self._photo.size != area.size:
                self._photo, self._sheet = (Surface(area.size, 0, stage.surface) for _ in range(2))
            self._photo.blit(stage.surface, (0, 0), area)
            self._still = self._photo
            zoom = max(on.w / TABLE.w, on.h / TABLE.h, 0.4)
            goal = Box.around(on.centre, TABLE.w * zoom, TABLE.h * zoom).kept_inside(TABLE)

            def frame(share: float) -> None:
                self._framed = Box(*(lerp(*ends, share) for ends in zip(TABLE, goal, strict=True)))

            yield Tween(_CLOSE_IN_SECONDS, frame, ease_in)
        self.fade_in(TABLE)

    def cancel(self) -> None:
        self._still = None

    def update(self, seconds: float) -> None:
        self._darkness = max(0.0, self._darkness - seconds * self._stage.pace / _FADE_SECONDS)

    def draw(self, canvas: Canvas) -> None:
        if self._still and not self._stage.scene.overlay:
            scale = self._still.width / TABLE.w
            part = pygame.Rect([length * scale for length in self._framed])
            seen = self._still.subsurface(part.clip(self._still.get_rect()))
            size = self._sheet.size
            pygame.transform.scale(seen, size, self._sheet)
            # The painter knows a new picture by its being a new surface, which a view of one is.
            canvas.image(self._sheet.subsurface((0, 0), size), TABLE.centre)
        if self._darkness:
            canvas.shade(self._darkness, self._area)
