"""What lies on AlphaBok's table for a given view."""

from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from game.alphabok import narration
from game.alphabok.screen import faces, layout
from game.alphabok.screen.art import RED, art
from game.alphabok.screen.layout import LETTER_CELLS, SQUARE, SQUARES_LEFT, Grid, Square
from game.alphabok.setup import Setup
from game.alphabok.spelling import letters_of
from game.alphabok.view import Row, View
from game.engine.errors import BadInput
from game.engine.language import marked, tr
from game.ui.board import Layer, Sprite
from game.ui.faces import Plate
from game.ui.geometry import TABLE, Box
from game.ui.pictures import Finish
from game.ui.theme import WALNUT, WHITE

_TILE = (SQUARE, SQUARE)
_RING, _CARET = Plate(Finish(None, 9, RED, 6)), Plate(Finish(RED, 4, WHITE, 2))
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
    carried: object


def tile_ids(number: int, text: str) -> list[tuple[str, int, str, int]]:
    """A tile is known by its letter, so that it slides along when another is put in before it."""
    seen: Counter[str] = Counter()
    ids = []
    for letter in text:
        ids.append(("tile", number, letter, seen[letter]))
        seen[letter] += 1
    return ids


class TableSprites:
    def __init__(self, setup: Setup) -> None:
        self.grid = Grid(len(setup.keys))
        self._squares = setup.numbers.longest_word
        cloth = faces.Cloth(setup.phrase, len(setup.keys), _word_spans(setup.phrase))
        self._cloth = Sprite.filling("cloth", cloth, TABLE, Layer.SCENERY)
        self._row = lru_cache(maxsize=128)(lambda look: list(self._lay_row(look)))
        self._stack = lru_cache(maxsize=128)(_stack)

    def of(self, view: View, marks: Marks) -> Iterator[Sprite]:
        yield self._cloth
        caret, wanted = marks.caret, marks.wanted
        for number, row in enumerate(view.rows):
            unfilled = view.short_game and not row.is_word
            yield from self._row(
                _RowLook(
                    number,
                    row,
                    current=caret is not None and caret.row == number,
                    flagged=not wanted and (unfilled or number in marks.flagged),
                    invited=unfilled,
                    wanted=wanted if wanted in row.text[1:] else "",
                    pencilled=marks.pencilled.get(number, ""),
                    carried=marks.carried,
                )
            )
        if caret and _shows_tiles(view.rows[caret.row], marks.pencilled.get(caret.row, "")):
            x, y, _, h = self.grid.square(caret)
            yield Sprite.filling(
                ("caret", caret), _CARET, Box(x - 4, y - 4, 9, h + 8), Layer.PIECES + 2
            )
        for letter in LETTER_CELLS:
            # Part-way through a move of several rows, a tile may be in two of them.
            count = view.tray[letter] - (marks.carried == ("tray", letter))
            yield self._stack(letter, max(0, count))
        yield from _gauges(view)

    def _lay_row(self, look: _RowLook) -> Iterator[Sprite]:
        number, row, grid = look.number, look.row, self.grid
        box, shown = grid.rows[number], _shows_tiles(row, look.pencilled)
        yield Sprite(
            ("row", number),
            faces.EmptyRow(number, self._squares, look.current, look.flagged or bool(look.wanted)),
            box.size,
            box.centre,
            Layer.PLACES,
            name=tr("Row {row}", row=number + 1),
            reach=(box.w, grid.pitch),
            slots=(SQUARES_LEFT, SQUARE),
        )
        for square, name in enumerate(tile_ids(number, row.text)):
            letter = row.text[square]
            yield Sprite(
                name,
                art(f"{'tiles' if square else 'keys'}/{letter}"),
                _TILE,
                grid.square(Square(number, square)).centre,
                home=LETTER_CELLS[letter].centre,
                name=tr("{letter} in row {row}", letter=letter.upper(), row=number + 1),
                alpha=0 if square and not shown else 0.35 if name == look.carried else 1,
            )
            if square and shown and letter == look.wanted:
                yield Sprite(("ring", name), _RING, (SQUARE + 4, SQUARE + 4), layer=1, rides=name)
        for square in range(len(row.text) if shown else 1, len(look.pencilled)):
            ghost, at = art(f"ghosts/{look.pencilled[square]}"), grid.square(Square(number, square))
            yield Sprite(("ghost", number, square), ghost, _TILE, at.centre, Layer.PLACES + 1)
        mark = grid.mark(number)
        if not look.pencilled and (remark := _remark(look)):
            free = (layout.MOST_SQUARES - len(row.text)) * SQUARE
            room = Box(mark.x - free, mark.y, free, mark.h)
            yield Sprite.filling(("remark", number, free), remark, room, Layer.PLACES + 1)
        status = "pinned" if row.pinned else row.status if shown else "empty"
        yield Sprite(
            ("mark", number),
            art(f"marks/{status}"),
            layout.MARK,
            mark.centre,
            name=narration.explain_row(number, row),
            reach=_TILE,
        )


def _shows_tiles(row: Row, pencilled: str) -> bool:
    """False while a suggestion is drawn in place of the row's own word."""
    return not pencilled or pencilled.startswith(row.text)


def _remark(look: _RowLook) -> faces.Remark | None:
    status = look.row.status
    if status == "empty":
        return faces.Remark((tr("Make a word here"),), WALNUT) if look.invited else None
    if status == "word":
        return None
    wordings = narration.why_no_word(look.row), tr(_BRIEFLY[status])
    return faces.Remark(wordings, WALNUT if status == "unfinished" else RED)


def _stack(letter: str, count: int) -> Sprite:
    cell = LETTER_CELLS[letter]
    return Sprite(
        ("tray", letter),
        faces.Stack(letter, count),
        cell.size,
        cell.centre,
        Layer.PLACES,
        name=tr("{letter}: {count} left", letter=letter.upper(), count=count),
        reach=cell.inset(4).size,
    )


def _gauges(view: View) -> Iterator[Sprite]:
    figures = faces.Figures(view.words_made, len(view.rows), max(0, view.tiles_left))
    yield Sprite.filling("figures", figures, layout.FIGURES, Layer.PLACES)
    left = max(0, view.vowels_left), max(0, view.consonants_left)
    scales = faces.Scales(*left, view.balance, view.usual_vowel_share)
    yield Sprite.filling("scales", scales, layout.BALANCE, Layer.PLACES)


def _word_spans(phrase: str) -> tuple[range, ...]:
    """The rows that spell each word of the Key Phrase, if this machine can read it."""
    with suppress(BadInput):
        ends = list(accumulate(len(letters_of(word)) for word in phrase.split()))
        return tuple(range(start, end) for start, end in zip([0, *ends], ends, strict=False))
    return ()
