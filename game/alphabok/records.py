"""The best result on each puzzle, read from the heads of saves."""

from collections.abc import Iterable

from msgspec import Struct

from game.alphabok.credit import Credit, Rank, help_taken
from game.engine.language import clock, tr
from game.engine.saves import Summary


class Best(Struct, frozen=True):
    """One result. Of two, the lesser is the better."""

    seconds: float
    hints: int = 0
    guided: bool = False
    counted: bool = False
    """Whether the board had a word that the player added to the dictionary."""
    rank: Rank = Rank.WORD_PERFECT

    @classmethod
    def of(cls, credit: Credit, seconds: float) -> "Best":
        return cls(seconds, credit.hints, credit.guided, credit.counted, credit.rank)

    @property
    def won(self) -> bool:
        return self.rank is Rank.WORD_PERFECT

    @property
    def unaided(self) -> bool:
        return not (self.hints or self.guided)

    @property
    def starred(self) -> bool:
        return self.unaided and not self.counted

    def __lt__(self, other: "Best") -> bool:
        return self._shortfall() < other._shortfall()

    def _shortfall(self) -> tuple[float, ...]:
        """No time makes up for help."""
        return -self.rank, not self.unaided, self.counted, self.hints, self.seconds

    def in_words(self) -> str:
        if not self.won:
            return self.rank.label
        manner = help_taken(self.hints, self.guided)
        own = [tr("Own words counted")] if self.counted else []
        return "  ·  ".join([tr("Solved in {time}", time=clock(self.seconds)), manner, *own])


def puzzle_of(summary: Summary) -> str | None:
    """A stored puzzle's id, or a whole game's `Phrase.keys`. None for a short game."""
    final = summary.result.final
    if summary.game != "alphabok":
        return None
    if isinstance(stored := final.get("puzzle"), str):
        return stored
    rows = final.get("words")
    if final.get("short_game") or not isinstance(rows, list):
        return None
    return "".join(str(row)[:1] for row in rows)


def result_of(summary: Summary) -> Best | None:
    """None if a computer had any part in it."""
    credit = Credit.saved(summary)
    return None if credit.by_computer else Best.of(credit, summary.seconds)


def best_results(summaries: Iterable[Summary]) -> dict[str, Best]:
    """By `puzzle_of`. Only wins count."""
    best: dict[str, Best] = {}
    for summary in summaries:
        if (key := puzzle_of(summary)) and (result := result_of(summary)) and result.won:
            best[key] = min(result, best.get(key, result))
    return best
