"""Where each part is taken hold of, as unseen sprites that the board makes targets of."""

import math
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from game.engine.language import tr
from game.tom_swift.editor.faces import GRIP, Marquee
from game.tom_swift.editor.kinds import KINDS, kind_of
from game.tom_swift.editor.parts import Key, Part, keys_of, part_of
from game.tom_swift.editor.placing import footprint
from game.tom_swift.gun import Hole, things
from game.tom_swift.gun.table import Circle
from game.tom_swift.gun.things import along
from game.tom_swift.range.scenery import Scenery
from game.ui.board import Layer, Sprite
from game.ui.geometry import Box, Point

HANDLES = Layer.PIECES + 20
_LEAST, _GRIP = 46, 30
_MOST_PIECES = 5
_FORMLESS = things.Stream | things.Whirl | things.Patch | things.Mover
"""These have no body that stands still, so each shows a grip."""


class Handle(NamedTuple):
    key: Key
    name: str
    offset: Point
    """From the part's middle, on the screen. Two parts in one place are held at different spots."""
    side: float


def name_of(key: Key, part: Part, holes: Mapping[Hole, str]) -> str:
    if isinstance(key, int):
        return tr(KINDS[kind_of(part)].name)
    return tr("Hole: {name}", name=holes[key])


def handles_of(scenery: Scenery, holes: Mapping[Hole, str]) -> list[Handle]:
    """The large before the small, so that the small lie on top and can be pressed."""
    table, taken, handles = scenery.table, list[Point](), list[Handle]()
    every = [(key, part_of(table, key)) for key in keys_of(table)]
    for key, part in sorted(every, key=lambda each: isinstance(each[1], _FORMLESS)):
        x, y = middle = scenery.camera.show(part.centre)
        apart = _LEAST if isinstance(part, _FORMLESS) else 4
        spots = (spot for spot in _spots(scenery, part) if scenery.tray.holds(spot))
        free = (spot for spot in spots if all(math.dist(spot, at) >= apart for at in taken))
        taken.append(spot := next(free, middle))
        side = max(_LEAST, _body(part) * scenery.zoom)
        handles.append(Handle(key, name_of(key, part, holes), (spot[0] - x, spot[1] - y), side))
    return sorted(handles, key=lambda each: (-each.side, -footprint(part_of(table, each.key))))


def _body(part: Part) -> float:
    match part:
        case Circle():
            return max(4.5, 2.6 * part.radius)
        case things.Peg() | things.Bumper() | things.Planet() | things.Hoop():
            return 2 * part.radius
    return 0


def _spots(scenery: Scenery, part: Part) -> Iterator[Point]:
    middle, away = scenery.camera.show(part.centre), _LEAST + 4.0
    if isinstance(part, things.Orbiter):
        away = part.orbit * scenery.zoom
    else:
        yield middle
    yield from (along(middle, angle, away) for angle in (-90, 90, 0, 180))


def sprites(scenery: Scenery, handle: Handle, part: Part) -> Iterator[Sprite]:
    (x, y), (dx, dy) = scenery.camera.show(part.centre), handle.offset
    name, at, side = ("part", handle.key), (x + dx, y + dy), handle.side
    yield Sprite(name, None, (side + 22,) * 2, at, HANDLES, name=handle.name, reach=(side, side))
    if isinstance(part, _FORMLESS):
        yield Sprite(("grip", handle.key), GRIP, (_GRIP, _GRIP), at, HANDLES - 1)
    for number, box in enumerate(_extent(scenery, part)):
        offset = box.centre[0] - at[0], box.centre[1] - at[1]
        yield Sprite(("extent", handle.key, number), None, box.size, offset, HANDLES - 2, on=name)


def _extent(scenery: Scenery, part: Part) -> Iterator[Box]:
    """The rest of it, which answers to the pointer where nothing else does."""
    at, zoom = scenery.camera.show(part.centre), scenery.zoom
    match part:
        case things.Wall() | things.Shuttle() | things.Swayer() | things.Stream():
            wide = max(36, part.width * zoom if isinstance(part, things.Stream) else 0)
            long, square_on = part.length * zoom, part.angle % 90 == 0
            start = at if isinstance(part, things.Swayer) else along(at, part.angle, -long / 2)
            count = 1 if square_on else min(_MOST_PIECES, math.ceil(long / 60))
            cos, sin = map(abs, along((0, 0), part.angle, 1))
            piece = long / count
            size = max(piece * cos, wide * sin), max(piece * sin, wide * cos)
            middles = (along(start, part.angle, piece * (n + 0.5)) for n in range(count))
            boxes = [Box.around(middle, *size) for middle in middles]
        case Circle() | things.Patch() | things.Whirl() | things.Spinner() | things.Orbiter():
            boxes = [Box.around(at, 1.8 * footprint(part) * zoom)]
        case _:
            boxes = []
    tray = scenery.tray
    for box in filter(tray.overlaps, boxes):
        x, y = max(box.x, tray.x), max(box.y, tray.y)
        yield Box(x, y, min(box.right, tray.right) - x, min(box.bottom, tray.bottom) - y)


def marquee(scenery: Scenery, handle: Handle | None, part: Part) -> Sprite:
    (x, y), (dx, dy) = scenery.camera.show(part.centre), handle.offset if handle else (0, 0)
    if isinstance(part, things.Wall):
        size = (part.length + 1) * scenery.zoom + 26, 56
        return Sprite("marquee", Marquee(), size, (x, y), HANDLES + 1, turn=part.angle)
    side = max(_LEAST, _body(part) * scenery.zoom) + 22
    return Sprite("marquee", Marquee(), (side, side), (x + dx, y + dy), HANDLES + 1)
