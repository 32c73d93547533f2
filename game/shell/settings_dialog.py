"""The settings. Each change takes effect, and is saved, at once."""

from game.engine import language
from game.engine.data_folder import DataFolder
from game.engine.language import tr
from game.shell import catalog
from game.shell.bindings_dialog import BindingsDialog
from game.shell.controls import ControlsDialog
from game.shell.setting_rows import (
    AIDS,
    headed,
    pace_row,
    sensitivity_row,
    speech_row,
    split,
    switch_row,
    volume_row,
)
from game.ui import widgets
from game.ui.app import App, chosen_language
from game.ui.canvas import Canvas
from game.ui.dialogs import Dialog
from game.ui.geometry import Box
from game.ui.key_names import tr_keys
from game.ui.text import Style


class SettingsDialog(Dialog):
    def __init__(self, app: App, data: DataFolder) -> None:
        super().__init__(app)
        self._data = data

    def _set(self, name: str, value: object) -> None:
        setattr(self.app.settings, name, value)
        if name == "speed":
            self.app.speed = None
        self._save()
        self.app.sound.play("click")

    def _save(self) -> None:
        self._data.save_settings(self.app.settings)

    def _set_language(self, code: str | None) -> None:
        self._set("language", code)
        self.app.switch_language(chosen_language(self.app.settings))

    def _draw_languages(self, canvas: Canvas, box: Box) -> None:
        options: list[tuple[str, str | None]] = [(tr("Automatic"), None)]
        options += [(language.own_name(code), code) for code in language.available()]
        room, chosen = (
            headed(canvas, box._replace(h=84), tr("Language")),
            self.app.settings.language,
        )
        widgets.choice_row(canvas, "language", room, options, chosen, self._set_language)
        if language.current() != language.ENGLISH:
            notes = [tr(catalog.listing(game).about.stays_english) for game in catalog.names()]
            words = " ".join(filter(None, [*notes, tr("The terminal stays in English.")]))
            below = Box(room.x, room.bottom + 6, room.w, 36)
            canvas.text(words, below, Style(23, self.theme.dark, align="left"))

    def draw(self, canvas: Canvas) -> None:
        app, settings = self.app, self.app.settings
        room = widgets.panel(canvas, Box(40, 110, 1840, 900), tr("Settings"))
        self._draw_languages(canvas, room._replace(h=130))
        left, right = split(Box(room.x, room.y + 146, room.w, room.h - 246))
        volume, music, speech, speed, sensitivity = left.rows(5, 8)
        fullscreen, *others = right.rows(5, 8)
        speech_row(canvas, speech, settings, self._set)
        volume_row(canvas, volume, "volume", settings.volume, self._set)
        volume_row(canvas, music, "music_volume", settings.music_volume, self._set)
        pace_row(canvas, speed, app.pace, self._set)
        sensitivity_row(canvas, sensitivity, settings, self._set)
        label, detail = tr("Full screen"), tr_keys("{fullscreen_key} does this too.")
        widgets.toggle(
            canvas, "fullscreen", label, detail, fullscreen, app.fullscreen, app.toggle_fullscreen
        )
        for name, row in zip(AIDS, others, strict=True):
            switch_row(canvas, row, settings, name, self._set)
        controls, keys, _, done = Box(room.x, room.bottom - 80, room.w, 78).columns(4, 20)
        show_controls = lambda: app.push(ControlsDialog(app))  # noqa: E731
        widgets.button(canvas, "controls", tr("Controls"), controls, show_controls, icon="keyboard")
        reassign = lambda: app.push(BindingsDialog(app, self._save))  # noqa: E731
        widgets.button(canvas, "bindings", tr("Keys and buttons"), keys, reassign, icon="pencil")
        widgets.button(canvas, "done", tr("Done"), done, self.back, look="primary", icon="check")
