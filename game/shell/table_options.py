"""What a set-up screen keeps under More: switches, teaching, and a board of one's own."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from game.engine.boards import named_game, own_boards
from game.engine.errors import BadInput
from game.engine.language import tr
from game.engine.listing import Switch
from game.engine.rules import AnyGame
from game.shell import catalog
from game.ui import widgets
from game.ui.app import App
from game.ui.bar import Button
from game.ui.canvas import Canvas
from game.ui.coach import teaching_toggle
from game.ui.dialogs import Dialog, Pager, Question
from game.ui.geometry import SCREEN, Box
from game.ui.intents import Intent
from game.ui.plates import Finish
from game.ui.player_tiles import grid
from game.ui.text import Style
from game.ui.theme import BOLD, TEXT, mix

_SWITCH_ROW, _BOARD_ROW, _BOARDS_ACROSS = 118, 88, 3
_BOARDS_A_PAGE = 2 * _BOARDS_ACROSS - 1


class OwnBoard(NamedTuple):
    path: Path
    name: str
    fault: str = ""


def look_at(game: AnyGame, path: Path) -> OwnBoard:
    try:
        return OwnBoard(path, game.check_board(path) if game.check_board else path.name)
    except BadInput as problem:
        return OwnBoard(path, path.name, str(problem).removeprefix(f"{path}: "))


def _is_for_another(game: AnyGame, path: Path) -> bool:
    """A file that names no game that takes boards is listed by all, so that its fault is seen."""
    try:
        other = catalog.find_game(named_game(path) or "")
    except BadInput:
        return False
    return other is not game and other.check_board is not None


class TableOptions:
    def __init__(self, offered: Sequence[Switch], on: frozenset[str], guided: bool) -> None:
        self.offered, self.on, self.guided = offered, on, guided
        self.board: OwnBoard | None = None

    def in_brief(self) -> str:
        """All that is in force out of sight."""
        words = [tr(switch.label) for switch in self.offered if switch.key in self.on]
        return " · ".join([*words, self.board.name] if self.board else words)


class MoreDialog(Dialog):
    def __init__(self, app: App, options: TableOptions, folder: Path, game: AnyGame | None) -> None:
        """Boards are offered for a `game` that takes them."""
        super().__init__(app)
        self._options, self._folder = options, folder
        self._game = game if game and game.check_board else None
        self._paths: list[Path] = []
        if self._game:
            listed = [path for path in own_boards(folder) if not _is_for_another(self._game, path)]
            given = [options.board.path] if options.board else []
            self._paths = listed if set(given) <= set(listed) else given + listed
        self._pager = Pager(app, len(self._paths), _BOARDS_A_PAGE)
        if options.board and options.board.path in self._paths:
            self._pager.page = self._paths.index(options.board.path) // _BOARDS_A_PAGE
        self._looked_at: dict[Path, OwnBoard] = {}

    def _board(self, game: AnyGame, path: Path) -> OwnBoard:
        """Files are read only as their page is shown."""
        if path not in self._looked_at:
            self._looked_at[path] = look_at(game, path)
        return self._looked_at[path]

    @property
    def _board_rows(self) -> int:
        return 1 if len(self._paths) < _BOARDS_ACROSS else 2

    def _flip(self, key: str) -> None:
        self.app.sound.play("click")
        self._options.on ^= {key}

    def _flip_teaching(self) -> None:
        self.app.sound.play("click")
        self._options.guided = not self._options.guided

    def _choose(self, game: AnyGame, path: Path | None) -> None:
        # Read again, since the player may have just mended it.
        board = look_at(game, path) if path else None
        if board:
            self._looked_at[board.path] = board
        if board and board.fault:
            title = tr("This board cannot be used")
            words, close = f"{board.path.name}: {board.fault}", Button("close", tr("Close"), None)
            self.app.push(Question(self.app, title, words, [close]))
        else:
            self.app.sound.play("click")
            self._options.board = board

    def handle(self, intent: Intent) -> bool:
        return self._pager.handle(intent)

    def draw(self, canvas: Canvas) -> None:
        options = self._options
        rows = len(options.offered) // 2 + 1
        boards = 150 + self._board_rows * _BOARD_ROW if self._game else 0
        tall = rows * _SWITCH_ROW + boards + 210
        room = widgets.panel(canvas, Box.around(SCREEN.centre, 1400, tall), tr("More"))
        switches = room._replace(h=rows * _SWITCH_ROW)
        cells = iter(grid(switches, 2, rows, 8))
        for switch, cell in zip(options.offered, cells, strict=False):
            on, flip = switch.key in options.on, partial(self._flip, switch.key)
            widgets.toggle(canvas, switch.key, tr(switch.label), tr(switch.detail), cell, on, flip)
        teaching_toggle(canvas, next(cells), options.guided, self._flip_teaching)
        if self._game:
            self._draw_boards(canvas, self._game, room._replace(y=switches.bottom + 8))
        foot = Box(room.x, room.bottom - 78, room.w, 76)
        self._pager.draw(canvas, foot._replace(w=330))
        widgets.close_button(canvas, Box(foot.right - 280, foot.y, 280, foot.h), self.back)

    def _draw_boards(self, canvas: Canvas, game: AnyGame, room: Box) -> None:
        dark, chosen = self.theme.dark, self._options.board
        canvas.plate(room._replace(h=2), Finish(mix(self.theme.paper, dark, 0.3), 1))
        canvas.text(
            tr("Board"), Box(room.x, room.y + 12, room.w, 44), Style(32, dark, BOLD, "left")
        )
        shelf = Box(room.x, room.y + 64, room.w, self._board_rows * _BOARD_ROW - 12)
        cells = grid(shelf, _BOARDS_ACROSS, self._board_rows, 12)
        for path, cell in zip([None, *self._paths[self._pager.showing]], cells, strict=False):
            board = self._board(game, path) if path else None
            widgets.button(
                canvas,
                ("board", path),
                widgets.brief(canvas, board.name, cell.w - 90) if board else tr("The usual board"),
                cell,
                partial(self._choose, game, path),
                look="chosen" if path == (chosen.path if chosen else None) else "plain",
                icon="warning" if board and board.fault else None,
                font=BOLD,
                size=27,
            )
        where = tr("Put a board of your own in {folder}", folder=self._folder / "boards")
        note = Box(room.x, shelf.bottom + 12, room.w, 84)
        canvas.text(where, note, Style(24, dark, TEXT, "left", "top"))
