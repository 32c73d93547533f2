"""The frame loop of the real window."""

import time
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path
from typing import NamedTuple, TextIO

import pygame
from pygame._sdl2 import controller

from game.engine import language
from game.engine.files import blaming
from game.engine.settings import Settings
from game.ui.app import App, chosen_language
from game.ui.display import Display
from game.ui.housekeeping import smooth_frames, tune_heap, warm_heap
from game.ui.intents import Device
from game.ui.pacing import Pacer
from game.ui.picture_cache import workshop
from game.ui.pictures import load_svg
from game.ui.speech_voice import SystemVoice
from game.ui.transcript import Transcript

_REPAINTS = {pygame.WINDOWSIZECHANGED, pygame.WINDOWEXPOSED, pygame.WINDOWRESTORED}
_BETWEEN_WARMINGS = 0.5


class WindowOptions(NamedTuple):
    size: tuple[int, int] | None = None
    fullscreen: bool = False
    mute: bool = False
    speed: float | None = None
    quit_after: float | None = None
    screenshot: Path | None = None
    frame_log: Path | None = None
    language: str | None = None
    transcript: Path | None = None


def _reraise(error: Exception) -> None:
    raise error


class Window:
    def __init__(self, options: WindowOptions, settings: Settings) -> None:
        tune_heap()
        self._options = options
        fullscreen = options.fullscreen or settings.fullscreen
        self.display = Display(options.size, fullscreen, settings)
        pygame.font.init()
        language.switch(options.language or chosen_language(settings))
        self.app = App(self.display.surface, settings, options.speed)
        self._voice = SystemVoice()
        if not options.mute:
            self.app.speech.voice = self._voice
        if options.transcript:
            self.app.speech.transcribe = Transcript(options.transcript, self.app.notify).add
        self.app.fullscreen = fullscreen
        self._habits: tuple[bool, bool, bool] | None = None
        self._warmed = time.perf_counter()
        self._follow_fullscreen()
        self._fit()

    def hold_keyboard(self) -> None:
        """Keep shortcuts such as Alt+Tab from the desktop, where the system allows it."""
        self.display.window.grab_keyboard = True

    def _follow_fullscreen(self) -> None:
        if self.display.fullscreen != self.app.fullscreen:
            self.display.set_fullscreen(self.app.fullscreen)
            self._fit()

    def _fit(self) -> None:
        self.app.resize(self.display.surface, self.display.window.size)

    def _keep_habits(self) -> None:
        """Of the desktop: the pointer, the input method and the screen saver."""
        app = self.app
        # A desktop does not count a gamepad as a sign of life.
        watched = bool(app.surround) or app.scene.plays_itself or app.device is Device.GAMEPAD
        habits = app.device is Device.MOUSE, app.scene.typing, watched
        if habits != self._habits:
            pointer, typing, watched = self._habits = habits
            pygame.mouse.set_visible(pointer)
            pygame.key.start_text_input() if typing else pygame.key.stop_text_input()
            pygame.display.set_allow_screensaver(not watched)

    def run(
        self,
        carry_on: Callable[[], bool] = lambda: True,
        recover: Callable[[Exception], None] = _reraise,
    ) -> None:
        """Play until the app stops running or `carry_on` says no, then close the window.

        `recover` is given whatever a frame raises, and leaves the app with something to show.
        """
        options, app = self._options, self.app
        with ExitStack() as cleanup:
            cleanup.callback(self._close)
            log = None
            if options.frame_log:
                with blaming(options.frame_log):
                    log = cleanup.enter_context(options.frame_log.open("w", encoding="utf-8"))
            cleanup.enter_context(smooth_frames())
            started, first = time.perf_counter(), True
            pacer = Pacer(self.display.frame_seconds)
            while app.running and (first or carry_on()):
                inputs = app.inputs
                try:
                    changed = self.whole_frame(*pacer.begin_frame(), log)
                except Exception as error:
                    recover(error)
                    continue
                if options.quit_after is not None and pacer.began - started >= options.quit_after:
                    break
                if first:
                    first = False
                    self._open_devices()
                pacer.wait(changed, app.inputs != inputs or app.animating or app.input.holding)
            if options.screenshot:
                with blaming(options.screenshot), options.screenshot.open("wb") as file:
                    pygame.image.save(app.surface, file, "png")

    def whole_frame(self, seconds: float, dozed: float = 0, log: TextIO | None = None) -> bool:
        """Input, time, drawing, showing and sweeping up. Tells whether any pixel changed."""
        app, began = self.app, time.perf_counter()
        events = pygame.event.get()
        if any(event.type in _REPAINTS for event in events):
            self._fit()
        # Maximising is heard of after the resizing that it causes.
        for event in sorted(events, key=lambda event: event.type == pygame.WINDOWRESIZED):
            self.display.notice(event)
        if dozed:
            # That time passed before the input, so what the input starts must not skip it.
            app.update(dozed)
        for event in events:
            app.take(event)
        self._follow_fullscreen()
        if events or not dozed:
            app.update(seconds)
        self._keep_habits()
        if patches := app.paint():
            self.display.show(patches)
        app.sweep_up()
        if app.animating and began > self._warmed + _BETWEEN_WARMINGS:
            self._warmed = began
            workshop().submit(warm_heap)
        if patches and log:
            print(f"{(time.perf_counter() - began) * 1000:.3f}", file=log)
        return bool(patches)

    def _open_devices(self) -> None:
        """These can take a while, so they wait until there is something to look at."""
        self.display.window.set_icon(load_svg("shell/icon", (128, 128)))
        controller.init()
        if not self._options.mute:
            self.app.sound.open()

    def _close(self) -> None:
        self.app.clear()
        self.app.sound.close()
        self._voice.close()
        self.display.window.destroy()
