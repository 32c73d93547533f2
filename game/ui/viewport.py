"""Where in the window the scenes go, and the pictures that have been made at that size."""

from pygame import Rect, Surface

from game.engine.settings import Settings
from game.ui.canvas import Canvas
from game.ui.geometry import SCREEN, Box, Camera
from game.ui.painter import Painter
from game.ui.pictures import PictureCache
from game.ui.surround import Surround
from game.ui.theme import NIGHT

_CACHED_SCREENS, _CACHED_SURROUNDS = 9, 2


class Viewport:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self.view = self._outer_view = Camera(0)
        self.cache = self._outer_cache = PictureCache(0)
        self._painter = Painter(NIGHT)
        self._surrounded = False

    def fit(self, surface: Surface, surround: Surround | None) -> bool:
        """Tells whether the scale has changed, and so made every picture useless."""
        room, self._surrounded = Box(0, 0, *surface.size), surround is not None
        if surround:
            unit, place = surround.place(room.size)
            if unit != self._outer_view.zoom:
                self._outer_view = Camera(unit)
                self._outer_cache = PictureCache(int(room.w * room.h * _CACHED_SURROUNDS))
            room = self._outer_view.show_box(place)
        view, before = Camera.fitting(SCREEN, room), self.view
        self.view = Camera(view.zoom, (round(view.origin[0]), round(view.origin[1])))
        self._painter.forget()
        return view.zoom != before.zoom

    def drop_pictures(self) -> None:
        self.cache.clear()
        screen = SCREEN.w * SCREEN.h * max(self.view.zoom, 0.6) ** 2
        self.cache = PictureCache(int(screen * _CACHED_SCREENS))

    def new_canvas(self, *, outer: bool = False) -> Canvas:
        """An `outer` one is the surround's."""
        cache, view = (self._outer_cache, self._outer_view) if outer else (self.cache, self.view)
        return Canvas(cache, view, self._settings.large_text, self._settings.high_contrast)

    def paint(self, surface: Surface, canvas: Canvas) -> list[Rect]:
        frame = surface.get_rect() if self._surrounded else canvas.pixels(SCREEN)
        return self._painter.repaint(surface, frame, canvas.stamps)
