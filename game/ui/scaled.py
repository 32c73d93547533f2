"""A surface at another size, roughly. It is scaled as it is painted, so it needs no memory."""

import pygame
from pygame import Surface


class Scaled:
    def __init__(self, source: Surface, size: tuple[int, int]) -> None:
        self._source, self.size = source, size

    def _in_source(self, x: int, y: int) -> tuple[int, int]:
        return x * self._source.width // self.size[0], y * self._source.height // self.size[1]

    def get_at(self, spot: tuple[int, int]) -> pygame.Color:
        return self._source.get_at(self._in_source(*spot))

    def get_masks(self) -> tuple[int, int, int, int]:
        return self._source.get_masks()

    def paint(self, target: Surface, x: int, y: int, opacity: int) -> None:
        if seen := target.get_clip().clip((x, y), self.size):
            left, top = self._in_source(seen.x - x, seen.y - y)
            right, bottom = self._in_source(seen.right - x, seen.bottom - y)
            part = self._source.subsurface(left, top, max(1, right - left), max(1, bottom - top))
            if opacity == 255 and not self.get_masks()[3]:
                pygame.transform.scale(part, seen.size, target.subsurface(seen))
            else:
                scaled = pygame.transform.scale(part, seen.size)
                scaled.set_alpha(opacity)
                target.blit(scaled, seen)
