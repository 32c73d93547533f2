"""The doors between screens. Each screen is imported when first entered, for a quick launch."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from pathlib import Path

from game.engine import saves
from game.engine.autosave import Autosave
from game.engine.chance import fresh_seed
from game.engine.data_folder import DataFolder
from game.engine.errors import BadSave
from game.engine.match import AnyMatch, Match, new_match
from game.engine.rules import Options
from game.engine.saves import Summary
from game.engine.seats import Seat
from game.shell import catalog
from game.ui.sitting import Sitting
from game.ui.stage import Stage


class Room(ABC):
    """What a family's den and a museum's kiosk have in common."""

    def __init__(self, stage: Stage, seed: int | None = None) -> None:
        """With a seed, the matches played here take it and the numbers after it."""
        self.stage = stage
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

        self.stage.push(RulebookScene(self.stage, game))

    def practise(self, challenge: bool = False) -> None:
        from game.tom_swift.range.practice import PracticeScene

        self.stage.show(PracticeScene(self.stage, self.show_shelf, challenge))

    def sit_down(self, sitting: Sitting, open_settings: Callable[[], None] | None = None) -> None:
        from game.shell.pause import PauseMenu

        scene = catalog.scene_type(sitting.match.game.name)(self.stage, sitting)
        sitting.pause = lambda: self.stage.push(PauseMenu(self, scene, open_settings))
        sitting.leave = self.show_shelf
        self.stage.show(scene)
        scene.begin()


class Den(Room):
    """The room of someone who owns the games: everything is saved."""

    def __init__(self, stage: Stage, data: DataFolder, seed: int | None = None) -> None:
        super().__init__(stage, seed)
        self.data = data
        self._autosave: Autosave | None = None
        stage.toggle_fullscreen = self._toggle_fullscreen

    @property
    def folder(self) -> Path:
        return self.data.root

    def _toggle_fullscreen(self) -> None:
        self.stage.fullscreen = self.stage.settings.fullscreen = not self.stage.fullscreen
        self.data.save_settings(self.stage.settings)

    def finish_saving(self) -> None:
        if self._autosave:
            self._autosave.wait()

    def saved_games(self, game: str | None = None) -> list[tuple[Path, Summary]]:
        self.finish_saving()
        return [saved for saved in self.data.saved_games(game) if saved[1].game in catalog.GAMES]

    def show_shelf(self) -> None:
        from game.shell.shelf import DenShelf

        # Leaving a match saves it, and the shelf must see that save.
        self.stage.clear()
        self.stage.show(DenShelf(self))

    def set_table(self, game: str, switches: frozenset[str] = frozenset()) -> None:
        from game.shell.table_setup import TableSetup

        if catalog.is_solitaire(game):
            self.stage.push(catalog.puzzle_picker(game)(self.stage, self))
        else:
            self.stage.push(TableSetup(self, game, switches))

    def start(
        self, game: str, seats: Sequence[Seat], options: Options, *, guided: bool = False
    ) -> None:
        options = Options(options.switches, options.phrase, self.folder)
        match = new_match(catalog.find_game(game), seats, self.next_seed(), options)
        self.play(match, guided=guided)

    def play(self, match: AnyMatch, resumed: Path | None = None, *, guided: bool = False) -> None:
        self.stage.clear()
        name = match.game.name
        earlier = [head for path, head in self.saved_games(name) if path != resumed]
        self._autosave = autosave = Autosave(match, self.data, resumed)
        autosave.save()
        sitting = Sitting(match, guided=guided, folder=self.folder, save=autosave.save)
        sitting.again = lambda: self._again(match)
        sitting.earlier_games = lambda: earlier
        self.sit_down(sitting, self.open_settings)

    def _again(self, match: AnyMatch) -> None:
        if catalog.is_solitaire(match.game.name):
            self.show_shelf()
            self.set_table(match.game.name)
        else:
            seats = [Seat(seat.name, seat.level) for seat in match.seats]
            self.play(Match(match.game, match.setup, seats, self.next_seed()))

    def _load(self, save: Path) -> AnyMatch | None:
        try:
            return saves.load(save, catalog.find_game)
        except BadSave as problem:
            self.data.refuse(save, problem)
            self.show_shelf()
            return None

    def resume(self, save: Path) -> None:
        if match := self._load(save):
            self.play(match, save)

    def discard(self, save: Path) -> None:
        self.data.discard(save)

    def watch(self, save: Path) -> None:
        from game.shell.replay_viewer import ReplayViewer

        if match := self._load(save):
            self.stage.push(ReplayViewer(self.stage, match, self.stage.pop))

    def watch_demo(self) -> None:
        from game.shell.demo import Demo

        self.stage.push(Demo(self.stage, catalog.GAMES, fresh_seed(), self.stage.pop))

    def open_settings(self) -> None:
        from game.shell.settings_dialog import SettingsDialog

        self.stage.push(SettingsDialog(self.stage, self.data))

    def open_saved_games(self) -> None:
        from game.shell.saved_games import SavedGames

        self.stage.push(SavedGames(self))

    def open_statistics(self) -> None:
        from game.shell.statistics_scene import StatisticsScene

        self.stage.push(StatisticsScene(self.stage, [head for _, head in self.saved_games()]))
