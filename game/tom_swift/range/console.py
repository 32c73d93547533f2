"""The two panels beside the table: the barrel from the side, and how to shoot."""

from functools import partial

from game.tom_swift.gun import HOLES
from game.tom_swift.gun.barrel import BARREL_LENGTH, Pose
from game.tom_swift.gun.hands import sweet_spots
from game.tom_swift.range import layout, scenery
from game.tom_swift.range.controls import Controls
from game.tom_swift.range.layout import DIAL_RADIUS, HELP_PANEL, SIDE_MUZZLE, SIDE_PANEL, SIDE_SCALE
from game.tom_swift.range.scenery import ART, DEEP_RED
from game.ui import widgets
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.intents import Device
from game.ui.pictures import Finish
from game.ui.targets import Target
from game.ui.text import Style
from game.ui.theme import BOLD, CREAM, MUSTARD, NAVY, SPACE_AGE, SPACE_AGE_ITALIC, TEXT, WHITE, mix

_STEPS = {
    Device.MOUSE: (
        "Point at a hole.",
        "Press, and pull back briskly. The further, the steeper.",
        "Drag the gun to slide it.",
    ),
    Device.TOUCH: (
        "Put a finger on a hole.",
        "Pull it back briskly. The further, the steeper.",
        "Drag the gun to slide it.",
    ),
    Device.KEYBOARD: (
        "Left and Right aim.",
        "Up and Down set the tilt, and Space lifts to it.",
        "Shift + Left, Right slides.",
    ),
    Device.GAMEPAD: (
        "The stick aims.",
        "Squeeze a trigger to tilt, or set it on the pad and press A.",
        "The shoulders slide the gun.",
    ),
}
_HOW_IT_WORKS = (
    "The gun has no spring.",
    "Raise its back, and gravity rolls the marble out.",
    "Too fast, and it skips the hole.",
)
_ROOM = HELP_PANEL.inset(22, 14)
_SIDE_VIEW_TIP = "The gun from the side\nThe marble leaves by itself as the back rises."


def barrel(canvas: Canvas, pose: Pose, loaded: bool, wanted: float | None, aim: float) -> None:
    """`wanted` is the tilt that the hand is asking for, which the barrel may not have reached."""
    canvas.target(Target("side view", SIDE_PANEL, tip=_SIDE_VIEW_TIP, radius=22))
    for tilt in range(0, 31, 10):
        spot = Box.around(layout.on_dial(tilt, DIAL_RADIUS + 34), 46, 26)
        canvas.text(f"{tilt}°", spot, Style(22, CREAM, SPACE_AGE))
    scenery.pivoted(canvas, "gun_side", layout.SIDE_GUN_SIZE, 10, SIDE_MUZZLE, pose.tilt)
    if loaded:
        centre = layout.ahead(SIDE_MUZZLE, pose.tilt, (pose.rolled - BARREL_LENGTH) * SIDE_SCALE)
        scenery.marble(canvas, centre, SIDE_SCALE, pose.rolled)
    if wanted is not None:
        canvas.plate(Box.around(layout.on_dial(wanted), 20), Finish(MUSTARD, 10, NAVY, 3))
    shown = pose.tilt if wanted is None else wanted
    right = SIDE_PANEL.right - 24
    label = Style(24, CREAM, SPACE_AGE, "right")
    canvas.text("TILT", Box(right - 240, SIDE_PANEL.y + 46, 80, 30), label)
    figure = Style(76, MUSTARD, SPACE_AGE_ITALIC, "right")
    canvas.text(f"{shown:.0f}°", Box(right - 150, SIDE_PANEL.y + 14, 150, 80), figure)
    canvas.text(f"Aim {_sided(aim, '°')}", Box(right - 210, SIDE_PANEL.y + 96, 210, 30), label)


def _sided(amount: float, unit: str) -> str:
    if abs(amount) < 0.05:
        return f"0{unit}"
    return f"{abs(amount):.1f}{unit} {'left' if amount < 0 else 'right'}"


def instructions(canvas: Canvas, device: Device | None) -> None:
    """How to shoot with a device, or with none, what an onlooker is seeing."""
    title = Style(30, DEEP_RED, SPACE_AGE_ITALIC, "left")
    canvas.text("HOW TO SHOOT" if device else "HOW IT WORKS", _ROOM._replace(h=42), title)
    y = _ROOM.y + 50
    icons = ("target", "hand", "right") if device else ("star",) * 3
    steps = _STEPS[device] if device else _HOW_IT_WORKS
    for icon, words, tall in zip(icons, steps, (48, 78, 48), strict=True):
        badge = Box.around((_ROOM.x + 20, y + tall / 2), 40)
        canvas.disc(badge.centre, 20, NAVY)
        canvas.picture(f"icons/{icon}", badge.inset(8), ink=MUSTARD)
        canvas.text(words, Box(_ROOM.x + 54, y, _ROOM.w - 50, tall), Style(26, NAVY, TEXT, "left"))
        y += tall + 4


def tap_buttons(canvas: Canvas, controls: Controls) -> None:
    """The steady hand's buttons, with which a pointer never has to hold or drag."""
    setting = controls.setting
    rows = [
        ("Aim", _sided(setting.aim, "°"), controls.turn, 0.5, "up", "down"),
        ("Slide", _sided(setting.place, " cm"), controls.slide, 1.0, "up", "down"),
        ("Tilt", f"{setting.tilt:.0f}°", controls.tip, 1.0, "minus", "plus"),
    ]
    for row, box in zip(rows, Box(_ROOM.x, _ROOM.y + 8, _ROOM.w, 224).rows(3, 10), strict=True):
        name, value, change, step, less, more = row
        for icon, x, way in ((less, box.x, -1), (more, box.right - 88, 1)):
            spot = Box(x, box.y, 88, box.h)
            widgets.button(
                canvas, "", spot, partial(change, way * step), icon=icon, key=(name, way)
            )
        words = box.inset(96, 0)
        canvas.text(name.upper(), words._replace(h=28), Style(22, DEEP_RED, SPACE_AGE))
        canvas.text(value, Box(words.x, words.y + 29, words.w, 36), Style(30, NAVY, BOLD))


def tilt_guide(canvas: Canvas) -> None:
    """About how much tilt each hole wants, from the hit map."""
    box = Box(HELP_PANEL.x + 12, HELP_PANEL.bottom - 162, HELP_PANEL.w - 24, 150)
    canvas.layer("tilt guide", box, partial(_print_tilt_guide, box=box._replace(x=0, y=0)))


def _print_tilt_guide(canvas: Canvas, box: Box) -> None:
    canvas.plate(box, Finish(NAVY, 14))
    heading = Style(22, mix(CREAM, WHITE, 0.5), SPACE_AGE)
    canvas.text("A GOOD TILT FOR EACH HOLE", Box(box.x, box.y + 6, box.w, 28), heading)
    for hole, cell in zip(HOLES, box.inset(8, 0).columns(len(HOLES)), strict=True):
        canvas.picture(
            f"{ART}/world_{hole}", Box.around((cell.centre[0], cell.y + 62), layout.GUIDE_WORLD)
        )
        name = Box(cell.x, cell.y + 87, cell.w, 25)
        canvas.text(hole.title(), name, Style(22, CREAM, SPACE_AGE))
        tilt = f"{sweet_spots()[hole].tilt:.0f}°"
        figure = Box(cell.x, cell.y + 113, cell.w, 32)
        canvas.text(tilt, figure, Style(30, MUSTARD, SPACE_AGE_ITALIC))
