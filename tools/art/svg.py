"""The subset of SVG that the game's renderer draws, as functions that return markup.

Keyword arguments become attributes: `stroke_width=2` is `stroke-width="2"`.
"""

import math
from collections.abc import Iterable, Sequence

from game.engine.files import ASSETS

Point = tuple[float, float]
Attribute = str | float

NAVY = "#14284b"
CREAM = "#f6ecd2"
VERMILION = "#d9432a"
TEAL = "#1b8a8f"
MUSTARD = "#e8b23a"
WALNUT = "#3b2417"

_FOUR = [(-1, -1), (1, 1), (-1, 1), (1, -1)]
PIPS = {1: [(0, 0)], 2: _FOUR[:2], 3: [(0, 0), *_FOUR[:2]], 4: _FOUR, 5: [(0, 0), *_FOUR]}
PIPS[6] = [*_FOUR, (-1, 0), (1, 0)]


def number(value: float) -> str:
    return f"{round(value, 2) + 0:g}"


def mix(ink: str, other: str, share: float) -> str:
    """`ink` with a share of `other` stirred in."""
    pairs = zip(bytes.fromhex(ink[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex()


def element(tag: str, *children: str, **attributes: Attribute) -> str:
    written = "".join(
        f' {name.replace("_", "-")}="{value if isinstance(value, str) else number(value)}"'
        for name, value in attributes.items()
    )
    return f"<{tag}{written}>{''.join(children)}</{tag}>\n" if children else f"<{tag}{written}/>\n"


def group(*children: str, **attributes: Attribute) -> str:
    return element("g", *children, **attributes)


def place(
    x: float, y: float, *children: str, scale: float = 1, turn: float = 0, mirror: bool = False
) -> str:
    """Shapes drawn about the origin, moved to a spot. `turn` is in degrees, clockwise."""
    across = -scale if mirror else scale
    moved = f"translate({number(x)} {number(y)}) rotate({number(turn)})"
    return group(*children, transform=f"{moved} scale({across:g} {scale:g})")


def path(outline: str, fill: str, **attributes: Attribute) -> str:
    return element("path", d=outline, fill=fill, **attributes)


def stroke(outline: str, ink: str, width: float, **attributes: Attribute) -> str:
    rounded: dict[str, Attribute] = {"stroke_linecap": "round", "stroke_linejoin": "round"}
    return path(outline, "none", stroke=ink, stroke_width=width, **rounded | attributes)


def rect(x: float, y: float, w: float, h: float, fill: str, **attributes: Attribute) -> str:
    return element("rect", x=x, y=y, width=w, height=h, fill=fill, **attributes)


def circle(x: float, y: float, radius: float, fill: str, **attributes: Attribute) -> str:
    return element("circle", cx=x, cy=y, r=radius, fill=fill, **attributes)


def ellipse(x: float, y: float, rx: float, ry: float, fill: str, **attributes: Attribute) -> str:
    return element("ellipse", cx=x, cy=y, rx=rx, ry=ry, fill=fill, **attributes)


def polygon(points: Sequence[Point], fill: str, **attributes: Attribute) -> str:
    return path(through(points) + "Z", fill, **attributes)


def through(points: Sequence[Point]) -> str:
    """An outline of straight lines."""
    return "M" + "L".join(f"{number(x)} {number(y)}" for x, y in points)


def smooth(points: Sequence[Point], closed: bool = False) -> str:
    """An outline that curves through every point (Catmull-Rom)."""
    padded = [points[-1], *points, *points[:2]] if closed else [points[0], *points, points[-1]]
    outline = through(points[:1])
    for a, b, c, d in zip(padded, padded[1:], padded[2:], padded[3:], strict=False):
        leave = [b[axis] + (c[axis] - a[axis]) / 6 for axis in (0, 1)]
        arrive = [c[axis] - (d[axis] - b[axis]) / 6 for axis in (0, 1)]
        outline += "C" + " ".join(number(value) for value in (*leave, *arrive, *c))
    return outline + ("Z" if closed else "")


def polar(x: float, y: float, radius: float, degrees: float) -> Point:
    angle = math.radians(degrees)
    return x + radius * math.cos(angle), y + radius * math.sin(angle)


def star(x: float, y: float, outer: float, inner: float, tips: int, fill: str) -> str:
    radii = [outer, inner] * tips
    return polygon([polar(x, y, r, 180 * n / tips - 90) for n, r in enumerate(radii)], fill)


def sunburst(
    x: float, y: float, reach: float, ink: str, rays: int, spread: tuple[float, float] = (0, 360)
) -> str:
    """`rays` would fill the circle. Only those between the angles of `spread` are drawn."""
    step, (first, last) = 360 / rays, spread
    starts = (first + n * step for n in range(round((last - first) / step)))
    return "".join(
        polygon([(x, y), polar(x, y, reach, start), polar(x, y, reach, start + step / 2)], ink)
        for start in starts
    )


def dots(spots: Iterable[tuple[float, float, float]], ink: str, **attributes: Attribute) -> str:
    """Many discs as one shape, which is both smaller and quicker to draw."""
    outline = "".join(
        f"M{x - r:.1f} {y:.1f}a{r} {r} 0 1 0 {2 * r:g} 0a{r} {r} 0 1 0 {-2 * r:g} 0"
        for x, y, size in spots
        if (r := round(size, 1)) >= 0.5
    )
    return path(outline, ink, **attributes)


def sparkle(x: float, y: float, size: float, ink: str = CREAM) -> str:
    """The four-pointed star of the atomic age."""
    tips = [(x + size * 0.7, y), (x, y + size), (x - size * 0.7, y), (x, y - size)]
    curves = "".join(f"Q{number(x)} {number(y)} {number(a)} {number(b)}" for a, b in tips)
    return path(through(tips[-1:]) + curves + "Z", ink)


def _stops(stops: Sequence[tuple[float, str] | tuple[float, str, float]]) -> list[str]:
    return [
        element("stop", offset=at, stop_color=ink, stop_opacity=opacity[0] if opacity else 1)
        for at, ink, *opacity in stops
    ]


def linear(
    name: str, *stops: tuple[float, str] | tuple[float, str, float], across: bool = False
) -> str:
    """A gradient for `fill="url(#name)"`, from (offset, ink[, opacity]); downwards by default."""
    x2, y2 = ("100%", "0%") if across else ("0%", "100%")
    ramp = element("linearGradient", *_stops(stops), id=name, x1="0%", y1="0%", x2=x2, y2=y2)
    return element("defs", ramp)


def radial(name: str, *stops: tuple[float, str] | tuple[float, str, float]) -> str:
    ramp = element("radialGradient", *_stops(stops), id=name, cx="50%", cy="50%", r="50%")
    return element("defs", ramp)


def save(name: str, width: float, height: float, *children: str) -> None:
    """Write assets/NAME.svg."""
    picture = element(
        "svg",
        *children,
        xmlns="http://www.w3.org/2000/svg",
        width=width,
        height=height,
        viewBox=f"0 0 {number(width)} {number(height)}",
    )
    target = ASSETS / f"{name}.svg"
    target.parent.mkdir(parents=True, exist_ok=True)
    target.write_text(picture, encoding="utf-8")


def save_centred(name: str, width: float, height: float, *children: str) -> None:
    """For shapes that are drawn about the origin."""
    save(name, width, height, place(width / 2, height / 2, *children))
