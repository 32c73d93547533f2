"""Natural ground for the Land and Undersea trays: rolling relief, its contours, and cracks."""

import math
from collections.abc import Callable, Iterable, Sequence
from itertools import product
from random import Random

from game.ui.geometry import between
from tools.art.ranges.kit import HEIGHT, WIDTH
from tools.art.svg import Point, polar

Box = tuple[float, float, float, float]
Relief = Callable[[float, float], float]

# Overshoots the field, so that outlines close out of sight.
BLEED: Box = (-60, -60, WIDTH + 120, HEIGHT + 120)
_WAVES = 9


def loops(shapes: Iterable[Sequence[Point]]) -> str:
    """Closed outlines with rounded corners, written tersely, as a field has thousands."""

    def spot(x: float, y: float) -> str:
        return f"{x:.0f} {y:.0f}"

    def loop(points: Sequence[Point]) -> str:
        pairs = zip(points, [*points[1:], points[0]], strict=True)
        middles = [spot((a[0] + b[0]) / 2, (a[1] + b[1]) / 2) for a, b in pairs]
        bends = (f"Q{spot(*p)} {middle}" for p, middle in zip(points, middles, strict=True))
        return f"M{middles[-1]}{''.join(bends)}Z"

    return "".join(loop(shape) for shape in shapes)


def waves(seed: int, shortest: float, longest: float) -> Relief:
    """Smooth noise, mostly between -1 and 1."""
    luck = Random(seed)
    trains = [
        (
            *polar(0, 0, math.tau / luck.uniform(shortest, longest), 180 * n / _WAVES + seed),
            luck.uniform(0, math.tau),
        )
        for n in range(_WAVES)
    ]
    return lambda x, y: sum(math.sin(a * x + b * y + c) for a, b, c in trains) / math.sqrt(_WAVES)


def contours(relief: Relief, level: float, box: Box, step: float) -> list[list[Point]]:
    """The loops round all ground above a level (marching squares)."""
    left, top, width, height = box
    columns, rows = int(width / step), int(height / step)
    # Sinking the border closes every loop.
    above = {
        (i, j): relief(left + i * step, top + j * step) - level
        if 0 < i < columns and 0 < j < rows
        else -1
        for i, j in product(range(columns + 1), range(rows + 1))
    }
    onward = {}
    for i, j in product(range(columns), range(rows)):
        corners = [(i, j), (i + 1, j), (i + 1, j + 1), (i, j + 1)]
        sides = list(zip(corners, corners[1:] + corners[:1], strict=True))
        entries = [(b, a) for a, b in sides if above[a] <= 0 < above[b]]
        exits = [(a, b) for a, b in sides if above[b] <= 0 < above[a]]
        onward.update(zip(entries, exits, strict=True))
    found = []
    while onward:
        side, loop = next(iter(onward)), []
        while side in onward:
            a, b = side
            x, y = between(a, b, above[a] / (above[a] - above[b]))
            loop.append((left + x * step, top + y * step))
            side = onward.pop(side)
        found.append(loop)
    return found


def cells(box: Box, pitch: float, gap: Relief, seed: int) -> list[list[Point]]:
    """Crazy paving (Voronoi cells), with joints as wide as `gap` says."""
    left, top, width, height = box
    luck = Random(seed)
    seeds = [
        (left + (i + j % 2 / 2 + luck.random() * 0.8) * pitch, top + (j + luck.random()) * pitch)
        for i, j in product(range(int(width / pitch)), range(int(height / pitch)))
    ]
    found = []
    for here in seeds:
        cell = [polar(*here, pitch * 1.2, angle) for angle in range(0, 360, 60)]
        for other in seeds:
            if 0 < math.dist(here, other) < 2.5 * pitch:
                cell = _nearer(cell, here, other, gap(*here) / 2)
        if len(cell) > 2:
            found.append(cell)
    return found


def _nearer(cell: list[Point], here: Point, other: Point, margin: float) -> list[Point]:
    """The part of a cell that is on `here`'s side of halfway, by a margin."""

    def room(spot: Point) -> float:
        lead = math.dist(spot, other) ** 2 - math.dist(spot, here) ** 2
        return lead / (2 * math.dist(here, other)) - margin

    kept = []
    for a, b in zip(cell, cell[1:] + cell[:1], strict=True):
        if room(a) > 0:
            kept.append(a)
        if (room(a) > 0) != (room(b) > 0):
            kept.append(between(a, b, room(a) / (room(a) - room(b))))
    return kept
