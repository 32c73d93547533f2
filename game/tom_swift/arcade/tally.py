"""Scoring in practice and the challenge, where streaks, lit holes and banks multiply a hit."""

from collections.abc import Mapping

from game.engine import language
from game.engine.chance import Chance
from game.engine.language import marked, tr, trn
from game.tom_swift.gun import Flight, Hole
from game.tom_swift.gun.goals import bounces

LONGEST_STREAK = 5
"""The streak multiplies a hit up to this many times."""
TOUR_BONUS = 250

_RANKS = (
    (4000, marked("Master Inventor")),
    (2500, marked("Chief Engineer")),
    (1200, marked("Rocket Ace")),
    (500, marked("Test Pilot")),
    (100, marked("Lab Assistant")),
    (0, marked("Space Cadet")),
)


class Tally:
    def __init__(self, values: Mapping[Hole, int], chance: Chance) -> None:
        """`values` are those of the holes on the range."""
        self.score = self.shots = self.hits = self.streak = self.best_streak = 0
        self.visited: set[Hole] = set()
        """The holes hit since the last Grand Tour of them all."""
        self.called: Hole = next(iter(values))
        """The hole that pays double."""
        self.news = ""
        self._values, self._chance = values, chance

    @property
    def rank(self) -> str:
        return next(tr(title) for least, title in _RANKS if self.score >= least)

    def count(self, flight: Flight, forgiven: bool = False) -> int:
        """Gives what the shot paid. A `forgiven` miss ends no streak."""
        self.shots += 1
        hole, before = flight.outcome.hole, self.score
        if hole is None and forgiven:
            self.news = tr("Have a second marble.")
        elif hole is None:
            self.news = (
                tr("That ends a streak of {hits}.", hits=self.streak) if self.streak > 1 else ""
            )
            self.streak = 0
        else:
            self.hits += 1
            self.streak += 1
            self.best_streak = max(self.best_streak, self.streak)
            self._pay(hole, bounces(flight) > 0)
            self._visit(hole)
        return self.score - before

    def _pay(self, hole: Hole, banked: bool) -> None:
        factors = {
            tr("streak"): min(self.streak, LONGEST_STREAK),
            tr("lit hole"): 2 if hole == self.called else 1,
            tr("bank shot"): 3 if banked else 1,
        }
        value = self._values[hole]
        points, working = value, ""
        for reason, factor in factors.items():
            if factor > 1:
                points *= factor
                working += f" × {factor} ({reason})"
        self.score += points
        self.news = (
            f"{value}{working} = {language.figure(points)}."
            if working
            else trn("{n} point.", "{n} points.", points)
        )

    def _visit(self, hole: Hole) -> None:
        self.visited.add(hole)
        if len(self.visited) == len(self._values):
            self.visited.clear()
            self.score += TOUR_BONUS
            self.news += " " + tr("Grand Tour: {points} more!", points=TOUR_BONUS)
        if hole == self.called:
            fresh = [other for other in self._values if other not in {hole, *self.visited}]
            self.called = self._chance.choice(fresh or [hole])
