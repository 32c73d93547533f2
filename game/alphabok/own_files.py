"""The player's own words.txt and phrases.txt, read as people type them."""

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import Generic, NamedTuple, TypeVar

from game.alphabok.moves import Learn
from game.alphabok.phrases import Phrase, read_phrase
from game.alphabok.spelling import read_word
from game.alphabok.tiles import LONGEST_WORD, SHORTEST_WORD
from game.alphabok.view import View
from game.alphabok.words import Tier, listed
from game.engine.errors import BadInput
from game.engine.files import blaming, read_text
from game.engine.language import tr

T = TypeVar("T")

WORDS_FILE, PHRASES_FILE = "words.txt", "phrases.txt"

_PLAIN_WORD = f"[a-zA-Z]{{{SHORTEST_WORD},{LONGEST_WORD}}}"
_PLAIN_LINE = re.compile(
    rf"^({_PLAIN_WORD}(?:[,;\t] *{_PLAIN_WORD})*+)(?=\r?$)(?!\r?\n[ \t]*(?:===|---))", re.MULTILINE
)
_COMMENT = re.compile(r"(^|\s)(#|//).*")
_HEADING = re.compile(
    r".*:[\s\"',;]*|\W*((my|our|own|extra|key|alphabok)\s+)*(word|phrase)(s|\s+list)?\W*", re.I
)
_UNDERLINE = re.compile(r"={3,}|-{3,}")
_NUMBERING = re.compile(r"^\W?\d+(\s*[.):,;\t–-]+|\]|\"[,;\t])\s*|^[-*•–]\s+")
_CELL_BREAK = re.compile(r"[,;:\t|]")
_PHRASE_BREAK = re.compile(r"[;\t|]|,\s*(?=[A-Z\"“])")
_NUMBER = re.compile(r"\W*\d+\W*")
_REMARK = re.compile(r"(?<=\S)\s+(\([^()]*\)|[-–—=]\s.*)")
_AROUND_A_WORD = "\"'“”‘’«»„()[].!?*•-–—\ufeff\u200b"
_QUOTES = {'""', "''", "“”", "‘’", "«»"}


class Entries(NamedTuple, Generic[T]):
    found: list[T]
    problems: list[str]
    """One line for each entry that could not be used, or for a file that could not be read."""


def own_words(folder: Path | None) -> Entries[str]:
    """The listed words that the dictionary lacks, sorted."""
    text, problems = _read(folder, WORDS_FILE)
    words, faults = _new_words(text)
    return Entries(list(words), [*problems, *faults])


@lru_cache(maxsize=1)
def _new_words(text: str) -> Entries[str]:
    """Remembered, since the picker, the set-up and the table each ask for them in turn."""
    # Plain lines are nearly all of a long list, and are far quicker read in one go.
    pieces = _PLAIN_LINE.split(text)
    words = _CELL_BREAK.sub(" ", " ".join(pieces[1::2])).lower().split()
    problems: list[str] = []
    for number, line in _lines("".join(pieces[::2]).rstrip()):
        for typed in _words_in(line):
            try:
                words.append(read_word(typed))
            except BadInput as problem:
                problems.append(_at_line(WORDS_FILE, number, problem))
    new = set(words).difference(*map(listed, Tier)) if words else ()
    return Entries(sorted(new), problems)


def own_phrases(folder: Path | None) -> Entries[Phrase]:
    """The usable phrases, in the file's order, each puzzle once."""
    phrases: dict[str, Phrase] = {}
    text, problems = _read(folder, PHRASES_FILE)
    for number, line in _lines(text):
        try:
            for phrase in _phrases_in(line):
                phrases.setdefault(phrase.keys, phrase)
        except BadInput as problem:
            problems.append(_at_line(PHRASES_FILE, number, problem))
    return Entries(list(phrases.values()), problems)


def catch_up(view: View, words: list[str]) -> Learn | None:
    """The move that tells a resumed puzzle of words listed since it began, if there are any."""
    new = tuple(word for word in words if word not in view.own_words)
    return Learn(new) if new and not view.won else None


def _at_line(file: str, number: int, problem: BadInput) -> str:
    return tr("{file}, line {line}: {problem}", file=file, line=number, problem=problem)


def _read(folder: Path | None, name: str) -> tuple[str, list[str]]:
    """A file's text, or why it cannot be had. There need be no file."""
    if folder is None:
        return "", []
    path = folder / name
    try:
        with blaming(path):
            return read_text(path) if path.exists() else "", []
    except BadInput as problem:
        return "", [str(problem)]


def _lines(text: str) -> Iterator[tuple[int, str]]:
    """The numbered lines that hold entries: no comments, headings, bullets or numbering."""
    lines = [line.strip() for line in text.splitlines()]
    for number, (line, below) in enumerate(zip(lines, [*lines[1:], ""], strict=False), start=1):
        if not line or _UNDERLINE.fullmatch(below):
            continue
        entry = _NUMBERING.sub("", _COMMENT.sub("", line).strip())
        if any(map(str.isalpha, entry)) and not _HEADING.fullmatch(entry):
            yield number, entry


def _words_in(line: str) -> list[str]:
    pieces = _CELL_BREAK.sub(" ", _REMARK.sub("", line)).split()
    words = (piece.strip(_AROUND_A_WORD) for piece in pieces if not _NUMBER.fullmatch(piece))
    return [word for word in words if word]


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
