"""Drawing the rows. Each is one cached picture, made again only when its look changes."""

from functools import partial
from itertools import accumulate, product
from typing import NamedTuple, get_args

from game.alphabok.screen.inks import FADED, LINEN, PINE, RED, art
from game.alphabok.screen.layout import MIDDLE, ROW_SIZE, SQUARE, SWATCH, Grid, Spot, square_in_row
from game.alphabok.spelling import letters_of
from game.alphabok.tiles import ALPHABET, LONGEST_WORD
from game.alphabok.view import Row, Status
from game.ui.canvas import Canvas
from game.ui.geometry import TABLE, Box
from game.ui.pictures import Finish
from game.ui.text import Style
from game.ui.theme import BOLD, CREAM, MUSTARD, SPACE_AGE, WALNUT, WHITE, mix

_WHOLE = Box(0, 0, *ROW_SIZE)
_GARLAND = (520, 80)
_BRIEFLY = {"unfinished": "Not yet", "unknown": "No word", "repeat": "Repeat"}


class RowLook(NamedTuple):
    number: int
    row: Row
    current: bool = False
    flagged: bool = False
    """Pointed out by a hint, or left to the player in a short game."""
    invitation: str = ""
    away: frozenset[int] = frozenset()
    """The squares whose tiles are in the air or in the hand."""
    wanted: str = ""
    """A letter that has run out, to be ringed wherever it lies."""
    suggestion: str = ""
    """A word to pencil in."""


def _word_spans(phrase: str) -> list[range]:
    """The rows that spell each word of the Key Phrase."""
    ends = list(accumulate(len(letters_of(word)) for word in phrase.split()))
    return [range(start, end) for start, end in zip([0, *ends], ends, strict=False)]


def draw_linen(canvas: Canvas, box: Box) -> None:
    w, h = SWATCH
    for x, y in product(range(0, int(box.w), w), range(0, int(box.h), h)):
        canvas.backdrop(art("linen"), Box(box.x + x, box.y + y, w, h))


def draw_cloth(canvas: Canvas, grid: Grid, phrase: str) -> None:
    canvas.layer(("cloth", phrase), TABLE, partial(_paint_cloth, grid, phrase), opaque=True)


def _paint_cloth(grid: Grid, phrase: str, canvas: Canvas) -> None:
    """The linen, with a ribbon under each word of the phrase and garlands where there is room."""
    draw_linen(canvas, TABLE._replace(w=MIDDLE.x))
    draw_linen(canvas, Box(MIDDLE.right, 0, TABLE.w - MIDDLE.right, TABLE.h))
    canvas.backdrop(art("middle"), MIDDLE)
    for span in _word_spans(phrase):
        for side in (0, 1):
            if rows := [row for row in span if row // grid.per_column == side]:
                top, bottom = (grid.square(Spot(row, 0)) for row in (rows[0], rows[-1]))
                ribbon = Box(top.centre[0] - 10, top.y + 20, 18, bottom.y - top.y + 2)
                canvas.plate(ribbon, Finish(RED, 0))
    for column in grid.columns:
        if column.y >= _GARLAND[1]:
            for y in (column.y / 2, (column.bottom + TABLE.h) / 2):
                canvas.picture(art("garland"), Box.around((column.centre[0], y), *_GARLAND))
    _preload_pieces(canvas)


def _preload_pieces(canvas: Canvas) -> None:
    """So that no keystroke waits for a picture to be made."""
    square = square_in_row(0)
    for letter in ALPHABET:
        canvas.preload(art(f"tiles/{letter}"), square)
    for status in (*get_args(Status), "pinned"):
        canvas.preload(art(f"marks/{status}"), square.inset(3))


def draw_row(canvas: Canvas, box: Box, look: RowLook) -> None:
    canvas.layer(look, box, partial(_paint, look))


def draw_caret(canvas: Canvas, grid: Grid, gap: Spot) -> None:
    square = grid.square(gap)
    canvas.plate(Box(square.x - 4, square.y - 4, 9, square.h + 8), Finish(RED, 4, WHITE, 2))


def _paint(look: RowLook, canvas: Canvas) -> None:
    row = look.row
    _paint_band(canvas, look)
    shown = row.text
    if look.suggestion and not look.suggestion.startswith(shown):
        shown = row.key
    filled = max(len(shown), len(look.suggestion))
    if empty := LONGEST_WORD - filled:
        strip = square_in_row(filled)._replace(w=empty * SQUARE)
        canvas.layer(("squares", empty), strip, partial(_paint_squares, empty))
    for square in range(filled):
        box = square_in_row(square)
        if square < len(shown):
            face = art(f"{'tiles' if square else 'keys'}/{shown[square]}")
            canvas.picture(face, box, alpha=0.35 if square in look.away else 1)
        else:
            canvas.picture(art(f"ghosts/{look.suggestion[square]}"), box)
    for square in range(1, len(shown)):
        if shown[square] == look.wanted:
            canvas.plate(square_in_row(square).inset(-2), Finish(None, 9, RED, 6))
    if not look.suggestion:
        _paint_remark(canvas, look)
    status = "pinned" if row.pinned else row.status if shown == row.text else "empty"
    canvas.picture(art(f"marks/{status}"), square_in_row(LONGEST_WORD).inset(3))


def _paint_squares(count: int, canvas: Canvas) -> None:
    for box in Box(0, 0, count * SQUARE, SQUARE).columns(count):
        canvas.plate(box.inset(3), Finish(WHITE, 6), alpha=0.26)
        canvas.plate(box.inset(3), Finish(None, 6, mix(LINEN, WALNUT, 0.26), 1.5))


def _paint_band(canvas: Canvas, look: RowLook) -> None:
    lit = look.flagged or look.wanted
    if lit or look.current:
        fill = mix(MUSTARD, WHITE, 0.45 if look.current else 0.12) if lit else WHITE
        edge = (PINE, 4) if look.current else (RED, 2)
        canvas.plate(_WHOLE, Finish(fill, 12, *edge))
    number = Box(3, 3, 36, _WHOLE.h - 6)
    if look.current:
        canvas.plate(number.inset(-1), Finish(PINE, 10))
    elif lit:
        canvas.plate(Box.around(number.centre, 34), Finish(RED, 17))
    ink = CREAM if look.current or lit else FADED
    canvas.text(str(look.number + 1), number.inset(2), Style(22, ink, SPACE_AGE))


def _paint_remark(canvas: Canvas, look: RowLook) -> None:
    """Why the row is no word, in as many words as the empty squares have room for."""
    row = look.row
    if row.status == "empty":
        remarks = [look.invitation]
    else:
        remarks = [row.why, _BRIEFLY.get(row.status, "")] if row.why else []
    ink = RED if row.status in ("unknown", "repeat") else WALNUT
    style = Style(22, ink, BOLD)
    end = square_in_row(LONGEST_WORD)
    for remark in filter(None, remarks):
        wide = canvas.measure(remark, TABLE.w, style)[0] + 20
        if wide <= (LONGEST_WORD - len(row.text)) * SQUARE - 8:
            slip = Box(end.x - 2 - wide, end.y + 6, wide, end.h - 12)
            canvas.plate(slip, Finish(WHITE, 18, ink, 1.5))
            canvas.text(remark, slip.inset(8, 0), style)
            return
