"""Inks and small shapes that the shelf's pictures share."""

import math
from collections.abc import Callable

from tools.art.svg import Point, dots, path, place, smooth

BLACK = "#160c07"
WHITE = "#fffaec"
ORANGE = "#e87a2c"
BRASS = "#c9973c"
LAMPLIGHT = "#ffcf7a"
GREEN = "#4d7c45"


def halftone(
    box: tuple[int, int, int, int], pitch: int, ink: str, tone: Callable[[float, float], float]
) -> str:
    """A printer's screen over (left, top, right, bottom); `tone` runs from 0 to 1."""
    left, top, right, bottom = box
    screen = ""
    for row, y in enumerate(range(top, bottom, pitch // 2)):
        for x in range(left + row % 2 * pitch // 2, right, pitch):
            r = round(min(tone(x, y), 1) * pitch / 2, 1)
            if r > 0.6:
                screen += f"M{x - r:g} {y}l{r} {-r} {r} {r} {-r} {r}Z"
    return path(screen, ink)


def leaf(x: float, y: float, length: float, turn: float, light: str, dark: str) -> str:
    """A two-tone leaf, growing upwards from (x, y) before it is turned."""
    return place(
        x,
        y,
        path("M0 0C-34-18-30-68 0-100C30-68 34-18 0 0Z", light),
        path("M0 0Q3-50 0-100C30-68 34-18 0 0Z", dark),
        scale=length / 100,
        turn=turn,
    )


def taper(ink: str, *spine: tuple[float, float, float]) -> str:
    """A limb or tail through (x, y, half width), with round ends."""
    sides: tuple[list[Point], list[Point]] = ([], [])
    for n, (x, y, half) in enumerate(spine):
        before, after = spine[max(n - 1, 0)], spine[min(n + 1, len(spine) - 1)]
        heading = math.atan2(after[1] - before[1], after[0] - before[0])
        for side, sign in zip(sides, (1, -1), strict=True):
            side.append((x - sign * half * math.sin(heading), y + sign * half * math.cos(heading)))
    outline = smooth(sides[0]) + "L" + smooth(sides[1][::-1])[1:] + "Z"
    return path(outline, ink) + dots([spine[0], spine[-1]], ink)


def raised(letters: str, face: str, *shadows: tuple[float, str]) -> str:
    """Lettering over (offset, ink) copies of itself, the farthest first."""
    behind = [place(offset * 0.7, offset, path(letters, ink)) for offset, ink in shadows]
    return "".join(behind) + path(letters, face)
