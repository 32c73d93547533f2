"""What stands, drifts and moves on Space's tray."""

import math
from random import Random

from tools.art.ranges.kit import (
    BOLT,
    FACE,
    around,
    burst,
    flipped,
    sectors,
    solid,
    spiral,
    stripes,
    studs,
    ticks,
)
from tools.art.ranges.space_field import LILAC, PLATE, ROSE, VIOLET, VOID
from tools.art.svg import (
    CREAM,
    MUSTARD,
    TEAL,
    VERMILION,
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
    smooth,
    stroke,
    through,
)
from tools.art.tom_swift.press import (
    AQUA,
    BRICK,
    BUTTER,
    MIST,
    NIGHT,
    ORANGE,
    PEACH,
    SILVER,
    STEEL,
    WHITE,
    arc,
    halftone,
    ring,
)


def asteroid() -> str:
    rock = mix(PLATE, VOID, 0.25)
    pits = [(-13, -9, 10), (15, -17, 6), (13, 13, 8), (-13, 19, 5), (28, -1, 3), (-3, -27, 3)]
    return solid(
        rock,
        dots([(x + 1, y + 1.2, r + 0.8) for x, y, r in pits], PLATE),
        dots(pits, mix(rock, VOID, 0.5)),
        dots([(x + r / 5, y + r / 5, r * 0.74) for x, y, r in pits], mix(rock, VOID, 0.22)),
    )


def bumper() -> str:
    coil = [polar(0, 0, 22 if n % 2 else 31, n * 360 / 28) for n in range(28)]
    return around(8, stroke("M45-6L51 0L45 6", MUSTARD, 3), start=22.5) + solid(
        VERMILION,
        circle(0, 0, 32, BRICK),
        stroke(through(coil) + "Z", WHITE, 2.6),
        circle(0, 0, 21.5, NIGHT),
        circle(0, 0, 19.5, MUSTARD),
        place(0, 0, path(BOLT, NIGHT), scale=0.75),
        domed=False,
    )


def belts(*bands: tuple[float, float, str]) -> str:
    """Cloud belts between heights from -1 to 1, bowed as if round a ball."""

    def belt(top: float, bottom: float, ink: str) -> str:
        (x0, y0), (x1, y1) = ((FACE * math.sqrt(1 - h * h), FACE * h) for h in (top, bottom))
        rim = f"A{FACE} {FACE} 0 0 1"
        return path(
            f"M{-x0:.1f} {y0:.1f}Q0 {y0 + x0 * 0.3:.1f} {x0:.1f} {y0:.1f}{rim} {x1:.1f} {y1:.1f}"
            f"Q0 {y1 + x1 * 0.3:.1f} {-x1:.1f} {y1:.1f}{rim} {-x0:.1f} {y0:.1f}Z",
            ink,
        )

    return group(*(belt(*band) for band in bands))


def atmosphere(ink: str) -> str:
    return circle(0, 0, 52, ink, opacity=0.1) + circle(0, 0, 46, ink, opacity=0.16)


def ringed_giant() -> str:
    def hoops(start: float) -> str:
        halves = [
            stroke(arc(54, 15, start, start + 180), NIGHT, 7, stroke_linecap="butt"),
            stroke(arc(54, 15, start - 1, start + 181), CREAM, 4.4, stroke_linecap="butt"),
            stroke(arc(54, 15, start - 1, start + 181), TEAL, 1.2, stroke_linecap="butt"),
        ]
        return place(0, 0, *halves, turn=-20)

    clouds = belts(
        (-0.86, -0.72, BUTTER),
        (-0.56, -0.34, VERMILION),
        (-0.24, -0.14, BUTTER),
        (0.04, 0.26, VERMILION),
        (0.42, 0.54, MUSTARD),
        (0.68, 0.84, BRICK),
    )
    body = solid(ORANGE, place(0, 0, clouds, turn=-20))
    return atmosphere(ORANGE) + hoops(180) + body + hoops(0)


def ocean_world() -> str:
    lands = [
        [(-30, -14), (-18, -28), (-3, -27), (-7, -16), (1, -7), (-9, 1), (-5, 15), (-13, 25)],
        [(12, -25), (24, -21), (32, -6), (26, 3), (27, 15), (16, 23), (11, 9), (15, -3), (8, -13)],
    ]
    lands[0] += [(-19, 9), (-20, -2)]
    return atmosphere(AQUA) + solid(
        TEAL,
        *(path(smooth(land, True), MUSTARD, stroke=AQUA, stroke_width=1.6) for land in lands),
        stroke("M-33 6h13M-29 11h17M1-19h14M6-14h17M-3 27h15", WHITE, 2.8),
    )


def storm_world() -> str:
    clouds = belts(
        (-0.9, -0.74, CREAM),
        (-0.58, -0.44, PEACH),
        (-0.3, -0.08, VIOLET),
        (0.08, 0.4, PEACH),
        (0.56, 0.68, VIOLET),
    )
    eye = ellipse(-9, 14, 13, 8, CREAM) + ellipse(-9, 14, 9.5, 5.2, VERMILION)
    face = place(0, 0, clouds, eye, ellipse(-9, 14, 4, 2, MUSTARD), turn=14)
    return atmosphere(ROSE) + solid(mix(ROSE, PEACH, 0.18), face)


def satellite() -> str:
    panel = rect(-13, -55, 26, 18, TEAL, stroke=CREAM, stroke_width=1.6) + stroke(
        "M-4.3-55v18M4.3-55v18M-13-47h26", CREAM, 0.9
    )
    return group(
        flipped(panel, stroke("M-30-22L-48-30", CREAM, 1.8)),
        stroke("M38 0H53", CREAM, 2.2),
        circle(54, 0, 3, VERMILION),
        solid(
            CREAM,
            sectors(22, 34, 8, TEAL, -17, 0.76),
            stroke(ticks(22, 34, 8), MIST, 1),
            ring(0, 0, 28, CREAM, 1),
            circle(0, 0, 18, NIGHT),
            circle(0, 0, 16, MUSTARD),
            path("M11 0L-7-10L-3 0L-7 10Z", VERMILION),
        ),
    )


def dust() -> str:
    luck = Random(7)

    def billow(radius: float, lobes: int, swell: float) -> str:
        turns = [180 * n / lobes for n in range(2 * lobes)]
        edge = [
            polar(0, 0, radius + swell * (-1) ** n * luck.uniform(0.4, 1), a + luck.uniform(-2, 2))
            for n, a in enumerate(turns)
        ]
        return smooth(edge, closed=True)

    def drifts(x: float, y: float) -> float:
        return (math.hypot(x, y) < 131) * (0.36 + 0.26 * math.sin(y / 19 + 1.6 * math.sin(x / 41)))

    grit = [
        (*polar(0, 0, 128 * math.sqrt(luck.random()), luck.uniform(0, 360)), luck.uniform(0.8, 2.6))
        for _ in range(90)
    ]
    edge = billow(139, 15, 4.5)
    return group(
        path(edge, ORANGE, opacity=0.17),
        path(billow(108, 9, 9), PEACH, opacity=0.08),
        path(billow(64, 6, 9), PEACH, opacity=0.08),
        halftone((-140, -140, 280, 280), 9, PEACH, drifts, opacity=0.36),
        dots(grit, MUSTARD, opacity=0.75),
        stroke(edge, PEACH, 2.6, opacity=0.8, stroke_dasharray="16 7 1 7"),
    )


def vortex() -> str:
    head = stroke("M113-5L121 5L130-4", MIST, 3, opacity=0.85)
    return group(
        circle(0, 0, 140, ROSE, opacity=0.16),
        around(5, polygon(spiral(6, 138, 230, 24), ROSE, opacity=0.5)),
        around(5, polygon(spiral(8, 138, 230, 7), LILAC, opacity=0.65), start=9),
        around(5, stroke(arc(121, 121, -22, 2), MIST, 3, opacity=0.85), head, start=4),
        ring(0, 0, 139, LILAC, 2, opacity=0.6),
    )


def emitter() -> str:
    """A grating let into the tray: shaded inside its top edge, and casting no shadow."""
    waves = "".join(arc(r, r, -span, span) for r, span in ((34, 44), (47, 36), (60, 29)))
    return group(
        rect(-48, -48, 96, 96, mix(VOID, NIGHT, 0.6), rx=18, opacity=0.75),
        stroke("M-44 30V-30Q-44-44-30-44H30", "#000000", 6, opacity=0.4),
        rect(-48, -48, 96, 96, "none", rx=18, stroke=LILAC, stroke_width=2, opacity=0.6),
        dots([(x, y, 2) for x in (-37, 37) for y in (-37, 37)], LILAC, opacity=0.6),
        place(
            -19,
            0,
            burst([24] * 12, 15, ORANGE),
            circle(0, 0, 13, MUSTARD),
            circle(0, 0, 7, CREAM),
            stroke(waves, MUSTARD, 4),
        ),
    )


def girder() -> list[str]:
    """Drawn past both ends of the tile, so that no seam shows."""
    return [
        rect(-4, 28, 48, 4, "#000000", opacity=0.35),
        rect(-4, 12, 48, 16, NIGHT),
        rect(-4, 14, 48, 12, BRICK),
        stroke("M-10 25L0 15L10 25L20 15L30 25L40 15L50 25", MUSTARD, 2.2),
        rect(-4, 13.5, 48, 3, CREAM),
        rect(-4, 23.5, 48, 3, SILVER),
    ]


def bar(ink: str, *face: str) -> str:
    return group(
        rect(-110, -4, 224, 16, "#000000", rx=6, opacity=0.35),
        rect(-112, -8, 224, 16, NIGHT, rx=5),
        rect(-110.5, -6.5, 221, 13, ink, rx=3.5),
        *face,
    )


def hub(x: float, ink: str) -> str:
    return place(x, 0, circle(0, 0, 13, NIGHT), circle(0, 0, 11, ink), studs(7, 6, 1.2, NIGHT))


def solar_array() -> str:
    cells = [rect(x, -4.8, 11, 9.6, TEAL) for x in range(20, 98, 13)]
    glints = stroke("".join(f"M{x} 2l4-4" for x in range(23, 98, 13)), MIST, 1.2)
    wing = around(2, *cells, glints, rect(100, -6.5, 10.5, 13, VERMILION, rx=3))
    return bar(CREAM, wing, hub(0, MUSTARD), circle(0, 0, 3.5, VERMILION))


def boom() -> str:
    lattice = through([(x, 4.5 if x % 16 else -4.5) for x in range(-96, 89, 8)])
    rungs = "".join(f"M{x}-{half}V{half}" for x, half in ((48, 14), (66, 13), (84, 12)))
    return stroke(rungs, CREAM, 2.4) + bar(
        CREAM,
        stroke(lattice, VERMILION, 2.2),
        rect(92, -6.5, 18.5, 13, VERMILION, rx=3.5),
        circle(102, 0, 3.4, BUTTER),
        rect(-112, -8, 22, 16, NIGHT),
        rect(-110, -6.5, 18.5, 13, MUSTARD),
        # The picture ends 8 beyond the hinge, which leaves room for no larger a boss.
        circle(-112, 0, 8, NIGHT),
        circle(-112, 0, 6.4, MUSTARD),
        circle(-112, 0, 2.5, NIGHT),
    )


def airlock() -> str:
    half = group(
        rect(62, -6.5, 45, 13, MUSTARD),
        stripes(62, -6.5, 45, 13, 15, NIGHT),
        stroke("M62-6V6M18-6V6", NIGHT, 1.5),
        rect(25, -3.5, 30, 7, TEAL, rx=3.5, stroke=NIGHT, stroke_width=1.2),
    )
    return bar(
        CREAM,
        rect(-108, 3, 216, 3.5, STEEL, opacity=0.6),
        around(2, half),
        stroke("M-5-4L-10 0L-5 4M5-4L10 0L5 4", VERMILION, 2.6),
    )


def things() -> dict[str, str]:
    tail = path("M8-4.5L-15 0L8 4.5Z", BUTTER, opacity=0.6)
    return {
        "peg": asteroid(),
        "springy": bumper(),
        "planet": ringed_giant(),
        "planet_2": ocean_world(),
        "planet_3": storm_world(),
        "orbiter": satellite(),
        "patch": dust(),
        "whirl": vortex(),
        "source": emitter(),
        "mote": tail + path("M15 0L2-8L6 0L2 8Z", CREAM),
        "wall": place(-20, -20, *girder()),
        "spinner": solar_array(),
        "swayer": boom(),
        "shuttle": airlock(),
    }
