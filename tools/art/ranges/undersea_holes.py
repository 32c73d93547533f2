"""The five emblems printed round the Undersea holes, in the same inks as the five planets."""

from tools.art.ranges.kit import around
from tools.art.ranges.land_and_sea import aura, chequers, sector
from tools.art.svg import (
    CREAM,
    MUSTARD,
    NAVY,
    TEAL,
    VERMILION,
    circle,
    dots,
    group,
    mix,
    path,
    polar,
    polygon,
    stroke,
    through,
)
from tools.art.tom_swift.press import AQUA, BRICK, BUTTER, DUSK, MIST, OCHRE, WHITE, arc, ring


def sand_dollar() -> str:
    sand = mix(CREAM, OCHRE, 0.4)
    petal = "M20 0C32-19 52-13 60 0C52 13 32 19 20 0Z"
    pores = "M37-9v5m0 8v5M42-9v5.5m0 7v5.5M47-7.5v4.5m0 6v4.5M52-5v3m0 4v3"
    return group(
        aura(64, CREAM),
        dots([(*polar(0, 0, 58, angle), 8) for angle in range(0, 360, 12)], CREAM),
        circle(0, 0, 62, CREAM),
        around(5, path(petal, sand, stroke=OCHRE, stroke_width=1.6), start=-90),
        around(5, stroke(pores + "M30 0H54", BRICK, 1.5), start=-90),
        around(5, stroke("M46 0H56", TEAL, 5), start=90),
        around(5, dots([(*polar(0, 0, 58, a), 1.7) for a in (-22, -12, 12, 22)], OCHRE), start=90),
    )


def life_ring() -> str:
    rope = stroke("M46-46Q104 0 46 46", CREAM, 3.4)
    twist = stroke("M46-46Q104 0 46 46", OCHRE, 3.4, stroke_dasharray="2 4", stroke_linecap="butt")
    return group(
        aura(62, CREAM),
        around(4, rope, twist),
        circle(0, 0, 64, VERMILION),
        around(4, path(sector(30, 64, -17, 17), WHITE), stroke("M34 0H66", NAVY, 3), start=45),
        around(4, stroke(arc(57, 57, -21, 21), CREAM, 1.6, stroke_dasharray="3 4")),
        circle(0, 0, 41, BRICK),
    )


def nautilus() -> str:
    """A shell in section, whose chambers widen as they go round."""

    def reach(angle: float) -> float:
        return 56 + 20 * (angle / 360) ** 1.8

    def chamber(start: int) -> str:
        edge = [polar(0, 0, reach(a) - 3.5, a + 40) for a in range(start, start + 21, 5)]
        (x0, y0), (x1, y1) = (polar(0, 0, 44, a + 26) for a in (start + 20, start))
        x, y = edge[0]
        outline = through(edge) + f"Q{x0:.1f} {y0:.1f} 0 0Q{x1:.1f} {y1:.1f} {x:.1f} {y:.1f}Z"
        return path(outline, AQUA if start % 40 else TEAL, stroke=WHITE, stroke_width=2)

    shell = [polar(0, 0, reach(a), a + 40) for a in range(0, 361, 5)]
    return group(
        aura(63, AQUA),
        polygon(shell, WHITE, stroke=WHITE, stroke_width=2, stroke_linejoin="round"),
        *(chamber(start) for start in range(0, 360, 20)),
        dots([(*polar(0, 0, reach(a) - 11, a + 35), 2.4) for a in range(130, 360, 40)], MIST),
    )


def ships_wheel() -> str:
    handle = path("M62-3H68C74-7 83-6 83 0S74 7 68 3H62Z", BUTTER)
    return group(
        aura(62, MUSTARD),
        circle(0, 0, 56, NAVY),
        around(8, handle, stroke("M30 0H54", MUSTARD, 7), start=22.5),
        ring(0, 0, 56, MUSTARD, 15),
        ring(0, 0, 56, BRICK, 1.6),
        around(8, circle(56, 0, 4.2, VERMILION, stroke=CREAM, stroke_width=1.5), start=22.5),
        circle(0, 0, 39, MUSTARD),
    )


def porthole() -> str:
    """The Finish, with a pennant at each of its clamps."""
    return group(
        aura(65, VERMILION),
        around(4, path("M62-11L85 0L62 11Z", MUSTARD), path("M62 0H85L62 11Z", OCHRE), start=45),
        circle(0, 0, 66, VERMILION),
        circle(0, 0, 42, DUSK),
        chequers(42, 59),
        ring(0, 0, 40, MUSTARD, 4),
        dots([(*polar(0, 0, 62.5, angle), 1.7) for angle in range(0, 360, 15)], CREAM),
    )


def holes() -> dict[str, str]:
    return {
        "hole_25": sand_dollar(),
        "hole_50": life_ring(),
        "hole_75": nautilus(),
        "hole_100": ships_wheel(),
        "hole_finish": porthole(),
    }
