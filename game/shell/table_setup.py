"""Setting the table: who sits where, and which rule options are on."""

from functools import partial
from typing import Literal

from msgspec.structs import replace

from game.engine import seats
from game.engine.errors import BadInput
from game.engine.language import marked, sentence, tr, tr_as, trn
from game.engine.rules import Options
from game.engine.seats import HELP_NAMES, NAME_LIMIT, Level, Seat
from game.shell import catalog
from game.ui import widgets
from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.coach import teaching_toggle
from game.ui.geometry import Box
from game.ui.pictures import Finish
from game.ui.player_picker import HELP_DETAILS
from game.ui.scene import Scene
from game.ui.shell_links import Library
from game.ui.text import Style
from game.ui.text_entry import TextEntry
from game.ui.theme import BOLD, CREAM, NIGHT, TEXT, mix

Occupant = Level | Literal["person", "nobody"]

_OCCUPANTS: tuple[tuple[str, Occupant], ...] = (
    (marked("Person"), "person"),
    (marked("Easy"), "easy"),
    (marked("Normal"), "normal"),
    (marked("Hard"), "hard"),
    (marked("Empty"), "nobody"),
)
_GUIDED = "guided"


class TableSetup(Scene):
    def __init__(self, app: App, library: Library, game: str, options: Options) -> None:
        super().__init__(app)
        self._library, self._game, self._options = library, game, options
        screen = catalog.screen_type(game)
        self.theme, self.pictures = screen.theme, screen.pictures
        self._sizes = catalog.find_game(game).sizes
        self._people = [seats.guest(number) for number in range(self._sizes[-1])]
        self._occupants: list[Occupant] = ["person", "normal"]
        self._occupants += ["nobody"] * (self._sizes[-1] - 2)
        earlier = [s.summary for s in library.saved_games() if len(s.summary.seats) in self._sizes]
        if earlier:
            self._seat_as_before(earlier[0].seats)
        newcomer = all(head.game != game for head in earlier)
        self._on = options.switches | {_GUIDED} if newcomer else options.switches

    def _seat_as_before(self, before: list[Seat]) -> None:
        for number, seat in enumerate(before):
            self._occupants[number] = "easy" if seat.level == "random" else seat.level or "person"
            if not seat.level:
                self._people[number] = replace(seat, stand_in=None)

    def _seats(self) -> list[Seat]:
        helped = catalog.listing(self._game).about.gives_help
        people = [seat if helped else replace(seat, help="regular") for seat in self._people]
        return [
            people[number] if who == "person" else seats.computer(who, number)
            for number, who in enumerate(self._occupants)
            if who != "nobody"
        ]

    def _seat(self, number: int, occupant: Occupant) -> None:
        self.app.sound.play("click")
        self._occupants[number] = occupant

    def _ask_name(self, number: int) -> None:
        def accept(typed: str) -> None:
            self._people[number] = self._library.data.household.find(seats.person(typed))

        advice = tr(
            "Up to {limit} characters. Statistics are kept under this name.", limit=NAME_LIMIT
        )
        text = self._people[number].name
        entry = TextEntry(
            self.app, tr("Your name"), accept, text=text, limit=NAME_LIMIT, advice=advice
        )
        self.app.push(entry)

    def _change_help(self, number: int) -> None:
        self.app.sound.play("click")
        seat, helps = self._people[number], list(HELP_NAMES)
        self._people[number] = replace(seat, help=helps[helps.index(seat.help) - 1])

    def _flip(self, key: str) -> None:
        self.app.sound.play("click")
        self._on ^= {key}

    def _start(self) -> None:
        self.app.sound.play("box")
        options = replace(self._options, switches=frozenset(self._on - {_GUIDED}))
        try:
            self._library.start(self._game, self._seats(), options, guided=_GUIDED in self._on)
        except BadInput as problem:
            self.app.notify(sentence(str(problem)))

    def draw(self, canvas: Canvas) -> None:
        canvas.backdrop("shell/table")
        blurb = catalog.listing(self._game).about
        lid = Box(90, 150, 480, 500)
        canvas.plate(lid.inset(10), Finish(NIGHT, 4, shadow=30))
        canvas.picture(catalog.listing(self._game).lid, lid)
        note = Box(lid.x, lid.bottom + 30, lid.w, 220)
        canvas.plate(note, Finish(self.theme.dark, 16, self.theme.trim, 2, shadow=14))
        canvas.text(
            tr(blurb.tagline), Box(note.x + 24, note.y + 12, 432, 106), Style(28, CREAM, BOLD)
        )
        rules = Box(note.x + 80, note.bottom - 96, note.w - 160, 74)
        read = partial(self._library.read_rules, self._game)
        widgets.button(canvas, "rules", tr("How to play"), rules, read, icon="book")

        room = widgets.panel(canvas, Box(620, 100, 1230, 900), tr("Who is playing?"))
        heading = Style(23, self.theme.dark, BOLD)
        canvas.text(tr("Computer"), Box(room.right - 442, room.y - 10, 324, 32), heading)
        canvas.plate(Box(room.right - 442, room.y + 24, 324, 3), Finish(self.theme.dark, 1))
        for number, row in enumerate(Box(room.x, room.y + 40, room.w, 376).rows(4, 22)):
            if number < len(self._occupants):
                self._draw_seat(canvas, number, row)
        canvas.plate(Box(room.x, room.y + 440, room.w, 2), Finish(mix(CREAM, NIGHT, 0.3), 1))
        rows = [
            cell
            for row in Box(room.x, room.y + 458, room.w, 224).rows(2, 8)
            for cell in row.columns(2, 12)
        ]
        for switch, row in zip(blurb.switches, rows, strict=False):
            on, flip = switch.key in self._on, partial(self._flip, switch.key)
            widgets.toggle(canvas, switch.key, tr(switch.label), tr(switch.detail), row, on, flip)
        guided = _GUIDED in self._on
        teaching_toggle(canvas, rows[len(blurb.switches)], guided, partial(self._flip, _GUIDED))
        foot = Box(room.x, room.bottom - 88, room.w, 86)
        widgets.back_button(canvas, foot._replace(w=220), self.back)
        enough = len(self._seats()) in self._sizes
        if not enough:
            needed = trn("Fill at least {n} seat.", "Fill at least {n} seats.", self._sizes[0])
            canvas.text(needed, foot.inset(360, 0), Style(26, self.theme.accent, BOLD))
        begin = Box(foot.right - 340, foot.y, 340, foot.h)
        start = self._start if enough else None
        widgets.button(
            canvas,
            "start",
            tr_as("button", "Start"),
            begin,
            start,
            look="primary",
            icon="play",
            size=38,
        )

    def _draw_seat(self, canvas: Canvas, number: int, row: Box) -> None:
        occupant, dark = self._occupants[number], self.theme.dark
        badge = (row.x + 32, row.centre[1] - 2)
        name = Box(row.x + 78, row.y, 486, row.h)
        if occupant == "nobody":
            canvas.plate(Box.around(badge, 60), Finish(None, 30, mix(dark, CREAM, 0.6)))
            canvas.text(tr("Nobody here"), name, Style(26, mix(dark, CREAM, 0.3), TEXT))
        else:
            taken_before = sum(other != "nobody" for other in self._occupants[:number])
            widgets.emblem(canvas, taken_before, badge, 62)
        if occupant == "person":
            if catalog.listing(self._game).about.gives_help:
                name, help = name._replace(w=352), self._people[number].help
                spot, change = (
                    Box(name.right + 6, row.y, 128, row.h),
                    partial(self._change_help, number),
                )
                tip = f"{tr('Help at the gun')}\n{tr(HELP_DETAILS[help])}"
                widgets.button(
                    canvas, ("help", number), tr(HELP_NAMES[help]), spot, change, tip=tip, size=26
                )
            ask = partial(self._ask_name, number)
            label, key = self._people[number].name, ("name", number)
            widgets.button(canvas, key, label, name, ask, icon="pencil", font=BOLD, size=28)
        elif occupant != "nobody":
            robot = seats.computer(occupant, number).name
            widgets.icon_label(canvas, robot, "computer", name.inset(14, 6), Style(28, dark, BOLD))
        choices = Box(row.right - 552, row.y, 552, row.h)
        choose = partial(self._seat, number)
        widgets.choice_row(
            canvas,
            ("seat", number),
            choices,
            [(tr(label), who) for label, who in _OCCUPANTS],
            occupant,
            choose,
        )
