"""The buttons on the table: the tools that go with the loose tiles, and the hints."""

from collections.abc import Callable
from functools import partial

from game.alphabok.nudges import Step
from game.alphabok.screen import layout
from game.alphabok.screen.editor import Editor
from game.alphabok.screen.faces import SMALL
from game.alphabok.screen.hint_search import Kind
from game.alphabok.screen.layout import Layout
from game.alphabok.screen.tray import Tray
from game.engine.language import marked, tr
from game.ui import widgets
from game.ui.bar import Button
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.intents import Device
from game.ui.key_names import tr_keys
from game.ui.plates import Finish
from game.ui.text import Style
from game.ui.theme import BOLD, MUSTARD, SPACE_AGE

_TIPS = {
    "shuffle": marked("Mixes up the rack."),
    "line up": marked("Puts the rack in an order of your own. You can drag its tiles too."),
    "erase": marked("Takes back one tile."),
    "clear": marked("Takes back the whole row."),
    "pin": marked("Hints leave a pinned word alone."),
    "next row": marked("On to the next row without a word."),
}
_KEYS = {
    "shuffle": marked("Key: slash"),
    "line up": marked("Key: comma"),
    "erase": marked("Key: {erase_key}"),
    "clear": marked("Keys: Ctrl+{erase_key}"),
    "pin": marked("Key: full stop"),
    "next row": marked("Key: {confirm_key}"),
}
_NARROWEST_LABELLED = 120


def draw_tools(canvas: Canvas, grid: Layout, editor: Editor, tray: Tray, device: Device) -> None:
    tools = (
        Button("shuffle", tr("Shuffle"), tray.shuffle, "shuffle", repeats=True),
        Button("line up", tr("Line up"), tray.toggle_line, "move"),
        Button("erase", tr("Erase"), tray.erase, "erase", repeats=True),
        Button("clear", tr("Clear row"), editor.clear, "trash"),
        Button("pin", tr("Pin"), editor.toggle_pin, "pin"),
        Button("next row", tr("Next row"), editor.next_row, "down", repeats=True),
    )
    # The stacks of Y and Z stand where the rack has its two tools.
    for tool in tools[0 if tray.rack else 2 :]:
        if not (cell := grid.tools.get(tool.id)):
            continue
        bare = cell.w < _NARROWEST_LABELLED
        # A pad passes over these on its way to the letters, which a long tip would hide.
        tip = tool.label if canvas.attention.by_keys else f"{tool.label}\n{tr(_TIPS[tool.id])}"
        if device is Device.MOUSE:
            tip += f"\n{tr_keys(_KEYS[tool.id], typing=True)}"
        look: widgets.Look = "plain" if grid.shelf else "dark"
        if tool.id == "line up" and tray.lining_up:
            look = "chosen" if grid.shelf else "plain"
        tool.draw(canvas, cell, look=look, bare=bare, tip=tip if bare else "", size=24)
    if tray.can_switch:
        label = tr("Back to the stacks") if tray.rack else tr("Put the last tiles on a rack")
        switch = Button("rack", label, tray.switch, "rack")
        box = grid.on_panel(layout.RACK_SWITCH)
        switch.draw(canvas, box, look="dark" if tray.rack else "plain", bare=True, tip=label)


def draw_hints(canvas: Canvas, box: Box, ask: Callable[[Kind], object], step: Step) -> None:
    """The first button names the next `step` for the row at the caret."""
    canvas.text(tr("HINTS"), box._replace(h=26), Style(SMALL, MUSTARD, SPACE_AGE))
    for x in (box.x + 4, box.centre[0] + 50):
        canvas.plate(Box(x, box.y + 12, box.w / 2 - 54, 2), Finish(MUSTARD, 0))
    line = Box(box.x, box.y + 26, box.w, box.h - 26)
    nudge, rest = line._replace(w=204), Box(line.x + 210, line.y, line.w - 210, line.h)
    first = Button("nudge", step.label, partial(ask, Kind.NUDGE), "hint", decides=True)
    first.draw(canvas, nudge, size=26, font=BOLD)
    others = (
        Button("rows", tr("Rows to rebuild"), partial(ask, Kind.ROWS), decides=True),
        Button("solution", tr("Whole solution"), partial(ask, Kind.SOLUTION)),
    )
    for button, cell in zip(others, rest.columns(len(others), 6), strict=True):
        button.draw(canvas, cell, look="dark", size=SMALL, font=BOLD)
