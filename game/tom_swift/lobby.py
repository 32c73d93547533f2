"""The arcade's five doors."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.engine.language import marked, tr
from game.engine.rules import Options
from game.engine.seats import HELP_NAMES
from game.tom_swift.arcade.challenge import ChallengeScene
from game.tom_swift.arcade.hall import ARCADE_ART, Menu
from game.tom_swift.arcade.level_list import LevelList, star_count
from game.tom_swift.arcade.practice import PracticeScene
from game.tom_swift.arcade.range_list import Choose, RangeList
from game.tom_swift.arcade.records import Records
from game.tom_swift.arcade.trophies import toy_record
from game.tom_swift.arcade.visitor_lobby import VisitorLobby
from game.tom_swift.editor.workshop import Workshop
from game.tom_swift.gun import Range
from game.tom_swift.gun.range_files import PRINTED, load_range, own_ranges, shipped_ranges
from game.ui import widgets
from game.ui.app import App
from game.ui.bar import Button, Prompt, draw_bar
from game.ui.canvas import Canvas
from game.ui.geometry import SCREEN, Box
from game.ui.pictures import Picture
from game.ui.player_picker import PlayerPicker
from game.ui.scene import Scene
from game.ui.shell_links import Library, ToyVisit
from game.ui.text import Style, cut_to
from game.ui.theme import NAVY

__all__ = ["open_toy", "open_toy_for_visit", "toy_boards", "toy_record"]

DUEL = "duel"

_DOORS = {
    "tricks": (
        marked("Trick shots"),
        marked("Banks, slingshots and gaps to time, in four worlds."),
    ),
    "duel": (marked("Duel"), marked("Two to four players. Marbles stay, and get knocked about.")),
    "challenge": (marked("Challenge"), marked("One minute, and a table of best scores.")),
    "practice": (marked("Free practice"), marked("Any range, for as long as you like.")),
    "editor": (marked("Editor"), marked("Build a range of your own, and give it to a friend.")),
}
_RANGES = {
    PRINTED: marked("As printed, on a table that leans"),
    "space": marked("Planets that pull, and a satellite"),
    "air": marked("Crosswinds and a propeller"),
    "undersea": marked("Thick water, currents and kelp"),
    "land": marked("Slopes, sand and springy cacti"),
}
_ROW = Box(50, 262, 1820, 590)


class Lobby(Menu):
    def __init__(self, app: App, library: Library, leave: Callable[[], None]) -> None:
        super().__init__(app)
        self._library, self._leave, self._folder = library, leave, library.data.root
        self._records = Records(self._folder, library.data.household, library.data.complain)
        self._range_ids = {path: name for name, path in shipped_ranges().items()}
        self.pictures = [Picture(f"{ARCADE_ART}/hall", SCREEN.size, backdrop=True)]
        duels = library.saved_games(DUEL)
        self._duel = next((saved.path for saved in duels if not saved.summary.finished), None)
        self.uncovered()

    def uncovered(self) -> None:
        self._stars = star_count(self._records)

    def back(self) -> None:
        self.app.sound.play("back")
        self._leave()

    def _enter(self, door: str) -> None:
        app, title = self.app, tr(_DOORS[door][0])
        match door:
            case "tricks":
                app.push(LevelList(app, self._records, self._folder))
            case "duel":
                self._choose_range(title, self._set_up_duel)
            case "practice":
                self._choose_range(title, self._practise)
            case "challenge":
                prompt, paths = Prompt(tr("Choose a range.")), list(self._range_ids)
                app.push(RangeList(app, title, prompt, lambda: paths, self._challenge, self._best))
            case _:
                app.push(Workshop(app, self._folder, self._records.seat.help))

    def _choose_range(self, title: str, choose: Choose) -> None:
        def paths() -> list[Path]:
            return [*self._range_ids, *own_ranges(self._folder)]

        self.app.push(
            RangeList(self.app, title, Prompt(tr("Choose a range.")), paths, choose, self._about)
        )

    def _about(self, path: Path) -> str:
        return tr(_RANGES.get(self._range_ids.get(path, ""), marked("A range of your own")))

    def _best(self, path: Path) -> str:
        for best in self._records.best_scores(self._range_ids[path]):
            return tr("{score:,} by {name}", score=best.points, name=cut_to(best.name, 16))
        return tr("No score yet")

    def _practise(self, path: Path, table: Range) -> None:
        newcomer = not (self._records.wins() or self._records.best_scores(PRINTED))
        teaching = newcomer and self._range_ids.get(path) == PRINTED
        help = self._records.seat.help
        self.app.push(
            PracticeScene(self.app, table.open_play, help, self.app.pop, teaching=teaching)
        )

    def _challenge(self, path: Path, table: Range) -> None:
        self.app.push(
            ChallengeScene(self.app, self._range_ids[path], table, self._records, self.app.pop)
        )

    def _set_up_duel(self, path: Path, table: Range) -> None:
        self._library.set_up(DUEL, Options(board=str(path)))

    def _pick_player(self) -> None:
        records = self._records
        self.app.push(PlayerPicker(self.app, records.household, records.seat, records.take_seat))

    def draw(self, canvas: Canvas) -> None:
        self.draw_marquee(canvas)
        for (door, (name, about)), box in zip(
            _DOORS.items(), _ROW.columns(len(_DOORS), 26), strict=True
        ):
            poster, enter = f"{ARCADE_ART}/{door}", partial(self._enter, door)
            below = self.card(canvas, door, tr(name), box, poster, enter, door == "tricks")
            canvas.text(tr(about), below.inset(6, 0), Style(26, NAVY, valign="top"))
            if door == DUEL and self._duel:
                spot = Box(box.x + 30, box.bottom + 20, box.w - 60, 72)
                resume = partial(self._library.resume, self._duel)
                widgets.button(canvas, "continue", tr("Continue"), spot, resume, icon="play")
        seat = self._records.seat
        who = tr("{name} is playing.", name=seat.name)
        change = Button("player", tr("Player and help"), self._pick_player, "person")
        shelf = Button("shelf", tr("Shelf"), self.back, "shelf")
        draw_bar(
            canvas,
            Prompt(who, detail=f"{tr(HELP_NAMES[seat.help])} · {self._stars}", others=[change]),
            [shelf],
        )


def open_toy(app: App, leave: Callable[[], None], library: Library) -> Scene:
    return Lobby(app, library, leave)


def open_toy_for_visit(app: App, visit: ToyVisit) -> Scene:
    return VisitorLobby(app, visit)


def toy_boards() -> dict[str, str]:
    return {board: tr(load_range(path).name) for board, path in shipped_ranges().items()}
