"""The scenery behind the line-up at Hopkinton and the prize-giving in Boston."""

from random import Random

from game.marathon.screen.layout import CEREMONY
from tools.art.marathon import buildings as built
from tools.art.marathon import nature
from tools.art.marathon.inks import BRICK, MEADOW, ORANGE, SLATE, WHITE
from tools.art.marathon.land import hill
from tools.art.marathon.poster import footing
from tools.art.marathon.skyline import skyline
from tools.art.svg import (
    CREAM,
    MUSTARD,
    NAVY,
    TEAL,
    VERMILION,
    mix,
    place,
    rect,
    save,
    star,
    sunburst,
)

WIDE, HIGH, SKY = 1464, 586, 76
"""The scenery is drawn at this size, under so much more sky, and enlarged to fill the stage."""


def stage(*distance: str) -> str:
    """The distance is veiled in haze, so that the runners stand out from it."""
    luck = Random(1975)
    crowd = [
        place(x + row, 392 + row * 1.5, nature.onlooker(luck), scale=1.6)
        for row in (0, 13)
        for x in range(0, WIDE, 27)
    ]
    layers = [
        rect(0, -SKY, WIDE, 380 + SKY, mix(CREAM, MUSTARD, 0.14)),
        sunburst(WIDE / 2, 350, 920, mix(CREAM, MUSTARD, 0.45), 32, spread=(183, 360)),
        hill((300, 270, 310, 280, 300), 380, mix(TEAL, CREAM, 0.5), wide=WIDE),
        *distance,
        hill((356, 350, 360, 348, 356), 424, MEADOW, wide=WIDE),
        *crowd,
        rect(0, -SKY, WIDE, 420 + SKY, CREAM, opacity=0.3),
        *(
            place(x, -SKY - 4, nature.bunting(WIDE / 8, 10), scale=2)
            for x in range(0, WIDE, WIDE // 4)
        ),
        *(rect(0, 412 + 6 * n, WIDE, 7, ink) for n, ink in enumerate((VERMILION, MUSTARD, CREAM))),
        rect(0, 430, WIDE, HIGH - 430, SLATE),
    ]
    scale = CEREMONY.w / WIDE
    return place(0, SKY * scale, *layers, scale=scale) + footing()


def podium() -> str:
    stripes = [
        rect(12, 70 + 9 * n, 236, 9, ink) for n, ink in enumerate((MUSTARD, ORANGE, VERMILION))
    ]
    stars = [
        star(130 + 44 * n, 46, 17 - 5 * abs(n), 7 - 2 * abs(n), 5, VERMILION) for n in (-1, 0, 1)
    ]
    return "".join(
        [
            rect(12, 14, 236, 83, WHITE),
            *stripes,
            *stars,
            rect(12, 14, 236, 83, "none", stroke=NAVY, stroke_width=3),
            rect(2, 4, 256, 18, MUSTARD, rx=5, stroke=NAVY, stroke_width=3),
        ]
    )


def build() -> None:
    village = [
        place(250, 362, built.church(), scale=1.9),
        place(735, 362, built.bandstand(), scale=2.2),
        place(1210, 362, built.house(WHITE, BRICK), scale=2),
        *(place(x, 366, nature.blossom(), scale=2.3) for x in (50, 490, 975, 1410)),
    ]
    city = [
        place(WIDE / 2 - 50, 364, skyline(), scale=1.0),
        *(place(x, 364, built.brownstones(5), scale=1.5) for x in (150, WIDE - 150)),
    ]
    save("marathon/art/start_line", CEREMONY.w, CEREMONY.h, stage(*village))
    save("marathon/art/finish_line", CEREMONY.w, CEREMONY.h, stage(*city))
    save("marathon/art/podium", 260, 100, podium())
