"""Tints and small shapes that the range's pictures share."""

import math
from collections.abc import Callable, Iterable

from tools.art.svg import CREAM, NAVY, Point, linear, mix, path

FOLDER = "tom_swift/range"
NIGHT = mix(NAVY, "#000000", 0.45)
STEEL = mix(NAVY, CREAM, 0.55)
WHITE = "#fffaf0"

CHROME = linear(
    "chrome",
    (0, mix(NAVY, CREAM, 0.55)),
    (0.22, WHITE),
    (0.42, "#cfdbdc"),
    (0.58, "#6f8aa3"),
    (0.72, mix(NAVY, CREAM, 0.18)),
    (0.88, "#a9c3c8"),
    (1, "#5c7692"),
)


def dots(spots: Iterable[tuple[float, float, float]], ink: str, opacity: float = 1) -> str:
    """Many small dots as one path. At this size a diamond prints the same as a circle."""
    outline = "".join(
        f"M{x - r:.1f} {y:.1f}l{r:.1f} -{r:.1f} {r:.1f} {r:.1f} -{r:.1f} {r:.1f}z"
        for x, y, r in spots
        if r >= 0.6
    )
    return path(outline, ink, opacity=opacity)


def halftone(
    box: tuple[float, float, float, float], pitch: float, weight: Callable[[float, float], float]
) -> list[tuple[float, float, float]]:
    """A screen of dots over a box, each as heavy as `weight` (0 to 1) says."""
    left, top, width, height = box
    points = [
        (left + (column + row % 2 / 2) * pitch, top + row * pitch / 2)
        for row in range(int(2 * height / pitch) + 1)
        for column in range(int(width / pitch) + 1)
    ]
    return [(x, y, min(1, weight(x, y)) * pitch / 2) for x, y in points]


def arc(x: float, y: float, rx: float, ry: float, start: float, end: float) -> list[Point]:
    steps = max(2, round(abs(end - start) / 3))
    angles = (math.radians(start + (end - start) * n / steps) for n in range(steps + 1))
    return [(x + rx * math.cos(angle), y + ry * math.sin(angle)) for angle in angles]
