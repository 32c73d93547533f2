"""Small things that turn up on cards and in the rulebook, drawn about the origin."""

from tools.art.svg import (
    CREAM,
    MUSTARD,
    NAVY,
    PIPS,
    TEAL,
    VERMILION,
    circle,
    dots,
    ellipse,
    group,
    path,
    place,
    polar,
    polygon,
    rect,
    star,
    stroke,
)
from tools.art.tom_swift.press import (
    AQUA,
    BRICK,
    BUTTER,
    CORAL,
    DUSK,
    MIST,
    OCHRE,
    PEACH,
    SILVER,
    STEEL,
    WHITE,
    arc,
    keylined,
    ring,
)


def die(face: int) -> str:
    pips = [(x * 20, y * 20 - 3, 11 if face == 1 else 7.5) for x, y in PIPS[face]]
    return group(
        rect(-42, -44, 84, 88, SILVER, rx=17, stroke=NAVY, stroke_width=4),
        rect(-40, -42, 80, 77, WHITE, rx=15),
        dots(pips, VERMILION if face == 1 else NAVY),
    )


def bolt(ink: str) -> str:
    return polygon([(10, -50), (-26, 8), (-3, 8), (-12, 50), (26, -12), (3, -12), (22, -50)], ink)


def atom(ink: str, width: float) -> str:
    orbit = ellipse(0, 0, 100, 36, "none", stroke=ink, stroke_width=width)
    return group(
        *(
            place(0, 0, orbit, circle(*spot, width * 2.6, VERMILION), turn=turn)
            for turn, spot in ((30, (-100, 0)), (90, (-94, 12)), (150, (-100, 0)))
        )
    )


def young_inventor(shoulders: bool = True) -> str:
    """Head and shoulders in profile, looking up and to the right."""
    face = (
        "M-34-44C-20-66 26-66 34-42Q38-32 36-22L47-3Q48 1 38 3L40 10L36 13L38 17Q34 20 36 27"
        "Q37 38 22 37L10 35L10 58L-28 54L-26 18C-42 4-44-26-34-44Z"
    )
    hair = (
        "M-27 16C-48 0-52-38-32-58C-14-74 20-70 44-78Q46-66 41-60L48-60"
        "Q44-44 26-42Q14-42 8-38L4-16L-2-16Q-12-24-17-12Q-16 6-27 16Z"
    )
    shirt = path("M-30 46Q-8 46 13 56Q50 68 56 104H-72Q-66 62-30 46Z", WHITE) + stroke(
        "M-48 66Q-6 62 36 76M-60 81Q-6 77 46 89M-65 96Q-6 93 50 100", TEAL, 7
    )
    return keylined(
        group(
            path(face, PEACH),
            path("M10 35Q-6 30-12 14L-26 18L-27 36L10 48Z", CORAL, opacity=0.6),
            path(hair, MUSTARD),
            stroke("M-32-36Q-20-58 14-58M-30-20Q-24-44 0-48M20-52Q32-54 37-64", OCHRE, 2.4),
            ellipse(-8, -7, 6.5, 10, PEACH),
            stroke("M-6-12Q-13-10-8-1", BRICK, 1.8),
            stroke("M17-29Q25-33 33-29", BRICK, 3),
            path("M19-20Q25-25 30-21L29-15Q24-15 19-20Z", WHITE),
            ellipse(27, -19.5, 2.6, 3.8, NAVY),
            stroke("M36 13Q28 15 23 10", BRICK, 2),
            circle(17, -1, 7, CORAL, opacity=0.45),
            shirt if shoulders else path("M-30 46Q-8 46 13 56L30 66H-50Z", WHITE),
            stroke("M-30 47Q-8 47 12 57", VERMILION, 7),
        ),
        NAVY,
        4,
    )


def medal() -> str:
    return group(
        path("M-30 20L-48 88L-24 78L-10 98L4 30Z", VERMILION),
        path("M30 20L48 88L24 78L10 98L-4 30Z", BRICK),
        star(0, 0, 62, 53, 20, OCHRE),
        circle(0, 0, 49, MUSTARD),
        ring(0, 0, 41, WHITE, 3),
        star(0, 2, 33, 14, 5, WHITE),
    )


def flask() -> str:
    return keylined(
        group(
            path("M-11-56H11V-20L42 36Q46 48 32 48H-32Q-46 48-42 36L-11-20Z", MIST),
            path("M-25 6H25L42 36Q46 48 32 48H-32Q-46 48-42 36Z", VERMILION),
            rect(-16, -62, 32, 8, WHITE, rx=4),
            dots([(-10, 30, 5), (10, 20, 3.5), (16, 36, 3), (0, -6, 3)], WHITE),
        )
    ) + dots([(4, -76, 6), (-8, -92, 4), (10, -104, 8)], WHITE)


def gear(radius: float, ink: str) -> str:
    corners = [
        polar(0, 0, radius * reach, tooth + turn)
        for tooth in range(0, 360, 36)
        for turn, reach in ((0, 0.8), (5, 1), (17, 1), (22, 0.8))
    ]
    return (
        keylined(polygon(corners, ink))
        + ring(0, 0, radius * 0.55, NAVY, 2)
        + circle(0, 0, radius * 0.24, NAVY)
    )


def hourglass() -> str:
    return keylined(
        group(
            path("M-36-64C-36-20-6-14-6 0S-36 20-36 64H36C36 20 6 14 6 0S36-20 36-64Z", MIST),
            path("M-27-34H27Q18-18 2-6V40Q24 46 32 64H-32Q-24 46-2 40V-6Q-18-18-27-34Z", MUSTARD),
            stroke("M-46-64V64M46-64V64", SILVER, 5),
            rect(-54, -76, 108, 13, VERMILION, rx=5),
            rect(-54, 63, 108, 13, VERMILION, rx=5),
        )
    )


def chequered_flag() -> str:
    def corner(column: int, row: int) -> tuple[float, float]:
        return column * 17, -130 + row * 17 + (0, -5, -3, 4, 7, 3)[column]

    squares = [
        polygon(
            [corner(c, r), corner(c + 1, r), corner(c + 1, r + 1), corner(c, r + 1)],
            NAVY if (c + r) % 2 else WHITE,
        )
        for c in range(5)
        for r in range(4)
    ]
    return keylined(group(*squares, stroke("M0 0V-136", CREAM, 5), circle(0, -140, 6, VERMILION)))


def trading_arrows(ink: str) -> str:
    half = stroke(arc(52, 52, 200, 318), ink, 15, stroke_linecap="butt") + place(
        *polar(0, 0, 52, 316), polygon([(0, -19), (27, 2), (0, 19)], ink), turn=48
    )
    return half + place(0, 0, half, turn=180)


def trophy() -> str:
    return keylined(
        group(
            stroke("M-40-50H-62C-66-14-44-6-28-4M40-50H62C66-14 44-6 28-4", OCHRE, 8),
            path("M-44-64H44C46-10 22 8 7 12V34L24 46H-24L-7 34V12C-22 8-46-10-44-64Z", MUSTARD),
            path("M22-64H44C46-10 22 8 7 12V34L24 46H4L0 12C16 0 24-24 22-64Z", OCHRE),
            stroke("M-32-50Q-32-24-20-10", BUTTER, 5),
            rect(-50, -70, 100, 9, BUTTER, rx=4),
            star(-2, -32, 17, 7, 5, WHITE),
            rect(-34, 46, 68, 20, DUSK, rx=3),
            rect(-18, 52, 36, 8, AQUA),
            rect(-42, 64, 84, 8, STEEL, rx=3),
        )
    )
