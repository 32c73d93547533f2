"""The five worlds printed round the holes, the holes themselves, and their ribbons."""

import math

from tools.art.gun.inks import CHROME, FOLDER, NIGHT, STEEL, WHITE, arc, dots, halftone
from tools.art.svg import (
    CREAM,
    MUSTARD,
    NAVY,
    TEAL,
    VERMILION,
    circle,
    ellipse,
    mix,
    path,
    place,
    polar,
    polygon,
    rect,
    save,
    save_centred,
    smooth,
    stroke,
    through,
)

SIZE = 280


def globe(radius: float, ink: str, *surface: str) -> list[str]:
    """A planet lit from the upper left, with a halftone night side."""

    def shade(x: float, y: float) -> float:
        lit = math.hypot(x + radius * 0.35, y + radius * 0.35) / radius
        return (lit - 0.8) * 1.5 if math.hypot(x, y) < radius - 1 else 0

    return [
        circle(0, 0, radius + 16, ink, opacity=0.1),
        circle(0, 0, radius + 8, ink, opacity=0.16),
        circle(0, 0, radius, ink),
        *surface,
        dots(halftone((-radius, -radius, 2 * radius, 2 * radius), 7, shade), NAVY, 0.6),
        stroke(through(arc(0, 0, radius - 6, radius - 6, 195, 255)), WHITE, 3.5, opacity=0.75),
    ]


def belt(radius: float, top: float, bottom: float, ink: str) -> str:
    """A band of cloud between two heights, bowed as if round a ball."""
    high, low = (math.degrees(math.asin(y / radius)) for y in (top, bottom))
    right, left = (
        arc(0, 0, radius, radius, high, low),
        arc(0, 0, radius, radius, 180 - low, 180 - high),
    )
    across_low = f"Q0 {bottom + 14} {left[0][0]:.1f} {bottom}"
    return path(
        through(right)
        + across_low
        + "L"
        + through(left)[1:]
        + f"Q0 {top + 14} {right[0][0]:.1f} {top}Z",
        ink,
    )


def moon() -> list[str]:
    pits = [(-44, -20, 10), (-14, -50, 8), (22, -47, 11), (50, -10, 7), (-48, 16, 6), (43, 27, 9)]
    pits += [(-33, -42, 4), (43, -32, 3.5), (-34, 36, 8), (-57, -3, 3)]
    craters = [
        circle(x, y, r, mix(CREAM, NAVY, 0.42))
        + circle(x + r / 5, y + r / 5, r * 0.76, mix(CREAM, NAVY, 0.16))
        for x, y, r in pits
    ]
    return globe(68, CREAM, *craters)


def mars() -> list[str]:
    rust = mix(VERMILION, NAVY, 0.35)
    seas = [
        [(-62, -8), (-46, -26), (-30, -20), (-38, 4), (-30, 30), (-50, 26)],
        [(20, -36), (44, -40), (58, -16), (46, 8), (36, -14)],
    ]
    cap = path(
        through(arc(0, 0, 66, 66, 232, 298)) + "Q18 -46 4 -51Q-8 -42 -18 -50Q-30 -45 -40 -52Z",
        CREAM,
    )
    canals = stroke("M-46 -26L-16 -40L20 -36M46 8L52 30L24 50M-30 30L-8 54", MUSTARD, 1.6)
    moons = circle(-84, -42, 6, CREAM) + circle(88, 26, 4, MUSTARD)
    orbit = place(
        0, 0, ellipse(0, 0, 96, 40, "none", stroke=CREAM, stroke_width=1.2, opacity=0.5), turn=20
    )
    return [
        orbit,
        *globe(66, VERMILION, *(path(smooth(sea, True), rust) for sea in seas), cap, canals),
        moons,
    ]


def jupiter() -> list[str]:
    pale, deep = mix(TEAL, CREAM, 0.6), mix(TEAL, NAVY, 0.35)
    bands = [
        (-62, -52, pale),
        (-42, -34, CREAM),
        (-24, -10, deep),
        (2, 9, pale),
        (22, 36, CREAM),
        (48, 56, deep),
    ]
    storm = ellipse(-46, 20, 15, 9, VERMILION) + ellipse(-46, 20, 7, 3.5, MUSTARD)
    return [place(0, 0, *globe(72, TEAL, *(belt(72, *band) for band in bands), storm), turn=-12)]


def saturn() -> list[str]:
    def rings(start: float) -> list[str]:
        hoops = [(126, 120, CREAM), (116, 101, VERMILION), (97, 85, mix(MUSTARD, CREAM, 0.5))]
        return [
            polygon(
                arc(0, 0, outer, outer * 0.44, start, start + 180)
                + arc(0, 0, inner, inner * 0.44, start + 180, start),
                ink,
            )
            for outer, inner, ink in hoops
        ]

    amber = mix(MUSTARD, VERMILION, 0.4)
    bands = [belt(62, -50, -43, amber), belt(62, -32, -26, CREAM), belt(62, -12, 0, amber)]
    return [place(0, 0, *rings(180), *globe(62, MUSTARD, *bands), *rings(0), turn=-24)]


def station() -> list[str]:
    """The Finish: a wheel in space, chequered like the flag."""
    spokes = [
        stroke(through([polar(0, 0, 28, a), polar(0, 0, 52, a)]), STEEL, 7)
        for a in range(0, 360, 60)
    ]
    masts = [
        place(
            0,
            0,
            rect(66, -2, 16, 4, CREAM),
            rect(78, -13, 22, 26, TEAL, stroke=CREAM, stroke_width=1.5),
            stroke("M89 -13v26M78 0h22", CREAM, 1),
            turn=turn,
        )
        for turn in (-20, 160)
    ]
    squares = [
        polygon(arc(0, 0, r + 10, r + 10, a, a + 15) + arc(0, 0, r, r, a + 15, a), NIGHT)
        for r, first in ((48, 0), (58, 15))
        for a in range(first, 360, 30)
    ]
    return [
        circle(0, 0, 82, VERMILION, opacity=0.18),
        *masts,
        circle(0, 0, 48, mix(NAVY, VERMILION, 0.75)),
        *spokes,
        circle(0, 0, 58, "none", stroke=CREAM, stroke_width=20),
        *squares,
        circle(0, 0, 70, "none", stroke=VERMILION, stroke_width=5),
        circle(0, 0, 47, "none", stroke=MUSTARD, stroke_width=2.5),
    ]


def build() -> None:
    worlds = {"25": moon, "50": mars, "75": jupiter, "100": saturn, "finish": station}
    for hole, world in worlds.items():
        save_centred(f"{FOLDER}/polar/hole_{hole}", SIZE, SIZE, *world())
    # The opening is 100 across, in a picture of 128.
    hole = [
        circle(64, 64, 63, NIGHT),
        circle(64, 64, 59, "url(#chrome)"),
        circle(64, 64, 50, "#2a3550"),
        circle(60, 59, 43.5, "#04070f"),
    ]
    save(f"{FOLDER}/hole", 128, 128, CHROME, *hole)
    tails = path("M0 14h26v36h-26l11 -18ZM160 14h-26v36h26l-11 -18Z", mix(VERMILION, NAVY, 0.1))
    banner = rect(19, 6, 126, 42, NIGHT, rx=4, opacity=0.5) + rect(17, 2, 126, 42, CREAM, rx=4)
    save(f"{FOLDER}/ribbon", 160, 52, tails, banner)
