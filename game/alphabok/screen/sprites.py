"""The cloth and the rows, for a given view."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from functools import lru_cache
from itertools import accumulate, product
from typing import NamedTuple

from game.alphabok import narration
from game.alphabok.screen import faces, layout
from game.alphabok.screen.art import RED, art
from game.alphabok.screen.layout import SQUARE, SQUARES_LEFT, Layout, Square
from game.alphabok.setup import Setup
from game.alphabok.spelling import letters_of
from game.alphabok.view import Row, View
from game.engine.errors import BadInput
from game.engine.language import marked, tr
from game.ui.board import Layer, Sprite
from game.ui.faces import Plate
from game.ui.geometry import TABLE, Box, Point
from game.ui.plates import Finish
from game.ui.theme import MUSTARD, WALNUT, WHITE

_RING, _CARET = Plate(Finish(None, 9, RED, 6)), Plate(Finish(RED, 4, WHITE, 2))
_RECEDED = 0.45
_BRIEFLY = {
    "unfinished": marked("Not yet"),
    "unknown": marked("No word"),
    "repeat": marked("Repeat"),
}


class Marks(NamedTuple):
    """What the player, or a hint, has put on the rows besides tiles."""

    caret: Square | None = None
    flagged: frozenset[int] = frozenset()
    wanted: str = ""
    """A letter that has run out, to be ringed wherever it lies."""
    pencilled: Mapping[int, str] = {}
    lengths: Mapping[int, int] = {}
    cheer: str = ""
    """For the word at the caret."""
    carried: object = None
    """The id of a tile, or of its stack, that is in the hand."""


class _RowLook(NamedTuple):
    number: int
    row: Row
    current: bool
    flagged: bool
    invited: bool
    wanted: str
    pencilled: str
    length: int | None
    cheer: str
    carried: object
    homes: tuple[Point, ...]


def tile_ids(number: int, text: str) -> list[tuple[str, int, str, int]]:
    """A tile is known by its letter, so that it slides along when another is put in before it."""
    seen: Counter[str] = Counter()
    ids = []
    for letter in text:
        ids.append(("tile", number, letter, seen[letter]))
        seen[letter] += 1
    return ids


class RowSprites:
    def __init__(self, setup: Setup, grid: Layout) -> None:
        self._grid = grid
        self._scenery = [_cloth(setup, grid), *(_ledger(setup, grid) if grid.staged else ())]
        self._row = lru_cache(maxsize=128)(lambda look: list(self._lay_row(look)))

    def of(self, view: View, marks: Marks, home_of: Callable[[str], Point]) -> Iterator[Sprite]:
        yield from self._scenery
        caret, wanted = marks.caret, marks.wanted
        for number in self._grid.rows:
            row, current = view.rows[number], caret is not None and caret.row == number
            unfilled = view.short_game and not row.is_word
            # On the stage every row is an open one, and none needs pointing out.
            lit = number in marks.flagged or (unfilled and not self._grid.staged)
            yield from self._row(
                _RowLook(
                    number,
                    row,
                    current,
                    flagged=lit and not wanted,
                    invited=unfilled and (current or not self._grid.staged),
                    wanted=wanted if wanted in row.text[1:] and not row.fixed else "",
                    pencilled=marks.pencilled.get(number, ""),
                    length=marks.lengths.get(number),
                    cheer=marks.cheer if current else "",
                    carried=marks.carried,
                    homes=tuple(map(home_of, row.text)),
                )
            )
        if caret and _shows_tiles(view.rows[caret.row], marks.pencilled.get(caret.row, "")):
            x, y, _, h = self._grid.square(caret)
            yield Sprite.filling(
                ("caret", caret), _CARET, Box(x - 4, y - 4, 9, h + 8), Layer.PIECES + 2
            )

    def _lay_row(self, look: _RowLook) -> Iterator[Sprite]:
        number, row, grid = look.number, look.row, self._grid
        box, shown = grid.rows[number], _shows_tiles(row, look.pencilled)
        squares = 1 if row.fixed else look.length or grid.squares
        lit = look.flagged or bool(look.wanted)
        yield Sprite(
            ("row", number),
            faces.EmptyRow(number, squares, bool(look.length), look.current, lit),
            box.size,
            box.centre,
            Layer.PLACES,
            name=tr("Row {row}", row=number + 1),
            tip=narration.meaning(row.text) if row.fixed else "",
            reach=(box.w, grid.pitch),
            slots=None if row.fixed else (SQUARES_LEFT * grid.zoom, SQUARE * grid.zoom),
        )
        yield from self._tiles(look, shown)
        if grid.staged:
            slip = faces.LedgerSlip(row.text, look.current)
            yield Sprite.filling(("ledger", number), slip, grid.ledger[number], Layer.PLACES)
        if row.fixed:
            return
        mark = grid.mark(number)
        if not look.pencilled and (remark := _remark(look)):
            left = grid.square(Square(number, max(len(row.text), look.length or 0))).x
            room = Box(left, mark.y, mark.x - left, mark.h)
            yield Sprite.filling(("remark", number, left), remark, room, Layer.PLACES + 1)
        status = "pinned" if row.pinned else row.status if shown else "empty"
        yield Sprite(
            ("mark", number),
            art(f"marks/{status}"),
            (layout.MARK[0] * grid.zoom, layout.MARK[1] * grid.zoom),
            mark.centre,
            name=narration.explain_row(number, row),
            reach=mark.size,
        )

    def _tiles(self, look: _RowLook, shown: bool) -> Iterator[Sprite]:
        number, row, grid = look.number, look.row, self._grid
        for square, name in enumerate(tile_ids(number, row.text)):
            letter, box = row.text[square], grid.square(Square(number, square))
            faint = name == look.carried or (row.fixed and square)
            yield Sprite(
                name,
                art(f"{'tiles' if square else 'keys'}/{letter}"),
                box.size,
                box.centre,
                home=look.homes[square] if square else grid.on_panel(layout.PHRASE).centre,
                name=tr("{letter} in row {row}", letter=letter.upper(), row=number + 1),
                alpha=0 if square and not shown else _RECEDED if faint else 1,
            )
            if square and shown and letter == look.wanted:
                yield Sprite(("ring", name), _RING, box.inset(-2).size, layer=1, rides=name)
        for square in range(len(row.text) if shown else 1, len(look.pencilled)):
            ghost, at = art(f"ghosts/{look.pencilled[square]}"), grid.square(Square(number, square))
            yield Sprite.filling(("ghost", number, square), ghost, at, Layer.PLACES + 1)


def _shows_tiles(row: Row, pencilled: str) -> bool:
    """False while a suggestion is drawn in place of the row's own word."""
    return not pencilled or pencilled.startswith(row.text)


def _remark(look: _RowLook) -> faces.Remark | None:
    status, invited = look.row.status, look.invited and not look.length
    if status == "empty":
        return faces.Remark((tr("Make a word here"),), WALNUT) if invited else None
    if status == "word":
        return faces.Remark((look.cheer,), WALNUT, MUSTARD) if look.cheer else None
    wordings = narration.why_no_word(look.row), tr(_BRIEFLY[status])
    return faces.Remark(wordings, WALNUT if status == "unfinished" else RED)


def _cloth(setup: Setup, grid: Layout) -> Sprite:
    ribbons: list[Box] = []
    garlands: list[Point] = []
    for span, column in product(_word_spans(setup.phrase), () if grid.staged else grid.columns):
        if rows := [row for row in span if row in grid.rows and grid.rows[row].overlaps(column)]:
            top, bottom = (grid.square(Square(row, 0)) for row in (rows[0], rows[-1]))
            ribbons.append(Box(top.centre[0] - 10, top.y + 20, 18, bottom.y - top.y + 2))
    for column in () if grid.staged else grid.columns:
        if column.y >= faces.GARLAND[1]:
            garlands += [(column.centre[0], y / 2) for y in (column.y, column.bottom + TABLE.h)]
    panel = grid.on_panel(layout.MIDDLE)
    cloth = faces.Cloth(setup.phrase, panel, not grid.shelf, tuple(ribbons), tuple(garlands))
    return Sprite.filling("cloth", cloth, TABLE, Layer.SCENERY)


def _ledger(setup: Setup, grid: Layout) -> Iterator[Sprite]:
    laid = tuple(text if len(text) > 1 else "" for text in setup.head_start)
    ends = frozenset(span.stop - 1 for span in _word_spans(setup.phrase)[:-1])
    ledger = faces.Ledger(laid, setup.keys, ends)
    sheet = Sprite.filling("ledger", ledger, layout.LEDGER, Layer.SCENERY + 1)
    yield sheet.explained(tr("The rows that are already laid"))
    heading = faces.Heading(narration.title(setup))
    yield Sprite.filling("heading", heading, layout.HEADING, Layer.SCENERY + 1)
    for row, word in enumerate(laid):
        # A visitor's finger gets the owl's answer from the whole sheet instead.
        if word and not setup.on_a_visit:
            line = Sprite.filling(("ledger", row), None, grid.ledger[row], Layer.SCENERY + 1)
            yield line.explained(word.upper(), narration.meaning(word))


def _word_spans(phrase: str) -> tuple[range, ...]:
    """The rows that spell each word of the Key Phrase, if this machine can read it."""
    with suppress(BadInput):
        ends = list(accumulate(len(letters_of(word)) for word in phrase.split()))
        return tuple(range(start, end) for start, end in zip([0, *ends], ends, strict=False))
    return ()
