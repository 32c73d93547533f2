"""What a scene draws on, in design units.

Drawing only lists cached surfaces; the painter then repaints what differs from the last frame.
So a scene simply draws everything, every frame. A new size, ink or text makes a new surface:
animate with position, `alpha`, `turn` and `stretch`, not with a box's size.
"""

from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import partial
from typing import Any, ClassVar, Literal, NamedTuple
from weakref import WeakKeyDictionary

import pygame
from msgspec import Struct
from pygame import Rect, Surface

from game.ui import contrast, pictures
from game.ui.geometry import SCREEN, Box, Camera, Point, Size
from game.ui.intents import Action
from game.ui.painter import Stamp, paint
from game.ui.pictures import Finish, Picture, PictureCache, Pixels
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
    broken: tuple[str, ...]


When = Literal["always", "once", "reader", "asked"]


class Line(NamedTuple):
    """Words for speech, which are said as they appear."""

    words: str
    when: When = "always"
    """Or only the first time on this screen, in Screen reader mode, or on the repeat key."""


_face_writings: WeakKeyDictionary[Surface, list[Writing]] = WeakKeyDictionary()


def _writings_on(face: Surface, box: Box) -> list[Writing]:
    return [each._replace(box=each.box.moved(box.x, box.y)) for each in _face_writings[face]]


class Face(Struct, frozen=True):
    """Art that is drawn by code, such as a card with words on it.

    Its fields are all that `paint` may read, so the value is its own key in the cache and no
    change can leave stale pixels behind.
    """

    direct: ClassVar[bool] = False
    """Whether it is drawn part by part, and may spill out of its box. Then it cannot turn."""
    opaque: ClassVar[bool] = False

    def paint(self, canvas: "Canvas", box: Box) -> None:
        raise NotImplementedError


_Note = Writing | Box | Callable[[], list[Writing]]


class Recording(NamedTuple):
    """What some drawing did, which any canvas of the same `look` can repeat."""

    stamps: list[Stamp]
    notes: list[_Note]


class Canvas:
    def __init__(
        self, cache: PictureCache, view: Camera, large_text: bool, high_contrast: bool = False
    ) -> None:
        self.theme = DEN
        self.attention = Attention()
        self.large_text: bool = large_text
        self.high_contrast: bool = high_contrast
        """The canvas sees to it. A face need ask only about shapes that it writes itself."""
        self.scale = view.zoom
        self.stamps: list[Stamp] = []
        self.targets: list[Target] = []
        self.shortcuts: dict[Action, Target] = {}
        """Keys that set something off wherever the focus is."""
        self.panels: list[Box] = []
        self.lines: list[Line] = []
        self.groups: list[Box] = []
        """Rows whose text is said as the focus enters them, rather than with the screen's."""
        self.has_bar = False
        self._cache = cache
        self._view: Camera = view
        self._notes: list[_Note] = []

    @property
    def look(self) -> Hashable:
        return self._cache, self._view, self.large_text, self.high_contrast, self.theme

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
        self._stamp(self._surface(Picture(name, (box.w, box.h), backdrop=True)), box)
        self.cover(box)

    def backdrops(self, parts: Sequence[tuple[str, Box]]) -> None:
        """Several at once, which two cores then make from opposite ends."""
        for name, box in reversed(parts):
            picture = Picture(name, box.size, backdrop=True)
            self._cache.begin(self._key(picture), self._maker(picture))
        for name, box in parts:
            self.backdrop(name, box)

    def prepare(self, listed: Iterable[Picture]) -> None:
        self._cache.prepare({self._key(picture): self._maker(picture) for picture in listed})

    def _surface(self, picture: Picture) -> Surface:
        key = self._key(picture)
        return self._cache.find(key) or self._cache.get(key, self._maker(picture))

    def _key(self, picture: Picture) -> Hashable:
        return picture, self.high_contrast

    def _maker(self, picture: Picture) -> Callable[[], Surface]:
        w, h = self._size(Box(0, 0, *picture.size))
        name = contrast.plain_picture(picture.name) if self.high_contrast else picture.name
        if picture.backdrop:
            # A pixel to spare on each side, so that rounding leaves no seam.
            return partial(pictures.printed, name, (w + 2, h + 2), grain=not self.high_contrast)
        return partial(pictures.load_svg, name, (w, h))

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
        picture = Picture(name, (box.w, box.h))
        key, surface = (self._key(picture), ink), self._surface(picture)
        if ink:
            surface = self._cache.get(key, partial(pictures.tinted, surface, ink))
        if turn or stretch != (1, 1):
            surface = self._posed(key, surface, turn, stretch)
        self._stamp(surface, box, alpha)

    def loaded(self, key: Hashable, load: Callable[[Pixels], Surface], box: Box) -> None:
        """A picture from outside the assets. `load` is given the pixels that it may fill."""
        self._stamp(self._cache.get((key, box.size), partial(load, self._size(box))), box)

    def shapes(self, markup: str, box: Box, *, alpha: float = 1) -> None:
        """SVG elements written at run time, in design units. Only what lies in the box shows."""
        size = self._size(box)
        surface = self._cache.get((markup, box), lambda: pictures.from_markup(markup, size, box))
        self._stamp(surface, box, alpha)

    def face(
        self, face: Face, box: Box, *, alpha: float = 1, turn: float = 0, stretch: Size = (1, 1)
    ) -> None:
        if face.direct:
            first = len(self.stamps)
            face.paint(self, box)
            if alpha < 1:
                faded = [(*stamp[:3], int(stamp[3] * alpha)) for stamp in self.stamps[first:]]
                self.stamps[first:] = faded
            return
        key = (face, box.w, box.h, self.large_text, self.high_contrast, self.theme)
        surface = self._cache.find(key) or self._cache.get(key, partial(self._flattened, face, box))
        if turn or stretch != (1, 1):
            surface = self._posed(key, surface, turn, stretch)
        else:
            self._notes.append(partial(_writings_on, surface, box))
        self._stamp(surface, box, alpha)

    def art(self, art: str | Face | None, box: Box, **pose: Any) -> None:
        """A picture by its name, or a face."""
        if isinstance(art, str):
            self.picture(art, box, **pose)
        elif art is not None:
            self.face(art, box, **pose)

    def _flattened(self, face: Face, box: Box) -> Surface:
        inner = Canvas(self._cache, Camera(self.scale), self.large_text, self.high_contrast)
        inner.theme = self.theme
        face.paint(inner, Box(0, 0, box.w, box.h))
        sheet = Surface(self._size(box), 0 if face.opaque else pygame.SRCALPHA)
        paint(sheet, inner.stamps)
        _face_writings[sheet] = inner.writings()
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

    def photograph(self, first: int, box: Box) -> Surface:
        """All that has been drawn in a box since stamp `first`. The next photo replaces it."""
        area = self.pixels(box)
        photo = self.scratch("photograph", box)
        paint(photo, [(s, x - area.x, y - area.y, a) for s, x, y, a in self.stamps[first:]])
        return photo

    def scratch(self, purpose: str, box: Box) -> Surface:
        """A surface to draw on, kept because a new one of a screen's size costs half a frame."""
        size = self.pixels(box).size
        return self._cache.get((Surface, purpose, size), partial(Surface, size))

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
        if self.high_contrast:
            finish = contrast.bold_finish(finish, min(box.size))
        key = (finish, box.w, box.h)
        surface = self._cache.find(key) or self._cache.get(
            key, partial(pictures.plate, finish, self._size(box), self.scale)
        )
        self._stamp(surface, box, alpha)

    def disc(self, centre: Point, radius: float, ink: str, *, alpha: float = 1) -> None:
        self.plate(Box.around(centre, 2 * radius), Finish(ink, radius), alpha=alpha)

    def glow(self, box: Box, radius: float = 14, *, strong: bool = False) -> None:
        """The light round a legal target."""
        if self.high_contrast:
            self.ring(box, radius, contrast.WHITE if strong else contrast.YELLOW, 7)
            return
        self.plate(box.inset(-2), Finish(None, radius + 2, NIGHT, 2, 20 if strong else 13, _GLOW))
        self.plate(box.inset(-7), Finish(None, radius + 7, WHITE if strong else _GLOW, 5))

    def ring(self, box: Box, radius: float, ink: str, width: float) -> None:
        """A bright line between two black ones, which shows on any ground."""
        for reach, line, wide in ((width + 7, contrast.BLACK, width + 7), (width + 3, ink, width)):
            self.plate(box.inset(-reach), Finish(None, radius + reach, line, wide))

    def veil(self, alpha: float = 0.6, box: Box = SCREEN, ink: str = NIGHT) -> None:
        """Dim all that has been drawn in the box."""
        self.shade(1 - (1 - alpha) ** 2 if self.high_contrast else alpha, box, ink)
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
            if self.high_contrast:
                style = contrast.legible(style, self._grounds(used))
            key = (block, style)
            surface = self._cache.find(key) or self._cache.get(key, partial(render, *key))
            self._stamp(surface, used, alpha)
            size = block.size / self.scale
            self._notes.append(Writing(words, used, size, block.clipped, block.broken))
        return used

    def _grounds(self, box: Box) -> tuple[str | None, ...]:
        area = self.pixels(box)
        spots = ((area.x + area.w * sixths // 6, area.centery) for sixths in (3, 1, 5))
        return tuple(contrast.ground_at(self.stamps, spot) for spot in spots)

    def measure(self, words: str, width: float, style: Style) -> Size:
        """The space that words need at their full size, when wrapped to a width."""
        _, used = fit(words, width, SCREEN.h * 4, style, self.scale, self.large_text)
        return used.w + 1 / self.scale, used.h + 1 / self.scale

    def fits(self, words: str, box: Box, font: str) -> bool:
        """Whether words fit a box with none of them broken, at the smallest size if need be."""
        block, _ = fit(words, box.w, box.h, Style(0, font=font), self.scale, self.large_text)
        return not (block.clipped or block.broken)

    def least_width(self, words: str, font: str) -> float:
        """What words need on one line, at the smallest size."""
        return self.measure(words, SCREEN.w * 4, Style(0, font=font))[0]

    def fits_one_line(self, words: str, width: float, font: str) -> bool:
        """Whether words fit a width unbroken, at the smallest size if need be."""
        return self.least_width(words, font) <= width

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

    def record(self, draw: Callable[[], object]) -> Recording:
        """Do some drawing, and note it down for `repeat`."""
        stamps, notes = len(self.stamps), len(self._notes)
        draw()
        return Recording(self.stamps[stamps:], self._notes[notes:])

    def repeat(self, recording: Recording) -> None:
        self.stamps += recording.stamps
        self._notes += recording.notes

    def adopt(self, other: "Canvas") -> None:
        """Lay over this canvas one that was drawn for the same window in other units."""
        into = Camera(other.scale / self.scale, self._view.locate(other._view.origin))
        self.stamps += other.stamps
        self.targets += [each._replace(box=into.show_box(each.box)) for each in other.targets]
        self._notes.append(
            lambda: [
                each._replace(box=into.show_box(each.box), size=each.size * into.zoom)
                for each in other.writings()
            ]
        )

    def rehearse(self, draw: Callable[["Canvas"], object]) -> None:
        """Draw unseen, so that the pictures are ready for a later frame that needs many."""
        unseen = Canvas(self._cache, self._view, self.large_text, self.high_contrast)
        unseen.theme = self.theme
        draw(unseen)

    def say(self, words: str, when: When = "always") -> None:
        if words:
            self.lines.append(Line(words, when))

    def begin_scene(self) -> None:
        """What has been drawn so far can no longer be pressed or heard."""
        for offered in (self.targets, self.shortcuts, self.panels, self.lines, self.groups):
            offered.clear()
        self.has_bar = False

    def target(self, target: Target) -> bool:
        """Offer something to press or point at. Tells whether the player is on it now."""
        self.targets.append(target)
        return self.attention.pointed == target.id
