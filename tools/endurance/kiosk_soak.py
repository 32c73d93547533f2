"""Runs the kiosk at 1080p on a virtual clock. It needs Linux.

python -m tools.endurance.kiosk_soak [GAMES] [SEED]
"""

import os
import resource
import sys
import time
from pathlib import Path

from game.ui.housekeeping import smooth_frames
from tests.visitors import Museum

_SETTLED_AT_GAME = 20


def resident_megabytes() -> float:
    return int(Path("/proc/self/statm").read_text().split()[1]) * resource.getpagesize() / 1e6


def main(games: int = 200, seed: int = 1) -> int:
    os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
    started = time.monotonic()
    museum = Museum((1920, 1080), seed)
    museum.app.sound.open()
    memory: list[float] = []
    while len(memory) < games:
        museum.carry_on()
        if museum.finished.total() > len(memory):
            memory.append(resident_megabytes())
            if len(memory) % 10 == 0:
                print(f"game {len(memory)}: {memory[-1]:.0f} MB", flush=True)
    settled = memory[min(games, _SETTLED_AT_GAME) - 1 :]
    growth = settled[-1] / settled[0] - 1
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024 / 1e6
    minutes = (time.monotonic() - started) / 60
    print(dict(museum.finished))
    print(f"{games} games, {museum.clock / 3600:.1f} virtual hours, {minutes:.1f} real minutes")
    print(f"From game 20 to the end: {settled[0]:.0f} to {settled[-1]:.0f} MB ({growth:+.1%})")
    print(f"Between them {min(settled):.0f} to {max(settled):.0f} MB; peak {peak:.0f} MB")
    return abs(growth) > 0.05 or peak > 300


if __name__ == "__main__":
    with smooth_frames():
        sys.exit(main(*map(int, sys.argv[1:])))
