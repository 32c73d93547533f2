"""The trick shots, a world at a time, with the stars that the player has won."""

from functools import partial
from pathlib import Path

from game.engine.language import tr, tr_as
from game.tom_swift.arcade.range_list import RangeList
from game.tom_swift.arcade.records import Records, own_level_id, stars_in
from game.tom_swift.arcade.trick import TrickScene, draw_stars, stars_in_words
from game.tom_swift.board import AREAS, Area
from game.tom_swift.glossary import card_name
from game.tom_swift.gun import Range
from game.tom_swift.gun.range_files import own_ranges, shipped_levels
from game.ui import widgets
from game.ui.app import App
from game.ui.bar import Prompt
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.plates import Finish
from game.ui.theme import CREAM, MUSTARD


def star_count(records: Records) -> str:
    return stars_in_words(*stars_in(records.wins()))


class LevelList(RangeList):
    grid = 5, 2
    room = Box(50, 286, 1820, 660)

    def __init__(self, app: App, records: Records, folder: Path) -> None:
        self._records, self._folder = records, folder
        self._ids = {path: level for level, path in shipped_levels().items()}
        wins = records.wins()
        unfinished = (world for world in AREAS if shipped_levels(world).keys() - wins)
        self._world: Area | None = next(unfinished, AREAS[0])
        super().__init__(app, tr("Trick shots"), Prompt(""), self._levels, self._play)

    def _levels(self) -> list[Path]:
        if self._world:
            return list(shipped_levels(self._world).values())
        own = ((path, self.opened(path)) for path in own_ranges(self._folder))
        return [path for path, found in own if isinstance(found, str) or found.level]

    def uncovered(self) -> None:
        super().uncovered()
        self._wins, name = self._records.wins(), self._records.seat.name
        stars = tr("{name} has {stars}.", name=name, stars=star_count(self._records))
        self.prompt = Prompt(tr("Choose a level. Win within par for three stars."), detail=stars)

    def _id(self, path: Path) -> str:
        found = self.opened(path)
        return self._ids.get(path) or (own_level_id(found) if isinstance(found, Range) else "")

    def _turn_to(self, world: Area | None) -> None:
        self.app.sound.play("flip")
        self._world = world
        self.uncovered()

    def _play(self, path: Path, table: Range) -> None:
        order = list(self._ids) if path in self._ids else self.paths
        later = order[order.index(path) + 1 :]
        keep = partial(self._records.keep_win, self._id(path))
        following = partial(self._go_on, later[0]) if later else None
        self.app.push(
            TrickScene(self.app, table, self._records.seat.help, self.app.pop, keep, following)
        )

    def _go_on(self, path: Path) -> None:
        self._world = next(
            (world for world in AREAS if path in shipped_levels(world).values()), None
        )
        self.app.pop()
        self.attention.focus = ("range", path)
        self.open(path)

    def is_first(self, path: Path) -> bool:
        return self._id(path) not in self._wins

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        tabs: list[tuple[str, Area | None]] = [(card_name(world), world) for world in AREAS]
        tabs.append((tr_as("levels", "Your own"), None))
        canvas.plate(Box(296, 162, 1328, 102), Finish(CREAM, 26, MUSTARD, 4, shadow=12))
        widgets.choice_row(
            canvas, "world", Box(310, 176, 1300, 78), tabs, self._world, self._turn_to, 32
        )

    def draw_below(self, canvas: Canvas, path: Path, box: Box) -> None:
        win = self._wins.get(self._id(path))
        draw_stars(canvas, Box.around(box.centre, 170, box.h), win.stars if win else 0)
