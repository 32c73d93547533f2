"""What a player has earned on a puzzle, won or not. It is all read from the head of a save."""

import re
from collections.abc import Mapping
from enum import IntEnum
from typing import Any, NamedTuple

from game.alphabok.view import View
from game.engine.language import marked, tr, trn
from game.engine.match import hand_overs
from game.engine.saves import Summary
from game.engine.seats import Seat

HINTS = "hints"
"""The tally of hints given."""
GUIDED = "guided"
"""A tally that is 1 once the owl has coached."""
PLACED = "placed"
"""A tally of the most tiles in words at once, so that undoing does not cost a rank."""

_HINT_TALLY = re.compile("hint ([0-9]{1,2}) ([a-z]{2,12})")


class Rank(IntEnum):
    EGG = 0
    HATCHLING = 1
    FLEDGLING = 2
    HIGH_FLYER = 3
    WISE_OWL = 4
    WORD_PERFECT = 5
    """Only a win earns it."""

    @property
    def label(self) -> str:
        return tr(_LABELS[self])

    def needs(self, loose: int) -> int:
        """The tiles that must be in words at once."""
        return loose * _PERCENT[self] // 100 or min(self, 1)


_PERCENT = (0, 20, 45, 70, 90, 100)
_LABELS = (
    marked("Egg"),
    marked("Hatchling"),
    marked("Fledgling"),
    marked("High flyer"),
    marked("Wise owl"),
    marked("Word perfect"),
)


class Credit(NamedTuple):
    placed: int
    loose: int
    won: bool
    hints: int
    guided: bool
    by_computer: bool
    """Whether a computer had the seat at any time."""
    counted: bool
    """Whether any word on the board is the player's own addition to the dictionary."""

    @classmethod
    def of(cls, final: Mapping[str, Any], tallies: Mapping[str, int], seat: Seat) -> "Credit":
        """Old saves lack some figures, and a damaged one may hold anything."""
        loose = _count(final.get("loose"))
        return cls(
            min(loose, max(_count(final.get("placed")), tallies.get(PLACED, 0))),
            loose,
            final.get("solved") is True,
            tallies.get(HINTS, 0),
            bool(tallies.get(GUIDED)),
            bool(seat.computer or tallies.get(hand_overs(0))),
            bool(final.get("counted")),
        )

    @classmethod
    def saved(cls, head: Summary) -> "Credit":
        credit = cls.of(head.result.final, head.tallies, head.seats[0])
        return credit._replace(won=head.finished)

    @property
    def rank(self) -> Rank:
        if self.won:
            return Rank.WORD_PERFECT
        reached = (rank for rank in list(Rank)[:-1] if self.placed >= rank.needs(self.loose))
        return max(reached)

    @property
    def unaided(self) -> bool:
        return not (self.hints or self.guided or self.by_computer)

    @property
    def manner(self) -> str:
        """How it was played, in a word or two."""
        return tr("Computer’s help") if self.by_computer else help_taken(self.hints, self.guided)


def help_taken(hints: int, guided: bool) -> str:
    if hints:
        return trn("{n} hint", "{n} hints", hints)
    return tr("Guided") if guided else tr("Unaided")


def figures(view: View, placed: int) -> dict[str, Any]:
    """A result's `final`."""
    return {
        "phrase": view.setup.phrase,
        "words": list(view.texts),
        "letters_left": view.tiles_left,
        "short_game": view.short_game,
        "puzzle": view.setup.puzzle,
        "open_rows": view.setup.open_rows,
        "loose": view.setup.loose,
        "placed": placed,
        "counted": [row.text for row in view.rows if row.counted],
        "solved": view.won,
    }


def hint_tally(row: int, word: str) -> str:
    """The tally of how far the hints have gone towards one word."""
    return f"hint {row} {word}"


def hinted(tallies: Mapping[str, int]) -> dict[tuple[int, str], int]:
    """Each row and word that hints have led towards, earliest first, with its tally."""
    found = ((_HINT_TALLY.fullmatch(name), count) for name, count in tallies.items())
    return {(int(match[1]), match[2]): count for match, count in found if match}


def _count(figure: object) -> int:
    return max(0, figure) if isinstance(figure, int) else 0
