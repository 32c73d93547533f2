"""The inks and the printer's tricks that all of these pictures share."""

import math
import re
from collections.abc import Callable, Iterable, Sequence

from tools.art.svg import (
    CREAM,
    MUSTARD,
    NAVY,
    TEAL,
    VERMILION,
    WALNUT,
    Attribute,
    circle,
    group,
    mix,
    number,
    path,
    polar,
    save,
    save_centred,
    smooth,
    stroke,
    sunburst,
)

WHITE = "#fffaf0"
NIGHT = mix(NAVY, "#000000", 0.4)
DUSK = mix(NAVY, TEAL, 0.45)
STEEL = mix(NAVY, CREAM, 0.5)
SILVER = mix(NAVY, CREAM, 0.8)
AQUA = mix(TEAL, WHITE, 0.45)
MIST = mix(TEAL, WHITE, 0.78)
ORANGE = mix(VERMILION, MUSTARD, 0.5)
BUTTER = mix(MUSTARD, CREAM, 0.55)
CORAL = mix(VERMILION, CREAM, 0.35)
PEACH = mix(ORANGE, CREAM, 0.6)
BRICK = mix(VERMILION, WALNUT, 0.38)
PLUM = mix(VERMILION, NAVY, 0.6)
OCHRE = mix(MUSTARD, BRICK, 0.3)
GREEN = "#3f9b4b"
COBALT = "#2460d8"
PIECE_INKS = {
    "space": VERMILION,
    "air": COBALT,
    "undersea": MUSTARD,
    "land": TEAL,
    "reserve": GREEN,
}
"""A piece, its Start and its Travel Card share a colour (P1)."""
BLUEPRINT = "#1c4c8f"


def publish(name: str, width: float, height: float, *children: str) -> None:
    save(f"tom_swift/art/{name}", width, height, *children)


def sprite(name: str, side: float, picture: str) -> None:
    save_centred(f"tom_swift/art/{name}", side, side, picture)


def halftone(
    box: tuple[float, float, float, float],
    pitch: float,
    ink: str,
    tone: Callable[[float, float], float],
    **attributes: Attribute,
) -> str:
    """A dot screen over a box. `tone` gives each spot's share of ink, from 0 to 1."""
    left, top, width, height = box
    grid = [
        (left + (column + row % 2 / 2) * pitch, top + row * pitch / 2)
        for row in range(int(2 * height / pitch) + 1)
        for column in range(int(width / pitch) + 1)
    ]
    # Diamonds, as on a real screen, which also draw several times faster than discs.
    outline = "".join(
        f"M{x - r:.1f} {y:.1f}l{r}-{r} {r} {r}-{r} {r}z"
        for x, y in grid
        if (r := round(pitch * 0.5 * min(1, tone(x, y)), 1)) >= 0.8
    )
    return path(outline, ink, **attributes)


def fade(top: float, bottom: float, width: float, ink: str, pitch: float = 10) -> str:
    """Dots that swell from nothing at `top` to solid at `bottom`, which may lie above it."""
    box = (0, min(top, bottom), width, abs(bottom - top))
    return halftone(box, pitch, ink, lambda _, y: (y - top) / (bottom - top))


def rays(x: float, y: float, reach: float, count: int, ink: str, **attributes: Attribute) -> str:
    return group(sunburst(x, y, reach, ink, count), **attributes)


def ring(x: float, y: float, radius: float, ink: str, width: float, **attributes: Attribute) -> str:
    return circle(x, y, radius, "none", stroke=ink, stroke_width=width, **attributes)


def arc(rx: float, ry: float, start: float, end: float) -> str:
    """The outline of part of an ellipse about the origin, clockwise between two angles."""
    (x0, y0), (x1, y1) = polar(0, 0, 1, start), polar(0, 0, 1, end)
    sweep = f"A{number(rx)} {number(ry)} 0 {int(end - start > 180)} 1"
    return f"M{number(x0 * rx)} {number(y0 * ry)}{sweep} {number(x1 * rx)} {number(y1 * ry)}"


def globe(radius: float, ink: str, bands: Iterable[tuple[float, float, str]], shade: str) -> str:
    """A planet about the origin, lit from the left. Bands run between heights from -1 to 1."""

    def rim(height: float) -> tuple[str, str, str]:
        half = radius * math.sqrt(1 - height**2)
        return number(half), number(height * radius), number(height * radius + half * 0.3)

    r = number(radius)
    parts = [circle(0, 0, radius, ink)]
    for upper, lower, band in bands:
        (x0, y0, sag0), (x1, y1, sag1) = rim(upper), rim(lower)
        edge = f"A{r} {r} 0 0 1"
        outline = f"M-{x0} {y0}Q0 {sag0} {x0} {y0}{edge} {x1} {y1}Q0 {sag1} -{x1} {y1}"
        parts.append(path(f"{outline}{edge} -{x0} {y0}Z", band))

    def dusk(x: float, y: float) -> float:
        inside = math.hypot(x, y) < radius - 2
        return inside * (math.hypot(x + radius * 0.5, y + radius * 0.2) / radius - 0.8) * 1.5

    night = f"M0 -{r}A{r} {r} 0 0 1 0 {r}A{number(radius * 0.7)} {r} 0 0 0 0 -{r}Z"
    screen = halftone((-radius, -radius, 2 * radius, 2 * radius), 6.5, shade, dusk, opacity=0.5)
    return group(*parts, screen, path(night, shade, opacity=0.45))


def silhouette(markup: str, ink: str, spread: float = 0, **attributes: Attribute) -> str:
    """The same shapes in one ink, fattened by `spread`: a keyline, a shadow or a far-off twin."""
    bare = re.sub(r' (stroke|opacity)="[^"]*"| fill="(?!none)[^"]*"', "", markup)
    fat = re.sub(
        r'stroke-width="([\d.]+)"', lambda m: f'stroke-width="{float(m[1]) + spread:g}"', bare
    )
    return group(
        fat, fill=ink, stroke=ink, stroke_width=spread, stroke_linejoin="round", **attributes
    )


def keylined(markup: str, ink: str = NAVY, spread: float = 4) -> str:
    return silhouette(markup, ink, spread) + markup


def streaks(
    lines: Iterable[tuple[float, float, float]], ink: str, width: float, **attributes: Attribute
) -> str:
    """Level strokes, each as (x, y, length)."""
    outline = "".join(f"M{number(x)} {number(y)}h{number(run)}" for x, y, run in lines)
    return stroke(outline, ink, width, **attributes)


def rounded(x: float, y: float, width: float, height: float, radius: float) -> str:
    """The outline of a rounded box, for cutting windows with `fill_rule="evenodd"`."""
    across, down, r = number(width - 2 * radius), number(height - 2 * radius), number(radius)
    bend = f"a{r} {r} 0 0 1"
    return (
        f"M{number(x + radius)} {number(y)}h{across}{bend} {r} {r}v{down}{bend} -{r} {r}"
        f"h-{across}{bend} -{r} -{r}v-{down}{bend} {r} -{r}Z"
    )


def ridge(heights: Sequence[float], ink: str, width: float = 830, floor: float = 412) -> str:
    """Rolling ground through evenly spaced heights."""
    step = width / (len(heights) - 1)
    return path(smooth([(n * step, y) for n, y in enumerate(heights)]) + f"V{floor:g}H0Z", ink)


def mount(width: float, height: float, window: str, ink: str) -> str:
    """A sheet with a window cut in it, which trims whatever lies beneath."""
    return path(f"M0 0H{width:g}V{height:g}H0Z{window}", ink, fill_rule="evenodd")
