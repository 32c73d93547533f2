"""AlphaBok's lid: an owl on a stack of wooden tiles, on linen."""

import random

from tools.art.lettering import JOST, outline
from tools.art.shelf.box import HEIGHT, WIDTH, save_lid
from tools.art.shelf.kit import BLACK, ORANGE, WHITE, leaf
from tools.art.svg import (
    CREAM,
    MUSTARD,
    NAVY,
    TEAL,
    VERMILION,
    WALNUT,
    circle,
    dots,
    linear,
    mix,
    path,
    place,
    polar,
    rect,
    sparkle,
    stroke,
    through,
)

LINEN = "#e6d9ba"
PINE = "#12545c"
MAPLE = linear("maple", (0, "#fae6b8"), (1, "#ebc688"))


def tile(letter: str, key: bool = False) -> str:
    """78 units square, about the origin. Needs MAPLE."""
    chance = random.Random(letter)
    grain = "".join(
        f"M{x + chance.randint(-3, 3)}-35q{chance.randint(-7, 7)} 32 0 66"
        for x in range(-29, 32, 10)
    )
    return (
        rect(-37, -33, 80, 79, BLACK, rx=10, opacity=0.3)
        + rect(-39, -36, 78, 77, "#b98548", rx=8)
        + rect(-39, -39, 78, 74, "url(#maple)", rx=8)
        + stroke(grain, "#c99a5b", 1, opacity=0.35)
        + stroke("M-36 26V-31q0-5 5-5H30", WHITE, 1.6, opacity=0.8)
        + (circle(0, -2, 32, "none", stroke=VERMILION, stroke_width=3.5) if key else "")
        + path(outline(letter, JOST, 56 if key else 64, 0, 16 if key else 20), WALNUT)
    )


def linen() -> str:
    chance = random.Random(8)
    cloth = rect(0, 0, WIDTH, HEIGHT, LINEN)
    for ink in (WHITE, "#b9a57c"):
        warp = [
            f"M{x} {chance.randrange(60)}h.7v{chance.randrange(60, 200)}h-.7Z"
            for x in chance.sample(range(2, 464), 70)
        ]
        weft = [f"M0 {y}h466v.7H0Z" for y in chance.sample(range(2, 486), 90)]
        cloth += path("".join(warp + weft), ink, opacity=0.25)
    return cloth


def night() -> str:
    arch = "M28 464V229a205 205 0 0 1 410 0V464Z"
    letters = [("Q", 70, 176, -14), ("J", 114, 104, -20), ("X", 352, 104, 20), ("Z", 396, 176, 14)]
    return (
        stroke("M19 473V229a214 214 0 0 1 428 0V473Z", VERMILION, 2.5)
        + path(arch, PINE)
        + circle(233, 172, 128, mix(PINE, TEAL, 0.4))
        + circle(233, 172, 108, MUSTARD)
        + "".join(
            place(x, y, path(outline(letter, JOST, 34, 0, 12), mix(TEAL, CREAM, 0.4)), turn=turn)
            for letter, x, y, turn in letters
        )
        + "".join(
            sparkle(x, y, size, MUSTARD)
            for x, y, size in [(86, 138, 7), (152, 68, 7), (314, 68, 7), (380, 138, 7)]
        )
    )


def sprig(x: float, y: float, turn: float, size: float) -> str:
    leaves = [
        leaf(0, -n * 22, 34 - n * 2, side * 52, mix(TEAL, CREAM, 0.35), TEAL)
        for n in (1, 2, 3)
        for side in (-1, 1)
    ]
    stem = stroke("M0 0V-76", mix(TEAL, CREAM, 0.35), 2) + circle(0, -80, 6, VERMILION)
    return place(x, y, *leaves, stem, turn=turn, scale=size)


def half_owl() -> str:
    rays = "".join(
        through([polar(31, -128, 22, a), polar(31, -128, 33, a)]) for a in range(0, 360, 15)
    )
    return (
        path("M-1-172Q30-174 44-166L72-190Q76-160 66-144Q74-120 62-98Q80-40 36-6H-1Z", "#7b4526")
        + path("M-1-100H40Q58-40 28-8H-1Z", CREAM)
        + path("M60-104Q96-60 58 2Q28-50 60-104Z", WALNUT)
        + stroke("M61-84Q50-54 59-24M68-74Q65-54 65-36", ORANGE, 2.2)
        + circle(31, -128, 36, CREAM)
        + stroke(rays, "#d3b27a", 1.4)
        + circle(31, -128, 23, WHITE, stroke=NAVY, stroke_width=4)
        + path("M30-169Q54-172 72-190Q70-166 60-156Q48-168 30-169Z", WALNUT)
        + stroke("M-1-131Q5-138 10-132M52-131L64-135", NAVY, 3)
        + stroke("M14-8V3M23-9V4M32-8V3", ORANGE, 7)
    )


def owl() -> str:
    breast = "".join(
        f"M{x - 6} {y}q6 11 12 0"
        for row, y in enumerate(range(-80, -20, 14))
        for x in range(-27 + row % 2 * 9, 28, 18)
    )
    return (
        half_owl()
        + place(0, 0, half_owl(), mirror=True)
        + stroke(breast, VERMILION, 2.6)
        + dots([(-28, -125, 15), (28, -125, 15)], ORANGE)
        + dots([(-28, -125, 11.5), (28, -125, 11.5)], NAVY)
        + dots([(-33, -130, 4), (23, -130, 4)], WHITE)
        + path("M0-120Q14-112 0-92Q-14-112 0-120Z", VERMILION)
    )


def build() -> None:
    top = [
        place(233 + 79 * (n - 2), 318, tile(letter, n == 0), turn=turn, scale=0.97)
        for n, (letter, turn) in enumerate(zip("ALPHA", (-2, 1, 0, -1, 2), strict=True))
    ]
    bottom = [
        place(233 + 79 * (n - 1), 404, tile(letter, n == 0), turn=turn, scale=0.97)
        for n, (letter, turn) in enumerate(zip("BOK", (1, -1, 2), strict=True))
    ]
    save_lid(
        "alphabok",
        PINE,
        MUSTARD,
        MAPLE,
        linen(),
        night(),
        sprig(104, 290, -24, 1),
        sprig(362, 290, 24, 1),
        sprig(88, 456, -16, 0.95),
        sprig(378, 456, 16, 0.95),
        *[place(x, 42, sparkle(0, 0, 22, VERMILION), sparkle(0, 0, 9, LINEN)) for x in (40, 426)],
        *bottom,
        *top,
        place(233, 277, owl(), scale=1.04),
    )
