"""A small JSON file in the data folder that is read whole and written whole."""

import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Generic, TypeVar

import msgspec

from game.engine.errors import BadInput
from game.engine.files import blaming, read_text, write_atomically
from game.engine.language import in_english, tr
from game.engine.notices import Complain, Notice

T = TypeVar("T")


class StoredFile(Generic[T]):
    """One that cannot be read is left alone until the next write, which sets it aside.

    What cannot be written is remembered until the program ends, so that play can go on.
    """

    def __init__(
        self, path: Path, kind: type[T], complain: Complain, megabytes: int = 1, indent: int = 2
    ) -> None:
        self._path, self._kind, self._complain, self._megabytes = path, kind, complain, megabytes
        self._indent = indent
        self._unreadable = False
        self._unwritten: bytes | None = None

    def read(self, default: Callable[[], T]) -> T:
        if self._unwritten:
            return msgspec.json.decode(self._unwritten, type=self._kind)
        try:
            with in_english(), blaming(self._path):
                if not self._path.exists():
                    return default()
                found = msgspec.json.decode(read_text(self._path, self._megabytes), type=self._kind)
        except BadInput as problem:
            if not self._unreadable:
                words = tr(
                    "{file} cannot be read. It has been left as it is.", file=self._path.name
                )
                self._complain(Notice(words, [str(problem)]))
            self._unreadable = True
            return default()
        self._unreadable = False
        return found

    def write(self, value: T) -> None:
        path = self._path
        self._unwritten = msgspec.json.format(msgspec.json.encode(value), indent=self._indent)
        try:
            if self._unreadable:
                with suppress(FileNotFoundError):
                    path.rename(path.with_stem(f"{path.stem}-unreadable-{int(time.time())}"))
                self._unreadable = False
            write_atomically(path, self._unwritten)
            self._unwritten = None
        except OSError as problem:
            words = tr("{file} cannot be saved: {cause}.", file=path.name, cause=problem.strerror)
            self._complain(Notice(words, [f"{path}: {problem.strerror}"]))
