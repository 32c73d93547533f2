"""The Polar Ray Dynasphere, as one sheet and as the four plans that it is cut into."""

from game.tom_swift.board import AREAS
from tools.art.svg import (
    MUSTARD,
    circle,
    dots,
    ellipse,
    group,
    mix,
    path,
    place,
    polar,
    rect,
    stroke,
    through,
)
from tools.art.tom_swift.press import BLUEPRINT, MIST, WHITE, arc, publish, ring, rounded, streaks
from tools.art.tom_swift.props import bolt

WIDTH, HEIGHT = 800, 600
WASH = mix(BLUEPRINT, WHITE, 0.16)
FAINT = mix(BLUEPRINT, WHITE, 0.5)


def inked(outline: str, fill: str = WASH, width: float = 3) -> str:
    return path(outline, fill, stroke=WHITE, stroke_width=width, stroke_linejoin="round")


def disc(x: float, y: float, radius: float, fill: str = WASH, width: float = 3) -> str:
    return circle(x, y, radius, fill, stroke=WHITE, stroke_width=width)


def projector() -> str:
    """Pointing right, from the sphere's centre."""
    fins = [
        ellipse(x, 0, 7, half, BLUEPRINT, stroke=WHITE, stroke_width=3)
        for x, half in ((176, 44), (198, 37), (220, 30))
    ]
    waves = [place(268, 0, stroke(arc(r, r, -32, 32), MUSTARD, 4)) for r in (42, 62, 82)]
    return group(
        inked("M126-40L160-20H246V20H160L126 40Z"),
        *fins,
        inked("M240-12Q252-46 280-56V56Q252 46 240 12Z"),
        stroke("M280-34L300 0L280 34", WHITE, 2),
        circle(300, 0, 7, MUSTARD),
        *waves,
    )


def sphere() -> str:
    meridians = [ellipse(0, 0, rx, 140, "none", stroke=FAINT, stroke_width=1.6) for rx in (50, 100)]
    rivets = [(*polar(0, 0, 130, turn), 2) for turn in range(0, 360, 9)]
    spokes = "".join(
        through([polar(0, 0, 44, turn), polar(0, 0, 60, turn)]) for turn in range(0, 360, 15)
    )
    return group(
        disc(0, 0, 140, WASH, 5),
        *meridians,
        stroke("M-120-72Q0-44 120-72M-120 72Q0 100 120 72", FAINT, 1.6),
        dots(rivets, WHITE),
        disc(0, 0, 62, BLUEPRINT),
        stroke(spokes, WHITE, 1.6),
        disc(0, 0, 42, BLUEPRINT),
        place(0, 0, bolt(MUSTARD), scale=0.62),
    )


def gyro_ring(start: float, end: float) -> str:
    return group(
        *(
            place(
                0,
                0,
                stroke(arc(rx, ry, start, end), WHITE, 17, stroke_linecap="butt"),
                stroke(arc(rx, ry, start - 0.3, end + 0.3), WASH, 11, stroke_linecap="butt"),
                turn=turn,
            )
            for rx, ry, turn in ((236, 84, -24), (186, 78, -4))
        )
    )


def legs() -> str:
    braces = through([(82 + n * 11 + 24 * (n % 2), 110 + n * 15) for n in range(8)])
    leg = (
        inked("M70 104L100 92L190 216H160Z", BLUEPRINT)
        + stroke(braces, WHITE, 1.6)
        + inked("M140 232Q175 196 210 232Z")
    )
    return (
        leg
        + place(0, 0, leg, mirror=True)
        + inked("M-20 130H20V200H44L56 232H-56L-44 200H-20Z")
        + streaks([(-20, y, 40) for y in range(152, 200, 9)], WHITE, 1.6)
    )


def machine() -> str:
    return group(
        legs(),
        gyro_ring(180, 360),
        sphere(),
        gyro_ring(0, 180),
        place(0, 0, projector(), turn=-142),
    )


def details() -> str:
    """The draughtsman's insets, one in each corner."""
    gimbal = [
        place(0, 0, ellipse(0, 0, 52, 18, "none", stroke=WHITE, stroke_width=2), turn=turn)
        for turn in (0, 60, 120)
    ]
    coil = "M-44 20" + "c0-56 22-56 14 0" * 6
    dials = [
        disc(x, 0, 17, BLUEPRINT, 2) + stroke(through([(x, 0), polar(x, 0, 13, turn)]), MUSTARD, 3)
        for x, turn in ((-44, 220), (0, 290), (44, 340))
    ]
    return group(
        place(
            696,
            104,
            ring(0, 0, 68, WHITE, 2, stroke_dasharray="10 6"),
            *gimbal,
            circle(0, 0, 9, MUSTARD),
        ),
        stroke("M648 154L608 206", WHITE, 1.5),
        place(
            696,
            470,
            ring(0, 0, 68, WHITE, 2, stroke_dasharray="10 6"),
            stroke(coil, WHITE, 2.5),
            stroke("M-52 22H52", MUSTARD, 4),
        ),
        stroke("M634 440L460 340", WHITE, 1.5),
        place(
            108,
            466,
            inked(rounded(-74, -34, 148, 96, 10)),
            *dials,
            dots([(x, 40, 5) for x in range(-50, 51, 20)], WHITE),
        ),
        stroke("M182 450L290 384", WHITE, 1.5),
        streaks(
            [
                (44, 250, 90),
                (44, 264, 64),
                (44, 278, 78),
                (664, 330, 96),
                (664, 344, 70),
                (664, 358, 84),
                (430, 54, 130),
                (430, 68, 90),
            ],
            FAINT,
            4,
        ),
        stroke(
            "M190 566H610M190 556v20M610 556v20M202 560L190 566L202 572M598 560L610 566L598 572",
            MIST,
            1.6,
        ),
    )


def sheet() -> str:
    grid = "".join(f"M{x} 0V{HEIGHT}" for x in range(25, WIDTH, 25)) + "".join(
        f"M0 {y}H{WIDTH}" for y in range(25, HEIGHT, 25)
    )
    return group(
        rect(0, 0, WIDTH, HEIGHT, BLUEPRINT),
        stroke(grid, mix(BLUEPRINT, WHITE, 0.1), 1, stroke_linecap="butt"),
        rect(14, 14, WIDTH - 28, HEIGHT - 28, "none", stroke=WHITE, stroke_width=3),
        ring(400, 310, 204, FAINT, 1.4, stroke_dasharray="18 6 3 6"),
        details(),
        place(400, 310, machine()),
    )


def build() -> None:
    for number, area in enumerate(AREAS):
        row, column = divmod(number, 2)
        publish(
            f"plan_{area}",
            WIDTH / 2,
            HEIGHT / 2,
            place(-column * WIDTH / 2, -row * HEIGHT / 2, sheet()),
        )
