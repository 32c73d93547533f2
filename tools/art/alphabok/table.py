"""The linen, the tray and the ornaments."""

import random

from game.alphabok.screen import layout
from game.alphabok.screen.art import LINEN
from game.ui.geometry import Box
from tools.art.alphabok.tiles import RED, WOODS, tile
from tools.art.shelf.alphabok import PINE, owl, sprig
from tools.art.shelf.kit import BLACK, WHITE, leaf
from tools.art.svg import (
    CREAM,
    MUSTARD,
    TEAL,
    WALNUT,
    circle,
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
)

DEEP = mix(PINE, BLACK, 0.35)
SAGE = mix(TEAL, CREAM, 0.35)
_THREAD = 5
_BLEED = 8
"""A ground runs past the picture's edge, so that the last pixel is wholly covered."""


def linen(w: float, h: float) -> str:
    """Warp and weft, with the thick slubs that tell linen from cotton."""
    chance = random.Random(3)
    cloth = rect(*Box(0, 0, w, h).inset(-_BLEED), LINEN)
    for y in range(0, int(h) - 2, _THREAD):
        cloth += rect(0, y, w, 1.6, "#8d8366", opacity=chance.uniform(0.08, 0.2))
    warp = [f"M{x} 0h{chance.uniform(0.9, 2):.1f}V{h}H{x}Z" for x in range(0, int(w) - 2, _THREAD)]
    cloth += path("".join(warp), "#8d8366", opacity=0.14)
    for ink, opacity in ((WHITE, 0.42), ("#85795a", 0.15)):
        for _ in range(int(w * h / 3600)):
            x, y = (chance.randrange(0, int(side) - 4, _THREAD) + 2 for side in (w, h))
            reach = chance.randrange(14, 70)
            if chance.random() < 0.55:
                cloth += rect(x, y, min(reach, w - x), 2, ink, opacity=opacity)
            else:
                cloth += rect(x, y, 2, min(reach, h - y), ink, opacity=opacity)
    return cloth


def panel(box: Box) -> str:
    """A sheet of green baize with a gilt line."""
    return (
        rect(*box.inset(-5).moved(0, 3), BLACK, rx=30, opacity=0.1)
        + rect(*box.inset(-2).moved(0, 2), BLACK, rx=28, opacity=0.18)
        + rect(*box, PINE, rx=26)
        + rect(*box.inset(7), "none", rx=20, stroke=MUSTARD, stroke_width=2)
    )


def tray(box: Box) -> str:
    """A walnut tray, lined with felt."""
    chance = random.Random(5)
    grain = "".join(
        smooth([(box.x + 12 + (box.w - 24) * n / 6, y + chance.uniform(-1, 1)) for n in range(7)])
        for y in (box.y + 4, box.y + 8, box.bottom - 4, box.bottom - 8)
    )
    return (
        linear("walnut", (0, "#94603a"), (1, "#5d3620"))
        + rect(*box.moved(0, 5), BLACK, rx=16, opacity=0.35)
        + rect(*box, "url(#walnut)", rx=16, stroke=WALNUT, stroke_width=1.5)
        + stroke(grain, WALNUT, 1, opacity=0.4)
        + stroke(f"M{box.x + 14} {box.y + 2}H{box.right - 14}", "#d9a872", 1.5, opacity=0.8)
        + rect(*box.inset(11), mix(DEEP, BLACK, 0.5), rx=8)
        + rect(box.x + 13, box.y + 16, box.w - 26, box.h - 27, DEEP, rx=7)
    )


def garland() -> str:
    """An embroidered spray, 520 by 80, about the origin."""
    half = stroke("M26 0Q130 12 232 0", PINE, 2.5) + circle(240, -1, 6, RED)
    for n in range(6):
        x, y = 44 + n * 31, 3 + 3 * (1 - abs(n - 2.5) / 3)
        half += "".join(leaf(x, y, 38 - 3 * n, 90 + side * 42, PINE, SAGE) for side in (-1, 1))
    petals = "".join(circle(*polar(0, 0, 14, turn), 9, RED) for turn in range(30, 390, 60))
    return half + place(0, 0, half, mirror=True) + petals + circle(0, 0, 8, MUSTARD)


def word(text: str, x: float, y: float, scale: float) -> str:
    """Tiles in a row, centred on a point, lying a little askew."""
    chance = random.Random(text)
    return "".join(
        place(
            x + (n - (len(text) - 1) / 2) * 96 * scale,
            y,
            tile(letter, key=n == 0),
            scale=scale,
            turn=chance.uniform(-3, 3),
        )
        for n, letter in enumerate(text)
    )


def moonlit_owl(x: float, y: float, scale: float) -> str:
    """The owl of the box lid with a moon behind it. Its feet are at the point."""
    rays = "".join(
        polygon([(0, -104), polar(0, -104, 168, a - 3), polar(0, -104, 168, a + 3)], TEAL)
        for a in range(-195, 16, 15)
    )
    stars = [(-176, -196, 9), (176, -196, 9), (-196, -120, 6), (196, -120, 6)]
    return place(
        x,
        y,
        rays,
        circle(0, -104, 126, mix(PINE, TEAL, 0.45)),
        circle(0, -104, 106, MUSTARD),
        *[sparkle(*star, MUSTARD) for star in stars],
        sprig(-128, 8, -30, 1),
        sprig(128, 8, 30, 1),
        scale=scale,
    )


def plaque() -> str:
    """What takes the tray's place when the puzzle is won."""
    w, h = layout.PLAQUE.w, layout.PLAQUE.h
    perch = moonlit_owl(w / 2, 330, 1.18) + word("solved", w / 2, 330 + 44 * 0.84, 0.84)
    return WOODS + rect(0, 0, w, h, PINE, rx=14) + perch + place(w / 2, 330, owl(), scale=1.18)


def picker_title() -> str:
    """The owl on its name. Needs WOODS."""
    x = layout.PICKER_SIDE.centre[0]
    tiles = word("alpha", x - 100, 312, 0.68) + word("bok", x + 166, 312, 0.68)
    return tiles + place(x, 282, owl(), scale=0.88)


def picker() -> str:
    side = layout.PICKER_SIDE
    return (
        rect(*side.inset(-_BLEED), PINE)
        + rect(*side.inset(14), "none", rx=20, stroke=MUSTARD, stroke_width=2)
        + WOODS
        + moonlit_owl(side.centre[0], 282, 0.88)
        + picker_title()
    )


def build() -> None:
    middle, side = layout.MIDDLE, layout.PICKER_SIDE
    baize = panel(middle.inset(6, 11)) + tray(layout.TRAY.inset(-14))
    ground = rect(*middle.inset(-_BLEED), mix(LINEN, "#8d8366", 0.1))
    save("alphabok/art/linen", *layout.SWATCH, linen(*layout.SWATCH))
    save("alphabok/art/middle", middle.w, middle.h, place(-middle.x, 0, ground, baize))
    bare = panel(middle.inset(6, 11))
    save("alphabok/art/side", middle.w, middle.h, place(-middle.x, 0, ground, bare))
    save("alphabok/art/picker", side.w, side.h, picker())
    save("alphabok/art/plaque", layout.PLAQUE.w, layout.PLAQUE.h, plaque())
    save("alphabok/art/garland", 520, 80, place(260, 38, garland()))
    save("alphabok/art/owl", 170, 204, place(85, 194, owl()))
    title = word("alpha", 240, 48, 1) + word("bok", 624, 48, 1)
    save("alphabok/art/title", 780, 100, WOODS, place(6, 2, title))
    save("alphabok/art/sparkle", 48, 48, sparkle(24, 24, 23, RED), sparkle(24, 24, 13, MUSTARD))
