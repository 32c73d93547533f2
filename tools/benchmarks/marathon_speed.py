"""Time Boston Marathon on one core: `python -m tools.benchmarks.marathon_speed`."""

import argparse
from collections.abc import Iterator
from statistics import quantiles
from time import process_time

from game.engine.match import AnyMatch, new_match
from game.engine.rules import HOUSE_RULES, Options
from game.engine.seats import Level, computer
from game.engine.simulation import play_out
from game.marathon.edition import GAME

TARGET_MOVES_A_SECOND = 30_000


def new_race(level: Level, seed: int, *switches: str) -> AnyMatch:
    seats = [computer(level, place) for place in range(4)]
    return new_match(GAME, seats, seed, Options(frozenset(switches)))


def moves_a_second(games: int) -> float:
    """Through the whole engine: set-up, view, think, play and record."""
    began = process_time()
    moves = sum(len(play_out(new_race("random", seed)).records) for seed in range(games))
    return moves / (process_time() - began)


def thinking_slices(match: AnyMatch) -> Iterator[float]:
    """The seconds between one pause and the next, as the computers play a race."""
    while not match.over:
        thinking, move = match.think(), None
        while move is None:
            began = process_time()
            try:
                next(thinking)
            except StopIteration as done:
                move = done.value
            yield process_time() - began
        match.play(move)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=2000)
    speed = moves_a_second(parser.parse_args().games)
    print(f"Random players: {speed:,.0f} moves a second (target {TARGET_MOVES_A_SECOND:,})")

    races = [new_race("hard", seed, *rules) for seed in range(10) for rules in ((), (HOUSE_RULES,))]
    slices = [1000 * span for race in races for span in thinking_slices(race)]
    print(
        f"Hard players, by both rules, between pauses: "
        f"99th percentile {quantiles(slices, n=100)[-1]:.2f} ms, "
        f"longest {max(slices):.2f} ms"
    )
    return 0 if speed >= TARGET_MOVES_A_SECOND else 1


if __name__ == "__main__":
    raise SystemExit(main())
