"""Simulated visitors play the kiosk's two races by touch, on the virtual clock.

    python -m tools.balance.kiosk_visits [--visits N] [--minutes 2 3 5 10] [--games marathon]

Every touch but the first comes 3 s after the screen is ready for it, in the menus as in the game,
and putting down a card that has been read is one such touch. Nobody skips an animation. A visit
runs from the first touch, anywhere in the attract loop, to the end of the prize-giving.
"""

import argparse
import os
import sys
from collections.abc import Hashable, Sequence
from itertools import product
from statistics import fmean, median
from typing import NamedTuple

from game.engine.chance import Chance
from game.engine.simulation import on_all_cores
from game.engine.thinking import finish
from game.tom_swift.computer import gains
from game.tom_swift.gun import Setting
from game.tom_swift.gun.hands import TREMORS, trembling
from game.tom_swift.range.layout import ahead
from game.tom_swift.range.marks import pulled_to
from tests.driver import Driver
from tests.shells import open_kiosk

DECISION = 3.0
LONGEST_WAIT = 8.0
_STEP = 0.1
_TABLES = (1, 2, 4)


class Outing(NamedTuple):
    game: str
    minutes: float
    people: int
    seed: int


class Timing(NamedTuple):
    first_move: float
    length: float
    longest_wait: float
    """From a touch until the screen is ready for the next, or the last move has been made."""
    finished: bool
    """At the line or the Finish."""
    shots: float
    """For each visitor."""
    won: bool


class Visitors(Driver):
    """They choose as the easy computer does, and have its trembling hand at the gun."""

    def __init__(self, outing: Outing) -> None:
        super().__init__((320, 180), device="touch")
        self.outing, self.clock, self.shots = outing, 0.0, 0
        self._chance = Chance(f"visitors {outing.seed}")
        open_kiosk(self, outing.seed, games=(outing.game,), minutes=outing.minutes)

    def _pass(self, seconds: float) -> None:
        self.wait(seconds, _STEP)
        self.clock += seconds

    def _touch(self, target: Hashable) -> None:
        self._pass(DECISION)
        self.choose(target)

    def _sit_down(self) -> None:
        self.wait(1)
        self.click((960, 60))
        self._touch((self.outing.game, self.outing.people))

    def _wait_for_a_turn(self) -> float:
        scene, began = self.scene, self.clock
        while not (scene.session.over or scene.screen.show.reading):
            if not scene.busy and scene.session.deciding is not None:
                break
            self._pass(_STEP)
        return self.clock - began

    def _decide(self) -> None:
        screen = self.scene.screen
        if screen.show.reading:
            self._touch("read")
        elif not self.scene.session.choices:
            self._shoot()
        else:
            self._touch(screen.sprite_for(finish(self.match.think("easy"))))

    def _shoot(self) -> None:
        """Point at a hole, and pull back to the tilt that is shown."""
        self._pass(DECISION)
        close_up, view = self.scene.screen.range, self.match.view(self.match.to_move)
        (hole,) = gains("easy", view, self._chance)
        while hole not in close_up.controls.answers:
            self._pass(_STEP)
        circle = view.table.holes[hole]
        meant = Setting(0, circle.bearing(), close_up.help.told_tilt(hole))
        hand = trembling(meant, TREMORS["easy"], self._chance)
        spot = close_up.controls.camera.show(ahead((0, 0), hand.aim, circle.distance(0)))
        self.drag(spot, pulled_to(spot, hand.aim, max(2.1, hand.tilt)))
        self.shots += 1

    def visit(self) -> Timing:
        self._sit_down()
        scene, match, first_move = self.scene, self.match, 0.0
        waits = [self._wait_for_a_turn()]
        while not match.over:
            moves, reading = len(match.records), scene.screen.show.reading
            self._decide()
            assert reading or len(match.records) > moves, f"a touch was lost in {self.outing}"
            first_move = first_move or self.clock
            waits.append(self._wait_for_a_turn())
        while scene.busy:
            if scene.screen.show.reading:
                self._touch("read")
            self._pass(_STEP)
        finished, people = match.result_line().final["finisher"] is not None, self.outing.people
        won = min(scene.session.winners) < people
        return Timing(first_move, self.clock, max(waits), finished, self.shots / people, won)


def time_visit(outing: Outing) -> Timing:
    return Visitors(outing).visit()


def report(game: str, minutes: float, people: int, timings: Sequence[Timing]) -> bool:
    """Print one line, and say whether every aim was met."""
    shares = sorted(timing.length / 60 / minutes for timing in timings)
    fitting = fmean(0.5 <= share <= 1.5 for share in shares)
    finished = fmean(timing.finished for timing in timings)
    first = max(timing.first_move for timing in timings)
    wait = max(timing.longest_wait for timing in timings)
    met = max(first, wait) <= LONGEST_WAIT and finished >= 0.8 and fitting >= 0.9
    print(
        f"{game}, {minutes:g} min, {people} playing: first move {first:.1f} s, "
        f"finished {finished:.0%}, fitting {fitting:.0%} "
        f"({shares[0]:.2f}, median {median(shares):.2f}, {shares[-1]:.2f}), "
        f"longest wait {wait:.1f} s, shots each {fmean(t.shots for t in timings):.1f}, "
        f"visitors won {fmean(t.won for t in timings):.0%}{'' if met else '  MISSED'}",
        flush=True,
    )
    return met


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--visits", type=int, default=40)
    parser.add_argument("--minutes", type=float, nargs="+", default=[2, 3, 5, 10])
    parser.add_argument("--games", nargs="+", default=["tom-swift", "marathon"])
    asked = parser.parse_args()
    met = []
    for game, minutes, people in product(asked.games, asked.minutes, _TABLES):
        outings = [Outing(game, minutes, people, seed) for seed in range(asked.visits)]
        met.append(report(game, minutes, people, list(on_all_cores(time_visit, outings))))
    return not all(met)


if __name__ == "__main__":
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    sys.exit(main())
