"""The cardboard that every lid is printed on."""

import random

from tools.art.shelf.kit import BLACK, WHITE
from tools.art.svg import CREAM, linear, mix, path, place, rect, save, stroke

WIDTH, HEIGHT = 466, 488
TOP = 12


def wear(name: str) -> str:
    """Bare card showing through along the edges and at the corners."""
    chance = random.Random(name)
    scuffs = "M0 12h9l-6 2l-3 6ZM466 12v12l-2-9l-9-3ZM0 500v-7l3 5l9 2ZM466 500h-8l6-3l2-7Z"
    for _ in range(12):
        x, y = chance.randrange(10, 410), chance.randrange(24, 440)
        long, deep = chance.randrange(5, 26), chance.randrange(2, 5)
        scuffs += f"M{x} 12q2 {deep} {long} 0ZM466 {y}q{-deep} 2 0 {long}Z"
        scuffs += f"M{456 - x} 500q-2 {-deep} {-long} 0ZM0 {500 - y}q{deep} -2 0 {-long}Z"
    return path(scuffs, "#e6d7b4", opacity=0.6)


def save_lid(name: str, side: str, band: str, *cover: str) -> None:
    """The box's top and side hide whatever the cover spills over those two edges."""
    save(
        f"{name}/lid",
        480,
        500,
        linear("fold", (0, BLACK, 0), (1, BLACK, 0.22)),
        path("M0 12L14 0H480V488L466 500H460V18H0Z", side),
        place(0, TOP, *cover),
        rect(0, 470, WIDTH, 30, "url(#fold)"),
        path("M0 12L14 0H480L466 12Z", mix(side, CREAM, 0.22)),
        path("M466 12L480 0V488L466 500Z", mix(side, BLACK, 0.2)),
        path("M466 40L480 28V36L466 48ZM466 464L480 452V460L466 472Z", mix(band, BLACK, 0.25)),
        path("M10 3.5L14 0H480V488L476 491.5V3.5Z", BLACK, opacity=0.35),
        stroke("M1 12.5H465.5V499M466 12L479 1", WHITE, 1.2, opacity=0.45),
        wear(name),
    )
