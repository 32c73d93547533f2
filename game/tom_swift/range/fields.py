"""Forces made visible: the regions where they act, and the motes that drift along them."""

import math
from collections.abc import Iterator
from typing import ClassVar, NamedTuple

from game.tom_swift.gun import Deal, Range
from game.tom_swift.gun.deal import whole_lean
from game.tom_swift.gun.things import (
    Force,
    Mover,
    Orbiter,
    Planet,
    Shuttle,
    Spinner,
    Stream,
    Swayer,
    Whirl,
    along,
)
from game.tom_swift.range.layout import ahead
from game.ui.animation import arch
from game.ui.canvas import Canvas, Face
from game.ui.geometry import Box, Camera, Point
from game.ui.theme import MUSTARD, WHITE

_SPECKS = 22
_MOST_MOTES = 60
_GOLDEN, _SILVER = 0.618034, 0.414214
"""Multiples of these spread things evenly without looking regular."""


def _line(points: list[Point], width: float, opacity: float, more: str = "") -> str:
    way = "M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in points)
    paint = f'fill="none" stroke="{WHITE}" stroke-width="{width:.1f}" stroke-opacity="{opacity}"'
    return f'<path d="{way}" {paint} stroke-linecap="round" stroke-linejoin="round" {more}/>'


def _chevron(at: Point, angle: float, size: float, opacity: float) -> str:
    wings = [ahead(at, angle, -size / 2, way * size) for way in (-1, 1)]
    return _line([wings[0], ahead(at, angle, size / 2), wings[1]], size / 3.5, opacity)


def _arc(centre: Point, radius: float, start: float = 0, end: float = 360) -> list[Point]:
    return [along(centre, start + (end - start) * n / 48, radius) for n in range(49)]


class Region(Face, frozen=True):
    """Where a force acts or a mover passes, drawn about the middle of its box."""

    thing: Stream | Planet | Mover
    zoom: float
    direct: ClassVar[bool] = True

    def paint(self, canvas: Canvas, box: Box) -> None:
        bold = canvas.high_contrast
        markup = "".join(self._shapes(box.centre, fine=self.zoom / (5 if bold else 9)))
        # Each coat of these see-through lines makes them stronger.
        canvas.shapes(markup * (3 if bold else 1), box)

    def _shapes(self, at: Point, fine: float) -> Iterator[str]:
        thing, zoom = self.thing, self.zoom
        dashed = f'stroke-dasharray="{zoom / 4:.1f} {zoom / 2:.1f}"'
        match thing:
            case Stream(length=length, width=width, angle=angle):
                half, side = length * zoom / 2, width * zoom / 2
                band = [ahead(at, angle, way * half) for way in (-1, 1)]
                yield _line(band, 2 * side, 0.13).replace('linecap="round"', 'linecap="butt"')
                for way in (-side, side):
                    yield _line([ahead(end, angle, 0, way) for end in band], fine, 0.5, dashed)
                lanes, rows = max(1, round(width / 7)), max(1, round(length / 4.5))
                for n in range(lanes * rows):
                    row, lane = divmod(n, lanes)
                    on, over = (2 * row + 1) / rows - 1, (2 * lane + 1) / lanes - 1
                    spot, size = (
                        ahead(at, angle, on * half, over * side),
                        min(1.2, width / 3) * zoom,
                    )
                    yield _chevron(spot, angle + 180 * (thing.push < 0), size, 0.3)
            case Planet(radius=radius, reach=reach):
                for share in (0.33, 0.66, 1):
                    disc = f'cx="{at[0]}" cy="{at[1]}" r="{(radius + reach * share) * zoom}"'
                    yield f'<circle {disc} fill="{MUSTARD}" fill-opacity="0.08"/>'
                yield _line(_arc(at, (radius + reach) * zoom - fine), fine, 0.45, dashed)
                for angle in range(0, 360, 45):
                    spot = along(at, angle, (radius + reach * 0.83) * zoom)
                    yield _chevron(spot, angle + 180 * (thing.pull > 0), zoom * 0.55, 0.45)
            case Orbiter() | Spinner():
                radius = (thing.orbit if isinstance(thing, Orbiter) else thing.length / 2) * zoom
                yield _line(_arc(at, radius), fine, 0.5)
                for angle in (45, 165, 285):
                    heading = angle + math.copysign(90, thing.turns)
                    yield _chevron(along(at, angle, radius), heading, zoom * 0.4, 0.75)
            case Swayer(length=length, angle=angle, swing=swing):
                rim = _arc(at, length * zoom, angle - swing, angle + swing)
                yield _line([at, *rim, at], fine, 0.4, dashed)
            case Shuttle(length=length, angle=angle, travel=travel):
                ends = [ahead(at, angle, way * (length / 2 + travel) * zoom) for way in (-1, 1)]
                for way in (-0.3, 0.3):
                    yield _line([ahead(end, angle, 0, way * zoom) for end in ends], fine, 0.45)


def region_size(thing: Stream | Planet | Mover) -> Point:
    """In centimetres."""
    match thing:
        case Stream() | Shuttle():
            cos, sin = map(abs, along((0, 0), thing.angle, 1))
            long = thing.length + (2 * thing.travel if isinstance(thing, Shuttle) else 0)
            wide = thing.width if isinstance(thing, Stream) else 1
            return long * cos + wide * sin + 1, long * sin + wide * cos + 1
        case Planet():
            radius = thing.extent
        case Orbiter():
            radius = thing.orbit
        case Spinner():
            radius = thing.length / 2
        case Swayer():
            radius = thing.length
    return 2 * radius + 1.5, 2 * radius + 1.5


class Mote(NamedTuple):
    at: Point
    turn: float
    alpha: float


class Motes(Face, frozen=True):
    picture: str
    size: float
    motes: tuple[Mote, ...]
    direct: ClassVar[bool] = True

    def paint(self, canvas: Canvas, box: Box) -> None:
        for at, turn, alpha in self.motes:
            canvas.picture(self.picture, Box.around(at, self.size), turn=turn, alpha=alpha)


def _shown(table: Range, camera: Camera, motes: Iterator[Mote]) -> tuple[Mote, ...]:
    side = table.width / 2 - 0.8
    return tuple(
        Mote(camera.show((x, y)), round(turn / 5) * 5, round(alpha * 8) / 8)
        for (x, y), turn, alpha in motes
        if 0 < x < table.length - 0.8 and abs(y) < side
    )


def dust(table: Range, deal: Deal, camera: Camera, seconds: float) -> tuple[Mote, ...]:
    """Specks that slide downhill: the steeper, the faster and the more."""
    x, y = whole_lean(table, deal)
    lean, heading = math.hypot(x, y), math.degrees(math.atan2(y, x))

    def specks() -> Iterator[Mote]:
        for n in range(round(_SPECKS * min(1, 0.3 + lean)) if lean else 0):
            age = (n * _SILVER + seconds / 2.5) % 1
            start = (
                table.length * (n + 0.5) * _GOLDEN % table.length,
                table.width * ((n * n * _SILVER + n * 0.29) % 1 - 0.5),
            )
            yield Mote(along(start, heading, 9 * lean * (age - 0.5)), heading, arch(age))

    return _shown(table, camera, specks())


def force_motes(table: Range, deal: Deal, camera: Camera, seconds: float) -> tuple[Mote, ...]:
    forces = [thing for thing in table.things if isinstance(thing, Force)][:_MOST_MOTES]
    each = min(9, _MOST_MOTES // max(1, len(forces)))
    time = seconds * deal.strength**2
    motes = (_mote(force, n, time) for force in forces for n in range(each))
    return _shown(table, camera, motes)


def _mote(force: Force, number: int, time: float) -> Mote:
    start, lane = number * _GOLDEN, number * _SILVER % 1
    match force:
        case Stream(length=length, angle=angle, push=push):
            age = (start + time * push / 9 / length) % 1
            at = ahead(force.centre, angle, (age - 0.5) * length, (lane - 0.5) * force.width * 0.8)
            return Mote(at, angle + 180 * (push < 0), min(1, 2.5 * arch(age)))
        case Planet(pull=pull):
            age, angle = (lane + time * pull / 300) % 1, 360 * start
            at = along(force.centre, angle, force.radius + force.reach * (1 - age**1.5))
            return Mote(at, angle + 180 * (pull > 0), arch(age))
        case Whirl(push=push):
            angle = 360 * start + time * push
            at = along(force.centre, angle, force.radius * (0.35 + 0.55 * lane))
            return Mote(at, angle + math.copysign(90, push), 0.9)
