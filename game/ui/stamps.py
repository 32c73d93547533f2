"""What a frame is a list of: surfaces, as they are or scaled."""

from collections.abc import Iterable

import pygame
from pygame import Color, Surface


class Scaled:
    """A surface at another size, roughly. It is scaled as it is painted, so it needs no memory."""

    def __init__(self, source: Surface, size: tuple[int, int]) -> None:
        self._source, self.size = source, size

    def _in_source(self, x: int, y: int) -> tuple[int, int]:
        return x * self._source.width // self.size[0], y * self._source.height // self.size[1]

    def get_at(self, spot: tuple[int, int]) -> Color:
        return self._source.get_at(self._in_source(*spot))

    def get_masks(self) -> tuple[int, int, int, int]:
        return self._source.get_masks()

    def paint(self, target: Surface, x: int, y: int, opacity: int) -> None:
        if seen := target.get_clip().clip((x, y), self.size):
            left, top = self._in_source(seen.x - x, seen.y - y)
            right, bottom = self._in_source(seen.right - x, seen.bottom - y)
            part = self._source.subsurface(left, top, max(1, right - left), max(1, bottom - top))
            if opacity == 255 and not see_through(self):
                pygame.transform.scale(part, seen.size, target.subsurface(seen))
            else:
                scaled = pygame.transform.scale(part, seen.size)
                scaled.set_alpha(opacity)
                target.blit(scaled, seen)


Stamp = tuple[Surface | Scaled, int, int, int]
"""A surface, its top left corner in pixels, and its opacity from 0 to 255."""


def paint(target: Surface, stamps: Iterable[Stamp]) -> None:
    for surface, x, y, opacity in stamps:
        if isinstance(surface, Scaled):
            surface.paint(target, x, y, opacity)
        elif opacity == 255:
            target.blit(surface, (x, y))
        else:
            # Cached surfaces are shared, so the opacity must not outlast this blit.
            usual = surface.get_alpha() if see_through(surface) else None
            surface.set_alpha(opacity)
            target.blit(surface, (x, y))
            surface.set_alpha(usual)


def see_through(surface: Surface | Scaled) -> bool:
    return bool(surface.get_masks()[3])
