"""The puzzles that a kiosk deals. No listed obscenity can be spelled with their tiles."""

from collections import defaultdict
from functools import cache
from math import log

from game.alphabok.puzzles import Puzzle, from_line
from game.engine.files import ASSETS

KIOSK_FILE = ASSETS / "alphabok" / "kiosk.txt"


@cache
def by_minutes() -> dict[float, list[Puzzle]]:
    """All of them, by how long they take."""
    puzzles = defaultdict(list)
    for line in KIOSK_FILE.read_text("utf-8").splitlines():
        if not line.startswith("#"):
            minutes, puzzle = line.split(" | ", 1)
            puzzles[float(minutes)].append(from_line(puzzle))
    return dict(puzzles)


def lasting(minutes: float) -> list[Puzzle]:
    """Those that come nearest to so many minutes."""
    return by_minutes()[min(by_minutes(), key=lambda length: abs(log(length / minutes)))]
