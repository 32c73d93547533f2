"""The Undersea tray: a submarine moored on a reef, and the sea bed shelving away from it."""

import math
from random import Random

from game.ui.geometry import between
from tools.art.ranges.kit import HEIGHT, WIDTH, around, flipped
from tools.art.ranges.land_and_sea import raised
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
    ellipse,
    group,
    linear,
    mix,
    path,
    place,
    polar,
    rect,
    star,
    stroke,
)
from tools.art.tom_swift import undersea as reef
from tools.art.tom_swift.press import (
    AQUA,
    BRICK,
    BUTTER,
    CORAL,
    MIST,
    NIGHT,
    OCHRE,
    ORANGE,
    PEACH,
    SILVER,
    STEEL,
    WHITE,
    halftone,
    keylined,
    ring,
    silhouette,
)

ABYSS = "#0b3a4d"
SHELF = "#14707a"
SHADOW = "#072a3d"
SHOALS = waves(4, 260, 620)
SHORE = waves(9, 90, 220)


def offshore(x: float, y: float) -> float:
    """How far a spot is from the reef, along a coast that wanders more as it deepens."""
    wander = max(0, min(130, (x - 270) * 0.24))
    return x - 296 + (y - 380) ** 2 / 4200 + 9 * SHORE(x, y) + wander * SHOALS(x, y)


def shallower(distance: float) -> str:
    return loops(contours(lambda x, y: -offshore(x, y), -distance, BLEED, 20))


def sea_bed() -> str:
    terraces = (880, 690, 500, 330, 190, 90, 36)
    inks = [mix(ABYSS, SHELF, ((n + 1) / 7) ** 1.25) for n in range(7)]

    def slope(x: float, y: float) -> float:
        out = offshore(x, y)
        return max(0.62 - (out - edge) / 110 if out > edge - 6 else 0 for edge in (36, 330, 690))

    return group(
        rect(0, 0, WIDTH, HEIGHT, ABYSS),
        *(
            path(shallower(distance), ink, fill_rule="evenodd")
            for distance, ink in zip(terraces, inks, strict=True)
        ),
        halftone((280, 0, 900, HEIGHT), 13, TEAL, slope, opacity=0.25),
    )


def caustics() -> str:
    """The net of light that ripples throw on the bottom."""
    across, down, bright = waves(2, 120, 260), waves(7, 120, 260), waves(3, 300, 600)

    def bent(cell: list[Point]) -> list[Point]:
        sides = zip(cell, cell[1:] + cell[:1], strict=True)
        points = [
            between(a, b, t) for a, b in sides for t in ((0, 0.5) if math.dist(a, b) > 26 else (0,))
        ]
        return [(x + 9 * across(x, y), y + 9 * down(x, y)) for x, y in points]

    net = cells((130, -110, 1340, 1000), 76, lambda x, y: max(0.6, 2.6 + 2 * bright(x, y)), 1)
    sheet = f"M200 -220H{WIDTH + 260}V{HEIGHT + 260}H200Z"
    return linear("light", (0, AQUA, 0.26), (0.4, AQUA, 0.11), (1, AQUA, 0.03), across=True) + path(
        sheet + loops(bent(cell) for cell in net), "url(#light)", fill_rule="evenodd"
    )


def margins() -> str:
    """Shadows of weed and of passing creatures, too faint to be taken for obstacles."""
    manta = flipped(
        path(
            "M44 0L46-8L58-12Q48-18 34-16C22-34 8-62-22-80C-14-50-24-26-42-10L-48-2L-130 0Z", SHADOW
        )
    )
    weeds = [
        (560, 60, 1),
        (596, 90, 3),
        (1150, 70, 0),
        (1196, 110, 2),
        (1250, 90, 4),
        (1304, 170, 1),
    ]
    return group(
        *(place(x, HEIGHT + 14, reef.kelp(tall, SHADOW, phase)) for x, tall, phase in weeds),
        *(
            place(x, -14, reef.kelp(tall, SHADOW, x), turn=180)
            for x, tall in ((720, 70), (764, 50))
        ),
        place(1236, 76, manta, turn=-155, scale=0.85),
        place(1100, 40, manta, turn=-170, scale=0.42),
        place(860, 712, reef.shoal(22, TEAL), turn=-6),
        place(520, 46, reef.shoal(16, AQUA), turn=8),
        place(1290, 400, reef.shoal(13, TEAL), turn=-70),
        opacity=0.36,
    )


def anemone(ink: str, heart: str) -> str:
    return group(
        circle(2, 3, 22, NAVY, opacity=0.25),
        around(14, stroke("M6 0Q14-5 22 0", ink, 4.5), circle(22, 0, 1.6, WHITE)),
        circle(0, 0, 8, heart),
        circle(0, 0, 3, BRICK),
    )


def sea_whip(ink: str, tip: str) -> str:
    """A clump of soft coral, rooted at the origin."""
    fronds = [(-58, 0.7), (54, 0.75), (-32, 0.92), (28, 0.9), (-3, 1.05)]
    frond = stroke("M0 0C-8-14 8-26 0-44", ink, 8) + dots([(0.5, -43, 2), (2, -34, 1.5)], tip)
    return group(*(place(0, 0, frond, turn=turn, scale=size) for turn, size in fronds))


def starfish(ink: str) -> str:
    body = star(0, 0, 17, 6, 5, ink)
    studs = around(5, dots([(0, -5, 1.3), (0, -10, 1.1), (0, -14.5, 0.8)], WHITE))
    return silhouette(body, ink, 5) + studs


def coral_reef() -> str:
    luck = Random(12)
    grains = [
        (luck.uniform(0, 230), luck.uniform(0, HEIGHT), luck.uniform(1, 2)) for _ in range(130)
    ]
    lobes = [(*polar(0, 0, 6.2 * math.sqrt(n), n * 137.5), 5) for n in range(13)]

    def polyps(ink: str) -> str:
        return dots(lobes, ink, stroke=BRICK, stroke_width=1.2) + dots(
            [(x, y, 1.6) for x, y, _ in lobes], BRICK
        )

    growth = [
        (-2, 112, sea_whip(TEAL, MIST), 1, 75),
        (4, 4, reef.branching_coral(VERMILION, 3), 1.45, 135),
        (214, -4, sea_whip(VERMILION, PEACH), 1.05, 180),
        (238, 92, anemone(CORAL, BUTTER), 0.95, 0),
        (238, 204, starfish(VERMILION), 0.8, 20),
        (-2, 214, reef.branching_coral(TEAL, 8), 0.85, 80),
        (20, 268, starfish(ORANGE), 0.7, 0),
        (14, 520, polyps(CORAL), 0.9, 40),
        (-4, 600, reef.branching_coral(VERMILION, 5), 0.95, 85),
        (-2, 680, sea_whip(TEAL, MIST), 0.95, 75),
        (26, 738, anemone(VERMILION, BUTTER), 1.05, 0),
        (226, 770, reef.branching_coral(VERMILION, 6), 1.25, 0),
        (226, 628, polyps(MUSTARD), 0.8, 0),
        (240, 570, starfish(CORAL), 0.8, 50),
        (272, 230, reef.fish(MUSTARD, NAVY), 0.5, -80),
        (274, 520, reef.fish(VERMILION, WHITE), 0.5, 100),
    ]
    return group(
        path(shallower(2), TEAL),
        path(shallower(-18), AQUA),
        path(shallower(-38), CREAM, stroke=MIST, stroke_width=10),
        halftone((0, 0, 110, HEIGHT), 13, AQUA, lambda x, _: 0.7 - x / 130, opacity=0.6),
        dots(grains, OCHRE, opacity=0.6),
        *(place(x, y, plant, scale=size, turn=turn) for x, y, plant, size, turn in growth),
    )


def submarine() -> str:
    """From above, facing right, with a turntable amidships for the gun."""
    hull = "M346 0C346-52 270-82 150-82H-90C-190-82-280-44-330-9V9C-280 44-190 82-90 82H150"
    hull += "C270 82 346 52 346 0Z"
    deck = "M268 0C268-30 220-50 150-50H-90C-160-50-220-32-262-12V12C-220 32-160 50-90 50H150"
    deck += "C220 50 268 30 268 0Z"
    planks = "M-260 0H266" + "M-254-12H262M-226-24H250M-184-36H222"
    fins = flipped(
        path("M-240-40L-296-88H-320L-312-10Z", VERMILION),
        path("M262-50L232-104H208L206-60Z", VERMILION),
        ellipse(-344, -17, 7, 18, SILVER),
    )
    rivets = [(x, -58, 1.8) for x in range(-110, 180, 16)]

    def hatch(x: float) -> str:
        wheel = ring(0, 0, 10, CREAM, 2.5) + around(3, stroke("M-10 0H10", CREAM, 2))
        return place(x, 0, circle(0, 0, 19, VERMILION, stroke=NAVY, stroke_width=3), wheel)

    return group(
        place(-10, 9, path(hull, NAVY, opacity=0.3)),
        keylined(fins + rect(-354, -5, 30, 10, STEEL, rx=5) + path(hull, MUSTARD), NAVY, 6),
        flipped(stroke("M-290-74H-315M238-90H211", CREAM, 4, stroke_linecap="butt")),
        path(hull, MUSTARD, stroke=NAVY, stroke_width=3),
        path("M344 8C330 54 260 80 150 80H-90C-190 80-270 46-328 8C-200 70 270 96 344 8Z", OCHRE),
        stroke("M-250-42Q-180-74-90-75H150Q230-74 280-54", BUTTER, 4),
        path("M292-54C326-40 346-22 346 0S326 40 292 54Q272 0 292-54Z", NAVY),
        path("M297-45C324-33 340-18 340 0S324 33 297 45Q281 0 297-45Z", AQUA),
        stroke("M304-32Q322-22 329-9", WHITE, 4),
        flipped(
            dots(rivets, BRICK),
            *(
                ellipse(x, -69, 9, 5.5, AQUA, stroke=NAVY, stroke_width=2.5)
                for x in (-120, -88, 96, 128, 160)
            ),
        ),
        path(deck, BUTTER, stroke=NAVY, stroke_width=2.5),
        flipped(stroke(planks, OCHRE, 1.4)),
        hatch(226),
        hatch(-204),
        raised(rect(112, -22, 76, 44, VERMILION, rx=22), 4, 2),
        rect(120, -14, 60, 28, BRICK, rx=14),
        dots([(136, 0, 7), (164, 0, 5)], SILVER, stroke=NIGHT, stroke_width=2),
        stroke("".join(f"M{x} -20v40" for x in range(-164, -110, 12)), NAVY, 4),
        circle(0, 0, 96, CREAM, stroke=NAVY, stroke_width=3),
        ring(0, 0, 86, VERMILION, 11, stroke_dasharray="22.52 22.52"),
        circle(0, 0, 76, MIST, stroke=NAVY, stroke_width=2),
        around(12, stroke("M26 0H74", TEAL, 1.2)),
        ring(0, 0, 52, TEAL, 1.2),
        circle(0, 0, 26, AQUA, stroke=TEAL, stroke_width=2),
    )


def field() -> str:
    return group(
        sea_bed(), caustics(), margins(), coral_reef(), place(134, 380, submarine(), turn=-90)
    )
