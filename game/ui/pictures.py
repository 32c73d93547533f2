"""Turning SVG into surfaces at the window's own size, and keeping them."""

import io
import math
import os
import re
import threading
import time
from collections import OrderedDict
from collections.abc import Callable, Collection, Hashable, Iterator, Mapping
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager, suppress
from functools import cache
from itertools import takewhile
from typing import NamedTuple
from weakref import WeakValueDictionary

import pygame
from pygame import Surface

from game.engine.files import ASSETS
from game.ui import housekeeping

Pixels = tuple[int, int]

_SVG_ROOT = re.compile(r'<svg [^>]*viewBox="0 0 ([\d.]+) ([\d.]+)"[^>]*>')
_MOST_CORES, _BAND_PIXELS, _ROWS_AT_A_TIME = 4, 2_100_000, 128
_A_MOMENT = 0.001
BLANK = ""
"""The name of a picture that is only a sheet to draw on."""


class Picture(NamedTuple):
    """An SVG at a size in design units. A scene lists those that it would be slow to make."""

    name: str
    size: tuple[float, float]
    backdrop: bool = False


class _OutOfTime(Exception):
    pass


class PictureCache:
    """Keeps the most recently used surfaces, up to a number of pixels."""

    def __init__(self, budget: int) -> None:
        self._budget = budget
        self._held = 0
        self._surfaces: OrderedDict[Hashable, Surface] = OrderedDict()
        self._let_go: WeakValueDictionary[Hashable, Surface] = WeakValueDictionary()
        """One that a recording repeats is never asked for, so it is dropped while still on show."""
        self._coming: dict[Hashable, Future[Surface]] = {}
        self._listed: Collection[Hashable] = ()
        self._deadline = math.inf
        self.made = 0
        self.board: Hashable = None
        """The key of one more that is kept as if listed, being the slowest of all to make."""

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
        if coming and not coming.cancel():
            surface = coming.result()
        elif (surface := self._let_go.pop(key, None)) is None:
            surface = make()
            self.made += 1
        self._collect()
        self._keep(key, surface)
        if time.perf_counter() > self._deadline:
            raise _OutOfTime
        return surface

    def idle(self) -> bool:
        """Whether all that was begun in the background has been made."""
        self._collect()
        return not self._coming

    @contextmanager
    def for_a_moment(self) -> Iterator[Callable[[], bool]]:
        """Break off drawing that runs long. It gives a way to ask whether time is left.

        The break comes just after a surface is kept, so the same drawing gets further next time.
        """
        self._deadline = time.perf_counter() + _A_MOMENT
        try:
            with suppress(_OutOfTime):
                yield lambda: time.perf_counter() <= self._deadline
        finally:
            self._deadline = math.inf

    def _collect(self) -> None:
        """Take in what has been made in the background, so that it counts towards the budget."""
        for key in list(takewhile(lambda key: self._coming[key].done(), self._coming)):
            self._keep(key, self._coming.pop(key).result())

    def _keep(self, key: Hashable, surface: Surface) -> None:
        self._surfaces[key] = surface
        self._held += _weight(surface)
        self._trim(self._budget)

    def _trim(self, room: int) -> None:
        if self._held <= room:
            return
        kept = {self.board, *self._listed}
        listed = sum(map(_weight, filter(None, map(self._surfaces.get, kept))))
        # However much is listed, what is on show needs room too.
        room = max(room, listed + self._budget // 4)
        for _ in range(len(self._surfaces) - 1):
            if self._held <= room:
                break
            oldest = next(iter(self._surfaces))
            if oldest in kept:
                self._surfaces.move_to_end(oldest)
            else:
                self.drop(oldest)

    def drop(self, key: Hashable) -> None:
        if surface := self._surfaces.pop(key, None):
            self._held -= _weight(surface)
            self._let_go[key] = surface

    def prepare(self, makers: Mapping[Hashable, Callable[[], Surface]]) -> None:
        """Have surfaces made in the background, and keep them until others are listed.

        SDL rasterises without holding the GIL.
        """
        self._listed, held = makers.keys(), self._held
        self._trim(self._budget // 2)
        if held - self._held > self._budget // 4:
            workshop().submit(housekeeping.give_back)
        for key in [key for key in self._coming if key not in makers]:
            self._coming.pop(key).cancel()
        for key, make in makers.items():
            self.begin(key, make)

    def begin(self, key: Hashable, make: Callable[[], Surface]) -> None:
        if key not in self._surfaces and key not in self._coming:
            self._coming[key] = workshop().submit(make)

    def clear(self) -> None:
        self._surfaces.clear()
        self._let_go.clear()
        self._held = 0
        for coming in self._coming.values():
            coming.cancel()
        self._coming.clear()


@cache
def workshop() -> ThreadPoolExecutor:
    """One thread for all that is got ready ahead, so that a core is left for the frames."""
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
