"""The Land tray: a test site on a mesa, and the desert floor below it at dusk."""

import math
from random import Random

from tools.art.ranges.kit import HEIGHT, WIDTH, around
from tools.art.ranges.land_and_sea import taper
from tools.art.ranges.terrain import BLEED, cells, contours, loops, waves
from tools.art.svg import (
    CREAM,
    MUSTARD,
    NAVY,
    TEAL,
    VERMILION,
    Point,
    circle,
    dots,
    group,
    mix,
    path,
    place,
    polar,
    polygon,
    rect,
    stroke,
    through,
)
from tools.art.tom_swift.press import (
    AQUA,
    BRICK,
    BUTTER,
    CORAL,
    GREEN,
    OCHRE,
    ORANGE,
    PEACH,
    PLUM,
    SILVER,
    STEEL,
    WHITE,
    arc,
    halftone,
    keylined,
    ring,
    silhouette,
)
from tools.art.tom_swift.vehicles import rocket

BASIN = "#55262a"
SCREE = "#8c3c29"
SHADOW = "#3a1a24"
SWELLS = waves(11, 330, 760)
GULLIES = waves(6, 110, 240)


def altitude(x: float, y: float) -> float:
    """Falls from 0 at the mesa's foot to about -1000 at the far side."""
    wander = max(0, min(150, (x - 260) * 0.3))
    return 300 - x - (y - 380) ** 2 / 2600 + 11 * GULLIES(x, y) + wander * SWELLS(x, y)


def desert_floor() -> str:
    def above(level: float) -> str:
        # A small closed loop would look like a hole.
        return loops(loop for loop in contours(altitude, level, BLEED, 24) if len(loop) > 40)

    def slope(x: float, y: float) -> float:
        here = altitude(x, y)
        return max(0.62 - (edge - here) / 120 if here < edge + 6 else 0 for edge in (-90, -570))

    terraces = range(-890, 0, 160)
    return group(
        rect(0, 0, WIDTH, HEIGHT, BASIN),
        *(
            path(above(level), mix(BASIN, SCREE, ((n + 1) / 6) ** 1.2), fill_rule="evenodd")
            for n, level in enumerate(terraces)
        ),
        halftone((280, 0, 900, HEIGHT), 13, VERMILION, slope, opacity=0.2),
        stroke("".join(above(level) for level in range(-970, 0, 80)), CORAL, 1.2, opacity=0.16),
    )


def dry_wash() -> str:
    """A braided river bed."""

    def strand(phase: float, stray: float, width: float) -> list[Point]:
        spine = [
            (x, 690 - (x - 280) * 0.42 + 64 * math.sin(x / 120) + stray * math.sin(x / 58 + phase))
            for x in range(220, WIDTH + 80, 20)
        ]
        return taper(spine, lambda t: width * (1 + 0.45 * math.sin(t * 23 + phase)))

    return group(
        path(loops([strand(0, 6, 70)]), ORANGE, opacity=0.07),
        *(path(loops([strand(n * 2.1, 17, 8 - 2 * n)]), PEACH, opacity=0.06) for n in range(3)),
    )


def baked_mud() -> str:
    """Plates that shrink to nothing away from the two far corners."""

    def gap(x: float, y: float) -> float:
        out = min(math.hypot((x - WIDTH) * 0.62, y - HEIGHT), math.hypot((x - 1130) / 2, y + 90))
        return 3 + max(0, out - 130) ** 2 / 260

    plates = cells((760, -50, 640, 880), 34, gap, 3)
    outline = "".join(
        through([(round(x), round(y)) for x, y in plate]) + "Z"
        for plate in plates
        if gap(*plate[0]) < 22
    )
    return path(outline, CORAL, opacity=0.09)


def margins() -> str:
    """Grit, and long shadows that are too faint to be taken for obstacles."""
    luck = Random(5)
    spots = [(luck.uniform(330, WIDTH), luck.uniform(0, HEIGHT)) for _ in range(230)]
    grass = "".join(f"M{x:.0f} {y:.0f}m-3 0l-4-6m7 6v-9m3 9l4-6" for x, y in spots[:46])
    condor = "M0-5Q18-18 50-12L40-8L46-5L36-3L40 1Q18-2 5 6L8 20H-8L-5 6Q-18-2-40 1L-36-3L-46-5"
    condor += "L-40-8L-50-12Q-18-18-4-6Q0-20 4-6Z"
    return group(
        dots([(x, y, luck.uniform(0.8, 1.7)) for x, y in spots[46:]], ORANGE, opacity=0.3),
        stroke(grass, SHADOW, 1.6, opacity=0.4),
        place(700, 56, path(condor, SHADOW, opacity=0.3), turn=60),
        place(790, 34, path(condor, SHADOW, opacity=0.3), turn=80, scale=0.55),
    )


def mesa() -> str:
    luck = Random(21)
    rows = range(-40, HEIGHT + 60, 22)
    brink = [
        (252 - (y - 380) ** 2 / 4400 + luck.uniform(-9, 9), y + luck.uniform(-6, 6)) for y in rows
    ]
    ledge = [(x + luck.uniform(12, 21), y + (y - 380) * 0.02 + 4) for x, y in brink]
    foot = [(x + luck.uniform(10, 21), y + (y - 380) * 0.03 + 5) for x, y in ledge]

    def tableland(edge: list[Point], ink: str, **more: float | str) -> str:
        return polygon([(-20, -60), *edge, (-20, HEIGHT + 80)], ink, **more)

    def clefts(top: list[Point], bottom: list[Point], ink: str) -> str:
        faces = [
            through([top[n], top[n + 1], bottom[n + 1], bottom[n]]) + "Z"
            for n in range(len(top) - 1)
            if top[n + 1][0] < top[n][0]
        ]
        return path("".join(faces), ink)

    return group(
        place(16, 10, tableland(foot, SHADOW, opacity=0.3)),
        tableland(foot, BRICK),
        clefts(ledge, foot, mix(BRICK, PLUM, 0.7)),
        tableland(ledge, VERMILION),
        clefts(brink, ledge, mix(VERMILION, PLUM, 0.45)),
        stroke(through(ledge), CORAL, 1.4),
        tableland(brink, mix(MUSTARD, PEACH, 0.5), stroke=CREAM, stroke_width=3),
        halftone((0, 0, 130, HEIGHT), 13, ORANGE, lambda x, _: 0.7 - x / 160, opacity=0.6),
    )


def agave() -> str:
    leaf = path("M0 0Q9-6 19 0Q9 6 0 0Z", TEAL, stroke=NAVY, stroke_width=0.8)
    heart = path("M0 0Q6-4 12 0Q6 4 0 0Z", mix(GREEN, CREAM, 0.4))
    return circle(3, 4, 14, BRICK, opacity=0.3) + around(9, leaf) + around(6, heart)


def radar() -> str:
    return group(
        circle(7, 9, 42, BRICK, opacity=0.4),
        circle(0, 0, 42, WHITE, stroke=NAVY, stroke_width=3),
        path(arc(40, 40, 135, 315) + "Q-24-24-28.3 28.3Z", SILVER),
        around(12, stroke("M0 0H41", STEEL, 1)),
        ring(0, 0, 27, STEEL, 1),
        stroke("M-29-29L12-12L29 29M12-12L29-29M12-12L-29 29", NAVY, 2.2),
        circle(12, -12, 7, VERMILION, stroke=NAVY, stroke_width=2),
    )


def tank() -> str:
    return group(
        rect(-29, -7, 66, 26, BRICK, rx=13, opacity=0.4),
        rect(-33, -13, 66, 26, TEAL, rx=13, stroke=NAVY, stroke_width=2.5),
        stroke("M-23-6H23", AQUA, 3),
        stroke("M-16-12V12M16-12V12", CREAM, 3, stroke_linecap="butt"),
        circle(0, 0, 4.5, VERMILION, stroke=NAVY, stroke_width=1.5),
    )


def launch_pad() -> str:
    """A concrete apron as long as the gun's slide, with a railway along it."""
    slab = [(-74, -236), (74, -236), (104, -206), (104, 206), (74, 236), (-74, 236)]
    slab += [(-104, 206), (-104, -206)]
    joints = "".join(f"M-103 {y}H103" for y in range(-156, 157, 52)) + "M-52-208V208M52-208V208"
    hazard = "".join(f"M{x} -214l10-15h10l-10 15Z" for x in range(-70, 51, 20))
    lamps = [(x, y, 4) for x in (-93, 93) for y in (-182, -130, 130, 182)]
    octagon = [polar(0, 0, 106, 22.5 + 45 * n) for n in range(8)]
    return group(
        place(6, 8, polygon(slab, BRICK, opacity=0.4)),
        polygon(slab, CREAM, stroke=NAVY, stroke_width=3),
        stroke(joints, STEEL, 1, opacity=0.6),
        around(
            2,
            rect(-70, -229, 140, 15, MUSTARD),
            path(hazard, NAVY),
            stroke("".join(f"M-24 {y}h48" for y in range(-202, -96, 13)), OCHRE, 5),
            stroke("M-15-208V-96M15-208V-96", NAVY, 3),
        ),
        dots(lamps, VERMILION, stroke=NAVY, stroke_width=1.5),
        polygon(octagon, TEAL, stroke=NAVY, stroke_width=3),
        around(8, path("M94-9V9L83 0Z", MUSTARD)),
        circle(0, 0, 79, WHITE, stroke=NAVY, stroke_width=2),
        ring(0, 0, 66, VERMILION, 8, stroke_dasharray="34.56 17.28"),
        around(4, stroke("M24 0H56", NAVY, 1.5)),
        ring(0, 0, 42, NAVY, 1.2),
        circle(0, 0, 24, SILVER, stroke=NAVY, stroke_width=1.5),
    )


def proving_ground() -> str:
    road = "M122 600V640Q122 676 90 690T-10 750M122 150V120Q122 84 160 50T196-20"
    plants = [(204, 116, 0.8), (16, 136, 0.7), (120, 22, 0.7), (24, 640, 0.9), (196, 744, 0.7)]
    plants += [(208, 632, 0.6), (96, 744, 0.65)]
    return group(
        stroke(road, BUTTER, 34),
        stroke(road, OCHRE, 20, stroke_dasharray="2 4", stroke_linecap="butt"),
        stroke(road, BUTTER, 10),
        stroke("M170 668H146V612M170 704H146V668", NAVY, 3.5),
        place(122, 380, launch_pad()),
        place(58, 66, radar()),
        place(186, 668, tank(), scale=0.95),
        place(182, 704, tank(), scale=0.95),
        place(
            150,
            72,
            place(-6, 16, silhouette(rocket(), OCHRE, 6)),
            keylined(rocket(), NAVY, 6),
            scale=0.46,
            turn=-52,
        ),
        *(place(x, y, agave(), scale=size, turn=x) for x, y, size in plants),
    )


def field() -> str:
    return group(desert_floor(), dry_wash(), baked_mud(), margins(), mesa(), proving_ground())
