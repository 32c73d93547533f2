"""The kiosk's room. It has no data folder, so it can neither show nor keep anything."""

from game.engine.match import new_match
from game.engine.rules import Options
from game.engine.seats import Seat, computer
from game.shell import catalog
from game.shell.kiosk.attendant import Attendant
from game.shell.kiosk.attract import AttractLoop
from game.shell.kiosk.config import KioskConfig
from game.shell.kiosk.visitor_shelf import VisitorShelf, seats_at_table
from game.shell.room import Room
from game.ui.sitting import Sitting
from game.ui.stage import Stage

_VISITORS_RULES = Options(frozenset({"short_game", "family"}))


class Hall(Room):
    def __init__(self, stage: Stage, config: KioskConfig, seed: int | None = None) -> None:
        super().__init__(stage, seed)
        self.config = config
        self._visits = 0
        stage.settings.volume = config.volume
        # A closed window must not end the show. SIGTERM has a handler of its own.
        stage.close_window = lambda: None
        stage.attendant = Attendant(stage, config, self.attract)
        self.attract()

    def attract(self) -> None:
        games = self.config.games
        first = self._visits % len(games)
        self._visits += 1
        rotation = games[first:] + games[:first]
        self.stage.show(AttractLoop(self.stage, rotation, self.next_seed(), self.show_shelf))

    def show_shelf(self) -> None:
        self.stage.show(VisitorShelf(self, self.config.games, self.start, self.attract))

    def start(self, game: str, people: int) -> None:
        seats = [Seat(f"Player {number + 1}") for number in range(people)]
        rules = catalog.find_game(game)
        table = seats_at_table(people, rules.sizes)
        seats += [computer("easy", number) for number in range(people, table)]
        match = new_match(rules, seats, self.next_seed(), _VISITORS_RULES)
        self.sit_down(Sitting(match, guided=True, again=lambda: self.start(game, people)))
