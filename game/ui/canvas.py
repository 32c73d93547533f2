"""What a scene draws on, in design units.

Drawing only lists cached surfaces; the painter then repaints what differs from the last frame.
So a scene simply draws everything, every frame. A new size, ink or text makes a new surface:
animate with position, `alpha`, `turn` and `stretch`, not with a box's size.
"""

from collections import deque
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
from game.ui.pictures import Picture, Pixels
from game.ui.plates import Finish, Plates
from game.ui.recording import Note, Recording, Writing
from game.ui.stamps import Scaled, Stamp, paint
from game.ui.stock import Stock
from game.ui.targets import Attention, Target
from game.ui.text import Style, fit, render
from game.ui.theme import DEN, NIGHT, WHITE

_GLOW = "#ffe27a"
_STRIP, _HEM, _RECORDINGS = 32, 4, 96


When = Literal["always", "once", "reader", "asked"]


class Line(NamedTuple):
    """Words for speech, which are said as they appear."""

    words: str
    when: When = "always"
    """Or only the first time on this screen, in Screen reader mode, or on the repeat key."""


_face_writings: WeakKeyDictionary[Surface, list[Writing]] = WeakKeyDictionary()


def _opacity(alpha: float) -> int:
    return 255 if alpha >= 1 else int(alpha * 255)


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
    """True for a whole board, and for nothing else."""

    def paint(self, canvas: "Canvas", box: Box) -> None:
        raise NotImplementedError


Drawing = Callable[["Canvas"], object]


class Canvas:
    def __init__(
        self, stock: Stock, view: Camera, large_text: bool, high_contrast: bool = False
    ) -> None:
        self.theme = DEN
        self.attention = Attention()
        self.large_text: bool = large_text
        self.high_contrast: bool = high_contrast
        """The canvas sees to it. A face need ask only about shapes that it writes itself."""
        self.scale = view.zoom
        self.stamps: list[Stamp] = []
        self.held: list[Rect] = []
        self.targets: list[Target] = []
        self.shortcuts: dict[Action, Target] = {}
        """Keys that set something off wherever the focus is."""
        self.panels: list[Box] = []
        self.lines: list[Line] = []
        self.groups: list[Box] = []
        """Rows whose text is said as the focus enters them, rather than with the screen's."""
        self.wanted_soon: Sequence[Picture] = ()
        """A table's pictures, whichever scene it is drawn in."""
        self.rehearsals = deque[Drawing]()
        """To be drawn unseen, so that their pictures are ready for the frame that needs them."""
        self.has_bar = False
        self.drafts = 0
        """Large pictures that were turned or stretched roughly, being in motion."""
        self._in_motion = True
        self._stock, self._cache = stock, stock.pictures
        self._made_before = stock.pictures.made
        self._plates = Plates(stock.pictures, self.scale)
        self._view: Camera = view
        self._notes: list[Note] = []
        self._backdrops: list[Picture] = []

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
        picture = Picture(name, (box.w, box.h), backdrop=True)
        self._backdrops.append(picture)
        self._stamp(self.surface(picture), box)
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

    def surface(self, picture: Picture) -> Surface:
        key = self._key(picture)
        return self._cache.find(key) or self._cache.get(key, self._maker(picture))

    def _key(self, picture: Picture) -> Hashable:
        return picture, self.high_contrast

    def _maker(self, picture: Picture) -> Callable[[], Surface]:
        w, h = self._size(Box(0, 0, *picture.size))
        name = contrast.plain_picture(picture.name) if self.high_contrast else picture.name
        if picture.name == pictures.BLANK:
            return partial(pictures.blank, (w, h))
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
        key, surface = (self._key(picture), ink), self.surface(picture)
        if ink:
            surface = self._cache.get(key, partial(pictures.tinted, surface, ink))
        if turn or stretch != (1, 1):
            self._stamp(self._posed(key, surface, turn, stretch), box, alpha)
        else:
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
        if face.opaque:
            self._cache.board = key
        surface = self._cache.find(key) or self._cache.get(key, partial(self._flattened, face, box))
        if turn or stretch != (1, 1):
            self._stamp(self._posed(key, surface, turn, stretch), box, alpha)
        else:
            self._notes.append(partial(_writings_on, surface, box))
            self._stamp(surface, box, alpha)

    def art(self, art: str | Face | None, box: Box, **pose: Any) -> None:
        """A picture by its name, or a face."""
        if isinstance(art, str):
            self.picture(art, box, **pose)
        elif art is not None:
            self.face(art, box, **pose)

    def _aside(self, view: Camera) -> "Canvas":
        """Another canvas, whose drawing is to be kept."""
        other = Canvas(self._stock, view, self.large_text, self.high_contrast)
        other.theme, other._in_motion = self.theme, False
        return other

    def _flattened(self, face: Face, box: Box) -> Surface:
        inner = self._aside(Camera(self.scale))
        face.paint(inner, Box(0, 0, box.w, box.h))
        sheet = Surface(self._size(box), 0 if face.opaque else pygame.SRCALPHA)
        paint(sheet, inner.stamps)
        _face_writings[sheet] = inner.writings()
        # A board is printed once, so its large parts would only take up room.
        for picture in inner._backdrops if face.opaque else ():
            self._cache.drop(self._key(picture))
        return sheet

    def _posed(
        self, key: Hashable, surface: Surface, turn: float, stretch: Size
    ) -> Surface | Scaled:
        posed, rough = self._stock.poses.of(key, surface, turn, stretch, self._in_motion)
        self.drafts += rough
        return posed

    def photograph(self, first: int, box: Box, photo: Surface, part: Rect) -> None:
        """Paint on a part of `photo` all that has been drawn in a box since stamp `first`."""
        x, y = self.pixels(box).move(part.topleft).topleft
        moved = [(surface, left - x, top - y, a) for surface, left, top, a in self.stamps[first:]]
        paint(photo.subsurface(part), moved)

    def enlarge(self, small: Surface, box: Box) -> None:
        area = self.pixels(box)
        self.stamps.append((Scaled(small, area.size), area.x, area.y, 255))

    def _stamp(self, surface: Surface | Scaled, box: Box, alpha: float = 1) -> None:
        if alpha > 0:
            x, y = self._corner(box, surface.size)
            self.stamps.append((surface, x, y, _opacity(alpha)))

    def _corner(self, box: Box, size: Pixels) -> Pixels:
        """Of so many pixels about the middle of a box."""
        (scale, (left, top)), (x, y, w, h) = self._view, box
        return (
            round(left + (x + w / 2) * scale - size[0] / 2),
            round(top + (y + h / 2) * scale - size[1] / 2),
        )

    def plate(self, box: Box, finish: Finish, *, alpha: float = 1) -> None:
        """A rounded rectangle; a radius of half its side or more makes it a disc or a pill."""
        if self.high_contrast:
            finish = contrast.bold_finish(finish, min(box.size))
        size = self._size(box)
        if finish.fill:
            self._stamp(self._plates.whole(finish, size), box, alpha)
        elif alpha > 0:
            margin = 2 * finish.margin(self.scale)
            left, top = self._corner(box, (size[0] + margin, size[1] + margin))
            for part, x, y in self._plates.parts(finish, size):
                self.stamps.append((part, left + x, top + y, _opacity(alpha)))

    def dots(self, spots: Iterable[Point], size: Size, finish: Finish) -> None:
        """Many small plates, all alike."""
        if self.high_contrast:
            finish = contrast.bold_finish(finish, min(size))
        dot = self._plates.whole(finish, self._size(Box(0, 0, *size)))
        self.stamps += [(dot, *self._corner(Box(x, y, 0, 0), dot.size), 255) for x, y in spots]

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

    def shade(self, alpha: float, box: Box, ink: str = NIGHT, lowered: float = 1) -> None:
        """A wash of ink, laid in strips so that it needs no surface the size of the screen.

        One that is only partly `lowered` thins out at its hem.
        """
        area = self.pixels(box).inflate(2, 2)
        tops = range(area.top, area.bottom if alpha > 0 else area.top, _STRIP)
        reach = round(lowered * (len(tops) + _HEM))
        for y, above_the_end in zip(tops, range(reach, 0, -1), strict=False):
            opacity = _opacity(alpha * min(1, above_the_end / _HEM))
            size = (area.w, min(_STRIP, area.bottom - y))
            self.stamps.append((self._stock.wash(ink, opacity, size), area.x, y, 255))

    def hold(self, box: Box) -> None:
        """Leave in a box whatever the last frame showed there."""
        self.held.append(self.pixels(box))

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
        stamps, notes, drafts = len(self.stamps), len(self._notes), self.drafts
        draw()
        return Recording(self.stamps[stamps:], self._notes[notes:], self.drafts > drafts)

    def repeat(self, recording: Recording) -> None:
        self.stamps += recording.stamps
        self._notes += recording.notes

    def steady(self, draw: Callable[..., object], *arguments: Hashable) -> None:
        """Call `draw` with this canvas and the arguments, or repeat what it drew with them before.

        It may read nothing else, and offer no target or line.
        """
        if self.high_contrast:
            # Its inks then depend on what lies beneath.
            draw(self, *arguments)
            return
        kept, key = self._stock.recordings, (draw, arguments, self.look)
        if (recording := kept.pop(key, None)) and not recording.rough:
            self.repeat(recording)
        else:
            recording = self.record(partial(draw, self, *arguments))
        kept[key] = recording
        if len(kept) > _RECORDINGS:
            del kept[next(iter(kept))]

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

    def rehearse(self) -> None:
        """Go on with `rehearsals` for a moment, unless this frame has made pictures of its own."""
        waiting, cache = self.rehearsals, self._cache
        if waiting and cache.made == self._made_before and cache.idle():
            unseen = self._aside(self._view)
            with cache.for_a_moment() as time_is_left:
                while waiting and time_is_left():
                    waiting[0](unseen)
                    waiting.popleft()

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
