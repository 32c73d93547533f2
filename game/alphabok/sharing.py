"""A puzzle's result as a few lines to paste to a friend. They hold no word, letter or length."""

from collections.abc import Mapping
from typing import Any

from game.alphabok.credit import Credit, Rank, hinted
from game.alphabok.puzzles import day_of
from game.engine.language import clock, tr
from game.engine.seats import Seat

_OWN, _HINTED, _COUNTED = "🟩", "🟨", "🟦"
_EARNED, _UNEARNED = "★", "☆"


def result_text(
    final: Mapping[str, Any], tallies: Mapping[str, int], seat: Seat, seconds: float
) -> str:
    """A win has a square for each open row, and anything less a star for each rank."""
    credit, day = Credit.of(final, tallies, seat), day_of(str(final.get("puzzle")))
    title = tr("AlphaBok {date}", date=day.isoformat()) if day else tr("AlphaBok")
    notes = [credit.rank.label, credit.manner, clock(seconds)]
    if credit.counted:
        notes.append(tr("Own words counted"))
    if credit.won:
        picture = _squares(final, tallies, credit)
    else:
        picture = (_EARNED * credit.rank).ljust(max(Rank), _UNEARNED)
    return "\n".join((title, picture, " · ".join(notes)))


def _squares(final: Mapping[str, Any], tallies: Mapping[str, int], credit: Credit) -> str:
    helped, squares = {row for row, _ in hinted(tallies)}, ""
    for row in final["open_rows"]:
        if final["words"][row] in final["counted"]:
            squares += _COUNTED
        else:
            squares += _HINTED if row in helped or credit.by_computer else _OWN
    return squares
