"""The real window and its frame loop."""

import os
import time
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path
from typing import NamedTuple

import pygame
from pygame._sdl2 import controller

from game.engine import language
from game.engine.errors import BadInput
from game.engine.files import blaming
from game.engine.settings import SMALLEST_WINDOW, Settings
from game.ui.app import App, chosen_language
from game.ui.housekeeping import smooth_frames
from game.ui.intents import Device
from game.ui.pictures import load_svg
from game.ui.speech_voice import SystemVoice
from game.ui.transcript import Transcript

_FRAME = 1 / 60
_LONGEST_STEP = 0.1
_DOZE_AFTER, _DOZING_FRAME = 2.0, 1 / 30
_UNSEEN = ("offscreen", "dummy", "evdev")
_REPAINTS = {pygame.WINDOWSIZECHANGED, pygame.WINDOWEXPOSED, pygame.WINDOWRESTORED}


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


class Window:
    def __init__(self, options: WindowOptions, settings: Settings) -> None:
        self._options = options
        # The name by which a Linux desktop matches the window to its entry and icon.
        os.environ.setdefault("SDL_VIDEO_X11_WMCLASS", "rumpus-room")
        try:
            pygame.display.init()
            # With no display, SDL falls back on a driver that shows nothing.
            if pygame.display.get_driver() in _UNSEEN and not os.environ.get("SDL_VIDEODRIVER"):
                raise BadInput("cannot open a window: no display was found")
            size = self._windowed_size = options.size or _comfortable_size()
            if options.fullscreen or settings.fullscreen:
                # A kiosk may have no window manager, and then nothing would enlarge the window.
                size = pygame.display.get_desktop_sizes()[0]
            self._window = pygame.Window("Rumpus Room", size, resizable=True, allow_high_dpi=True)
        except pygame.error as problem:
            raise BadInput(f"cannot open a window: {problem}") from problem
        pygame.font.init()
        language.switch(options.language or chosen_language(settings))
        self._window.minimum_size = SMALLEST_WINDOW
        self._fullscreen = False
        self.app = App(self._window.get_surface(), settings, options.speed)
        self._voice = SystemVoice()
        if not options.mute:
            self.app.speech.voice = self._voice
        if options.transcript:
            self.app.speech.transcribe = Transcript(options.transcript, self.app.notify).add
        self.app.fullscreen |= options.fullscreen
        self._follow_fullscreen()
        self._fit()

    def hold_keyboard(self) -> None:
        """Keep shortcuts such as Alt+Tab from the desktop, where the system allows it."""
        self._window.grab_keyboard = True

    def _follow_fullscreen(self) -> None:
        if self._fullscreen == self.app.fullscreen:
            return
        self._fullscreen = self.app.fullscreen
        if self._fullscreen:
            if self._window.size not in pygame.display.get_desktop_sizes():
                self._windowed_size = self._window.size
            self._window.set_fullscreen(desktop=True)
        else:
            self._window.set_windowed()
            self._window.size = self._windowed_size
        self._fit()

    def _fit(self) -> None:
        self.app.resize(self._window.get_surface(), self._window.size)

    def run(self, carry_on: Callable[[], bool] = lambda: True) -> None:
        """Play until the app stops running or `carry_on` says no, then close the window."""
        options, app = self._options, self.app
        with ExitStack() as cleanup:
            cleanup.callback(self._close)
            log = None
            if options.frame_log:
                with blaming(options.frame_log):
                    log = cleanup.enter_context(options.frame_log.open("w", encoding="utf-8"))
            cleanup.enter_context(smooth_frames())
            started = last = last_busy = time.perf_counter()
            first = True
            while app.running and (first or carry_on()):
                now = time.perf_counter()
                if self._frame(min(now - last, _LONGEST_STEP)):
                    if log:
                        print(f"{(time.perf_counter() - now) * 1000:.3f}", file=log)
                    self._window.flip()
                    last_busy = now
                if options.quit_after is not None and now - started >= options.quit_after:
                    break
                if first:
                    first = False
                    self._open_devices()
                app.sweep_up()
                last = now
                dozing = now - last_busy > _DOZE_AFTER and not app.input.holding
                next_frame = now + (_DOZING_FRAME if dozing else _FRAME)
                time.sleep(max(0.0, next_frame - time.perf_counter()))
            if options.screenshot:
                with blaming(options.screenshot), options.screenshot.open("wb") as file:
                    pygame.image.save(app.surface, file, "png")

    def _frame(self, seconds: float) -> bool:
        app = self.app
        events = pygame.event.get()
        if any(event.type in _REPAINTS for event in events):
            self._fit()
        for event in events:
            app.take(event)
        self._follow_fullscreen()
        pygame.mouse.set_visible(app.device is Device.MOUSE)
        app.update(seconds)
        return app.paint()

    def _open_devices(self) -> None:
        """These can take a while, so they wait until there is something to look at."""
        self._window.set_icon(load_svg("shell/icon", (128, 128)))
        controller.init()
        if not self._options.mute:
            self.app.sound.open()

    def _close(self) -> None:
        self.app.clear()
        self.app.sound.close()
        self._voice.close()
        self._window.destroy()


def _comfortable_size() -> tuple[int, int]:
    w, h = pygame.display.get_desktop_sizes()[0]
    width = max(SMALLEST_WINDOW[0], round(min(w * 0.85, h * 0.85 * 16 / 9) / 16) * 16)
    return width, width * 9 // 16
