"""What a scene draws on, in design units.

Drawing only lists cached surfaces; the painter then repaints what differs from the last frame.
So a scene simply draws everything, every frame. A new size, ink or text makes a new surface:
animate with position, `alpha`, `turn` and `stretch`, not with a box's size.
"""

from collections.abc import Callable, Hashable
from functools import partial
from typing import Any, NamedTuple
from weakref import WeakKeyDictionary

import pygame
from pygame import Rect, Surface

from game.ui import pictures
from game.ui.geometry import SCREEN, Box, Camera, Point, Size
from game.ui.painter import Stamp, paint
from game.ui.pictures import Finish, PictureCache, Pixels
from game.ui.targets import Attention, Target
from game.ui.text import Style, fit, render
from game.ui.theme import DEN, NIGHT, WHITE

_GLOW = "#ffe27a"
_STRIP = 128


class Writing(NamedTuple):
    """Text that is on show, for checking that it can be read."""

    text: str
    box: Box
    size: float
    clipped: bool


_layer_writings: WeakKeyDictionary[Surface, list[Writing]] = WeakKeyDictionary()


def _writings_on(layer: Surface, box: Box) -> list[Writing]:
    return [each._replace(box=each.box.moved(box.x, box.y)) for each in _layer_writings[layer]]


class Canvas:
    def __init__(
        self, cache: PictureCache, view: Camera, large_text: bool, last: "Canvas | None" = None
    ) -> None:
        self.theme = DEN
        self.attention = Attention()
        self.large_text: bool = large_text
        self.scale = view.zoom
        self.stamps: list[Stamp] = []
        self.targets: list[Target] = []
        self._cache = cache
        self._view: Camera = view
        alike = last and (last._view, last.large_text) == (view, large_text)
        self._earlier = last.repeatable if last and alike else {}
        self.repeatable: dict[Hashable, list[list[Any]]] = {}
        self._notes: list[Writing | Box | Callable[[], list[Writing]]] = []

    def pixels(self, box: Box) -> Rect:
        left, top = self._view.origin
        scale = self.scale
        return Rect(
            round(left + box.x * scale),
            round(top + box.y * scale),
            max(1, round(box.w * scale)),
            max(1, round(box.h * scale)),
        )

    def backdrop(self, name: str, box: Box = SCREEN) -> None:
        """An opaque SVG of the box's own proportions, with paper grain."""
        key = ("backdrop", name, box.w, box.h)
        self._stamp(self._cache.find(key) or self._cache.get(key, self._printer(name, box)), box)
        self.cover(box)

    def preload(self, name: str, box: Box = SCREEN, *, backdrop: bool = False) -> None:
        """Have a large picture made in the background, so that showing it stalls no frame."""
        key = ("backdrop", name, box.w, box.h) if backdrop else (name, box.w, box.h, None)
        if not self._cache.find(key):
            self._cache.prepare(key, (self._printer if backdrop else self._loader)(name, box))

    def _printer(self, name: str, box: Box) -> Callable[[], Surface]:
        # A pixel to spare on each side, so that rounding leaves no seam.
        w, h = self._size(box)
        return partial(pictures.printed, name, (w + 2, h + 2))

    def _loader(self, name: str, box: Box) -> Callable[[], Surface]:
        return partial(pictures.load_svg, name, self._size(box))

    def _size(self, box: Box) -> Pixels:
        return max(1, round(box.w * self.scale)), max(1, round(box.h * self.scale))

    def picture(
        self,
        name: str,
        box: Box,
        *,
        ink: str | None = None,
        alpha: float = 1,
        turn: float = 0,
        stretch: Size = (1, 1),
    ) -> None:
        """assets/NAME.svg, fitted into the box. `ink` tints a white picture.

        `turn` is in degrees, clockwise. A negative `stretch` mirrors.
        """
        key = (name, box.w, box.h, ink)
        surface = self._cache.find(key)
        if not surface:
            surface = self._cache.get((name, box.w, box.h, None), self._loader(name, box))
            if ink:
                surface = self._cache.get(key, partial(pictures.tinted, surface, ink))
        if turn or stretch != (1, 1):
            surface = self._posed(key, surface, turn, stretch)
        self._stamp(surface, box, alpha)

    def shapes(self, markup: str, box: Box, *, alpha: float = 1) -> None:
        """SVG elements written at run time, in design units. Only what lies in the box shows."""
        size = self._size(box)
        surface = self._cache.get((markup, box), lambda: pictures.from_markup(markup, size, box))
        self._stamp(surface, box, alpha)

    def layer(
        self,
        key: Hashable,
        box: Box,
        draw: Callable[["Canvas"], object],
        *,
        opaque: bool = False,
        alpha: float = 1,
        turn: float = 0,
        stretch: Size = (1, 1),
    ) -> None:
        """Many things as one cached picture, such as a card face or a whole board.

        `draw` works from (0, 0) to the box's size, and is called again only for a new key.
        """
        key = ("layer", key, box.w, box.h, self.large_text)
        surface = self._cache.find(key) or self._cache.get(
            key, partial(self._flattened, draw, box, opaque)
        )
        if turn or stretch != (1, 1):
            surface = self._posed(key, surface, turn, stretch)
        else:
            self._notes.append(partial(_writings_on, surface, box))
        self._stamp(surface, box, alpha)

    def _flattened(self, draw: Callable[["Canvas"], object], box: Box, opaque: bool) -> Surface:
        inner = Canvas(self._cache, Camera(self.scale), self.large_text)
        inner.theme = self.theme
        draw(inner)
        sheet = Surface(self._size(box), 0 if opaque else pygame.SRCALPHA)
        paint(sheet, inner.stamps)
        _layer_writings[sheet] = inner.writings()
        return sheet

    def _posed(self, key: Hashable, surface: Surface, turn: float, stretch: Size) -> Surface:
        w, h = round(surface.width * stretch[0]), round(surface.height * stretch[1])
        half_degrees = round(turn * 2) % 720

        def make() -> Surface:
            posed = pygame.transform.flip(surface, w < 0, h < 0) if min(w, h) < 0 else surface
            if (abs(w), abs(h)) != posed.size:
                posed = pygame.transform.smoothscale(posed, (max(1, abs(w)), max(1, abs(h))))
            if half_degrees:
                posed = pygame.transform.rotozoom(posed, -half_degrees / 2, 1)
            return posed

        return self._cache.fleeting.get((key, w, h, half_degrees), make)

    def image(self, surface: Surface, centre: Point, alpha: float = 1) -> None:
        """A surface that is already at the window's scale. It must never be drawn on again."""
        self._stamp(surface, Box(*centre, 0, 0), alpha)

    def _stamp(self, surface: Surface, box: Box, alpha: float = 1) -> None:
        if alpha > 0:
            scale, (left, top) = self._view
            (x, y, w, h), (wide, tall) = box, surface.size
            x = round(left + (x + w / 2) * scale - wide / 2)
            y = round(top + (y + h / 2) * scale - tall / 2)
            self.stamps.append((surface, x, y, 255 if alpha >= 1 else int(alpha * 255)))

    def plate(self, box: Box, finish: Finish, *, alpha: float = 1) -> None:
        """A rounded rectangle; a radius of half its side or more makes it a disc or a pill."""
        key = (finish, box.w, box.h)
        surface = self._cache.find(key) or self._cache.get(
            key, partial(pictures.plate, finish, self._size(box), self.scale)
        )
        self._stamp(surface, box, alpha)

    def disc(self, centre: Point, radius: float, ink: str, *, alpha: float = 1) -> None:
        self.plate(Box.around(centre, 2 * radius), Finish(ink, radius), alpha=alpha)

    def glow(self, box: Box, radius: float = 14, *, strong: bool = False) -> None:
        """The light round a legal target."""
        self.plate(box.inset(-2), Finish(None, radius + 2, NIGHT, 2, 20 if strong else 13, _GLOW))
        self.plate(box.inset(-7), Finish(None, radius + 7, WHITE if strong else _GLOW, 5))

    def veil(self, alpha: float = 0.6, box: Box = SCREEN, ink: str = NIGHT) -> None:
        """Dim all that has been drawn in the box."""
        self.shade(alpha, box, ink)
        self.cover(box)

    def shade(self, alpha: float, box: Box, ink: str = NIGHT) -> None:
        """A wash of ink, laid in strips so that it needs no surface the size of the screen."""
        area = self.pixels(box).inflate(2, 2)
        for y in range(area.top, area.bottom if alpha > 0 else area.top, _STRIP):
            size = (area.w, min(_STRIP, area.bottom - y))
            strip = self._cache.get((ink, size), partial(pictures.wash, ink, size))
            self.stamps.append((strip, area.x, y, min(255, int(alpha * 255))))

    def text(self, words: str, box: Box, style: Style, *, alpha: float = 1) -> Box:
        """Write words at the largest size, up to the style's, that fits. Gives the space used."""
        block, (dx, dy, w, h) = fit(words, box.w, box.h, style, self.scale, self.large_text)
        used = Box(box.x + dx, box.y + dy, w, h)
        if w:
            key = (block, style)
            surface = self._cache.find(key) or self._cache.get(key, partial(render, *key))
            self._stamp(surface, used, alpha)
            self._notes.append(Writing(words, used, block.size / self.scale, block.clipped))
        return used

    def measure(self, words: str, width: float, style: Style) -> Size:
        """The space that words need at their full size, when wrapped to a width."""
        _, used = fit(words, width, SCREEN.h * 4, style, self.scale, self.large_text)
        return used.w + 1 / self.scale, used.h + 1 / self.scale

    def fits_one_line(self, words: str, width: float, font: str) -> bool:
        """Whether words fit a width unbroken, at the smallest size if need be."""
        return self.measure(words, SCREEN.w * 4, Style(0, font=font))[0] <= width

    def cover(self, box: Box) -> None:
        """Say that a card or panel is meant to lie over any text drawn there so far."""
        self._notes.append(box)

    def writings(self) -> list[Writing]:
        showing: list[Writing] = []
        for note in self._notes:
            if isinstance(note, Writing):
                showing.append(note)
            elif callable(note):
                showing += note()
            else:
                showing = [writing for writing in showing if not writing.box.overlaps(note)]
        return showing

    def again(self, key: Hashable, draw: Callable[[], object]) -> None:
        """Do `draw`, or repeat what it did in the last frame if its key has not changed since.

        For busy parts of a screen that seldom change. The key must cover all that `draw` reads.
        """
        attention = self.attention
        key = (key, self.theme, attention.pointed, attention.held)
        lists: tuple[list[Any], ...] = (self.stamps, self.targets, self._notes)
        if parts := self._earlier.get(key):
            for whole, part in zip(lists, parts, strict=True):
                whole.extend(part)
        else:
            starts = [len(whole) for whole in lists]
            draw()
            parts = [whole[start:] for whole, start in zip(lists, starts, strict=True)]
        self.repeatable[key] = parts

    def beneath(self, draw: Callable[["Canvas"], object]) -> None:
        """Draw something under all that has been drawn so far."""
        under = Canvas(self._cache, self._view, self.large_text)
        under.theme, under.attention = self.theme, self.attention
        draw(under)
        self.stamps[:0], self.targets[:0] = under.stamps, under.targets
        self._notes[:0] = under._notes

    def target(self, target: Target) -> bool:
        """Offer something to press or point at. Tells whether the player is on it now."""
        self.targets.append(target)
        return self.attention.pointed == target.key
