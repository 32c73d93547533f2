"""The board: spring in Massachusetts, painted around the road of each of our courses."""

import math
from random import Random
from typing import NamedTuple

from game.marathon.screen import layout
from game.marathon.screen.road import tarmac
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
    STONE,
    WATER,
    WHITE,
    hazy,
    tint,
)
from tools.art.marathon.land import HIGH, LAKE, WIDE, land, sky
from tools.art.marathon.spaces import bus_outline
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
    rect,
    save,
    stroke,
)

Standing = tuple[float, float, str, float]
"""Where something stands, its picture and its scale."""

Sights = list[tuple[Standing, float]]
"""Each with the half-width that trees must leave clear."""

# fmt: off
CLEARINGS = (
    (1092, 704, 84), (1092, 650, 84), (92, 520, 80), (92, 420, 80),
    (1450, 830, 120), (1450, 780, 70), (1450, 880, 120),
    (1240, 500, 60), (1120, 440, 100), (1120, 490, 100),
    *((x, y, 80) for x in (1410, 1560, 1700) for y in (440, 500, 570, 610)),
)
"""Ground kept free of trees for the scene's pieces and signs: x, y and half-width."""
# fmt: on


class Scene(NamedTuple):
    road: Curve | None
    """None for a course of one's own, whose road the screen paints on open country."""
    sights: Sights
    crowds: tuple[tuple[float, float, int], ...] = ()
    """From and to which share of the road people line it, and on which side."""


def drinks_stand() -> str:
    cups = path("".join(f"M{x}-30h8l-1.5 10h-5z" for x in (-24, -13, -2)), WHITE)
    cooler = rect(10, -42, 16, 22, ORANGE, rx=3) + rect(9, -44, 18, 5, WHITE, rx=2)
    parasol = path("M-36-58Q0-92 36-58Z", VERMILION) + path("M-13-58Q0-92 13-58Z", WHITE)
    table = rect(-32, -21, 64, 22, TEAL) + path("M0-19Q11-6 5-3Q0 0-5-3Q-11-6 0-19Z", WHITE)
    return stroke("M0-20V-62", NAVY, 2.5) + parasol + cups + cooler + table


def television_camera() -> str:
    body = rect(-14, -62, 38, 26, WHITE, rx=3, stroke=NAVY, stroke_width=2)
    lens = path("M-14-54L-27-60V-38L-14-44Z", NAVY) + circle(16, -66, 3.5, VERMILION)
    tripod = stroke("M-10 0L5-36L20 0M5-36V2", NAVY, 2.5)
    screen = rect(-8, -57, 20, 16, VERMILION, rx=5) + path("M-1-54L7-49L-1-44Z", WHITE)
    dials = circle(18, -54, 2, NAVY) + circle(18, -46, 2, NAVY)
    return tripod + lens + body + screen + dials


def press_yard() -> str:
    """From its top left corner: a paved yard, with the stand and a bay for the bus."""
    yard, stand = layout.PRESS_AREA, layout.PRESS_STAND
    bay_x, bay_y = layout.BUS_PARK[0] - yard.x, layout.BUS_PARK[1] - yard.y
    return "".join(
        [
            rect(0, 8, yard.w, yard.h - 8, STONE, rx=16, stroke=CREAM, stroke_width=5),
            rect(bay_x - 76, bay_y - 96, 152, 102, mix(STONE, SLATE, 0.45), rx=8),
            rect(bay_x - 68, bay_y - 88, 136, 86, "none", rx=5, stroke=CREAM, stroke_width=3),
            place(bay_x, bay_y - 44, bus_outline(CREAM), scale=1.2),
            place(bay_x - 76, 30, nature.bunting(152, 8)),
            place(stand.x - yard.x, stand.y - yard.y, built.press_stand(stand.w, stand.h)),
        ]
    )


def stations() -> Sights:
    """The places that matter to the game."""
    police, fido, homes = layout.POLICE_STATION, layout.FIDOS_HOUSE, layout.HOMES
    return [
        ((fido[0] - 8, fido[1] - 6, built.kennel(), 1), 90),
        ((police[0], police[1] - 12, hazy(built.police_station(), 0.15), 1), 80),
        ((layout.PRESS_AREA.x, layout.PRESS_AREA.y, press_yard(), 1), 0),
        ((homes.centre[0], homes.bottom - 6, hazy(built.brownstones(4), 0.15), 1), 70),
    ]


def city() -> Sights:
    return [
        ((1704, 300, built.brownstones(4), 0.72), 56),
        ((1846, 332, built.trolley(), 0.95), 46),
        ((1050, 300, built.brownstones(3), 0.8), 44),
    ]


def last_ten_miles() -> Sights:
    return [
        ((330, 268, built.house(MUSTARD, BRICK), 0.9), 44),
        ((560, 330, built.college(), 1.15), 116),
        ((760, 300, built.church(), 0.9), 52),
        ((880, 310, built.house(VERMILION), 0.85), 42),
        ((730, 470, built.train(), 1.1), 160),
        ((900, 560, built.depot(), 1.15), 84),
        ((730, 600, built.bandstand(), 1.1), 40),
        ((860, 700, built.house(PINK), 1), 48),
        ((270, 520, built.church(BRICK), 0.95), 54),
        ((380, 570, built.house(WHITE, BRICK), 0.95), 44),
        ((270, 700, nature.sailboat(), 1.1), 0),
        ((390, 690, nature.sailboat(MUSTARD), 0.9), 0),
        ((130, 820, built.barn(), 1.15), 56),
        ((420, 840, built.house(tint(WATER)), 1.1), 52),
    ]


def whole_way() -> Sights:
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
    ]


def wet(x: float, y: float) -> bool:
    xs, ys = zip(*LAKE, strict=True)
    return min(xs) - 6 < x < max(xs) + 6 and min(ys) < y < max(ys) + 40


def planting(
    luck: Random, road: list[Point], taken: list[tuple[float, float, float]]
) -> list[Standing]:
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
            on_road = any(math.dist(end, point) < 56 for end in ends for point in road)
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


def crowds(
    luck: Random, road: Curve, lined: tuple[tuple[float, float, int], ...]
) -> list[Standing]:
    people = []
    for first, last, side in lined:
        count = int((last - first) * road.length / 14)
        for row, aside in enumerate((56, 46)):
            for n in range(count):
                x, y = road.at(first + (last - first) * (n + row / 2) / count, side * aside)
                people.append(
                    (round(x), round(y + luck.uniform(-2, 2)), nature.onlooker(luck), 0.86)
                )
    return people


def headline(words: str, size: float, x: float, y: float) -> str:
    """Poster lettering, with a rainbow for a shadow."""
    letters, step = outline(words, RIGHTEOUS, size, x, y), size / 23
    inks = ((3, MUSTARD), (2, ORANGE), (1, VERMILION), (0, NAVY))
    return "".join(place(n * step, n * step, path(letters, ink)) for n, ink in inks)


def gantry() -> str:
    """Two poles, for a banner that the screen letters."""
    return "".join(
        [
            stroke("M10 6V190M130 6V176", NAVY, 5),
            circle(10, 5, 5, MUSTARD),
            circle(130, 5, 5, MUSTARD),
            place(10, 52, nature.bunting(120, 4)),
        ]
    )


def scenery(scene: Scene) -> str:
    luck, road = Random(1897), scene.road
    sights, stops = scene.sights, stations()
    taken = [*CLEARINGS, *((x, y, half) for (x, y, *_), half in sights + stops)]
    background = [thing for thing, _ in sights]
    background += planting(luck, road.points[::4] if road else [], taken)
    background += crowds(luck, road, scene.crowds) if road else []
    standing = [(x, y, hazy(picture, 0.48), size) for x, y, picture, size in background]
    standing += [thing for thing, _ in stops]
    standing.sort(key=lambda thing: thing[1])
    return "".join(
        [
            sky(),
            land(),
            tarmac(road) if road else "",
            *(place(x, y, picture, scale=size) for x, y, picture, size in standing),
            # Stacked in the corner, to leave the sky free for the key and the coach's banner.
            headline("BOSTON", 64, 156, 63),
            headline("MARATHON", 45, 157, 105),
        ]
    )


def footing() -> str:
    """The stripes above the players' panels."""
    inks = (MUSTARD, ORANGE, VERMILION)
    return "".join(rect(0, 868 + 5 * n, WIDE, 8, ink) for n, ink in enumerate(inks))


def build() -> None:
    long, short = (Curve(standard_setup(short).course.bends) for short in (False, True))
    scenes = {
        "poster": Scene(
            long,
            whole_way() + city(),
            ((0.108, 0.125, -1), (0.575, 0.603, -1), (0.69, 0.728, -1), (0.925, 0.987, 1)),
        ),
        "poster_short": Scene(
            short, last_ten_miles() + city(), ((0.37, 0.42, -1), (0.54, 0.6, -1), (0.89, 0.98, 1))
        ),
        "poster_open": Scene(None, city()),
    }
    for name, scene in scenes.items():
        bar = rect(0, 883, WIDE, 101, NAVY)
        save(f"marathon/art/{name}", WIDE, HIGH, scenery(scene), footing(), bar)
    save("marathon/art/gantry", *layout.GANTRY, gantry())
    save("marathon/art/erg_stand", 76, 90, place(38, 86, hazy(drinks_stand(), 0.15)))
    save(
        "marathon/art/tv_camera", 76, 90, place(40, 84, hazy(television_camera(), 0.15), scale=1.1)
    )
