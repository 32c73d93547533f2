"""Where everything lies: a column of rows on each side, and the tray between them."""

from typing import NamedTuple

from game.alphabok.tiles import ALPHABET, LONGEST_WORD
from game.ui.geometry import Box

SWATCH = (340, 360)
"""One piece of linen, laid side by side: a screenful would be slow to make."""
MIDDLE = Box(680, 0, 560, 984)
PHRASE = Box(712, 26, 496, 98)
FIGURES = Box(708, 126, 504, 40)
TRAY = Box(714, 186, 492, 420)
BALANCE = Box(708, 628, 504, 48)
CARD = Box(704, 686, 512, 180)
LADDER = Box(704, 872, 512, 90)
TITLE = LADDER.inset(30, 8)
CLOCK = Box(936, 126, 104, 40)
PLAQUE = Box(696, 124, 528, 838)
PICKER_SIDE = Box(0, 0, 648, 1080)

SQUARE = 48
MOST_SQUARES = LONGEST_WORD
MARK = (42, 42)
TRAY_TILE = (66, 66)
ROW_SIZE = (666, 53)
SQUARES_LEFT = 40
"""Within a row, after its number."""

_COLUMN_LEFTS = (10, 1244)
_TOP, _HEIGHT = 15, 954
_LOOSEST_PITCH = 64

TRAY_CELLS = [cell for line in TRAY.rows(5) for cell in line.columns(6)]
LETTER_CELLS = dict(zip(ALPHABET, TRAY_CELLS, strict=False))
TOOL_CELLS = TRAY_CELLS[len(ALPHABET) :]


class Square(NamedTuple):
    """A square of the board, or the gap just before it. Square 0 holds the key letter."""

    row: int
    square: int


class Grid:
    def __init__(self, count: int) -> None:
        self.per_column = -(-count // 2)
        self.pitch = min(_LOOSEST_PITCH, _HEIGHT / self.per_column)
        tall = self.pitch * self.per_column
        top = _TOP + (_HEIGHT - tall) / 2
        self.columns = [Box(left, top, ROW_SIZE[0], tall) for left in _COLUMN_LEFTS]
        lanes = [lane for column in self.columns for lane in column.rows(self.per_column)]
        del lanes[count:]
        self.rows = [Box.around(lane.centre, *ROW_SIZE) for lane in lanes]

    def square(self, spot: Square) -> Box:
        row = self.rows[spot.row]
        return square_in_row(spot.square).moved(row.x, row.y)

    def mark(self, row: int) -> Box:
        return self.square(Square(row, MOST_SQUARES))


def square_in_row(square: int) -> Box:
    return Box(SQUARES_LEFT + square * SQUARE, (ROW_SIZE[1] - SQUARE) / 2, SQUARE, SQUARE)
