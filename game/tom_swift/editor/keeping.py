"""The file of the range being edited. What someone else has written there is never lost."""

from contextlib import suppress
from pathlib import Path

from game.engine.files import blaming, read_text, write_atomically
from game.engine.language import tr
from game.tom_swift.gun.range_files import as_toml, file_for, has_comments, load_range
from game.tom_swift.gun.table import Range


class RangeFile:
    def __init__(self, data_folder: Path) -> None:
        self.data_folder = data_folder
        self.path: Path | None = None
        """None until a new range is first changed."""
        self.failure = ""
        """Why the latest change is not on disk."""
        self._text = self._name = ""
        self._commented = False

    def open(self, path: Path) -> Range:
        """Raises BadInput."""
        # The text is read first, so that a change between the two reads counts as another's.
        with blaming(path):
            text = read_text(path)
        table = load_range(path)
        self.path, self._text, self._name = path, text, table.name
        self._commented = has_comments(text, table)
        return table

    @property
    def changed_by_another(self) -> bool:
        try:
            return self.path is not None and read_text(self.path) != self._text
        except (FileNotFoundError, NotADirectoryError):
            return False
        except (OSError, ValueError):
            return True

    def _reason_to_copy(self) -> str:
        if self.changed_by_another:
            return tr("Someone else changed this range’s file, so you are now in a copy.")
        if self._commented:
            return tr("This range’s file has comments in it, so you are now in a copy.")
        return ""

    def save(self, table: Range) -> str:
        """Tells why it went into a copy, if it did. A renamed range takes its file's name along."""
        text, old, copied = as_toml(table), self.path, self._reason_to_copy()
        renamed = table.name.casefold() != self._name.casefold()
        try:
            own = None if copied else old
            path = own if own and not renamed else file_for(self.data_folder, table.name, own)
            write_atomically(path, text.encode())
        except OSError as problem:
            self.failure = problem.strerror or type(problem).__name__
            return ""
        self.path, self._text, self._name, self.failure = path, text, table.name, ""
        self._commented = False
        if own and own != path:
            with suppress(OSError):
                own.unlink()
        return copied

    def delete(self) -> None:
        """Raises OSError."""
        if self.path:
            self.path.unlink(missing_ok=True)
        self.path, self.failure = None, ""
