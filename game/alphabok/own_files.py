"""The player's own words.txt and phrases.txt, read as people type them."""

import codecs
import re
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from io import IncrementalNewlineDecoder
from pathlib import Path
from threading import Lock
from typing import NamedTuple

from game.alphabok.own_words import WORDS_FILE, OwnWords, at_line, read_list
from game.alphabok.phrases import FEWEST_ROWS, Phrase, read_phrase
from game.alphabok.spelling import read_word
from game.engine.errors import BadInput, TooLarge
from game.engine.files import MEGABYTE, blaming, read_bytes, read_text
from game.engine.language import tr
from game.engine.thinking import Job, Thinking, finish

PHRASES_FILE = "phrases.txt"
WORDS_MEGABYTES = 10

_MARKED_ENCODINGS = {codecs.BOM_UTF16_LE: "utf-16-le", codecs.BOM_UTF16_BE: "utf-16-be"}
_BYTES_A_STEP = 64_000

# A sign before a number, or in the middle of a line before a word, belongs to the phrase.
_COMMENT = re.compile(r"^(#(?!\d)|//).*")
_CLOSING_COMMENT = re.compile(r"\s(#\s(?!\s*\d)|//).*")
_HEADING = re.compile(r"\W*((my|our|own|extra|key|alphabok)\s+)*phrase(s|\s+list)?\W*", re.I)
_ENDS_IN_A_COLON = re.compile(r".*:[\s\"',;]*")
_UNDERLINE = re.compile(r"={3,}|-{3,}")
_NUMBERING = re.compile(r"^\W?\d+(\s*[.):,;\t–-]+|\]|\"[,;\t])\s*|^[-*•–]\s+")
_PHRASE_BREAK = re.compile(r"[;\t|]|,\s*(?=[A-Z\"“])")
_QUOTES = {'""', "''", "“”", "‘’", "«»"}


class OwnPhrases(NamedTuple):
    found: list[Phrase]
    problems: list[str]
    """One line for each entry that could not be used, or for a file that could not be read."""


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


def own_phrases(folder: Path | None) -> OwnPhrases:
    """The usable phrases, in the file's order, each puzzle once. There need be no file."""
    if folder is None:
        return OwnPhrases([], [])
    path = folder / PHRASES_FILE
    try:
        with blaming(path):
            text = read_text(path) if path.exists() else ""
    except BadInput as problem:
        return OwnPhrases([], [str(problem)])
    phrases: dict[str, Phrase] = {}
    problems = []
    for number, line in _lines(text):
        entry = _CLOSING_COMMENT.sub("", line)
        try:
            for phrase in _phrases_in(entry):
                phrases.setdefault(phrase.keys, phrase)
        except BadInput as problem:
            cause = str(problem)
            if entry != line:
                cause = tr("{problem} (what follows # or // is a comment)", problem=problem)
            problems.append(at_line(PHRASES_FILE, number, cause))
    return OwnPhrases(list(phrases.values()), problems)


def _lines(text: str) -> Iterator[tuple[int, str]]:
    """The numbered lines that hold phrases, without headings, bullets or numbering."""
    lines = [line.strip() for line in text.rstrip().splitlines()]
    for number, (line, below) in enumerate(zip(lines, [*lines[1:], ""], strict=False), start=1):
        entry = _NUMBERING.sub("", _COMMENT.sub("", line))
        letters = sum(map(str.isalpha, entry))
        introduces = _ENDS_IN_A_COLON.fullmatch(entry) and number < len(lines)
        if _HEADING.fullmatch(entry) or _UNDERLINE.fullmatch(below):
            continue
        if letters >= (FEWEST_ROWS if introduces else 1):
            yield number, entry


def _phrases_in(line: str) -> list[Phrase]:
    """A line is one phrase. Failing that, it may be several with a separator between them."""
    try:
        return [read_phrase(_unquoted(line))]
    except BadInput:
        cells = [cell for cell in _PHRASE_BREAK.split(line) if cell.strip(" ,")]
        with suppress(BadInput):
            return [read_phrase(_unquoted(cell)) for cell in cells]
        raise


def _unquoted(cell: str) -> str:
    text = cell.strip(" \t,;|")
    return text[1:-1].replace('""', '"') if text[:1] + text[-1:] in _QUOTES else text
