"""The panel under the palette: the selected part's controls, or else how to build."""

from collections.abc import Callable, Iterator
from functools import partial

from game.engine.language import marked, tr
from game.tom_swift.editor.bench import Bench
from game.tom_swift.editor.dials import Ways, can_reverse, dials_of
from game.tom_swift.editor.faces import BLUEPRINT, Sample
from game.tom_swift.editor.kinds import KINDS, kind_of
from game.tom_swift.editor.parts import Key, Part
from game.tom_swift.editor.steppers import dial_stepper, stepper
from game.tom_swift.gun.things import Hoop, Marble
from game.tom_swift.range.art import DEEP_RED
from game.tom_swift.range.layout import HELP_PANEL
from game.ui import widgets
from game.ui.bar import Button
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.intents import Device
from game.ui.key_names import tr_keys
from game.ui.plates import Finish
from game.ui.text import Style
from game.ui.theme import CREAM, MUSTARD, NAVY, SPACE_AGE_ITALIC, TEXT, WHITE, mix

_ROOM = HELP_PANEL.inset(16, 12)
_TITLE = Style(30, DEEP_RED, SPACE_AGE_ITALIC, "left")
_ROW, _PITCH = 59, 65
_WORTH = Ways(marked("Worth less"), marked("Worth more"))
_STEPS = {
    Device.MOUSE: (
        marked("Click a part above, or drag it onto the table."),
        marked("Drag anything on the table to move it."),
        marked("Click it to turn it, resize it or throw it away."),
    ),
    Device.TOUCH: (
        marked("Tap a part above, or drag it onto the table."),
        marked("Drag anything on the table to move it."),
        marked("Tap it to turn it, resize it or throw it away."),
    ),
    Device.KEYBOARD: (
        marked("Choose a part above, and press {confirm_key}."),
        marked("{confirm_key} picks a thing up and puts it down. Move it with {arrows}."),
        marked("{inspect_key} jumps to its controls here, and back."),
    ),
    Device.GAMEPAD: (
        marked("Choose a part above, and press {confirm_button}."),
        marked("{confirm_button} picks a thing up and puts it down. The stick moves it."),
        marked("{inspect_button} jumps to its controls here, and back."),
    ),
}


def draw_paper(canvas: Canvas) -> None:
    """Afresh, over any long wall that reaches off the tray."""
    canvas.plate(HELP_PANEL.inset(-2), Finish(mix(CREAM, WHITE, 0.7), 20, NAVY, 3, grain=True))


def draw_help(canvas: Canvas, device: Device) -> None:
    room = _ROOM.inset(6, 2)
    canvas.text(tr("HOW TO BUILD"), room._replace(h=48), _TITLE)
    rows = Box(room.x, room.y + 52, room.w, room.h - 60).rows(3, 4)
    for icon, words, row in zip(("plus", "move", "turn_right"), _STEPS[device], rows, strict=True):
        badge = Box.around((row.x + 28, row.centre[1]), 56)
        canvas.disc(badge.centre, 28, NAVY)
        canvas.picture(f"icons/{icon}", badge.inset(11), ink=MUSTARD)
        canvas.text(
            tr_keys(words), Box(row.x + 72, row.y, row.w - 72, row.h), Style(26, NAVY, TEXT, "left")
        )


def draw_controls(
    canvas: Canvas,
    bench: Bench,
    key: Key,
    part: Part,
    copy: Callable[[], object],
    delete: Callable[[], object],
) -> None:
    kind = kind_of(part)
    picture = Box(_ROOM.x, _ROOM.y, 64, 64)
    canvas.plate(picture, Finish(BLUEPRINT, 14, NAVY, 2))
    canvas.face(Sample(kind, bench.table.world), picture.inset(5))
    canvas.text(tr(KINDS[kind].name).upper(), Box(picture.right + 12, _ROOM.y, 196, 64), _TITLE)
    buttons = (
        Button("copy", tr("Copy"), copy, "copy"),
        Button("delete", tr("Delete"), delete, "trash"),
    )
    spots = Box(_ROOM.right - 144, _ROOM.y + 2, 144, _ROW).columns(2, 8)
    for button, spot in zip(buttons, spots, strict=True):
        button.draw(canvas, spot, look="dark", bare=True, tip=button.label)
    rows = (Box(_ROOM.x, _ROOM.y + 76 + n * _PITCH, _ROOM.w, _ROW) for n in range(6))
    for dial in dials_of(part):
        dial_stepper(canvas, next(rows), dial, part, partial(bench.step, dial))
    about = _draw_extras(canvas, bench, key, part, rows) or tr(KINDS[kind].about)
    rest = next(rows)
    if (tall := _ROOM.bottom - rest.y) >= _ROW - 4:
        canvas.text(about, rest._replace(h=tall).inset(4, 0), Style(25, NAVY, TEXT))


def _draw_extras(canvas: Canvas, bench: Bench, key: Key, part: Part, rows: Iterator[Box]) -> str:
    """What only some kinds have. Gives anything that must be said of it."""
    level = bench.table.level
    if can_reverse(part):
        widgets.button(
            canvas, "reverse", tr("Reverse"), next(rows), bench.reverse, icon="replay", size=26
        )
    elif isinstance(part, Marble | Hoop) and not level:
        words = tr("Make this a trick shot")
        widgets.button(
            canvas, "make trick", words, next(rows), bench.switch_level, icon="star", size=26
        )
        return tr("Gold marbles and hoops are left out of play, unless the range is a trick shot.")
    elif not isinstance(key, int) and level:
        look: widgets.Look = "chosen" if key == level.hole else "plain"
        words = tr("This is the Goal") if key == level.hole else tr("Make this the Goal")
        choose = partial(bench.set_level, hole=key)
        widgets.button(canvas, "goal", words, next(rows), choose, icon="flag", look=look, size=26)
        return tr("A trick shot has one Goal. Every other hole is a Trap.")
    elif not isinstance(key, int):
        revalue = partial(bench.revalue, key)
        stepper(canvas, "worth", next(rows), tr("Worth"), bench.values[key], _WORTH, revalue)
    return ""
