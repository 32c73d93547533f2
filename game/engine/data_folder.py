"""The player's data folder: settings.json and saves/*.json."""

import os
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import msgspec

from game.engine import saves
from game.engine.errors import BadInput, BadSave
from game.engine.files import blaming, read_text, write_atomically
from game.engine.saves import Summary
from game.engine.settings import Settings

_ABANDONED_DRAFT_SECONDS = 3600


def data_folder_path() -> Path:
    if chosen := os.environ.get("RUMPUS_HOME"):
        return Path(chosen).expanduser()
    import platformdirs

    return platformdirs.user_data_path("rumpus-room", appauthor=False)


class DataFolder:
    def __init__(self, root: Path, complain: Callable[[str], object]) -> None:
        """`complain` hears once of each file that cannot be used. Such a file is always kept."""
        self.root = root
        self.saves = root / "saves"
        self.complain = complain
        self._settings = root / "settings.json"
        self._settings_unreadable = False
        self._seen: dict[Path, tuple[int, Summary | None]] = {}

    def load_settings(self) -> Settings:
        try:
            with blaming(self._settings):
                if self._settings.exists():
                    return msgspec.json.decode(read_text(self._settings), type=Settings)
        except BadInput as problem:
            self._settings_unreadable = True
            self.complain(f"Using the usual settings, and keeping {self._brief(problem)}")
        return Settings()

    def save_settings(self, settings: Settings) -> None:
        try:
            if self._settings_unreadable:
                with suppress(FileNotFoundError):
                    self._settings.rename(
                        self.root / f"settings-unreadable-{int(time.time())}.json"
                    )
                self._settings_unreadable = False
            write_atomically(self._settings, msgspec.json.format(msgspec.json.encode(settings)))
        except OSError as problem:
            self.complain(f"These settings cannot be saved: {problem.strerror}.")

    def saved_games(self, game: str | None = None) -> list[tuple[Path, Summary]]:
        """Every readable save, or those of one game, newest first."""
        dated = []
        with suppress(OSError):
            for path in self.saves.iterdir():
                # Another copy of the app may remove a file while we look.
                with suppress(OSError):
                    written = path.stat().st_mtime_ns
                    if path.suffix.lower() == ".json":
                        dated.append((written, path))
                    elif path.suffix == ".tmp" and path.name.startswith("."):
                        self._sweep(path, written)
        found = ((path, self._summary(path, when)) for when, path in sorted(dated, reverse=True))
        return [(path, head) for path, head in found if head and game in (None, head.game)]

    def _sweep(self, draft: Path, written: int) -> None:
        if time.time() - written / 1e9 > _ABANDONED_DRAFT_SECONDS:
            draft.unlink()

    def _summary(self, path: Path, written: int) -> Summary | None:
        if path not in self._seen or self._seen[path][0] != written:
            self._seen[path] = (written, None)
            try:
                self._seen[path] = (written, saves.load_summary(path))
            except BadSave as problem:
                self.refuse(path, problem)
        return self._seen[path][1]

    def refuse(self, path: Path, problem: BadSave) -> None:
        """Say why a save cannot be opened, and stop offering it until it changes."""
        if path in self._seen:
            self._seen[path] = (self._seen[path][0], None)
        self.complain(f"Cannot open, but keeping, {self._brief(problem)}")

    def discard(self, path: Path) -> None:
        try:
            path.unlink(missing_ok=True)
        except OSError as problem:
            self.complain(f"{path.name} cannot be deleted: {problem.strerror}.")

    def _brief(self, problem: BadInput) -> str:
        return str(problem).replace(f"{self.root}{os.sep}", "")
