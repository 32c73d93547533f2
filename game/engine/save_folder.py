"""The folder of saves. A game is known by its id and its own times, never by its file's."""

import os
import time
from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import NamedTuple

from game.engine import saves
from game.engine.errors import BadInput, BadSave, TooLarge, TooNew
from game.engine.language import in_english, marked, tr, trn
from game.engine.notices import Complain, Notice
from game.engine.saves import Summary
from game.engine.thinking import Thinking, finish

_ABANDONED_DRAFT_SECONDS = 3600
_CLOCKS_DIFFER_BY = timedelta(days=1)
_REFUSALS = (
    (TooNew, marked("{file} was saved by a newer Rumpus Room. It has been left as it is.")),
    (TooLarge, marked("{file} is too large to be a saved game. It has been left as it is.")),
    (OSError, marked("{file} cannot be read. It has been left as it is.")),
    (object, marked("{file} is damaged, and cannot be opened. It has been left as it is.")),
)


class SavedGame(NamedTuple):
    path: Path
    summary: Summary
    copies: tuple[Path, ...] = ()
    """Other files that hold the same game, or an earlier part of it."""


class SaveFolder:
    def __init__(self, path: Path, complain: Complain) -> None:
        """`complain` hears once of each file that cannot be used. Such a file is always kept."""
        self.path = path
        self._complain = complain
        self._seen: dict[Path, tuple[tuple[int, int], Summary | None]] = {}
        self._unreported: list[tuple[Path, BadInput]] = []

    def games(self, title: str | None = None) -> list[SavedGame]:
        """Every readable game, or those of one title, the one last played first."""
        return finish(self.reading(title))

    def reading(self, title: str | None = None) -> Thinking[list[SavedGame]]:
        """The same, a step for each file that has not been read before."""
        by_id = defaultdict(list)
        for saved in sorted((yield from self._read_files()), key=_recency, reverse=True):
            if title in (None, saved.summary.game):
                by_id[saved.summary.id].append(saved)
        games = [saved for copies in by_id.values() for saved in _distinct(copies)]
        return sorted(games, key=_recency, reverse=True)

    def _read_files(self) -> Thinking[list[SavedGame]]:
        found: list[SavedGame] = []
        for path, edition in self._files().items():
            if path not in self._seen or self._seen[path][0] != edition:
                self._seen[path] = (edition, None)
                try:
                    with in_english():
                        self._seen[path] = (edition, saves.load_summary(path))
                except BadSave as problem:
                    self._unreported.append((path, problem))
                yield
            if summary := self._seen[path][1]:
                found.append(SavedGame(path, summary))
        refused, self._unreported = self._unreported, []
        if refused:
            self._complain(_refusal(refused))
        return found

    def _files(self) -> dict[Path, tuple[int, int]]:
        files = {}
        with suppress(OSError):
            for entry in sorted(os.scandir(self.path), key=lambda entry: entry.name):
                # Another copy of the app may remove a file while we look.
                with suppress(OSError):
                    path, status = self.path / entry.name, entry.stat()
                    hidden, age = path.name.startswith("."), time.time() - status.st_mtime
                    if not hidden and path.suffix.lower() == ".json":
                        files[path] = (status.st_mtime_ns, status.st_size)
                    elif hidden and path.suffix == ".tmp" and age > _ABANDONED_DRAFT_SECONDS:
                        path.unlink()
        return files

    def refuse(self, path: Path, problem: BadSave) -> None:
        """Say that a save cannot be opened, and stop offering it until it changes."""
        if path in self._seen:
            self._seen[path] = (self._seen[path][0], None)
        self._complain(_refusal([(path, problem)]))

    def discard(self, saved: SavedGame) -> None:
        for path in (saved.path, *saved.copies):
            try:
                path.unlink(missing_ok=True)
            except OSError as problem:
                words = tr("{file} cannot be deleted.", file=path.name)
                self._complain(Notice(words, [f"{path}: {problem.strerror}"]))


def _recency(saved: SavedGame) -> tuple[bool, datetime, int, str]:
    """A game dated in the future, by a clock that was wrong, must not stay the latest for ever."""
    head = saved.summary
    credible = head.last_move < datetime.now(UTC) + _CLOCKS_DIFFER_BY
    return credible, head.last_move, -len(saved.path.name), head.id


def _distinct(copies: Sequence[SavedGame]) -> list[SavedGame]:
    """Of files with one id, latest first, those that were played on in ways of their own."""
    games: list[SavedGame] = []
    for copy in copies:
        for number, game in enumerate(games):
            if _same_course(game, copy):
                games[number] = game._replace(copies=(*game.copies, copy.path))
                break
        else:
            games.append(copy)
    return games


def _same_course(one: SavedGame, other: SavedGame) -> bool:
    if one.summary.last_move == other.summary.last_move:
        return True
    try:
        pairs = zip(saves.load_moves(one.path), saves.load_moves(other.path), strict=False)
    except BadSave:
        return False
    return all(first == second for first, second in pairs)


def _refusal(refused: Sequence[tuple[Path, BadInput]]) -> Notice:
    path, problem = refused[0]
    if len(refused) == 1:
        wording = next(words for kind, words in _REFUSALS if isinstance(problem.__cause__, kind))
        words = tr(wording, file=path.name)
    else:
        words = trn(
            "{n} file among the saved games, {file}, cannot be opened. It has been left as it is.",
            "{n} files among the saved games cannot be opened, such as {file}. "
            "They have been left as they are.",
            len(refused),
            file=path.name,
        )
    return Notice(words, [str(problem) for _, problem in refused])
