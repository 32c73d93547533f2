"""Where a part may go: on the grid, on the table, and at first clear of the others."""

import math
from collections.abc import Iterator, Sequence
from itertools import islice

from msgspec.structs import replace

from game.engine.language import tr
from game.tom_swift.editor.parts import Key, Part, Refused, keys_of, part_of, vet_part, with_part
from game.tom_swift.gun import things
from game.tom_swift.gun.table import Circle, Range
from game.tom_swift.gun.things import Point, along

GRID = 0.5
"""Centimetres."""
_HOLE_ART = 3.5
_COLUMNS, _ROWS = 20, 15
_MOST_TRIED = 40


def footprint(part: Part) -> float:
    """The radius of the room that it seems to take up."""
    match part:
        case Circle():
            return max(_HOLE_ART, part.radius)
        case things.Marble():
            return 1.0
        case things.Orbiter():
            return part.orbit + part.radius
        case things.Wall() | things.Stream() | things.Spinner() | things.Shuttle():
            return part.length / 2
        case things.Swayer():
            return part.length * 0.7
    return part.radius


def _outline(table: Range, part: Part) -> list[Point]:
    """From its middle, the furthest points that anything solid reaches."""
    match part:
        case things.Wall() | things.Shuttle():
            far = part.length / 2 + (part.travel if isinstance(part, things.Shuttle) else 0)
            return [along((0, 0), part.angle, way * far) for way in (-1, 1)]
        case things.Swayer():
            angles = (part.angle + part.swing * step / 6 for step in range(-6, 7))
            return [(0, 0), *(along((0, 0), angle, part.length) for angle in angles)]
        case things.Orbiter() | things.Spinner():
            radius = footprint(part)
        case Circle() | things.Peg() | things.Bumper() | things.Planet() | things.Hoop():
            radius = part.radius
        case things.Marble():
            radius = table.gun.marble_radius
        case _:
            radius = 0
    return [(-radius, -radius), (radius, radius)]


def _between(place: float, low: float, high: float, reaches: Sequence[float]) -> float:
    # Rounded inwards, since a hole that is a hair over the rail is refused.
    before, after = (
        math.ceil(round(margin, 6) / GRID + 1e-9) * GRID for margin in (-min(reaches), max(reaches))
    )
    if before + after > high - low:
        return max(low, min(high, (low + before + high - after) / 2))
    return max(low + before, min(high - after, place)) + 0.0


def kept_on(table: Range, part: Part) -> Part:
    """So that nothing solid pokes through a rail."""
    across, down = zip(*_outline(table, part), strict=True)
    nearest = 1 + table.gun.marble_radius * 1.25 if _drops_or_rolls(part) else 0
    x = _between(part.x, nearest, table.length, across)
    return replace(part, x=x, y=_between(part.y, -table.width / 2, table.width / 2, down))


def _drops_or_rolls(part: Part) -> bool:
    return isinstance(part, Circle | things.Marble)


def moved_to(table: Range, part: Part, to: Point) -> Part:
    x, y = (round(value / GRID) * GRID for value in to)
    return kept_on(table, replace(part, x=x, y=y))


def with_new(table: Range, key: Key, part: Part, near: Point | None = None) -> Range:
    """With a part at the free spot that is nearest to a point, or to the table's middle."""
    spots = _free_spots(table, part, near or (table.length / 2, 0))
    for placed in islice(spots, _MOST_TRIED):
        try:
            edited = with_part(table, key, placed)
            vet_part(edited, key)
        except Refused:
            continue
        return edited
    raise Refused(tr("There is no free spot for that. Make some room first."))


def _free_spots(table: Range, part: Part, near: Point) -> Iterator[Part]:
    """The roomy ones first. On a crowded table, any that would not quite hide another part."""
    others = [part_of(table, key) for key in keys_of(table)]
    rooms = [(other.centre, footprint(other) + footprint(part) + 1) for other in others]
    grid = (
        (table.length * (column + 1) / (_COLUMNS + 1), table.width * ((row + 0.5) / _ROWS - 0.5))
        for column in range(_COLUMNS)
        for row in range(_ROWS)
    )
    spots = sorted(grid, key=lambda spot: math.dist(spot, near))
    for share, least in ((1, 0), (0.5, 2), (0, 1.5), (0, GRID)):
        for spot in spots:
            if all(math.dist(spot, at) >= room * share + least for at, room in rooms):
                yield moved_to(table, part, spot)
