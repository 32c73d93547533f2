"""Space: a ringed planet, a wheel station and the rim of the Earth."""

import math
from random import Random

from tools.art.svg import (
    CREAM,
    MUSTARD,
    NAVY,
    TEAL,
    VERMILION,
    circle,
    dots,
    ellipse,
    group,
    linear,
    mix,
    path,
    place,
    polar,
    rect,
    smooth,
    sparkle,
    stroke,
)
from tools.art.tom_swift.press import (
    AQUA,
    BRICK,
    BUTTER,
    CORAL,
    DUSK,
    MIST,
    NIGHT,
    ORANGE,
    PLUM,
    SILVER,
    STEEL,
    WHITE,
    arc,
    globe,
    halftone,
    keylined,
    ring,
)


def stars(width: float, height: float, count: int) -> str:
    luck = Random(1966)
    spots = [
        (luck.uniform(0, width), luck.uniform(0, height), luck.uniform(0.5, 1.5))
        for _ in range(count)
    ]
    bright = [
        sparkle(x, y, 3 + size * 5, BUTTER if size > 1 else MIST) for x, y, size in spots[::12]
    ]
    return dots(spots, CREAM, opacity=0.85) + group(*bright)


def ringed_planet() -> str:
    hoops = [(150, 36, CREAM, 3), (136, 32, MUSTARD, 9), (119, 27, BUTTER, 8), (104, 23, CORAL, 3)]
    bands = [
        (-0.82, -0.66, MUSTARD),
        (-0.5, -0.3, VERMILION),
        (-0.22, -0.14, BUTTER),
        (0.02, 0.3, VERMILION),
        (0.42, 0.52, MUSTARD),
        (0.66, 0.84, BRICK),
    ]
    return group(
        *(
            stroke(arc(rx, ry, 180, 360), mix(ink, NAVY, 0.25), width)
            for rx, ry, ink, width in hoops
        ),
        circle(-2.5, -1, 78, BUTTER),
        globe(78, ORANGE, bands, NIGHT),
        stroke(arc(119, 34, 52, 128), NIGHT, 9, opacity=0.3),
        *(stroke(arc(rx, ry, 0, 180), ink, width) for rx, ry, ink, width in hoops),
    )


def station() -> str:
    def on_rim(degrees: float, drop: float = 0) -> tuple[float, float]:
        x, y = polar(0, 0, 1, degrees)
        return x * 84, y * 34 + drop

    spokes = "".join("M0 0L{:.1f} {:.1f}".format(*on_rim(turn)) for turn in range(25, 360, 60))
    return group(
        stroke("M0 0V62", SILVER, 6),
        circle(0, 64, 7, VERMILION),
        place(0, 4, stroke(arc(84, 34, 180, 360), DUSK, 18)),
        stroke(arc(84, 34, 180, 360), SILVER, 13),
        stroke(spokes, STEEL, 6),
        stroke(spokes, WHITE, 2),
        path("M-15-26H15V12Q0 24-15 12Z", WHITE),
        path("M5-26H15V12Q10 16 5 17Z", SILVER),
        rect(-15, -14, 30, 7, VERMILION),
        path("M-15-26C-15-46 15-46 15-26Z", AQUA),
        stroke("M0-41V-70M-9-58H9M-5-65H5", CREAM, 2),
        place(0, 6, stroke(arc(84, 34, 0, 180), STEEL, 18)),
        stroke(arc(84, 34, -8, 188), WHITE, 15),
        *(
            stroke(arc(84, 34, turn, turn + 6), VERMILION, 15, stroke_linecap="butt")
            for turn in (30, 87, 144)
        ),
        dots(
            [
                (*on_rim(turn, 1), 2.3)
                for turn in (8, 20, 48, 58, 68, 78, 102, 112, 122, 132, 160, 172)
            ],
            NAVY,
        ),
    )


def moon(radius: float) -> str:
    craters = [(-12, -14, 8), (12, 4, 6), (-16, 12, 5), (4, -26, 3.5), (0, 22, 4.5), (-28, -2, 3)]
    return place(
        0,
        0,
        globe(40, CREAM, [], NAVY),
        dots(craters, STEEL),
        dots([(x + 1.2, y + 0.8, r * 0.72) for x, y, r in craters], SILVER),
        scale=radius / 40,
    )


def earth() -> str:
    lands = [
        [
            (-150, -60),
            (-118, -112),
            (-76, -128),
            (-62, -104),
            (-84, -82),
            (-72, -50),
            (-104, -28),
            (-122, -48),
        ],
        [
            (-44, -154),
            (10, -162),
            (52, -140),
            (30, -112),
            (44, -80),
            (4, -70),
            (-12, -108),
            (-42, -120),
        ],
    ]
    return group(
        circle(0, 0, 196, AQUA, opacity=0.12),
        circle(0, 0, 181, AQUA, opacity=0.25),
        circle(0, 0, 170, TEAL),
        ring(0, 0, 169, MIST, 2.5),
        *(path(smooth(land, closed=True), MUSTARD) for land in lands),
        *(
            stroke(arc(r, r, start, start + run), WHITE, 5)
            for r, start, run in (
                (152, 196, 22),
                (142, 204, 26),
                (150, 238, 18),
                (128, 236, 30),
                (156, 262, 20),
            )
        ),
    )


def comet() -> str:
    return group(
        path("M0-7L-150-15L-104-3L-170 2L-100 6L-136 17L0 7Z", TEAL, opacity=0.7),
        path("M0-5L-96-5L-64 1L-84 7L0 5Z", MIST),
        circle(0, 0, 8, WHITE),
    )


def spacewalker() -> str:
    return keylined(
        group(
            rect(-20, -12, 13, 26, VERMILION, rx=3),
            stroke("M-4 14L-14 28L-28 32M4 14L8 30L-2 42M6-6L20-2L30-14M-6-4L-4 8", WHITE, 9),
            rect(-10, -12, 20, 30, WHITE, rx=8),
            rect(-10, 8, 20, 4, VERMILION),
            circle(2, -22, 13, WHITE),
            ellipse(5, -22, 8.5, 7.5, MUSTARD),
            dots([(-30, 32, 5), (-3, 43, 5), (31, -16, 4.5)], VERMILION),
        ),
        NIGHT,
        3,
    )


def satellite() -> str:
    cells = "".join(f"M{x} -11V11" for x in (-46, -35, 35, 46)) + "M-57 0H57"
    return group(
        *(rect(x, -11, 33, 22, TEAL, stroke=MIST, stroke_width=1.5) for x in (-57, 24)),
        stroke(cells, MIST, 1.2),
        stroke("M-6 10L-18 40M6 10L18 40M0-12V-28", SILVER, 1.6),
        circle(0, -29, 3, VERMILION),
        globe(15, MUSTARD, [(-0.2, 0.15, WHITE)], BRICK),
    )


def scenery() -> str:
    def milky_way(x: float, y: float) -> float:
        return 0.62 - abs(y - 330 + x * 0.33 + 26 * math.sin(x / 90)) / 150

    return group(
        linear("space", (0, NIGHT), (1, NAVY)),
        rect(0, 0, 830, 412, "url(#space)"),
        path(
            "M0 250C160 150 300 250 470 130S720 60 830 0V130C700 150 640 250 470 260"
            "S160 330 0 412Z",
            PLUM,
            opacity=0.3,
        ),
        halftone((0, 0, 830, 412), 11, DUSK, milky_way),
        stars(830, 412, 260),
        place(760, 470, earth()),
        place(22, 392, moon(62)),
        place(
            796, 30, globe(44, VERMILION, [(-0.4, -0.2, CORAL), (0.15, 0.4, BRICK)], NIGHT), turn=20
        ),
        place(318, 22, comet(), turn=-8, scale=0.7),
        place(306, 228, ringed_planet(), turn=-16, scale=1.12),
        place(418, 120, moon(15)),
        place(148, 216, globe(13, AQUA, [(-0.2, 0.25, TEAL)], NAVY)),
        place(606, 158, keylined(station(), NIGHT, 4), turn=-14, scale=1.02),
        stroke("M590 200C590 240 566 214 552 240", CREAM, 1.2),
        place(556, 250, spacewalker(), scale=0.56, turn=18),
        place(462, 276, satellite(), turn=-30, scale=0.8),
    )
