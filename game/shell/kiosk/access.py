"""What a visitor may change for themselves. It all goes back to the staff's defaults after them."""

from functools import partial

from msgspec.structs import asdict, replace

from game.engine import language
from game.engine.language import tr
from game.engine.settings import Settings
from game.shell.kiosk.config import KioskConfig
from game.shell.setting_rows import aid_rows, change, choice_rows, split, volume_row
from game.ui import widgets
from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.dialogs import Dialog
from game.ui.geometry import Box


class Preferences:
    def __init__(self, app: App, config: KioskConfig) -> None:
        self._app, self._usual_reach = app, config.access.low_reach
        self.usual = Settings(
            volume=config.volume,
            music_volume=config.music,
            speed=config.access.pace,
            reduced_motion=config.access.reduced_motion,
            large_text=config.access.large_text,
            steady_hand=config.access.steady_hand,
            high_contrast=config.access.high_contrast,
            speech="read_aloud" if config.access.read_aloud else "off",
        )
        self._usual_speed, self._usual_language = app.speed, language.current()
        self.low_reach = self._usual_reach

    @property
    def changed(self) -> bool:
        return (self._app.settings, self.low_reach) != (self.usual, self._usual_reach)

    def set_usual_volume(self, volume: int) -> None:
        self.usual = replace(self.usual, volume=volume)
        self._app.settings.volume = volume

    def flip_reach(self) -> None:
        self.low_reach = not self.low_reach
        self._app.sound.play("box")
        self._app.refit()

    def reset(self) -> None:
        for name, value in asdict(self.usual).items():
            setattr(self._app.settings, name, value)
        self._app.speed = self._usual_speed
        self.low_reach = self._usual_reach
        self._app.refit()

    def forget_visitor(self) -> None:
        self.reset()
        self._app.switch_language(self._usual_language)


class AccessPanel(Dialog):
    def __init__(self, app: App, preferences: Preferences) -> None:
        super().__init__(app)
        self._preferences = preferences

    def draw(self, canvas: Canvas) -> None:
        app, preferences = self.app, self._preferences
        room = widgets.panel(canvas, Box(40, 280, 1840, 780), tr("Access"))
        left, right = split(room._replace(h=room.h - 96))
        volume, *choices, reach = left.rows(5, 8)
        volume_row(canvas, volume, "volume", app.settings.volume, partial(change, app, "volume"))
        choice_rows(canvas, choices, app)
        aid_rows(canvas, right.rows(4, 8), app)
        # Low reach comes last, since whoever needs it cannot reach the top.
        label, detail = tr("Low reach"), tr("Brings every control to the lower part of the screen.")
        widgets.toggle(
            canvas, "low_reach", label, detail, reach, preferences.low_reach, preferences.flip_reach
        )
        usual, done = Box(room.x, room.bottom - 80, room.w, 78).columns(2, 900)
        reset = preferences.reset if preferences.changed else None
        widgets.button(canvas, "reset", tr("Usual settings"), usual, reset, icon="undo")
        widgets.done_button(canvas, done, self.back)
