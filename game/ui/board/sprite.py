"""The values that a game hands to the board: what lies where, and what may be done with it."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Mapping
from enum import IntEnum
from typing import ClassVar, Literal, NamedTuple, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from game.ui.animation import arch
from game.ui.canvas import Canvas, Face
from game.ui.geometry import TABLE, Box, Point, Size, between, clamp, lerp
from game.ui.targets import Gesture


class Layer(IntEnum):
    """From the back. Add a little to put one sprite over its neighbours."""

    SCENERY = 0
    PLACES = 100
    PIECES = 200
    PANELS = 300
    VEIL = 400
    AIR = 500
    WORDS = 600


class Sprite(Struct, frozen=True):
    id: Hashable
    """Stays the same from one view to the next, which is how the board knows what has moved."""
    face: str | Face | None
    """An SVG's name, a Face, or None for a place that is part of the scenery."""
    size: Size
    at: Point = (0, 0)
    """Its middle on the table, or from the middle of what it is `on` or `rides`."""
    layer: int = Layer.PIECES
    on: Hashable = None
    """The place that it stands on."""
    fan: Point = (0, 0)
    """The step between it and the other fanning pieces on that place."""
    rides: Hashable = None
    """A sprite that it moves with. Its `layer` then counts from that one's."""
    home: Point | None = None
    """Where it flies in from when it appears, and back to when it goes."""
    name: str = ""
    tip: str = ""
    reach: Size | None = None
    """How much of it answers to the pointer, if that is not its size."""
    radius: float = 14
    """Of its glow's corners; half its side for a round thing."""
    group: Hashable = None
    """While any place of a group is on offer, the others are shaded."""
    slots: tuple[float, float] | None = None
    """For a row of squares that takes dropped pieces: where the first begins, and their pitch."""
    covers: bool = False
    """Whether it hides the words and the targets beneath it."""
    alpha: float = 1
    turn: float = 0
    stretch: Size = (1, 1)
    height: float = 0
    """How far it is off the table, in mid-hop."""

    @staticmethod
    def filling(id: Hashable, face: str | Face | None, box: Box, layer: int) -> "Sprite":
        return Sprite(id, face, (box.w, box.h), box.centre, layer)

    def explained(self, name: str, tip: str = "") -> "Sprite":
        return replace(self, name=name, tip=tip)

    def draw(self, canvas: Canvas) -> None:
        box = self.box.moved(0, -self.height) if self.height else self.box
        if self.covers:
            canvas.cover(box)
        canvas.art(self.face, box, alpha=self.alpha, turn=self.turn, stretch=self.stretch)

    @property
    def box(self) -> Box:
        return Box.around(self.at, *self.size)

    @property
    def hit_box(self) -> Box:
        return Box.around(self.at, *(self.reach or self.size))


class Spot(NamedTuple):
    """A place with slots, and the gap between them that is nearest to the pointer."""

    place: Hashable
    gap: int


class Offer(NamedTuple):
    """What the player may do with a sprite just now. The rest is as for a `Target`."""

    action: Callable[[], object] | None = None
    tip: str = ""
    """In place of the sprite's own."""
    glows: bool = True
    pointed: str | Face | None = None
    """Its face while it is pointed at."""
    preview: Sprite | None = None
    """Shown on it while it is pointed at, such as the piece that would go there."""
    touch: Callable[[Spot], object] | None = None
    """Hears where it was pressed."""
    drop: Callable[[Spot | None], object] | None = None
    """Lets it be dragged, and hears where it was let go."""
    gives: str | Face | None = None
    """For a pile: the face of the piece that a drag takes off it."""
    gesture: Gesture | None = None
    primary: bool = False
    repeats: bool = False
    decides: bool = False
    only_by: Literal["pointer", "keys"] | None = None


Offers: TypeAlias = Mapping[Hashable, Offer]


class Backdrop(Face, frozen=True):
    name: str
    direct: ClassVar[bool] = True

    def paint(self, canvas: Canvas, box: Box) -> None:
        canvas.backdrop(self.name, box)


def placed(sprites: Iterable[Sprite]) -> dict[Hashable, Sprite]:
    """By id, with each piece on its place and those that share one fanned out."""
    by_id = {sprite.id: sprite for sprite in sprites}
    company = defaultdict(list)
    standing = [sprite for sprite in by_id.values() if sprite.on is not None]
    for sprite in standing:
        if sprite.fan != (0, 0):
            company[sprite.on].append(sprite.id)
    for sprite in standing:
        (x, y), (dx, dy), fanned = by_id[sprite.on].at, sprite.at, company[sprite.on]
        if sprite.id in fanned:
            (across, down), spread = sprite.fan, (len(fanned) - 1) / 2
            if across:
                margin = sprite.hit_box.w + abs(across) * spread
                x = clamp(x, margin, TABLE.w - margin)
            rank = fanned.index(sprite.id) - spread
            x, y = x + across * rank, y + down * rank
        by_id[sprite.id] = replace(sprite, at=(x + dx, y + dy))
    return by_id


def part_way(start: Sprite, end: Sprite, share: float, arc: float) -> Sprite:
    """A sprite in flight. One that changes size is drawn at the larger, so that it stays sharp."""
    if share == 1:
        return end
    size = max(start.size, end.size)
    wide = lerp(start.size[0] * abs(start.stretch[0]), end.size[0] * abs(end.stretch[0]), share)
    scale = wide / size[0]
    return replace(
        end,
        at=between(start.at, end.at, share),
        size=size,
        stretch=(scale if end.stretch[0] > 0 else -scale, scale),
        alpha=lerp(start.alpha, end.alpha, share),
        height=arc * max(0, arch(share)),
        layer=max(start.layer, end.layer, Layer.AIR if arc else 0),
    )
