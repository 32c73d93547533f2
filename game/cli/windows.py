"""The commands that open a window. Each checks its input first, so that errors need no screen."""

from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from game.cli.common import game_options, open_window, print_json
from game.cli.main import complain
from game.engine import saves
from game.engine.chance import fresh_seed
from game.engine.data_folder import DataFolder, data_folder_path
from game.engine.errors import BadInput, BadSave
from game.engine.match import AnyMatch, new_match
from game.engine.seats import Seat
from game.shell import catalog

if TYPE_CHECKING:
    from game.shell.room import Den


class _Household:
    """The data folder, whose complaints go to the terminal and, once it is open, the window."""

    def __init__(self) -> None:
        self._notices: list[str] = []
        self.data = DataFolder(data_folder_path(), self._notices.append)

    @contextmanager
    def den(self, flags: Namespace, seed: int | None = None) -> Iterator["Den"]:
        """Open the window, let the caller put up the first scene, and play until it closes."""
        window = open_window(flags, self.data.load_settings())
        from game.shell.room import Den

        def tell(notice: str) -> None:
            complain(notice)
            window.stage.notify(notice)

        self.data.complain = tell
        for notice in self._notices:
            tell(notice)
        den = Den(window.stage, self.data, seed)
        yield den
        window.run()
        den.finish_saving()

    def latest_game(self) -> tuple[AnyMatch, Path]:
        """The latest that is unfinished or, if there is none, the latest of all."""
        for path, _ in sorted(self.data.saved_games(), key=lambda saved: saved[1].finished):
            try:
                return saves.load(path, catalog.find_game), path
            except BadSave as problem:
                self.data.refuse(path, problem)
        nothing = f"there is no game to resume in {self.data.saves}"
        raise BadInput(". ".join([nothing, *self._notices[:1]]))


def shelf(flags: Namespace) -> None:
    with _Household().den(flags) as den:
        den.show_shelf()


def play(flags: Namespace) -> None:
    household = _Household()
    options = game_options(flags, household.data.root)
    if flags.players is None and flags.phrase is None:
        with household.den(flags, flags.seed) as den:
            den.show_shelf()
            den.set_table(flags.game, options.switches)
        return
    seed = fresh_seed() if flags.seed is None else flags.seed
    seats = flags.players or [Seat("Player")]
    match = new_match(catalog.find_game(flags.game), seats, seed, options)
    with household.den(flags, seed + 1) as den:
        den.play(match)


def resume(flags: Namespace) -> None:
    household = _Household()
    if flags.file:
        match, path = saves.load(flags.file, catalog.find_game), flags.file
    else:
        match, path = household.latest_game()
    with household.den(flags) as den:
        den.play(match, path)


def replay(flags: Namespace) -> None:
    match = saves.load(flags.file, catalog.find_game)
    if flags.json:
        print_json(match.result_line())
        return
    with _Household().den(flags) as den:
        from game.shell.replay_viewer import ReplayViewer

        den.stage.show(ReplayViewer(den.stage, match, den.stage.quit))


def demo(flags: Namespace) -> None:
    seed = fresh_seed() if flags.seed is None else flags.seed
    games = [flags.game] if flags.game else catalog.GAMES
    with _Household().den(flags) as den:
        from game.shell.demo import Demo

        den.stage.show(Demo(den.stage, games, seed, den.stage.quit))
