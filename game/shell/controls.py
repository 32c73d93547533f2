"""The card that lists the controls."""

from game.ui import widgets
from game.ui.canvas import Canvas
from game.ui.dialogs import Dialog
from game.ui.geometry import Box
from game.ui.pictures import Finish
from game.ui.text import Style
from game.ui.theme import BOLD, TEXT, mix

_HEADINGS = ("To", "Mouse or touch", "Keyboard", "Gamepad")
CONTROLS = {
    "At the table": (
        ("Choose", "Click or tap", "Arrows or Tab, then Enter", "Pad or stick, then A"),
        ("Ask what a thing is", "Point at it", "I, then the arrows", "X, then the pad"),
        ("Peek at your cards", "Hold Peek", "Hold P", "Hold Y"),
        ("Skip ahead", "Click the board", "Enter", "A"),
        ("Undo", "The arrow in the bar", "Ctrl+Z", "Back"),
        ("Pause or go back", "The menu in the bar", "Esc", "Start or B"),
    ),
    "The ray gun": (
        ("Aim", "Point", "Left and right", "Stick"),
        ("Slide the gun", "Drag it", "Shift with the arrows", "Shoulder buttons"),
        ("Raise its back", "Press and pull back", "Up and down, then Space", "Squeeze a trigger"),
        ("Shoot without holding", "Use buttons, in the bar", "Enter", "Up and down, then A"),
        ("Reach the bar", "Click or tap", "I, then the arrows", "X, then the pad"),
    ),
    "AlphaBok": (
        ("Place a letter", "Tap or drag a tray tile", "Type it", "A on the tray"),
        ("Change row", "Tap the row", "Enter, up or down", "Shoulder buttons"),
        ("Move within a word", "Tap the spot", "Arrows, Home, End", "Y, then the pad"),
        ("Erase", "Drag the tile off", "Backspace or Delete", "X"),
        ("Clear a row", "The bin in the tray", "Ctrl+Backspace", "The bin in the tray"),
        ("Pin a word", "Tap its tick", "Full stop", "The pin in the tray"),
        ("Get a hint", "The hint buttons", "1 to 4", "The hint buttons"),
        ("Undo and redo", "The arrows in the bar", "Ctrl+Z and Ctrl+Y", "Back; the bar"),
    ),
}


class ControlsDialog(Dialog):
    _topic = next(iter(CONTROLS))

    def _turn_to(self, topic: str) -> None:
        self._topic = topic
        self.stage.sound.play("flip")

    def draw(self, canvas: Canvas) -> None:
        theme = self.theme
        room = widgets.panel(canvas, Box(190, 90, 1540, 920), "Controls")
        topics = [(topic, topic) for topic in CONTROLS]
        tabs = Box.around((room.centre[0], room.y + 34), 960, 68)
        widgets.choice_row(canvas, "topic", tabs, topics, self._topic, self._turn_to)
        rows = Box(room.x, room.y + 88, room.w, room.h - 182).rows(9)
        lines = (_HEADINGS, *CONTROLS[self._topic])
        for number, (cells, row) in enumerate(zip(lines, rows, strict=False)):
            if number % 2 == 0:
                band = mix(theme.paper, theme.trim, 0.2) if number else theme.dark
                canvas.plate(row, Finish(band, 10))
            for column, (words, cell) in enumerate(zip(cells, row.columns(4), strict=True)):
                ink = theme.dark if number else theme.paper
                style = Style(26, ink, TEXT if number and column else BOLD, "left")
                canvas.text(words, cell.inset(18, 2), style)
        close = Box.around((room.centre[0], room.bottom - 40), 300, 76)
        widgets.button(canvas, "Close", close, self.back, look="primary")
