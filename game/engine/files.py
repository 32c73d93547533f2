"""Reading and writing typed files, with errors that name the file."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

import msgspec

from game.engine.errors import BadInput

T = TypeVar("T")

MEGABYTE = 1_000_000

# The wheel carries the assets inside the package; a checkout keeps them beside it.
_PACKAGE = Path(__file__).parents[1]
ASSETS = _PACKAGE / "assets" if (_PACKAGE / "assets").is_dir() else _PACKAGE.parent / "assets"


@contextmanager
def blaming(path: Path, error: type[BadInput] = BadInput) -> Iterator[None]:
    """Turn whatever is wrong with a file into one error that names it."""
    try:
        yield
    except OSError as problem:
        raise error(f"{path}: {problem.strerror or problem}") from problem
    except RecursionError as problem:
        raise error(f"{path}: nested too deeply") from problem
    except UnicodeError as problem:
        raise error(f"{path}: not UTF-8 text; save it as UTF-8") from problem
    except (ValueError, msgspec.DecodeError) as problem:
        raise error(f"{path}: {problem}") from problem


def read_text(path: Path, megabytes: int = 1) -> str:
    """Read a file of bounded size. Call it inside `blaming`."""
    with path.open("rb") as file:
        data = file.read(megabytes * MEGABYTE + 1)
    if len(data) > megabytes * MEGABYTE:
        raise BadInput(f"larger than the limit of {megabytes} MB")
    return data.decode("utf-8-sig")


def load_toml(path: Path, kind: type[T]) -> T:
    """Read a TOML file as `kind`. A ValueError from a `__post_init__` is reported too."""
    with blaming(path):
        return msgspec.toml.decode(read_text(path), type=kind)


def write_atomically(path: Path, data: bytes) -> os.stat_result:
    """Replace a file so that a crash or a full disk leaves the old one whole.

    Gives the status of what was written, which is ours even if another writer follows at once.
    """
    path.parent.mkdir(parents=True, exist_ok=True)
    descriptor, draft = tempfile.mkstemp(dir=path.parent, prefix=f".{path.stem}-", suffix=".tmp")
    try:
        with os.fdopen(descriptor, "wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        written = Path(draft).stat()
        Path(draft).replace(path)
        return written
    finally:
        Path(draft).unlink(missing_ok=True)
