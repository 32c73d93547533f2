"""Scoring on the practice range, where streaks, called holes and bank shots multiply a hit."""

from game.engine.chance import Chance
from game.engine.language import marked, tr, trn
from game.tom_swift.gun import HOLES, Flight, Hole
from game.tom_swift.setup import standard_setup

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
    def __init__(self, chance: Chance) -> None:
        self.score = self.shots = self.hits = self.streak = self.best_streak = 0
        self.visited: set[Hole] = set()
        """The holes hit since the last Grand Tour of all five."""
        self.called: Hole = "25"
        """The hole that pays double."""
        self.news = ""
        self._chance = chance

    @property
    def rank(self) -> str:
        return next(tr(title) for least, title in _RANKS if self.score >= least)

    def count(self, flight: Flight) -> None:
        self.shots += 1
        hole = flight.outcome.hole
        if hole is None:
            self.news = (
                tr("That ends a streak of {hits}.", hits=self.streak) if self.streak > 1 else ""
            )
            self.streak = 0
            return
        self.hits += 1
        self.streak += 1
        self.best_streak = max(self.best_streak, self.streak)
        self._pay(hole, any(contact.kind in ("rail", "peg") for contact in flight.contacts))
        self._visit(hole)

    def _pay(self, hole: Hole, banked: bool) -> None:
        factors = {
            tr("streak"): min(self.streak, LONGEST_STREAK),
            tr("lit hole"): 2 if hole == self.called else 1,
            tr("bank shot"): 3 if banked else 1,
        }
        value = standard_setup().numbers.hole_points[hole]
        points, working = value, ""
        for reason, factor in factors.items():
            if factor > 1:
                points *= factor
                working += f" × {factor} ({reason})"
        self.score += points
        self.news = (
            f"{value}{working} = {points:,}."
            if working
            else trn("{n} point.", "{n} points.", points)
        )

    def _visit(self, hole: Hole) -> None:
        self.visited.add(hole)
        if len(self.visited) == len(HOLES):
            self.visited.clear()
            self.score += TOUR_BONUS
            self.news += " " + tr("Grand Tour: {points} more!", points=TOUR_BONUS)
        if hole == self.called:
            fresh = [other for other in HOLES if other != hole and other not in self.visited]
            self.called = self._chance.choice(fresh)
