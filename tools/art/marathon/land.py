"""The poster's sky, hills and water."""

from game.marathon.screen import road
from tools.art.marathon import nature
from tools.art.marathon.inks import (
    GRASS,
    LEAF,
    MEADOW,
    ORANGE,
    PINE,
    WATER,
    WHITE,
    shade,
    tint,
)
from tools.art.marathon.skyline import skyline
from tools.art.svg import (
    CREAM,
    MUSTARD,
    TEAL,
    VERMILION,
    Point,
    circle,
    mix,
    path,
    place,
    rect,
    smooth,
    stroke,
)

WIDE, HIGH = 1920, 984
# fmt: off
LAKE = [
    (176, 690), (222, 640), (330, 622), (440, 640), (478, 680), (420, 722), (300, 738), (206, 730),
]
RESERVOIR = [
    (1590, 632), (1660, 612), (1750, 618), (1772, 668), (1730, 722), (1668, 716), (1630, 676),
]
# fmt: on


def sky() -> str:
    x, y = road.SUN
    return "".join(
        [
            rect(0, 0, WIDE, 300, mix(CREAM, MUSTARD, 0.14)),
            nature.sunburst(x, y, 2000, mix(CREAM, MUSTARD, 0.4), 75, spread=(173.9, 200)),
            nature.sunburst(x, y, 640, mix(CREAM, MUSTARD, 0.4), 25, spread=(210, 400)),
            circle(x, y, 172, tint(MUSTARD, 0.15)),
            circle(x, y, 152, ORANGE),
            circle(x, y, 132, VERMILION),
            place(890, 84, nature.cloud(), scale=0.8),
            place(1400, 62, nature.cloud(), scale=0.55, mirror=True),
            *(
                place(x, y, nature.gull(), scale=size)
                for x, y, size in ((980, 46, 1), (1012, 70, 0.7), (1330, 30, 0.8))
            ),
        ]
    )


def hill(ridge: list[Point], ink: str, dots: str = "") -> str:
    """Ground from a ridge down, with a halftone fading away under the ridge."""
    (left, _), (right, _) = ridge[0], ridge[-1]
    floor = min(HIGH, max(y for _, y in ridge) + 175)
    rows = [
        stroke(
            smooth([(x + 6 * (row % 2), y + 9 + 9 * row) for x, y in ridge]),
            dots,
            4.6 - row,
            stroke_dasharray="0.1 12",
        )
        for row in range(3 if dots else 0)
    ]
    return path(f"{smooth(ridge)}L{right} {floor}H{left}Z", ink) + "".join(rows)


def land() -> str:
    far = mix(TEAL, CREAM, 0.5)
    return "".join(
        [
            hill(
                [
                    (0, 196),
                    (170, 168),
                    (400, 206),
                    (640, 170),
                    (860, 190),
                    (1100, 236),
                    (1600, 240),
                    (1920, 236),
                ],
                far,
            ),
            hill(
                [
                    (0, 226),
                    (240, 214),
                    (520, 232),
                    (780, 210),
                    (1020, 246),
                    (1500, 270),
                    (1920, 256),
                ],
                mix(LEAF, CREAM, 0.2),
            ),
            place(1330, 292, skyline()),
            hill(
                [
                    (0, 262),
                    (300, 250),
                    (620, 266),
                    (900, 256),
                    (1120, 288),
                    (1600, 288),
                    (1920, 280),
                ],
                MEADOW,
            ),
            hill(
                [
                    (0, 420),
                    (200, 396),
                    (480, 430),
                    (760, 400),
                    (1060, 430),
                    (1300, 404),
                    (1600, 420),
                    (1920, 380),
                ],
                GRASS,
                MEADOW,
            ),
            hill(
                [
                    (0, 560),
                    (400, 600),
                    (800, 590),
                    (1060, 530),
                    (1260, 500),
                    (1500, 560),
                    (1920, 520),
                ],
                mix(GRASS, MEADOW, 0.55),
                GRASS,
            ),
            hill(
                [
                    (0, 680),
                    (300, 660),
                    (620, 690),
                    (900, 664),
                    (1200, 700),
                    (1600, 660),
                    (1920, 690),
                ],
                mix(GRASS, LEAF, 0.25),
                MEADOW,
            ),
            heartbreak_hill(),
            hill([(0, 850), (400, 860), (900, 846), (1250, 862), (1600, 866), (1920, 836)], LEAF),
            lake(LAKE),
            lake(RESERVOIR),
        ]
    )


def heartbreak_hill() -> str:
    contours = [
        path(
            f"M{1130 + 56 * n} 880"
            f"C{1300 + 20 * n} {810 + 12 * n} 1340 {668 + 42 * n} 1450 {668 + 42 * n}S{1600 - 20 * n} {810 + 12 * n} {1770 - 56 * n} 880Z",
            ink,
        )
        for n, ink in enumerate((PINE, shade(LEAF, 0.2), LEAF, GRASS))
    ]
    left = "M0-12C-8-30-36-26-34-4C-32 10-12 22-2 32L-7 14L2 6L-6-3Z"
    right = "M4-12C12-30 40-26 38-4C36 10 16 22 4 32L-1 15L8 6L0-3Z"
    halves = [
        path(half, VERMILION, stroke=WHITE, stroke_width=3, stroke_linejoin="round")
        for half in (left, right)
    ]
    return (
        "".join(contours)
        + place(1446, 802, halves[0], turn=-7)
        + place(1452, 802, halves[1], turn=7)
    )


def lake(shore: list[Point]) -> str:
    x, y = (sum(axis) / len(shore) for axis in zip(*shore, strict=True))
    deep = [(x + (px - x) * 0.8, y + 4 + (py - y) * 0.72) for px, py in shore]
    ripples = "".join(
        f"M{x + dx:.0f} {y + dy:.0f}q5-5 10 0t10 0t10 0"
        for dx, dy in ((-56, -14), (22, 24), (-30, 34), (30, -26))
    )
    return "".join(
        [
            path(smooth(shore, closed=True), WATER, stroke=CREAM, stroke_width=7),
            path(smooth(deep, closed=True), tint(TEAL, 0.12)),
            stroke(ripples, tint(WATER, 0.6), 2),
        ]
    )
