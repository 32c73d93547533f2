"""Turning SVG into surfaces at the window's own size, and keeping them."""

import io
import math
import os
import re
import threading
from collections import OrderedDict
from collections.abc import Callable, Collection, Hashable, Mapping
from concurrent.futures import Future, ThreadPoolExecutor
from functools import cache, cached_property
from itertools import takewhile
from typing import NamedTuple

import pygame
from pygame import Surface

from game.engine.files import ASSETS

Pixels = tuple[int, int]

_SVG_ROOT = re.compile(r'<svg [^>]*viewBox="0 0 ([\d.]+) ([\d.]+)"[^>]*>')
_MOST_BANDS = 4


class Picture(NamedTuple):
    """An SVG at a size in design units. A scene lists those that it would be slow to make."""

    name: str
    size: tuple[float, float]
    backdrop: bool = False


class PictureCache:
    """Keeps the most recently used surfaces, up to a number of pixels."""

    def __init__(self, budget: int) -> None:
        self._budget = budget
        self._held = 0
        self._surfaces: OrderedDict[Hashable, Surface] = OrderedDict()
        self._coming: dict[Hashable, Future[Surface]] = {}
        self._listed: Collection[Hashable] = ()

    @cached_property
    def fleeting(self) -> "PictureCache":
        """For the turned and stretched frames of animations, which would crowd all else out."""
        return PictureCache(self._budget // 6)

    def find(self, key: Hashable) -> Surface | None:
        """The quick way to a surface that is already here, for code that runs every frame."""
        surface = self._surfaces.get(key)
        if surface is not None:
            self._surfaces.move_to_end(key)
        return surface

    def get(self, key: Hashable, make: Callable[[], Surface]) -> Surface:
        if surface := self.find(key):
            return surface
        coming = self._coming.pop(key, None)
        surface = make() if coming is None or coming.cancel() else coming.result()
        self._collect()
        self._keep(key, surface)
        return surface

    def _collect(self) -> None:
        """Take in what has been made in the background, so that it counts towards the budget."""
        for key in list(takewhile(lambda key: self._coming[key].done(), self._coming)):
            self._keep(key, self._coming.pop(key).result())

    def _keep(self, key: Hashable, surface: Surface) -> None:
        self._surfaces[key] = surface
        self._held += _weight(surface)
        for _ in range(len(self._surfaces) - 1):
            if self._held <= self._budget:
                break
            oldest = next(iter(self._surfaces))
            if oldest in self._listed:
                self._surfaces.move_to_end(oldest)
            else:
                self._held -= _weight(self._surfaces.pop(oldest))

    def prepare(self, makers: Mapping[Hashable, Callable[[], Surface]]) -> None:
        """Have surfaces made in the background, and keep them until others are listed.

        SDL rasterises without holding the GIL.
        """
        self._listed = makers.keys()
        for key in [key for key in self._coming if key not in makers]:
            self._coming.pop(key).cancel()
        for key, make in makers.items():
            self.begin(key, make)

    def begin(self, key: Hashable, make: Callable[[], Surface]) -> None:
        if key not in self._surfaces and key not in self._coming:
            self._coming[key] = _workshop().submit(make)

    def clear(self) -> None:
        self._surfaces.clear()
        self._held = 0
        for coming in self._coming.values():
            coming.cancel()
        self._coming.clear()


@cache
def _workshop() -> ThreadPoolExecutor:
    return ThreadPoolExecutor(1, "pictures")


def _weight(surface: Surface) -> int:
    # The constant stands for the key and the bookkeeping, so that tiny surfaces count too.
    return surface.width * surface.height + 500


def load_svg(name: str, size: Pixels) -> Surface:
    """assets/NAME.svg, as large as fits `size` without distortion."""
    return pygame.image.load_sized_svg(ASSETS / f"{name}.svg", size).convert_alpha()


def from_markup(shapes: str, size: Pixels, view: tuple[float, float, float, float]) -> Surface:
    return _rasterise(shapes, size, view).convert_alpha()


def _rasterise(shapes: str, size: Pixels, view: tuple[float, float, float, float]) -> Surface:
    box = " ".join(map(str, view))
    document = f'<svg width="{size[0]}" height="{size[1]}" viewBox="{box}">{shapes}</svg>'
    return pygame.image.load(io.BytesIO(document.encode()), "shapes.svg")


def tinted(surface: Surface, ink: str) -> Surface:
    """A white picture in another ink."""
    copy = surface.copy()
    copy.fill(ink, special_flags=pygame.BLEND_RGB_MULT)
    return copy


def wash(ink: str, size: Pixels) -> Surface:
    sheet = Surface(size, pygame.SRCALPHA)
    sheet.fill(ink)
    return sheet


def printed(name: str, size: Pixels, grain: bool = True) -> Surface:
    """An opaque picture with paper grain over it, cropped evenly if its proportions differ."""
    document = (ASSETS / f"{name}.svg").read_text(encoding="utf-8")
    root = _SVG_ROOT.match(document)
    assert root, f"{name}.svg has no viewBox from the origin"
    (w, h), shapes = size, document[root.end() :].rstrip().removesuffix("</svg>")
    unit = min(float(root[1]) / w, float(root[2]) / h)
    left, top = (float(root[1]) - w * unit) / 2, (float(root[2]) - h * unit) / 2
    # When the player is waiting for it, each core rasterises a band.
    hurry = threading.current_thread() is threading.main_thread()
    tall = math.ceil(h / (min(os.cpu_count() or 1, _MOST_BANDS) if hurry else 1))

    def band(y: int) -> Surface:
        strip = _rasterise(shapes, (w, tall), (left, top + y * unit, w * unit, tall * unit))
        # It is opaque, so a plain copy does, and saves converting it first.
        strip.set_alpha(None)
        return strip

    sheet = Surface(size)
    with ThreadPoolExecutor(_MOST_BANDS) as cores:
        sheet.fblits(
            zip(
                cores.map(band, range(0, h, tall)), ((0, y) for y in range(0, h, tall)), strict=True
            )
        )
    if grain:
        add_grain(sheet, sheet.get_rect())
    return sheet


@cache
def _grain() -> Surface:
    return pygame.image.load(ASSETS / "grain.png").convert_alpha()


def add_grain(surface: Surface, area: pygame.Rect) -> None:
    # A copy, because SDL notes a surface's last target in it, and threads would share that.
    grain = _grain().copy()
    paper = surface.subsurface(area)
    for x in range(0, area.w, grain.width):
        for y in range(0, area.h, grain.height):
            paper.blit(grain, (x, y))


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


def plate(finish: Finish, size: Pixels, scale: float) -> Surface:
    """A plate with its margin. Only the corners are rasterised; the sides are stretched."""
    margin = finish.margin(scale)
    radius = min(finish.radius * scale, min(size) / 2)
    corner = math.ceil(radius + finish.edge_width * scale) + margin + 1
    w, h = (min(length, 2 * corner + 1) for length in size)
    view = (-margin, -margin, w + 2 * margin, h + 2 * margin)
    tile = from_markup(_plate_shapes(finish, w, h, radius, scale), view[2:], view)
    whole = _widened(tile, size[0] + 2 * margin)
    whole = _heightened(whole, size[1] + 2 * margin)
    if finish.grain:
        border = margin + math.ceil(radius / 3)
        add_grain(whole, whole.get_rect().inflate(-2 * border, -2 * border))
    return whole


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
