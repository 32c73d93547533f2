"""The shelf at home, with games to continue and the doors to everything else."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import islice
from pathlib import Path

from game.engine.language import tr
from game.engine.thinking import Thinking
from game.shell import catalog
from game.shell.shelf import Shelf
from game.ui import widgets
from game.ui.app import App
from game.ui.bar import Button
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.shell_links import Library
from game.ui.text import Style
from game.ui.theme import BOLD, CREAM, MUSTARD, NIGHT, TEXT, WALNUT, mix

_DOORS, _GAP = Box(550, 930, 1340, 78), 12
_SAVES_AT_ONCE, _SAVES_A_FRAME = 120, 60


class HomeShelf(Shelf):
    def __init__(
        self,
        app: App,
        library: Library,
        take_down: Callable[[str], None],
        open_toy: Callable[[], None],
        doors: Callable[[], Sequence[Button]],
        leave: Callable[[], None],
        waiting: str | None,
    ) -> None:
        """`waiting` is the door behind which something is left to continue, if any."""
        super().__init__(app, catalog.names(), take_down, open_toy, leave)
        self._library, self._doors, self._waiting = library, doors, waiting
        self._unfinished: dict[str, Path] = {}
        self._own_pictures = self.pictures
        self.uncovered()

    def uncovered(self) -> None:
        self._reading: Thinking[None] | None = self._find_unfinished()
        self._read_on(_SAVES_AT_ONCE)

    @property
    def animating(self) -> bool:
        return super().animating or self._reading is not None

    def _read_on(self, count: int) -> None:
        """Years of saves must not hold up the launch, so Continue may come a moment later."""
        if self._reading and len(list(islice(self._reading, count))) < count:
            self._reading = None

    def _find_unfinished(self) -> Thinking[None]:
        oldest_first = reversed((yield from self._library.data.saves.reading()))
        self._unfinished = {s.summary.game: s.path for s in oldest_first if not s.summary.finished}

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._read_on(_SAVES_A_FRAME)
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
                    state=catalog.listing(game).about.title,
                )
            else:
                self._draw_tagline(canvas, game)
        self._draw_doors(canvas)

    def _draw_tagline(self, canvas: Canvas, game: str) -> None:
        place, about = self.places[game], catalog.listing(game).about
        shade = mix(WALNUT, NIGHT, 0.4)
        words = Box(place.x + 4, 749, place.w - 8, 78)
        canvas.text(tr(about.tagline), words, Style(25, CREAM, BOLD, outline=shade))
        players = Box(place.x, 828, place.w, 26)
        style = Style(23, mix(CREAM, MUSTARD, 0.5), TEXT, outline=shade)
        canvas.text(tr(about.players), players, style)

    def _draw_doors(self, canvas: Canvas) -> None:
        """Each is as wide as its words need. Long words leave no room for the icons."""
        style, doors = Style(27, font=self.theme.display), self._doors()
        widths = [canvas.least_width(door.label, style.font) for door in doors]
        room, margins = _DOORS.w - _GAP * (len(doors) - 1), 80
        if sum(widths) + margins * len(doors) > room:
            doors, margins = [door._replace(icon=None) for door in doors], 30
        stretch, x = (room - margins * len(doors)) / sum(widths), _DOORS.x
        for door, width in zip(doors, widths, strict=True):
            spot = Box(x, _DOORS.y, width * stretch + margins, _DOORS.h)
            clicking = door._replace(action=door.action and self.clicking(door.action))
            look = "primary" if door.id == self._waiting else "plain"
            clicking.draw(canvas, spot, size=style.size, look=look)
            x = spot.right + _GAP
