"""Reading and writing typed files, with errors that name the file."""

import os
import re
import time
import tomllib
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TypeVar

import msgspec

from game.engine.assets import ASSETS as ASSETS
from game.engine.errors import BadInput, TooLarge
from game.engine.language import marked, tr

T = TypeVar("T")

MEGABYTE = 1_000_000
_RETRY_SECONDS = (0.01, 0.02, 0.05, 0.1, 0.2)


@contextmanager
def blaming(path: Path | str, error: type[BadInput] = BadInput) -> Iterator[None]:
    """Turn whatever is wrong with a file, or an entry in one, into one error that names it."""
    try:
        yield
    except OSError as problem:
        raise error(f"{path}: {problem.strerror or problem}") from problem
    except RecursionError as problem:
        raise error(tr("{path}: nested too deeply", path=path)) from problem
    except UnicodeError as problem:
        raise error(tr("{path}: not UTF-8 text; save it as UTF-8", path=path)) from problem
    except (ValueError, msgspec.DecodeError) as problem:
        raise error(f"{path}: {problem}") from problem


def read_bytes(path: Path, megabytes: int) -> bytes:
    """Read a file of bounded size. Call it inside `blaming`."""
    with path.open("rb") as file:
        data = file.read(megabytes * MEGABYTE + 1)
    if len(data) > megabytes * MEGABYTE:
        raise TooLarge(megabytes)
    return data


def read_text(path: Path, megabytes: int = 1) -> str:
    return read_bytes(path, megabytes).decode("utf-8-sig")


def read_toml(path: Path) -> dict[str, object]:
    """Call it inside `blaming`. A syntax error quotes its line, and so names the key."""
    text = read_text(path)
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as problem:
        place = re.search(r"at line (\d+)", str(problem))
        line = text.split("\n")[int(place[1]) - 1] if place else text.rstrip().rpartition("\n")[2]
        raise BadInput(f"{problem} in `{line.strip()[:60]}`") from problem


def load_toml(path: Path, kind: type[T], check: Callable[[T], object] = lambda _: None) -> T:
    """Read a TOML file as `kind`. `check` raises ValueError at what breaks a limit for new input.

    Such limits stay out of `kind` itself, which must go on reading what old saves hold.
    """
    with blaming(path):
        loaded = msgspec.convert(read_toml(path), kind)
        check(loaded)
        return loaded


def check_words(words: str, limit: int) -> None:
    if len(words) > limit:
        refusal = marked("{words} runs past the limit of {limit} characters")
        raise ValueError(tr(refusal, words=repr(words[:limit]), limit=limit))
    if not words.strip() or not words.isprintable():
        raise ValueError(
            tr("{words} is blank or holds a character that cannot be shown", words=repr(words))
        )


def write_atomically(path: Path, data: bytes) -> os.stat_result:
    """Replace a file so that a crash or a full disk leaves the old one whole.

    Gives the status of what was written, which is ours even if another writer follows at once.
    """
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.stem[:80]}-{os.urandom(4).hex()}.tmp")
    try:
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        written = draft.stat()
        _replace(draft, path)
        return written
    finally:
        draft.unlink(missing_ok=True)


def _replace(draft: Path, path: Path) -> None:
    """Windows refuses while a virus scanner or an indexer has either file open."""
    for wait in _RETRY_SECONDS:
        with suppress(PermissionError):
            draft.replace(path)
            return
        time.sleep(wait)
    draft.replace(path)
