"""Above the tray: the range's name, its three sheets of settings, and whether it is saved."""

from collections.abc import Callable, Sequence

from game.engine.language import tr
from game.tom_swift.editor.bench import Bench
from game.tom_swift.range.art import DEEP_RED
from game.tom_swift.range.layout import HEADER
from game.ui.bar import Button
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.plates import Finish
from game.ui.targets import Target
from game.ui.text import Style, cut_to
from game.ui.theme import BOLD, CREAM, MUSTARD, NAVY, TEXT, WHITE, mix

_NAME = Box(HEADER.x, HEADER.y + 4, 680, 82)
_SHEETS = Box(_NAME.right + 14, _NAME.y, HEADER.right - _NAME.right - 14, _NAME.h)
_STATUS = Box(HEADER.x, _NAME.bottom + 6, HEADER.w, 38)


def draw(
    canvas: Canvas, bench: Bench, rename: Callable[[], object], sheets: Sequence[Button]
) -> None:
    pointed = canvas.target(Target("name", _NAME, tr("Rename"), rename, tr("Rename"), radius=16))
    canvas.plate(_NAME, Finish(mix(NAVY, MUSTARD, 0.18) if pointed else NAVY, 16, MUSTARD, 2))
    pencil = Box.around((_NAME.right - 40, _NAME.centre[1]), 38)
    canvas.picture("icons/pencil", pencil, ink=MUSTARD)
    words = Box(_NAME.x + 20, _NAME.y + 6, _NAME.w - 92, _NAME.h - 12)
    canvas.text(bench.table.name, words, Style(44, CREAM, BOLD, "left"))
    for button, spot in zip(sheets, _SHEETS.columns(len(sheets), 10), strict=True):
        button.draw(canvas, spot, size=28)
    _draw_status(canvas, bench)


def _draw_status(canvas: Canvas, bench: Bench) -> None:
    file, style = bench.file, Style(24, NAVY, TEXT, "left")
    if file.failure:
        canvas.plate(_STATUS, Finish(DEEP_RED, 12))
        cause = cut_to(file.failure, 50)
        words = tr("Not saved: {cause}. The next change will try again.", cause=cause)
        icon, style = "warning", Style(24, WHITE, BOLD, "left")
    elif file.path:
        icon, words = "check", tr("Saved as {file}", file=cut_to(file.path.name, 48))
    else:
        icon, words = "pencil", tr("It will be saved as soon as you change something.")
    spot = Box.around((_STATUS.x + 24, _STATUS.centre[1]), 26)
    canvas.picture(f"icons/{icon}", spot, ink=style.ink)
    canvas.text(words, Box(_STATUS.x + 48, _STATUS.y + 2, _STATUS.w - 60, _STATUS.h - 4), style)
