"""The file of the range being edited. What someone else has written there is never lost."""

from contextlib import suppress
from pathlib import Path

from game.engine.files import blaming, read_text, write_atomically
from game.tom_swift.gun.range_files import as_toml, file_for, load_range
from game.tom_swift.gun.table import Range


class RangeFile:
    def __init__(self, data_folder: Path) -> None:
        self.data_folder = data_folder
        self.path: Path | None = None
        """None until a new range is first changed."""
        self.failure = ""
        """Why the latest change is not on disk."""
        self._text = self._name = ""

    def open(self, path: Path) -> Range:
        """Raises BadInput."""
        # The text is read first, so that a change between the two reads counts as another's.
        with blaming(path):
            text = read_text(path)
        table = load_range(path)
        self.path, self._text, self._name = path, text, table.name
        return table

    @property
    def changed_by_another(self) -> bool:
        try:
            return self.path is not None and read_text(self.path) != self._text
        except (FileNotFoundError, NotADirectoryError):
            return False
        except (OSError, ValueError):
            return True

    def save(self, table: Range) -> bool:
        """Tells whether it had to go into a copy. A renamed range takes its file's name along."""
        text, old, copied = as_toml(table), self.path, self.changed_by_another
        renamed = table.name.casefold() != self._name.casefold()
        try:
            path = (
                old if old and not (copied or renamed) else file_for(self.data_folder, table.name)
            )
            write_atomically(path, text.encode())
        except OSError as problem:
            self.failure = problem.strerror or type(problem).__name__
            return False
        self.path, self._text, self._name, self.failure = path, text, table.name, ""
        if old and old != path and not copied:
            with suppress(OSError):
                old.unlink()
        return copied

    def delete(self) -> None:
        """Raises OSError."""
        if self.path:
            self.path.unlink(missing_ok=True)
        self.path, self.failure = None, ""
