"""What the Land and Undersea ranges share: rings, swirls, and the look of a solid thing."""

import math
from collections.abc import Callable, Sequence

from tools.art.ranges.kit import SOLID
from tools.art.svg import Point, circle, group, path, place, polar, polygon, stroke, through
from tools.art.tom_swift.press import NIGHT, WHITE, arc, halftone, keylined, ring, silhouette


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
