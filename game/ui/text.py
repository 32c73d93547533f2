"""Setting text into a box: it wraps, then shrinks, and only then is cut short."""

import math
import unicodedata
from functools import lru_cache
from typing import Literal, NamedTuple

import pygame
from pygame import Font, Surface

from game.engine.files import ASSETS
from game.ui.geometry import Box
from game.ui.pictures import Pixels
from game.ui.theme import TEXT, WALNUT

SMALLEST = 22
"""In design units; a little over 14 px at 1280x720."""
LARGE_TEXT = 1.25
LEADING = 1.22
_CAP_HEIGHT = 0.7
_SHADOW_STEP = 1 / 23
_SOFT_HYPHEN = "\xad"
"""Where a translator lets a long word be parted. It shows only if it is used."""
_SHARE = {"left": 0.0, "top": 0.0, "centre": 0.5, "right": 1.0, "bottom": 1.0}


class Style(NamedTuple):
    size: float = 28
    ink: str = WALNUT
    font: str = TEXT
    align: Literal["left", "centre", "right"] = "centre"
    valign: Literal["top", "centre", "bottom"] = "centre"
    outline: str | None = None
    """An ink to ring the letters with, for text that lies on a picture."""
    shadows: tuple[str, ...] = ()
    """Inks that step away below and to the right, nearest first, as on a poster."""


class Block(NamedTuple):
    """Lines of text, placed within their box. Lengths are in pixels."""

    lines: tuple[str, ...]
    size: int
    left: int
    top: int
    w: int
    h: int
    clipped: bool
    broken: tuple[str, ...]
    """Words that were wider than the box, and had no hyphen to part at."""

    @property
    def margin(self) -> int:
        """Room on the surface for accents, italics and an outline."""
        return self.size // 3 + 2


@lru_cache(maxsize=48)
def _font(name: str, size: int) -> Font:
    return Font(ASSETS / "fonts" / f"{name}.ttf", size)


@lru_cache(maxsize=256)
def _width(font: Font, line: str) -> int:
    return font.size(line)[0]


def cut_to(words: str, most: int) -> str:
    return words if len(words) <= most else f"{words[: most - 1]}…"


def drawable(text: str) -> str:
    """Drop what has no width and mark what has no glyph: the font raises on both."""
    kinds = ((character, unicodedata.category(character)) for character in text)
    return "".join(
        "\ufffd" if kind in ("Cc", "Cs") and character != "\n" else character
        for character, kind in kinds
        if kind != "Cf"
    )


@lru_cache(maxsize=2048)
def fit(
    words: str, w: float, h: float, style: Style, scale: float, large: bool
) -> tuple[Block, Box]:
    """Words set into a room of w by h design units, and the part of it that they take up."""
    largest = style.size * (LARGE_TEXT if large else 1)
    w, h, largest, smallest = (max(4, round(n * scale)) for n in (w, h, largest, SMALLEST))
    block = _set(words, style, (w, h), largest, smallest)
    return block, Box(*(n / scale for n in (block.left, block.top, block.w, block.h)))


def _set(text: str, style: Style, room: Pixels, largest: int, smallest: int) -> Block:
    text = _SOFT_HYPHEN.join(map(drawable, text.split(_SOFT_HYPHEN)))
    size = max(largest, smallest)
    while True:
        font = _font(style.font, size)
        lines, broken = _wrapped(text, font, room[0], split_words=size == smallest)
        fitting = max(1, int((room[1] / size + 0.25) / LEADING))
        widest = max(_width(font, line) for line in lines)
        fits = len(lines) <= fitting and widest <= room[0] and size <= room[1] + 1
        if fits or size == smallest:
            break
        size = max(smallest, min(size - 1, int(size * 0.94)))
    if len(lines) > fitting:
        lines = [*lines[: fitting - 1], lines[fitting - 1][:-2] + "…"]
        widest = max(_width(font, line) for line in lines)
    h = math.ceil(size * (1 + LEADING * (len(lines) - 1)))
    left = round((room[0] - widest) * _SHARE[style.align])
    top = round((room[1] - h) * _SHARE[style.valign])
    return Block(tuple(lines), size, left, top, widest, h, not fits, tuple(broken))


def _wrapped(text: str, font: Font, width: int, split_words: bool) -> tuple[list[str], list[str]]:
    """The lines, and the words that had to be broken for them."""

    def fits(line: str) -> bool:
        return font.size(_shown(line))[0] <= width

    lines, broken = [], []
    for paragraph in text.split("\n"):
        if _width(font, _shown(paragraph)) <= width and not paragraph.startswith(" "):
            lines.append(paragraph)
            continue
        line = ""
        for word in paragraph.split(" "):
            longer = f"{line} {word}" if line else word
            if line and not fits(longer):
                lines.append(line)
                longer = word
            while split_words and len(longer) > 1 and not fits(longer):
                cuts = (n + 1 for n, mark in enumerate(longer[:-1]) if mark in ("-", _SOFT_HYPHEN))
                if cut := max((n for n in cuts if fits(longer[: n - 1] + "-")), default=0):
                    lines.append(longer[: cut - 1] + "-")
                else:
                    cut = next(n for n in range(1, len(longer)) if not fits(longer[: n + 1]))
                    lines.append(longer[:cut])
                    broken.append(word)
                longer = longer[cut:]
            line = longer
        lines.append(line)
    return [*map(_shown, lines)], broken


def _shown(line: str) -> str:
    return line.replace(_SOFT_HYPHEN, "")


def render(block: Block, style: Style) -> Surface:
    font = _font(style.font, block.size)
    margin = block.margin
    sheet = Surface((block.w + 2 * margin, block.h + 2 * margin), pygame.SRCALPHA)
    for number, line in enumerate(block.lines):
        width = _width(font, line)
        if not width:
            continue
        # Capitals sit in the middle of their line, whatever the face's own metrics.
        baseline = block.size * (number * LEADING + (1 + _CAP_HEIGHT) / 2)
        x = margin + round((block.w - width) * _SHARE[style.align])
        y = margin + round(baseline) - font.get_ascent()
        for steps, ink in reversed(list(enumerate(style.shadows, start=1))):
            drop = max(steps, round(steps * block.size * _SHADOW_STEP))
            sheet.blit(font.render(line, True, ink), (x + drop, y + drop))
        if style.outline:
            ring = font.render(line, True, style.outline)
            reach = pygame.Vector2(max(1.5, block.size / 13), 0)
            for degrees in range(0, 360, 30):
                dx, dy = reach.rotate(degrees)
                sheet.blit(ring, (x + round(dx), y + round(dy)))
        sheet.blit(font.render(line, True, style.ink), (x, y))
    return sheet
