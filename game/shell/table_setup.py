"""Setting the table: who sits where, and which rule options are on."""

from functools import partial
from typing import Literal

from game.engine import seats
from game.engine.booklet import about
from game.engine.rules import Options
from game.engine.seats import NAME_LIMIT, Level, Seat
from game.shell import catalog
from game.shell.room import Den
from game.ui import widgets
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.pictures import Finish
from game.ui.scene import Scene
from game.ui.text import Style
from game.ui.text_entry import TextEntry
from game.ui.theme import BOLD, CREAM, NIGHT, TEXT, mix

Sitter = Level | Literal["person", "nobody"]

_SITTERS: tuple[tuple[str, Sitter], ...] = (
    ("Person", "person"),
    ("Easy", "easy"),
    ("Normal", "normal"),
    ("Hard", "hard"),
    ("Empty", "nobody"),
)
_GUIDED = "guided"


class TableSetup(Scene):
    def __init__(self, den: Den, game: str, switches: frozenset[str]) -> None:
        super().__init__(den.stage)
        self._den, self._game = den, game
        self._table = catalog.scene_type(game)
        self.theme = self._table.theme
        self._sizes = catalog.find_game(game).sizes
        self._names = [f"Player {number + 1}" for number in range(self._sizes[-1])]
        self._sitters: list[Sitter] = ["person", "normal"]
        self._sitters += ["nobody"] * (self._sizes[-1] - 2)
        earlier = [head for _, head in den.saved_games() if len(head.seats) in self._sizes]
        if earlier:
            self._seat_as_before(earlier[0].seats)
        newcomer = all(head.game != game for head in earlier)
        self._on = switches | {_GUIDED} if newcomer else switches

    def _seat_as_before(self, before: list[Seat]) -> None:
        for number, seat in enumerate(before):
            self._sitters[number] = "easy" if seat.level == "random" else seat.level or "person"
            if not seat.level:
                self._names[number] = seat.name

    def _seats(self) -> list[Seat]:
        return [
            seats.person(self._names[number]) if who == "person" else seats.computer(who, number)
            for number, who in enumerate(self._sitters)
            if who != "nobody"
        ]

    def _seat(self, number: int, sitter: Sitter) -> None:
        self.stage.sound.play("click")
        self._sitters[number] = sitter

    def _ask_name(self, number: int) -> None:
        def accept(typed: str) -> None:
            self._names[number] = seats.person(typed).name

        advice = f"Up to {NAME_LIMIT} characters. Statistics are kept under this name."
        text = self._names[number]
        entry = TextEntry(
            self.stage, "Your name", accept, text=text, limit=NAME_LIMIT, advice=advice
        )
        self.stage.push(entry)

    def _flip(self, key: str) -> None:
        self.stage.sound.play("click")
        self._on ^= {key}

    def _start(self) -> None:
        self.stage.sound.play("box")
        options = Options(frozenset(self._on - {_GUIDED}))
        self._den.start(self._game, self._seats(), options, guided=_GUIDED in self._on)

    def draw(self, canvas: Canvas) -> None:
        canvas.backdrop("shell/table")
        self._table.preload(canvas)
        blurb = about(self._game)
        lid = Box(90, 150, 480, 500)
        canvas.plate(lid.inset(10), Finish(NIGHT, 4, shadow=30))
        canvas.picture(catalog.lid(self._game), lid)
        note = Box(lid.x, lid.bottom + 30, lid.w, 220)
        canvas.plate(note, Finish(self.theme.dark, 16, self.theme.trim, 2, shadow=14))
        canvas.text(blurb.tagline, Box(note.x + 24, note.y + 12, 432, 106), Style(28, CREAM, BOLD))
        rules = Box(note.x + 80, note.bottom - 96, note.w - 160, 74)
        read = partial(self._den.read_rules, self._game)
        widgets.button(canvas, "How to play", rules, read, icon="book")

        room = widgets.panel(canvas, Box(620, 100, 1230, 900), "Who is playing?")
        heading = Style(23, self.theme.dark, BOLD)
        canvas.text("Computer", Box(room.right - 512, room.y - 10, 376, 32), heading)
        canvas.plate(Box(room.right - 512, room.y + 24, 376, 3), Finish(self.theme.dark, 1))
        for number, row in enumerate(Box(room.x, room.y + 40, room.w, 376).rows(4, 22)):
            if number < len(self._sitters):
                self._draw_seat(canvas, number, row)
        canvas.plate(Box(room.x, room.y + 440, room.w, 2), Finish(mix(CREAM, NIGHT, 0.3), 1))
        switches = [(s.key, s.label, s.detail) for s in blurb.switches]
        switches.append((_GUIDED, "Teach me as I play", "Tips explain each step as it comes up."))
        rows = Box(room.x, room.y + 458, room.w, 216).rows(max(2, len(switches)), 8)
        for (key, label, detail), row in zip(switches, rows, strict=False):
            widgets.toggle(canvas, label, detail, row, key in self._on, partial(self._flip, key))
        foot = Box(room.x, room.bottom - 88, room.w, 86)
        widgets.button(canvas, "Back", foot._replace(w=220), self.back, icon="back")
        enough = len(self._seats()) in self._sizes
        if not enough:
            needed = f"Fill at least {self._sizes[0]} seats."
            canvas.text(needed, foot.inset(360, 0), Style(26, self.theme.accent, BOLD))
        begin = Box(foot.right - 340, foot.y, 340, foot.h)
        start = self._start if enough else None
        widgets.button(canvas, "Start", begin, start, look="primary", icon="play", size=38)

    def _draw_seat(self, canvas: Canvas, number: int, row: Box) -> None:
        sitter, dark = self._sitters[number], self.theme.dark
        badge = (row.x + 32, row.centre[1] - 2)
        name = Box(row.x + 78, row.y, 396, row.h)
        if sitter == "nobody":
            canvas.plate(Box.around(badge, 60), Finish(None, 30, mix(dark, CREAM, 0.6)))
            canvas.text("Nobody here", name, Style(26, mix(dark, CREAM, 0.3), TEXT))
        else:
            taken_before = sum(other != "nobody" for other in self._sitters[:number])
            widgets.emblem(canvas, taken_before, badge, 62)
        if sitter == "person":
            ask = partial(self._ask_name, number)
            label, key = self._names[number], ("name", number)
            widgets.button(canvas, label, name, ask, icon="pencil", key=key, font=BOLD, size=28)
        elif sitter != "nobody":
            robot = seats.computer(sitter, number).name
            widgets.icon_label(canvas, robot, "computer", name.inset(14, 6), Style(28, dark, BOLD))
        choices = Box(row.right - 642, row.y, 642, row.h)
        choose = partial(self._seat, number)
        widgets.choice_row(canvas, ("seat", number), choices, _SITTERS, sitter, choose)
