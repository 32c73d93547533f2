"""The shell of someone who owns the games: everything is saved."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from game.engine import saves
from game.engine.autosave import Autosave
from game.engine.chance import fresh_seed
from game.engine.crash_report import Crashed
from game.engine.data_folder import DataFolder
from game.engine.errors import BadSave
from game.engine.evening import Evening
from game.engine.household import identified
from game.engine.language import in_english, tr
from game.engine.listing import Listing
from game.engine.match import AnyMatch, Match, new_match
from game.engine.rules import OWN_BOARD, Options
from game.engine.save_folder import SavedGame
from game.engine.saves import Summary
from game.engine.seats import Seat
from game.engine.session import Replay, Session
from game.shell import catalog
from game.shell.home_shelf import HomeShelf
from game.shell.shell import Shell
from game.ui.app import App
from game.ui.bar import Button
from game.ui.dialogs import confirm
from game.ui.shell_links import MatchOptions


class HomeShell(Shell):
    def __init__(self, app: App, data: DataFolder, seed: int | None = None) -> None:
        super().__init__(app, seed)
        self.data = data
        self._autosaves: list[Autosave] = []
        """That of the game last opened, and of any other whose last move is not on the disk."""
        self.crashed: Crashed | None = None
        app.toggle_fullscreen = self._toggle_fullscreen
        app.save_settings = self._save_settings
        app.close_window = self._close_window
        app.notices.warning = self.saving_trouble

    @property
    def folder(self) -> Path:
        return self.data.root

    def listing(self, game: str) -> Listing:
        return catalog.listing(game)

    def _toggle_fullscreen(self) -> None:
        self.app.fullscreen = self.app.settings.fullscreen = not self.app.fullscreen
        self._save_settings()

    def _save_settings(self) -> None:
        self.data.save_settings(self.app.settings)

    # Saving.

    def saving_trouble(self) -> str:
        return next(filter(None, (autosave.trouble for autosave in self._autosaves)), "")

    def finish_saving(self) -> None:
        """Wait for what is being written, and try again with whatever could not be."""
        for autosave in self._autosaves:
            autosave.wait()
            if autosave.trouble:
                autosave.save()
                autosave.wait()

    def saved_games(self, game: str | None = None) -> list[SavedGame]:
        self.finish_saving()
        known = catalog.playable()
        return [saved for saved in self.data.saves.games(game) if saved.summary.game in known]

    def discard(self, saved: SavedGame) -> None:
        self.data.saves.discard(saved)

    def load(self, save: Path) -> AnyMatch | None:
        """One that cannot be opened is reported, and no longer listed."""
        try:
            with in_english():
                return saves.load(save, catalog.find_game)
        except BadSave as problem:
            self.data.saves.refuse(save, problem)
            return None

    # Leaving.

    def recover(self, error: Exception) -> None:
        """Save, write a report, and say where it is. A second error ends the program."""
        from game.shell.mishap import Mishap

        if self.crashed:
            raise self.crashed from error
        self.crashed, saved = Crashed(error), False
        # Whatever has gone wrong may go wrong again here, and the player must still be told.
        while self.app.scenes:
            with suppress(Exception):
                self.app.clear()
        with suppress(Exception):
            self.finish_saving()
            saved = not self.saving_trouble()
        self.app.close_window = self.app.quit
        self.app.show(Mishap(self.app, self.crashed.report, saved))

    def ask_to_quit(self) -> None:
        self.finish_saving()
        if self.saving_trouble():
            words = tr("A game could not be saved. If you quit now, its latest moves will be lost.")
        else:
            words = tr("Your games are saved.")
        leave = Button("quit", tr("Quit"), self.app.quit, "door")
        confirm(self.app, tr("Lights out?"), words, leave, Button("stay", tr("Stay"), None))

    def quit(self) -> None:
        """At once, unless something would be lost."""
        self.finish_saving()
        if self.saving_trouble():
            self.ask_to_quit()
        else:
            self.app.quit()

    def _close_window(self) -> None:
        """A second request is not questioned, since it may be the system that is asking."""
        self.app.close_window = self.app.quit
        self.quit()

    # Playing.

    def show_shelf(self) -> None:
        # Leaving a match saves it, and the shelf must see that save.
        self.app.clear()
        self.finish_saving()
        waiting = "evening" if self.data.evenings.current() else None
        doors = partial(self._doors, bool(waiting))
        self.app.show(
            HomeShelf(self.app, self, self.set_up, self.open_toy, doors, self.ask_to_quit, waiting)
        )

    def _doors(self, evening_waits: bool) -> list[Button]:
        evening = tr("Continue game night") if evening_waits else tr("Game night")
        return [
            Button("evening", evening, self.open_evening, "trophy"),
            Button("players", tr("Players"), self.open_players, "person"),
            Button("saved games", tr("Saved games"), self.open_saved_games, "replay"),
            Button("watch", tr("Watch"), self.watch_demo, "eye"),
            Button("settings", tr("Settings"), self.open_settings, "gear"),
            Button("quit", tr("Quit"), self.quit, "door", decides=True),
        ]

    def _meet_players(self) -> None:
        """Saves may name people whom players.json does not, being older than it."""
        self.data.household.meet(saved.summary.seats for saved in reversed(self.saved_games()))

    def open_toy(self) -> None:
        self._meet_players()
        catalog.open_toy(self.app, self.show_shelf, self)

    def set_up(self, game: str, options: Options | None = None, *, printed: bool = False) -> None:
        from game.shell.table_setup import TableSetup

        options = options or Options()
        self._meet_players()
        if self.listing(game).about.own_setup:
            self.app.push(catalog.own_setup(game, self.app, self, options.switches))
        else:
            self.app.push(TableSetup(self.app, self, game, options, printed))

    def start(
        self, game: str, seats: Sequence[Seat], options: Options, *, guided: bool = False
    ) -> None:
        options = replace(options, folder=self.folder)
        match = new_match(catalog.find_game(game), seats, self.next_seed(), options)
        self.play(match, guided=guided)

    def resume(self, save: Path) -> None:
        if match := self.load(save):
            self.play(match, save)
        else:
            self.show_shelf()

    def _earlier_games(self, match: AnyMatch) -> list[Summary]:
        heads = [saved.summary for saved in self.saved_games(match.game.name)]
        player = self.data.household.player(match.seats[0].player)
        ids = player.ids if player else []
        own = (head for head in heads if identified(head.seats)[0].player in ids)
        return [head for head in own if head.finished and head.id != match.id]

    def play(self, match: AnyMatch, resumed: Path | None = None, *, guided: bool = False) -> None:
        self.app.clear()
        match.seats = self.data.household.seat(identified(match.seats) if resumed else match.seats)
        earlier = self._earlier_games(match)
        autosave = Autosave(match, self.data.saves.path, resumed)
        unsaved = [each for each in self._autosaves if each.trouble and each.path != autosave.path]
        self._autosaves = [autosave, *unsaved]
        autosave.save()
        options = MatchOptions(guided, folder=self.folder, earlier_games=earlier)
        options.again = partial(self._again, match)
        options.replay = partial(self._replay, match)
        if evening := self.data.evenings.awaiting(match.id):
            options.again, options.again_label = partial(self._back_to, evening), tr("Scoreboard")

        def save() -> None:
            autosave.save()
            self.data.evenings.score(match)

        self.show_match(Session(match, save), options, self.open_settings)

    def _again(self, match: AnyMatch) -> None:
        name, seats = match.game.name, [replace(seat, stand_in=None) for seat in match.seats]
        if self.listing(name).about.own_setup:
            self.show_shelf()
            self.set_up(name)
        elif self.listing(name).about.takes_board or OWN_BOARD in match.switches:
            # The board's file may have changed or gone, but the match has its own copy.
            rematch = Match(match.game, match.setup, seats, self.next_seed())
            rematch.switches = match.switches
            self.play(rematch)
        else:
            self.start(name, seats, Options(match.switches))

    def _replay(self, match: AnyMatch) -> None:
        from game.shell.replay_viewer import ReplayViewer

        self.app.push(ReplayViewer(self.app, Replay(match), self.app.pop))

    def _back_to(self, evening: Evening) -> None:
        from game.shell.evening.host import Host

        Host(self.app, self).show_scores(evening, just_scored=True)

    # The other doors.

    def open_evening(self) -> None:
        from game.shell.evening.host import Host

        self._meet_players()
        Host(self.app, self).open()

    def watch(self, save: Path) -> None:
        if match := self.load(save):
            self._replay(match)
        else:
            self.show_shelf()

    def watch_demo(self) -> None:
        from game.shell.demo import Demo

        self.app.push(Demo(self.app, catalog.names(), fresh_seed(), self.app.pop))

    def open_settings(self) -> None:
        from game.shell.settings_dialog import SettingsDialog

        self.app.push(SettingsDialog(self.app))

    def open_saved_games(self) -> None:
        from game.shell.saved_games import SavedGames

        self.app.push(SavedGames(self.app, self))

    def open_players(self) -> None:
        from game.shell.players.roster import Roster

        self._meet_players()
        self.app.push(Roster(self.app, self))
