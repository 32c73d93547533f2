"""The puzzles that a kiosk deals. No listed obscenity can be spelled with their tiles."""

from collections import defaultdict
from functools import cache
from math import log

from game.alphabok.puzzles import Puzzle, from_line, lines_in
from game.engine.files import ASSETS

KIOSK_FILE = ASSETS / "alphabok" / "kiosk.txt"


@cache
def by_minutes() -> dict[float, list[Puzzle]]:
    """All of them, by how long they take."""
    puzzles = defaultdict(list)
    for line in lines_in(KIOSK_FILE):
        minutes, puzzle = line.split(" | ", 1)
        puzzles[float(minutes)].append(from_line(puzzle))
    return dict(puzzles)


def lasting(minutes: float) -> list[Puzzle]:
    """Those that come nearest to so many minutes."""
    return by_minutes()[min(by_minutes(), key=lambda length: abs(log(length / minutes)))]
