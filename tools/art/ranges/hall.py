"""The arcade's wall, with its marquee and without."""

import math
from collections.abc import Sequence

from game.ui.geometry import between
from tools.art.ranges.kit import BOLT, studs, ticks
from tools.art.svg import (
    CREAM,
    MUSTARD,
    NAVY,
    TEAL,
    VERMILION,
    Point,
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
    save,
    sparkle,
    stroke,
    through,
)
from tools.art.tom_swift.press import BUTTER, CORAL, NIGHT, OCHRE, halftone


def bulbs(spots: Sequence[Point], size: float) -> str:
    layers = [(2.1, BUTTER, 0.22), (1.25, OCHRE, 1), (1, BUTTER, 1), (0.6, "#ffffff", 1)]
    return group(
        *(
            dots([(x, y, size * share) for x, y in spots], ink, opacity=opacity)
            for share, ink, opacity in layers
        )
    )


def cabinet(kind: int) -> str:
    """A penny machine with its lamps out, standing on the origin."""
    case, glass, trim = mix(NIGHT, NAVY, 0.1), mix(NIGHT, TEAL, 0.16), mix(NAVY, TEAL, 0.22)
    tops = ["M-78 0V-230A78 78 0 0 1 78-230V0Z", "M-78 0V-270L-60-296H60L78-270V0Z"]
    faces = [
        circle(0, -222, 56, glass)
        + place(0, -222, studs(42, 12, 4, trim), sparkle(0, 0, 28, trim)),
        rect(-56, -270, 112, 104, glass, rx=12) + place(0, -218, path(BOLT, trim), scale=1.9),
    ]
    return group(
        path(tops[kind], case, stroke=glass, stroke_width=3),
        faces[kind],
        rect(-88, -148, 176, 26, case, rx=8, stroke=glass, stroke_width=3),
        dots([(x, -135, 5) for x in (-50, -28, 50)], trim),
        rect(-24, -96, 48, 56, glass, rx=6),
        rect(-3, -84, 6, 24, case, rx=3),
    )


def wall() -> list[str]:
    paper = mix(NAVY, TEAL, 0.13)
    motifs = [
        place(x, y, stroke(ticks(8, 24, 8), paper, 2.4), studs(29, 4, 3.2, paper))
        if (row + column) % 2
        else sparkle(x, y, 20, paper)
        for row, y in enumerate(range(130, 800, 130))
        for column, x in enumerate(range(0, 1921, 160))
    ]
    swag = [(x, 12 + 28 * abs(math.sin(math.pi * x / 240))) for x in range(0, 481, 10)]
    festoon = stroke(through([(x, y - 7) for x, y in swag]) + "v-9", NIGHT, 3) + bulbs(
        swag[3::6], 5
    )
    return [
        linear("gloom", (0, NIGHT, 0), (1, NIGHT, 0.75)),
        rect(0, 0, 1920, 1080, NAVY),
        *(rect(x - 40, 0, 80, 1080, mix(NAVY, NIGHT, 0.2)) for x in range(80, 1920, 160)),
        *motifs,
        rect(0, 0, 1920, 1080, "url(#gloom)"),
        rect(0, 836, 1920, 244, mix(NAVY, NIGHT, 0.75)),
        stroke("".join(f"M{x} 850V1080" for x in range(0, 1920, 40)), NIGHT, 3),
        rect(0, 828, 1920, 12, mix(NIGHT, VERMILION, 0.2)),
        rect(0, 846, 1920, 3, mix(NIGHT, MUSTARD, 0.16)),
        *(place(120 + 240 * n, 990, cabinet(n % 2)) for n in range(8)),
        festoon,
        place(1920, 0, festoon, mirror=True),
    ]


def marquee() -> str:
    """1000 by 180, about the origin. The screen writes the name on it."""

    def plate(half: float, high: float) -> list[Point]:
        shoulder = half - high * 0.55
        right = [(shoulder, -high), (half, 0), (shoulder, high)]
        return right + [(-x, -y) for x, y in right]

    corners = plate(479, 71)
    lamps = [
        between(start, end, n / count)
        for start, end in zip(corners, corners[1:] + corners[:1], strict=True)
        for count in [round(math.dist(start, end) / 28)]
        for n in range(count)
    ]

    def warmth(x: float, y: float) -> float:
        return (abs(x) < 452 - abs(y) * 0.55) * (y + 12) / 100

    return group(
        polygon(plate(496, 87), VERMILION, stroke=NIGHT, stroke_width=6, stroke_linejoin="round"),
        polygon(plate(491, 83), "none", stroke=CORAL, stroke_width=1.5),
        polygon(plate(461, 56), CREAM, stroke=NIGHT, stroke_width=4, stroke_linejoin="round"),
        halftone((-460, -10, 920, 60), 10, MUSTARD, warmth),
        bulbs(lamps, 6),
        *(sparkle(x, 0, 24, TEAL) for x in (-426, 426)),
    )


def lobby() -> list[str]:
    glow = [ellipse(960, 110, 520 + 70 * n, 92 + 16 * n, MUSTARD, opacity=0.022) for n in range(5)]
    return [*wall(), *glow, place(960, 110, marquee())]


def build() -> None:
    save("tom_swift/arcade/lobby", 1920, 1080, *lobby())
    save("tom_swift/arcade/hall", 1920, 1080, *wall())
