"""The player's words.txt at the table. Only the words that reach the board enter the game."""

from collections.abc import Iterable
from pathlib import Path

from game.alphabok.own_files import count_word, reading_words
from game.alphabok.own_words import OwnWords
from game.alphabok.view import Row, View
from game.alphabok.words import Tier, tier_of
from game.engine.thinking import Job

_SHARE, _LONGEST_FRAME = 0.75, 1 / 60


class OwnList:
    def __init__(self, folder: Path | None) -> None:
        self._folder = folder
        self._reading = Job(reading_words(folder), _SHARE)
        self.words = OwnWords()
        """Empty until the file has been read."""
        self._added: set[str] = set()
        self.read(_LONGEST_FRAME)

    @property
    def loading(self) -> bool:
        return not self._reading.done

    def read(self, seconds: float) -> None:
        if self._reading.advance(min(seconds, _LONGEST_FRAME)):
            self.words = self._reading.answer

    def among(self, texts: Iterable[str], view: View) -> tuple[str, ...]:
        """Those that are listed, and that the puzzle has not yet been told of."""
        listed = {text for text in texts if text in self._added or text in self.words}
        return tuple(sorted(listed - view.own_words))

    def begins(self, text: str) -> bool:
        return self.words.begins(text)

    def may_count(self, row: Row) -> bool:
        """Not where nothing is kept, nor for a word that only family play refuses."""
        refused = row.status in ("unknown", "unfinished")
        return refused and self._folder is not None and tier_of(row.text) is not Tier.OFFENSIVE

    def add(self, word: str) -> None:
        """Raises BadInput if the file cannot take it."""
        if self._folder and word not in self._added and word not in self.words:
            count_word(self._folder, word)
            self._added.add(word)
