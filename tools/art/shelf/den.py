"""The panelled den, with its sign and the shelf on which the app stands the boxes."""

import math
import random

from tools.art.lettering import RIGHTEOUS, outline, width
from tools.art.shelf import props
from tools.art.shelf.kit import BLACK, BRASS, LAMPLIGHT, WHITE, raised
from tools.art.svg import (
    CREAM,
    MUSTARD,
    NAVY,
    TEAL,
    VERMILION,
    dots,
    ellipse,
    linear,
    mix,
    path,
    place,
    rect,
    save,
    sparkle,
    stroke,
)

SHELF_TOP = 730
WALL_FOOT = 876
PLANK = 96
# Shapes that only abut let the background through at most window sizes.
LAP = 3
BOX_LEFTS = (190, 720, 1250)


def plank(x: int, chance: random.Random) -> str:
    """Brightest in the middle of the room, and in shadow below the shelf."""
    lit = math.sin(math.pi * (x + 260) / 2380) ** 2 * chance.uniform(0.8, 1)
    ink = mix("#3d2012", "#a9642b", lit)
    grain = ""
    for across in (18, 78):
        sway = chance.randint(-22, 22)
        grain += f"M{x + across} 0c{sway} 240 {-sway} 480 0 730"
        grain += f"c{3 - sway} -250 {3 + sway} -490 1 -730Z"
    heart = x + chance.randint(42, 56)
    foot = chance.randint(150, 230) if 560 < x < 1700 else chance.randint(300, 700)
    for n in (1, 2, 3):
        grain += f"M{heart - 7 * n} {foot}q{7 * n} {-110 * n} {14 * n} 0"
        grain += f"q{-7 * n} {26 - 110 * n} {-14 * n} 0Z"
    below = WALL_FOOT - SHELF_TOP
    return (
        rect(x, 0, PLANK + LAP, SHELF_TOP + LAP, ink)
        + path(grain, mix(ink, BLACK, 0.2))
        + rect(x, 0, 4, SHELF_TOP, mix(ink, BLACK, 0.55))
        + rect(x, SHELF_TOP, PLANK + LAP, below + LAP, mix(ink, BLACK, 0.52))
        + rect(x, SHELF_TOP, 4, below, mix(ink, BLACK, 0.64))
    )


def shelf(left: float, right: float, top: float, thick: float) -> str:
    return (
        path(f"M{left + 6} {top + thick}H{right}l8 30H{left + 22}Z", "url(#under)")
        + rect(left, top, right - left, thick, "#b9773a", rx=3)
        + rect(left + 1, top, right - left - 2, 4, "#f0bd74", rx=2)
        + rect(left + 1, top + thick - 4, right - left - 2, 4, "#7d4722", rx=2)
    )


def sign() -> str:
    board = "M-372-66Q0-98 384-76L356 68Q0 96-392 66Z"
    along = [n / 10 - 1 for n in range(21)]
    bulbs = [(4 + 358 * at, -58 - 4.5 * at - 13 * (1 - at**2)) for at in along]
    bulbs += [(-16 + 356 * at, 54 + at + 15 * (1 - at**2)) for at in along]
    size, words = 98, "Rumpus Room"
    x, letters = -width(words, RIGHTEOUS, size, 1) / 2 - 8, ""
    for n, letter in enumerate(words):
        wide = width(letter, RIGHTEOUS, size)
        letters += outline(letter, RIGHTEOUS, size, x + wide / 2, 26 if n % 2 else 30)
        x += wide + 1
    return (
        path("M-252-120h4v44h-4ZM248-120h4v44h-4Z", BRASS)
        + path("M-404-46L-380-50L-360 50H350L380-60L410-52L380 90L-372 94Z", BLACK, opacity=0.3)
        + path("M-412-54L-360-58L380-60L402-58L376 84L-376 84Z", VERMILION)
        + path(board, "#116a72", stroke=MUSTARD, stroke_width=5)
        + dots([(*at, 8) for at in bulbs], LAMPLIGHT, opacity=0.3)
        + dots([(*at, 4) for at in bulbs], WHITE)
        + raised(letters, CREAM, (5, NAVY))
        + place(384, -74, sparkle(0, 0, 32, WHITE))
    )


def pole_lamp() -> str:
    lamps = [(200, -150, MUSTARD), (320, -48, VERMILION), (500, -18, TEAL)]
    beam = path("M-40 92H40L150 400H-150Z", "url(#beam)")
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
        f"M{chance.randint(-300, 1400)} {y}q400 {chance.randint(-9, -3)} 900 0Z"
        for y in range(WALL_FOOT + 16, 1060, 14)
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
        linear("beam", (0, "#ffc45e", 0.75), (0.4, "#ff9c33", 0.3), (1, "#ff8a26", 0)),
        *[plank(x, chance) for x in range(0, 1920, PLANK)],
        rect(0, 0, 1920, 50, "url(#under)"),
        rect(0, SHELF_TOP - 2, 1920, 12, "#5a331b"),
        *[path(f"M{x + 470} 246h28V730h-28Z", BLACK, opacity=0.3) for x in BOX_LEFTS],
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
        place(1852, 886, props.rubber_plant()),
        place(960, 112, sign()),
    )
