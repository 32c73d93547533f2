"""The four worlds, the gun's tray and its ranges, and the arcade."""

from game.tom_swift.board import AREAS
from game.tom_swift.gun.table import WORLDS
from game.tom_swift.range import layout as gun
from game.tom_swift.screen import layout
from game.ui.contrast import YELLOW
from game.ui.geometry import SCREEN, TABLE, Box
from tools.art.gun.backdrop import emblem, side_console
from tools.art.plain.kit import INK, MIDNIGHT, PAPER, framed, publish, sprite
from tools.art.ranges.kit import around, spiral
from tools.art.svg import (
    CREAM,
    MUSTARD,
    NAVY,
    circle,
    dots,
    group,
    mix,
    place,
    polar,
    polygon,
    rect,
    sparkle,
)
from tools.art.tom_swift.board import reserve_circle
from tools.art.tom_swift.press import PIECE_INKS, keylined
from tools.art.tom_swift.vehicles import ray_gun

GROUNDS = {
    "polar": MIDNIGHT,
    "space": "#130c24",
    "air": "#071c3a",
    "undersea": "#03211f",
    "land": "#29110a",
}
_APRON = 262
"""How far the pale ground under the gun reaches into a range."""


def world(area: str) -> str:
    """Bordered in the ink of its own piece."""
    window = Box(0, 0, *layout.WORLD_SIZE).inset(2)
    return rect(*window, INK, rx=22) + framed(
        window.inset(6), GROUNDS[area], PIECE_INKS[area], 7, 17
    )


def middle() -> str:
    left, top, width, _ = layout.MIDDLE
    wells = [framed(Box.around(at, *size), PAPER, NAVY, 3, 8) for at, size in layout.WELLS]
    places = group(
        *wells,
        place(*layout.RESERVE_CIRCLE, reserve_circle()),
        rect(*layout.GUN, MIDNIGHT, rx=14),
        place(*layout.GUN.centre, keylined(ray_gun(), PAPER, 8), scale=0.7),
    )
    crest = rect(4, 2, width - 8, 166, MIDNIGHT, rx=22)
    stars = [sparkle(width / 2 + 34 * n, 148, 12 - 4 * abs(n), MUSTARD) for n in (-1, 0, 1)]
    return group(crest, *stars, place(-left, -top, places))


def tray() -> list[str]:
    return [
        framed(gun.FIELD.inset(-24), MUSTARD, INK, 5, 24),
        rect(*gun.FIELD.inset(-4), INK),
        *side_console(ruled=False),
        framed(gun.HELP_PANEL, PAPER, INK, radius=22),
        *emblem(),
    ]


def apron() -> str:
    radius = 1100
    return circle(
        _APRON - radius,
        gun.FIELD.h / 2,
        radius,
        mix(PAPER, NAVY, 0.1),
        stroke=MUSTARD,
        stroke_width=6,
    )


def sand() -> str:
    """Like the whirl, it acts within 140 of its middle."""
    grains = [
        (*polar(0, 0, 24 * ring, 60 * n / ring), 4) for ring in range(1, 6) for n in range(6 * ring)
    ]
    return circle(0, 0, 137, "#4d3a12", stroke=YELLOW, stroke_width=6) + dots(grains, YELLOW)


def whirl() -> str:
    rim = circle(0, 0, 137, PAPER, fill_opacity=0.14, stroke=PAPER, stroke_width=6)
    return rim + around(4, polygon(spiral(14, 126, 200, 15), PAPER))


def marquee() -> str:
    """The screen writes the name on it."""
    right = [(430, -66), (470, 0), (430, 66)]
    plate = [*right, *((-x, -y) for x, y in right)]
    return place(960, 110, polygon(plate, PAPER, stroke=MUSTARD, stroke_width=10))


def build() -> None:
    for area in AREAS:
        publish(f"tom_swift/art/world_{area}", layout.WORLD_SIZE, CREAM, world(area))
    publish("tom_swift/art/middle", layout.MIDDLE.size, CREAM, middle())
    publish("tom_swift/art/finale", TABLE.size, MIDNIGHT, framed(TABLE.inset(10), "none"))
    publish("tom_swift/range/frame", TABLE.size, CREAM, *tray())
    for name in WORLDS:
        publish(f"tom_swift/range/{name}/field", gun.FIELD.size, GROUNDS[name], apron())
    sprite(
        "tom_swift/range/hole",
        128,
        circle(0, 0, 63, INK),
        circle(0, 0, 54, "#000000", stroke=PAPER, stroke_width=9),
    )
    sprite("tom_swift/range/marble", 64, circle(0, 0, 32, INK), circle(0, 0, 27, YELLOW))
    for area in AREAS:
        sprite(f"tom_swift/range/{area}/patch", 300, sand())
        sprite(f"tom_swift/range/{area}/whirl", 300, whirl())
    border = framed(SCREEN.inset(8), "none")
    publish("tom_swift/arcade/hall", SCREEN.size, MIDNIGHT, border)
    publish("tom_swift/arcade/lobby", SCREEN.size, MIDNIGHT, border, marquee())
