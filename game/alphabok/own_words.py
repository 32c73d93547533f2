"""The player's own words, held so that a million of them cost a move nothing.

A word of twelve letters fits in one 64-bit number, five bits a letter, and such numbers sort as
their words do. So the list is one sorted array, with no Python object for each word.
"""

import re
from bisect import bisect_right
from collections.abc import Collection, Iterator, Sequence
from typing import TypeAlias, overload

import numpy as np
from numpy.typing import NDArray

from game.alphabok.list_layouts import Layout, layout_of, without_asides
from game.alphabok.spelling import not_a_word, unaccented
from game.alphabok.tiles import LONGEST_WORD, SHORTEST_WORD
from game.alphabok.words import Tier, listed
from game.engine.language import tr
from game.engine.thinking import Thinking

WORDS_FILE = "words.txt"

Codes: TypeAlias = NDArray[np.int64]

_BITS = 5
_SHIFTS = _BITS * np.arange(LONGEST_WORD - 1, -1, -1)
_BEFORE_A = ord("a") - 1
_LETTERS = re.compile(f"[a-z]{{1,{LONGEST_WORD}}}")
_CHARACTERS_A_STEP = 32_000
_WORDS_A_STEP = 8000
_BREAKS = (re.compile(r"\n(?![ \t]*[=-]{3})"), re.compile(r"[\s,;]"))


class Problems(Sequence[str]):
    """A line for each entry that was passed over. There may be so many that each is only put
    into words when it is asked for."""

    def __init__(self, whole_file: Sequence[str] = (), layout: Layout | None = None) -> None:
        self._layout = layout or Layout()
        self._starts = [0]
        self._count = len(whole_file)
        self._pieces = [(0, "")]
        self._worded = {0: list(whole_file)}

    def note(self, first_line: int, piece: str, count: int) -> None:
        self._starts.append(self._count)
        self._pieces.append((first_line, piece))
        self._count += count

    def __len__(self) -> int:
        return self._count

    @overload
    def __getitem__(self, index: int) -> str: ...
    @overload
    def __getitem__(self, index: slice) -> list[str]: ...
    def __getitem__(self, index: int | slice) -> str | list[str]:
        if isinstance(index, slice):
            return [self[each] for each in range(self._count)[index]]
        index = range(self._count)[index]
        place = bisect_right(self._starts, index) - 1
        if place not in self._worded:
            self._worded[place] = self._word(*self._pieces[place])
        return self._worded[place][index - self._starts[place]]

    def _word(self, first_line: int, piece: str) -> list[str]:
        lines = enumerate(piece.split("\n"), start=first_line)
        entries = [
            (number, typed) for number, line in lines for typed in self._layout.entries(line)
        ]
        _, usable = _encode([typed for _, typed in entries])
        return [
            at_line(WORDS_FILE, number, not_a_word(typed))
            for (number, typed), fine in zip(entries, usable, strict=True)
            if not fine
        ]


class OwnWords(Collection[str]):
    """The listed words that the dictionary lacks, in alphabetical order."""

    def __init__(self, codes: Codes | None = None, problems: Sequence[str] = ()) -> None:
        self._codes = np.zeros(0, np.int64) if codes is None else codes
        self.problems = problems

    def __len__(self) -> int:
        return len(self._codes)

    def __iter__(self) -> Iterator[str]:
        for start in range(0, len(self), _WORDS_A_STEP):
            yield from _decode(self._codes[start : start + _WORDS_A_STEP])

    def __contains__(self, word: object) -> bool:
        return isinstance(word, str) and _decode(self._under(word)[:1]) == [word]

    def begins(self, text: str) -> bool:
        """Whether any word starts with these letters."""
        return len(self._under(text)) > 0

    def starting_with(self, text: str) -> list[str]:
        return _decode(self._under(text))

    def _under(self, text: str) -> Codes:
        if not _LETTERS.fullmatch(text):
            return self._codes[:0]
        head = 0
        for letter in text:
            head = head << _BITS | ord(letter) - _BEFORE_A
        unused = _BITS * (LONGEST_WORD - len(text))
        first, last = self._codes.searchsorted([head << unused, head + 1 << unused])
        return self._codes[first:last]


def at_line(file: str, number: int, problem: object) -> str:
    return tr("{file}, line {line}: {problem}", file=file, line=number, problem=problem)


def read_list(text: str, file_problems: Sequence[str] = ()) -> Thinking[OwnWords]:
    layout = layout_of(without_asides(text[:_CHARACTERS_A_STEP]))
    problems = Problems(file_problems, layout)
    found, line = [np.zeros(0, np.int64)], 1
    for whole in _pieces(text):
        piece = without_asides(whole)
        if layout.has_header and line == 1:
            piece = re.sub(r"\S.*", "", piece, count=1)
        codes, usable = _encode(layout.entries(piece))
        found.append(codes[usable])
        if faults := len(usable) - len(found[-1]):
            problems.note(line, piece, faults)
        line += piece.count("\n")
        yield
    return OwnWords((yield from _new_among(np.concatenate(found))), problems)


def _pieces(text: str) -> Iterator[str]:
    """Cut between lines or, in a list that is all one line, between words."""
    start = 0
    while start < len(text):
        soonest, end = start + _CHARACTERS_A_STEP, start + 2 * _CHARACTERS_A_STEP
        if end < len(text):
            cuts = (pattern.search(text, soonest, end) for pattern in _BREAKS)
            end = next((cut.end() for cut in cuts if cut), end)
        yield text[start:end]
        start = end


def _new_among(codes: Codes) -> Thinking[Codes]:
    """Sorted, each once, and without the dictionary's words."""
    if not len(codes):
        return codes
    codes.sort()
    yield
    keep = np.append(True, codes[1:] != codes[:-1])
    for tier in Tier:
        words = listed(tier)
        for start in range(0, len(words), _WORDS_A_STEP):
            known, _ = _encode(words[start : start + _WORDS_A_STEP])
            places = codes.searchsorted(known).clip(max=len(codes) - 1)
            keep[places[codes[places] == known]] = False
            yield
    return codes.compress(keep)


def _encode(entries: list[str]) -> tuple[Codes, NDArray[np.bool_]]:
    """A number for each entry, and whether the entry could stand in a row."""
    if not entries:
        return np.zeros(0, np.int64), np.zeros(0, np.bool_)
    plain = unaccented("\n".join(entries)).encode("ascii", "replace").split(b"\n")
    width = LONGEST_WORD + 1
    columns = np.array(plain, dtype=f"S{width}").view(np.uint8).reshape(-1, width).T.copy()
    letters = (columns >= ord("a")) & (columns <= ord("z"))
    usable = (letters | (columns == 0)).all(axis=0) & letters[SHORTEST_WORD - 1] & ~letters[-1]
    codes = np.zeros(len(entries), np.int64)
    for column in columns[:-1] % 2**_BITS:
        codes = codes << _BITS | column
    return codes, usable


def _decode(codes: Codes) -> list[str]:
    letters = (codes[:, None] >> _SHIFTS) % 2**_BITS
    spelled = np.where(letters, letters + _BEFORE_A, 0).astype(np.uint8)
    return [word.decode() for word in spelled.view(f"S{LONGEST_WORD}").ravel().tolist()]
