"""Everyone who plays here. Each face opens that player's page."""

from functools import partial

from game.engine.accuracy import ShotLog
from game.engine.household import Player
from game.engine.language import tr, trn
from game.engine.seats import Seat
from game.engine.statistics import cups_won, games_played
from game.shell import catalog
from game.shell.players.page import PlayerPage
from game.ui import widgets
from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.dialogs import Pager
from game.ui.geometry import Box
from game.ui.intents import Intent
from game.ui.plates import Finish
from game.ui.player_picker import ask_newcomer
from game.ui.player_tiles import grid, tile
from game.ui.portraits import portrait_of
from game.ui.scene import Scene
from game.ui.shell_links import Library
from game.ui.text import Style
from game.ui.theme import CREAM, NIGHT, SPACE_AGE

_COLUMNS, _ROWS = 5, 2


class Roster(Scene):
    def __init__(self, app: App, library: Library) -> None:
        super().__init__(app)
        self._data = data = library.data
        self._saves = library.saved_games()
        self._shot_log = ShotLog(data.root / "accuracy.json", data.complain, catalog.find_game)
        self._pager = Pager(app, 0)
        self.uncovered()

    def uncovered(self) -> None:
        players = self._data.household.players()
        self._played = games_played(players, (saved.summary for saved in self._saves))
        self._cups = cups_won(players, self._data.evenings.all())
        self._players = sorted(players, key=lambda player: -self._played[player.id])
        self._pager = Pager(self.app, len(players), _COLUMNS * _ROWS, self._pager.page)

    def _open(self, player: Player) -> None:
        self.app.sound.play("card")
        self.app.push(PlayerPage(self.app, self._data, self._saves, self._shot_log, player))

    def _welcome(self, seat: Seat) -> None:
        self.uncovered()
        place = [player.id for player in self._players].index(seat.player or "")
        self._pager.page = place // (_COLUMNS * _ROWS)
        self.attention.focus = ("player", seat.player)

    def handle(self, intent: Intent) -> bool:
        return self._pager.handle(intent)

    def draw(self, canvas: Canvas) -> None:
        canvas.backdrop("shell/table")
        room = widgets.panel(canvas, Box(190, 90, 1540, 920), tr("Players"))
        faces = Box(room.x, room.y + 6, room.w, room.h - 110)
        if not self._players:
            words = tr("Everyone who plays gets a page here,\nwith their wins and their records.")
            widgets.nothing_yet(canvas, faces, "trophy", words)
        cells = grid(faces, _COLUMNS, _ROWS, 18)
        for player, cell in zip(self._players[self._pager.showing], cells, strict=False):
            face, cups = portrait_of(player.seat, 0), self._cups[player.id]
            played = trn("{n} game", "{n} games", self._played[player.id])
            key, show = ("player", player.id), partial(self._open, player)
            tile(canvas, key, player.name, face, cell, show, detail=played)
            if cups:
                _draw_cups(canvas, cups, Box(cell.right - 84, cell.y + 150, 76, 92))
        foot = Box(room.x, room.bottom - 78, room.w, 76)
        widgets.back_button(canvas, foot._replace(w=220), self.back, first=True)
        self._pager.draw(canvas, Box.around(foot.centre, 340, foot.h))
        add = partial(ask_newcomer, self.app, self._data.household, self._welcome)
        spot = Box(foot.right - 320, foot.y, 320, foot.h)
        widgets.button(canvas, "new player", tr("New player"), spot, add, icon="plus")


def _draw_cups(canvas: Canvas, cups: int, box: Box) -> None:
    canvas.picture("shell/cup", box)
    if cups > 1:
        count = Box.around((box.centre[0], box.bottom - 8), 54, 32)
        canvas.plate(count, Finish(NIGHT, 16, canvas.theme.trim, 2))
        canvas.text(str(cups), count.inset(4, 0), Style(24, CREAM, SPACE_AGE))
