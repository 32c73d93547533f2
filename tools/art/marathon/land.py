"""The poster's sky, hills and water."""

from collections.abc import Sequence

from game.marathon.screen import layout
from tools.art.marathon import nature
from tools.art.marathon.inks import (
    GRASS,
    LEAF,
    MEADOW,
    ORANGE,
    PINE,
    WATER,
    WHITE,
    hazy,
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
    sunburst,
)

WIDE, HIGH = 1920, 984
# fmt: off
LAKE = [
    (176, 690), (222, 640), (330, 622), (440, 640), (478, 680), (420, 722), (300, 738), (206, 730),
]
# fmt: on


def sky() -> str:
    x, y = layout.SUN
    return "".join(
        [
            rect(0, 0, WIDE, 244, mix(CREAM, MUSTARD, 0.14)),
            sunburst(x, y, 2000, mix(CREAM, MUSTARD, 0.4), 75, spread=(173.9, 200)),
            sunburst(x, y, 640, mix(CREAM, MUSTARD, 0.4), 25, spread=(210, 400)),
            circle(x, y, 172, tint(MUSTARD, 0.15)),
            circle(x, y, 152, ORANGE),
            circle(x, y, 132, VERMILION),
            place(1480, 52, hazy(nature.blimp(), 0.25), scale=0.75, turn=-4),
            place(470, 150, nature.cloud(), scale=0.6, mirror=True),
            place(920, 160, nature.cloud(), scale=0.5),
            place(1330, 30, nature.cloud(), scale=0.55, mirror=True),
            *(
                place(x, y, nature.gull(), scale=size)
                for x, y, size in ((1420, 86, 1), (1452, 110, 0.7), (1040, 150, 0.8))
            ),
        ]
    )


def hill(heights: Sequence[float], floor: float, ink: str, dots: str = "", wide: int = WIDE) -> str:
    """Ground from an evenly spaced ridge down to a floor, with a halftone under the ridge."""
    ridge = [(wide * n / (len(heights) - 1), y) for n, y in enumerate(heights)]
    rows = [
        stroke(
            smooth([(x + 6 * row, y + 9 + 9 * row) for x, y in ridge]),
            dots,
            4.4 - row,
            stroke_dasharray="0.1 12",
        )
        for row in range(3 if dots else 0)
    ]
    return path(f"{smooth(ridge)}V{floor}H0Z", ink) + "".join(rows)


def land() -> str:
    far = hill((196, 168, 204, 172, 196, 236, 240, 240, 236), 274, mix(TEAL, CREAM, 0.5))
    far += hill((226, 214, 232, 210, 240, 260, 270, 266, 256), 294, mix(LEAF, CREAM, 0.2))
    near = [
        hill((262, 250, 262, 262, 262, 288, 288, 288, 280), 436, MEADOW),
        hill((420, 396, 430, 400, 424, 416, 404, 420, 380), 604, GRASS),
        hill((560, 590, 600, 592, 556, 504, 548, 548, 520), 704, mix(GRASS, MEADOW, 0.55)),
        hill((680, 660, 682, 684, 666, 700, 676, 664, 690), 870, mix(GRASS, LEAF, 0.25)),
        heartbreak_hill(),
        lake(LAKE),
    ]
    return hazy(far + place(1330, 292, skyline()) + "".join(near), 0.38)


def heartbreak_hill() -> str:
    contours = [
        path(
            f"M{1130 + 56 * n} 880"
            f"C{1300 + 20 * n} {810 + 12 * n} 1340 {668 + 42 * n} 1450 {668 + 42 * n}"
            f"S{1600 - 20 * n} {810 + 12 * n} {1770 - 56 * n} 880Z",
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
        + place(1447, 838, halves[0], turn=-7, scale=0.75)
        + place(1452, 838, halves[1], turn=7, scale=0.75)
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
