"""The panelled den, with its sign and the shelf on which the app stands the boxes."""

import math
import random

from tools.art.lettering import RIGHTEOUS, outline, width
from tools.art.shelf import props
from tools.art.shelf.kit import BLACK, BRASS, LAMPLIGHT, WHITE, dots, raised
from tools.art.svg import (
    CREAM,
    MUSTARD,
    NAVY,
    TEAL,
    VERMILION,
    ellipse,
    group,
    linear,
    mix,
    path,
    place,
    rect,
    save,
    stroke,
)

SHELF_TOP = 730
WALL_FOOT = 876
PLANK = 96


def plank(x: int, chance: random.Random) -> str:
    lit = math.sin(math.pi * (x + 330) / 2420) ** 2 * chance.uniform(0.8, 1)
    ink = mix("#4a2815", "#a5632d", lit)
    middle, y = x + chance.randint(36, 60), chance.randint(40, 560)
    grain = "".join(
        f"M{x + at} 0C{x + at + sway} 240 {x + at - sway} 480 {x + at} 740C{x + at - sway + 3} 480 {x + at + sway + 3} 240 {x + at + 1} 0Z"
        for at, sway in [
            (at + chance.randint(-3, 3), chance.randint(-14, 14)) for at in (13, 25, 70, 83)
        ]
    )
    for n in (1, 2, 3):
        grain += f"M{middle - 7 * n} {y + 190}Q{middle} {y - 130 * n} {middle + 7 * n} {y + 190}Q{middle} {y - 130 * n + 34} {middle - 7 * n} {y + 190}Z"
    return (
        rect(x, 0, PLANK, SHELF_TOP + 10, ink)
        + path(grain, mix(ink, BLACK, 0.2))
        + rect(x, 0, 4, SHELF_TOP + 10, mix(ink, BLACK, 0.55))
        + rect(x + 4, 0, 2, SHELF_TOP + 10, mix(ink, LAMPLIGHT, 0.16))
        + rect(x, SHELF_TOP + 10, PLANK, WALL_FOOT - SHELF_TOP - 10, mix(ink, BLACK, 0.5))
        + rect(x, SHELF_TOP + 10, 4, WALL_FOOT - SHELF_TOP - 10, mix(ink, BLACK, 0.62))
    )


def shelf(left: float, right: float, top: float, thick: float) -> str:
    return (
        path(f"M{left + 6} {top + thick}H{right}l8 30H{left + 22}Z", "url(#under)")
        + rect(left, top, right - left, thick, "#b9773a", rx=3)
        + rect(left + 1, top, right - left - 2, 4, "#f0bd74", rx=2)
        + rect(left + 1, top + thick - 4, right - left - 2, 4, "#7d4722", rx=2)
    )


def sign() -> str:
    board = "M-362-56Q0-92 376-76L346 64Q0 84-384 60Z"
    bulbs = [(x, -61 - x * 0.027 - 13 * (1 - (x / 365) ** 2) + 7) for x in range(-344, 360, 35)]
    bulbs += [(x, 50 + 11 * (1 - (x / 365) ** 2) + x * 0.005) for x in range(-360, 340, 35)]
    size, words = 102, "Rumpus Room"
    x, letters = -width(words, RIGHTEOUS, size, 1) / 2 - 6, ""
    for n, letter in enumerate(words):
        wide = width(letter, RIGHTEOUS, size)
        letters += outline(letter, RIGHTEOUS, size, x + wide / 2, 27 + (3 if n % 2 else -2))
        x += wide + 1
    return (
        stroke("M-250-70V-120M250-76V-120", BRASS, 4, stroke_dasharray="7 5")
        + group(path(board, BLACK, opacity=0.4), transform="translate(10 14)")
        + path("M-330-84L-414 22L-300 86L-200 0ZM320-90L412-16L322 88L200 0Z", VERMILION)
        + path(board, "#116a72", stroke=MUSTARD, stroke_width=5, stroke_linejoin="round")
        + dots([(*at, 9) for at in bulbs], LAMPLIGHT, opacity=0.25)
        + dots([(*at, 4.2) for at in bulbs], WHITE)
        + raised(letters, CREAM, (7, NAVY), (3.5, VERMILION))
        + props.stars((-394, -52, 26), (404, 48, 22), (424, -66, 12))
    )


def pole_lamp() -> str:
    lamps = [(196, -140, MUSTARD), (330, -48, VERMILION), (540, -22, TEAL)]
    beam = path("M-40 92H40L200 560H-200Z", "url(#beam)")
    return (
        "".join(place(66, y, beam, turn=turn) for y, turn, _ in lamps)
        + rect(58, 0, 10, WALL_FOOT, BLACK, opacity=0.25)
        + rect(40, 0, 11, WALL_FOOT, BRASS)
        + rect(42, 0, 3, WALL_FOOT, LAMPLIGHT)
        + "".join(
            rect(36, y - 16, 19, 34, "#8f6124", rx=4)
            + stroke(f"M48 {y}H66", BRASS, 7)
            + place(66, y, props.shade(ink), turn=turn)
            for y, turn, ink in lamps
        )
    )


def credenza() -> str:
    chance = random.Random(5)
    grain = "".join(
        f"M{chance.randint(-300, 1400)} {y}q400 {chance.randint(-9, 3)} 900 0q-500 {chance.randint(2, 6)} -900 0Z"
        for y in range(WALL_FOOT + 16, 1060, 9)
    )
    return (
        rect(0, WALL_FOOT, 1920, 1080 - WALL_FOOT, "#2a170e")
        + path(grain, "#321c11")
        + rect(0, WALL_FOOT, 1920, 3, "#6b3f22")
        + "".join(
            ellipse(305, 1018, 270 - 40 * n, 48 - 7 * n, LAMPLIGHT, opacity=0.05) for n in range(3)
        )
        + rect(0, 1066, 1920, 14, BLACK)
        + rect(0, 1066, 1920, 2, "#8f6124")
    )


def build() -> None:
    chance = random.Random(1962)
    save(
        "shell/den",
        1920,
        1080,
        linear("under", (0, BLACK, 0.55), (1, BLACK, 0)),
        linear("beam", (0, LAMPLIGHT, 0.5), (0.45, LAMPLIGHT, 0.16), (1, LAMPLIGHT, 0)),
        *[plank(x, chance) for x in range(0, 1920, PLANK)],
        rect(0, 0, 1920, 70, "url(#under)"),
        rect(0, SHELF_TOP + 4, 1920, 10, "#5a331b"),
        pole_lamp(),
        credenza(),
        shelf(130, 1790, SHELF_TOP, 18),
        shelf(176, 520, 178, 12),
        place(200, 178, props.books()),
        place(416, 178, props.radio()),
        place(1500, 112, props.clock()),
        shelf(1616, 1900, 150, 12),
        place(1732, 150, props.cat()),
        place(1880, 150, props.bowling_pin()),
        place(1846, 886, props.rubber_plant()),
        place(960, 112, sign()),
    )
