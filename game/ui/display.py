"""The desktop's window: opening it, its size, and getting pixels on to it."""

import ctypes
import os
from collections.abc import Sequence

import pygame
from pygame import Rect, Surface
from pygame.event import Event

from game.engine.errors import BadInput
from game.engine.settings import SMALLEST_WINDOW, Settings

_UNSEEN = ("offscreen", "dummy", "evdev")
_USUAL_RATE, _FASTEST_RATE = 60, 144


class Display:
    def __init__(self, size: tuple[int, int] | None, fullscreen: bool, settings: Settings) -> None:
        """With no `size` it opens as it was left, and `settings` follow it from then on."""
        # The name by which a Linux desktop matches the window to its entry and icon.
        # Importing pygame has already set it, to the name of the script.
        os.environ["SDL_VIDEO_X11_WMCLASS"] = "rumpus-room"
        # Without this, Windows stretches a small picture to a scaled display.
        os.environ.setdefault("SDL_WINDOWS_DPI_SCALING", "1")
        self._remembered = Settings() if size else settings
        try:
            pygame.display.init()
            driver = pygame.display.get_driver()
            # With no display, SDL falls back on a driver that shows nothing.
            if driver in _UNSEEN and not os.environ.get("SDL_VIDEODRIVER"):
                raise BadInput("cannot open a window: no display was found")
            if driver == "x11":
                # X11 shows shared memory at once, where SDL's default goes round by OpenGL.
                # Windows does the like unasked, and Wayland and macOS have only the long way.
                os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
            self._windowed_size = size or _comfortable_size(settings.window_size)
            # A kiosk may have no window manager, and then nothing would enlarge the window.
            first_size = pygame.display.get_desktop_sizes()[0] if fullscreen else None
            self.window = pygame.Window(
                "Rumpus Room",
                first_size or self._windowed_size,
                resizable=True,
                allow_high_dpi=True,
                maximized=self._remembered.maximised and not fullscreen,
            )
        except pygame.error as problem:
            raise BadInput(f"cannot open a window: {problem}") from problem
        self.window.minimum_size = SMALLEST_WINDOW
        self._windowed_at: tuple[int, int] | int = pygame.WINDOWPOS_CENTERED
        self._opened_full, self.fullscreen = fullscreen, False
        self._sdl = _sdl() if driver == "x11" else None
        rate = max(pygame.display.get_desktop_refresh_rates()) or _USUAL_RATE
        self.frame_seconds = 1 / min(rate, _FASTEST_RATE)

    @property
    def surface(self) -> Surface:
        return self.window.get_surface()

    def notice(self, event: Event) -> None:
        if self.fullscreen:
            return
        remembered = self._remembered
        if event.type in (pygame.WINDOWMAXIMIZED, pygame.WINDOWRESTORED):
            remembered.maximised = event.type == pygame.WINDOWMAXIMIZED
        elif event.type == pygame.WINDOWRESIZED and not self._fills_the_desktop:
            remembered.window_size = self._windowed_size = self.window.size

    @property
    def _fills_the_desktop(self) -> bool:
        return self._remembered.maximised or self.window.size in pygame.display.get_desktop_sizes()

    def set_fullscreen(self, fullscreen: bool) -> None:
        self.fullscreen, window = fullscreen, self.window
        if fullscreen:
            if not self._opened_full:
                self._windowed_at = window.position
            window.set_fullscreen(desktop=True)
            return
        self._opened_full = False
        window.set_windowed()
        if self._remembered.maximised:
            window.maximize()
        else:
            window.size, window.position = self._windowed_size, self._windowed_at

    def show(self, patches: Sequence[Rect]) -> None:
        """X11 copies all that it is sent, so it is sent only what changed."""
        if self._sdl:
            numbers = [number for patch in patches for number in patch]
            handle = ctypes.c_void_p(self._sdl.SDL_GetWindowFromID(self.window.id))
            rects = (ctypes.c_int * len(numbers))(*numbers)
            self._sdl.SDL_UpdateWindowSurfaceRects(handle, rects, len(patches))
        else:
            self.window.flip()


def _sdl() -> ctypes.CDLL:
    """pygame's Window can only flip whole. Its module leads to the SDL that it is linked with."""
    sdl = ctypes.CDLL(pygame.window.__file__)
    sdl.SDL_GetWindowFromID.restype = ctypes.c_void_p
    return sdl


def _comfortable_size(last: tuple[int, int] | None) -> tuple[int, int]:
    w, h = pygame.display.get_desktop_sizes()[0]
    if last and SMALLEST_WINDOW[0] <= last[0] <= w and SMALLEST_WINDOW[1] <= last[1] <= h:
        return last
    width = max(SMALLEST_WINDOW[0], round(min(w * 0.85, h * 0.85 * 16 / 9) / 16) * 16)
    return width, width * 9 // 16
