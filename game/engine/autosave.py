"""Saving after every move without stalling a frame."""

import os
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from functools import cache
from pathlib import Path

from game.engine import saves
from game.engine.errors import BadSave, TooLarge
from game.engine.files import write_atomically
from game.engine.language import tr
from game.engine.match import AnyMatch, fresh_id
from game.engine.saves import Save


class Autosave:
    def __init__(self, match: AnyMatch, folder: Path, resumed: Path | None = None) -> None:
        """A game resumed from outside the saves folder carries on in a new file inside it."""
        self._match = match
        self._folder = folder
        ours = resumed is not None and resumed.resolve().parent == folder.resolve()
        self.path = resumed if resumed and ours else self._fresh_path()
        self._trouble: Callable[[], str] = str
        self._stored_move = match.last_move if ours else None
        """The time of the last move in the file, as we left it or found it."""
        self._fingerprint: tuple[int, int] | None = None
        self._writing: Future[None] | None = None

    @property
    def trouble(self) -> str:
        """Why the latest move is not on the disk, if it is not."""
        return self._trouble()

    def _fresh_path(self) -> Path:
        stamp = self._match.started.astimezone().strftime("%Y%m%d-%H%M%S")
        return self._folder / f"{self._match.game.name}-{stamp}-{os.urandom(3).hex()}.json"

    def save(self) -> None:
        # One write at a time, so that a crash can cost no more than the last move.
        self.wait()
        self._writing = _scribe().submit(self._write, saves.snapshot(self._match))

    def wait(self) -> None:
        if self._writing:
            self._writing.result()

    def _write(self, save: Save) -> None:
        if self._overtaken(save):
            if save.last_move == self._stored_move:
                return
            self._match.id = save.id = fresh_id()
            self.path, self._stored_move = self._fresh_path(), None
        try:
            self._fingerprint = _fingerprint(write_atomically(self.path, saves.encode(save)))
        except OSError as problem:
            cause = problem.strerror
            self._trouble = lambda: tr("Not saved: {cause}. You can play on.", cause=cause)
        except TooLarge:
            self._trouble = lambda: tr("Not saved: this game has grown too long. You can play on.")
        else:
            self._trouble, self._stored_move = str, save.last_move

    def _overtaken(self, save: Save) -> bool:
        """Whether another window has played on in our file, or thrown it away."""
        if self._stored_move is None:
            return False
        try:
            if _fingerprint(self.path.stat()) == self._fingerprint:
                return False
            stored = saves.load_summary(self.path)
        except (OSError, BadSave):
            return True
        # The id of a format 1 file covers its moves, and its times may be only the file's.
        return stored.id != save.id or (
            stored.version > 1 and stored.last_move != self._stored_move
        )


@cache
def _scribe() -> ThreadPoolExecutor:
    return ThreadPoolExecutor(1, "autosave")


def _fingerprint(status: os.stat_result) -> tuple[int, int]:
    return status.st_ino, status.st_mtime_ns
