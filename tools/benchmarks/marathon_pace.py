"""Time a computer's turn on the real scene's clock: `python -m tools.benchmarks.marathon_pace`."""

import argparse
import os
from collections import Counter
from statistics import fmean

from game.engine.match import new_match
from game.engine.rules import HOUSE_RULES, Options
from game.engine.seats import parse_seats
from game.engine.thinking import finish
from game.marathon.edition import GAME
from game.marathon.screen.main import SCREEN
from tests.driver import Driver

TARGET_SECONDS = 2.5
FRAME = 1 / 60
TABLES = {
    "four computers": "cpu:normal,cpu:normal,cpu:hard,cpu:easy",
    "a person and three computers": "Ann,cpu:normal,cpu:hard,cpu:easy",
    "a person and a computer": "Ann,cpu:normal",
}


def computers_turns(players: str, options: Options, seed: int) -> list[float]:
    """The seconds of each at the default speed, pauses and thought included. Nothing is skipped."""
    match = new_match(GAME, parse_seats(players), seed, options)
    scene, frames = Driver((320, 180)).sit(SCREEN, match), Counter[int]()
    while not (race := scene.session.view.race).winners:
        if race.decision != "runner" and match.seats[race.seat].computer:
            frames[race.turns] += 1
        elif scene.session.choices:
            scene.play(finish(match.think("normal")))
        elif scene.screen.show.reading:
            scene.skip()
        scene.update(FRAME)
    return [count * FRAME for count in frames.values()]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=20, help="races for each table and rules")
    seeds, slowest = range(parser.parse_args().games), 0.0
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    for rules, options in (("Printed", Options()), ("House", Options(frozenset({HOUSE_RULES})))):
        for table, players in TABLES.items():
            turns = [span for seed in seeds for span in computers_turns(players, options, seed)]
            print(f"{rules}, {table}: {fmean(turns):.2f} s a turn, over {len(turns):,} turns")
            slowest = max(slowest, fmean(turns))
    print(f"Target: {TARGET_SECONDS} s")
    return 0 if slowest <= TARGET_SECONDS else 1


if __name__ == "__main__":
    raise SystemExit(main())
