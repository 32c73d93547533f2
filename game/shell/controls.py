"""The card that lists the controls."""

from game.ui import widgets
from game.ui.canvas import Canvas
from game.ui.dialogs import Dialog
from game.ui.geometry import Box
from game.ui.pictures import Finish
from game.ui.text import Style
from game.ui.theme import BOLD, TEXT, mix

CONTROLS = (
    ("To", "Mouse or touch", "Keyboard", "Gamepad"),
    ("Choose", "Click or tap", "Arrows or Tab, then Enter", "Pad or stick, then A"),
    ("Ask what a thing is", "Point at it", "I, then the arrows", "X, then the pad"),
    ("Peek at your cards", "Hold the eye", "Hold P", "Hold Y"),
    ("Skip ahead", "Click the board", "Enter", "A"),
    ("Undo", "The arrow in the bar", "Ctrl+Z", "Back"),
    ("Pause or go back", "The menu in the bar", "Esc", "Start or B"),
    ("Aim the gun", "Point", "Left and right", "Stick"),
    ("Slide the gun", "Drag it", "Shift with the arrows", "Shoulder buttons"),
    ("Raise its back", "Press and pull back", "Up and down, then Space", "Squeeze a trigger"),
)


class ControlsDialog(Dialog):
    def draw(self, canvas: Canvas) -> None:
        theme = self.theme
        room = widgets.panel(canvas, Box(190, 90, 1540, 920), "Controls")
        rows = room._replace(h=room.h - 100).rows(len(CONTROLS))
        for number, (cells, row) in enumerate(zip(CONTROLS, rows, strict=True)):
            if number % 2 == 0:
                band = mix(theme.paper, theme.trim, 0.2) if number else theme.dark
                canvas.plate(row, Finish(band, 10))
            for column, (words, cell) in enumerate(zip(cells, row.columns(4), strict=True)):
                ink = theme.dark if number else theme.paper
                style = Style(26, ink, TEXT if number and column else BOLD, "left")
                canvas.text(words, cell.inset(18, 2), style)
        close = Box.around((room.centre[0], room.bottom - 40), 300, 76)
        widgets.button(canvas, "Close", close, self.back, look="primary")
