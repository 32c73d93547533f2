"""Rows for choosing settings, which the family's dialog and the kiosk's panels share."""

from collections.abc import Callable
from functools import partial
from typing import Any

from game.engine.language import marked, tr
from game.engine.settings import Settings
from game.ui import widgets
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.pictures import Finish
from game.ui.text import Style
from game.ui.theme import BOLD, mix

Change = Callable[[str, Any], object]
"""Gives a setting, by its name, a new value."""

AIDS = ("large_text", "high_contrast", "reduced_motion", "steady_hand")
"""The switches that help with seeing and aiming."""

_SPEEDS = (
    (marked("Relaxed"), 0.7),
    (marked("Normal"), 1.0),
    (marked("Brisk"), 1.5),
    (marked("Swift"), 2.5),
)
_SPEECH_MODES = (
    (marked("Off"), "off"),
    (marked("Read aloud"), "read_aloud"),
    (marked("Screen reader"), "screen_reader"),
)
_SENSITIVITIES = ((marked("Fine"), 0.5), (marked("Normal"), 1.0), (marked("Quick"), 2.0))
_VOLUMES = {
    "volume": (marked("Volume"), marked("Quieter"), marked("Louder")),
    "music_volume": (marked("Music"), marked("Quieter music"), marked("Louder music")),
}
_SWITCHES = {
    "reduced_motion": (
        marked("Reduced motion"),
        marked("Pieces and cards appear in place instead of flying."),
    ),
    "large_text": (marked("Large text"), marked("Bigger words wherever there is room for them.")),
    "high_contrast": (
        marked("High contrast"),
        marked("Plain backdrops, stronger inks and bolder outlines."),
    ),
    "steady_hand": (
        marked("Steady hand"),
        marked("Set the ray gun's aim and tilt by taps: no holding or dragging."),
    ),
}


def split(room: Box) -> tuple[Box, Box]:
    """A column for the rows with headings, and a narrower one for the switches."""
    left = room._replace(w=room.w * 0.56)
    return left, Box(left.right + 40, room.y, room.w - left.w - 40, room.h)


def headed(canvas: Canvas, row: Box, heading: str) -> Box:
    """Write a row's heading, and give the room beside it."""
    style = Style(28, canvas.theme.dark, BOLD, "left")
    canvas.groups.append(row)
    canvas.text(heading, Box(row.x + 14, row.y, 220, row.h), style)
    return Box(row.x + 244, row.centre[1] - 36, row.w - 244, 72)


def switch_row(canvas: Canvas, row: Box, settings: Settings, name: str, change: Change) -> None:
    (label, detail), on = _SWITCHES[name], getattr(settings, name)
    widgets.toggle(canvas, name, tr(label), tr(detail), row, on, partial(change, name, not on))


def pace_row(canvas: Canvas, row: Box, pace: float, change: Change) -> None:
    speeds = [(tr(label), speed) for label, speed in _SPEEDS]
    room = headed(canvas, row, tr("Pace"))
    widgets.choice_row(canvas, "speed", room, speeds, pace, partial(change, "speed"))


def speech_row(canvas: Canvas, row: Box, settings: Settings, change: Change) -> None:
    modes = [(tr(label), mode) for label, mode in _SPEECH_MODES]
    room = headed(canvas, row, tr("Speech"))
    widgets.choice_row(canvas, "speech", room, modes, settings.speech, partial(change, "speech"))


def sensitivity_row(canvas: Canvas, row: Box, settings: Settings, change: Change) -> None:
    name, room = "gun_sensitivity", headed(canvas, row, tr("Gun sensitivity"))
    choices = [(tr(label), gearing) for label, gearing in _SENSITIVITIES]
    widgets.choice_row(canvas, name, room, choices, settings.gun_sensitivity, partial(change, name))


def volume_row(canvas: Canvas, row: Box, name: str, volume: int, change: Change) -> None:
    heading, down, up = map(tr, _VOLUMES[name])
    theme, box = canvas.theme, headed(canvas, row, heading)
    for label, icon, x, step in ((down, "minus", box.x, -10), (up, "plus", box.right - 84, 10)):
        turn = partial(change, name, max(0, min(100, volume + step)))
        spot = Box(x, box.y, 84, box.h)
        widgets.button(canvas, (name, step), label, spot, turn, icon=icon, bare=True, repeats=True)
    meter = Box(box.x + 108, box.y + 6, box.w - 320, box.h - 16)
    for number, bar in enumerate(meter.columns(10, meter.w / 40), start=1):
        tall = bar.h * (0.3 + 0.07 * number)
        ink = theme.accent if volume >= number * 10 - 5 else mix(theme.paper, theme.dark, 0.18)
        canvas.plate(Box(bar.x, bar.bottom - tall, bar.w, tall), Finish(ink, 6))
    figure = Box(meter.right + 8, box.y, 112, box.h - 4)
    canvas.text(f"{volume}%" if volume else tr("Off"), figure, Style(28, theme.dark, BOLD))
