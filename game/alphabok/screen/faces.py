"""The cloth, the rows and the tray, as pictures with their words on."""

from itertools import product
from typing import ClassVar

from game.alphabok import narration
from game.alphabok.screen import layout
from game.alphabok.screen.art import DEEP, FADED, LINEN, PINE, RED, SAGE, art
from game.alphabok.screen.layout import MIDDLE, SQUARE, SQUARES_LEFT, SWATCH, Grid, Square
from game.alphabok.tiles import VOWELS
from game.alphabok.view import Balance
from game.engine.language import marked, tr, trn
from game.ui.canvas import Canvas, Face
from game.ui.geometry import TABLE, Box
from game.ui.pictures import Finish
from game.ui.text import LARGE_TEXT, SMALLEST, Style
from game.ui.theme import BOLD, CREAM, MUSTARD, SPACE_AGE, TEXT, VERMILION, WALNUT, WHITE, mix

SMALL = SMALLEST / LARGE_TEXT
"""Comes out at the smallest size, with large text too."""
_GARLAND = (520, 80)
_TALLEST_STACK = 3
_BALANCES: dict[Balance, str] = {
    "even": marked("balanced"),
    "vowel-heavy": marked("vowel-heavy"),
    "consonant-heavy": marked("consonant-heavy"),
}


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
    """The linen, with a ribbon under each word of the phrase and garlands where there is room."""

    phrase: str
    rows: int
    words: tuple[range, ...]
    """The rows that spell each word."""
    opaque: ClassVar[bool] = True

    def paint(self, canvas: Canvas, box: Box) -> None:
        grid = Grid(self.rows)
        draw_linen(canvas, box._replace(w=MIDDLE.x))
        draw_linen(canvas, Box(MIDDLE.right, 0, box.w - MIDDLE.right, box.h))
        canvas.backdrop(art("middle"), MIDDLE)
        canvas.text(in_two_lines(self.phrase), layout.PHRASE, Style(36, CREAM, SPACE_AGE))
        for span, side in product(self.words, (0, 1)):
            if rows := [row for row in span if row < self.rows and row // grid.per_column == side]:
                top, bottom = (grid.square(Square(row, 0)) for row in (rows[0], rows[-1]))
                ribbon = Box(top.centre[0] - 10, top.y + 20, 18, bottom.y - top.y + 2)
                canvas.plate(ribbon, Finish(RED, 0))
        for column in grid.columns:
            if column.y >= _GARLAND[1]:
                for y in (column.y / 2, (column.bottom + TABLE.h) / 2):
                    canvas.picture(art("garland"), Box.around((column.centre[0], y), *_GARLAND))


class Squares(Face, frozen=True):
    count: int

    def paint(self, canvas: Canvas, box: Box) -> None:
        for square in box.columns(self.count):
            canvas.plate(square.inset(3), Finish(WHITE, 6), alpha=0.26)
            canvas.plate(square.inset(3), Finish(None, 6, mix(LINEN, WALNUT, 0.26), 1.5))


class EmptyRow(Face, frozen=True):
    """What a row's tiles lie on."""

    number: int
    squares: int
    current: bool
    lit: bool
    direct: ClassVar[bool] = True

    def paint(self, canvas: Canvas, box: Box) -> None:
        current, lit = self.current, self.lit
        if lit or current:
            fill = mix(MUSTARD, WHITE, 0.45 if current else 0.12) if lit else WHITE
            canvas.plate(box, Finish(fill, 12, *((PINE, 4) if current else (RED, 2))))
        number = Box(box.x + 3, box.y + 3, 36, box.h - 6)
        if current:
            canvas.plate(number.inset(-1), Finish(PINE, 10))
        elif lit:
            canvas.plate(Box.around(number.centre, 34), Finish(RED, 17))
        ink = CREAM if current or lit else FADED
        canvas.text(str(self.number + 1), number.inset(-2, 2), Style(SMALL, ink, SPACE_AGE))
        free = self.squares - 1
        left, top = box.x + SQUARES_LEFT + SQUARE, box.centre[1] - SQUARE / 2
        canvas.face(Squares(free), Box(left, top, free * SQUARE, SQUARE))


class Remark(Face, frozen=True):
    """The first of some wordings that a row's empty squares have room for."""

    wordings: tuple[str, ...]
    ink: str
    direct: ClassVar[bool] = True

    def paint(self, canvas: Canvas, box: Box) -> None:
        style = Style(22, self.ink, BOLD)
        for words in self.wordings:
            if (wide := canvas.measure(words, TABLE.w, style)[0] + 20) <= box.w - 8:
                slip = Box(box.right - 2 - wide, box.y + 6, wide, box.h - 12)
                canvas.plate(slip, Finish(WHITE, 18, self.ink, 1.5))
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


class Figures(Face, frozen=True):
    words: int
    rows: int
    tiles_left: int
    direct: ClassVar[bool] = True

    def paint(self, canvas: Canvas, box: Box) -> None:
        made = trn("{made} of {n} word", "{made} of {n} words", self.rows, made=self.words)
        canvas.text(made, box._replace(w=180), Style(24, MUSTARD, BOLD, "left"))
        right = Box(box.right - 170, box.y, 170, box.h)
        canvas.text(narration.tiles_left(self.tiles_left), right, Style(24, MUSTARD, BOLD, "right"))


class Scales(Face, frozen=True):
    """Vowels against consonants, with a notch where the full box would have them meet."""

    vowels: int
    consonants: int
    balance: Balance
    usual_share: float

    def paint(self, canvas: Canvas, box: Box) -> None:
        tiles = self.vowels + self.consonants
        vowels = trn("{n} vowel", "{n} vowels", self.vowels)
        canvas.text(vowels, Box(0, 0, 130, 28), Style(SMALL, CREAM, TEXT, "left"))
        consonants = trn("{n} consonant", "{n} consonants", self.consonants)
        canvas.text(consonants, Box(334, 0, 170, 28), Style(SMALL, CREAM, TEXT, "right"))
        if tiles:
            ink = SAGE if self.balance == "even" else MUSTARD
            canvas.text(tr(_BALANCES[self.balance]), Box(134, 0, 196, 28), Style(SMALL, ink, BOLD))
        beam = Box(0, 33, box.w, 10)
        canvas.plate(beam, Finish(SAGE if tiles else DEEP, 5))
        if self.vowels:
            canvas.plate(beam._replace(w=beam.w * self.vowels / tiles), Finish(VERMILION, 5))
        notch = Box.around((beam.w * self.usual_share, beam.centre[1]), 7, 20)
        canvas.plate(notch, Finish(WHITE, 3, DEEP, 1.5))


class OwlCard(Face, frozen=True):
    words: str
    urgent: bool
    direct: ClassVar[bool] = True

    def paint(self, canvas: Canvas, box: Box) -> None:
        fill = mix(MUSTARD, WHITE, 0.66) if self.urgent else CREAM
        canvas.plate(box, Finish(fill, 14, grain=True))
        canvas.picture(art("owl"), Box(box.x + 8, box.y + 26, 108, 130))
        room = Box(box.x + 126, box.y + 6, box.w - 136, box.h - 12)
        canvas.text(self.words, room, Style(25, WALNUT, BOLD if self.urgent else TEXT, "left"))
