"""The player's own words, held so that a million of them cost a move nothing.

A word of twelve letters fits in one 64-bit number, five bits a letter, and such numbers sort as
their words do. So the list is a sorted array for each first letter, with no Python object for each
word. One array for them all would take several frames to sort and to copy.
"""

import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from itertools import chain, pairwise
from typing import TypeAlias, overload

import numpy as np
from numpy.typing import NDArray

from game.alphabok.list_layouts import Layout, layout_of, without_asides
from game.alphabok.spelling import not_a_word, unaccented
from game.alphabok.tiles import ALPHABET, LONGEST_WORD, SHORTEST_WORD
from game.alphabok.words import Tier, section
from game.engine.language import tr
from game.engine.thinking import Thinking

WORDS_FILE = "words.txt"

Codes: TypeAlias = NDArray[np.int64]

_BITS = 5
_SHIFTS = _BITS * np.arange(LONGEST_WORD - 1, -1, -1)
_BEFORE_A = ord("a") - 1
_NO_CODES: Codes = np.zeros(0, np.int64)
_FIRST_FROM_B = np.arange(2, len(ALPHABET) + 1) << _SHIFTS[0]
_LETTERS = re.compile(f"[a-z]{{1,{LONGEST_WORD}}}")
_CHARACTERS_A_STEP = 32_000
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

    def __init__(
        self, by_initial: Mapping[str, Codes] | None = None, problems: Sequence[str] = ()
    ) -> None:
        self._by_initial = by_initial or {}
        self.problems = problems

    def __len__(self) -> int:
        return sum(map(len, self._by_initial.values()))

    def __iter__(self) -> Iterator[str]:
        return chain.from_iterable(map(_decode, self._by_initial.values()))

    def __contains__(self, word: object) -> bool:
        return isinstance(word, str) and _decode(self._under(word)[:1]) == [word]

    def begins(self, text: str) -> bool:
        """Whether any word starts with these letters."""
        return len(self._under(text)) > 0

    def _under(self, text: str) -> Codes:
        if not _LETTERS.fullmatch(text):
            return _NO_CODES
        head = 0
        for letter in text:
            head = head << _BITS | ord(letter) - _BEFORE_A
        unused = _BITS * (LONGEST_WORD - len(text))
        codes = self._by_initial.get(text[0], _NO_CODES)
        first, last = codes.searchsorted([head << unused, head + 1 << unused])
        return codes[first:last]


def at_line(file: str, number: int, problem: object) -> str:
    return tr("{file}, line {line}: {problem}", file=file, line=number, problem=problem)


def read_list(text: Iterable[str], file_problems: Sequence[str]) -> Thinking[OwnWords]:
    """`text` comes in parts, which may end anywhere."""
    pieces = _pieces(text)
    opening = next(pieces)
    layout = layout_of(without_asides(opening[:_CHARACTERS_A_STEP]))
    problems = Problems(file_problems, layout)
    found: dict[str, list[Codes]] = defaultdict(list)
    line = 1
    for piece in map(without_asides, chain([opening], pieces)):
        if layout.has_header and line == 1:
            piece = re.sub(r"\S.*", "", piece, count=1)
        codes, usable = _encode(layout.entries(piece))
        for initial, run in _by_initial(_each_once(codes[usable])):
            found[initial].append(run)
        if faults := len(usable) - int(np.count_nonzero(usable)):
            problems.note(line, piece, faults)
        line += piece.count("\n")
        yield
    new = {}
    for initial in sorted(found):
        codes = _each_once(np.concatenate(found.pop(initial)))
        new[initial] = yield from _new_among(codes, initial)
    return OwnWords(new, problems)


def _pieces(parts: Iterable[str]) -> Iterator[str]:
    """Cut between lines or, in a list that is all one line, between words."""
    text, longest = "", 2 * _CHARACTERS_A_STEP
    for part in parts:
        text += part
        while len(text) > longest:
            cuts = (pattern.search(text, _CHARACTERS_A_STEP, longest) for pattern in _BREAKS)
            end = next((cut.end() for cut in cuts if cut), longest)
            yield text[:end]
            text = text[end:]
    yield text


def _each_once(codes: Codes) -> Codes:
    """Sorted. `np.unique` takes several times as long."""
    codes = np.sort(codes)
    return codes.compress(np.diff(codes, prepend=0) > 0)


def _by_initial(codes: Codes) -> Iterator[tuple[str, Codes]]:
    """Copies, so that each letter's memory is free for the next once it is done."""
    bounds = pairwise([0, *codes.searchsorted(_FIRST_FROM_B).tolist(), len(codes)])
    for initial, (start, end) in zip(ALPHABET, bounds, strict=True):
        if start < end:
            yield initial, codes[start:end].copy()


def _new_among(codes: Codes, initial: str) -> Thinking[Codes]:
    """Those of a letter's sorted words that the dictionary lacks."""
    keep = np.ones(len(codes), np.bool_)
    for tier in Tier:
        yield
        known, _ = _encode_lines(section(initial, tier))
        places = codes.searchsorted(known).clip(max=len(codes) - 1)
        keep[places[codes[places] == known]] = False
    return codes.compress(keep)


def _encode(entries: list[str]) -> tuple[Codes, NDArray[np.bool_]]:
    """A number for each entry, and whether the entry could stand in a row."""
    return _encode_lines(unaccented("\n".join([*entries, ""])))


def _encode_lines(lines: str) -> tuple[Codes, NDArray[np.bool_]]:
    text = np.frombuffer(lines.encode("ascii", "replace"), np.uint8)
    breaks = text == ord("\n")
    ends = np.flatnonzero(breaks)
    lengths = np.diff(ends, prepend=-1) - 1
    usable = (lengths >= SHORTEST_WORD) & (lengths <= LONGEST_WORD)
    strays = ((text < ord("a")) | (text > ord("z"))) & ~breaks
    usable[ends.searchsorted(np.flatnonzero(strays))] = False
    # Twelve characters are read from the start of each line, and those past its end dropped.
    letters, starts, codes = text & (2**_BITS - 1), ends - lengths, np.zeros(len(ends), np.int64)
    for place in range(LONGEST_WORD):
        codes <<= _BITS
        codes |= letters.take(starts + place, mode="clip")
    unused = _BITS * (LONGEST_WORD - lengths).clip(min=0)
    return codes >> unused << unused, usable


def _decode(codes: Codes) -> list[str]:
    letters = (codes[:, None] >> _SHIFTS) % 2**_BITS
    spelled = np.where(letters, letters + _BEFORE_A, 0).astype(np.uint8)
    return [word.decode() for word in spelled.view(f"S{LONGEST_WORD}").ravel().tolist()]
