"""Undersea: whales over a reef, with a domed town beyond."""

import math
from random import Random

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
    linear,
    mix,
    path,
    place,
    polar,
    polygon,
    rect,
    smooth,
    stroke,
    through,
)
from tools.art.tom_swift.press import (
    AQUA,
    BRICK,
    BUTTER,
    CORAL,
    DUSK,
    MIST,
    NIGHT,
    ORANGE,
    PEACH,
    WHITE,
    arc,
    fade,
    keylined,
    ridge,
    ring,
    silhouette,
)
from tools.art.tom_swift.vehicles import submarine

DEEP = mix(TEAL, NAVY, 0.35)


def fish(ink: str, stripe: str) -> str:
    return group(
        path("M-14 0L-28-11Q-24 0-28 11ZM-6-9L-10-20L8-11ZM-4 9L-8 18L6 11Z", stripe),
        path("M22 0C10-16-8-14-18 0C-8 14 10 16 22 0Z", ink),
        stroke("M4-10Q0 0 4 10M-6-8Q-9 0-6 8", stripe, 3),
        circle(13, -2, 2, NAVY),
    )


def shoal(count: int, ink: str) -> str:
    luck = Random(count)
    minnow = path("M8 0Q0-5-6-1L-10-4V4L-6 1Q0 5 8 0Z", ink)
    spots = [polar(0, 0, 11 * math.sqrt(n), n * 137.5) for n in range(count)]
    return group(*(place(x * 1.5, y * 0.6, minnow, scale=luck.uniform(0.6, 0.9)) for x, y in spots))


def branching_coral(ink: str, seed: int) -> str:
    luck = Random(seed)
    tiers: list[list[str]] = [[] for _ in range(4)]

    def grow(x: float, y: float, heading: float, tier: int) -> None:
        tip = polar(x, y, luck.uniform(15, 24) - tier * 2, heading)
        tiers[tier].append(through([(x, y), tip]))
        if tier < 3:
            for side in (-1, 1):
                grow(*tip, heading * 0.85 - 13.5 + side * luck.uniform(20, 36), tier + 1)

    grow(0, 0, -90, 0)
    return group(*(stroke("".join(limbs), ink, 9 - tier * 1.7) for tier, limbs in enumerate(tiers)))


def sea_fan(ink: str, vein: str) -> str:
    edge = [polar(0, 0, 46 + 4 * (n % 2), -150 + n * 10) for n in range(13)]
    veins = "".join(through([(0, 0), tip]) for tip in edge[1::2])
    return path(smooth(edge) + "L0 0Z", ink) + stroke(veins + arc(32, 32, 214, 326), vein, 1.4)


def kelp(height: float, ink: str, phase: float) -> str:
    stem = [(9 * math.sin(y / 26 + phase), -y) for y in range(0, int(height), 15)]
    leaf = path("M0 0Q16-4 24-24Q4-20 0 0Z", ink)
    leaves = [place(x, y, leaf, mirror=n % 2 == 0) for n, (x, y) in enumerate(stem)]
    return stroke(smooth(stem), ink, 3) + group(*leaves)


def sponges(ink: str) -> str:
    tubes = [(-12, 26, -14), (11, 32, 12), (0, 44, -2)]
    return group(
        *(
            place(
                x,
                0,
                path(f"M-4 0L-7-{tall}H7L4 0Z", ink),
                ellipse(0, -tall, 7, 3, NAVY, stroke=CREAM, stroke_width=1.5),
                turn=lean,
            )
            for x, tall, lean in tubes
        )
    )


def jellyfish() -> str:
    return group(
        stroke(
            "M-10 0q-5 10 0 18t-2 18M-3 0q5 12 0 22t2 22M4 0q-4 10 1 20t0 16M11 0q5 8 1 16t3 14",
            PEACH,
            1.6,
        ),
        path("M-18 2C-20-24 20-24 18 2Q12-2 9 3Q4-2 0 3Q-4-2-9 3Q-12-2-18 2Z", CORAL),
        stroke("M-11-6Q-9-12-2-13", WHITE, 2.2),
    )


def domed_town() -> str:
    towers = [(-40, 12, 24), (-24, 14, 42), (-6, 12, 56), (10, 16, 36), (30, 11, 26)]
    windows = [(x + w / 2, -y, 1.6) for x, w, tall in towers for y in range(8, tall - 2, 8)]
    return group(
        path(arc(66, 68, 180, 360), AQUA, opacity=0.35),
        *(rect(x, -tall, w, tall, NAVY, rx=4) for x, w, tall in towers),
        dots(windows, MUSTARD),
        stroke(arc(66, 68, 180, 360) + arc(36, 68, 180, 360) + "M-57-34Q0-24 57-34", MIST, 1.3),
        stroke(arc(58, 60, 205, 240), WHITE, 3),
        rect(-72, -2, 144, 8, AQUA, rx=4),
    )


def whale() -> str:
    body = (
        "M90 4C90-22 40-26 0-18C-30-12-52-2-72-8L-90-26L-86-6L-102 6L-74 2"
        "C-50 16-20 26 20 24L8 40L38 23C66 22 90 18 90 4Z"
    )
    return path(body, DEEP) + stroke("M88 8Q66 14 50 8", TEAL, 1.5) + circle(56, 0, 1.8, AQUA)


def bubbles(*spots: tuple[float, float, float]) -> str:
    return group(
        *(
            ring(x, y, r, MIST, 1.4) + circle(x - r / 3, y - r / 3, r / 4, WHITE)
            for x, y, r in spots
        )
    )


def searching_submarine() -> str:
    lamp = linear("lamp", (0, BUTTER, 0.85), (1, BUTTER, 0), across=True)
    beam = polygon([(92, -6), (250, -26), (240, 62), (92, 12)], "url(#lamp)")
    wake = bubbles((-116, -4, 4), (-128, -14, 3), (-134, 4, 5), (-146, -22, 4), (-152, -6, 2.5))
    return lamp + beam + wake + keylined(submarine(), NAVY, 3)


def scenery() -> str:
    shafts = [(150, 50), (270, 26), (360, 64), (500, 30), (600, 54)]
    swell = "M0 0V12" + "q17 12 35 0" * 24 + "V0Z"
    growth = [
        (16, 330, kelp(190, DUSK, 0), 1),
        (812, 400, kelp(250, NAVY, 1), 1),
        (690, 330, kelp(120, DUSK, 2), 0.9),
        (330, 336, sea_fan(CORAL, BRICK), 0.9),
        (384, 338, branching_coral(VERMILION, 3), 0.95),
        (432, 330, sponges(MUSTARD), 0.85),
        (472, 326, branching_coral(PEACH, 8), 0.7),
        (650, 340, sea_fan(MUSTARD, BRICK), 0.8),
        (704, 338, branching_coral(VERMILION, 5), 1.05),
        (286, 322, sponges(ORANGE), 0.7),
        (46, 356, branching_coral(CORAL, 11), 1),
        (100, 352, sponges(MUSTARD), 0.8),
        (800, 416, branching_coral(ORANGE, 2), 0.9),
        (500, 424, sea_fan(VERMILION, PEACH), 0.8),
        (240, 418, branching_coral(VERMILION, 6), 0.7),
    ]
    luck = Random(7)
    pebbles = [
        (luck.uniform(0, 830), luck.uniform(356, 412), luck.uniform(0.8, 2.4)) for _ in range(110)
    ]
    return group(
        linear("sea", (0, mix(TEAL, WHITE, 0.22)), (0.3, TEAL), (0.85, DUSK)),
        rect(0, 0, 830, 412, "url(#sea)"),
        linear("shaft", (0, WHITE, 0.3), (1, WHITE, 0)),
        *(
            polygon([(x, 0), (x + w, 0), (x + w * 1.8 - 110, 330), (x - 130, 330)], "url(#shaft)")
            for x, w in shafts
        ),
        place(-14, 8, path(swell, AQUA)),
        path(swell, MIST),
        fade(190, 290, 830, DEEP, 11),
        place(340, 180, whale(), scale=1.6, turn=-4),
        place(520, 132, whale(), scale=0.55, turn=-8),
        ridge([250, 290, 262, 296, 274, 300, 286, 270, 290, 226, 250], DEEP),
        place(580, 296, domed_town(), scale=1.05),
        ridge([320, 334, 312, 306, 326, 316, 306, 306, 322, 318, 300], DUSK),
        *(place(x, y, plant, scale=size) for x, y, plant, size in growth[:3]),
        ridge([352, 346, 336, 318, 334, 326, 322, 336, 334, 332, 356], NAVY),
        dots(pebbles, DUSK),
        *(place(x, y, plant, scale=size) for x, y, plant, size in growth[3:]),
        place(560, 196, shoal(20, BUTTER), turn=-8),
        place(40, 48, shoal(9, DEEP)),
        place(672, 226, jellyfish(), scale=0.85, turn=10),
        place(716, 248, jellyfish(), scale=0.55, turn=-8),
        place(478, 244, fish(VERMILION, WHITE), scale=0.8, mirror=True),
        place(436, 268, fish(MUSTARD, NAVY), scale=0.55, mirror=True),
        place(150, 226, fish(ORANGE, WHITE), scale=0.62),
        place(166, 108, silhouette(fish(NIGHT, NIGHT), DEEP), scale=0.5),
        bubbles((622, 44, 5), (612, 26, 3), (634, 68, 3), (806, 150, 4), (816, 132, 2.5)),
    )
