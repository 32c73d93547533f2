"""Choosing who is playing from the household's list, their portrait, and how much help they get."""

from collections.abc import Callable, Sequence
from functools import partial

from msgspec.structs import replace

from game.engine import seats
from game.engine.household import Household, Player
from game.engine.language import marked, tr
from game.engine.seats import HELP_NAMES, NAME_LIMIT, Help, Seat
from game.ui import widgets
from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.dialogs import Dialog, Pager
from game.ui.geometry import SCREEN, Box
from game.ui.intents import Intent
from game.ui.player_tiles import grid, tile
from game.ui.portraits import ANIMALS, portrait_of
from game.ui.text import Style
from game.ui.text_entry import TextEntry
from game.ui.theme import BOLD

HELP_DETAILS: dict[Help, str] = {
    "junior": marked(
        "Sees the marble’s path, has a gun that settles on a hole, and gets a second marble."
    ),
    "regular": marked(
        "Gets a short aim line, the tilt in degrees, and the trail of the last shot."
    ),
    "expert": marked("Gets no line and no numbers."),
}
_COLUMNS, _ROW_HEIGHT, _GAP = 6, 196, 14
_PER_PAGE = 2 * _COLUMNS - 1


def ask_name(app: App, accept: Callable[[str], object], text: str = "") -> None:
    advice = tr("Up to {limit} characters. Records are kept under this name.", limit=NAME_LIMIT)
    app.push(TextEntry(app, tr("Your name"), accept, text=text, limit=NAME_LIMIT, advice=advice))


def ask_newcomer(app: App, household: Household, joined: Callable[[Seat], object]) -> None:
    """A name and then a portrait. A name that the household knows gives that player."""

    def accept(typed: str) -> None:
        known = [player.id for player in household.players()]
        (seat,) = household.seat([seats.person(typed)])

        def announce() -> None:
            player = household.player(seat.player)
            joined(player.seat if player else seat)

        if seat.player in known:
            announce()
        else:
            app.push(PortraitPicker(app, household, seat, announce))

    ask_name(app, accept)


def help_row(canvas: Canvas, box: Box, help: Help, choose: Callable[[Help], object]) -> None:
    helps = [(tr(name), each) for each, name in HELP_NAMES.items()]
    widgets.choice_row(canvas, "help", box, helps, help, choose, min(30, box.w / 17))


class PortraitPicker(Dialog):
    def __init__(
        self, app: App, household: Household, seat: Seat, done: Callable[[], object]
    ) -> None:
        super().__init__(app)
        self._household, self._seat, self._done = household, seat, done

    def _pick(self, animal: str) -> None:
        self._household.set_portrait(self._seat.player, animal)
        self._done()

    def back(self) -> None:
        super().back()
        self._done()

    def draw(self, canvas: Canvas) -> None:
        room = widgets.panel(canvas, Box.around(SCREEN.centre, 1500, 700), tr("Choose a portrait"))
        cells = grid(room._replace(h=room.h - 100), _COLUMNS, 2)
        for (animal, name), cell in zip(ANIMALS.items(), cells, strict=True):
            pick, worn = self.closing(partial(self._pick, animal)), animal == self._seat.portrait
            picture = f"portraits/{animal}"
            tile(canvas, ("portrait", animal), tr(name), picture, cell, pick, chosen=worn)
        widgets.back_button(canvas, Box(room.x, room.bottom - 78, 220, 76), self.back)


class PlayerList(Dialog):
    """The household's faces, a page at a time, over whatever else a picker offers."""

    below: float = 0
    """The height of what else it offers."""

    def __init__(self, app: App, title: str, current: str | None) -> None:
        super().__init__(app)
        self._title, self.current = title, current
        self.add: Callable[[], object] | None = None
        """Takes a newcomer, where there may be one."""
        self.list_players(())

    def list_players(self, players: Sequence[Player]) -> None:
        self._players = sorted(players, key=lambda player: player.name.casefold())
        self._pager = Pager(self.app, len(players), _PER_PAGE)
        ids = [player.id for player in self._players]
        self._pager.page = ids.index(self.current) // _PER_PAGE if self.current in ids else 0

    def pick(self, player: Player) -> None:
        raise NotImplementedError

    def draw_below(self, canvas: Canvas, box: Box, foot: Box) -> None:
        widgets.back_button(canvas, foot._replace(w=220), self.back)

    def handle(self, intent: Intent) -> bool:
        return self._pager.handle(intent)

    def draw(self, canvas: Canvas) -> None:
        rows = 1 if len(self._players) < _COLUMNS else 2
        tall = rows * (_ROW_HEIGHT + _GAP) - _GAP
        sheet = Box.around(SCREEN.centre, 1500, tall + self.below + 220)
        room = widgets.panel(canvas, sheet, self._title)
        across = min(_COLUMNS, len(self._players) + bool(self.add))
        wide = (room.w + _GAP) * across / _COLUMNS - _GAP
        cells = iter(grid(Box(room.centre[0] - wide / 2, room.y, wide, tall), across, rows, _GAP))
        for player, cell in zip(self._players[self._pager.showing], cells, strict=False):
            key, face = ("player", player.id), portrait_of(player.seat, 0)
            pick, chosen = partial(self.pick, player), player.id == self.current
            tile(canvas, key, player.name, face, cell, pick, chosen=chosen)
        if self.add:
            tile(canvas, "new player", tr("New player"), "icons/plus", next(cells), self.add)
        foot = Box(room.x, room.bottom - 78, room.w, 76)
        self._pager.draw(canvas, Box.around(foot.centre, 330, 70))
        self.draw_below(canvas, Box(room.x, room.y + tall, room.w, self.below), foot)


class PlayerPicker(PlayerList):
    """For someone who plays alone, as in the arcade."""

    below = 220

    def __init__(
        self, app: App, household: Household, seat: Seat, chosen: Callable[[Seat], object]
    ) -> None:
        """`chosen` hears of each change as it is made."""
        super().__init__(app, tr("Who is playing?"), None)
        self._household, self._chosen = household, chosen
        self.add = partial(ask_newcomer, app, household, self._choose)
        self._choose(seat)

    def _choose(self, seat: Seat) -> None:
        (self._seat,) = self._household.seat([seat])
        self.current = self._seat.player
        self.list_players(self._household.players())
        self._chosen(self._seat)

    def pick(self, player: Player) -> None:
        self.app.sound.play("click")
        self._choose(player.seat)

    def _set_help(self, help: Help) -> None:
        self.app.sound.play("click")
        self._household.set_help(self.current, help)
        self._choose(replace(self._seat, help=help))

    def _change_portrait(self) -> None:
        refresh = partial(self._choose, self._seat)
        self.app.push(PortraitPicker(self.app, self._household, self._seat, refresh))

    def draw_below(self, canvas: Canvas, box: Box, foot: Box) -> None:
        dark, help = self.theme.dark, self._seat.help
        canvas.text(tr("Help at the gun"), Box(box.x, box.y + 24, box.w, 44), Style(32, dark, BOLD))
        row = Box.around((box.centre[0], box.y + 118), 780, 76)
        help_row(canvas, row, help, self._set_help)
        canvas.text(tr(HELP_DETAILS[help]), Box(box.x, row.bottom + 8, box.w, 56), Style(28, dark))
        spot, change = foot._replace(w=280), self._change_portrait
        widgets.button(canvas, "portrait", tr("Portrait"), spot, change, icon="pencil")
        widgets.close_button(canvas, Box(foot.right - 280, foot.y, 280, foot.h), self.back)
