"""Rounded plates, with their edges and shadows. Only the corners are ever rasterised."""

import math
from functools import partial
from typing import NamedTuple

import pygame
from pygame import Surface

from game.ui.picture_cache import PictureCache
from game.ui.pictures import Pixels, add_grain, from_markup

_WORTH_LEAVING_OUT = 100_000
"""Empty pixels in the middle of a frame."""


class Finish(NamedTuple):
    """How a rounded plate looks. Lengths are in design units."""

    fill: str | None
    radius: float = 14
    edge: str | None = None
    edge_width: float = 3
    shadow: float = 0
    """How far a soft shadow spreads."""
    halo: str | None = None
    """Makes the shadow a glow of this ink, outside the plate only."""
    grain: bool = False

    def margin(self, scale: float) -> int:
        return math.ceil(self.shadow * 1.5 * scale)


class Plates:
    """Those of one scale. Each has a margin all round, for its shadow."""

    def __init__(self, cache: PictureCache, scale: float) -> None:
        self._cache, self._scale = cache, scale

    def parts(self, finish: Finish, size: Pixels) -> list[tuple[Surface, int, int]]:
        """With their places in the whole. A large empty frame is only its four sides."""
        (w, h), corner = size, self._corner(finish, size)
        hollow = not finish.fill and (finish.halo or not finish.shadow)
        if not hollow or min(size) <= 2 * corner or w * h < _WORTH_LEAVING_OUT:
            return [(self.whole(finish, size), 0, 0)]
        margin, least = finish.margin(self._scale), 2 * corner + 1
        thick, w, h = corner + margin, w + 2 * margin, h + 2 * margin
        across, down = self.whole(finish, (size[0], least)), self.whole(finish, (least, size[1]))
        sides = (
            (across, (0, 0, w, thick), 0, 0),
            (across, (0, thick + 1, w, thick), 0, h - thick),
            (down, (0, thick, thick, h - 2 * thick), 0, thick),
            (down, (thick + 1, thick, thick, h - 2 * thick), w - thick, thick),
        )
        return [
            (self._cache.get((finish, size, x, y), partial(_cut, strip, area)), x, y)
            for strip, area, x, y in sides
        ]

    def whole(self, finish: Finish, size: Pixels) -> Surface:
        key = finish, size
        return self._cache.find(key) or self._cache.get(key, partial(self._made, finish, size))

    def _radius(self, finish: Finish, size: Pixels) -> float:
        return min(finish.radius * self._scale, min(size) / 2)

    def _corner(self, finish: Finish, size: Pixels) -> int:
        """How far along a side it reaches."""
        curve = self._radius(finish, size) + finish.edge_width * self._scale
        return math.ceil(curve) + finish.margin(self._scale) + 1

    def _made(self, finish: Finish, size: Pixels) -> Surface:
        margin, radius = finish.margin(self._scale), self._radius(finish, size)
        w, h = (min(length, 2 * self._corner(finish, size) + 1) for length in size)
        if (w, h) == size:
            view = (-margin, -margin, w + 2 * margin, h + 2 * margin)
            plate = from_markup(_plate_shapes(finish, w, h, radius, self._scale), view[2:], view)
        else:
            tile = self.whole(finish._replace(grain=False), (w, h))
            plate = _heightened(_widened(tile, size[0] + 2 * margin), size[1] + 2 * margin)
        if finish.grain:
            border = margin + math.ceil(radius / 3)
            add_grain(plate, plate.get_rect().inflate(-2 * border, -2 * border))
        return plate


def _cut(strip: Surface, area: tuple[int, int, int, int]) -> Surface:
    return strip.subsurface(area).copy()


def _plate_shapes(finish: Finish, w: int, h: int, radius: float, scale: float) -> str:
    def outline(grow: float, paint: str, drop: float = 0) -> str:
        place = f'x="{-grow}" y="{drop - grow}" width="{w + 2 * grow}" height="{h + 2 * grow}"'
        return f'<rect {place} rx="{max(0, radius + grow)}" {paint}/>'

    spread = finish.shadow * scale
    # A ring every two or three pixels looks smooth, and each one costs as much as the plate.
    count = max(3, min(8, round(spread / 2.5)))
    rings = [spread * step / count for step in range(1, count + 1)] if spread else []
    if finish.halo:
        light = f'fill="none" stroke="{finish.halo}" stroke-opacity="{1 - 0.22 ** (1 / count)}"'
        shapes = [outline(ring / 2, f'{light} stroke-width="{ring}"') for ring in rings]
    else:
        shade = f'fill="#0c0604" fill-opacity="{1 - 0.61 ** (1 / count)}"'
        shapes = [outline(ring * 1.3 - spread * 0.4, shade, spread * 0.45) for ring in rings]
    if finish.fill:
        shapes.append(outline(0, f'fill="{finish.fill}"'))
    if finish.edge:
        width = max(1, finish.edge_width * scale)
        line = f'fill="none" stroke="{finish.edge}" stroke-width="{width}"'
        shapes.append(outline(-width / 2, line))
    return "".join(shapes)


def _widened(tile: Surface, width: int) -> Surface:
    if width == tile.width:
        return tile
    half, h = tile.width // 2, tile.height
    wide = pygame.transform.scale(tile.subsurface(half, 0, 1, h), (width, h))
    _stamp(wide, tile.subsurface(0, 0, half, h), (0, 0))
    _stamp(wide, tile.subsurface(half + 1, 0, half, h), (width - half, 0))
    return wide


def _heightened(tile: Surface, height: int) -> Surface:
    if height == tile.height:
        return tile
    half, w = tile.height // 2, tile.width
    tall = pygame.transform.scale(tile.subsurface(0, half, w, 1), (w, height))
    _stamp(tall, tile.subsurface(0, 0, w, half), (0, 0))
    _stamp(tall, tile.subsurface(0, half + 1, w, half), (0, height - half))
    return tall


def _stamp(target: Surface, part: Surface, at: Pixels) -> None:
    """Copy pixels, alpha included, instead of blending them."""
    target.fill((0, 0, 0, 0), part.get_rect(topleft=at))
    target.blit(part, at, special_flags=pygame.BLEND_RGBA_MAX)
