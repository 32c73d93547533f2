"""Make the kiosk's puzzles: python -m tools.puzzles.kiosk

Nothing is kept by a puzzle's place in the file, so it may be remade whenever the lists change.
"""

from collections import Counter
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from random import Random
from statistics import median
from typing import NamedTuple

from game.alphabok.kiosk_puzzles import KIOSK_FILE
from game.alphabok.phrases import Phrase
from game.alphabok.puzzles import Puzzle
from game.alphabok.tiles import ALPHABET
from game.engine.chance import Chance
from game.engine.simulation import on_all_cores
from tools.puzzles.build import own_phrases
from tools.puzzles.decency import columns_clean, harmless, reads_clean
from tools.puzzles.making import completed, holds, leaving_open, on_their_own, open_words
from tools.puzzles.visitor import Visitor
from tools.words.word_files import entries_in


class Length(NamedTuple):
    minutes: float
    open_rows: int
    longest_word: int
    puzzles: int = 60


_LENGTHS = (
    Length(1, 2, 5),
    Length(1.5, 3, 4),
    Length(2, 3, 5),
    Length(3, 3, 5, puzzles=200),
    Length(4, 4, 5),
    Length(5, 4, 5),
    Length(7, 5, 5),
    Length(10, 5, 6),
    Length(14, 6, 6),
    Length(20, 6, 6),
    Length(30, 7, 6, puzzles=45),
)
_NOT_FOR_VISITORS = set(entries_in(Path(__file__).with_name("not_for_visitors.txt")))
_SHORTEST_WORD = 3
_FEWEST_SOLUTIONS = 3
"""Two rows need only two."""
_SIFTINGS = ((7, 1.8), (21, 1.35), (61, 1.15))
"""So many runs, whose median must be within this factor of the length."""
_PATIENCE = 2
_PUZZLES_A_WORD = 20
"""A word may be in one of so many puzzles of a length."""
_WORDS_SAMPLED, _ARRANGEMENTS = 300, 60
_HEADING = (
    "# Made by tools/puzzles/kiosk.py: minutes, a phrase, a solution with open rows in capitals."
)


def _friendly(word: str) -> bool:
    return word not in _NOT_FOR_VISITORS and reads_clean(word)


@cache
def _vocabulary(longest: int) -> list[str]:
    lengths = range(_SHORTEST_WORD, longest + 1)
    words = (word for key in ALPHABET for length in lengths for word in open_words(key, length))
    return [word for word in words if _friendly(word) and harmless([word])]


class KioskMaker:
    def __init__(self, length: Length) -> None:
        seed = f"kiosk {length.minutes}"
        self._length, self._random, self._chance = length, Random(seed), Chance(seed)
        self._phrases = [phrase for phrase in own_phrases() if reads_clean(phrase.keys)]
        self._used: Counter[str] = Counter()

    def puzzles(self) -> Iterator[Puzzle]:
        made: set[str] = set()
        while len(made) < self._length.puzzles:
            words = self._open_words()
            letters = "".join(sorted("".join(words)))
            wanted = words and letters not in made and self._suits(words)
            if wanted and (puzzle := self._laid_out(words)):
                made.add(letters)
                self._used.update(words)
                yield puzzle

    def _open_words(self) -> tuple[str, ...]:
        words: list[str] = []
        for word in self._random.sample(_vocabulary(self._length.longest_word), _WORDS_SAMPLED):
            fresh = self._used[word] < self._length.puzzles / _PUZZLES_A_WORD
            if fresh and harmless([*words, word]):
                words.append(word)
            if len(words) == self._length.open_rows:
                return tuple(words)
        return ()

    def _suits(self, words: tuple[str, ...]) -> bool:
        puzzle, seconds = on_their_own(words), 60 * self._length.minutes
        times: list[int] = []
        solutions = {frozenset(words)}
        for runs, factor in _SIFTINGS:
            while len(times) < runs:
                visitor = Visitor(puzzle, self._random)
                visitor.play(_PATIENCE * seconds)
                times.append(visitor.seconds)
                if visitor.won:
                    solutions.add(visitor.words)
            if len(solutions) == 1 or not 1 / factor <= median(times) / seconds <= factor:
                return False
        return len(solutions) >= min(len(words), _FEWEST_SOLUTIONS)

    def _laid_out(self, words: tuple[str, ...]) -> Puzzle | None:
        self._random.shuffle(self._phrases)
        phrase = next((phrase for phrase in self._phrases if holds(phrase, words)), None)
        if not phrase:
            return None
        rows = list(phrase.keys)
        for word in words:
            rows[rows.index(word[0])] = word
        if not (solution := completed(tuple(rows), self._chance, allowed=_friendly)):
            return None
        arranged = (self._arranged(phrase, solution, words) for _ in range(_ARRANGEMENTS))
        return next((each for each in arranged if columns_clean(each.laid, each.tiles)), None)

    def _arranged(self, phrase: Phrase, win: tuple[str, ...], words: tuple[str, ...]) -> Puzzle:
        """Words with the same key letter may change rows, which changes what the columns say."""
        unplaced = self._random.sample(win, len(win))
        solution = []
        for key in phrase.keys:
            solution.append(next(word for word in unplaced if word[0] == key))
            unplaced.remove(solution[-1])
        return leaving_open(words, phrase, tuple(solution))


def _lines(length: Length) -> list[str]:
    lines = sorted(f"{length.minutes} | {puzzle.line}" for puzzle in KioskMaker(length).puzzles())
    print(f"{len(lines)} puzzles of {length.minutes} min", flush=True)
    return lines


def main() -> None:
    lines = [line for lines in on_all_cores(_lines, _LENGTHS) for line in lines]
    KIOSK_FILE.write_text("\n".join([_HEADING, *lines]) + "\n", "utf-8")


if __name__ == "__main__":
    main()
