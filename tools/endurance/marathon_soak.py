"""Check every move of many random races: `python -m tools.endurance.marathon_soak`."""

import argparse
from typing import NamedTuple

from game.engine.match import new_match
from game.engine.rules import HOUSE_RULES, SHORT_GAME, Options
from game.engine.seats import computer
from game.engine.simulation import on_all_cores
from game.engine.thinking import finish
from game.marathon.edition import GAME
from game.marathon.state import Race

MOVE_LIMIT = 10_000
SWITCHES = ((), (HOUSE_RULES,), (SHORT_GAME,), (HOUSE_RULES, SHORT_GAME))


class Outcome(NamedTuple):
    moves: int
    fault: str | None = None


def tokens_add_up(race: Race) -> bool:
    piles = [*race.tokens, race.press_area, race.removed]
    return (
        sum(piles) == race.setup.numbers.starting_tokens * len(race.tokens)
        and min(piles) >= 0
        and race.press_area <= race.setup.numbers.press_area_room
    )


def ended_at_the_line(race: Race) -> bool:
    across = race.standing_on(race.setup.course.finish)
    return [race.tokens[seat] for seat in across] == [0] and list(race.winners) == across


def check_race(seed: int) -> Outcome:
    seats = GAME.sizes[seed % len(GAME.sizes)]
    options = Options(frozenset(SWITCHES[seed % len(SWITCHES)]))
    match = new_match(GAME, [computer("random", place) for place in range(seats)], seed, options)
    while not match.over and len(match.records) < MOVE_LIMIT:
        match.play(finish(match.think()))
        if not tokens_add_up(match.state.race):
            return Outcome(len(match.records), f"seed {seed}: the tokens do not add up")
    if not ended_at_the_line(match.state.race):
        return Outcome(len(match.records), f"seed {seed}: the race did not end by a finish")
    return Outcome(len(match.records))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100_000)
    parser.add_argument("--seed", type=int, default=0, help="the first game's seed")
    args = parser.parse_args()

    outcomes = list(on_all_cores(check_race, range(args.seed, args.seed + args.games)))
    faults = [outcome.fault for outcome in outcomes if outcome.fault]
    moves = [outcome.moves for outcome in outcomes]
    print(
        f"{len(outcomes):,} races of 2, 3 and 4 random players, by all rules, {sum(moves):,} moves "
        f"(longest {max(moves):,}): {len(faults)} faults",
        *faults,
        sep="\n",
    )
    return 1 if faults else 0


if __name__ == "__main__":
    raise SystemExit(main())
