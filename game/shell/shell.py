"""What a family's copy and a museum's kiosk have in common: getting from screen to screen.

Each screen is imported when first entered, for a quick launch.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import partial

from game.engine.chance import fresh_seed
from game.engine.session import AnySession
from game.shell import catalog
from game.ui.app import App
from game.ui.shell_links import MatchOptions


class Shell(ABC):
    def __init__(self, app: App, seed: int | None = None) -> None:
        """With a seed, the matches played here take it and the numbers after it."""
        self.app = app
        self._seed = seed

    def next_seed(self) -> int:
        if self._seed is None:
            return fresh_seed()
        self._seed += 1
        return self._seed - 1

    @abstractmethod
    def show_shelf(self) -> None: ...

    def read_rules(self, game: str) -> None:
        from game.shell.rulebook import RulebookScene

        self.app.push(RulebookScene(self.app, game))

    def show_match(
        self,
        session: AnySession,
        options: MatchOptions,
        open_settings: Callable[[], None] | None = None,
    ) -> None:
        from game.shell.pause import PauseMenu
        from game.ui.match_scene import MatchScene

        read_rules = partial(self.read_rules, session.game)
        options.pause = lambda: self.app.push(
            PauseMenu(self.app, session, options, read_rules, open_settings)
        )
        options.leave = self.show_shelf
        self.app.show(MatchScene(self.app, catalog.screen_type(session.game), session, options))
