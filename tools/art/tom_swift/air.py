"""Air: balloons above banks of cloud at sunrise."""

import math

from tools.art.svg import (
    MUSTARD,
    NAVY,
    TEAL,
    VERMILION,
    circle,
    dots,
    group,
    linear,
    mix,
    path,
    place,
    polygon,
    rect,
    stroke,
)
from tools.art.tom_swift.press import (
    AQUA,
    BUTTER,
    CORAL,
    DUSK,
    MIST,
    ORANGE,
    PEACH,
    SILVER,
    STEEL,
    WHITE,
    fade,
    halftone,
    keylined,
    rays,
    streaks,
)
from tools.art.tom_swift.vehicles import flame, jet

SKY = mix(TEAL, WHITE, 0.3)


def cloud(shade: str = MIST) -> str:
    puffs = (
        "M-92 20A17 17 0 0 1-76-6A25 25 0 0 1-38-22A35 35 0 0 1 28-28"
        "A24 24 0 0 1 64-8A18 18 0 0 1 92 20Z"
    )
    belly = "M-92 20Q-70 4-52 14Q-30-4-4 10Q22-6 44 10Q70 2 92 20Z"
    return group(
        path(puffs, WHITE),
        path(belly, shade),
        stroke("M-38-22Q-26-18-23-6M28-28Q32-20 30-12", shade, 2.5),
        streaks([(-116, 20, 220)], WHITE, 5),
        streaks([(-50, 29, 110)], WHITE, 3.5),
    )


def cloud_bank(level: float, size: float, ink: str, rim: str, phase: float) -> str:
    puffs = [
        (
            x,
            level + size * 0.5 * math.sin(x / 95 + phase),
            size * (1 + 0.3 * math.sin(x * 1.7 + phase)),
        )
        for x in range(-10, 880, int(size * 1.3))
    ]
    shaded = [(x - 3, y + 6, radius) for x, y, radius in puffs]
    return dots(puffs, rim) + dots(shaded, ink) + rect(0, level + size * 0.4, 830, 412, ink)


def balloon() -> str:
    def gore(half: float, ink: str) -> str:
        return path(
            f"M0-44C{half * 1.5:g}-44 {half * 1.4:g} 4 {half * 0.25:g} 32"
            f"H-{half * 0.25:g}C-{half * 1.4:g} 4-{half * 1.5:g}-44 0-44Z",
            ink,
        )

    return group(
        stroke("M-8 32L-6 46M8 32L6 46", NAVY, 1.5),
        rect(-8, 45, 16, 11, NAVY, rx=2),
        gore(36, VERMILION),
        gore(27, WHITE),
        gore(17, VERMILION),
        gore(6, MUSTARD),
        rect(-10, 29, 20, 5, NAVY),
    )


def airship() -> str:
    return group(
        path("M-40-8L-66-24L-62 0L-66 24L-40 8Z", VERMILION),
        rect(-10, 16, 34, 10, NAVY, rx=4),
        path("M62 0C62-26-20-26-64 0C-20 26 62 26 62 0Z", WHITE),
        path("M62 0Q10 14-64 0C-20 26 62 26 62 0Z", SILVER),
        stroke("M60-3Q10-16-58-1M60 0H-60", STEEL, 1.2),
    )


def peak() -> str:
    return group(
        polygon([(-90, 90), (-34, 10), (-22, 18), (0, -30), (34, 22), (46, 14), (104, 90)], DUSK),
        polygon([(0, -30), (34, 22), (46, 14), (104, 90), (16, 90), (-2, 44), (10, 14)], NAVY),
        polygon([(0, -30), (-22, 18), (-10, 10), (-6, 26), (4, 8), (10, 14)], WHITE),
        polygon([(0, -30), (10, 14), (18, 26), (21, 12), (34, 22)], AQUA),
    )


def birds(*spots: tuple[float, float, float]) -> str:
    wings = stroke("M-10-2Q-4-6 0 1Q4-7 11-5", NAVY, 2)
    return group(*(place(x, y, wings, scale=size) for x, y, size in spots))


def climbing_jet() -> str:
    trails = [
        polygon([(-30, 24), (-420, 14), (-420, 50), (-30, 32)], WHITE, opacity=0.75),
        polygon([(-96, -5), (-420, -26), (-420, 6), (-96, 4)], WHITE, opacity=0.9),
    ]
    return group(*trails, place(-96, 0, flame(70), scale=0.6), keylined(jet(), NAVY, 2.6))


def scenery() -> str:
    def corona(x: float, y: float) -> float:
        return 1 - (math.hypot(x - 590, y - 250) - 84) / 62

    return group(
        linear("air", (0, TEAL), (0.3, SKY), (0.58, MIST), (0.8, BUTTER)),
        rect(0, 0, 830, 412, "url(#air)"),
        rays(590, 250, 760, 22, WHITE, opacity=0.2),
        fade(70, 0, 830, mix(TEAL, NAVY, 0.15), 11),
        halftone((440, 100, 300, 220), 9, MUSTARD, corona),
        circle(590, 250, 88, MUSTARD),
        circle(590, 250, 72, ORANGE),
        circle(590, 250, 56, VERMILION),
        streaks([(470, 222, 84), (620, 238, 110), (500, 252, 60)], BUTTER, 5),
        place(800, 96, cloud(), scale=0.6),
        place(30, 34, cloud(), scale=0.7),
        place(560, 26, cloud(), scale=0.45, mirror=True),
        cloud_bank(306, 24, CORAL, BUTTER, 1),
        place(676, 272, peak(), scale=0.8),
        place(470, 292, peak(), scale=0.55),
        cloud_bank(336, 30, PEACH, WHITE, 3.4),
        cloud_bank(384, 36, MIST, WHITE, 0.2),
        fade(366, 416, 830, AQUA, 10),
        place(214, 150, cloud(), scale=0.72),
        place(400, 170, cloud(), scale=1.05, mirror=True),
        place(318, 180, balloon(), scale=1.15, turn=-4),
        place(168, 132, balloon(), scale=0.45, turn=5),
        place(688, 178, airship(), scale=0.52),
        birds((500, 268, 0.9), (524, 282, 0.7), (478, 252, 0.6), (800, 346, 1), (782, 366, 0.7)),
    )
