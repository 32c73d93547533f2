"""The settings. Each change takes effect, and is saved, at once."""

from functools import partial

from game.engine import language
from game.engine.language import tr
from game.shell import catalog
from game.shell.bindings_dialog import bindings_button
from game.shell.controls import ControlsDialog
from game.shell.setting_rows import aid_rows, change, choice_rows, headed, split, volume_row
from game.ui import widgets
from game.ui.app import chosen_language
from game.ui.canvas import Canvas
from game.ui.dialogs import Dialog
from game.ui.geometry import Box
from game.ui.key_names import tr_keys
from game.ui.text import Style


class SettingsDialog(Dialog):
    def _set_language(self, code: str | None) -> None:
        change(self.app, "language", code)
        self.app.switch_language(chosen_language(self.app.settings))

    def _draw_languages(self, canvas: Canvas, box: Box) -> None:
        options: list[tuple[str, str | None]] = [(tr("Automatic"), None)]
        options += [(language.own_name(code), code) for code in language.available()]
        room = headed(canvas, box._replace(h=84), tr("Language"))
        chosen = self.app.settings.language
        widgets.choice_row(canvas, "language", room, options, chosen, self._set_language)
        if language.current() != language.ENGLISH:
            notes = [tr(catalog.listing(game).about.stays_english) for game in catalog.names()]
            words = " ".join(filter(None, [*notes, tr("The terminal stays in English.")]))
            below = Box(room.x, room.bottom + 6, room.w, 36)
            canvas.text(words, below, Style(23, self.theme.dark, align="left"))

    def draw(self, canvas: Canvas) -> None:
        app = self.app
        room = widgets.panel(canvas, Box(40, 110, 1840, 900), tr("Settings"))
        self._draw_languages(canvas, room._replace(h=130))
        left, right = split(Box(room.x, room.y + 146, room.w, room.h - 246))
        volume, music, *choices = left.rows(5, 8)
        fullscreen, *aids = right.rows(5, 8)
        for name, row in (("volume", volume), ("music_volume", music)):
            volume_row(canvas, row, name, getattr(app.settings, name), partial(change, app, name))
        choice_rows(canvas, choices, app)
        label, detail = tr("Full screen"), tr_keys("{fullscreen_key} does this too.")
        widgets.toggle(
            canvas, "fullscreen", label, detail, fullscreen, app.fullscreen, app.toggle_fullscreen
        )
        aid_rows(canvas, aids, app)
        controls, keys, _, done = Box(room.x, room.bottom - 80, room.w, 78).columns(4, 20)
        show_controls = lambda: app.push(ControlsDialog(app))  # noqa: E731
        widgets.button(canvas, "controls", tr("Controls"), controls, show_controls, icon="keyboard")
        bindings_button(canvas, keys, app)
        widgets.done_button(canvas, done, self.back)
