"""A match gone through again, at any point of its history."""

from game.engine.match import Match, Record
from game.engine.rules import Move, Setup, State, View


class Replay(Match[Setup, State, Move, View]):
    def __init__(self, whole: Match[Setup, State, Move, View]) -> None:
        super().__init__(whole.game, whole.setup, whole.seats, whole.seed, whole.opening)
        self._whole = whole
        self.seconds, self.tallies = whole.seconds, whole.tallies.copy()

    @property
    def length(self) -> int:
        return len(self._whole.records)

    @property
    def upcoming(self) -> Record[Move] | None:
        played = len(self.records)
        return self._whole.records[played] if played < self.length else None

    def seek(self, moves: int) -> None:
        """Stand after the first `moves` moves."""
        moves = max(0, min(self.length, moves))
        self.records = self._whole.records[:moves]
        self.positions = self._whole.positions[: moves + 1]
