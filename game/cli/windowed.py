"""The commands that open a window. Each checks its input first, so that errors need no screen."""

from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec.structs import replace

from game.cli.common import chosen_seed, game_options, open_window, print_json
from game.cli.terminal import complain
from game.engine import saves
from game.engine.chance import Chance
from game.engine.data_folder import DataFolder, data_folder_path
from game.engine.errors import BadInput, BadSave
from game.engine.language import in_english
from game.engine.match import AnyMatch, new_match
from game.engine.notices import Complain, Notice
from game.engine.seats import Help, Seat
from game.engine.session import Replay
from game.shell import catalog

if TYPE_CHECKING:
    from game.shell.home_shell import HomeShell


class _Home:
    """The data folder, whose complaints go to the terminal and, once it is open, the window."""

    def __init__(self) -> None:
        self._notices: list[Notice] = []
        self._tell: Complain = self._notices.append
        self.data = DataFolder(data_folder_path(), lambda notice: self._tell(notice))

    @contextmanager
    def shell(self, flags: Namespace, seed: int | None = None) -> Iterator["HomeShell"]:
        """Open the window, let the caller put up the first scene, and play until it closes."""
        settings = self.data.load_settings()
        shape = settings.window_size, settings.maximised
        window = open_window(flags, settings)
        from game.shell.home_shell import HomeShell

        def tell(notice: Notice) -> None:
            for detail in notice.details:
                complain(detail)
            window.app.notify(notice.words)

        self._tell = tell
        for notice in self._notices:
            tell(notice)
        shell = HomeShell(window.app, self.data, seed)
        try:
            yield shell
        except BadInput:
            raise
        except Exception as error:
            shell.recover(error)
        window.run(recover=shell.recover)
        shell.finish_saving()
        if shape != (settings.window_size, settings.maximised):
            # Another window may have changed the other settings meanwhile.
            stored = self.data.load_settings()
            stored.window_size, stored.maximised = settings.window_size, settings.maximised
            self.data.save_settings(stored)
        with in_english():
            if trouble := shell.saving_trouble():
                complain(trouble)
        if shell.crashed:
            raise shell.crashed

    def latest_game(self) -> tuple[AnyMatch, Path]:
        """The latest that is unfinished or, if there is none, the latest of all."""
        for saved in sorted(self.data.saves.games(), key=lambda saved: saved.summary.finished):
            try:
                return saves.load(saved.path, catalog.find_game), saved.path
            except BadSave as problem:
                self.data.saves.refuse(saved.path, problem)
        nothing = f"there is no game to resume in {self.data.saves.path}"
        raise BadInput(". ".join([nothing, *(notice.details[0] for notice in self._notices[:1])]))


def shelf(flags: Namespace) -> None:
    with _Home().shell(flags) as shell:
        shell.show_shelf()


def play(flags: Namespace) -> None:
    home = _Home()
    options = game_options(flags, home.data.root)
    if flags.players is None and (flags.junior or flags.expert):
        raise BadInput("--junior and --expert name seats of --players, which is not given")
    # A solitaire's short game leaves nothing to choose.
    dealt = flags.phrase is not None or (
        flags.short and catalog.listing(flags.game).about.own_setup
    )
    if flags.players is None and not dealt:
        # A bad board is refused before the window opens.
        if options.board:
            catalog.find_game(flags.game).new_setup(options, Chance(0))
        with home.shell(flags, flags.seed) as shell:
            shell.show_shelf()
            shell.set_up(flags.game, options, printed=flags.rules == "printed")
        return
    seed = chosen_seed(flags)
    seats = _with_help(flags, flags.players or [Seat("Player")])
    match = new_match(catalog.find_game(flags.game), seats, seed, options)
    with home.shell(flags, seed + 1) as shell:
        shell.play(match)


def _with_help(flags: Namespace, seats: list[Seat]) -> list[Seat]:
    helps: tuple[Help, ...] = ("junior", "expert")
    if both := flags.junior & flags.expert:
        raise BadInput(f"seat {min(both)} cannot be both a junior and an expert")
    for help in helps:
        for number in sorted(getattr(flags, help)):
            if not catalog.listing(flags.game).about.gives_help:
                raise BadInput(f"--{help} is for games with the ray gun, not {flags.game}")
            if number > len(seats):
                raise BadInput(f"--{help} names seat {number}, but there are only {len(seats)}")
            if seats[number - 1].level:
                raise BadInput(f"--{help} names seat {number}, which is a computer's")
            seats[number - 1] = replace(seats[number - 1], help=help)
    return seats


def resume(flags: Namespace) -> None:
    home = _Home()
    if flags.file:
        match, path = saves.load(flags.file, catalog.find_game), flags.file
    else:
        match, path = home.latest_game()
    with home.shell(flags) as shell:
        shell.play(match, path)


def replay(flags: Namespace) -> None:
    match = saves.load(flags.file, catalog.find_game)
    if flags.json:
        print_json(match.result_line())
        return
    with _Home().shell(flags) as shell:
        from game.shell.replay_viewer import ReplayViewer

        shell.app.show(ReplayViewer(shell.app, Replay(match), shell.app.quit))


def demo(flags: Namespace) -> None:
    games = [flags.game] if flags.game else catalog.names()
    with _Home().shell(flags) as shell:
        from game.shell.demo import Demo

        shell.app.show(Demo(shell.app, games, chosen_seed(flags), shell.app.quit))
