"""The lithographed tin tray: the North Pole, the aurora and deep space, with the consoles."""

import math
from random import Random

from game.tom_swift.gun import printed_range
from game.tom_swift.range import layout
from game.tom_swift.range.layout import FIELD, on_dial
from game.ui.geometry import Box
from tools.art.gun.inks import FOLDER, NIGHT, STEEL, WHITE, arc, dots, halftone
from tools.art.svg import (
    CREAM,
    MUSTARD,
    NAVY,
    TEAL,
    VERMILION,
    circle,
    ellipse,
    group,
    linear,
    mix,
    path,
    place,
    polar,
    polygon,
    rect,
    save,
    smooth,
    sparkle,
    stroke,
    through,
)

GUN = printed_range().gun

LEFT, TOP, WIDTH, HEIGHT = FIELD
POLE = 440, FIELD.centre[1]
EARTH = 440


def deep_space(random: Random) -> list[str]:
    def milky_way(x: float, y: float) -> float:
        spine = 900 - (x - 900) * 0.66 + 46 * math.sin(x / 130)
        return 0.6 - abs(y - spine) / 290

    def scatter(count: int, low: float, high: float) -> list[tuple[float, float, float]]:
        return [
            (
                random.uniform(760, LEFT + WIDTH),
                random.uniform(TOP, TOP + HEIGHT),
                random.uniform(low, high),
            )
            for _ in range(count)
        ]

    bright = [(1010, 690, 13), (1232, 300, 17), (1560, 232, 12), (1806, 470, 16), (1530, 664, 11)]
    bright += [(1100, 880, 11), (1290, 486, 9), (1740, 716, 10), (1010, 226, 10)]
    plough = [
        (1456, 250),
        (1504, 272),
        (1546, 300),
        (1596, 306),
        (1606, 258),
        (1560, 232),
        (1546, 300),
    ]
    return [
        rect(*FIELD, NAVY),
        rect(1500, TOP, LEFT + WIDTH - 1500, HEIGHT, "url(#deep)"),
        linear("deep", (0, NIGHT, 0), (1, NIGHT, 0.7), across=True),
        dots(halftone((850, TOP, 1020, HEIGHT), 15, milky_way), TEAL, 0.5),
        dots(scatter(260, 1, 2.4), CREAM, 0.75),
        dots(scatter(40, 2, 3.4), MUSTARD),
        stroke(through(plough), CREAM, 1, opacity=0.4),
        *(circle(x, y, 3, CREAM) for x, y in plough),
        *(
            sparkle(x, y, size, CREAM if n % 3 else MUSTARD)
            for n, (x, y, size) in enumerate(bright)
        ),
    ]


def aurora() -> list[str]:
    def curtain(reach: float, phase: float) -> list[tuple[float, float]]:
        def height(angle: float) -> float:
            return reach * (1 + 0.22 * math.sin(angle / 4.5 + phase) + 0.12 * math.sin(angle / 2.1))

        return [polar(*POLE, EARTH + height(angle), angle) for angle in range(-66, 67, 2)]

    layers = [(150, 0, 0.13), (104, 1.2, 0.2), (60, 2.2, 0.3)]
    rays = "".join(
        through([polar(*POLE, EARTH + 8, angle), tip])
        for angle, tip in zip(range(-66, 67, 2), curtain(112, 1.2), strict=True)
    )
    return [
        *(
            path(smooth(curtain(reach, phase)) + f"L{POLE[0]} {POLE[1]}Z", TEAL, opacity=share)
            for reach, phase, share in layers
        ),
        stroke(rays, mix(TEAL, CREAM, 0.5), 1.5, opacity=0.35),
    ]


def north_pole(random: Random) -> list[str]:
    shore = [
        polar(*POLE, random.uniform(322, 372) + 34 * math.cos(math.radians(a * 2)), a)
        for a in range(-90, 91, 4)
    ]
    adrift = (-57, -52, -47, -41, -33, 30, 36, 43, 47, 53, 58)
    floes = [
        polygon([polar(x, y, random.uniform(7, 14), k) for k in range(0, 360, 60)], CREAM)
        for x, y in (polar(*POLE, random.uniform(388, 420), angle) for angle in adrift)
    ]
    meridians = "".join(through([POLE, polar(*POLE, EARTH, a)]) for a in range(-75, 76, 15))
    parallels = "".join(through(arc(*POLE, r, r, -80, 80)) for r in (150, 230, 310, 390))

    def frost(x: float, y: float) -> float:
        out = math.dist((x, y), POLE)
        return (out - 190) / 330 if out < 330 else 0

    return [
        polygon([POLE, *arc(*POLE, EARTH + 7, EARTH + 7, -80, 80)], mix(TEAL, CREAM, 0.65)),
        polygon([POLE, *arc(*POLE, EARTH, EARTH, -80, 80)], TEAL),
        place(7, 5, polygon(shore, mix(TEAL, NAVY, 0.45))),
        polygon(shore, CREAM),
        *floes,
        dots(halftone((LEFT, TOP, 300, HEIGHT), 13, frost), TEAL, 0.35),
        stroke(meridians + parallels, NAVY, 1.2, opacity=0.28),
    ]


def rocket() -> str:
    wing = path("M-34 -15C-52 -34 -72 -42 -92 -42C-80 -30 -74 -20 -66 -9Z", VERMILION)
    return group(
        path("M-68 -9Q-150 -22 -330 12Q-150 10 -68 9Z", VERMILION, opacity=0.85),
        path("M-68 -7Q-130 -13 -236 2Q-130 8 -68 7Z", MUSTARD),
        path("M-68 -4Q-100 -6 -146 0Q-100 5 -68 4Z", WHITE),
        wing,
        group(wing, transform="scale(1 -1)"),
        path("M84 0C50 -26 -20 -26 -68 -10V10C-20 26 50 26 84 0Z", CREAM),
        path("M84 0C50 26 -20 26 -68 10V4C-10 14 44 12 84 0Z", STEEL),
        path("M84 0Q70 -10 50 -15Q45 0 50 15Q70 10 84 0Z", VERMILION),
        stroke("M84 0h20", CREAM, 2),
        stroke("M-84 0h48", VERMILION, 5),
        *(circle(x, -2, 6, TEAL, stroke=NAVY, stroke_width=2) for x in (28, 8, -12)),
    )


def comet() -> str:
    tails = [
        ("M0 -9Q90 -30 210 -24Q100 -4 0 9Z", TEAL, 0.7),
        ("M0 -6Q70 -16 150 -15Q70 0 0 6Z", CREAM, 0.8),
    ]
    return group(
        *(path(d, ink, opacity=share) for d, ink, share in tails),
        circle(0, 0, 9, MUSTARD),
        sparkle(0, 0, 20, WHITE),
    )


def surround() -> list[str]:
    """The paper round the tray, and the tray's rim."""
    window = f"M{LEFT} {TOP}v{HEIGHT}h{WIDTH}v{-HEIGHT}Z"
    rivets = [
        (x, y) for x in range(LEFT + 30, LEFT + WIDTH, 80) for y in (TOP - 13, TOP + HEIGHT + 13)
    ]
    rivets += [
        (x, y) for y in range(TOP + 60, TOP + HEIGHT, 80) for x in (LEFT - 13, LEFT + WIDTH + 13)
    ]

    def hoop(out: float, ink: str, width: float, **more: float) -> str:
        box = LEFT - out, TOP - out, WIDTH + 2 * out, HEIGHT + 2 * out
        return rect(*box, "none", rx=max(1, out), stroke=ink, stroke_width=width, **more)

    def corner_tint(x: float, y: float) -> float:
        return (x - 1250) / 1100 - y / 500

    return [
        path("M0 0H1920V984H0Z" + window, CREAM, fill_rule="evenodd"),
        dots(halftone((1250, 0, 670, 146), 14, corner_tint), MUSTARD, 0.55),
        hoop(-4, NIGHT, 8, opacity=0.3),
        place(4, 6, hoop(20, NAVY, 12, opacity=0.25)),
        hoop(13, VERMILION, 26),
        hoop(26, NAVY, 3),
        hoop(21, "#f58a66", 2),
        hoop(1, CREAM, 3),
        *(circle(x, y, 3.5, MUSTARD) for x, y in rivets),
    ]


def panel(box: Box, ink: str) -> list[str]:
    x, y, width, height = box
    return [
        rect(x + 4, y + 6, width, height, NAVY, rx=22, opacity=0.25),
        rect(*box, ink, rx=22, stroke=NAVY, stroke_width=3),
    ]


def side_console(ruled: bool = True) -> list[str]:
    """A blueprint with a protractor, over which the gun is seen from the side."""
    x, y, width, height = layout.SIDE_PANEL
    grid = "".join(f"M{x + n} {y + 4}v{height - 8}" for n in range(23, width - 10, 23))
    grid += "".join(f"M{x + 4} {y + n}h{width - 8}" for n in range(23, height - 10, 23))
    outer, tilts = layout.DIAL_RADIUS, range(int(GUN.max_tilt) + 1)
    ticks = "".join(through([on_dial(t), on_dial(t, outer - (9 if t % 5 else 18))]) for t in tilts)
    rim = [on_dial(tilt) for tilt in tilts]
    mx, my = layout.SIDE_MUZZLE
    return [
        *panel(layout.SIDE_PANEL, NAVY),
        stroke(grid, TEAL, 1, opacity=0.3) if ruled else "",
        polygon([layout.SIDE_MUZZLE, *rim], TEAL, opacity=0.3),
        stroke(through([layout.SIDE_MUZZLE, *rim, layout.SIDE_MUZZLE]), CREAM, 1.5, opacity=0.7),
        stroke(ticks, CREAM, 2),
        path(f"M{mx - 8} {my}l-20 56h48l-12 -56Z", STEEL),
        path(
            f"M{x + 1.5} {y + height - 20}h{width - 3}q-3 18.5 -21 18.5"
            f"h{45 - width}q-18 0 -21 -18.5Z",
            MUSTARD,
        ),
    ]


def emblem() -> list[str]:
    """An atom with a marble for its heart, and a ray to underline the name."""
    orbits = [
        place(0, 0, ellipse(0, 0, 54, 19, "none", stroke=TEAL, stroke_width=3), turn=turn)
        for turn in (-30, 30, 90)
    ]
    electrons = [
        circle(*polar(0, 0, 54, angle), 5.5, MUSTARD, stroke=NAVY, stroke_width=1.5)
        for angle in (-30, 90, 210)
    ]
    ray = path(
        "M152 134L410 126L404 118L486 129L424 143L429 135Z", MUSTARD, stroke=NAVY, stroke_width=1.5
    )
    return [
        place(82, 74, *orbits, *electrons, circle(0, 0, 12, VERMILION), circle(-4, -4, 3.5, CREAM)),
        ray,
    ]


def build() -> None:
    random = Random(1966)
    scene = (
        *deep_space(random),
        *aurora(),
        *north_pole(random),
        place(1776, 836, rocket(), scale=0.72, turn=-17),
        place(1120, 268, comet(), scale=0.85, turn=-8),
    )
    save(f"{FOLDER}/polar/field", WIDTH, HEIGHT, place(-LEFT, -TOP, *scene))
    consoles = (*side_console(), *panel(layout.HELP_PANEL, WHITE), *emblem())
    save(f"{FOLDER}/frame", 1920, 984, rect(*FIELD, NIGHT), *surround(), *consoles)
