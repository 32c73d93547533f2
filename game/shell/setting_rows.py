"""Rows for choosing settings, which the family's dialog and the kiosk's panels share."""

from collections.abc import Callable, Sequence
from functools import partial

from game.engine.language import marked, tr
from game.ui import widgets
from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.plates import Finish
from game.ui.text import Style
from game.ui.theme import BOLD, mix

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
_AIDS = {
    "large_text": (marked("Large text"), marked("Bigger words wherever there is room for them.")),
    "high_contrast": (
        marked("High contrast"),
        marked("Plain backdrops, stronger inks and bolder outlines."),
    ),
    "reduced_motion": (
        marked("Reduced motion"),
        marked("Pieces and cards appear in place instead of flying."),
    ),
    "steady_hand": (
        marked("Steady hand"),
        marked("Set the ray gun's aim and tilt by taps: no holding or dragging."),
    ),
}


def change(app: App, name: str, value: object) -> None:
    """It takes effect at once, and is saved wherever settings are."""
    setattr(app.settings, name, value)
    if name == "speed":
        # The player's choice ends that of --speed.
        app.speed = None
    if app.save_settings:
        app.save_settings()
    app.sound.play("click")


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


def aid_rows(canvas: Canvas, rows: Sequence[Box], app: App) -> None:
    """The four switches that help with seeing and aiming."""
    for (name, (label, detail)), row in zip(_AIDS.items(), rows, strict=True):
        on = getattr(app.settings, name)
        flip = partial(change, app, name, not on)
        widgets.toggle(canvas, name, tr(label), tr(detail), row, on, flip)


def choice_rows(canvas: Canvas, rows: Sequence[Box], app: App) -> None:
    """Speech, pace and the gun's sensitivity."""
    settings = (
        ("speech", tr("Speech"), _SPEECH_MODES, app.settings.speech),
        ("speed", tr("Pace"), _SPEEDS, app.pace),
        ("gun_sensitivity", tr("Gun sensitivity"), _SENSITIVITIES, app.settings.gun_sensitivity),
    )
    for (name, heading, choices, chosen), row in zip(settings, rows, strict=True):
        room = headed(canvas, row, heading)
        labelled = [(tr(label), value) for label, value in choices]
        widgets.choice_row(canvas, name, room, labelled, chosen, partial(change, app, name))


def volume_row(
    canvas: Canvas, row: Box, name: str, volume: int, set_volume: Callable[[int], None]
) -> None:
    heading, down, up = map(tr, _VOLUMES[name])
    theme, box = canvas.theme, headed(canvas, row, heading)
    for label, icon, x, step in ((down, "minus", box.x, -10), (up, "plus", box.right - 84, 10)):
        turn = partial(set_volume, max(0, min(100, volume + step)))
        spot = Box(x, box.y, 84, box.h)
        widgets.button(canvas, (name, step), label, spot, turn, icon=icon, bare=True, repeats=True)
    meter = Box(box.x + 108, box.y + 6, box.w - 320, box.h - 16)
    for number, bar in enumerate(meter.columns(10, meter.w / 40), start=1):
        tall = bar.h * (0.4 + 0.06 * number)
        ink = theme.accent if volume >= number * 10 - 5 else mix(theme.paper, theme.dark, 0.18)
        canvas.plate(Box(bar.x, bar.bottom - tall, bar.w, tall), Finish(ink, 6))
    figure = Box(meter.right + 8, box.y, 112, box.h - 4)
    canvas.text(f"{volume}%" if volume else tr("Off"), figure, Style(28, theme.dark, BOLD))
