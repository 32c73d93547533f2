"""The kiosk's shell. It has no data folder, so it can neither show nor keep anything."""

from dataclasses import replace
from datetime import date
from pathlib import Path

from game.engine.day_scores import DayScores
from game.engine.session import Session
from game.shell import catalog
from game.shell.kiosk.attendant import Attendant
from game.shell.kiosk.attract import AttractLoop
from game.shell.kiosk.config import KioskConfig
from game.shell.kiosk.tables import visitors_match, visitors_options
from game.shell.kiosk.visitor_shelf import VisitorShelf
from game.shell.shell import Shell
from game.ui.app import App
from game.ui.shell_links import ToyVisit


class KioskShell(Shell):
    def __init__(
        self, app: App, config: KioskConfig, seed: int | None = None, folder: Path | None = None
    ) -> None:
        super().__init__(app, seed)
        self.config, self.folder = config, folder
        self.restart_wanted = False
        self.scores = DayScores(None, date.today)
        self._visits = 0
        app.settings.volume, app.settings.music_volume = config.volume, 0
        # A closed window must not end the show. SIGTERM has a handler of its own.
        app.close_window = lambda: None
        app.attendant = Attendant(app, config, self.attract)
        self.attract()

    def attract(self) -> None:
        games = self.config.games
        first = self._visits % len(games)
        self._visits += 1
        rotation = games[first:] + games[:first]
        self.app.show(AttractLoop(self.app, rotation, self.next_seed(), self.show_shelf))

    def show_shelf(self) -> None:
        self.app.show(
            VisitorShelf(self.app, self.config.games, self.start, self.open_toy, self.attract)
        )

    def open_toy(self) -> None:
        visit = ToyVisit(
            self.scores, self.config.minutes, lambda: None, lambda: None, self.show_shelf
        )
        catalog.open_toy_for_visit(self.app, visit)

    def start(self, game: str, people: int) -> None:
        match = visitors_match(game, people, self.config.minutes, self.next_seed())
        options = replace(visitors_options(), again=lambda: self.start(game, people))
        self.show_match(Session(match), options)
