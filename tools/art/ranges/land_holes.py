"""The five emblems printed round the Land holes, in the same inks as the five planets."""

from tools.art.ranges.kit import around
from tools.art.ranges.land_and_sea import aura, chequers, sector
from tools.art.svg import CREAM, MUSTARD, NAVY, TEAL, VERMILION, circle, group, path, stroke
from tools.art.tom_swift.press import (
    AQUA,
    BRICK,
    BUTTER,
    DUSK,
    OCHRE,
    ORANGE,
    PEACH,
    PLUM,
    STEEL,
    WHITE,
    ring,
)


def wagon_wheel() -> str:
    return group(
        aura(64, CREAM),
        circle(0, 0, 60, PLUM),
        around(12, path("M30-4L56-2.6V2.6L30 4Z", BUTTER)),
        ring(0, 0, 59, CREAM, 9),
        ring(0, 0, 54.5, OCHRE, 1.5),
        around(6, stroke("M55 0H63", BRICK, 1.4), start=15),
        around(12, circle(59.5, 0, 1.7, BRICK)),
        ring(0, 0, 64.5, STEEL, 3),
        circle(0, 0, 37, CREAM),
    )


def basket() -> str:
    steps = "".join(
        sector(r, r + 6.2, -half, half) for r, half in ((36, 19), (42, 13), (48, 7.5), (54, 2.8))
    )
    return group(
        aura(64, PEACH),
        circle(0, 0, 65, VERMILION),
        around(8, path(steps, CREAM)),
        around(8, path("M47 0L53-5L59 0L53 5Z", NAVY), start=22.5),
        *(ring(0, 0, r, BRICK, 0.7, opacity=0.5) for r in (42, 48, 54)),
        ring(0, 0, 63.5, CREAM, 4.5),
        ring(0, 0, 63.5, MUSTARD, 4.5, stroke_dasharray="4.156 4.156"),
    )


def concho() -> str:
    """A silver brooch set with turquoise."""
    stone = "M40 0C46-4 51-8 56-7C63-5 63 5 56 7C51 8 46 4 40 0Z"
    return group(
        aura(65, AQUA),
        around(14, circle(56, 0, 13, WHITE)),
        circle(0, 0, 59, WHITE),
        circle(0, 0, 54, DUSK),
        around(
            14,
            path(stone, TEAL, stroke=WHITE, stroke_width=4),
            path(stone, TEAL, stroke=DUSK, stroke_width=1),
            stroke("M52-2.5Q56-4.5 58-1.5", AQUA, 2),
        ),
        around(14, circle(63.5, 0, 1.4, STEEL), start=360 / 28),
        circle(0, 0, 39, AQUA),
    )


def sun() -> str:
    flame = path("M54-9C64-12 66-1 79-4C72 8 64 2 54 9Z", ORANGE)
    return group(
        aura(62, MUSTARD),
        around(10, flame, start=18),
        around(10, path("M55-10L84 0L55 10Z", MUSTARD), path("M55 0H84L55 10Z", BUTTER)),
        circle(0, 0, 59, MUSTARD),
        ring(0, 0, 55.5, CREAM, 2),
        around(20, path("M39-6L52 0L39 6Z", VERMILION)),
        around(20, circle(50.5, 0, 1.6, PLUM), start=9),
        circle(0, 0, 39.5, CREAM),
    )


def compass_rose() -> str:
    def point(reach: int, lit: str, shade: str) -> str:
        return path(f"M56-15L{reach} 0L56 15Z", lit) + path(f"M56 0H{reach}L56 15Z", shade)

    return group(
        aura(65, CREAM),
        around(4, point(85, WHITE, AQUA), start=45),
        around(4, point(79, BUTTER, MUSTARD)),
        circle(0, 0, 65, VERMILION, stroke=CREAM, stroke_width=1.5),
        circle(0, 0, 42, BRICK),
        chequers(42, 59),
        ring(0, 0, 40, MUSTARD, 4),
    )


def holes() -> dict[str, str]:
    return {
        "hole_25": wagon_wheel(),
        "hole_50": basket(),
        "hole_75": concho(),
        "hole_100": sun(),
        "hole_finish": compass_rose(),
    }
