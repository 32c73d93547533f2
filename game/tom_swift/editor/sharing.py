"""Where a range's file is, for giving it to a friend, and throwing it away."""

from collections.abc import Callable

from game.engine.language import tr
from game.tom_swift.editor.bench import Bench
from game.tom_swift.editor.faces import Badge
from game.tom_swift.gun.range_files import own_folder
from game.tom_swift.range.picture import RangePicture
from game.ui import widgets
from game.ui.app import App
from game.ui.bar import Button
from game.ui.canvas import Canvas
from game.ui.dialogs import Dialog, confirm
from game.ui.geometry import Box
from game.ui.plates import Finish
from game.ui.text import Style
from game.ui.theme import BOLD, MUSTARD, NAVY, TEXT, WHITE

_LONGEST_PATH = 240


def draw_path(canvas: Canvas, box: Box, path: object) -> None:
    """The end of a path says more than its start, so a very long one loses that."""
    words = str(path) if len(str(path)) <= _LONGEST_PATH else f"…{str(path)[-_LONGEST_PATH:]}"
    canvas.plate(box, Finish(WHITE, 14, NAVY, 2))
    canvas.face(Badge("folder", MUSTARD), Box.around((box.x + 58, box.centre[1]), 76))
    room = Box(box.x + 116, box.y + 8, box.w - 136, box.h - 16)
    canvas.text(words, room, Style(28, NAVY, BOLD, "left"))


class FileSheet(Dialog):
    def __init__(self, app: App, bench: Bench, deleted: Callable[[], object]) -> None:
        super().__init__(app)
        self._bench, self._deleted = bench, deleted
        self._picture = RangePicture.of(bench.table)

    def _ask_to_delete(self) -> None:
        words = tr("“{name}” will be gone for good.", name=self._bench.table.name)
        keep = Button("keep", tr("Keep it"), None)
        delete = Button("delete for good", tr("Delete"), self._delete, "trash")
        confirm(self.app, tr("Delete this range?"), words, delete, keep)

    def _delete(self) -> None:
        file = self._bench.file
        if file.changed_by_another:
            self.app.notify(tr("Someone else changed this range’s file, so it has been kept."))
            return
        try:
            file.delete()
        except OSError as problem:
            self.app.notify(tr("The file could not be deleted: {cause}.", cause=problem.strerror))
        else:
            self._deleted()

    def draw(self, canvas: Canvas) -> None:
        room = widgets.panel(canvas, Box(310, 170, 1300, 720), tr("Give it to a friend"))
        file, picture = self._bench.file, Box(room.x + 4, room.y + 10, 536, 304)
        canvas.face(self._picture, picture)
        canvas.plate(picture.inset(-3), Finish(None, 6, NAVY, 4))
        words = tr(
            "This range is one small file. Send it to a friend, who puts it in the “ranges” folder"
            " of their own Rumpus Room. Their editor shows where that is."
        )
        if file.failure:
            words = tr("Your latest changes could not be saved, so they are not in its file yet.")
        elif not file.path:
            words = tr("This range has no file yet. Change something, and it will be saved here.")
        beside = Box(picture.right + 40, picture.y, room.right - picture.right - 40, picture.h)
        canvas.text(words, beside, Style(30, NAVY, TEXT, "left"))
        where = Box(room.x, picture.bottom + 30, room.w, 150)
        draw_path(canvas, where, (file.path or own_folder(file.data_folder)).absolute())
        row = Box(room.x, room.bottom - 76, 380, 76)
        delete = self.closing(self._ask_to_delete) if file.path else None
        widgets.button(canvas, "delete range", tr("Delete this range"), row, delete, icon="trash")
        widgets.close_button(canvas, Box(room.right - 280, row.y, 280, row.h), self.back)


class FolderSheet(Dialog):
    def __init__(self, app: App, folder: object) -> None:
        super().__init__(app)
        self._folder = folder

    def draw(self, canvas: Canvas) -> None:
        room = widgets.panel(canvas, Box(310, 270, 1300, 500), tr("A range from a friend"))
        words = tr("Put your friend’s file in this folder, and it will be listed with your own.")
        canvas.text(words, room._replace(h=100), Style(30, NAVY))
        draw_path(canvas, Box(room.x, room.y + 116, room.w, 150), self._folder)
        widgets.close_button(canvas, Box(room.right - 280, room.bottom - 76, 280, 76), self.back)
