"""Saving after every move without stalling a frame."""

import os
import time
from concurrent.futures import Future, ThreadPoolExecutor
from functools import cache
from pathlib import Path

from game.engine import saves
from game.engine.data_folder import DataFolder
from game.engine.files import write_atomically
from game.engine.match import AnyMatch


class Autosave:
    def __init__(self, match: AnyMatch, folder: DataFolder, resumed: Path | None = None) -> None:
        """A game resumed from outside the saves folder carries on in a new file inside it."""
        self._match = match
        self._folder = folder
        ours = resumed is not None and resumed.resolve().parent == folder.saves.resolve()
        self.path = resumed if resumed and ours else self._fresh_path()
        self._last_written = _identity(self.path)
        self._writing: Future[None] | None = None
        self._failing = False

    def _fresh_path(self) -> Path:
        stamp = time.strftime("%Y%m%d-%H%M%S")
        return self._folder.saves / f"{self._match.game.name}-{stamp}-{os.urandom(3).hex()}.json"

    def save(self) -> None:
        data = saves.encode(self._match)
        # One write at a time, so that a crash can cost no more than the last move.
        self.wait()
        self._writing = _scribe().submit(self._write, data)

    def wait(self) -> None:
        if self._writing:
            self._writing.result()

    def _write(self, data: bytes) -> None:
        if _identity(self.path) not in (None, self._last_written):
            # Another copy of the app has played on in this file, so ours branches off.
            self.path = self._fresh_path()
        try:
            self._last_written = _fingerprint(write_atomically(self.path, data))
        except OSError as problem:
            if not self._failing:
                cause = problem.strerror
                self._folder.complain(f"This game cannot be saved ({cause}), but you can play on.")
            self._failing = True
        else:
            self._failing = False


@cache
def _scribe() -> ThreadPoolExecutor:
    return ThreadPoolExecutor(1, "autosave")


def _fingerprint(status: os.stat_result) -> tuple[int, int]:
    return status.st_ino, status.st_mtime_ns


def _identity(path: Path) -> tuple[int, int] | None:
    try:
        return _fingerprint(path.stat())
    except OSError:
        return None
