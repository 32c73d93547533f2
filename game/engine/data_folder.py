"""The player's data folder: settings, players, the last table, evenings and saves."""

import os
from pathlib import Path

from game.engine.errors import BadInput
from game.engine.evening import Evenings
from game.engine.household import Household
from game.engine.last_table import LastTable
from game.engine.notices import Complain
from game.engine.save_folder import SaveFolder
from game.engine.settings import Settings
from game.engine.stored_file import StoredFile


def data_folder_path() -> Path:
    if chosen := os.environ.get("RUMPUS_HOME"):
        try:
            return Path(chosen).expanduser()
        except RuntimeError as problem:
            raise BadInput(
                f"RUMPUS_HOME is {chosen}, but that user has no home folder"
            ) from problem
    import platformdirs

    return platformdirs.user_data_path("rumpus-room", appauthor=False)


class DataFolder:
    def __init__(self, root: Path, complain: Complain) -> None:
        self.root, self.complain = root, complain
        self.saves = SaveFolder(root / "saves", complain)
        self.household = Household(root / "players.json", complain)
        self.evenings = Evenings(root / "evenings.json", complain)
        self.last_table = StoredFile(root / "table.json", LastTable, complain)
        self._settings = StoredFile(root / "settings.json", Settings, complain)

    def load_settings(self) -> Settings:
        return self._settings.read(Settings)

    def save_settings(self, settings: Settings) -> None:
        self._settings.write(settings)
