"""Counts a visitor's game for usage.csv."""

from game.engine.match import AnyMatch
from game.shell.kiosk.usage import Usage


class Meter:
    """Time counts up to the last sign of life, so a table that was walked away from adds none."""

    def __init__(self, usage: Usage) -> None:
        self._usage = usage
        self.game: str | None = None
        self._unfinished: AnyMatch | None = None
        self._in_doubt = 0.0

    def follow(self, game: str | None, match: AnyMatch | None = None) -> None:
        """Visitors have turned to a game, or with None to none. A match is a start."""
        self._usage.flush()
        self.game, self._unfinished, self._in_doubt = game, match, 0.0
        if game and match:
            self._usage.start(game)

    def update(self, seconds: float, attended: bool) -> None:
        if self.game is None:
            return
        self._in_doubt += seconds
        if attended:
            self._usage.spend(self.game, self._in_doubt)
            self._in_doubt = 0.0
        if self._unfinished and self._unfinished.over:
            self._unfinished = None
            self._usage.finish(self.game)
