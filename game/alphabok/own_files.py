"""The player's own words.txt on the disk: reading it a little at a time, and adding to it."""

import codecs
from collections.abc import Iterator
from functools import lru_cache
from io import IncrementalNewlineDecoder
from pathlib import Path
from threading import Lock

from game.alphabok.own_words import WORDS_FILE, OwnWords, read_list
from game.alphabok.spelling import read_word
from game.engine.errors import BadInput, TooLarge
from game.engine.files import MEGABYTE, blaming, read_bytes
from game.engine.language import tr
from game.engine.thinking import Job, Thinking, finish

WORDS_MEGABYTES = 10

_MARKED_ENCODINGS = {codecs.BOM_UTF16_LE: "utf-16-le", codecs.BOM_UTF16_BE: "utf-16-be"}
_BYTES_A_STEP = 64_000


def own_words(folder: Path | None) -> OwnWords:
    """Read words.txt at once. A screen uses `reading_words` instead."""
    return finish(reading_words(folder))


def reading_words(folder: Path | None) -> Thinking[OwnWords]:
    """Read words.txt a little at a time. There need be no file.

    Whoever asks next for the same file takes up the work where it stands, so a picker can begin
    what the table finishes.
    """
    if folder is None:
        return OwnWords()
    path = folder / WORDS_FILE
    try:
        with blaming(path):
            job, turn = _reading(path, _bytes_of(path))
    except BadInput as problem:
        return OwnWords(problems=[str(problem)])
    while not job.done:
        yield
        with turn:
            job.advance(0)
    return job.answer


def count_word(folder: Path, word: str) -> None:
    """Add a line to words.txt in the file's own manner, or raise BadInput and change nothing."""
    word, path = read_word(word), folder / WORDS_FILE
    with blaming(path):
        data = _bytes_of(path)
        encoding = _encoding_of(data)
        newline = "\r\n" if "\r\n".encode(encoding) in data else "\n"
        at_a_line_start = not data or data.endswith("\n".encode(encoding))
        addition = (("" if at_a_line_start else newline) + word + newline).encode(encoding)
        if len(data) + len(addition) > WORDS_MEGABYTES * MEGABYTE:
            raise TooLarge(WORDS_MEGABYTES)
        folder.mkdir(parents=True, exist_ok=True)
        with path.open("ab") as file:
            file.write(addition)


def _bytes_of(path: Path) -> bytes:
    data = read_bytes(path, WORDS_MEGABYTES) if path.exists() else b""
    if _encoding_of(data) == "utf-8" and b"\0" in data:
        raise BadInput(tr("not plain text; unpack it, or save it as UTF-8 text"))
    return data


def _encoding_of(data: bytes) -> str:
    return _MARKED_ENCODINGS.get(data[:2], "utf-8")


@lru_cache(maxsize=1)
def _reading(path: Path, data: bytes) -> tuple[Job[OwnWords], Lock]:
    return Job(_words_in(path, data)), Lock()


def _words_in(path: Path, data: bytes) -> Thinking[OwnWords]:
    problems = []
    for part in _decoded(data):
        if "\ufffd" in part:
            problems.append(
                tr("{path}: not UTF-8 text, so words with accents were left out", path=path)
            )
            break
        yield
    return (yield from read_list(_decoded(data), problems))


def _decoded(data: bytes) -> Iterator[str]:
    decoder = codecs.getincrementaldecoder(_encoding_of(data))("replace")
    lines = IncrementalNewlineDecoder(decoder, translate=True)
    for start in range(0, len(data), _BYTES_A_STEP):
        end = start + _BYTES_A_STEP
        yield lines.decode(data[start:end], final=end >= len(data)).replace("\ufeff", "")
