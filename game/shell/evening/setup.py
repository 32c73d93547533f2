"""Setting up an evening: the same table as for one game, beside a programme of several."""

from collections.abc import Callable, Sequence
from functools import partial

from game.engine.evening import FEWEST_GAMES, MOST_GAMES, Evening, Leg
from game.engine.language import marked, tr
from game.engine.last_table import Choices
from game.engine.listing import Switch
from game.engine.rules import SHORT_GAME
from game.engine.seats import Seat
from game.shell import catalog
from game.shell.table_setup import SetupScene
from game.ui import widgets
from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.shell_links import Library
from game.ui.text import Style
from game.ui.theme import BOLD

_SHORT_GAMES = Switch(
    SHORT_GAME, marked("Short games"), marked("Each race is played in its short form.")
)
_SIZES = range(2, 5)
_ROW = 112


def _games_for_a_table() -> list[str]:
    """The shelf from right to left, so that a duel warms up and the first box is the finale."""
    games = reversed(catalog.playable())
    return [game for game in games if not catalog.listing(game).about.own_setup]


class EveningSetup(SetupScene):
    def __init__(self, app: App, library: Library, opened: Callable[[Evening], object]) -> None:
        self._games, self._opened = _games_for_a_table(), opened
        abouts = [catalog.listing(game).about for game in self._games]
        usual = Choices([SHORT_GAME], programme=self._games[:MOST_GAMES])
        super().__init__(app, library, "evening", abouts, _SIZES, [_SHORT_GAMES], usual)
        kept = [game for game in self.last.programme if game in self._games][:MOST_GAMES]
        self._programme = kept if len(kept) >= FEWEST_GAMES else list(usual.programme)

    def house_rules_line(self) -> str:
        return tr("Our own rules for each race, with more to decide on every turn.")

    def choices(self) -> Choices:
        return Choices(sorted(self.options.on), programme=self._programme)

    def begin(self, seats: Sequence[Seat]) -> None:
        legs = [Leg(game) for game in self._programme]
        self._opened(Evening(list(seats), legs, sorted(self.options.on), self.options.guided))

    def _change(self, number: int) -> None:
        self.app.sound.play("flip")
        following = self._games.index(self._programme[number]) + 1
        self._programme[number] = self._games[following % len(self._games)]

    def _drop(self, number: int) -> None:
        self.app.sound.play("back")
        del self._programme[number]

    def _add(self) -> None:
        self.app.sound.play("card")
        self._programme.append(min(self._games, key=self._programme.count))

    def draw_side(self, canvas: Canvas) -> None:
        dark = self.theme.dark
        room = widgets.panel(canvas, Box(60, 100, 540, 900), tr("Game night"))
        rows = Box(room.x - 8, room.y + 14, room.w + 16, MOST_GAMES * (_ROW + 10) - 10)
        spots = iter(rows.rows(MOST_GAMES, 10))
        for (number, game), spot in zip(enumerate(self._programme), spots, strict=False):
            self._draw_game(canvas, number, game, spot)
        if spare := next(spots, None):
            spot = spare.inset(60, 18)
            widgets.button(canvas, "add game", tr("Add a game"), spot, self._add, icon="plus")
        if spare := next(spots, None):
            canvas.picture("shell/cup", Box.around((spare.centre[0], rows.bottom - 52), 125, 150))
        words = tr("Each game’s placings earn points, and the most points take the cup.")
        note = Box(room.x, rows.bottom + 14, room.w, room.bottom - rows.bottom - 14)
        canvas.text(words, note, Style(27, dark))

    def _draw_game(self, canvas: Canvas, number: int, game: str, row: Box) -> None:
        listing, card = catalog.listing(game), row._replace(w=row.w - 76)
        title, change = listing.about.title, partial(self._change, number)
        tip = tr("Press for another game.")
        widgets.button(canvas, ("game", number), title, card, change, bare=True, tip=tip)
        canvas.picture(listing.lid, Box(card.x + 12, card.y + 9, 86, 90))
        words = Box(card.x + 112, card.y + 6, card.w - 122, card.h - 18)
        canvas.text(title, words, Style(30, self.theme.dark, BOLD, "left"))
        drop = partial(self._drop, number) if len(self._programme) > FEWEST_GAMES else None
        spot, label = Box(row.right - 68, row.centre[1] - 36, 68, 68), tr("Leave this game out")
        widgets.button(
            canvas, ("drop", number), label, spot, drop, icon="minus", bare=True, tip=label
        )
