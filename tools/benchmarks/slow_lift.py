"""Sinks each printed hole in a real window, with a mouse that takes 2.5 seconds over its lift.

    python -m tools.benchmarks.slow_lift

It plays a duel on a leaning table, reads each deal from the autosave, and exits 1 on a failure.
"""

import subprocess
import sys
import tempfile
import time
from pathlib import Path

from game.engine import saves
from game.shell import catalog
from game.tom_swift.gun import HOLES, Deal, Hole, fire, printed_range, steady_lift
from game.tom_swift.range import layout, marks
from game.tom_swift.range.lifting import HELD_PACE
from game.ui.geometry import SCREEN, Box, Camera, between
from tests.gun.hands import CAMERA, answer
from tests.processes import RUMPUS, eventually, x_display
from tests.test_real_window import DESKTOP, RealWindow

SECONDS, TRIES = 2.5, 5
_WATCHING = 5


def meant(hole: Hole, deal: Deal) -> tuple[float, float]:
    """The aim, and the tilt in the middle of those that sink the hole at this pace."""
    table = printed_range()

    def sinks(aim: float, tilt: float) -> bool:
        shot = steady_lift(table.gun, aim, tilt, tilt / (SECONDS * HELD_PACE))
        return fire(table, shot, None, deal).outcome.hole == hole

    straight = table.holes[hole].bearing()
    brisk = answer(hole, deal=deal)
    middle = straight + brisk.aim - table.holes[hole].bearing(brisk.place)
    grid = [(middle + n / 4, tilt / 2) for n in range(-8, 9) for tilt in range(4, 61)]
    aims, tilts = zip(*(pair for pair in grid if sinks(*pair)), strict=True)
    return sum(aims) / len(aims), sum(tilts) / len(tilts)


def lift(window: RealWindow, aim: float, tilt: float) -> float:
    """Gives the seconds for which the button was down."""
    camera, start = (
        Camera.fitting(SCREEN, Box(0, 0, *window.size)),
        CAMERA.show(layout.ahead((0, 0), aim, 34)),
    )

    def move(share: float) -> None:
        x, y = map(round, camera.show(between(start, marks.pulled_to(start, aim, tilt), share)))
        window.xdotool("mousemove", "--window", window.id, x, y)

    move(0)
    window.xdotool("mousedown", 1)
    began = time.monotonic()
    while (share := (time.monotonic() - began) / SECONDS) < 1:
        move(share)
        time.sleep(0.01)
    move(1)
    window.xdotool("mouseup", 1)
    return time.monotonic() - began


def sink(hole: Hole, home: Path) -> bool:
    command = [*RUMPUS, "play", "duel", "--players", "Ann,Ben", "--size", "1280x720", "--seed"]
    with x_display("{}x{}".format(*DESKTOP)) as environment:
        environment |= {"RUMPUS_HOME": str(home), "SDL_AUDIODRIVER": "dummy"}
        with subprocess.Popen([*command, str(HOLES.index(hole))], env=environment) as game:
            try:
                save = eventually(lambda: next(home.glob("saves/*.json"), None))
                time.sleep(_WATCHING)
                window = RealWindow(game, environment, home)
                for made in range(TRIES):
                    deal = saves.load(save, catalog.find_game).state.deal
                    seconds = lift(window, *meant(hole, deal))
                    shot = eventually(lambda made=made: window.moves[made:])[0]
                    sunk = shot["outcomes"][1]["hole"]
                    print(f"{hole}: a lift of {seconds:.2f} s sank {sunk or 'nothing'}", flush=True)
                    if sunk == hole:
                        return True
                    time.sleep(_WATCHING)
            finally:
                game.kill()
    return False


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        sunk = [sink(hole, Path(folder) / hole) for hole in HOLES]
    sys.exit(not all(sunk))
