"""Land: mesas and cactus, with a launch pad on the horizon."""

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
    DUSK,
    OCHRE,
    ORANGE,
    PEACH,
    PLUM,
    WHITE,
    fade,
    halftone,
    keylined,
    ridge,
    silhouette,
    streaks,
)
from tools.art.tom_swift.vehicles import crawler, rocket


def mesa(half: float, tall: float, lit: str, shade: str) -> str:
    """A butte standing on the origin, lit from the left."""
    cliff, foot = -tall * 0.4, half + tall * 0.62
    left = [
        (-foot, 0),
        (-half - tall * 0.24, cliff * 0.6),
        (-half - 5, cliff),
        (-half - 2, -tall * 0.8),
        (-half + 4, -tall * 0.83),
        (-half + 6, -tall),
    ]
    right = [
        (half * 0.45, -tall),
        (half * 0.5, -tall * 0.93),
        (half - 3, -tall * 0.93),
        (half + 4, cliff),
        (half + tall * 0.26, cliff * 0.55),
        (foot, 0),
    ]
    seam = [
        (half * 0.5, 0),
        (half * 0.62, cliff * 0.4),
        (half * 0.2, cliff),
        (half * 0.3, -tall * 0.7),
        (half * 0.16, -tall),
    ]
    luck = Random(int(half))
    cracks = [
        polygon([(x, -tall * luck.uniform(0.72, 0.95)), (x + 3.5, cliff), (x - 1.5, cliff)], shade)
        for x in range(int(-half + 12), int(half * 0.15), 11)
    ]
    strata = [
        (-half - 4, cliff, half * 1.2),
        (-half - tall * 0.2, cliff * 0.62, half),
        (-half - tall * 0.36, cliff * 0.3, half * 1.5),
    ]
    return group(
        polygon(left + right, lit),
        polygon(right + seam, shade),
        *cracks,
        streaks(strata, PEACH, 1.6, opacity=0.7),
    )


def saguaro(ink: str = DUSK) -> str:
    limbs = "M0 0V-74M0-26H-10Q-19-26-19-36V-52M0-38H10Q18-38 18-47V-62"
    return (
        ellipse(16, 3, 26, 3.5, BRICK, opacity=0.45)
        + stroke(limbs, ink, 11)
        + stroke("M-2 0V-74M-21-36V-52M16-47V-62", AQUA, 1.6)
    )


def yucca() -> str:
    blade = path("M-2.500 0L0-26L2.500 0Z", TEAL)
    return group(*(place(0, 0, blade, turn=turn) for turn in range(-72, 73, 24)))


def boulder() -> str:
    return polygon([(-20, 0), (-14, -14), (2, -19), (16, -10), (22, 0)], VERMILION) + polygon(
        [(2, -19), (16, -10), (22, 0), (4, 0)], PLUM
    )


def launch_pad() -> str:
    braces = through([(20 + 12 * (n % 2), -n * 8) for n in range(11)])
    return group(
        stroke("M20 0V-80H32V0M20-62H6M20-36H8" + braces, PLUM, 1.8),
        place(0, -40, keylined(rocket(), PLUM, 5), scale=0.36, turn=-90),
        rect(-30, -3, 76, 5, PLUM),
    )


def radio_dish() -> str:
    bowl = path("M-26-6Q0 22 26-6Z", WHITE) + stroke("M-18-6L0-26L18-6M-26-6H26", PLUM, 1.8)
    return stroke("M-12 0L0-28L12 0M-7-12H7", PLUM, 2.5) + place(0, -34, bowl, turn=-32)


def dusty_crawler() -> str:
    puffs = [
        (-100, 38, 15),
        (-122, 32, 19),
        (-146, 36, 14),
        (-164, 42, 8),
        (-136, 14, 9),
        (-178, 30, 4),
    ]
    return group(
        ellipse(12, 52, 112, 8, BRICK, opacity=0.6),
        dots([(x + 2, y + 3, r) for x, y, r in puffs], PEACH),
        dots(puffs, CREAM),
        keylined(crawler(), NAVY, 3),
    )


def scenery() -> str:
    luck = Random(4)
    grit = [(luck.uniform(0, 830), luck.uniform(250, 412), luck.uniform(4, 20)) for _ in range(70)]
    far = mix(CORAL, PLUM, 0.25)
    wisps = [
        (300, 110, 130),
        (350, 122, 150),
        (560, 96, 110),
        (40, 136, 90),
        (690, 16, 120),
        (190, 18, 80),
    ]
    return group(
        linear("dusk", (0, VERMILION), (0.24, ORANGE), (0.44, MUSTARD), (0.56, BUTTER)),
        rect(0, 0, 830, 412, "url(#dusk)"),
        fade(64, 0, 830, mix(VERMILION, PLUM, 0.35), 11),
        *(circle(420, 176, radius, CREAM, opacity=0.2) for radius in (128, 100, 78)),
        circle(420, 176, 60, WHITE),
        streaks(wisps, PEACH, 6),
        *(
            place(x, 234, silhouette(mesa(half, tall, far, far), far))
            for x, half, tall in ((40, 44, 62), (330, 26, 44), (520, 40, 36), (800, 40, 80))
        ),
        rect(0, 230, 830, 190, MUSTARD),
        streaks([(330, 238, 190), (370, 246, 110)], BUTTER, 3),
        place(236, 246, mesa(38, 104, VERMILION, PLUM)),
        place(164, 250, mesa(14, 66, VERMILION, PLUM)),
        place(662, 252, mesa(58, 128, VERMILION, PLUM)),
        place(648, 124, radio_dish(), scale=0.8),
        place(532, 236, launch_pad(), scale=1.08),
        ridge([262, 252, 270, 262, 276, 268, 254, 262], mix(MUSTARD, ORANGE, 0.4)),
        halftone((0, 280, 830, 60), 10, ORANGE, lambda _, y: (y - 276) / 70),
        ridge([330, 344, 326, 334, 342, 322, 336, 320], ORANGE),
        ridge([392, 376, 396, 402, 394, 384, 356, 340], BRICK),
        streaks(grit, OCHRE, 1.5),
        place(372, 300, saguaro(), scale=0.7, mirror=True),
        place(430, 304, boulder(), scale=0.8),
        place(160, 312, saguaro(), scale=0.82),
        place(596, 296, saguaro(), scale=0.6, mirror=True),
        place(22, 404, saguaro(NAVY), scale=1.05),
        place(810, 330, saguaro(NAVY), scale=0.75),
        *(
            place(x, y, yucca(), scale=size)
            for x, y, size in (
                (204, 322, 0.8),
                (552, 312, 0.7),
                (690, 274, 0.6),
                (76, 404, 1),
                (560, 412, 0.9),
            )
        ),
        *(
            place(x, y, boulder(), scale=size)
            for x, y, size in ((128, 290, 0.6), (636, 276, 0.6), (250, 412, 0.9))
        ),
    )
