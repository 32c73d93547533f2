"""The settings. Each change takes effect, and is saved, at once."""

from functools import partial

from game.engine.data_folder import DataFolder
from game.engine.language import marked, tr
from game.shell.controls import ControlsDialog
from game.ui import widgets
from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.dialogs import Dialog
from game.ui.geometry import Box
from game.ui.pictures import Finish
from game.ui.text import Style
from game.ui.theme import BOLD, mix

_SPEEDS = (
    (marked("Relaxed"), 0.7),
    (marked("Normal"), 1.0),
    (marked("Brisk"), 1.5),
    (marked("Swift"), 2.5),
)
_TOGGLES = (
    (
        "reduced_motion",
        marked("Reduced motion"),
        marked("Pieces and cards appear in place instead of flying."),
    ),
    ("large_text", marked("Large text"), marked("Bigger words wherever there is room for them.")),
    (
        "steady_hand",
        marked("Steady hand"),
        marked("Set the ray gun's aim and tilt by taps: no holding or dragging."),
    ),
)


def _beside_heading(row: Box) -> Box:
    return Box(row.x + 290, row.y + 10, row.w - 290, 72)


class SettingsDialog(Dialog):
    def __init__(self, app: App, data: DataFolder) -> None:
        super().__init__(app)
        self._data = data

    def _set(self, name: str, value: float) -> None:
        setattr(self.app.settings, name, value)
        if name == "speed":
            self.app.speed = None
        self._data.save_settings(self.app.settings)
        self.app.sound.play("click")

    def draw(self, canvas: Canvas) -> None:
        app, settings = self.app, self.app.settings
        room = widgets.panel(canvas, Box(420, 80, 1080, 940), tr("Settings"))
        volume, music, speed, fullscreen, *others = room._replace(h=724).rows(7, 12)
        heading = Style(28, self.theme.dark, BOLD, "left")
        for label, row in ((tr("Volume"), volume), (tr("Music"), music), (tr("Animation"), speed)):
            canvas.text(label, Box(row.x + 14, row.y, 260, row.h), heading)
        self._draw_volume(canvas, volume, "volume", tr("Quieter"), tr("Louder"))
        self._draw_volume(canvas, music, "music_volume", tr("Quieter music"), tr("Louder music"))
        widgets.choice_row(
            canvas,
            "speed",
            _beside_heading(speed),
            [(tr(label), pace) for label, pace in _SPEEDS],
            app.pace,
            partial(self._set, "speed"),
        )
        detail = tr("F11 does this too.")
        widgets.toggle(
            canvas,
            "fullscreen",
            tr("Full screen"),
            detail,
            fullscreen,
            app.fullscreen,
            app.toggle_fullscreen,
        )
        for (name, label, detail), row in zip(_TOGGLES, others, strict=True):
            on = getattr(settings, name)
            widgets.toggle(
                canvas, name, tr(label), tr(detail), row, on, partial(self._set, name, not on)
            )
        controls, done = Box(room.x, room.bottom - 80, room.w, 78).columns(2, 380)
        show_controls = lambda: app.push(ControlsDialog(app))  # noqa: E731
        widgets.button(canvas, "controls", tr("Controls"), controls, show_controls, icon="keyboard")
        widgets.button(canvas, "done", tr("Done"), done, self.back, look="primary", icon="check")

    def _draw_volume(self, canvas: Canvas, row: Box, name: str, down: str, up: str) -> None:
        theme, volume, box = self.theme, getattr(self.app.settings, name), _beside_heading(row)
        for label, icon, x, step in (
            (down, "minus", box.x, -10),
            (up, "plus", box.right - 84, 10),
        ):
            change = partial(self._set, name, max(0, min(100, volume + step)))
            spot = Box(x, box.y, 84, box.h)
            widgets.button(
                canvas, (name, step), label, spot, change, icon=icon, bare=True, repeats=True
            )
        meter = Box(box.x + 108, box.y + 6, box.w - 320, box.h - 16)
        for number, bar in enumerate(meter.columns(10, 10), start=1):
            tall = bar.h * (0.3 + 0.07 * number)
            ink = theme.accent if volume >= number * 10 - 5 else mix(theme.paper, theme.dark, 0.18)
            canvas.plate(Box(bar.x, bar.bottom - tall, bar.w, tall), Finish(ink, 6))
        figure = Box(meter.right + 8, box.y, 112, box.h - 4)
        canvas.text(f"{volume}%" if volume else tr("Off"), figure, Style(28, theme.dark, BOLD))
