"""The file that `--transcript` names."""

from collections.abc import Callable
from pathlib import Path

from game.engine.errors import BadInput
from game.engine.files import blaming
from game.engine.language import sentence


class Transcript:
    def __init__(self, path: Path, complain: Callable[[str], object]) -> None:
        self._path, self._complain = path, complain
        self._failed = False
        with blaming(path):
            path.write_bytes(b"")

    def add(self, line: str) -> None:
        """Each line is there at once, for whoever follows the file. A full disk ends no game."""
        if self._failed:
            return
        try:
            with blaming(self._path), self._path.open("ab") as file:
                file.write(f"{line}\n".encode(errors="replace"))
        except BadInput as problem:
            self._failed = True
            self._complain(sentence(str(problem)))
