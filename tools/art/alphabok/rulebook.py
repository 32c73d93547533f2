"""The rulebook's six pictures."""

import random

from game.alphabok.tiles import ALPHABET, VOWELS, standard_numbers
from game.ui.geometry import Box
from tools.art.alphabok.table import DEEP, garland, linen, moonlit_owl, panel, tray, word
from tools.art.alphabok.tiles import RED, WOODS, ghost, mark, tile
from tools.art.lettering import FIRA, outline
from tools.art.shelf.alphabok import PINE, owl
from tools.art.shelf.kit import BLACK, WHITE
from tools.art.svg import (
    CREAM,
    MUSTARD,
    WALNUT,
    circle,
    mix,
    path,
    place,
    rect,
    save,
    sparkle,
    stroke,
)

WIDTH, HEIGHT = 800, 600
GOLD = mix(MUSTARD, WHITE, 0.12)


def row(text: str, x: float, y: float, side: float, squares: int, status: str = "") -> str:
    """A row whose key square is centred on the point. Capitals are pencilled in."""
    parts = []
    for n in range(squares):
        if n >= len(text) or text[n] == " ":
            art = rect(-42, -42, 84, 84, WHITE, rx=11, opacity=0.3)
            art += rect(-42, -42, 84, 84, "none", rx=11, stroke="#a99b80", stroke_width=2.5)
        else:
            art = ghost(text[n].lower()) if text[n].isupper() else tile(text[n], key=n == 0)
        parts.append(place(x + n * side, y, art, scale=side / 96))
    if status:
        parts.append(place(x + squares * side, y, mark(status), scale=side / 54))
    return "".join(parts)


def band(x: float, y: float, side: float, squares: int, fill: str, edge: str) -> str:
    box = Box(x - side * 0.62, y - side * 0.58, side * (squares + 1.2), side * 1.16)
    return rect(*box, fill, rx=side / 4, stroke=edge, stroke_width=3.5)


def ribbon(x: float, top: float, bottom: float) -> str:
    return rect(x - 12, top, 22, bottom - top, RED)


def arrow(curve: str, x: float, y: float, turn: float) -> str:
    """A dotted path with its head at a point. Unturned, the head points up."""
    head = place(x, y, path("M0-14L14 12L0 6L-14 12Z", RED), turn=turn)
    return stroke(curve, RED, 6, stroke_dasharray="1 14") + head


def heap(letter: str, x: float, y: float, count: int, scale: float) -> str:
    tiles = [place(0, -7 * n, tile(letter)) for n in range(min(count, 3))]
    ink = RED if letter in VOWELS else PINE
    badge = rect(16, 14, 46, 38, ink, rx=19, stroke=CREAM, stroke_width=2.5)
    return place(
        x, y, *tiles, badge, path(outline(str(count), FIRA, 29, 39, 43), WHITE), scale=scale
    )


def won() -> str:
    words = ("wizard", "in", "number", "night", "echo", "rejoice")
    rows = [row(text, 58, 96 + 82 * n, 56, 7, "word") for n, text in enumerate(words)]
    wells = [
        rect(x, y, 44, 44, "none", rx=7, stroke=mix(DEEP, CREAM, 0.22), stroke_width=2)
        for x in range(546, 740, 52)
        for y in range(376, 500, 54)
    ]
    return (
        ribbon(58, 96, 506)
        + "".join(rows)
        + panel(Box(496, 24, 284, 552))
        + moonlit_owl(638, 280, 0.66)
        + tray(Box(522, 350, 236, 200))
        + place(-5, 0, *wells)
        + word("won", 638, 300, 0.6)
        + place(638, 274, owl(), scale=0.66)
        + sparkle(640, 450, 46, MUSTARD)
    )


def key_phrase() -> str:
    left = [row(letter, 76, 222 + 80 * n, 68, 5) for n, letter in enumerate("many")]
    right = [row(letter, 456, 222 + 80 * n, 68, 5) for n, letter in enumerate("hands")]
    return (
        panel(Box(30, 28, 740, 104))
        + path(outline("Many hands make light work", "Jost_700Bold", 46, 400, 95), CREAM)
        + stroke("M102 108H212M232 108H348", MUSTARD, 4)
        + arrow("M150 146Q96 140 82 166", 79, 172, 200)
        + arrow("M300 146Q430 136 450 166", 453, 172, 155)
        + ribbon(76, 222, 462)
        + ribbon(456, 222, 542)
        + "".join(left + right)
        + place(212, 546, garland(), scale=0.62)
    )


def making_words() -> str:
    held = rect(-38, -22, 90, 90, BLACK, rx=16, opacity=0.22) + tile("e")
    stock = (("a", 9), ("d", 4), ("e", 12), ("l", 5), ("r", 8), ("s", 6))
    return (
        band(84, 182, 80, 8, WHITE, PINE)
        + ribbon(84, 80, 284)
        + row("orchard", 84, 80, 80, 8, "word")
        + row("wand", 84, 182, 80, 8, "word")
        + row("l", 84, 284, 80, 8, "empty")
        + rect(361, 138, 10, 88, RED, rx=5, stroke=WHITE, stroke_width=2)
        + tray(Box(36, 420, 728, 152))
        + "".join(
            heap(letter, 112 + 113 * n, 498, count, 0.9) for n, (letter, count) in enumerate(stock)
        )
        + arrow("M338 432Q350 380 420 366M470 290Q462 240 428 210", 420, 202, -48)
        + place(478, 346, held, scale=1.05, turn=9)
    )


def which_words() -> str:
    cases = (
        ("colour", "word"),
        ("colors", "word"),
        ("frien", "unfinished"),
        ("london", "unknown"),
        ("colors", "repeat"),
    )
    rows = [row(text, 76, 92 + 104 * n, 76, 6, status) for n, (text, status) in enumerate(cases)]
    books = [
        rect(x, y, w, 36, ink, rx=5)
        + rect(x + 18, y + 7, w - 18, 22, CREAM)
        + stroke(f"M{x + 24} {y + 14}H{x + w}M{x + 24} {y + 22}H{x + w}", "#c8b68c", 1.5)
        for x, y, w, ink in (
            (600, 484, 160, RED),
            (610, 448, 146, MUSTARD),
            (602, 412, 152, WALNUT),
        )
    ]
    return (
        "".join(rows)
        + panel(Box(580, 36, 200, 528))
        + circle(680, 290, 84, MUSTARD)
        + "".join(
            sparkle(*star, MUSTARD) for star in ((632, 150, 14), (700, 104, 20), (738, 176, 10))
        )
        + "".join(books)
        + place(680, 410, owl(), scale=0.92)
    )


def the_tiles() -> str:
    heaps = [
        heap(
            letter,
            92 + 101 * (n % 7 + (n >= 21)),
            116 + 124 * (n // 7),
            standard_numbers().tiles[letter],
            0.86,
        )
        for n, letter in enumerate(ALPHABET)
    ]
    return tray(Box(22, 26, 756, 544)) + "".join(heaps)


def rebuilding() -> str:
    chance = random.Random(2)
    loose = [
        place(x, 494, tile(letter), scale=0.84, turn=chance.uniform(-14, 14))
        for x, letter in ((122, "q"), (222, "u"), (322, "z"))
    ]
    bulb = (
        stroke("M0-52V-64M37-37L46-46M-37-37L-46-46M52 0H64M-52 0H-64", RED, 5)
        + circle(0, 0, 36, MUSTARD, stroke=WALNUT, stroke_width=4)
        + rect(-15, 34, 30, 22, PINE, rx=6)
        + stroke("M-7 32V10L-13 0M7 32V10L13 0", WALNUT, 3)
    )
    return (
        band(80, 184, 76, 7, GOLD, RED)
        + band(80, 286, 76, 7, GOLD, RED)
        + ribbon(80, 82, 286)
        + row("trumpet", 80, 82, 76, 7, "pinned")
        + row("eQUAL", 80, 184, 76, 7, "empty")
        + row("amaZE", 80, 286, 76, 7, "unfinished")
        + tray(Box(40, 420, 364, 148))
        + "".join(loose)
        + arrow("M322 436Q330 390 314 356", 310, 346, -18)
        + place(640, 572, owl(), scale=1.1)
        + place(486, 452, bulb, scale=0.9, turn=-14)
    )


def build() -> None:
    cloth = linen(WIDTH, HEIGHT) + WOODS
    pictures = (won, key_phrase, making_words, which_words, the_tiles, rebuilding)
    for page, picture in enumerate(pictures, start=1):
        save(f"alphabok/art/rulebook_{page}", WIDTH, HEIGHT, cloth, picture())
