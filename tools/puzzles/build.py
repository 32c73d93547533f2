"""Make the stored puzzles: python -m tools.puzzles.build ladder|daily

Released puzzles must never change, so this is for a new ladder or a new round of days. Each takes
an hour or so.
"""

import argparse
from collections.abc import Iterator
from datetime import timedelta
from itertools import cycle
from pathlib import Path

from game.alphabok.phrases import Phrase, read_phrase, shipped_phrases
from game.alphabok.puzzles import DAILY_FILE, FIRST_DAY, LADDER_FILE, RUNGS_A_STAGE, Puzzle
from game.engine.chance import Chance
from tools.puzzles.making import Grade, Maker

FIRST_RUNGS = 5
"""Where a greedy player may win often, so that a newcomer does."""

_STAGES = ((3, 4000), (4, 4000), (6, 4000), (10, 4000), (15, 3000), (None, 2500))
"""Open rows, and the runs that each puzzle is graded by."""
_FIRST_TRIES, _RISE = 4, 1.1
_WEEK = ((4, 24), (4, 30), (5, 37), (5, 45), (6, 55), (6, 67), (7, 82))
"""Open rows and tries, from Monday."""
_WEEKS = 157
_FEWEST_ROWS = 28
"""Fewer would make the laid words long and strange."""
_HEADING = (
    "# Made by tools/puzzles/build.py: a phrase, then a solution with the open rows in capitals."
)


def own_phrases() -> list[Phrase]:
    lines = Path(__file__).with_name("phrases.txt").read_text("utf-8").splitlines()
    return list(map(read_phrase, lines))


def ladder() -> Iterator[Puzzle]:
    unused = Chance("ladder").shuffled(own_phrases())
    for stage, (open_rows, runs) in enumerate(_STAGES):
        maker = Maker(open_rows, f"stage {stage}")
        for rung in range(stage * RUNGS_A_STAGE, (stage + 1) * RUNGS_A_STAGE):
            greedy_wins = 1 if rung < FIRST_RUNGS else 0.16
            puzzle = maker.make(Grade(_FIRST_TRIES * _RISE**rung, runs, 0.02, greedy_wins), unused)
            unused.remove(read_phrase(puzzle.phrase))
            yield puzzle


def daily() -> Iterator[Puzzle]:
    """Every phrase has its day before any comes again."""
    shipped = [p for p in shipped_phrases() if len(p.keys) >= _FEWEST_ROWS and "x" not in p.keys]
    phrases = cycle(Chance("daily").shuffled(own_phrases() + shipped))
    makers = {open_rows: Maker(open_rows, f"daily {open_rows}") for open_rows, _ in _WEEK}
    for days in range(_WEEKS * len(_WEEK)):
        open_rows, tries = _WEEK[(FIRST_DAY + timedelta(days)).weekday()]
        yield makers[open_rows].make(Grade(tries, runs=160, tolerance=0.08), [next(phrases)])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", choices=("ladder", "daily"))
    parts = {"ladder": (ladder, LADDER_FILE), "daily": (daily, DAILY_FILE)}
    make, file = parts[parser.parse_args().part]
    lines = [_HEADING]
    for number, puzzle in enumerate(make(), start=1):
        lines.append(puzzle.line)
        print(number, *(puzzle.solution[row] for row in puzzle.open_rows), flush=True)
    file.write_text("\n".join(lines) + "\n", "utf-8")


if __name__ == "__main__":
    main()
