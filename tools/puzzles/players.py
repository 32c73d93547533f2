"""Simulated people with an ordinary vocabulary. They share nothing with the solver.

A try is one go at some rows: the first is at all of them, and each later one takes up two or three.
"""

from collections import Counter
from functools import cache, reduce
from itertools import accumulate
from operator import and_, getitem
from random import Random
from typing import NamedTuple

from game.alphabok.puzzles import Puzzle
from game.alphabok.tiles import ALPHABET, LONGEST_WORD, standard_numbers
from game.alphabok.words import Tier, starting_with

_AWKWARDNESS = [1 + 12 // (standard_numbers().tiles[letter] + 1) for letter in ALPHABET]
"""How keen a person is to be rid of each letter: 1 for an E, and 7 for a Q."""
_WORDS_IN_MIND = 3
_EMPTY_ROW = 4
"""What a row with no word weighs on the mind, beside the awkwardness of the tiles left over."""
_STUBBORNNESS = 0.9
"""The higher, the less often a try that made things worse is let stand."""


class Word(NamedTuple):
    text: str
    tiles: tuple[int, ...]
    """The place in the alphabet of each letter after the first."""
    worth: int


_NO_WORD = Word("", (), -_EMPTY_ROW)


class Vocabulary:
    """The common words with one first letter. A set of them is an integer with a bit for each."""

    def __init__(self, key: str) -> None:
        texts = sorted(starting_with(key, Tier.COMMON), key=len)
        tiles = [tuple(ALPHABET.index(letter) for letter in text[1:]) for text in texts]
        worths = [sum(_AWKWARDNESS[tile] for tile in each) for each in tiles]
        self.words = list(map(Word, texts, tiles, worths))
        self.bits = {text: 1 << place for place, text in enumerate(texts)}
        self.taking = [0] * LONGEST_WORD
        needing = [[0] * (max(standard_numbers().tiles.values()) + 1) for _ in ALPHABET]
        for text, bit in self.bits.items():
            self.taking[len(text) - 1] |= bit
            for letter, by_count in zip(ALPHABET, needing, strict=True):
                by_count[text.count(letter, 1)] |= bit
        self.needing_at_most = [list(accumulate(by_count)) for by_count in needing]

    def fitting(self, tray: list[int]) -> int:
        return reduce(and_, map(getitem, self.needing_at_most, tray))

    def nearest(self, words: int, tiles: int) -> list[Word]:
        """Those of `words` that take nearest to so many tiles."""
        for count in _by_distance(tiles):
            if near := words & self.taking[count]:
                break
        found = []
        while near:
            place = near.bit_length() - 1
            found.append(self.words[place])
            near ^= 1 << place
        return found


vocabulary = cache(Vocabulary)


@cache
def _by_distance(tiles: int) -> list[int]:
    return sorted(range(1, LONGEST_WORD), key=lambda count: abs(count - tiles))


class Player:
    def __init__(self, puzzle: Puzzle, random: Random) -> None:
        self._random = random.random
        self._shuffle = random.shuffle
        self._keys = [puzzle.solution[row][0] for row in puzzle.open_rows]
        self._known = list(map(vocabulary, self._keys))
        tiles = puzzle.tiles
        self._tray = [tiles.count(letter) for letter in ALPHABET]
        self._words = [_NO_WORD] * len(self._keys)
        self._used = dict.fromkeys(ALPHABET, 0)
        for word in filter(None, puzzle.laid):
            self._used[word[0]] |= vocabulary(word[0]).bits.get(word, 0)

    @property
    def won(self) -> bool:
        return not any(self._tray) and _NO_WORD not in self._words

    @property
    def words(self) -> frozenset[str]:
        return frozenset(word.text for word in self._words)

    def fill(self) -> bool:
        """The greedy try: every row once, in any order."""
        rows = list(range(len(self._keys)))
        self._shuffle(rows)
        self._write(rows)
        return self.won

    def grab(self) -> bool:
        """Another greedy try: from the top down, the longest word that there is."""
        for row in range(len(self._keys)):
            self._write([row])
        return self.won

    def solve(self, most_tries: float) -> int:
        """Fill and rebuild until the puzzle is won or patience ends. Gives the tries taken."""
        self.fill()
        tries = 1
        while not self.won and tries < most_tries:
            self._rebuild()
            tries += 1
        return tries

    def _rebuild(self) -> None:
        random, count = self._random, len(self._keys)
        rows = [self._words.index(_NO_WORD)] if _NO_WORD in self._words else []
        wanted = min(count, 2 + (random() < 0.5))
        while len(rows) < wanted:
            if (row := int(random() * count)) not in rows:
                rows.insert(int(random() * (len(rows) + 1)), row)
        before = self._tray.copy(), self._words.copy(), self._used.copy()
        loss = sum(self._words[row].worth for row in rows)
        for row in rows:
            self._lift(row)
        self._write(rows)
        loss -= sum(self._words[row].worth for row in rows)
        if loss > 0 and random() > (1 - _STUBBORNNESS) ** (loss / 2):
            self._tray, self._words, self._used = before

    def _lift(self, row: int) -> None:
        word = self._words[row]
        for tile in word.tiles:
            self._tray[tile] += 1
        self._used[self._keys[row]] ^= self._known[row].bits.get(word.text, 0)
        self._words[row] = _NO_WORD

    def _write(self, rows: list[int]) -> None:
        """Each row takes about its share of the tiles, and the last as many as it can."""
        random, tray = self._random, self._tray
        for done, row in enumerate(rows):
            known, key, to_go = self._known[row], self._keys[row], len(rows) - done
            fitting = known.fitting(tray) & ~self._used[key]
            share = sum(tray) if to_go == 1 else int(sum(tray) / to_go + 3 * random() - 1)
            if words := known.nearest(fitting, share):
                word = _NO_WORD
                for _ in range(_WORDS_IN_MIND):
                    other = words[int(random() * len(words))]
                    word = other if other.worth > word.worth else word
                for tile in word.tiles:
                    tray[tile] -= 1
                self._used[key] |= known.bits[word.text]
                self._words[row] = word


class Trials:
    """What came of playing one puzzle again and again."""

    def __init__(self, puzzle: Puzzle, random: Random) -> None:
        self.puzzle, self._random = puzzle, random
        self.tries: Counter[int] = Counter()
        self.runs, self.mean = 0, 0.0
        self.solutions: set[frozenset[str]] = set()
        self.given_up = 0

    def play(self, runs: int, most_tries: float) -> None:
        for _ in range(runs):
            player = Player(self.puzzle, self._random)
            self.tries[player.solve(most_tries)] += 1
            self.runs += 1
            if player.won:
                self.solutions.add(player.words)
            else:
                self.given_up += 1
        self.mean = sum(tries * times for tries, times in self.tries.items()) / self.runs

    def grabbing_wins(self, runs: int) -> float:
        """The share of so many runs that the longest words win."""
        return sum(Player(self.puzzle, self._random).grab() for _ in range(runs)) / runs

    @property
    def greedy_wins(self) -> float:
        """The share of runs that were won with no rebuilding."""
        return self.tries[1] / self.runs
