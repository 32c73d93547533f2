"""The shelf at home, with games to continue and the doors to everything else."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from game.engine.language import tr
from game.shell import catalog
from game.shell.shelf import Shelf
from game.ui import widgets
from game.ui.app import App
from game.ui.bar import Button
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.shell_links import Library


class HomeShelf(Shelf):
    def __init__(
        self,
        app: App,
        library: Library,
        take_down: Callable[[str], None],
        open_toy: Callable[[], None],
        doors: Sequence[Button],
        leave: Callable[[], None],
    ) -> None:
        super().__init__(app, catalog.names(), take_down, open_toy, leave)
        self._library, self._doors = library, doors
        self._unfinished: dict[str, Path] = {}
        self._own_pictures = self.pictures
        self.uncovered()

    def uncovered(self) -> None:
        oldest_first = reversed(self._library.saved_games())
        self._unfinished = {s.summary.game: s.path for s in oldest_first if not s.summary.finished}

    def update(self, seconds: float) -> None:
        super().update(seconds)
        match self.attention.hover:
            case ("continue", str(game)) if self.pictures is self._own_pictures:
                self.pictures = (*self.pictures, *catalog.screen_type(game).pictures)
                self.app.redraw()

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        for game, place in self.places.items():
            if save := self._unfinished.get(game):
                spot = Box.around((place.centre[0], 804), min(320, place.w), 76)
                resume = self.clicking(partial(self._library.resume, save))
                widgets.button(
                    canvas,
                    ("continue", game),
                    tr("Continue"),
                    spot,
                    resume,
                    look="primary",
                    icon="play",
                )
            else:
                self.draw_tagline(canvas, game)
        spots = Box(580, 930, 1270, 78).columns(len(self._doors), 14)
        for door, spot in zip(self._doors, spots, strict=True):
            door._replace(action=door.action and self.clicking(door.action)).draw(
                canvas, spot, size=27
            )
