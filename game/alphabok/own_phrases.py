"""The player's own phrases.txt, read as people type it."""

import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from game.alphabok.own_words import at_line
from game.alphabok.phrases import FEWEST_ROWS, Phrase, read_phrase
from game.engine.errors import BadInput
from game.engine.files import blaming, read_text
from game.engine.language import tr

PHRASES_FILE = "phrases.txt"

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
