"""What the Land and Undersea ranges share: natural textures, and the look of a solid thing."""

import math
from collections.abc import Callable, Iterable, Sequence
from itertools import product
from random import Random

from tools.art.svg import Point, circle, group, path, place, polar, polygon, save, stroke, through
from tools.art.tom_swift.press import NIGHT, WHITE, arc, halftone, keylined, ring, silhouette

WIDTH, HEIGHT = 1340, 760
SOLID = 40

Box = tuple[float, float, float, float]
Relief = Callable[[float, float], float]

# Overshoots the field, so that outlines close out of sight.
BLEED: Box = (-60, -60, WIDTH + 120, HEIGHT + 120)

SIZES = {
    **dict.fromkeys(("hole_25", "hole_50", "hole_75", "hole_100", "hole_finish"), (280, 280)),
    **dict.fromkeys(("peg", "springy", "planet", "orbiter", "source"), (120, 120)),
    **dict.fromkeys(("patch", "whirl"), (300, 300)),
    **dict.fromkeys(("spinner", "swayer", "shuttle"), (240, 60)),
    "mote": (32, 32),
    "wall": (40, 40),
}


def publish(world: str, field: str, card: str, things: dict[str, str]) -> None:
    """Write a world's pictures. The things are drawn about the origin, and are centred here."""
    folder = f"tom_swift/range/{world}"
    save(f"{folder}/field", WIDTH, HEIGHT, field)
    save(f"{folder}/card", 360, 240, card)
    for name, (width, height) in SIZES.items():
        save(f"{folder}/{name}", width, height, place(width / 2, height / 2, things[name]))


def around(count: int, *shapes: str, start: float = 0) -> str:
    """Copies of shapes, turned evenly about the origin."""
    return group(*(place(0, 0, *shapes, turn=start + 360 * n / count) for n in range(count)))


def flanked(*shapes: str) -> str:
    """Shapes and their reflection in the x axis: the two sides of a creature facing right."""
    return group(*shapes) + group(*shapes, transform="scale(1 -1)")


def sector(inner: float, outer: float, start: float, end: float) -> str:
    """The outline of part of a ring."""
    angles = [start + (end - start) * n / 8 for n in range(9)]
    edge = [polar(0, 0, outer, a) for a in angles] + [polar(0, 0, inner, a) for a in angles[::-1]]
    return through(edge) + "Z"


def chequers(inner: float, outer: float) -> str:
    """The ring by which the Finish is known in every world."""
    middle = (inner + outer) / 2
    rows = ((inner, middle, 0), (middle, outer, 15))
    dark = "".join(sector(r0, r1, a, a + 15) for r0, r1, a0 in rows for a in range(a0, 360, 30))
    return ring(0, 0, middle, WHITE, outer - inner) + path(dark, NIGHT)


def aura(radius: float, ink: str) -> str:
    """A hole's emblem has this where a solid thing has a keyline and a shadow."""
    return circle(0, 0, radius + 17, ink, opacity=0.1) + circle(0, 0, radius + 8, ink, opacity=0.15)


def raised(markup: str, spread: float = 3, drop: float = 3) -> str:
    """A keyline and a drop shadow, which is opaque so that overlaps do not show in it."""
    shadow = place(drop * 0.6, drop, silhouette(markup, NIGHT, spread / 2))
    return shadow + keylined(markup, NIGHT, spread)


def dome(ink: str, shade: str, *surface: str, limbs: str = "", glossy: bool = True) -> str:
    """A round solid, lit from the upper left, whose keyline ends just where the marble bounces."""

    def dusk(x: float, y: float) -> float:
        return (math.hypot(x, y) < SOLID - 2.5) * (math.hypot(x + 12, y + 14) - 32) / 24

    return group(
        circle(3, 4.5, SOLID, NIGHT, opacity=0.5),
        keylined(limbs, NIGHT, 2.6) if limbs else "",
        circle(0, 0, SOLID - 1, ink),
        *surface,
        halftone((-SOLID, -SOLID, 2 * SOLID, 2 * SOLID), 5, shade, dusk, opacity=0.5),
        stroke(arc(33, 33, 200, 245), WHITE, 2.6, opacity=0.85) if glossy else "",
        ring(0, 0, SOLID - 1.4, NIGHT, 2.8),
    )


def taper(spine: Sequence[Point], width: Callable[[float], float]) -> list[Point]:
    """The edge of a line whose width varies from its start (0) to its end (1)."""
    left, right = [], []
    for n, (x, y) in enumerate(spine):
        (x0, y0), (x1, y1) = spine[max(n - 1, 0)], spine[min(n + 1, len(spine) - 1)]
        heading = math.degrees(math.atan2(y1 - y0, x1 - x0))
        half = width(n / (len(spine) - 1)) / 2
        left.append(polar(x, y, half, heading - 90))
        right.append(polar(x, y, half, heading + 90))
    return left + right[::-1]


def spiral(start: float, end: float, sweep: float, along: float) -> Point:
    """A spot on an arm that turns clockwise as it goes from one radius to another."""
    return polar(0, 0, start + (end - start) * along, sweep * along**1.3)


def swirl(start: float, end: float, sweep: float, width: float, ink: str, opacity: float) -> str:
    spine = [spiral(start, end, sweep, n / 36) for n in range(37)]
    edge = taper(spine, lambda t: width * math.sin(math.pi * t**0.75))
    return polygon(edge, ink, opacity=opacity)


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


def waves(seed: int, shortest: float, longest: float, count: int = 9) -> Relief:
    """Smooth noise, mostly between -1 and 1."""
    luck = Random(seed)
    trains = [
        (
            *polar(0, 0, math.tau / luck.uniform(shortest, longest), 180 * n / count + seed),
            luck.uniform(0, math.tau),
        )
        for n in range(count)
    ]
    return lambda x, y: sum(math.sin(a * x + b * y + c) for a, b, c in trains) / math.sqrt(count)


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
            share = above[a] / (above[a] - above[b])
            x, y = (a[axis] + (b[axis] - a[axis]) * share for axis in (0, 1))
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
            share = room(a) / (room(a) - room(b))
            kept.append((a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share))
    return kept
