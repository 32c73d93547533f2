"""Measure Boston Marathon's balance against its targets: `python -m tools.balance.marathon`."""

import argparse
from collections.abc import Iterator, Sequence
from statistics import fmean, median
from typing import NamedTuple

from rich.console import Console
from rich.table import Table

from game.engine.match import new_match
from game.engine.rules import Event
from game.engine.seats import parse_seats
from game.engine.simulation import on_all_cores, play_out
from game.marathon import events
from game.marathon.edition import GAME


class Job(NamedTuple):
    players: str
    seed: int


class Story(NamedTuple):
    """What one race came to."""

    turns: int
    winning_place: int
    winning_seat: int
    winner_took_arrow: bool
    fido_bit: bool
    bus_delivered: bool
    escort_acted: bool


class Figure(NamedTuple):
    name: str
    value: float
    low: float | None = None
    high: float | None = None

    @property
    def met(self) -> bool:
        return (self.low is None or self.low <= self.value) and (
            self.high is None or self.value <= self.high
        )

    @property
    def target(self) -> str:
        if self.low is None:
            return ""
        return f"at least {self.low:g}" if self.high is None else f"{self.low:g} to {self.high:g}"


def escort_acted(event: Event) -> bool:
    """Merely holding the escort does not count: it must block a rival or ward off a hazard."""
    return isinstance(event, events.Blocked) or (
        isinstance(event, events.Spared) and event.reason.startswith("escort_stops")
    )


def race(job: Job) -> Story:
    match = play_out(new_match(GAME, parse_seats(job.players), job.seed))
    seen = [event for position in match.positions for event in position.events]
    result, winner = match.result_line(), match.state.race.winners[0]
    return Story(
        result.turns,
        result.winners[0],
        winner,
        any(isinstance(event, events.TookArrow) and event.seat == winner for event in seen),
        any(isinstance(event, events.Bitten) for event in seen),
        any(isinstance(event, events.PickedUp) for event in seen),
        any(escort_acted(event) for event in seen),
    )


def races(levels: Sequence[str], seeds: range) -> list[Story]:
    players = ",".join(f"cpu:{level}" for level in levels)
    return list(on_all_cores(race, [Job(players, seed) for seed in seeds]))


def percent(flags: Iterator[bool]) -> float:
    return 100 * fmean(flags)


def course_figures(seeds: range) -> Iterator[Figure]:
    stories = races(["normal"] * 4, seeds)
    yield Figure("Four normal players: median turns", median(s.turns for s in stories), 60, 110)
    yield Figure("% over within 200 turns", percent(s.turns <= 200 for s in stories), 99)
    for place in range(4):
        wins = percent(s.winning_place == place for s in stories)
        yield Figure(f"% won from place {place + 1} in turn order", wins, 22, 28)
    arrow = percent(s.winner_took_arrow for s in stories)
    yield Figure("% of winners who took the arrow", arrow, 25, 50)
    yield Figure("% in which Fido bit", percent(s.fido_bit for s in stories), 50)
    yield Figure("% in which the bus gave tokens", percent(s.bus_delivered for s in stories), 50)
    yield Figure("% in which the escort acted", percent(s.escort_acted for s in stories), 50)


def level_figures(seeds: range) -> Iterator[Figure]:
    for level, rivals, least in [
        ("easy", "random", None),
        ("normal", "random", None),
        ("hard", "random", 32),
        ("hard", "normal", None),
    ]:
        wins = percent(story.winning_seat == 0 for story in races([level, *[rivals] * 3], seeds))
        yield Figure(f"% won by {level} against three {rivals}", wins, least)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=2000, help="games for each line-up")
    parser.add_argument("--seed", type=int, default=0, help="the first game's seed")
    parser.add_argument("--only", choices=["course", "levels"])
    args = parser.parse_args()
    seeds = range(args.seed, args.seed + args.games)

    figures: list[Figure] = []
    if args.only != "levels":
        figures += course_figures(seeds)
    if args.only != "course":
        figures += level_figures(seeds)

    table = Table("Figure", "Measured", "Target", "", title=f"{args.games:,} games a line-up")
    for figure in figures:
        table.add_row(
            figure.name, f"{figure.value:.1f}", figure.target, "" if figure.met else "MISSED"
        )
    Console().print(table)
    return 0 if all(figure.met for figure in figures) else 1


if __name__ == "__main__":
    raise SystemExit(main())
