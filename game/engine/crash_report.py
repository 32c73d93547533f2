"""What is written down when the program fails in a way that no input should cause."""

import sys
import traceback
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from game.engine.data_folder import data_folder_path
from game.engine.errors import BadInput
from game.engine.files import write_atomically

_KEPT = 20
_PACKAGES = ("rumpus-room", "pygame-ce", "pymunk")


class Crashed(Exception):
    """An unexpected error that has been written down. Its message is a line for the terminal."""

    def __init__(self, error: Exception) -> None:
        self.report: Path | None = None
        with suppress(OSError, BadInput):
            self.report = _write(error, data_folder_path() / "reports")
        where = f"the report is {self.report}" if self.report else _story(error)
        super().__init__(f"something went wrong ({type(error).__name__}); {where}")


def _story(error: Exception) -> str:
    return "".join(reversed(traceback.format_exception(error)))


def _write(error: Exception, folder: Path) -> Path:
    # Imported late: they would slow every launch.
    import platform
    from importlib import metadata

    lines = [f"Python {sys.version}", platform.platform()]
    for package in _PACKAGES:
        with suppress(metadata.PackageNotFoundError):
            lines.append(f"{package} {metadata.version(package)}")
    text = "\n".join([*lines, "", "".join(traceback.format_exception(error))])
    path = folder / f"error-{datetime.now():%Y%m%d-%H%M%S}.txt"
    for old in sorted(folder.glob("error-*.txt"))[: 1 - _KEPT]:
        old.unlink()
    write_atomically(path, text.encode(errors="backslashreplace"))
    return path
