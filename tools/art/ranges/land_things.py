"""The rocks, creatures, weather and ranch gear that the marble meets on Land."""

import math
from random import Random

from tools.art.ranges.kit import around, flipped
from tools.art.ranges.land_and_sea import dome, raised, spiral, swirl, taper
from tools.art.svg import (
    CREAM,
    MUSTARD,
    NAVY,
    TEAL,
    VERMILION,
    Point,
    circle,
    dots,
    ellipse,
    group,
    mix,
    path,
    place,
    polar,
    polygon,
    rect,
    star,
    stroke,
    through,
)
from tools.art.tom_swift.press import (
    AQUA,
    BRICK,
    BUTTER,
    CORAL,
    DUSK,
    GREEN,
    NIGHT,
    OCHRE,
    ORANGE,
    PEACH,
    PLUM,
    SILVER,
    STEEL,
    WHITE,
    arc,
    halftone,
    ring,
)

SAGE = mix(GREEN, BUTTER, 0.4)
PINE = mix(GREEN, NAVY, 0.45)
SAND = mix(BUTTER, PEACH, 0.4)


def boulder() -> str:
    """Craggy and matt, so that nobody takes it for another marble."""

    def stone(light: float) -> str:
        return mix(mix(NAVY, PLUM, 0.35), CREAM, light)

    def face(start: int, end: int, light: float, *inland: Point) -> str:
        rim = [polar(0, 0, 38.5, angle) for angle in range(start, end + 1, 5)]
        return polygon([*rim, *inland], stone(light))

    cracks = "M31-22L22-12L13-10L9-3L2-2M13-10L11-16M6 38L8 31L2 25L4 18M-38 3L-30 2L-26 6"
    return dome(
        stone(0.74),
        NAVY,
        face(175, 260, 0.9, (-5, -27), (-20, -17), (-27, 1)),
        polygon([(-27, 1), (-20, -17), (-5, -27), (8, -21), (-8, -14), (-14, -3)], stone(1)),
        face(260, 325, 0.62, (22, -12), (12, -15), (8, -21), (-5, -27)),
        face(325, 375, 0.44, (29, 10), (19, 4), (22, -12)),
        face(15, 80, 0.3, (8, 31), (2, 25), (5, 14), (19, 4), (29, 10)),
        face(80, 135, 0.45, (-21, 21), (-19, 9), (-4, 7), (5, 14), (2, 25), (8, 31)),
        face(135, 175, 0.62, (-27, 1), (-19, 9), (-21, 21)),
        stroke(cracks, stone(0.12), 1.7),
        dots([(-6, -3, 2.6), (-1, -9, 1.6), (-10, 2, 1.4), (11, 4, 1.6), (-29, 11, 1.8)], OCHRE),
        glossy=False,
    )


def barrel_cactus() -> str:
    rib = "M0 0L37-10Q41 0 37 10Z"
    spines = stroke("M38 0H52M38 0L48-6M38 0L48 6", CREAM, 1.7)
    petal = path("M2 0Q9-7 17 0Q9 7 2 0Z", VERMILION, stroke=NIGHT, stroke_width=0.8)
    return group(
        dome(
            PINE,
            NAVY,
            around(
                12,
                path(rib, GREEN, stroke=PINE, stroke_width=1.4),
                path("M0 0L38-7L39 0Z", SAGE),
                star(23, 0, 3.4, 1.1, 4, WHITE),
                star(32.5, 0, 4.2, 1.3, 4, WHITE),
            ),
            limbs=around(12, spines),
        ),
        around(7, petal),
        place(0, 0, around(7, path("M2 0Q9-7 17 0Q9 7 2 0Z", CORAL)), scale=0.7, turn=26),
        circle(0, 0, 4.6, MUSTARD),
    )


def magnet() -> str:
    edge = {"stroke": NIGHT, "stroke_width": 1.8, "stroke_linejoin": "round"}
    bolt = path("M41-3L50-6L49-1.5L57-2L47 6L48 1.5L41 3Z", MUSTARD)
    return group(
        dome(TEAL, NAVY, ring(0, 0, 36, AQUA, 3), limbs=around(8, bolt, start=22.5)),
        place(
            0,
            0,
            path(
                "M-22 23L-25-4A25 25 0 0 1 25-4L22 23H7L10-4A10 10 0 0 0-10-4L-7 23Z",
                VERMILION,
                **edge,
            ),
            path("M-22 23L-23.3 11H-8.3L-7 23ZM22 23L23.3 11H8.3L7 23Z", WHITE, **edge),
            stroke("M-19 4L-20-4A20 20 0 0 1-4-23.5", PEACH, 2.4),
            stroke("M-13 27Q0 35 13 27M-4 17H4", BUTTER, 1.8),
            turn=35,
        ),
    )


def armadillo() -> str:
    def band(x: int) -> str:
        half = math.sqrt(38.5**2 - x**2)
        return f"M{x} {-half:.1f}Q{x * 1.5 - 3} 0 {x} {half:.1f}"

    limbs = flipped(
        path("M16-32L24-43L29-46L29-42L34-42L32-38L36-36L28-24Z", PEACH),
        path("M-16-32L-24-43L-29-46L-29-42L-34-42L-32-38L-36-36L-28-24Z", PEACH),
        path("M45-7Q37-14 40-23Q49-19 49-5Z", CORAL),
        path("M36-12Q48-10 56-2.5V0H36Z", CREAM),
        path("M-36-7Q-46-3-57-0.8V0H-36Z", CREAM),
    )
    rows = ((-32, 1), (-26, 2), (25, 2), (32, 1))
    scales = [(x, y, 2.2) for x, n in rows for y in range(-9 * n, 9 * n + 1, 9)]
    return group(
        dome(
            BUTTER,
            PLUM,
            stroke("".join(band(x) for x in (-15, 0, 15)), OCHRE, 8, stroke_linecap="butt"),
            stroke("".join(band(x) for x in (-19, -11, -4, 4, 11, 19)), PLUM, 1.8),
            dots(scales, OCHRE),
            limbs=limbs,
        ),
        flipped(circle(47, -4, 1.7, NIGHT), stroke("M-43-4V0M-48-2.5V0", BRICK, 1.3)),
        circle(55.5, 0, 2.4, NIGHT),
    )


def sand() -> str:
    def ripple(y: int) -> str:
        half = math.sqrt(128**2 - y**2) - 4
        xs = [half * (n / 20 - 1) for n in range(41)]
        spine = [(x, y + 4.5 * math.sin(x / 14 + y / 26)) for x in xs]
        return (
            through(taper(spine, lambda t: 4.6 * math.sin(math.pi * t) ** 0.5 if t < 1 else 0))
            + "Z"
        )

    def drift(x: float, y: float) -> float:
        out = math.hypot(x, y)
        return (out < 138) * (out - 98) / 50

    ripples = "".join(ripple(y) for y in range(-110, 111, 20))
    return group(
        circle(0, 0, 140, mix(MUSTARD, SAND, 0.5), opacity=0.46),
        halftone((-140, -140, 280, 280), 8, SAND, drift, opacity=0.6),
        place(0, 0, place(0, 3.5, path(ripples, BRICK, opacity=0.3)), turn=-18),
        place(0, 0, path(ripples, SAND, opacity=0.7), turn=-18),
        ring(0, 0, 139, SAND, 2.5),
    )


def dust_devil() -> str:
    luck = Random(8)
    grit = [
        (*polar(0, 0, luck.uniform(30, 134), luck.uniform(0, 360)), luck.uniform(0.9, 2.4))
        for _ in range(90)
    ]
    puffs = [(*spiral(128, 30, 230, n / 20), 5.5 - n * 0.35) for n in range(1, 13)]
    arrow = stroke(arc(130, 130, -26, 0), CREAM, 2.5) + path("M123-2H137L129 12Z", CREAM)
    return group(
        circle(0, 0, 140, PEACH, opacity=0.14),
        around(3, swirl(138, 4, 430, 24, ORANGE, 0.38), swirl(138, 4, 420, 7, SAND, 0.55)),
        around(3, dots(puffs, SAND, opacity=0.45), start=62),
        dots(grit, CREAM, opacity=0.65),
        ring(0, 0, 139, SAND, 2, opacity=0.6),
        around(3, group(arrow, opacity=0.9), start=48),
    )


def brow() -> str:
    """A hilltop as a map shows it: contours, a summit mark, and hachures that thin downhill."""

    def bow(radius: float) -> str:
        return arc(radius, radius * 1.25, -78, 78)

    def hachure(radius: float, angle: int, reach: float) -> str:
        x, y = polar(0, 0, radius, angle)
        wedge = path(f"M0-2.2L{reach} 0L0 2.2Z", SAND, opacity=0.85)
        return place(x, y * 1.25, wedge, turn=angle * 0.3)

    return place(
        -34,
        0,
        *(ellipse(r * 0.4, 0, r * 0.8, r, PEACH, opacity=0.13) for r in (56, 42, 28)),
        *(hachure(26, angle, 13) for angle in range(-66, 67, 22)),
        *(hachure(46, angle, 17) for angle in range(-56, 57, 14)),
        *(hachure(70, angle, 20) for angle in range(-30, 31, 12)),
        stroke(bow(24), CREAM, 2.4),
        stroke(bow(44), SAND, 1.8, opacity=0.8),
        stroke(arc(68, 85, -38, 38), SAND, 1.4, opacity=0.6),
        path("M-8 7L2-10L12 7Z", CREAM),
        circle(2, 1.5, 2, BRICK),
    )


def blown_grit() -> str:
    return path("M-2-10L13 0L-2 10L3 0Z", CREAM) + dots(
        [(-5, 0, 2.2), (-11, -4, 1.5), (-12, 4, 1.2)], SAND
    )


def adobe() -> str:
    # The bands overrun the tile, so that no seam shows at any scale.
    bands = [(-8, 16, NIGHT), (-6, 12, PEACH), (0, 6, mix(PEACH, ORANGE, 0.55)), (-6, 1.8, CREAM)]
    return group(
        rect(-22, 8, 44, 4, NIGHT, opacity=0.4),
        *(rect(-22, y, 44, tall, ink) for y, tall, ink in bands),
        stroke("M-22 0H22M-15-6V0M5-6V0M-5 0V6M15 0V6", BRICK, 1.4, stroke_linecap="butt"),
    )


def windmill() -> str:
    slats = "".join(f"M{x} -8V8" for x in range(30, 90, 10))
    return group(
        raised(around(2, path("M0-6.5L110.5-9V9L0 6.5Z", CREAM))),
        around(
            2,
            path("M0 0H110.5V9L0 6.5Z", SILVER),
            stroke(slats, STEEL, 1.3, stroke_linecap="butt"),
            path("M90-8.5L110.5-9V9L90 8.5Z", VERMILION),
            path("M80-8.3H86V8.3H80Z", TEAL),
            stroke("M0 0H104", NAVY, 2.2),
        ),
        circle(0, 0, 13.5, TEAL, stroke=NIGHT, stroke_width=2.2),
        star(0, 0, 10, 4, 5, MUSTARD),
    )


def gate() -> str:
    braces = "".join(f"M{x}-5l50 10m0-10l-50 10" for x in range(-96, 100, 51))
    posts = "".join(f"M{x}-7V7" for x in range(-96, 110, 51))
    return group(
        raised(rect(-110, -8, 220.5, 16, BRICK, rx=2), 2.8),
        stroke(braces, MUSTARD, 2.8),
        stroke("M-108-6H108.5M-108 6H108.5", BUTTER, 4, stroke_linecap="square"),
        stroke(posts, NIGHT, 7.5, stroke_linecap="square", transform="scale(1 0.8)"),
        stroke(posts, CREAM, 5, stroke_linecap="square", transform="scale(1 0.85)"),
        dots([(x, y, 1) for x in range(-96, 110, 51) for y in (-4.5, 4.5)], BRICK),
        path("M-110-5L-80-2.5L-74 0L-80 2.5L-110 5Z", NAVY),
        circle(-110, 0, 8.5, TEAL, stroke=NIGHT, stroke_width=2),
        circle(-110, 0, 3, CREAM, stroke=NIGHT, stroke_width=1.2),
    )


def ore_train() -> str:
    luck = Random(2)

    def wagon(x: int) -> str:
        ore = [(x + 8 + n * 4.6, 2 - n % 2 * 4, luck.uniform(2.6, 3.6)) for n in range(6)]
        return group(
            rect(x, -8, 39, 16, AQUA, rx=2, stroke=NIGHT, stroke_width=1.8),
            rect(x + 3, -5, 33, 10, DUSK),
            dots(ore, MUSTARD, stroke=BRICK, stroke_width=0.7),
            dots([(a - 0.8, b - 0.8, 1) for a, b, _ in ore], WHITE),
        )

    axles = [x + n for x in range(-111, 40, 42) for n in (5, 25)] + [60, 76, 88]
    return group(
        rect(-110, -4, 224, 17, NIGHT, rx=3, opacity=0.45),
        *(rect(x, -11.5, 9, 23, SILVER, rx=2, stroke=NIGHT, stroke_width=1.5) for x in axles),
        rect(-110, -5, 210, 10, NIGHT),
        *(wagon(x) for x in range(-111, 40, 42)),
        path("M100-8H105L112 0L105 8H100Z", MUSTARD, stroke=NIGHT, stroke_width=1.8),
        rect(70, -7.5, 33, 15, VERMILION, rx=4, stroke=NIGHT, stroke_width=1.8),
        stroke("M81-6V6M88-6V6", MUSTARD, 1.8),
        rect(57, -9, 18, 18, CREAM, rx=2.5, stroke=NIGHT, stroke_width=1.8),
        rect(62, -4, 8, 8, VERMILION, rx=1),
        circle(96, 0, 3.8, NIGHT, stroke=CREAM, stroke_width=1.4),
    )


def things() -> dict[str, str]:
    return {
        "peg": boulder(),
        "springy": barrel_cactus(),
        "planet": magnet(),
        "orbiter": armadillo(),
        "patch": sand(),
        "whirl": dust_devil(),
        "source": brow(),
        "mote": blown_grit(),
        "wall": adobe(),
        "spinner": windmill(),
        "swayer": gate(),
        "shuttle": ore_train(),
    }
