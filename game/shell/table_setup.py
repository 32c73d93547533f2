"""Setting the table: the seats, the rules and Start. All else is under More."""

from abc import abstractmethod
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from game.engine.errors import BadInput
from game.engine.language import sentence, tr, tr_as, trn
from game.engine.last_table import Choices, LastTable
from game.engine.listing import About, Switch
from game.engine.rules import HOUSE_RULES, AnyGame, Options
from game.engine.seats import Seat
from game.shell import catalog
from game.shell.seating import Seating
from game.shell.table_options import MoreDialog, TableOptions, look_at
from game.ui import widgets
from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.plates import Finish
from game.ui.scene import Scene
from game.ui.shell_links import Library
from game.ui.text import Style
from game.ui.theme import BOLD, CREAM, NIGHT, TEXT

_SHEET = Box(620, 100, 1230, 900)
_RULES_HEIGHT = 150


class SetupScene(Scene):
    """What setting up one game and setting up an evening have in common."""

    def __init__(
        self,
        app: App,
        library: Library,
        name: str,
        games: Sequence[About],
        sizes: range,
        offered: Sequence[Switch],
        usual: Choices,
    ) -> None:
        """Choices are remembered under `name`. Until there are any, they are the `usual` ones."""
        super().__init__(app)
        self.library, self._name, self._sizes = library, name, sizes
        self._has_house_rules = any(about.house_rules for about in games)
        last, heads = library.data.last_table.read(LastTable), library.saved_games()
        tables = (last.seats, *(saved.summary.seats for saved in heads))
        before = next((table for table in tables if len(table) in sizes), ())
        self._gives_help = any(about.gives_help for about in games)
        self.seating = Seating(app, library.data.household, sizes[-1], before, self._gives_help)
        self.last = last.games.get(name, usual)
        keys = {switch.key for switch in offered}
        keys |= {HOUSE_RULES} if self._has_house_rules else set()
        newcomer = not {about.name for about in games} <= {saved.summary.game for saved in heads}
        self.options = TableOptions(offered, frozenset(self.last.switches) & keys, newcomer)
        self.game: AnyGame | None = None
        """The game whose boards are on offer."""

    @abstractmethod
    def begin(self, seats: Sequence[Seat]) -> None:
        """Raises BadInput if play cannot begin."""

    @abstractmethod
    def draw_side(self, canvas: Canvas) -> None: ...

    @abstractmethod
    def house_rules_line(self) -> str: ...

    def choices(self) -> Choices:
        board, own = self.options.board, self.library.data.root / "boards"
        name = board.path.name if board and board.path.parent == own else None
        return Choices(sorted(self.options.on), name)

    def _start(self) -> None:
        self.app.sound.play("box")
        data = self.library.data
        seats = data.household.seat(self.seating.seats)
        for seat in seats if self._gives_help else ():
            data.household.set_help(seat.player, seat.help)
        last = data.last_table.read(LastTable)
        last.seats, last.games[self._name] = seats, self.choices()
        data.last_table.write(last)
        try:
            self.begin(seats)
        except BadInput as problem:
            self.app.notify(sentence(str(problem)))

    def _choose_rules(self, house: bool) -> None:
        self.app.sound.play("click")
        on = self.options.on
        self.options.on = on | {HOUSE_RULES} if house else on - {HOUSE_RULES}

    def _open_more(self) -> None:
        self.app.push(MoreDialog(self.app, self.options, self.library.data.root, self.game))

    def draw(self, canvas: Canvas) -> None:
        canvas.backdrop("shell/table")
        self.draw_side(canvas)
        sheet = _SHEET if self._has_house_rules else _SHEET.inset(0, _RULES_HEIGHT / 2 + 14)
        room = widgets.panel(canvas, sheet, tr("Who is playing?"))
        self.seating.draw(canvas, Box(room.x, room.y + 14, room.w, 410))
        if self._has_house_rules:
            self._draw_rules(canvas, Box(room.x, room.y + 456, room.w, _RULES_HEIGHT + 20))
        foot = Box(room.x, room.bottom - 88, room.w, 86)
        widgets.back_button(canvas, foot._replace(w=220), self.back)
        more = Box(foot.x + 236, foot.y, 220, foot.h)
        widgets.button(canvas, "more", tr("More"), more, self._open_more, icon="gear")
        enough, note = len(self.seating.seats) in self._sizes, Box(room.x, foot.y - 56, room.w, 44)
        if not enough:
            needed = trn("Fill at least {n} seat.", "Fill at least {n} seats.", self._sizes[0])
            canvas.text(needed, note, Style(28, self.theme.accent, BOLD, "right"))
        elif brief := self.options.in_brief():
            words = widgets.brief(canvas, brief, note.w)
            canvas.text(words, note, Style(26, self.theme.dark, BOLD, "right"))
        spot, start = Box(foot.right - 340, foot.y, 340, foot.h), self._start if enough else None
        label = tr_as("button", "Start")
        widgets.button(canvas, "start", label, spot, start, look="primary", icon="play", size=38)

    def _draw_rules(self, canvas: Canvas, row: Box) -> None:
        choices = [
            (False, tr("As printed"), tr("The rules just as they came in the old box."), "book"),
            (True, tr("House rules"), self.house_rules_line(), "star"),
        ]
        for (house, label, line, icon), box in zip(choices, row.columns(2, 18), strict=True):
            chosen = house == (HOUSE_RULES in self.options.on)
            look: widgets.Look = "chosen" if chosen else "plain"
            choose = partial(self._choose_rules, house)
            widgets.button(canvas, ("house rules", house), label, box, choose, look=look, bare=True)
            ink, face = self.theme.paper if chosen else self.theme.dark, box.moved(0, 4 * chosen)
            title = Box(face.x + 20, face.y + 10, face.w - 40, 56)
            style = Style(38, ink, self.theme.display)
            widgets.icon_label(canvas, label, "check" if chosen else icon, title, style)
            words = Box(face.x + 12, title.bottom - 2, face.w - 24, face.h - 80)
            canvas.text(line, words, Style(24, ink, TEXT))


class TableSetup(SetupScene):
    def __init__(
        self, app: App, library: Library, game: str, given: Options, printed: bool = False
    ) -> None:
        """What is `given`, and a wish for the `printed` rules, override the last table."""
        self._listing, self._given = catalog.listing(game), given
        about = self._listing.about
        rules, screen = catalog.find_game(game), catalog.screen_type(game)
        super().__init__(app, library, game, [about], rules.sizes, about.switches, Choices())
        self.game, self.theme, self.pictures = rules, screen.theme, screen.pictures
        self.options.on = self.options.on - {HOUSE_RULES} if printed else self.options.on
        self.options.on |= given.switches
        if rules.check_board and given.board:
            self.options.board = look_at(rules, Path(given.board))
        elif rules.check_board and self.last.board:
            board = look_at(rules, library.data.root / "boards" / self.last.board)
            if board.fault:
                app.notify(tr("{file} cannot be used, so the usual board is out.", file=board.name))
            else:
                self.options.board = board

    def house_rules_line(self) -> str:
        return tr(self._listing.about.house_rules)

    def begin(self, seats: Sequence[Seat]) -> None:
        about, own = self._listing.about, self.options.board
        board = self._given.board if about.takes_board else str(own.path) if own else None
        options = replace(self._given, switches=self.options.on, board=board)
        self.library.start(about.name, seats, options, guided=self.options.guided)

    def draw_side(self, canvas: Canvas) -> None:
        about, lid = self._listing.about, Box(90, 150, 480, 500)
        canvas.plate(lid.inset(10), Finish(NIGHT, 4, shadow=30))
        canvas.picture(self._listing.lid, lid)
        note = Box(lid.x, lid.bottom + 30, lid.w, 220)
        canvas.plate(note, Finish(self.theme.dark, 16, self.theme.trim, 2, shadow=14))
        words = Box(note.x + 24, note.y + 12, 432, 106)
        canvas.text(tr(about.tagline), words, Style(28, CREAM, BOLD))
        rules = Box(note.x + 80, note.bottom - 96, note.w - 160, 74)
        read = partial(self.library.read_rules, about.name)
        widgets.button(canvas, "rules", tr("How to play"), rules, read, icon="book")
