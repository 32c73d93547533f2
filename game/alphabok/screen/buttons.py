"""The buttons between the columns: the tray's tools, the hints and the words that they offer."""

from collections.abc import Callable, Sequence
from functools import partial

from game.alphabok.screen import layout
from game.alphabok.screen.editor import Editor
from game.alphabok.screen.faces import SMALL
from game.alphabok.screen.hint_search import Step
from game.engine.language import marked, tr
from game.ui import widgets
from game.ui.bar import Button
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.pictures import Finish
from game.ui.text import Style
from game.ui.theme import BOLD, MUSTARD, SPACE_AGE

_STEP_LABELS = (
    marked("Words that fit"),
    marked("Rows to rebuild"),
    marked("One word"),
    marked("Whole solution"),
)
_TOOL_TIPS = {
    "erase": marked("Takes back one tile (Backspace)."),
    "clear": marked("Takes back the whole row (Ctrl+Backspace)."),
    "pin": marked("Hints leave a pinned word alone (full stop)."),
    "next row": marked("On to the next row without a word (Enter)."),
}


def draw_tools(canvas: Canvas, editor: Editor) -> None:
    """The keys in the tray's last cells."""
    tools = (
        Button("erase", tr("Erase"), editor.erase, "erase", repeats=True),
        Button("clear", tr("Clear row"), editor.clear, "trash"),
        Button("pin", tr("Pin"), editor.toggle_pin, "pin"),
        Button("next row", tr("Next row"), editor.next_row, "down", repeats=True),
    )
    for tool, cell in zip(tools, layout.TOOL_CELLS, strict=True):
        # A pad passes over these on its way to the letters, which a long tip would hide.
        tip = tool.label if canvas.attention.by_keys else f"{tool.label}\n{tr(_TOOL_TIPS[tool.id])}"
        tool.draw(canvas, cell.inset(5, 8).moved(0, 2), look="dark", bare=True, tip=tip)


def draw_offers(canvas: Canvas, words: Sequence[str], take: Callable[[str], object]) -> None:
    """The words of a first hint, in the owl's place."""
    cells = [cell for line in layout.CARD.rows(4, 1) for cell in line.columns(2, 8)]
    for word, cell in zip(words, cells, strict=False):
        choose = partial(take, word)
        widgets.button(canvas, ("word", word), word.upper(), cell, choose, size=24, decides=True)


def draw_ladder(canvas: Canvas, ask: Callable[[Step], object], chosen: Step | None) -> None:
    box = layout.LADDER
    canvas.text(tr("HINTS"), box._replace(h=26), Style(SMALL, MUSTARD, SPACE_AGE))
    for x in (box.x + 4, box.centre[0] + 50):
        canvas.plate(Box(x, box.y + 12, box.w / 2 - 54, 2), Finish(MUSTARD, 0))
    cells = Box(box.x, box.y + 26, box.w, box.h - 26).columns(len(Step), 6)
    for step, label, cell in zip(Step, _STEP_LABELS, cells, strict=True):
        look: widgets.Look = "chosen" if step is chosen else "plain"
        widgets.button(
            canvas,
            ("hint", step),
            tr(label),
            cell,
            partial(ask, step),
            look=look,
            size=SMALL,
            font=BOLD,
        )
