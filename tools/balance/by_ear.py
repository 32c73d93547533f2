"""How a player does at the gun who has only the keyboard and what is said.

python -m tools.balance.by_ear
"""

import os
import sys
from statistics import fmean, median

from game.tom_swift.arcade.practice import PracticeScene
from game.tom_swift.arcade.trick import TrickScene
from game.tom_swift.gun import printed_range
from game.tom_swift.gun.range_files import find_range, shipped_levels
from tests.driver import Driver
from tests.gun.listener import GunListener
from tools.balance.verdicts import verdict

SEEDS, MARBLES, SHOTS = 3, 10, 40
LEAST_WON = 0.9


def _listening() -> Driver:
    return Driver((320, 180), "keyboard", speech="screen_reader", reduced_motion=True, speed=2.5)


def marbles_to_win(level: str, seed: int) -> int | None:
    driver = _listening()
    driver.app.show(TrickScene(driver.app, find_range(level), "regular", driver.app.pop, seed=seed))
    marbles: int | None = GunListener(driver).win_level(MARBLES)
    return marbles


def share_sunk(hole: str) -> float:
    driver = _listening()
    driver.app.show(PracticeScene(driver.app, printed_range(), "regular", driver.app.pop, seed=1))
    listener = GunListener(driver)
    listener.meet_range()
    return fmean(listener.go_for(hole) for _ in range(SHOTS))


def main() -> int:
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    tries: list[int | None] = []
    for level in shipped_levels():
        tries += (taken := [marbles_to_win(level, seed) for seed in range(SEEDS)])
        print(f"{level:27} {' '.join(str(each or '-') for each in taken)}", flush=True)
    for hole in ("25", "50", "75", "100", "Finish"):
        print(f"The printed {hole}: {share_sunk(hole):.0%} of {SHOTS} shots", flush=True)
    won = [each for each in tries if each]
    words = (
        f"{len(won)} of {len(tries)} tries are won within {MARBLES} marbles; "
        f"the median takes {median(won):g} and the longest {max(won)}"
    )
    return int(not verdict(len(won) >= LEAST_WON * len(tries), words))


if __name__ == "__main__":
    sys.exit(main())
