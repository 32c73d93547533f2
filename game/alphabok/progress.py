"""One player's way up the ladder and through the calendar.

Saves are its source. Wins are copied to the household's list too, so that they outlast the saves.
"""

from collections.abc import Iterable
from datetime import date

from msgspec import Struct

from game.alphabok.puzzles import Puzzle, day_of, ladder
from game.alphabok.records import Best, best_results, puzzle_of, result_of
from game.engine.household import Household, identified
from game.engine.save_folder import SavedGame
from game.engine.seats import Seat

TOPIC = "alphabok"


class _Kept(Struct):
    wins: dict[str, Best] = {}


class Progress:
    def __init__(self, household: Household, seat: Seat, saves: Iterable[SavedGame]) -> None:
        """`saves` are everyone's, the one last played first."""
        player = household.player(seat.player)
        self.ids = player.ids if player else []
        self.saves = [saved for saved in saves if player_of(saved) in self.ids]
        self.wins = best_results(saved.summary for saved in self.saves)
        for kept in household.progress(seat.player, TOPIC, _Kept):
            for key, best in kept.wins.items():
                self.wins[key] = min(best, self.wins.get(key, best))
        if player and self.wins:
            household.keep(player.id, TOPIC, _Kept(self.wins))
        self.begun = {
            puzzle_of(saved.summary): saved
            for saved in reversed(self.saves)
            if not saved.summary.finished
        }
        self._days = {day.toordinal() for day in map(day_of, self.wins) if day}

    def best_save(self, key: str) -> SavedGame | None:
        """The save that a result can be copied from, won or not."""
        results = {
            number: result
            for number, saved in enumerate(self.saves)
            if puzzle_of(saved.summary) == key and (result := result_of(saved.summary))
        }
        if not results or (key in self.wins and not min(results.values()).won):
            return None
        return self.saves[min(results, key=results.__getitem__)]

    def next_rung(self) -> Puzzle | None:
        """The first that is not won above the one last played, or failing that from the foot."""
        rungs = ladder()
        ids = [rung.id for rung in rungs]
        played = (puzzle_of(saved.summary) for saved in self.saves)
        last = next((ids.index(key) for key in played if key in ids), 0)
        return next(
            (rung for rung in rungs[last:] + rungs[:last] if rung.id not in self.wins), None
        )

    @property
    def days_won(self) -> int:
        return len(self._days)

    def streak(self, today: date) -> int:
        """Today need not be won yet, and a day that was caught up on counts."""
        day = today.toordinal()
        return self._run_to(day) or self._run_to(day - 1)

    @property
    def longest_streak(self) -> int:
        return max(
            (self._run_to(day) for day in self._days if day + 1 not in self._days), default=0
        )

    def _run_to(self, last: int) -> int:
        length = 0
        while last - length in self._days:
            length += 1
        return length


def player_of(saved: SavedGame) -> str | None:
    """None for a computer's own game."""
    return identified(saved.summary.seats)[0].player
