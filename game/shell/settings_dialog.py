"""The settings. Each change takes effect, and is saved, at once."""

from game.engine.data_folder import DataFolder
from game.engine.language import tr
from game.shell.controls import ControlsDialog
from game.shell.setting_rows import pace_row, switch_row, volume_row
from game.ui import widgets
from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.dialogs import Dialog
from game.ui.geometry import Box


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
        volume_row(canvas, volume, "volume", settings.volume, self._set)
        volume_row(canvas, music, "music_volume", settings.music_volume, self._set)
        pace_row(canvas, speed, app.pace, self._set)
        label, detail = tr("Full screen"), tr("F11 does this too.")
        widgets.toggle(
            canvas, "fullscreen", label, detail, fullscreen, app.fullscreen, app.toggle_fullscreen
        )
        for name, row in zip(("reduced_motion", "large_text", "steady_hand"), others, strict=True):
            switch_row(canvas, row, settings, name, self._set)
        controls, done = Box(room.x, room.bottom - 80, room.w, 78).columns(2, 380)
        show_controls = lambda: app.push(ControlsDialog(app))  # noqa: E731
        widgets.button(canvas, "controls", tr("Controls"), controls, show_controls, icon="keyboard")
        widgets.button(canvas, "done", tr("Done"), done, self.back, look="primary", icon="check")
