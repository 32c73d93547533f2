"""Time simulated visitors at the kiosk's puzzles: python -m tools.puzzles.visits

A visitor plays as `visitor.py` says until the owl offers a hand, and from then on only presses the
bar's button, for a hint or to use one. Exits 1 if a target is missed.
"""

import sys
from random import Random
from statistics import fmean, quantiles
from typing import NamedTuple

from game.alphabok.edition import GAME
from game.alphabok.moves import Edit
from game.alphabok.puzzles import Puzzle
from game.alphabok.screen.hint_search import HintSearch
from game.engine.match import new_match
from game.engine.rules import Options, Visit
from game.engine.seats import person
from game.engine.simulation import on_all_cores
from tools.balance.verdicts import verdict
from tools.puzzles.visitor import DECISION, Visitor

_MINUTES = (1, 2, 3, 5, 10, 20, 30)
_VISITS = 200


class Stay(NamedTuple):
    seconds: float
    helped: bool


def stay(job: tuple[float, int]) -> Stay:
    minutes, seed = job
    match = new_match(GAME, [person("Visitor")], seed, Options(visit=Visit(minutes, 1, 1)))
    setup = match.setup
    laid = tuple(text if len(text) > 1 else "" for text in setup.opening)
    visitor = Visitor(Puzzle("", "", setup.phrase, laid, setup.solution), Random(f"visit {seed}"))
    visitor.play(60 * minutes)
    rows = zip(setup.open_rows, visitor.rows, strict=True)
    match.play(Edit({row: word for row, word in rows if word}))
    hints, row, presses = HintSearch(match.view(0), {}), setup.open_rows[0], 0
    while not match.over:
        presses += 1
        if hints.move:
            match.play(hints.move)
            hints.follow(match.view(0))
            hints.dismiss()
            continue
        hints.ask(hints.next_kind, row)
        while not (hint := hints.think(1)):
            pass
        row = hint.rows[0] if hint.nudge or row not in hint.rows else row
    return Stay(visitor.seconds + DECISION * presses, presses > 0)


def measure(minutes: float) -> bool:
    stays = list(on_all_cores(stay, [(minutes, seed) for seed in range(_VISITS)]))
    tenths = quantiles((each.seconds / 60 for each in stays), n=10)
    shares = [each.seconds / 60 / minutes for each in stays]
    early, late = fmean(share < 0.5 for share in shares), fmean(share > 1.5 for share in shares)
    return verdict(
        early + late <= 0.1,
        f"{minutes} min: median {tenths[4]:.1f}, eight in ten {tenths[0]:.1f} to {tenths[-1]:.1f}; "
        f"{early:.0%} under half the length and {late:.0%} over 1.5 times; "
        f"{fmean(not each.helped for each in stays):.0%} need no hint",
    )


if __name__ == "__main__":
    verdicts = [measure(minutes) for minutes in _MINUTES]
    sys.exit(not all(verdicts))
