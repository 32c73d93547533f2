"""Where everything lies.

The printed game has a column of rows on each side of the panel. A smaller puzzle has its laid rows
in a ledger at the left, its open rows in the middle, and under them, if there is room, a rack.
"""

from collections.abc import Hashable
from typing import NamedTuple

from game.alphabok.setup import Setup
from game.alphabok.tiles import ALPHABET, LONGEST_WORD
from game.ui.geometry import TABLE, Box

SWATCH = (340, 360)
"""One piece of linen, laid side by side: a screenful would be slow to make."""
PICKER_SIDE = Box(0, 0, 648, 1080)

# The panel, as it lies in the printed game. `Layout.on_panel` says where it is in a smaller puzzle.
MIDDLE = Box(680, 0, 560, 984)
PHRASE = Box(712, 24, 496, 74)
FIGURES = Box(708, 102, 504, 32)
CLOCK = Box(948, 102, 80, 32)
RANK = Box(708, 136, 504, 32)
TRAY = Box(714, 188, 492, 420)
BALANCE = Box(708, 630, 504, 51)
RACK_SWITCH = Box(1152, 627, 64, 54)
BADGE = Box(704, 146, 512, 244)
MEANING = Box(704, 402, 512, 270)
"""`BADGE` and `MEANING` take the tray's place when the rack is under the rows."""
CARD = Box(704, 686, 512, 180)
LADDER = Box(704, 872, 512, 90)
TITLE = LADDER.inset(30, 8)
PLAQUE = Box(696, 104, 528, 858)
PLAQUE_BUTTONS = Box(716, 882, 488, 70)

LEDGER = Box(12, 12, 268, 960)
HEADING = Box(300, 12, 1044, 52)
_STAGE = Box(300, 68, 1044, 906)

SQUARE = 48
MARK = (42, 42)
TRAY_TILE = (66, 66)
ROW_HEIGHT = 53
SQUARES_LEFT = 40
"""Within a row, after its number. A smaller puzzle's rows are these, times `Layout.zoom`."""
RACK_RIM = 16

_COLUMN_LEFTS = (10, 1244)
_TOP, _HEIGHT = 15, 954
_LOOSEST_PITCH = 64
_MOST_STAGED = 16
_ROW_PITCH = 57
_LARGEST_SLOT, _SMALLEST_ZOOM, _MOST_RACK_LINES = 112, 1.05, 4
_TOOLS_HEIGHT, _GAP = 64, 14
_TOOL_SHARES = {
    "shuffle": 18,
    "line up": 18,
    "erase": 16.5,
    "clear": 20,
    "pin": 7.5,
    "next row": 20,
}
_VISITORS_TOOL_SHARES = dict.fromkeys(("shuffle", "erase", "clear", "next row"), 25)

TRAY_CELLS = [cell for line in TRAY.rows(5) for cell in line.columns(6)]
LETTER_CELLS = dict(zip(ALPHABET, TRAY_CELLS, strict=False))
_TRAY_RACK = [line.columns(7) for line in TRAY._replace(h=TRAY.h * 4 / 5).moved(0, 3).rows(5)]


class Square(NamedTuple):
    """A square of the board, or the gap just before it. Square 0 holds the key letter."""

    row: int
    square: int


class Layout:
    def __init__(self, setup: Setup) -> None:
        self.open_rows = setup.open_rows
        count, opened = len(setup.keys), len(self.open_rows)
        self.staged = 0 < opened <= min(_MOST_STAGED, count - 1)
        """Whether it is laid out as a smaller puzzle."""
        self.squares, self.zoom = setup.numbers.longest_word, 1.0
        self.rows: dict[int, Box] = {}
        self.columns: list[Box] = []
        self.ledger: list[Box] = []
        self.shelf: Box | None = None
        """A rack under the rows, which holds every loose tile so that no tray is needed."""
        self.rack = [[self.on_panel(cell) for cell in line] for line in _TRAY_RACK]
        self.tools: dict[Hashable, Box] = {
            tool: self.on_panel(cell).inset(5, 8).moved(0, 2)
            for tool, cell in zip(_TOOL_SHARES, TRAY_CELLS[-6:], strict=True)
        }
        self._tool_shares = _VISITORS_TOOL_SHARES if setup.on_a_visit else _TOOL_SHARES
        if self.staged:
            self.squares = min(self.squares, setup.loose + 1)
            self.ledger = LEDGER.inset(8, 10).rows(count)
            self._stage(setup.loose)
        else:
            self._two_columns(count)
        self.slots = [cell for line in self.rack for cell in line]

    def _two_columns(self, count: int) -> None:
        per_column = -(-count // 2)
        self.pitch = min(_LOOSEST_PITCH, _HEIGHT / per_column)
        tall, wide = self.pitch * per_column, _row_width(LONGEST_WORD)
        self.columns = [Box(x, _TOP + (_HEIGHT - tall) / 2, wide, tall) for x in _COLUMN_LEFTS]
        lanes = [lane for column in self.columns for lane in column.rows(per_column)]
        self.rows = {row: Box.around(lanes[row].centre, wide, ROW_HEIGHT) for row in range(count)}

    def _stage(self, loose: int) -> None:
        opened, wide = len(self.open_rows), _row_width(self.squares)

        def zoom_in(height: float) -> float:
            return min(_STAGE.w / wide, height / opened / _ROW_PITCH)

        def slot(lines: int) -> float:
            return min(_LARGEST_SLOT, (_STAGE.w - 2 * RACK_RIM) // -(-max(1, loose) // lines))

        def rack_height(lines: int) -> float:
            return lines * slot(lines) + 2 * (RACK_RIM + _GAP) + _TOOLS_HEIGHT

        def smaller_tile(lines: int) -> tuple[float, float]:
            return min(SQUARE * zoom_in(_STAGE.h - rack_height(lines)), slot(lines)), slot(lines)

        lines = max(range(1, _MOST_RACK_LINES + 1), key=smaller_tile)
        below = rack_height(lines) if smaller_tile(lines)[0] >= SQUARE * _SMALLEST_ZOOM else 0
        self.zoom = zoom_in(_STAGE.h - below)
        self.pitch = min((_STAGE.h - below) / opened, self.zoom * _ROW_PITCH * 1.3)
        tall = self.pitch * opened
        spare = _STAGE.h - below - tall
        column = Box(_STAGE.x, _STAGE.y + spare * 0.4, _STAGE.w, tall)
        self.columns = [column]
        for row, lane in zip(self.open_rows, column.rows(opened), strict=True):
            self.rows[row] = Box.around(lane.centre, wide * self.zoom, ROW_HEIGHT * self.zoom)
        if below:
            self._shelve(column.bottom + _GAP + spare * 0.2, lines, loose, slot(lines))

    def _shelve(self, top: float, lines: int, loose: int, side: float) -> None:
        across = -(-max(1, loose) // lines)
        felt = Box(
            _STAGE.centre[0] - across * side / 2, top + RACK_RIM, across * side, lines * side
        )
        self.shelf = felt.inset(-RACK_RIM)
        self.rack = [line.columns(across) for line in felt.rows(lines)]
        x, self.tools = _STAGE.x, {}
        for tool, share in self._tool_shares.items():
            cell = Box(x, self.shelf.bottom + _GAP, _STAGE.w * share / 100, _TOOLS_HEIGHT)
            self.tools[tool] = cell.inset(4, 0)
            x = cell.right

    def on_panel(self, box: Box) -> Box:
        return box.moved(TABLE.right - MIDDLE.right, 0) if self.staged else box

    def square(self, spot: Square) -> Box:
        row, side = self.rows[spot.row], SQUARE * self.zoom
        left = row.x + SQUARES_LEFT * self.zoom + spot.square * side
        return Box(left, row.centre[1] - side / 2, side, side)

    def mark(self, row: int) -> Box:
        return self.square(Square(row, self.squares if self.staged else LONGEST_WORD))

    def beside(self, row: int, across: int) -> int | None:
        """The nearest open row in the column to the left or right, if there is one."""
        x, y = self.rows[row].centre
        others = [each for each in self.open_rows if (self.rows[each].centre[0] - x) * across > 1]
        return min(others, key=lambda each: abs(self.rows[each].centre[1] - y), default=None)


def _row_width(squares: int) -> float:
    return SQUARES_LEFT + (squares + 1) * SQUARE + 2
