"""Choosing who is playing from the household's list, and how much help they get."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from game.engine import seats
from game.engine.household import Household
from game.engine.language import marked, tr
from game.engine.seats import HELP_NAMES, NAME_LIMIT, Help, Seat
from game.ui import widgets
from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.dialogs import Dialog, Pager
from game.ui.geometry import SCREEN, Box
from game.ui.intents import Intent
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
_COLUMNS, _ROWS = 3, 3


class PlayerPicker(Dialog):
    def __init__(
        self, app: App, household: Household, seat: Seat, chosen: Callable[[Seat], object]
    ) -> None:
        """`chosen` hears of each change as it is made."""
        super().__init__(app)
        self._household, self._chosen = household, chosen
        self._choose(seat)

    def _choose(self, seat: Seat) -> None:
        (self._seat,) = self._household.seat([seat])
        self._household.set_help(self._seat)
        self._players = self._household.players()
        self._pager = Pager(self.app, len(self._players), _COLUMNS * _ROWS)
        ids = [player.id for player in self._players]
        if self._seat.player in ids:
            self._pager.page = ids.index(self._seat.player) // (_COLUMNS * _ROWS)
        self._chosen(self._seat)

    def _pick(self, seat: Seat) -> None:
        self.app.sound.play("click")
        self._choose(seat)

    def _add(self) -> None:
        def accept(typed: str) -> None:
            self._choose(self._household.find(seats.person(typed)))

        advice = tr("Up to {limit} characters.", limit=NAME_LIMIT)
        self.app.push(TextEntry(self.app, tr("Your name"), accept, limit=NAME_LIMIT, advice=advice))

    def handle(self, intent: Intent) -> bool:
        return self._pager.handle(intent)

    def draw(self, canvas: Canvas) -> None:
        dark, seat = self.theme.dark, self._seat
        room = widgets.panel(canvas, Box.around(SCREEN.centre, 1400, 800), tr("Who is playing?"))
        rows = room._replace(h=280).rows(_ROWS, 14)
        cells = [cell for row in rows for cell in row.columns(_COLUMNS, 14)]
        for player, cell in zip(self._players[self._pager.showing], cells, strict=False):
            look: widgets.Look = "chosen" if player.id == seat.player else "plain"
            pick, name = partial(self._pick, player.seat), player.name[:NAME_LIMIT]
            widgets.button(
                canvas, ("player", player.id), name, cell, pick, look=look, font=BOLD, size=28
            )
        canvas.text(
            tr("Help at the gun"), Box(room.x, room.y + 320, room.w, 44), Style(32, dark, BOLD)
        )
        row = Box.around((room.centre[0], room.y + 420), 780, 76)
        helps = [(tr(name), help) for help, name in HELP_NAMES.items()]
        widgets.choice_row(
            canvas,
            "help",
            row,
            helps,
            seat.help,
            lambda help: self._pick(replace(seat, help=help)),
            30,
        )
        canvas.text(
            tr(HELP_DETAILS[seat.help]), Box(room.x, row.bottom + 10, room.w, 80), Style(28, dark)
        )
        foot = Box(room.x, room.bottom - 78, room.w, 76)
        widgets.button(
            canvas, "new player", tr("New player"), foot._replace(w=320), self._add, icon="plus"
        )
        self._pager.draw(canvas, Box.around(foot.centre, 330, 70))
        widgets.close_button(canvas, Box(foot.right - 280, foot.y, 280, foot.h), self.back)
