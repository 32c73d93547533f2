"""The two panels beside the table: the barrel from the side, and how to shoot."""

from functools import partial

from game.engine.language import marked, tr
from game.tom_swift.gun import HOLES, Gun
from game.tom_swift.gun.barrel import Pose
from game.tom_swift.gun.hands import sweet_spots
from game.tom_swift.narration import hole_name
from game.tom_swift.range import layout, scenery
from game.tom_swift.range.controls import Controls
from game.tom_swift.range.layout import DIAL_RADIUS, HELP_PANEL, SIDE_MUZZLE, SIDE_PANEL, SIDE_SCALE
from game.tom_swift.range.scenery import ART, DEEP_RED
from game.tom_swift.setup import Setup
from game.ui import widgets
from game.ui.canvas import Canvas, Face
from game.ui.geometry import Box
from game.ui.intents import Device
from game.ui.pictures import Finish
from game.ui.targets import Target
from game.ui.text import Style
from game.ui.theme import BOLD, CREAM, MUSTARD, NAVY, SPACE_AGE, SPACE_AGE_ITALIC, TEXT, WHITE, mix

_STEPS = {
    Device.MOUSE: (
        marked("Point at a hole."),
        marked("Press, and pull back briskly. The further, the steeper."),
        marked("Drag the gun to slide it."),
    ),
    Device.TOUCH: (
        marked("Put a finger on a hole."),
        marked("Pull it back briskly. The further, the steeper."),
        marked("Drag the gun to slide it."),
    ),
    Device.KEYBOARD: (
        marked("Left and Right aim."),
        marked("Up and Down set the tilt, and Space lifts to it."),
        marked("Shift + Left, Right slides."),
    ),
    Device.GAMEPAD: (
        marked("The stick aims."),
        marked("Squeeze a trigger to tilt, or set it on the pad and press A."),
        marked("The shoulders slide the gun."),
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


def barrel(
    canvas: Canvas, gun: Gun, pose: Pose, loaded: bool, wanted: float | None, aim: float
) -> None:
    """`wanted` is the tilt that the hand is asking for, which the barrel may not have reached."""
    name, tip = tr("The gun from the side"), tr("The marble leaves by itself as the back rises.")
    canvas.target(Target("side view", SIDE_PANEL, name, tip=f"{name}\n{tip}", radius=22))
    for tilt in range(0, 31, 10):
        spot = Box.around(layout.on_dial(tilt, DIAL_RADIUS + 34), 46, 26)
        canvas.text(f"{tilt}°", spot, Style(22, CREAM, SPACE_AGE))
    scenery.pivoted(canvas, "gun_side", layout.SIDE_GUN_SIZE, 10, SIDE_MUZZLE, pose.tilt)
    if loaded:
        centre = layout.ahead(
            SIDE_MUZZLE, pose.tilt, (pose.rolled - gun.barrel_length) * SIDE_SCALE
        )
        marble = scenery.Marble(pose.rolled / gun.marble_radius)
        canvas.face(marble, Box.around(centre, 2 * gun.marble_radius * SIDE_SCALE + 1))
    if wanted is not None:
        canvas.plate(Box.around(layout.on_dial(wanted), 20), Finish(MUSTARD, 10, NAVY, 3))
    shown = pose.tilt if wanted is None else wanted
    right = SIDE_PANEL.right - 24
    label = Style(24, CREAM, SPACE_AGE, "right")
    canvas.text(tr("Tilt").upper(), Box(right - 240, SIDE_PANEL.y + 46, 80, 30), label)
    figure = Style(76, MUSTARD, SPACE_AGE_ITALIC, "right")
    canvas.text(f"{shown:.0f}°", Box(right - 150, SIDE_PANEL.y + 14, 150, 80), figure)
    canvas.text(
        tr("Aim {angle}", angle=_aim(aim)), Box(right - 210, SIDE_PANEL.y + 96, 210, 30), label
    )


def _aim(degrees: float) -> str:
    if abs(degrees) < 0.05:
        return "0°"
    return tr("{n:.1f}° left", n=-degrees) if degrees < 0 else tr("{n:.1f}° right", n=degrees)


def _slide(centimetres: float) -> str:
    if abs(centimetres) < 0.05:
        return tr("0 cm")
    if centimetres < 0:
        return tr("{n:.1f} cm left", n=-centimetres)
    return tr("{n:.1f} cm right", n=centimetres)


def instructions(canvas: Canvas, device: Device | None) -> None:
    """How to shoot with a device, or with none, what an onlooker is seeing."""
    title = Style(30, DEEP_RED, SPACE_AGE_ITALIC, "left")
    canvas.text(tr("HOW TO SHOOT") if device else tr("HOW IT WORKS"), _ROOM._replace(h=42), title)
    y = _ROOM.y + 50
    icons = ("target", "hand", "right") if device else ("star",) * 3
    steps = _STEPS[device] if device else _HOW_IT_WORKS
    for icon, words, tall in zip(icons, steps, (48, 78, 48), strict=True):
        badge = Box.around((_ROOM.x + 20, y + tall / 2), 40)
        canvas.disc(badge.centre, 20, NAVY)
        canvas.picture(f"icons/{icon}", badge.inset(8), ink=MUSTARD)
        canvas.text(
            tr(words), Box(_ROOM.x + 54, y, _ROOM.w - 50, tall), Style(26, NAVY, TEXT, "left")
        )
        y += tall + 4


def tap_buttons(canvas: Canvas, controls: Controls) -> None:
    """The steady hand's buttons, with which a pointer never has to hold or drag."""
    setting = controls.setting
    rows = [
        ("aim", tr("Aim"), _aim(setting.aim), controls.turn, 0.5),
        ("slide", tr("Slide"), _slide(setting.place), controls.slide, 1.0),
        ("tilt", tr("Tilt"), f"{setting.tilt:.0f}°", controls.tip, 1.0),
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
        canvas.text(name.upper(), words._replace(h=28), Style(22, DEEP_RED, SPACE_AGE))
        canvas.text(value, Box(words.x, words.y + 29, words.w, 36), Style(30, NAVY, BOLD))


def tilt_guide(canvas: Canvas, setup: Setup) -> None:
    """About how much tilt each hole wants, from the hit map."""
    box = Box(HELP_PANEL.x + 12, HELP_PANEL.bottom - 162, HELP_PANEL.w - 24, 150)
    canvas.face(_TiltGuide(tuple(hole_name(setup, hole) for hole in HOLES)), box)


class _TiltGuide(Face, frozen=True):
    names: tuple[str, ...]

    def paint(self, canvas: Canvas, box: Box) -> None:
        canvas.plate(box, Finish(NAVY, 14))
        heading = Style(22, mix(CREAM, WHITE, 0.5), SPACE_AGE)
        canvas.text(tr("A GOOD TILT FOR EACH HOLE"), Box(box.x, box.y + 6, box.w, 28), heading)
        for hole, value, cell in zip(
            HOLES, self.names, box.inset(8, 0).columns(len(HOLES)), strict=True
        ):
            canvas.picture(
                f"{ART}/world_{hole}", Box.around((cell.centre[0], cell.y + 62), layout.GUIDE_WORLD)
            )
            name = Box(cell.x, cell.y + 87, cell.w, 25)
            canvas.text(value, name, Style(22, CREAM, SPACE_AGE))
            tilt = f"{sweet_spots()[hole].tilt:.0f}°"
            figure = Box(cell.x, cell.y + 113, cell.w, 32)
            canvas.text(tilt, figure, Style(30, MUSTARD, SPACE_AGE_ITALIC))
