"""The emblems printed round Space's holes, in the same order of inks as the polar tray's."""

from tools.art.ranges.kit import around, burst, chequers, sector, sectors, spiral, studs, ticks
from tools.art.svg import (
    CREAM,
    MUSTARD,
    NAVY,
    TEAL,
    VERMILION,
    circle,
    dots,
    ellipse,
    mix,
    path,
    polar,
    polygon,
    sparkle,
    stroke,
)
from tools.art.tom_swift.press import AQUA, BRICK, BUTTER, MIST, ORANGE, WHITE, arc, ring


def radar() -> list[str]:
    sweep = [
        path(sector(20, 54, 50 - 22 * n, 72 - 22 * n), TEAL, opacity=0.85 - 0.2 * n)
        for n in range(4)
    ]
    blips = [(*polar(0, 0, r, turn), 3.4) for r, turn in ((46, 150), (42, 205), (47, 28))]
    return [
        around(2, stroke(arc(71, 71, -24, 24), CREAM, 3), stroke(arc(79, 79, -14, 14), CREAM, 2.4)),
        circle(0, 0, 63, CREAM),
        *sweep,
        ring(0, 0, 42, NAVY, 1, opacity=0.6),
        stroke(ticks(20, 54, 8), NAVY, 1, opacity=0.6),
        ring(0, 0, 54, NAVY, 2),
        stroke(ticks(55, 60, 36), NAVY, 1.5),
        dots(blips, VERMILION),
    ]


def dock() -> list[str]:
    return [
        around(4, stroke(arc(73, 73, -17, 17) + "M73 0H82", CREAM, 3), start=45),
        circle(0, 0, 64, CREAM),
        circle(0, 0, 61, VERMILION),
        sectors(38, 61, 4, BRICK, 22.5),
        around(4, path("M41 0L56-13V13Z", CREAM)),
        around(4, stroke("M52-7L45 0L52 7", MUSTARD, 3.5), start=45),
        ring(0, 0, 36, MUSTARD, 4),
    ]


def galaxy() -> list[str]:
    """Framed like a telescope's plate, or it would pass for a vortex."""
    return [
        around(4, sparkle(74, 0, 11, MIST), start=45),
        circle(0, 0, 65, CREAM),
        circle(0, 0, 62, TEAL),
        circle(0, 0, 55, mix(TEAL, NAVY, 0.55)),
        around(2, polygon(spiral(28, 55, 230, 19), TEAL), start=10),
        around(2, polygon(spiral(28, 54, 230, 8), MIST), start=10),
        around(2, sparkle(48, 0, 7, MUSTARD), circle(38, 33, 1.6, CREAM), start=-12),
        studs(58.5, 24, 1.3, CREAM),
        ring(0, 0, 32, AQUA, 4),
    ]


def nova() -> list[str]:
    orbit = ellipse(0, 0, 58, 38, "none", stroke=BRICK, stroke_width=2)
    return [
        burst([85, 72] * 8, 56, VERMILION),
        burst([76, 66] * 8, 54, ORANGE),
        circle(0, 0, 62, MUSTARD),
        burst([60] * 16, 38, BUTTER),
        around(3, orbit, circle(57, 0, 5.5, BRICK), circle(57, 0, 3.4, WHITE), start=90),
        ring(0, 0, 34, VERMILION, 4),
    ]


def gate() -> list[str]:
    return [
        around(4, path("M60-16L85 0L60 16Z", MUSTARD), path("M62-8L75 0L62 8Z", BRICK)),
        circle(0, 0, 66, VERMILION),
        chequers(41, 61, 12),
        ring(0, 0, 40, MUSTARD, 2.5),
        studs(35.5, 16, 1.7, CREAM),
    ]


def holes() -> dict[str, str]:
    emblems = {"25": radar, "50": dock, "75": galaxy, "100": nova, "finish": gate}
    return {f"hole_{hole}": "".join(emblem()) for hole, emblem in emblems.items()}
