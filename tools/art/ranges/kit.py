"""Shapes that the ranges share, all drawn about the origin."""

import math
from collections.abc import Sequence

from tools.art.svg import (
    CREAM,
    MUSTARD,
    NAVY,
    VERMILION,
    Attribute,
    Point,
    circle,
    dots,
    group,
    path,
    place,
    polar,
    polygon,
    rect,
    save,
    save_centred,
    stroke,
    through,
)
from tools.art.tom_swift.press import (
    AQUA,
    NIGHT,
    OCHRE,
    SILVER,
    STEEL,
    WHITE,
    arc,
    halftone,
    keylined,
    ring,
)

FOLDER = "tom_swift/range"
WIDTH, HEIGHT = 1340, 760
"""Of a field."""
SOLID = 40
"""The radius at which a marble strikes a round thing."""
FACE = 37.5
"""What is left of that radius inside the keyline."""

BOLT = "M5-20L-12 4H-2L-6 20L12-6H2Z"

_SIZES = {
    **dict.fromkeys(("hole_25", "hole_50", "hole_75", "hole_100", "hole_finish"), (280, 280)),
    **dict.fromkeys(("peg", "springy", "planet", "orbiter", "source"), (120, 120)),
    **dict.fromkeys(("planet_2", "planet_3"), (120, 120)),
    **dict.fromkeys(("patch", "whirl"), (300, 300)),
    **dict.fromkeys(("spinner", "swayer", "shuttle"), (240, 60)),
    "mote": (32, 32),
    "wall": (40, 40),
}


def centred(name: str, width: float, height: float, *children: str) -> None:
    save_centred(f"{FOLDER}/{name}", width, height, *children)


def publish(world: str, field: str, card: str, things: dict[str, str]) -> None:
    """Write a world's pictures. The things are drawn about the origin."""
    save(f"{FOLDER}/{world}/field", WIDTH, HEIGHT, field)
    save(f"{FOLDER}/{world}/card", 360, 240, card)
    for name, thing in things.items():
        centred(f"{world}/{name}", *_SIZES[name], thing)


def around(count: int, *children: str, start: float = 0) -> str:
    """Copies of a shape at even turns."""
    return group(*(place(0, 0, *children, turn=start + 360 * n / count) for n in range(count)))


def flipped(*children: str) -> str:
    """A shape together with its reflection in the x axis."""
    return group(*children, group(*children, transform="scale(1 -1)"))


def sector(inner: float, outer: float, start: float, end: float) -> str:
    """The outline of a piece of a ring."""
    (x0, y0), (x1, y1) = polar(0, 0, inner, end), polar(0, 0, inner, start)
    back = f"A{inner:g} {inner:g} 0 {int(end - start > 180)} 0 {x1:.2f} {y1:.2f}"
    return f"{arc(outer, outer, start, end)}L{x0:.2f} {y0:.2f}{back}Z"


def sectors(
    inner: float, outer: float, count: int, ink: str, start: float = 0, share: float = 0.5
) -> str:
    step = 360 / count
    turns = (start + n * step for n in range(count))
    return path("".join(sector(inner, outer, turn, turn + step * share) for turn in turns), ink)


def ticks(inner: float, outer: float, count: int, start: float = 0) -> str:
    turns = (start + 360 * n / count for n in range(count))
    return "".join(through([polar(0, 0, inner, turn), polar(0, 0, outer, turn)]) for turn in turns)


def studs(radius: float, count: int, size: float, ink: str) -> str:
    return dots([(*polar(0, 0, radius, 360 * n / count), size) for n in range(count)], ink)


def chequers(inner: float, outer: float, count: int) -> str:
    """Two rows of the flag that marks the Finish in every world."""
    middle = (inner + outer) / 2
    return group(
        ring(0, 0, middle, CREAM, outer - inner),
        sectors(inner, middle, count, NIGHT),
        sectors(middle, outer, count, NIGHT, 180 / count),
    )


def spiral(inner: float, outer: float, sweep: float, girth: float) -> list[Point]:
    """An arm that is pointed at both ends, and winds clockwise on its way in."""

    def edge(side: float) -> list[Point]:
        return [
            polar(0, 0, outer + (inner - outer) * t + side * math.sin(math.pi * t), sweep * t)
            for t in (n / 36 for n in range(37))
        ]

    return edge(girth / 2) + edge(-girth / 2)[::-1]


def crescent(radius: float, depth: float, ink: str, **attributes: Attribute) -> str:
    """The lower right of a ball, away from the lamp."""
    outline = f"{arc(radius, radius, -90, 90)}A{radius - depth:g} {radius:g} 0 0 0 0 {-radius:g}Z"
    return place(0, 0, path(outline, ink, **attributes), turn=45)


def solid(ink: str, *face: str, domed: bool = True) -> str:
    """Anything round that a marble bounces off: a shadow and a keyline tell it from print."""

    def dusk(x: float, y: float) -> float:
        inside = math.hypot(x, y) < FACE - 0.5
        return inside * (math.hypot(x + 13, y + 13) / FACE - 0.85) * 1.5

    shading = [
        halftone((-40, -40, 80, 80), 4.5, NAVY, dusk, opacity=0.32),
        crescent(FACE, 7, NAVY, opacity=0.3),
    ]
    return group(
        circle(3, 4.5, SOLID, "#000000", opacity=0.35),
        circle(0, 0, SOLID, NIGHT),
        circle(0, 0, FACE, ink),
        *face,
        *(shading if domed else []),
        ring(0, 0, (SOLID + FACE) / 2, NIGHT, SOLID - FACE),
        stroke(arc(33.5, 33.5, 198, 250), WHITE, 2.6, opacity=0.85),
    )


def stripes(x: float, y: float, length: float, height: float, pitch: float, ink: str) -> str:
    """Slanting hazard stripes, cut square at both ends of their band."""
    bars = []
    for n in range(-math.ceil(height / pitch), math.ceil(length / pitch)):
        slices = [height * k / 16 for k in range(17)]
        left = [(n * pitch + height - down, down) for down in slices]
        right = [(along + pitch / 2, down) for along, down in reversed(left)]
        if left[0][0] <= length and left[-1][0] >= 0 and right[-1][0] <= length:
            left, right = [left[0], left[-1]], [right[0], right[-1]]
        bars.append(through([(x + min(length, max(0, a)), y + b) for a, b in left + right]) + "Z")
    return path("".join(bars), ink)


def burst(reaches: Sequence[float], inner: float, ink: str, **attributes: Attribute) -> str:
    """A star whose tips reach as far as each figure says."""
    radii = [radius for reach in reaches for radius in (reach, inner)]
    tips = [polar(0, 0, radius, 360 * n / len(radii) - 90) for n, radius in enumerate(radii)]
    return polygon(tips, ink, **attributes)


def mounted_gun(turn: float, ink: str = VERMILION) -> str:
    """The gun from the side, on a stand 94 deep. Its muzzle is 124 from the pivot."""
    coils = [
        rect(x, -half, 10, 2 * half, MUSTARD, rx=5, stroke=NIGHT, stroke_width=2.5)
        + stroke(f"M{x + 4} {6 - half}v{half - 8}", WHITE, 2)
        for x, half in ((44, 27), (61, 23), (78, 19))
    ]
    body = group(
        path("M-22-26C-44-54-76-64-112-62C-94-48-86-32-84-12Z", ink),
        path("M-44-33Q-62-50-90-54Q-78-42-74-26Z", CREAM),
        circle(-104, 0, 8, MUSTARD),
        rect(20, -11, 86, 22, SILVER),
        rect(20, -8, 86, 5, WHITE),
        rect(20, 4, 86, 7, STEEL),
        path("M96-11L118-18V18L96 11Z", ink),
        rect(116, -20, 8, 40, WHITE, rx=4),
        path("M34-16C0-38-70-40-102 0C-70 40 0 38 34 16Z", WHITE),
        path("M34 0C-10 8-70 8-102 0C-70 40 0 38 34 16Z", SILVER),
        path("M34 8C-10 20-62 20-94 9C-62 39 0 38 34 16Z", STEEL),
        path("M22-22.5Q28-20 34-16V16Q28 20 22 22.5Q27 0 22-22.5Z", ink),
    )
    gun = group(
        keylined(body, NIGHT, 6),
        *coils,
        stroke("M-76-10Q-58-22-36-23", AQUA, 3),
        circle(-22, 0, 18, NIGHT),
        circle(-22, 0, 15.5, ink),
        place(-22, 0, path(BOLT, CREAM), scale=0.6),
    )
    stand = group(
        path("M-12 10Q-10 60-30 82H42Q16 60 14 10Z", MUSTARD),
        path("M4 10Q6 60 18 82H42Q16 60 14 10Z", OCHRE),
        rect(-44, 80, 100, 14, ink, rx=7),
    )
    return keylined(stand, NIGHT, 6) + place(0, 0, gun, turn=turn)
