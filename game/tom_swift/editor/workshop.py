"""The way into the editor: the player's own ranges, and what a new one starts from."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from msgspec.structs import replace

from game.engine.errors import BadInput
from game.engine.language import marked, tr
from game.engine.seats import Help
from game.tom_swift.arcade.range_list import RangeList
from game.tom_swift.editor.editing import EditorScene
from game.tom_swift.editor.faces import Badge, Blueprint, Sample
from game.tom_swift.editor.keeping import RangeFile
from game.tom_swift.editor.sharing import FolderSheet
from game.tom_swift.gun import Range
from game.tom_swift.gun.range_files import (
    file_for,
    one_line,
    own_folder,
    own_ranges,
    shipped_ranges,
)
from game.tom_swift.gun.table import Circle
from game.tom_swift.gun.things import along
from game.ui.app import App
from game.ui.bar import Button, Prompt
from game.ui.canvas import Canvas, Face
from game.ui.geometry import Box
from game.ui.text import cut_to
from game.ui.theme import MUSTARD

NEW = Path("new")
"""Stands in a list of files for the card that has none."""


def blank_range(name: str) -> Range:
    return Range(name=name, world="space", lean=0.3, holes={"100": Circle(42.0, 0.0, 1.4)})


class _DrawingBoard(Face, frozen=True):
    def paint(self, canvas: Canvas, box: Box) -> None:
        canvas.face(Blueprint(2), box)
        canvas.face(Badge("plus", MUSTARD), Box.around(box.centre, 112))
        kinds = ("hole", "bumper", "stream", "planet", "spinner", "wall")
        for kind, angle in zip(kinds, (0, 52, 128, 180, 232, 308), strict=True):
            (x, y), (dx, dy) = box.centre, along((0, 0), angle, 1)
            canvas.face(Sample(kind, "space"), Box.around((x + 168 * dx, y + 100 * dy), 80))


class Workshop(RangeList):
    def __init__(self, app: App, data_folder: Path, help: Help) -> None:
        self._folder, self._help = data_folder, help
        friend = Button("folder", tr("From a friend"), self._show_folder, "folder")
        prompt = Prompt(tr("Start a new range, or choose one of yours to change."), others=[friend])
        super().__init__(app, tr("Editor"), prompt, self._paths, self._edit, self._about)

    def _paths(self) -> list[Path]:
        return [NEW, *own_ranges(self._folder)]

    def _about(self, path: Path) -> str:
        return tr("Blank, or from one of ours") if path == NEW else cut_to(path.name, 24)

    def opened(self, path: Path) -> Range | str:
        return blank_range(marked("New range")) if path == NEW else super().opened(path)

    def is_first(self, path: Path) -> bool:
        return path == NEW

    def picture_of(self, path: Path) -> Face:
        return _DrawingBoard() if path == NEW else super().picture_of(path)

    def _show_folder(self) -> None:
        folder = own_folder(self._folder).absolute()
        # So that there is somewhere to put the file. If it cannot be made, a save will say why.
        with suppress(OSError):
            folder.mkdir(parents=True, exist_ok=True)
        self.app.push(FolderSheet(self.app, folder))

    def _edit(self, path: Path, listed: Range) -> None:
        if path == NEW:
            self.app.push(Starters(self.app, self._start))
            return
        file = RangeFile(self._folder)
        try:
            # Afresh, since the file may have changed while the list was on show.
            table = file.open(path)
        except BadInput as problem:
            self.note_fault(path, problem)
            self.open(path)
        else:
            self.app.push(EditorScene(self.app, table, file, self._help))

    def _start(self, path: Path, table: Range) -> None:
        # Numbered as its file will be, so that two new ranges can be told apart.
        name = tr("My range")
        number = file_for(self._folder, name).stem.rpartition("-")[2]
        name = tr("My range {number}", number=number) if number.isdigit() else name
        self.app.pop()
        table, file = replace(table, name=one_line(name)), RangeFile(self._folder)
        self.app.push(EditorScene(self.app, table, file, self._help))


class Starters(RangeList):
    def __init__(self, app: App, start: Callable[[Path, Range], object]) -> None:
        paths = [NEW, *shipped_ranges().values()]
        prompt = Prompt(tr("What will you start from?"))
        super().__init__(app, tr("New range"), prompt, lambda: paths, start, self._about)

    def _about(self, path: Path) -> str:
        return tr("One hole, and nothing else") if path == NEW else tr("A copy for you to change")

    def opened(self, path: Path) -> Range | str:
        return blank_range(marked("Blank")) if path == NEW else super().opened(path)
