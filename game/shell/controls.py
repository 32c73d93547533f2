"""The card that lists the controls."""

from game.engine.language import marked, tr
from game.engine.listing import ControlsPage
from game.shell import catalog
from game.shell.bindings_dialog import bindings_button
from game.ui import widgets
from game.ui.canvas import Canvas
from game.ui.dialogs import Dialog
from game.ui.geometry import Box
from game.ui.intents import Device
from game.ui.key_names import tr_keys
from game.ui.plates import Finish
from game.ui.speech_keys import SPEECH_KEYS
from game.ui.text import Style
from game.ui.theme import BOLD, TEXT, mix

_HEADINGS = (marked("To"), marked("Mouse or touch"), marked("Keyboard"), marked("Gamepad"))
_TOUCH_HEADINGS = (marked("To"), marked("By touch"))
_AT_THE_TABLE = ControlsPage(
    "table",
    marked("At the table"),
    (
        (
            marked("Choose"),
            marked("Press it"),
            marked("{arrows} or {next_key}, then {confirm_key}"),
            marked("{pad} or the stick, then {confirm_button}"),
        ),
        (
            marked("Ask what a thing is"),
            marked("Rest on it"),
            marked("{inspect_key}, then {arrows}"),
            marked("{inspect_button}, then {pad}"),
        ),
        (
            marked("Peek at your cards"),
            marked("Hold Peek"),
            marked("Hold {peek_key}"),
            marked("Hold {peek_button}"),
        ),
        (marked("Skip ahead"), marked("Press the board"), "{confirm_key}", "{confirm_button}"),
        (marked("Undo"), marked("The arrow in the bar"), "{undo_key}", "{undo_button}"),
        (
            marked("Pause or go back"),
            marked("The menu in the bar"),
            "{back_key}",
            marked("{menu_button} or {back_button}"),
        ),
    ),
)


def pages() -> dict[str, ControlsPage]:
    of_games = (page for game in catalog.names() for page in catalog.listing(game).about.controls)
    return {page.id: page for page in (_AT_THE_TABLE, *of_games, SPEECH_KEYS)}


class ControlsDialog(Dialog):
    _topic = _AT_THE_TABLE.id

    def _turn_to(self, topic: str) -> None:
        self._topic = topic
        self.app.sound.play("flip")

    def draw(self, canvas: Canvas) -> None:
        theme = self.theme
        room = widgets.panel(canvas, Box(190, 90, 1540, 920), tr("Controls"))
        topics = [(tr(page.title), page.id) for page in pages().values()]
        tabs = Box.around((room.centre[0], room.y + 34), 1280, 68)
        widgets.choice_row(canvas, "topic", tabs, topics, self._topic, self._turn_to)
        rows = Box(room.x, room.y + 88, room.w, room.h - 182).rows(9)
        page = pages()[self._topic]
        lines: list[tuple[str, ...]] = [_HEADINGS, *page.rows]
        if self.app.device is Device.TOUCH:
            # A touch screen may well have no keyboard to speak of.
            lines = [_TOUCH_HEADINGS, *(cells[:2] for cells in lines[1:] if cells[1])]
        for number, (cells, row) in enumerate(zip(lines, rows, strict=False)):
            if number % 2 == 0:
                band = mix(theme.paper, theme.trim, 0.2) if number else theme.dark
                canvas.plate(row, Finish(band, 10))
            for column, (words, cell) in enumerate(
                zip(cells, row.columns(len(cells)), strict=True)
            ):
                ink = theme.dark if number else theme.paper
                style = Style(
                    26 if len(cells) > 2 else 32, ink, TEXT if number and column else BOLD, "left"
                )
                canvas.text(tr_keys(words, typing=page.typing), cell.inset(18, 2), style)
        close = Box.around((room.centre[0], room.bottom - 40), 300, 76)
        if self.app.save_settings:
            bindings_button(canvas, Box(room.x, close.y, 460, close.h), self.app)
            close = close._replace(x=room.right - close.w)
        widgets.close_button(canvas, close, self.back)
