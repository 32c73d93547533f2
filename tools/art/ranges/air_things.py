"""What floats, blows and moves on Air's tray."""

import math

from tools.art.ranges.air_field import HAZE, SKY
from tools.art.ranges.kit import FACE, around, flipped, sectors, solid, spiral, ticks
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
    MIST,
    NIGHT,
    OCHRE,
    ORANGE,
    SILVER,
    STEEL,
    WHITE,
    arc,
    halftone,
    keylined,
    ring,
    silhouette,
)


def balloon() -> str:
    """A grey one in a net, so that it is not taken for a marble."""
    net = "".join(
        through([polar(0, 0, r, turn + way * 15 * n) for n, r in enumerate((11, 21, 30, FACE))])
        for turn in range(0, 360, 30)
        for way in (-1, 1)
    )
    return solid(
        SILVER,
        circle(-4, -4, 28, mix(SILVER, WHITE, 0.55)),
        stroke(net, mix(STEEL, NAVY, 0.4), 1.1),
        circle(0, 0, 11, STEEL, stroke=NAVY, stroke_width=1.6),
        circle(0, 0, 5, CREAM),
    )


def trampoline() -> str:
    spring = stroke("M19 0l2-3.4l2.5 6.8l2.5-6.8l2.5 6.8l2-3.4", WHITE, 1.7)
    return around(8, stroke("M45-6L51 0L45 6", MUSTARD, 3), start=22.5) + solid(
        VERMILION,
        circle(0, 0, 30.5, mix(BRICK, NIGHT, 0.45)),
        around(10, spring),
        circle(0, 0, 20, NIGHT),
        circle(0, 0, 18.5, MUSTARD),
        star(0, 0, 15, 6.4, 5, VERMILION),
        domed=False,
    )


def magnet_balloon() -> str:
    horseshoe = group(
        path("M-16-15V2A16 16 0 0 0 16 2V-15H6V2A6 6 0 0 1-6 2V-15Z", VERMILION),
        path("M-16-15h10v8h-10ZM6-15h10v8h-10Z", SILVER),
    )
    pull = stroke(arc(46, 46, -16, 16), BUTTER, 2.2) + stroke(arc(53, 53, -10, 10), BUTTER, 1.6)
    return group(
        around(6, pull, start=30),
        solid(MUSTARD, sectors(20, FACE, 8, ORANGE), stroke(ticks(20, FACE, 16), BRICK, 0.7)),
        circle(0, 0, 25, CREAM, stroke=NIGHT, stroke_width=1.5),
        place(0, 0, keylined(horseshoe, NIGHT, 2.6), turn=35, scale=0.95),
    )


def aircraft() -> str:
    """A plane in a ring guard, since the marble strikes a circle."""
    plane = group(
        flipped(
            path("M17 0L13-38Q12-46 5-46T-3-38L-6 0Z", VERMILION),
            path("M13.7-32L14.4-25H-4L-3.5-32Z", WHITE),
            path("M-22 0L-27-16Q-31-20-35-15L-36 0Z", VERMILION),
        ),
        path("M34-6C20-11-10-8-40 0C-10 8 20 11 34 6Z", WHITE),
        path("M34-6Q42-4 44 0Q42 4 34 6L28 7.5V-7.5Z", MUSTARD),
    )
    return group(
        solid(MUSTARD, circle(0, 0, 32, MIST, stroke=NIGHT, stroke_width=1.2), domed=False),
        keylined(plane, NIGHT, 3.4),
        ellipse(7, 0, 9, 4.6, TEAL, stroke=NIGHT, stroke_width=1.2),
        stroke("M-24 0H-38", NIGHT, 1.8),
        ellipse(45, 0, 2.4, 16, WHITE, opacity=0.85),
    )


def cloud() -> str:
    def scallops(radius: float, lobes: int, start: float) -> str:
        bulge = radius * math.sin(math.pi / lobes) * 1.25
        corners = [polar(0, 0, radius, start + 360 * n / lobes) for n in range(lobes + 1)]
        bends = "".join(f"A{bulge:.1f} {bulge:.1f} 0 0 1 {x:.1f} {y:.1f}" for x, y in corners[1:])
        return through(corners[:1]) + bends + "Z"

    def underside(x: float, y: float) -> float:
        return (math.hypot(x, y) < 130) * (math.hypot(x + 30, y + 30) - 95) / 110

    edge = scallops(131, 17, 0)
    return group(
        path(edge, WHITE, opacity=0.26),
        halftone((-140, -140, 280, 280), 9, WHITE, underside, opacity=0.35),
        place(-8, -8, path(scallops(88, 10, 12), WHITE, opacity=0.14)),
        place(-16, -16, path(scallops(46, 7, 30), WHITE, opacity=0.14)),
        stroke(edge, WHITE, 3, opacity=0.9),
        stroke("M28 52a20 20 0 1 0-22-26M-74 34a17 17 0 0 0 30 10", WHITE, 2.5, opacity=0.45),
        stroke("M40-62a19 19 0 0 1 28 22M-58-38a20 20 0 0 1 32-20", WHITE, 2.5, opacity=0.45),
    )


def whirlwind() -> str:
    head = stroke("M115-5L123 5L132-4", WHITE, 3, opacity=0.85)
    leaf = path("M92-6Q101-3 96 8Q87 4 92-6Z", MUSTARD, opacity=0.85)
    return group(
        circle(0, 0, 140, NAVY, opacity=0.28),
        around(4, polygon(spiral(5, 138, 300, 20), HAZE, opacity=0.36)),
        around(4, polygon(spiral(7, 138, 300, 5.5), WHITE, opacity=0.65), start=16),
        around(4, stroke(arc(123, 123, -24, 2), WHITE, 3, opacity=0.85), head, start=10),
        around(5, leaf, start=20),
        ring(0, 0, 139, HAZE, 2, opacity=0.7),
    )


def fan() -> str:
    """Under a grille let into the tray: shaded inside its top edge, and casting no shadow."""
    blade = path("M0 0C6-14 24-22 29-8C30 2 12 5 0 0Z", HAZE)
    return group(
        rect(-48, -48, 96, 96, mix(SKY, NIGHT, 0.6), rx=18, opacity=0.8),
        stroke("M-44 30V-30Q-44-44-30-44H30", NIGHT, 6, opacity=0.5),
        rect(-48, -48, 96, 96, "none", rx=18, stroke=HAZE, stroke_width=2, opacity=0.7),
        dots([(x, y, 2) for x in (-37, 37) for y in (-37, 37)], HAZE, opacity=0.7),
        place(
            -9,
            0,
            around(4, blade),
            ring(0, 0, 33, AQUA, 2),
            ring(0, 0, 20, AQUA, 1, opacity=0.7),
            stroke(ticks(6, 33, 8), AQUA, 1, opacity=0.7),
            circle(0, 0, 6, MUSTARD),
        ),
        stroke("M25-19L39 0L25 19", MUSTARD, 5),
    )


def barrier() -> list[str]:
    """Drawn past both ends of the tile, so that no seam shows."""
    return [
        rect(-4, 28, 48, 4, NIGHT, opacity=0.35),
        rect(-4, 12, 48, 16, NIGHT),
        rect(-4, 14, 48, 12, WHITE),
        path("M14 14h20l-8 12h-20Z", VERMILION),
        rect(-4, 22.5, 48, 3.5, NAVY, opacity=0.25),
        rect(-4, 15.2, 48, 1.6, WHITE, opacity=0.55),
    ]


def raised(body: str) -> str:
    return place(1, 3, silhouette(body, mix(SKY, NIGHT, 0.55))) + keylined(body, NIGHT, 3)


def propeller() -> str:
    blade = group(
        path("M0-5.5C30-6 50-9 76-8.5C98-8 110.5-6 110.5 0S98 8 76 8S30 6 0 5.5Z", MUSTARD),
        path("M0 1C40 2 80 3 110.5 0C110.5 6 98 8 76 8S30 6 0 5.5Z", OCHRE),
        path("M90-7.9C103-7 110.5-5 110.5 0S103 7 90 7.7Z", VERMILION),
        path("M82-8.3L87-8.1V7.8L82 7.9Z", WHITE),
    )
    return group(
        raised(around(2, blade)),
        around(2, stroke("M22-2.6Q50-5.5 74-5", CREAM, 1.6)),
        circle(0, 0, 14, NIGHT),
        circle(0, 0, 12, SILVER),
        circle(0, 0, 7.5, VERMILION),
        circle(-2.5, -2.5, 2.2, WHITE),
    )


def windsock() -> str:
    def half(x: float) -> float:
        return 9.5 - (x + 92) * 0.016

    bands = [
        polygon(
            [(x, -half(x)), (x + 29, -half(x + 29)), (x + 29, half(x + 29)), (x, half(x))],
            WHITE if n % 2 else ORANGE,
        )
        for n, x in enumerate(range(-92, 111, 29))
    ]
    return group(
        raised(group(path("M-112-5L-92-9V9L-112 5Z", SILVER), *bands)),
        path("M-92 3.5L111 2.5V6.2L-92 9.5Z", NAVY, opacity=0.22),
        rect(-95, -11.5, 5, 23, MUSTARD, rx=2.5, stroke=NIGHT, stroke_width=1.4),
        circle(-112, 0, 8, NIGHT),
        circle(-112, 0, 6.4, MUSTARD),
        circle(-112, 0, 2.5, NIGHT),
    )


def slim_airship() -> str:
    belly = "Q-84 10-30 10.5H50C88 10.5 110 8 110.5 0"
    body = group(
        flipped(path("M-76-6L-92-13H-107Q-111-8-108-2Z", VERMILION)),
        path(f"M-110.5-2V2{belly}C110-8 88-10.5 50-10.5H-30Q-84-10-110.5-2Z", CREAM),
        path(f"M-110.5 2{belly}Q60 7-110.5 2Z", SILVER),
    )
    ribs = "".join(f"M{x}-9.5q3 9.5 0 19" for x in range(-60, 90, 18))
    return group(
        raised(body),
        stroke(ribs, STEEL, 0.9),
        stroke("M-100-1Q20-9 108-1", STEEL, 0.8),
        rect(-28, -4, 84, 8, TEAL, rx=4, stroke=NIGHT, stroke_width=1.2),
        dots([(x, 0, 2) for x in range(-21, 52, 10)], BUTTER),
        stroke("M-108 0H-80", VERMILION, 2.6),
    )


def things() -> dict[str, str]:
    return {
        "peg": balloon(),
        "springy": trampoline(),
        "planet": magnet_balloon(),
        "orbiter": aircraft(),
        "patch": cloud(),
        "whirl": whirlwind(),
        "source": fan(),
        "mote": stroke("M-13 0H2", WHITE, 2.2, opacity=0.55) + stroke("M3-8L12 0L3 8", WHITE, 3.4),
        "wall": place(-20, -20, *barrier()),
        "spinner": propeller(),
        "swayer": windsock(),
        "shuttle": slim_airship(),
    }
