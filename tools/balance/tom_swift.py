"""Measure Tom Swift's balance by computer games through the real gun.

    python -m tools.balance.tom_swift [--games N] [--seed N]

Exits with 1 if a target is missed.
"""

import argparse
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from statistics import median
from typing import NamedTuple

from rich.console import Console
from rich.progress import track
from rich.table import Table

from game.engine.match import new_match
from game.engine.seats import Level, computer
from game.engine.simulation import on_all_cores
from game.engine.thinking import finish
from game.tom_swift.board import AREAS
from game.tom_swift.edition import GAME
from game.tom_swift.state import State

Lineup = tuple[Level, ...]

TWO: Lineup = ("normal",) * 2
THREE: Lineup = ("normal",) * 3
FOUR: Lineup = ("normal",) * 4
HARD_AND_EASY: Lineup = ("hard", "easy")
HARD_AND_NORMAL: Lineup = ("hard", "normal")
NORMAL_AND_EASY: Lineup = ("normal", "easy")
LINEUPS = (TWO, THREE, FOUR, HARD_AND_EASY, HARD_AND_NORMAL, NORMAL_AND_EASY)

GIVE_UP_AFTER_TURNS = 5000


class Played(NamedTuple):
    turns: int
    by_finish: bool
    cards_accounted_for: bool
    winning_seats: Sequence[int]
    winning_places: Sequence[int]
    """In turn order, 0 being the opener."""


class Figure(NamedTuple):
    name: str
    value: float
    target: tuple[float, float] | None = None

    @property
    def missed(self) -> bool:
        return self.target is not None and not self.target[0] <= self.value <= self.target[1]


def every_card_is_accounted_for(state: State) -> bool:
    decks, hands = state.setup.decks, state.hands
    held = [card for hand in hands for card in hand.drawn + hand.paid]
    travel_cards = [hand.travel_card for hand in hands if hand.travel_card]
    return (
        sorted([*held, *state.score_deck]) == sorted(decks.score_cards)
        and Counter(state.swift_deck + state.discards) == Counter(decks.swift_cards)
        and len(set(travel_cards)) == len(travel_cards)
        and all(
            sorted([*state.plan_piles[area], *(h.plans[area] for h in hands if area in h.plans)])
            == sorted(decks.plan_scores[area])
            for area in AREAS
        )
    )


def play(job: tuple[Lineup, int]) -> Played:
    lineup, seed = job
    match = new_match(GAME, [computer(level, seat) for seat, level in enumerate(lineup)], seed)
    while not match.over and match.state.turn < GIVE_UP_AFTER_TURNS:
        match.play(finish(match.think()))
    line = match.result_line()
    return Played(
        turns=line.turns,
        by_finish=line.final["finisher"] is not None,
        cards_accounted_for=all(every_card_is_accounted_for(p.state) for p in match.positions),
        winning_seats=match.state.winners,
        winning_places=line.winners,
    )


def win_rate(winners: Sequence[Sequence[int]], player: int) -> float:
    """As a percentage. A shared win is split between its winners."""
    return 100 * sum(1 / len(shared) for shared in winners if player in shared) / len(winners)


def figures(played: dict[Lineup, list[Played]]) -> Iterator[Figure]:
    every = [game for games in played.values() for game in games]
    yield Figure("Games played", len(every))
    yield Figure("Games not ended by a Finish shot", sum(not g.by_finish for g in every), (0, 0))
    yield Figure("Games with a card astray", sum(not g.cards_accounted_for for g in every), (0, 0))
    yield Figure("Most turns in a game", max(game.turns for game in every))
    for lineup, length, share in (
        (TWO, None, (45, 55)),
        (THREE, None, None),
        (FOUR, (50, 100), (20, 30)),
    ):
        games, table = played[lineup], f"{len(lineup)} normal players"
        yield Figure(f"{table}: median turns", median(game.turns for game in games), length)
        for place in range(len(lineup)):
            rate = win_rate([game.winning_places for game in games], place)
            yield Figure(f"{table}: % won by position {place + 1}", rate, share)
    for lineup, share in (
        (HARD_AND_EASY, (70, 100)),
        (HARD_AND_NORMAL, (65, 100)),
        (NORMAL_AND_EASY, (65, 100)),
    ):
        rate = win_rate([game.winning_seats for game in played[lineup]], 0)
        yield Figure(f"% won by {' against '.join(lineup)}", rate, share)


def main() -> int:
    parser = argparse.ArgumentParser(description="Measure Tom Swift's balance.")
    parser.add_argument("--games", type=int, default=2000, help="for each line-up")
    parser.add_argument("--seed", type=int, default=1, help="of the first game")
    arguments = parser.parse_args()
    if arguments.games < 1:
        parser.error("--games must be at least 1")

    seeds = range(arguments.seed, arguments.seed + arguments.games)
    jobs = [(lineup, seed) for lineup in LINEUPS for seed in seeds]
    played: dict[Lineup, list[Played]] = {lineup: [] for lineup in LINEUPS}
    results = track(on_all_cores(play, jobs), "Playing", total=len(jobs), transient=True)
    for (lineup, _), game in zip(jobs, results, strict=True):
        played[lineup].append(game)

    measured = list(figures(played))
    report = Table("Figure", "Measured", "Target", "")
    for figure in measured:
        target = "{:g} to {:g}".format(*figure.target) if figure.target else ""
        verdict = "MISSED" if figure.missed else "met" if figure.target else ""
        report.add_row(figure.name, f"{round(figure.value, 1):g}", target, verdict)
    Console().print(report)
    return int(any(figure.missed for figure in measured))


if __name__ == "__main__":
    sys.exit(main())
