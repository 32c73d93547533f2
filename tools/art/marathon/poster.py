"""The board: spring in Massachusetts, painted around the road that the scene lays its spaces on."""

import math
from random import Random

from game.marathon.screen import layout
from game.marathon.setup import standard_setup
from game.ui.curve import Curve
from tools.art.lettering import RIGHTEOUS, outline
from tools.art.marathon import buildings as built
from tools.art.marathon import nature
from tools.art.marathon.inks import (
    BRICK,
    GRASS,
    LEAF,
    ORANGE,
    PINK,
    SLATE,
    WATER,
    WHITE,
    hazy,
    shade,
    tint,
)
from tools.art.marathon.land import HIGH, LAKE, RESERVOIR, WIDE, land, sky
from tools.art.svg import (
    CREAM,
    MUSTARD,
    NAVY,
    TEAL,
    VERMILION,
    Point,
    circle,
    mix,
    path,
    place,
    polar,
    rect,
    save,
    stroke,
    through,
)

ROAD = Curve(standard_setup().course.bends)

Standing = tuple[float, float, str, float]
"""Where something stands, its picture and its scale."""

# fmt: off
CROWDS = ((6.5, 7.5, -1), (35, 36.8, -1), (42, 44.4, -1), (56.4, 60.2, 1))
"""From and to which space of sixty people line the road, and on which side."""
CLEARINGS = (
    (610, 491, 66), (690, 491, 50), (1092, 704, 84), (1092, 650, 84), (92, 520, 80),
    (1450, 830, 120), (1450, 780, 70), (1450, 880, 120),
    (1240, 500, 60), (1120, 440, 100), (1120, 490, 100),
    *((x, y, 80) for x in (1430, 1560, 1690) for y in (440, 500, 570)),
)
"""Ground kept free of trees for the scene's pieces and signs: x, y and half-width."""
# fmt: on


def drinks_stand() -> str:
    cups = path("".join(f"M{x}-30h8l-1.5 10h-5z" for x in (-24, -13, -2)), WHITE)
    cooler = rect(10, -42, 16, 22, ORANGE, rx=3) + rect(9, -44, 18, 5, WHITE, rx=2)
    parasol = path("M-36-58Q0-92 36-58Z", VERMILION) + path("M-13-58Q0-92 13-58Z", WHITE)
    table = rect(-32, -21, 64, 22, TEAL) + lettered("E.R.G.", 17, 0, -4, WHITE)
    return stroke("M0-20V-62", NAVY, 2.5) + parasol + cups + cooler + table


def television_camera() -> str:
    body = rect(-14, -62, 38, 26, WHITE, rx=3, stroke=NAVY, stroke_width=2)
    lens = path("M-14-54L-27-60V-38L-14-44Z", NAVY) + circle(16, -66, 3.5, VERMILION)
    tripod = stroke("M-10 0L5-36L20 0M5-36V2", NAVY, 2.5)
    return tripod + lens + body + lettered("TV", 18, 5, -42, VERMILION)


def stations() -> list[tuple[Standing, float]]:
    """The places that matter to the game, each with the half-width that trees must leave clear."""
    left, top, wide, high = layout.PRESS_AREA
    police, fido = layout.POLICE_STATION, layout.FIDOS_HOUSE
    return [
        ((fido[0] - 8, fido[1] - 6, built.kennel(), 1), 90),
        ((police[0], police[1] - 12, built.police_station(), 1), 80),
        ((46, 606, drinks_stand(), 0.95), 40),
        ((1893, 430, television_camera(), 0.9), 26),
        ((left, top, built.press_stand(wide, high), 1), 0),
        ((layout.HOMES.centre[0], layout.HOMES.y + 74, built.brownstones(4), 0.9), 50),
    ]


def landmarks() -> list[tuple[Standing, float]]:
    """The sights along the way, likewise."""
    return [
        ((276, 270, built.church(), 0.86), 52),
        ((350, 280, built.bandstand(), 1), 34),
        ((430, 286, built.house(MUSTARD, BRICK), 0.9), 44),
        ((530, 268, built.barn(), 0.9), 44),
        ((760, 280, built.clock_factory(), 1), 84),
        ((890, 284, built.house(), 0.85), 42),
        ((972, 308, built.house(VERMILION), 0.8), 38),
        ((246, 502, built.house(WHITE, BRICK), 0.95), 44),
        ((362, 506, built.church(BRICK), 0.84), 50),
        ((520, 492, built.train(), 0.95), 66),
        ((800, 494, built.depot(), 1.1), 78),
        ((612, 448, built.house(tint(WATER)), 0.72), 36),
        ((270, 700, nature.sailboat(), 1.1), 0),
        ((390, 690, nature.sailboat(MUSTARD), 0.9), 0),
        ((536, 700, built.house(PINK), 0.9), 44),
        ((690, 728, built.college(), 0.98), 96),
        ((900, 716, built.church(), 0.8), 50),
        ((1690, 684, nature.sailboat(), 0.9), 0),
        ((1704, 300, built.brownstones(4), 0.72), 56),
        ((1846, 332, built.trolley(), 0.95), 46),
        ((1084, 300, built.brownstones(3), 0.8), 44),
    ]


def wet(x: float, y: float) -> bool:
    for shore in (LAKE, RESERVOIR):
        xs, ys = zip(*shore, strict=True)
        if min(xs) - 6 < x < max(xs) + 6 and min(ys) < y < max(ys) + 40:
            return True
    return False


def planting(luck: Random, taken: list[tuple[float, float, float]]) -> list[Standing]:
    """Trees wherever they hide neither road nor landmark, and shrubs in the gaps."""
    trees = (
        nature.blossom(),
        nature.tree(),
        nature.fir(),
        nature.blossom(),
        nature.dogwood(),
        nature.poplar(),
        nature.tree(mix(GRASS, MUSTARD, 0.3)),
        nature.fir(LEAF),
    )
    shrubs = (nature.forsythia(),)
    planted: list[Standing] = []
    for kinds, tries, height, gap in ((trees, 1200, 56, 56), (shrubs, 120, 14, 50)):
        for _ in range(tries):
            x, y = luck.randrange(WIDE), luck.randrange(236, 866)
            size = round(0.62 + 0.5 * (y - 230) / 650 + luck.random() * 0.16, 2)
            ends = ((x, y), (x, y - height * size * 0.75))
            on_road = any(math.dist(end, point) < 56 for end in ends for point in ROAD.points[::4])
            in_the_way = any(
                abs(x - lx) < half + 16 and -60 < y - ly < height * 0.8 for lx, ly, half in taken
            )
            in_town = (
                (x > 1000 and y < 330)
                or (1170 < x < 1290 and y < 760 and height > 20)
                or (x < 190 and y < 330)
            )
            crowded = any(math.dist((x, y), other[:2]) < gap * size for other in planted)
            if not (on_road or in_the_way or in_town or crowded or wet(x, y)):
                planted.append((x, y, luck.choice(kinds), size))
    return planted


def crowds(luck: Random) -> list[Standing]:
    people = []
    for first, last, side in CROWDS:
        for row, aside in enumerate((56, 46)):
            for n in range(int((last - first) * 5.4)):
                x, y = ROAD.at((first + (n + row / 2) / 5.4) / 61, side * aside)
                people.append(
                    (round(x), round(y + luck.uniform(-2, 2)), nature.onlooker(luck), 0.86)
                )
    return people


def ribbon(points: list[Point], ink: str, width: float) -> str:
    """A long line in short lengths, since the renderer pays for all that a shape spans."""
    lengths = [points[first : first + 41] for first in range(0, len(points) - 1, 40)]
    return "".join(stroke(through(length), ink, width) for length in lengths)


def tarmac() -> str:
    half, shares = layout.ROAD_WIDTH / 2, [n / 360 for n in range(361)]
    middle = [ROAD.at(share) for share in shares]
    kerb = [ROAD.at(share, half) for share in shares]
    kerb += [polar(*ROAD.at(1), half, ROAD.heading(1) + turn) for turn in range(75, -90, -15)]
    kerb += [ROAD.at(share, -half) for share in reversed(shares)]
    kerb += [polar(*ROAD.at(0), half, ROAD.heading(0) - turn) for turn in range(105, 271, 15)]
    return "".join(
        [
            place(0, 6, ribbon(kerb, VERMILION, 8)),
            place(0, 3, ribbon(kerb, MUSTARD, 6)),
            ribbon(middle, SLATE, layout.ROAD_WIDTH),
            ribbon(kerb, CREAM, 5),
            ribbon(middle, mix(SLATE, MUSTARD, 0.6), 4),
        ]
    )


def lettered(words: str, size: float, x: float, y: float, ink: str) -> str:
    return path(outline(words, RIGHTEOUS, size, x, y, spacing=1), ink)


def headline(words: str, size: float, x: float, y: float) -> str:
    """Poster lettering, with a rainbow for a shadow."""
    letters, step = outline(words, RIGHTEOUS, size, x, y), size / 23
    inks = ((3, MUSTARD), (2, ORANGE), (1, VERMILION), (0, NAVY))
    return "".join(place(n * step, n * step, path(letters, ink)) for n, ink in inks)


def gantry(words: str, ink: str) -> str:
    """A banner on two poles."""
    return "".join(
        [
            stroke("M-60-24V156M60-24V140", NAVY, 5),
            circle(-60, -27, 5, MUSTARD),
            circle(60, -27, 5, MUSTARD),
            rect(-64, -20, 128, 40, ink, rx=4, stroke=WHITE, stroke_width=3),
            lettered(words, 30, 0, 11, WHITE),
            place(-60, 22, nature.bunting(120, 4)),
        ]
    )


def scenery() -> str:
    luck = Random(1897)
    sights, stops = landmarks(), stations()
    taken = [*CLEARINGS, *((x, y, half) for (x, y, *_), half in sights + stops)]
    background = [thing for thing, _ in sights] + planting(luck, taken) + crowds(luck)
    standing = [(x, y, hazy(picture), size) for x, y, picture, size in background]
    standing += [thing for thing, _ in stops]
    standing.sort(key=lambda thing: thing[1])
    return "".join(
        [
            sky(),
            land(),
            tarmac(),
            *(place(x, y, picture, scale=size) for x, y, picture, size in standing),
            place(*layout.START_GANTRY, gantry("START", shade(TEAL))),
            place(*layout.FINISH_GANTRY, gantry("FINISH", shade(VERMILION, 0.12))),
            # Stacked in the corner, to leave the sky free for the coach's banner.
            headline("BOSTON", 64, 156, 63),
            headline("MARATHON", 45, 157, 105),
            lettered("Heartbreak Hill", 26, 1450, 858, NAVY),
            lettered("POLICE", 22, layout.POLICE_STATION[0], layout.POLICE_STATION[1] + 14, NAVY),
        ]
    )


def footing() -> str:
    """The stripes above the players' panels."""
    inks = (MUSTARD, ORANGE, VERMILION)
    return "".join(rect(0, 868 + 5 * n, WIDE, 8, ink) for n, ink in enumerate(inks))


def build() -> None:
    save("marathon/art/poster", WIDE, HIGH, scenery(), footing(), rect(0, 883, WIDE, 101, NAVY))
