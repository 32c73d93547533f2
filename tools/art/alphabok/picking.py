"""The picker's ladders, the calendar's tiles and marks, and the lamp that a streak keeps lit."""

import random

from game.alphabok.screen.picker_art import DAY, RAILS, RUNG
from tools.art.alphabok.tiles import RED, WOODS
from tools.art.shelf.alphabok import PINE
from tools.art.shelf.kit import BLACK, WHITE
from tools.art.svg import (
    CREAM,
    MUSTARD,
    TEAL,
    WALNUT,
    circle,
    ellipse,
    mix,
    path,
    place,
    polar,
    polygon,
    rect,
    save,
    save_centred,
    smooth,
    sparkle,
    star,
    stroke,
)

_GRAIN, _EDGE, _SIDE = "#b9813f", "#8f5c2a", "#c08a48"


def block(w: float, h: float, face: str, side: str, edge: str, grain: str | None) -> str:
    """A slab with its shadow, filling a picture of that size."""
    chance = random.Random(w)
    art = (
        rect(3, 7, w - 4, h - 7, BLACK, rx=12, opacity=0.18)
        + rect(2, 1, w - 5, h - 4, edge, rx=11)
        + rect(3, 2, w - 7, h - 7, side, rx=10)
        + rect(3, 2, w - 7, h - 13, face, rx=10)
    )
    for y in range(10, int(h) - 16, 7) if grain else ():
        points = [(9 + (w - 20) * part / 3, y + chance.uniform(-2, 2)) for part in range(4)]
        art += stroke(
            smooth(points), grain, chance.uniform(0.7, 2), opacity=chance.uniform(0.1, 0.3)
        )
    return art + stroke(f"M6 {h - 22}V12q0-7 7-7H{w - 16}", WHITE, 2.2, opacity=0.6)


def rails() -> str:
    w, h = RAILS
    art = ""
    for x in (2, w - 24):
        art += (
            rect(x + 4, 6, 20, h - 6, BLACK, rx=10, opacity=0.15)
            + rect(x, 0, 20, h + 20, "#6f421f", rx=10)
            + rect(x + 1.5, 1.5, 14, h + 20, "#a06a34", rx=7)
            + stroke(f"M{x + 6} 12V{h}", "#d9a566", 2.5, opacity=0.7)
        )
    return art


def lamp(lit: bool) -> str:
    """A reading candle in its holder, 230 units square, about the origin."""
    art = circle(0, 0, 86, mix(PINE, TEAL, 0.45))
    if lit:
        rays = [
            [(0, 0), polar(0, 0, 112, a - 4), polar(0, 0, 112, a + 4)] for a in range(0, 360, 20)
        ]
        art = "".join(polygon(ray, TEAL) for ray in rays) + art
        art += circle(0, -34, 46, MUSTARD, opacity=0.25) + circle(0, -34, 32, MUSTARD, opacity=0.25)
        art += path("M0-76C8-58 20-48 20-32A20 20 0 0 1-20-32C-20-46-6-56 0-76Z", MUSTARD)
        art += path("M0-46C4-38 9-34 9-26A9 9 0 0 1-9-26C-9-33-3-38 0-46Z", WHITE)
        art += sparkle(-56, -34, 9, MUSTARD) + sparkle(58, -18, 7, MUSTARD)
    return (
        art
        + stroke("M0-6V-18", WALNUT, 3.5)
        + circle(50, 42, 13, "none", stroke=RED, stroke_width=7)
        + rect(-18, -8, 36, 62, CREAM, rx=5)
        + rect(8, -4, 10, 56, mix(CREAM, WALNUT, 0.15))
        + path("M-18-3q0-5 5-5H13q5 0 5 5V8q-5 6-9-1q-3-3-5 3V18q-5 7-9 0V8q-3-6-13-2Z", WHITE)
        + rect(-25, 42, 50, 14, mix(RED, WHITE, 0.15), rx=5)
        + path("M-52 52H52Q44 70 22 70H-22Q-44 70-52 52Z", RED)
        + ellipse(0, 53, 52, 4, mix(RED, WHITE, 0.3))
    )


def build() -> None:
    folder = "alphabok/art/picking"
    wood = ("url(#wood1)", _SIDE, _EDGE, _GRAIN)
    save(f"{folder}/day", *DAY, WOODS, place(4, 4, block(DAY[0] - 7, DAY[1] - 6, *wood)))
    save(f"{folder}/rung_won", *RUNG, WOODS, block(*RUNG, *wood))
    pale = (WHITE, mix(CREAM, WALNUT, 0.12), mix(CREAM, WALNUT, 0.4), None)
    save(f"{folder}/rung_new", *RUNG, block(*RUNG, *pale))
    red = (RED, mix(RED, BLACK, 0.25), mix(RED, BLACK, 0.5), None)
    save(f"{folder}/rung_next", *RUNG, block(*RUNG, *red))
    save(f"{folder}/rails", *RAILS, rails())
    save_centred(f"{folder}/lamp", 230, 230, lamp(lit=False))
    save_centred(f"{folder}/lamp_lit", 230, 230, lamp(lit=True))
    medal = circle(0, 0, 20, RED) + star(0, 0, 16.5, 7.2, 5, mix(MUSTARD, WHITE, 0.3))
    save_centred(f"{folder}/star", 48, 48, medal)
    half = circle(0, 0, 17, CREAM, stroke=PINE, stroke_width=4) + path(
        "M0-12A12 12 0 0 1 0 12Z", PINE
    )
    save_centred(f"{folder}/begun", 48, 48, half)
