"""How long a computer's turn of Tom Swift takes to watch, on the real scene's own clock.

    python -m tools.benchmarks.tom_swift_pace [GAMES]

Each game is played first and then shown, so this times the showing and not the thinking, which
`tools.benchmarks.speed computers` does. Exits with 1 if a turn averages more than 3.5 s.
"""

import os
import sys
from collections.abc import Iterator
from itertools import pairwise
from statistics import fmean, quantiles

from game.engine.match import Match, new_match
from game.engine.rules import HOUSE_RULES, Options
from game.engine.seats import parse_seats
from game.engine.simulation import play_out
from game.tom_swift.edition import GAME
from game.tom_swift.events import GameEnded, TurnBegan
from game.tom_swift.screen.main import SCREEN
from tests.driver import Driver
from tools.balance import tom_swift_lines

LIMIT = 3.5
_FRAME = 1 / 60


def turns(seed: int, switches: frozenset[str]) -> Iterator[float]:
    """The seconds from each turn's beginning to the next. A missed turn is not counted as one."""
    seats = parse_seats("cpu:easy,cpu:normal,cpu:normal,cpu:hard")
    whole = play_out(new_match(GAME, seats, seed, Options(switches)))
    match = Match(GAME, whole.setup, seats, seed)

    def already_chosen() -> Iterator[None]:
        yield
        return whole.records[len(match.records)].move

    match.think = already_chosen
    now, beginnings = 0.0, []

    class Timed(SCREEN):
        def animate(self, event):
            if isinstance(event, TurnBegan | GameEnded):
                beginnings.append(now)
            return super().animate(event)

    scene = Driver((320, 180)).sit(Timed, match)
    while scene.session.upcoming or not match.over:
        now += _FRAME
        scene.update(_FRAME)
    return (end - start for start, end in pairwise(beginnings))


def main(games: int) -> int:
    tom_swift_lines.recall()
    means = []
    for name, switches in (("As printed", ()), ("House rules", (HOUSE_RULES,))):
        seconds = [turn for seed in range(games) for turn in turns(seed, frozenset(switches))]
        means.append(fmean(seconds))
        low, *_, high = quantiles(seconds, n=10)
        print(
            f"{name}: {means[-1]:.2f} s a turn over {len(seconds):,} turns; "
            f"four in five take {low:.1f} to {high:.1f} s"
        )
    return max(means) > LIMIT


if __name__ == "__main__":
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    sys.exit(main(int(sys.argv[1]) if sys.argv[1:] else 10))
