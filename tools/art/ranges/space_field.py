"""Space's tray, a violet nebula off a station's deck, and its poster."""

import math
from random import Random

from tools.art.ranges.kit import flipped, sectors, stripes, studs, ticks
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
    place,
    rect,
    smooth,
    sparkle,
    stroke,
    through,
)
from tools.art.tom_swift import space as motifs
from tools.art.tom_swift.press import AQUA, BRICK, NIGHT, SILVER, WHITE, halftone, keylined, ring
from tools.art.tom_swift.vehicles import flame, rocket

VOID = "#1d1642"
VIOLET = "#5a2f86"
ROSE = "#b2467e"
LILAC = "#cbb8e6"
PLATE = mix(CREAM, LILAC, 0.4)
SEAM = mix(PLATE, VOID, 0.3)


def spine(x: float) -> float:
    return 640 - (x - 300) * 0.46 + 60 * math.sin(x / 150)


def veil(half: float, phase: float, ink: str) -> str:
    """One layer of the nebula: a ragged band about its spine."""

    def edge(side: int) -> list[tuple[float, float]]:
        def swell(x: float) -> float:
            return 1 + 0.26 * math.sin(x / 83 + phase * side) + 0.13 * math.sin(x / 37 + phase)

        return [(x, spine(x) + side * half * swell(x)) for x in range(-40, 1400, 30)]

    return path(smooth(edge(-1) + edge(1)[::-1], closed=True), ink)


def nebula() -> str:
    def glow(x: float, y: float) -> float:
        return 0.62 - abs(y - spine(x)) / 260

    def shoals(x: float, y: float) -> float:
        return 0.7 - min(math.hypot(x - 1340, y - 780), math.hypot(x - 420, y + 110)) / 480

    return group(
        rect(0, 0, 1340, 760, VOID),
        veil(290, 0.6, mix(VOID, VIOLET, 0.17)),
        veil(195, 2.1, mix(VOID, VIOLET, 0.36)),
        veil(115, 3.3, mix(VOID, VIOLET, 0.56)),
        veil(48, 5.0, mix(mix(VOID, VIOLET, 0.7), ROSE, 0.08)),
        halftone((290, 0, 1050, 760), 17, ROSE, glow, opacity=0.24),
        halftone((200, 0, 1140, 760), 17, TEAL, shoals, opacity=0.3),
    )


def stars(width: float, height: float, count: int, opacity: float) -> str:
    luck = Random(1966)
    spots = [
        (luck.uniform(0, width), luck.uniform(0, height), luck.uniform(0.6, 1.5))
        for _ in range(count)
    ]
    return dots(spots, LILAC, opacity=opacity)


def constellations() -> str:
    """Kept dim and to the margins, so that none is taken for the marble's trail."""
    figures = [
        [(470, 74), (522, 40), (566, 78), (622, 46), (668, 84)],
        [(1086, 716), (1140, 690), (1196, 704), (1262, 668), (1296, 712), (1226, 736), (1196, 704)],
    ]
    glints = [(380, 150, 9), (830, 44, 11), (1296, 60, 12), (1306, 420, 9), (880, 722, 11)]
    glints += [(430, 724, 8), (1060, 30, 7), (660, 738, 7)]
    dim = mix(VOID, LILAC, 0.55)
    return group(
        *(stroke(through(figure), LILAC, 1, opacity=0.22) for figure in figures),
        dots([(x, y, 2.2) for figure in figures for x, y in figure], dim),
        *(sparkle(x, y, size, dim) for x, y, size in glints),
    )


def outrigger() -> str:
    """Solar wings and fuel tanks on one flank of the deck, whose middle is y = 0."""
    lattice = through([(132 + 18 * (n % 2), -262 - 15 * n) for n in range(10)])

    def wing(x: float, y: float) -> str:
        cells = "".join(f"M{x + n} {y}v40" for n in range(18, 108, 18)) + f"M{x} {y + 20}h108"
        return group(
            rect(x, y, 108, 40, TEAL, stroke=NIGHT, stroke_width=7, stroke_linejoin="round"),
            path(f"M{x + 30} {y}h34l-24 40h-34Z", AQUA, opacity=0.55),
            stroke(cells, NAVY, 1.4),
            rect(x, y, 108, 40, "none", stroke=MUSTARD, stroke_width=2.5),
        )

    tank = group(
        rect(20, -292, 92, 30, VERMILION, rx=15, stroke=NIGHT, stroke_width=3),
        path("M42-290.5h9v27h-9ZM81-290.5h9v27h-9Z", CREAM),
        stroke("M34-284H98", WHITE, 2.5, opacity=0.6),
    )
    return group(
        stroke("M110-336H172", SILVER, 5),
        stroke("M132-256V-390M150-256V-390" + lattice, SILVER, 2.6),
        wing(12, -356),
        wing(162, -356),
        stroke("M40-262v12M92-262v12M196-250v-26", SILVER, 6),
        tank,
        keylined(place(198, -280, path("M-22-8Q0 18 22-8Z", CREAM), turn=24), NIGHT),
        stroke("M200-287l6-13", CREAM, 2),
        circle(206, -300, 3.5, VERMILION),
    )


def deck() -> str:
    hull = "M-10-254H246L298-202V202L246 254H-10Z"
    floor = "M-10-226H234L268-192V192L234 226H-10Z"
    seams = "".join(f"M{x}-226V226" for x in (62, 132, 202))
    seams += "".join(f"M0 {y}H268" for y in range(-150, 151, 75))
    rivets = [
        (x + dx, y + dy, 1.5)
        for x in (62, 132, 202)
        for y in range(-150, 151, 75)
        for dx in (-7, 7)
        for dy in (-7, 7)
    ]

    def wear(x: float, y: float) -> float:
        return (math.hypot(x - 200, y * 0.8) - 130) / 260

    chevrons = "".join(f"M{x} -206l14 14l-14 14h11l14-14l-14-14Z" for x in range(112, 200, 24))
    vent = rect(18, -208, 66, 32, VOID, rx=6) + stroke(
        "".join(f"M{x}-202v20" for x in range(27, 80, 8)), LILAC, 2.6
    )
    target = group(
        circle(0, 0, 122, VIOLET),
        sectors(104, 122, 12, MUSTARD, -7.5),
        ring(0, 0, 122, NIGHT, 3),
        ring(0, 0, 103, NIGHT, 2.5),
        stroke(ticks(84, 96, 48), LILAC, 1.6),
        circle(0, 0, 74, mix(VIOLET, VOID, 0.45)),
        ring(0, 0, 74, LILAC, 2),
        studs(62, 12, 2.6, MUSTARD),
        sparkle(0, 0, 56, LILAC),
    )
    return group(
        flipped(outrigger()),
        place(7, 9, path(hull, "#000000", opacity=0.3)),
        path(hull, VERMILION, stroke=NIGHT, stroke_width=4, stroke_linejoin="round"),
        flipped(
            stroke("M0-249H243L292-200", mix(VERMILION, CREAM, 0.4), 2),
            *(rect(x, -244, 20, 9, MUSTARD, rx=4.5, stroke=BRICK) for x in range(14, 230, 32)),
        ),
        path(floor, PLATE, stroke=NIGHT, stroke_width=3),
        halftone((0, -220, 230, 440), 11, VIOLET, wear, opacity=0.22),
        stroke(seams, SEAM, 1.4),
        dots(rivets, SEAM),
        flipped(path(chevrons, VERMILION), vent),
        place(134, 0, target),
        rect(268, -190, 28, 380, MUSTARD),
        place(296, -190, stripes(0, 0, 380, 28, 38, NIGHT), turn=90),
        rect(268, -190, 29, 380, "none", stroke=NIGHT, stroke_width=3),
    )


def card() -> str:
    def glow(x: float, y: float) -> float:
        return 0.95 - math.hypot(x - 262, y - 84) / 250

    return group(
        rect(0, 0, 360, 240, VOID),
        circle(262, 84, 200, mix(VOID, VIOLET, 0.4)),
        circle(262, 84, 140, VIOLET),
        halftone((0, 0, 360, 240), 9, ROSE, glow, opacity=0.6),
        stars(360, 240, 60, 0.9),
        place(258, 86, motifs.ringed_planet(), scale=0.64, turn=-18),
        place(52, 48, motifs.moon(22)),
        place(304, 200, motifs.station(), scale=0.42, turn=12),
        sparkle(122, 36, 12),
        sparkle(28, 118, 9, MUSTARD),
        sparkle(222, 208, 10, MUSTARD),
        place(
            106, 166, place(-84, 0, flame(150)), keylined(rocket(), NIGHT, 5), scale=0.68, turn=-44
        ),
    )


def field() -> str:
    return nebula() + stars(1340, 760, 300, 0.42) + constellations() + place(0, 380, deck())
