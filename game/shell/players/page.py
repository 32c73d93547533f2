"""One player's page: who they are at the left, and their records at the right."""

from collections.abc import Callable, Sequence
from functools import partial

from game.engine.accuracy import ShotLog
from game.engine.data_folder import DataFolder
from game.engine.household import Player, owners
from game.engine.language import marked, tr, trn
from game.engine.save_folder import SavedGame
from game.engine.seats import Help
from game.engine.statistics import record_of
from game.shell import catalog
from game.shell.players import sheets
from game.shell.players.aim import Aim
from game.ui import widgets
from game.ui.app import App
from game.ui.bar import Button
from game.ui.canvas import Canvas
from game.ui.dialogs import Pager, confirm
from game.ui.geometry import Box
from game.ui.intents import Intent
from game.ui.player_picker import PlayerList, PortraitPicker, ask_name, help_row
from game.ui.player_tiles import draw_face, grid
from game.ui.portraits import portrait_of
from game.ui.scene import Scene
from game.ui.shell_links import ToyRecord
from game.ui.text import Style
from game.ui.theme import BOLD

_SHEETS = {
    "games": marked("Games"),
    "rivals": marked("Head to head"),
    "aim": marked("Accuracy"),
    "toy": marked("Arcade"),
}
_SIDE = 420


class PlayerPage(Scene):
    def __init__(
        self, app: App, data: DataFolder, saves: Sequence[SavedGame], log: ShotLog, player: Player
    ) -> None:
        super().__init__(app)
        self._data, self._household, self._saves, self._log = data, data.household, saves, log
        self._player = player
        self._read_records()

    def _read_player(self) -> None:
        """After a merge, this is the player who remains."""
        players = self._household.players()
        self._player = owners(players).get(self._player.id, self._player)
        self._others = {each.id: each for each in players if each.id != self._player.id}

    def _read_records(self) -> None:
        self._read_player()
        games, heads = catalog.playable(), [saved.summary for saved in self._saves]
        score_lists = {game: catalog.listing(game).about.scores for game in games}
        evenings, others = self._data.evenings.all(), list(self._others.values())
        record = record_of(self._player, others, heads, evenings, score_lists)
        self._played, self._evenings = record.played, record.evenings
        self._games = sorted(record.games.items(), key=lambda g: (games.index(g[0].game), g[0]))
        self._rivals = sorted(record.rivals.items(), key=lambda r: (not r[0].player, -r[1].played))
        self._aim = Aim(self._player, self._saves, self._log)
        self._toy: ToyRecord | None = None
        self._turn_to("games")

    def _turn_to(self, sheet: str) -> None:
        self._sheet = sheet
        rows = {"games": len(self._games), "rivals": len(self._rivals)}.get(sheet, 0)
        self._pager = Pager(self.app, rows, sheets.ROWS)
        if sheet in ("aim", "toy"):
            self._toy = self._toy or catalog.toy_record(self._data, self._player)

    def _flip_to(self, sheet: str) -> None:
        self.app.sound.play("flip")
        self._turn_to(sheet)

    @property
    def animating(self) -> bool:
        return self._sheet == "aim" and self._aim.counting

    def update(self, seconds: float) -> None:
        if self.animating:
            self._aim.advance(seconds)

    def closed(self) -> None:
        self._aim.keep()

    def handle(self, intent: Intent) -> bool:
        return self._pager.handle(intent)

    # Changing the player.

    def _rename(self) -> None:
        def accept(typed: str) -> None:
            self._household.rename(self._player.id, typed)
            self._read_player()

        ask_name(self.app, accept, self._player.name)

    def _change_portrait(self) -> None:
        self.app.push(
            PortraitPicker(self.app, self._household, self._player.seat, self._read_player)
        )

    def _set_help(self, help: Help) -> None:
        self.app.sound.play("click")
        self._household.set_help(self._player.id, help)
        self._read_player()

    def _choose_twin(self) -> None:
        self.app.push(TwinPicker(self.app, list(self._others.values()), self._ask_to_merge))

    def _ask_to_merge(self, into: Player) -> None:
        def merge() -> None:
            self._household.merge(self._player.id, into.id)
            self._read_records()

        words = tr(
            "{name} will leave the list, and {other} will have the games, stars and best scores "
            "of both. This cannot be undone.",
            name=self._player.name,
            other=into.name,
        )
        deed = Button("merge", tr("Merge"), merge, "copy")
        confirm(self.app, tr("Merge these two?"), words, deed)

    def _ask_to_remove(self) -> None:
        def remove() -> None:
            self._household.remove(self._player.id)
            self.app.pop()

        words = tr(
            "{name} will leave the list, and their records and stars will be gone for good. "
            "The saved games stay, and still count for everyone else.",
            name=self._player.name,
        )
        deed = Button("remove", tr("Remove"), remove, "trash")
        confirm(self.app, tr("Remove this player?"), words, deed)

    # Drawing.

    def draw(self, canvas: Canvas) -> None:
        canvas.backdrop("shell/table")
        title = widgets.brief(canvas, self._player.name, 900)
        room = widgets.panel(canvas, Box(70, 70, 1780, 970), title, font=BOLD)
        self._draw_player(canvas, room._replace(w=_SIDE))
        right = Box(room.x + _SIDE + 40, room.y, room.w - _SIDE - 40, room.h)
        tabs = [(tr(name), sheet) for sheet, name in _SHEETS.items()][: 4 if catalog.toy() else 2]
        widgets.choice_row(
            canvas, "sheet", right._replace(h=76), tabs, self._sheet, self._flip_to, 30
        )
        body, showing = Box(right.x, right.y + 94, right.w, right.h - 186), self._pager.showing
        if self._sheet == "games":
            sheets.draw_games(canvas, body, self._games[showing])
        elif self._sheet == "rivals":
            sheets.draw_rivals(canvas, body, self._rivals[showing], self._others)
        elif self._toy and self._sheet == "aim":
            sheets.draw_aim(canvas, body._replace(h=body.h + 80), self._aim, self._toy.holes)
        elif self._toy:
            sheets.draw_toy(canvas, body, self._toy)
        self._pager.draw(canvas, Box(room.right - 340, room.bottom - 78, 340, 76))

    def _draw_player(self, canvas: Canvas, side: Box) -> None:
        dark, evenings, x = self.theme.dark, self._evenings, side.centre[0]
        draw_face(canvas, portrait_of(self._player.seat, 0), (x, side.y + 146), 290, dark)
        if evenings.won:
            canvas.picture("shell/cup", Box(side.right - 140, side.y + 140, 136, 164))
        played = trn("{n} game", "{n} games", self._played)
        canvas.text(played, Box(side.x, side.y + 304, side.w, 44), Style(32, dark, BOLD))
        if evenings.played:
            words = trn(
                "Champion of {won} of {n} evening",
                "Champion of {won} of {n} evenings",
                evenings.played,
                won=evenings.won,
            )
            canvas.text(words, Box(side.x, side.y + 348, side.w, 40), Style(26, dark))
        canvas.text(tr("Help at the gun"), Box(side.x, side.y + 410, side.w, 40), Style(26, dark))
        help_row(canvas, Box(side.x, side.y + 454, side.w, 70), self._player.help, self._set_help)
        changes = [
            Button("rename", tr("Rename"), self._rename, "pencil"),
            Button("portrait", tr("Portrait"), self._change_portrait, "person"),
            Button("merge with", tr("Merge"), self._choose_twin if self._others else None, "copy"),
            Button("remove player", tr("Remove"), self._ask_to_remove, "trash"),
        ]
        for change, cell in zip(
            changes, grid(Box(side.x, side.y + 570, side.w, 156), 2, 2, 10), strict=True
        ):
            change.draw(canvas, cell, size=26)
        widgets.back_button(canvas, Box(side.x, side.bottom - 78, 205, 76), self.back, first=True)


class TwinPicker(PlayerList):
    def __init__(
        self, app: App, players: Sequence[Player], chosen: Callable[[Player], object]
    ) -> None:
        super().__init__(app, tr("Who is the same person?"), None)
        self._chosen = chosen
        self.list_players(players)

    def pick(self, player: Player) -> None:
        self.closing(partial(self._chosen, player))()
