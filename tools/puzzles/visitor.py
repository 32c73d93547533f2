"""A simulated visitor at a touch screen: the puzzles' player, with a clock.

Each decision takes 3 s. Thinking of a word for a row is one. A try that is let stand is then laid,
with one to tap each row that changes, one to clear it if it has a word, and one for each tile.
"""

from random import Random

from game.alphabok.puzzles import Puzzle
from tools.puzzles.players import Player

DECISION = 3
"""Seconds."""


class Visitor(Player):
    def __init__(self, puzzle: Puzzle, random: Random) -> None:
        super().__init__(puzzle, random)
        self.seconds = 0
        self.rows = [""] * len(puzzle.open_rows)
        """What lies in each open row."""

    def play(self, until: float) -> None:
        """With no hints, until the puzzle is won or a try ends past so many seconds."""
        self.fill()
        self._lay()
        while not self.won and self.seconds < until:
            self._rebuild()
            self._lay()

    def _write(self, rows: list[int]) -> None:
        self.seconds += DECISION * len(rows)
        super()._write(rows)

    def _lay(self) -> None:
        wanted = [word.text for word in self._words]
        for old, new in zip(self.rows, wanted, strict=True):
            if old != new:
                self.seconds += DECISION * (1 + bool(old) + len(new[1:]))
        self.rows = wanted
