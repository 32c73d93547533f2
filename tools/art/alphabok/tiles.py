"""The wooden tiles, and the marks that stand at the end of a row."""

import random

from game.alphabok.tiles import ALPHABET
from tools.art.lettering import JOST, outline
from tools.art.shelf.alphabok import PINE
from tools.art.shelf.kit import BLACK, WHITE
from tools.art.svg import (
    CREAM,
    MUSTARD,
    WALNUT,
    circle,
    linear,
    mix,
    path,
    place,
    rect,
    save_centred,
    smooth,
    stroke,
)

RED = "#b8321c"
GREEN = "#1c6f5c"
SIDE = 96
WOODS = (
    linear("wood0", (0, "#fbe7ba"), (1, "#eec98b"))
    + linear("wood1", (0, "#f8dfab"), (1, "#e8bf7e"))
    + linear("wood2", (0, "#fcebc6"), (1, "#f0cf98"))
    + linear("wood3", (0, "#f5daa6"), (1, "#eac386"))
)


def _grain(chance: random.Random) -> str:
    sway = [chance.uniform(-4, 4) for _ in range(4)]
    lines = []
    x = -36 + chance.uniform(0, 4)
    while x < 37:
        bend = 1 - abs(x) / 46
        points = [(x + lean * bend, y) for lean, y in zip(sway, (-42, -16, 10, 35), strict=True)]
        width, opacity = chance.uniform(0.7, 2.2), chance.uniform(0.14, 0.4)
        lines.append(stroke(smooth(points), "#b9813f", width, opacity=opacity))
        x += chance.uniform(3.5, 10)
    return "".join(lines)


def _letter(letter: str, size: float) -> str:
    # J and Q hang below the line, so they are set a little smaller and higher.
    scale, lift = {"j": (0.84, 0.1), "q": (0.96, 0.01), "w": (0.86, 0)}.get(letter, (1, 0))
    size *= scale
    shape = outline(letter.upper(), JOST, size, 0, -4 + size * (0.35 - lift))
    return place(0.6, 1.6, path(shape, WHITE, opacity=0.75)) + path(shape, "#33190c")


def tile(letter: str, key: bool = False) -> str:
    """SIDE units square with its shadow, about the origin. Needs WOODS."""
    chance = random.Random(f"{letter}{key}")
    return (
        rect(-45, -39, 93, 87, BLACK, rx=13, opacity=0.16)
        + rect(-45, -40, 91, 86.5, BLACK, rx=11, opacity=0.22)
        + rect(-45, -46, 89, 91, "#8f5c2a", rx=10)
        + rect(-44, -45, 87, 88, "#c08a48", rx=9)
        + rect(-44, -45, 87, 81, f"url(#wood{chance.randrange(4)})", rx=9)
        + _grain(chance)
        + stroke("M-41.5 27V-36q0-6.5 6.5-6.5H33", WHITE, 2.4, opacity=0.85)
        + stroke("M41-35V27q0 7-7 7H-33", "#b9813f", 2.2, opacity=0.55)
        + (circle(-0.5, -4.5, 35, "none", stroke=RED, stroke_width=5.5) if key else "")
        + _letter(letter, 56 if key else 72)
    )


def ghost(letter: str) -> str:
    """A letter that a hint suggests, pencilled on a slip of paper."""
    slip = rect(-41, -42, 82, 82, WHITE, rx=9, stroke=PINE, stroke_width=3, stroke_dasharray="9 6")
    return slip + path(outline(letter.upper(), JOST, 58, 0, 15 if letter == "j" else 19), PINE)


def mark(status: str) -> str:
    """48 units square, about the origin. Each has a shape of its own, as well as an ink."""
    match status:
        case "word":
            return circle(0, 0, 19, GREEN) + stroke("M-9 1L-3 7L9-7", CREAM, 5)
        case "unfinished":
            dots = "".join(circle(x, 0, 3.6, CREAM) for x in (-11, 0, 11))
            return rect(-21, -11, 42, 22, "#7b4526", rx=11) + dots
        case "unknown":
            return stroke("M-12-12L12 12M12-12L-12 12", RED, 7)
        case "repeat":
            card = {"rx": 4, "stroke": RED, "stroke_width": 4}
            return rect(-16, -16, 22, 22, CREAM, **card) + rect(-6, -6, 22, 22, RED, **card)
        case "pinned":
            head = "M-8-20H8V-16L5-14V-5L12 2V5H-12V2L-5-5V-14L-8-16Z"
            pin = path(head, MUSTARD) + stroke("M0 5V19", CREAM, 3.5)
            return circle(0, 0, 22, WALNUT) + place(0, 0, pin, turn=35, scale=0.85)
    return circle(0, 0, 9, "none", stroke=mix(WALNUT, CREAM, 0.55), stroke_width=2)


def build() -> None:
    for letter in ALPHABET:
        for folder, art in (
            ("tiles", WOODS + tile(letter)),
            ("keys", WOODS + tile(letter, key=True)),
            ("ghosts", ghost(letter)),
        ):
            save_centred(f"alphabok/art/{folder}/{letter}", SIDE, SIDE, art)
    for status in ("empty", "word", "unfinished", "unknown", "repeat", "pinned"):
        save_centred(f"alphabok/art/marks/{status}", 48, 48, mark(status))
