"""The real window and its frame loop."""

import time
from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path

import pygame
from pygame._sdl2 import controller

from game.engine.errors import BadInput
from game.engine.files import blaming
from game.engine.settings import Settings
from game.ui.pictures import load_svg
from game.ui.stage import Stage

SMALLEST_WINDOW = (640, 360)
_FRAME = 1 / 60
_LONGEST_STEP = 0.1
_DOZE_AFTER, _DOZING_FRAME = 2.0, 1 / 30
_REPAINTS = {pygame.WINDOWSIZECHANGED, pygame.WINDOWEXPOSED, pygame.WINDOWRESTORED}


@dataclass(frozen=True)
class WindowOptions:
    size: tuple[int, int] | None = None
    fullscreen: bool = False
    mute: bool = False
    speed: float | None = None
    quit_after: float | None = None
    screenshot: Path | None = None
    frame_log: Path | None = None


class Window:
    def __init__(self, options: WindowOptions, settings: Settings) -> None:
        self._options = options
        try:
            pygame.display.init()
            size = options.size or _comfortable_size()
            self._window = pygame.Window("Rumpus Room", size, resizable=True, allow_high_dpi=True)
        except pygame.error as problem:
            raise BadInput(f"cannot open a window: {problem}") from problem
        pygame.font.init()
        self._window.minimum_size = SMALLEST_WINDOW
        self._setting = settings.fullscreen
        self.fullscreen = options.fullscreen or settings.fullscreen
        if self.fullscreen:
            self._window.set_fullscreen(desktop=True)
        self.stage = Stage(self._window.get_surface(), settings, options.speed)
        self._fit()

    def set_fullscreen(self, on: bool) -> None:
        self.fullscreen = on
        if on:
            self._window.set_fullscreen(desktop=True)
        else:
            self._window.set_windowed()
        self._fit()

    def _fit(self) -> None:
        self.stage.resize(self._window.get_surface(), self._window.size)

    def run(self, each_frame: Callable[[], object] = lambda: None) -> None:
        """Play until the stage stops running, then close the window."""
        options, stage = self._options, self.stage
        with ExitStack() as cleanup:
            cleanup.callback(self._close)
            log = None
            if options.frame_log:
                with blaming(options.frame_log):
                    log = cleanup.enter_context(options.frame_log.open("w", encoding="utf-8"))
            started = last = last_busy = time.perf_counter()
            first = True
            while stage.running:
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
                each_frame()
                last = now
                dozing = now - last_busy > _DOZE_AFTER and not stage.input.holding
                next_frame = now + (_DOZING_FRAME if dozing else _FRAME)
                time.sleep(max(0.0, next_frame - time.perf_counter()))
            if options.screenshot:
                with blaming(options.screenshot), options.screenshot.open("wb") as file:
                    pygame.image.save(stage.surface, file, "png")

    def _frame(self, seconds: float) -> bool:
        stage = self.stage
        events = pygame.event.get()
        if any(event.type in _REPAINTS for event in events):
            self._fit()
        for event in events:
            stage.take(event)
        if stage.settings.fullscreen != self._setting:
            self._setting = stage.settings.fullscreen
            self.set_fullscreen(self._setting)
        stage.update(seconds)
        return stage.paint()

    def _open_devices(self) -> None:
        """These can take a while, so they wait until there is something to look at."""
        self._window.set_icon(load_svg("shell/icon", (128, 128)))
        controller.init()
        if not self._options.mute:
            self.stage.sound.open()

    def _close(self) -> None:
        self.stage.clear()
        self.stage.sound.close()
        self._window.destroy()


def _comfortable_size() -> tuple[int, int]:
    w, h = pygame.display.get_desktop_sizes()[0]
    width = max(SMALLEST_WINDOW[0], round(min(w * 0.85, h * 0.85 * 16 / 9) / 16) * 16)
    return width, width * 9 // 16
