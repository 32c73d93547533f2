"""The panels round the table: the header, the barrel from the side, and how to shoot."""

from functools import partial

from game.engine.language import marked, tr
from game.tom_swift.gun import Gun
from game.tom_swift.gun.barrel import Pose
from game.tom_swift.range import layout, marks, wording
from game.tom_swift.range.art import DEEP_RED
from game.tom_swift.range.controls import MOMENT_STEP, Controls
from game.tom_swift.range.layout import (
    DIAL_RADIUS,
    FIELD,
    HEADER,
    HELP_PANEL,
    SIDE_MUZZLE,
    SIDE_PANEL,
    SIDE_SCALE,
)
from game.ui import widgets
from game.ui.bar import Button
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.intents import Device
from game.ui.key_names import tr_keys
from game.ui.plates import Finish
from game.ui.text import Style
from game.ui.theme import BOLD, CREAM, MUSTARD, NAVY, SPACE_AGE, SPACE_AGE_ITALIC, TEXT

_STEPS = {
    Device.MOUSE: (
        marked("Point, allowing for any lean."),
        marked("Press and pull back slowly, or lift the gun above."),
        marked("Drag the gun to slide it."),
    ),
    Device.TOUCH: (
        marked("Touch, allowing for any lean."),
        marked("Pull back slowly, or lift the gun above."),
        marked("Drag the gun to slide it."),
    ),
    Device.KEYBOARD: (
        marked("{left_key} and {right_key} aim."),
        marked("{up_key} and {down_key} set the tilt, and {space_key} lifts to it."),
        marked("Shift + {left_key}, {right_key} slides."),
    ),
    Device.GAMEPAD: (
        marked("The stick aims."),
        marked("Squeeze a trigger to tilt, or set it with {pad} and press {confirm_button}."),
        marked("Slide it with {shoulders}."),
    ),
}
_HOW_IT_WORKS = (
    marked("The gun has no spring."),
    marked("Raise its back, and gravity rolls the marble out."),
    marked("Too fast, and it skips the hole."),
)
_ROOM = HELP_PANEL.inset(22, 14)
_STEPPERS = {
    ("aim", -1): ("up", marked("Aim left")),
    ("aim", 1): ("down", marked("Aim right")),
    ("slide", -1): ("up", marked("Slide left")),
    ("slide", 1): ("down", marked("Slide right")),
    ("tilt", -1): ("minus", marked("Less tilt")),
    ("tilt", 1): ("plus", marked("More tilt")),
}


def header(
    canvas: Canvas, heading: str, note: str = "", seat: int | None = None, room: Box = HEADER
) -> None:
    if seat is not None:
        widgets.emblem(canvas, seat, (room.x + 46, room.centre[1]), 88)
        room = Box(room.x + 112, room.y, room.w - 112, room.h)
    below = Box(room.x, room.y + 68, room.w, 60)
    if not canvas.fits(note, below, TEXT):
        below = Box(room.x, room.y + 54, room.w, 78)
    above = room._replace(h=below.y - room.y - 2) if note else room
    canvas.text(heading, above, Style(52, NAVY, BOLD, "left"))
    canvas.text(note, below, Style(28, NAVY, TEXT, "left", "top"))


def dial(canvas: Canvas, box: Box, label: str, figure: str, urgent: bool = False) -> None:
    """A figure on a scoreboard. A tall one has two lines for its label."""
    canvas.plate(box, Finish(DEEP_RED if urgent else NAVY, 16, MUSTARD, 2))
    above = Box(box.x + 8, box.y + 6, box.w - 16, max(26, box.h - 70))
    canvas.text(label, above, Style(22, CREAM, SPACE_AGE))
    style = Style(46, CREAM if urgent else MUSTARD, SPACE_AGE_ITALIC)
    canvas.text(figure, Box(above.x, above.bottom + 2, above.w, box.h - above.h - 14), style)


def barrel(canvas: Canvas, gun: Gun, pose: Pose, marble: str | None, wanted: float | None) -> None:
    """`wanted` is the tilt that the hand is asking for, which the barrel may not have reached."""
    marks.pivoted(canvas, "gun_side", layout.SIDE_GUN_SIZE, 10, SIDE_MUZZLE, pose.tilt)
    if marble:
        behind = (pose.rolled - gun.barrel_length) * SIDE_SCALE
        box = Box.around(
            layout.ahead(SIDE_MUZZLE, pose.tilt, behind), 2 * gun.marble_radius * SIDE_SCALE + 1
        )
        canvas.face(marks.Marble(marble, pose.rolled / gun.marble_radius), box)
    if wanted is not None:
        canvas.plate(Box.around(layout.on_dial(wanted), 20), Finish(MUSTARD, 10, NAVY, 3))


def readings(canvas: Canvas, tilt: float, grain: float, aim: float) -> None:
    canvas.steady(_scale)
    canvas.steady(_figures, wording.degrees(tilt, grain), wording.aim(aim))


def _scale(canvas: Canvas) -> None:
    for mark in range(0, 31, 10):
        spot = Box.around(layout.on_dial(mark, DIAL_RADIUS + 34), 46, 26)
        canvas.text(f"{mark}°", spot, Style(22, CREAM, SPACE_AGE))


def _figures(canvas: Canvas, tilt: str, aim: str) -> None:
    right = SIDE_PANEL.right - 24
    label = Style(24, CREAM, SPACE_AGE, "right")
    figure = Style(76, MUSTARD, SPACE_AGE_ITALIC, "right")
    used = canvas.text(tilt, Box(right - 190, SIDE_PANEL.y + 14, 190, 80), figure)
    canvas.text(tr("Tilt").upper(), Box(used.x - 134, SIDE_PANEL.y + 46, 120, 30), label)
    canvas.text(tr("Aim {angle}", angle=aim), Box(right - 290, SIDE_PANEL.y + 96, 290, 30), label)


def grip(canvas: Canvas, strong: bool) -> None:
    """Shows that the back of the gun can be taken hold of."""
    spot = Box.around(layout.on_dial(0, DIAL_RADIUS - 34), 62 if strong else 52)
    canvas.plate(spot, Finish(MUSTARD, spot.w / 2, NAVY, 3, shadow=4))
    canvas.picture("icons/up", spot.inset(9), ink=NAVY)


def clock_buttons(canvas: Canvas, controls: Controls) -> None:
    """For choosing the moment on a moving range, without having to time it."""
    stop = (
        (tr("Let things move"), "play")
        if controls.still
        else (tr("Stop the moving things"), "pause")
    )
    earlier, later = (partial(controls.wind, way * MOMENT_STEP) for way in (-1, 1))
    buttons = (
        Button("earlier", tr("A moment earlier"), earlier, "step_back", repeats=True),
        Button("stop", stop[0], controls.stop_or_start, stop[1]),
        Button("later", tr("A moment later"), later, "step_forward", repeats=True),
    )
    spots = Box(FIELD.x + 14, FIELD.bottom - 76, 250, 64).columns(3, 8)
    for button, spot in zip(buttons, spots, strict=True):
        button.draw(canvas, spot, bare=True, tip=button.label)


def instructions(canvas: Canvas, device: Device | None) -> None:
    """How to shoot with a device, or with none, what an onlooker is seeing."""
    title = Style(30, DEEP_RED, SPACE_AGE_ITALIC, "left")
    canvas.text(tr("HOW TO SHOOT") if device else tr("HOW IT WORKS"), _ROOM._replace(h=42), title)
    y = _ROOM.y + 46
    icons = ("target", "hand", "right") if device else ("star",) * 3
    steps = _STEPS[device] if device else _HOW_IT_WORKS
    for icon, words, tall in zip(icons, steps, (52, 78, 52), strict=True):
        badge = Box.around((_ROOM.x + 20, y + tall / 2), 40)
        canvas.disc(badge.centre, 20, NAVY)
        canvas.picture(f"icons/{icon}", badge.inset(8), ink=MUSTARD)
        canvas.text(
            tr_keys(words), Box(_ROOM.x + 54, y, _ROOM.w - 50, tall), Style(26, NAVY, TEXT, "left")
        )
        y += tall + 2


def tap_buttons(canvas: Canvas, controls: Controls) -> None:
    """The steady hand's buttons, with which a pointer never has to hold or drag."""
    setting = controls.setting
    tilt = wording.degrees(setting.tilt, controls.grain)
    rows = [
        ("aim", tr("Aim"), wording.aim(setting.aim), controls.turn, controls.step()),
        ("slide", tr("Slide"), wording.slide(setting.place), controls.slide, 1.0),
        ("tilt", tr("Tilt"), tilt, controls.tip, controls.step()),
    ]
    for row, box in zip(rows, Box(_ROOM.x, _ROOM.y + 8, _ROOM.w, 224).rows(3, 10), strict=True):
        part, name, value, change, step = row
        for x, way in ((box.x, -1), (box.right - 88, 1)):
            icon, label = _STEPPERS[part, way]
            spot, nudge = Box(x, box.y, 88, box.h), partial(change, way * step)
            widgets.button(
                canvas, (part, way), tr(label), spot, nudge, icon=icon, bare=True, repeats=True
            )
        words = box.inset(96, 0)
        if controls.help == "expert":
            canvas.text(name.upper(), words, Style(30, DEEP_RED, SPACE_AGE))
            continue
        canvas.text(name.upper(), words._replace(h=28), Style(22, DEEP_RED, SPACE_AGE))
        canvas.text(value, Box(words.x, words.y + 29, words.w, 36), Style(30, NAVY, BOLD))
