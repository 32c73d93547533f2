"""The poster, with only its road and the places that matter, and the two ceremonies."""

from game.marathon.screen import layout
from game.marathon.screen.road import tarmac
from game.marathon.setup import standard_setup
from game.ui.curve import Curve
from game.ui.geometry import TABLE
from tools.art.lettering import RIGHTEOUS, outline
from tools.art.marathon import spaces
from tools.art.marathon.poster import footing, stations
from tools.art.plain.kit import INK, MIDNIGHT, PAPER, publish, sprite
from tools.art.svg import MUSTARD, NAVY, circle, path, place, rect

_KERB = 645
_RED, _GREEN = "#8c1a10", "#0d5236"


def patch(ink: str, *marks: str) -> str:
    return rect(-31, -30, 62, 60, ink, rx=22, stroke=PAPER, stroke_width=3) + "".join(marks)


_MARKINGS = {
    "red": patch(_RED),
    "drop": patch(_RED, spaces.minus_runner(PAPER)),
    "spin_drop": patch(
        _RED, spaces.spin_ring(PAPER), place(0, 0, spaces.minus_runner(PAPER), scale=0.72)
    ),
    "first_aid": patch(_GREEN, place(0, 0, spaces.cross(PAPER), scale=0.86)),
    "card": spaces.card_outline("#ffd83d"),
    "move_bus": spaces.bus_outline("#8ff0ea"),
    "move_fido": place(0, 0, spaces.paw("#f3c4ff"), scale=1.1),
    "escort": spaces.badge("#b5d4ff", INK),
    "joint": rect(-1.5, -35, 3, 70, "#a9aebb"),
}


def poster(*roads: str) -> list[str]:
    return [
        circle(*layout.SUN, 128, MIDNIGHT),
        *roads,
        *(place(x, y, picture, scale=size) for (x, y, picture, size), _ in stations()),
        path(outline("BOSTON", RIGHTEOUS, 64, 156, 63), NAVY),
        path(outline("MARATHON", RIGHTEOUS, 45, 157, 105), NAVY),
        footing(),
        rect(0, layout.CEREMONY.bottom, TABLE.w, TABLE.h, MIDNIGHT),
    ]


def build() -> None:
    for name, short in (("poster", False), ("poster_short", True)):
        course = tarmac(Curve(standard_setup(short).course.bends), plain=True)
        publish(f"marathon/art/{name}", TABLE.size, PAPER, *poster(course))
    publish("marathon/art/poster_open", TABLE.size, PAPER, *poster())
    for kind, marking in _MARKINGS.items():
        sprite(f"marathon/art/spaces/{kind}", 76, marking)
    street = rect(0, _KERB, TABLE.w, TABLE.h, MIDNIGHT) + rect(0, _KERB, TABLE.w, 14, MUSTARD)
    for name in ("start_line", "finish_line"):
        publish(f"marathon/art/{name}", layout.CEREMONY.size, PAPER, street, footing())
