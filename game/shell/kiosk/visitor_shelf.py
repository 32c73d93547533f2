"""The shelf as a visitor sees it: a box, then how many are playing, and nothing else."""

from collections.abc import Callable, Sequence
from functools import partial

from game.shell import catalog
from game.shell.room import Room
from game.shell.shelf import Shelf
from game.ui import widgets
from game.ui.canvas import Canvas
from game.ui.dialogs import Dialog
from game.ui.geometry import SCREEN, Box
from game.ui.stage import Stage
from game.ui.text import Style
from game.ui.theme import BOLD, CREAM, SPACE_AGE


def seats_at_table(people: int, sizes: range) -> int:
    """One or two visitors get a full table, or their game would be over too soon."""
    return sizes[-1] if people <= 2 else people


class VisitorShelf(Shelf):
    gun_label = "One-minute challenge"

    def __init__(
        self,
        room: Room,
        games: Sequence[str],
        start: Callable[[str, int], None],
        leave: Callable[[], None],
    ) -> None:
        super().__init__(room, games)
        self._room, self._start, self._leave = room, start, leave

    def take_down(self, game: str) -> None:
        if catalog.is_solitaire(game):
            self._start(game, 1)
        else:
            self.stage.push(HowMany(self.stage, game, partial(self._start, game)))

    def pick_up_gun(self) -> None:
        self._room.practise(challenge=True)

    def back(self) -> None:
        self._leave()

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        for game in self.places:
            self.draw_tagline(canvas, game)
        words = "Touch a box to play, or try the ray gun"
        widgets.icon_label(
            canvas, words, "hand", Box(580, 920, 1270, 90), Style(52, CREAM, SPACE_AGE)
        )


class HowMany(Dialog):
    def __init__(self, stage: Stage, game: str, start: Callable[[int], None]) -> None:
        super().__init__(stage)
        self._table = catalog.scene_type(game)
        self._sizes = catalog.find_game(game).sizes
        self._start = start

    def draw(self, canvas: Canvas) -> None:
        self._table.preload(canvas)
        dark = self.theme.dark
        room = widgets.panel(canvas, Box.around(SCREEN.centre, 1400, 540), "How many are playing?")
        for people, card in enumerate(room._replace(h=310).columns(self._sizes[-1], 22), start=1):
            start = self.closing(partial(self._start, people))
            widgets.button(canvas, "", card, start, key=("players", people), first=people == 1)
            seats = seats_at_table(people, self._sizes)
            figures = Box.around((card.centre[0], card.y + 110), 66 * seats, 66)
            for seat, spot in enumerate(figures.columns(seats)):
                if seat < people:
                    widgets.emblem(canvas, seat, spot.centre, 62)
                else:
                    canvas.picture("icons/computer", spot.inset(4), ink=dark)
            words = f"{people} people" if people > 1 else "Just me"
            words += f"\nand {seats - people} robots" if seats > people else ""
            canvas.text(
                words, Box(card.x + 12, card.y + 170, card.w - 24, 110), Style(32, dark, BOLD)
            )
        back = Box.around((room.centre[0], room.bottom - 40), 240, 76)
        widgets.button(canvas, "Back", back, self.back, icon="back")
