"""A number between two buttons."""

from collections.abc import Callable
from functools import partial

from msgspec import Struct

from game.engine.language import tr
from game.tom_swift.editor.dials import Dial, Ways
from game.tom_swift.range.art import DEEP_RED
from game.ui import widgets
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.plates import Finish
from game.ui.text import Style
from game.ui.theme import BOLD, CREAM, MUSTARD, NAVY, mix

_BUTTON, _GLASS = 68, 140


def stepper(
    canvas: Canvas,
    id: str,
    box: Box,
    label: str,
    reading: str,
    ways: Ways,
    step: Callable[[int], object],
) -> Box:
    """Its buttons stay lit at the ends, where a focus that fell off them would land on Try."""
    glass = Box(box.right - _BUTTON - 6 - _GLASS, box.y + 1, _GLASS, box.h - 3)
    less = Box(glass.x - 6 - _BUTTON, box.y, _BUTTON, box.h)
    more = less._replace(x=glass.right + 6)
    words = box._replace(w=less.x - box.x - 6)
    canvas.text(label, words, Style(26, DEEP_RED, BOLD, "left"))
    canvas.plate(glass, Finish(NAVY, 12))
    canvas.text(reading, glass.inset(6, 8).moved(0, -3), Style(28, CREAM, BOLD))
    names = tr(ways.less), tr(ways.more)
    for way, spot, name, icon in zip((-1, 1), (less, more), names, ways.icons, strict=True):
        key, press = ("dial", id, way), partial(step, way)
        widgets.button(canvas, key, name, spot, press, icon=icon, bare=True, repeats=True)
    return glass


def dial_stepper(
    canvas: Canvas, box: Box, dial: Dial, of: Struct, step: Callable[[int], object]
) -> None:
    glass = stepper(canvas, dial.field, box, tr(dial.label), dial.reading(of), dial.ways, step)
    if not dial.is_angle:
        gauge = Box(glass.x + 14, glass.bottom - 11, glass.w - 28, 5)
        canvas.plate(gauge, Finish(mix(NAVY, CREAM, 0.25), 2))
        canvas.plate(gauge._replace(w=max(5, round(gauge.w * dial.share(of)))), Finish(MUSTARD, 2))
