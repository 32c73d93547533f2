"""Where in the window the scenes go, and the pictures that have been made at that size."""

from pygame import Rect, Surface

from game.engine.settings import Settings
from game.ui.canvas import Canvas
from game.ui.geometry import SCREEN, Box, Camera
from game.ui.painter import Painter
from game.ui.stock import Stock
from game.ui.surround import Surround
from game.ui.theme import NIGHT

_CACHED_SCREENS, _SPARE_PIXELS, _CACHED_SURROUNDS = 4, 7_000_000, 2


class Viewport:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self.view = self._outer_view = Camera(0)
        self._painter = Painter(NIGHT)
        self.stock = self._outer_stock = Stock(0, 1)
        self._surrounded = False

    def fit(self, surface: Surface, surround: Surround | None) -> bool:
        """Tells whether the scale has changed, and so made every picture useless."""
        room, self._surrounded = Box(0, 0, *surface.size), surround is not None
        if surround:
            unit, place = surround.place(room.size)
            if unit != self._outer_view.zoom:
                self._outer_view = Camera(unit)
                self._outer_stock = Stock(room.w * room.h * _CACHED_SURROUNDS, unit)
            room = self._outer_view.show_box(place)
        view, before = Camera.fitting(SCREEN, room), self.view
        self.view = Camera(view.zoom, (round(view.origin[0]), round(view.origin[1])))
        self._painter.forget()
        return view.zoom != before.zoom

    def drop_pictures(self) -> None:
        self.stock.pictures.clear()
        screen = SCREEN.w * SCREEN.h * self.view.zoom**2
        self.stock = Stock(screen * _CACHED_SCREENS + _SPARE_PIXELS, self.view.zoom)

    def new_canvas(self, *, outer: bool = False) -> Canvas:
        """An `outer` one is the surround's."""
        stock, view = (self._outer_stock, self._outer_view) if outer else (self.stock, self.view)
        return Canvas(stock, view, self._settings.large_text, self._settings.high_contrast)

    def paint(self, surface: Surface, canvas: Canvas) -> list[Rect]:
        frame = surface.get_rect() if self._surrounded else canvas.pixels(SCREEN)
        return self._painter.repaint(surface, frame, canvas.stamps, canvas.held)
