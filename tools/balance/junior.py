"""A child on a junior seat against a practised hand on an expert's, in whole games of Tom Swift.

    python -m tools.balance.junior [GAMES]

Both hands work the real range by its pointer gesture, and both make the normal computer's choices
on the board. The child points at the 100, or the Finish, without reading the lean, pulls to the
tilt that it is told, and never corrects itself by the path that it is shown.
"""

import math
import os
import sys
from functools import cache

from msgspec.structs import replace

from game.engine.chance import Chance
from game.engine.match import new_match
from game.engine.seats import Help, Seat
from game.engine.simulation import on_all_cores
from game.engine.thinking import finish
from game.tom_swift.computer import gains
from game.tom_swift.edition import GAME
from game.tom_swift.gun import Setting, Shot, printed_range
from game.tom_swift.gun.hands import best_attempt, trembling
from game.tom_swift.gun.search import PRACTISED, Tremor
from game.tom_swift.range.close_up import CloseUp
from game.tom_swift.range.gestures import Pulling
from game.tom_swift.range.layout import ahead
from game.tom_swift.range.load import Load
from game.tom_swift.range.marks import pulled_to
from game.tom_swift.view import View
from game.ui.scene import Scene
from tests.driver import Driver

CHILD = Tremor(2.8, 0.26)


class Bench(Scene):
    def __init__(self) -> None:
        super().__init__(Driver((320, 180)).app)
        self.shots: list[Shot] = []
        self.range = CloseUp(self.app, printed_range(), {}, self.shots.append)
        self.app.show(self)

    def draw(self, canvas: object) -> None:
        """Nobody is looking."""

    def pull(self, hand: Setting) -> Shot:
        controls = self.range.controls
        controls.slide(hand.place)
        spot, gesture = (
            controls.camera.show(ahead((0, hand.place), hand.aim, 30)),
            Pulling(controls),
        )
        gesture.press(spot)
        gesture.drag(back := pulled_to(spot, controls.hand.aim, max(2.1, hand.tilt)))
        gesture.release(back)
        while not self.shots:
            self.range.update(0.05)
        return self.shots.pop()


@cache
def _bench() -> Bench:
    return Bench()


def shoot(view: View, is_child: bool, chance: Chance) -> Shot:
    bench, table, wanted = _bench(), view.setup.table, gains("normal", view, chance)
    bench.range.load(Load(view.deal, view.setup.help(view.seat or 0)), aiming=True)
    while bench.range.animating:
        bench.range.update(1e3)
    if is_child:
        hole = max(wanted, key=wanted.__getitem__)
        wanted = {hole: 1}
    attempt = finish(best_attempt(table, view.deal, wanted, PRACTISED))
    assert attempt
    meant = attempt.line.setting
    if is_child:
        meant = replace(
            meant, place=0, aim=table.holes[attempt.hole].bearing(), tilt=round(meant.tilt)
        )
    return bench.pull(trembling(meant, CHILD if is_child else PRACTISED, chance))


def play(job: tuple[Help, int]) -> float:
    """The child's share of the win."""
    help, seed = job
    match = new_match(GAME, [Seat("Child", help=help), Seat("Adult", help="expert")], seed)
    chance = Chance(f"hands {seed}")
    while (seat := match.to_move) is not None:
        view = match.view(seat)
        shooting = view.phase == "shoot"
        match.play(shoot(view, seat == 0, chance) if shooting else finish(match.think("normal")))
    return (0 in match.state.winners) / len(match.state.winners)


def main(games: int) -> int:
    shares = {}
    for help, count in (("regular", games // 10), ("junior", games)):
        share = shares[help] = sum(on_all_cores(play, [(help, n) for n in range(count)])) / count
        error = math.sqrt(share * (1 - share) / count)
        print(f"The child on a {help} seat wins {share:.1%} ± {error:.1%} of {count:,} games")
    return not 0.4 <= shares["junior"] <= 0.6


if __name__ == "__main__":
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    sys.exit(main(int(sys.argv[1]) if sys.argv[1:] else 2000))
