"""The shelf as a visitor sees it: the boxes, who is playing, and the placards."""

from collections.abc import Callable, Sequence
from functools import partial

from game.engine.language import tr, trn
from game.shell import catalog
from game.shell.kiosk.config import ARCADE
from game.shell.kiosk.exhibits import title_of
from game.shell.kiosk.tables import seats_at_table
from game.shell.shelf import Shelf
from game.ui import widgets
from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.dialogs import Dialog
from game.ui.geometry import SCREEN, Box
from game.ui.text import Style
from game.ui.theme import BOLD, CREAM, NIGHT, SPACE_AGE, WALNUT, mix


class VisitorShelf(Shelf):
    in_kiosk = True
    toy_place = Box(135, 888, 340, 158)

    def __init__(
        self,
        app: App,
        games: Sequence[str],
        start: Callable[[str, int], None],
        open_toy: Callable[[], None],
        read: Callable[[str], None],
        leave: Callable[[], None],
    ) -> None:
        super().__init__(app, games, self.take_down, open_toy, leave)
        self._start, self._read, self._own_pictures = start, read, self.pictures

    def take_down(self, game: str) -> None:
        if catalog.is_solitaire(game):
            self._start(game, 1)
        else:
            self.pictures = (*self._own_pictures, *catalog.screen_type(game).pictures)
            self.app.push(HowMany(self.app, game, partial(self._start, game)))

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        for game, place in self.places.items():
            tagline = tr(catalog.listing(game).about.tagline)
            style = Style(24, CREAM, BOLD, outline=mix(WALNUT, NIGHT, 0.4))
            canvas.text(tagline, Box(place.x - 12, 750, place.w + 24, 58), style)
            self._draw_seats(canvas, game, Box(place.x, 812, place.w - 84, 66))
            self._draw_about(canvas, game, Box(place.right - 72, 812, 72, 66))
        toy = catalog.toy()
        if toy:
            self._draw_about(canvas, ARCADE, Box(486, 996, 72, 66))
        words = tr(toy[1].kiosk_invitation) if toy else tr("Touch a box to play")
        widgets.icon_label(
            canvas, words, "hand", Box(580, 920, 1270, 90), Style(52, CREAM, SPACE_AGE)
        )

    def _draw_seats(self, canvas: Canvas, game: str, row: Box) -> None:
        """A button for each size of party, which saves being asked."""
        most, title = catalog.find_game(game).sizes[-1], title_of(game)
        for people, spot in enumerate(row.columns(most, 8), start=1):
            start = self.clicking(partial(self._start, game, people))
            name = trn("{title}, {n} player", "{title}, {n} players", people, title=title)
            widgets.button(canvas, (game, people), name, spot, start, bare=True)
            label = str(people) if most > 1 else tr("Play")
            style = Style(32, self.theme.dark, self.theme.display)
            widgets.icon_label(canvas, label, "person", spot.inset(6).moved(0, -2), style)

    def _draw_about(self, canvas: Canvas, name: str, spot: Box) -> None:
        label, read = tr("About {title}", title=title_of(name)), partial(self._read, name)
        widgets.button(
            canvas, ("about", name), label, spot, read, look="dark", icon="info", bare=True
        )


class HowMany(Dialog):
    def __init__(self, app: App, game: str, start: Callable[[int], None]) -> None:
        super().__init__(app)
        self._sizes = catalog.find_game(game).sizes
        self._start = start

    def draw(self, canvas: Canvas) -> None:
        dark = self.theme.dark
        room = widgets.panel(
            canvas, Box.around(SCREEN.centre, 1400, 540), tr("How many are playing?")
        )
        for people, card in enumerate(room._replace(h=310).columns(self._sizes[-1], 22), start=1):
            start = self.closing(partial(self._start, people))
            seats = seats_at_table(people, self._sizes)
            words = _company(people, seats - people)
            widgets.button(
                canvas, ("players", people), words, card, start, bare=True, first=people == 1
            )
            figures = Box.around((card.centre[0], card.y + 110), 66 * seats, 66)
            for seat, spot in enumerate(figures.columns(seats)):
                if seat < people:
                    widgets.emblem(canvas, seat, spot.centre, 62)
                else:
                    canvas.picture("icons/computer", spot.inset(4), ink=dark)
            canvas.text(
                words, Box(card.x + 12, card.y + 170, card.w - 24, 110), Style(32, dark, BOLD)
            )
        back = Box.around((room.centre[0], room.bottom - 40), 240, 76)
        widgets.back_button(canvas, back, self.back)


def _company(people: int, robots: int) -> str:
    return tr("Just me\nand a robot") if robots else trn("{n} person", "{n} people", people)
