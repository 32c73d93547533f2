"""Choosing a range or a level by its picture. A file that cannot be opened says why."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from game.engine.errors import BadInput
from game.engine.language import sentence, tr
from game.tom_swift.arcade.hall import Menu
from game.tom_swift.gun import Range
from game.tom_swift.gun.range_files import NAME_LIMIT, load_range
from game.tom_swift.range.picture import RangePicture
from game.ui import widgets
from game.ui.app import App
from game.ui.bar import Button, Prompt, draw_bar
from game.ui.canvas import Canvas, Face
from game.ui.dialogs import Pager, Question
from game.ui.geometry import Box
from game.ui.intents import Intent
from game.ui.plates import Finish
from game.ui.text import Style
from game.ui.theme import BOLD, CREAM, MUSTARD, NAVY, NIGHT

Choose = Callable[[Path, Range], object]

_LONGEST_MESSAGE = 400


class _Unreadable(Face, frozen=True):
    def paint(self, canvas: Canvas, box: Box) -> None:
        canvas.plate(box, Finish(NIGHT, 2))
        canvas.picture("icons/warning", Box.around(box.centre, 80), ink=MUSTARD)


class RangeList(Menu):
    grid = 3, 2
    room = Box(210, 170, 1500, 786)

    def __init__(
        self,
        app: App,
        title: str,
        prompt: Prompt,
        paths: Callable[[], Sequence[Path]],
        choose: Choose,
        remark: Callable[[Path], str] = lambda path: "",
    ) -> None:
        """`paths` is asked again whenever the list comes back into view."""
        super().__init__(app)
        self.title, self.prompt = title, prompt
        self._list, self._choose, self._remark = paths, choose, remark
        self._pager = Pager(app, 0)
        self.uncovered()

    def uncovered(self) -> None:
        self._opened: dict[Path, Range | str] = {}
        self._remarks: dict[Path, str] = {}
        page, self.paths = self._pager.page, self._list()
        self._pager = Pager(self.app, len(self.paths), self.grid[0] * self.grid[1], page)

    def opened(self, path: Path) -> Range | str:
        """The range, or what is wrong with its file. Only those on show are read."""
        if path not in self._opened:
            try:
                self._opened[path] = load_range(path)
            except BadInput as problem:
                self.note_fault(path, problem)
        return self._opened[path]

    def note_fault(self, path: Path, problem: BadInput) -> None:
        self._opened[path] = str(problem).removeprefix(f"{path}: ")

    def open(self, path: Path) -> None:
        if isinstance(found := self.opened(path), Range):
            self._choose(path, found)
            return
        words = tr("{file} cannot be opened. It has been left as it is.", file=path.name[:60])
        cause = sentence(found[:_LONGEST_MESSAGE])
        close = [Button("close", tr("Close"), None)]
        self.app.push(Question(self.app, tr("A faulty range"), f"{words}\n{cause}", close))

    def handle(self, intent: Intent) -> bool:
        return self._pager.handle(intent)

    def is_first(self, path: Path) -> bool:
        """Whether the focus starts on it."""
        return False

    def picture_of(self, path: Path) -> Face:
        found = self.opened(path)
        return RangePicture.of(found) if isinstance(found, Range) else _Unreadable()

    def draw(self, canvas: Canvas) -> None:
        self.draw_wall(canvas, self.title)
        columns, rows = self.grid
        cells = (cell for row in self.room.rows(rows, 26) for cell in row.columns(columns, 26))
        for path, cell in zip(self.paths[self._pager.showing], cells, strict=False):
            found, choose = self.opened(path), partial(self.open, path)
            name = tr(found.name) if isinstance(found, Range) else path.stem[:NAME_LIMIT]
            picture, first = self.picture_of(path), self.is_first(path)
            below = self.card(canvas, ("range", path), name, cell, picture, choose, first)
            self.draw_below(canvas, path, below)
        if not self.paths:
            sheet = widgets.panel(canvas, Box.around(self.room.centre, 900, 480))
            widgets.nothing_yet(
                canvas, sheet, "pencil", tr("Levels that you make in the editor will be here.")
            )
        draw_bar(canvas, self.prompt, [Button("back", tr("Back"), self.back, "back")])
        if self._pager.pages > 1:
            pager = Box(1540, 60, 340, 86)
            canvas.plate(pager, Finish(CREAM, 20, MUSTARD, 3))
            self._pager.draw(canvas, pager.inset(8))

    def draw_below(self, canvas: Canvas, path: Path, box: Box) -> None:
        if path not in self._remarks:
            self._remarks[path] = self._remark(path)
        canvas.text(self._remarks[path], box, Style(23, NAVY, BOLD))
