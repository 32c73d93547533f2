"""Turning SVG into surfaces at the window's own size."""

import io
import math
import os
import re
import threading
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from typing import NamedTuple

import pygame
from pygame import Surface

from game.engine.files import ASSETS

Pixels = tuple[int, int]

_SVG_ROOT = re.compile(r'<svg [^>]*viewBox="0 0 ([\d.]+) ([\d.]+)"[^>]*>')
_MOST_CORES, _BAND_PIXELS, _ROWS_AT_A_TIME = 4, 2_100_000, 128
BLANK = ""
"""The name of a picture that is only a sheet to draw on."""


class Picture(NamedTuple):
    """An SVG at a size in design units. A scene lists those that it would be slow to make."""

    name: str
    size: tuple[float, float]
    backdrop: bool = False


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


def wash(ink: str, opacity: int, size: Pixels) -> Surface:
    """Its pixels hold the opacity, since they then blend in a third of the time."""
    sheet = Surface(size, pygame.SRCALPHA if opacity < 255 else 0)
    sheet.fill((*pygame.Color(ink)[:3], opacity))
    return sheet


def blank(size: Pixels) -> Surface:
    """New memory is slow at its first touch. Scaling touches it all, and without the GIL."""
    return pygame.transform.scale(Surface((1, 1)), size)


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
    cores = min(os.cpu_count() or 1, _MOST_CORES) if hurry else 1
    tall = math.ceil(h / max(cores, math.ceil(w * h / _BAND_PIXELS)))

    def band(y: int) -> Surface:
        strip = _rasterise(shapes, (w, tall), (left, top + y * unit, w * unit, tall * unit))
        # It is opaque, so a plain copy does, and saves converting it first.
        strip.set_alpha(None)
        return strip

    with ThreadPoolExecutor(cores) as pool:
        tops = range(0, h, tall)
        strips, sheet = pool.map(band, tops), blank(size)
        for y, strip in zip(tops, strips, strict=True):
            # A blit holds the GIL, so each is kept short.
            for row in range(0, tall, _ROWS_AT_A_TIME):
                sheet.blit(strip, (0, y + row), (0, row, w, _ROWS_AT_A_TIME))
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
