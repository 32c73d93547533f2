"""The cloth, the rows and the tray, as pictures with their words on."""

from itertools import product
from typing import ClassVar

from game.alphabok.screen import layout
from game.alphabok.screen.art import DEEP, FADED, LINEN, PINE, RED, SAGE, art
from game.alphabok.screen.layout import MIDDLE, RACK_RIM, ROW_HEIGHT, SQUARE, SQUARES_LEFT, SWATCH
from game.alphabok.tiles import VOWELS
from game.ui.canvas import Canvas, Face
from game.ui.geometry import TABLE, Box, Point
from game.ui.plates import Finish
from game.ui.text import LARGE_TEXT, SMALLEST, Style
from game.ui.theme import (
    BOLD,
    CREAM,
    MUSTARD,
    NIGHT,
    SPACE_AGE,
    TEXT,
    WALNUT,
    WHITE,
    mix,
)

SMALL = SMALLEST / LARGE_TEXT
"""Comes out at the smallest size, with large text too."""
GARLAND = (520, 80)
_WOOD = "#7d4e2e"
_TALLEST_STACK = 3


def in_two_lines(words: str) -> str:
    """Broken at the space nearest the middle, so that no word is left by itself."""
    spaces = [place for place, character in enumerate(words) if character == " "]
    if not spaces:
        return words
    middle = min(spaces, key=lambda place: abs(2 * place - len(words)))
    return f"{words[:middle]}\n{words[middle + 1 :]}"


def draw_linen(canvas: Canvas, box: Box) -> None:
    w, h = SWATCH
    for x, y in product(range(0, int(box.w), w), range(0, int(box.h), h)):
        canvas.backdrop(art("linen"), Box(box.x + x, box.y + y, w, h))


class Cloth(Face, frozen=True):
    """The linen and the panel, with ribbons under the key letters and garlands where they fit."""

    phrase: str
    panel: Box
    has_tray: bool
    ribbons: tuple[Box, ...]
    garlands: tuple[Point, ...]
    opaque: ClassVar[bool] = True

    def paint(self, canvas: Canvas, box: Box) -> None:
        panel = self.panel
        draw_linen(canvas, box._replace(w=panel.x))
        draw_linen(canvas, Box(panel.right, 0, box.w - panel.right, box.h))
        canvas.backdrop(art("middle" if self.has_tray else "side"), panel)
        room = layout.PHRASE.moved(panel.x - MIDDLE.x, 0)
        canvas.text(in_two_lines(self.phrase), room, Style(32, CREAM, SPACE_AGE))
        for ribbon in self.ribbons:
            canvas.plate(ribbon, Finish(RED, 0))
        for centre in self.garlands:
            canvas.picture(art("garland"), Box.around(centre, *GARLAND))


class Heading(Face, frozen=True):
    words: str
    direct: ClassVar[bool] = True

    def paint(self, canvas: Canvas, box: Box) -> None:
        used = canvas.text(self.words, box.inset(90, 0), Style(34, PINE, SPACE_AGE))
        for x in (used.x - 84, used.right + 24):
            canvas.plate(Box(x, box.centre[1] - 1, 60, 3), Finish(RED, 1))


class Squares(Face, frozen=True):
    count: int
    asked: bool
    """Whether a hint has said that the word fills just these."""

    def paint(self, canvas: Canvas, box: Box) -> None:
        line = mix(LINEN, WALNUT, 0.6 if canvas.high_contrast else 0.26)
        edge = (PINE, 3) if self.asked else (line, 1.5)
        for square in box.columns(self.count):
            well = square.inset(box.h / 16)
            canvas.plate(well, Finish(SAGE if self.asked else WHITE, box.h / 8), alpha=0.3)
            canvas.plate(well, Finish(None, box.h / 8, *edge))


class EmptyRow(Face, frozen=True):
    """What a row's tiles lie on."""

    number: int
    squares: int
    asked: bool
    current: bool
    lit: bool
    direct: ClassVar[bool] = True

    def paint(self, canvas: Canvas, box: Box) -> None:
        current, lit, zoom = self.current, self.lit, box.h / ROW_HEIGHT
        if lit or current:
            fill = mix(MUSTARD, WHITE, 0.45 if current else 0.12) if lit else WHITE
            canvas.plate(box, Finish(fill, 12, *((PINE, 4) if current else (RED, 2))))
        number = Box(box.x + 3, box.y + 3, SQUARES_LEFT * zoom - 4, box.h - 6)
        if current:
            canvas.plate(number.inset(-1), Finish(PINE, 10))
        elif lit:
            canvas.plate(Box.around(number.centre, 34 * zoom), Finish(RED, 17 * zoom))
        style = Style(SMALL * zoom, CREAM if current or lit else FADED, SPACE_AGE)
        # In a small window two digits round up to more than their plate.
        canvas.text(str(self.number + 1), number.inset(-8, 2), style)
        free, side = self.squares - 1, SQUARE * zoom
        left, top = box.x + SQUARES_LEFT * zoom + side, box.centre[1] - side / 2
        if free:
            canvas.face(Squares(free, self.asked), Box(left, top, free * side, side))


class Ledger(Face, frozen=True):
    """The whole board of a smaller puzzle in small print, so that the phrase still reads down."""

    laid: tuple[str, ...]
    """The word of each row, or "" for an open one."""
    keys: str
    word_ends: frozenset[int]

    def paint(self, canvas: Canvas, box: Box) -> None:
        canvas.plate(box, Finish(mix(LINEN, WHITE, 0.3), 14, mix(LINEN, WALNUT, 0.25), 1.5))
        for row, line in enumerate(box.inset(8, 10).rows(len(self.keys))):
            if row in self.word_ends:
                rule = Box(line.x + 10, line.bottom - 0.5, 26, 2)
                canvas.plate(rule, Finish(mix(LINEN, RED, 0.6), 0))
            if self.laid[row]:
                _ledger_line(canvas, line, self.laid[row], FADED, TEXT)
                padlock = Box.around((line.right - 12, line.centre[1]), 17)
                canvas.picture("icons/lock", padlock, ink=mix(LINEN, WALNUT, 0.4))


class LedgerSlip(Face, frozen=True):
    """An open row's line in the ledger."""

    text: str
    current: bool
    direct: ClassVar[bool] = True

    def paint(self, canvas: Canvas, box: Box) -> None:
        fill, edge = (WHITE, PINE) if self.current else (mix(MUSTARD, WHITE, 0.4), None)
        canvas.plate(box.inset(0, 1), Finish(fill, 7, edge, 2))
        _ledger_line(canvas, box, self.text, WALNUT, BOLD)


def _ledger_line(canvas: Canvas, line: Box, text: str, ink: str, font: str) -> None:
    key, rest = line._replace(w=34), Box(line.x + 36, line.y, line.w - 38, line.h)
    canvas.text(text[0].upper(), key, Style(SMALL, RED, BOLD, "right"))
    canvas.text(text[1:].upper(), rest, Style(SMALL, ink, font, "left"))


class Remark(Face, frozen=True):
    """The first of some wordings that a row's empty squares have room for."""

    wordings: tuple[str, ...]
    ink: str
    fill: str = WHITE
    direct: ClassVar[bool] = True

    def paint(self, canvas: Canvas, box: Box) -> None:
        zoom = box.h / SQUARE
        style = Style(22 + 8 * (zoom - 1), self.ink, BOLD)
        tall = 36 + 16 * (zoom - 1)
        for words in self.wordings:
            if (wide := canvas.measure(words, TABLE.w, style)[0] + 20) <= box.w - 8:
                slip = Box(box.right - 2 - wide, box.centre[1] - tall / 2, wide, tall)
                canvas.plate(slip, Finish(self.fill, tall / 2, self.ink, 1.5))
                canvas.text(words, slip.inset(8, 0), style)
                return


class Stack(Face, frozen=True):
    letter: str
    count: int
    pointed: bool = False

    def paint(self, canvas: Canvas, box: Box) -> None:
        tile = Box(5, 12, *layout.TRAY_TILE)
        if not self.count:
            well = mix(DEEP, SAGE, 0.3 if self.pointed else 0.16)
            canvas.plate(tile.inset(3), Finish(None, 9, well, 2))
            faint = Style(28, mix(DEEP, SAGE, 0.62), SPACE_AGE)
            canvas.text(self.letter.upper(), tile.inset(8), faint)
            return
        for _ in range(min(self.count, _TALLEST_STACK)):
            canvas.picture(art(f"tiles/{self.letter}"), tile)
            tile = tile.moved(0, -5)
        if self.pointed:
            canvas.plate(tile.moved(0, 5).inset(-1), Finish(None, 9, WHITE, 3))
        badge = Box(49, 53, 33, 29)
        canvas.plate(badge, Finish(RED if self.letter in VOWELS else PINE, 14, CREAM, 1.5))
        canvas.text(str(self.count), badge.inset(1, 3), Style(SMALL, WHITE, BOLD))


class Shelf(Face, frozen=True):
    """A walnut rack, lined with felt."""

    def paint(self, canvas: Canvas, box: Box) -> None:
        canvas.plate(box, Finish(_WOOD, 18, WALNUT, 2, grain=True))
        canvas.plate(box.inset(4), Finish(None, 15, mix(_WOOD, CREAM, 0.35), 1.5))
        canvas.plate(box.inset(RACK_RIM - 5), Finish(DEEP, 9, mix(DEEP, NIGHT, 0.6), 3))


class Well(Face, frozen=True):
    """A rack's slot, which shows once its tile has gone."""

    lit: bool
    direct: ClassVar[bool] = True

    def paint(self, canvas: Canvas, box: Box) -> None:
        if self.lit:
            canvas.plate(box.inset(1), Finish(MUSTARD, box.h / 7))
        else:
            canvas.plate(box.inset(box.h / 7), Finish(None, box.h / 9, mix(DEEP, SAGE, 0.16), 2))
