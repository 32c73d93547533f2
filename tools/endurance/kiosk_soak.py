"""Runs the kiosk at 1080p through days of opening hours, on a virtual clock. It needs Linux.

python -m tools.endurance.kiosk_soak [DAYS] [HAPPENINGS_A_DAY] [SEED]
"""

import os
import resource
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path
from statistics import median

from game.ui.housekeeping import smooth_frames, tune_heap
from tests.visitors import Museum

_MOST_MEGABYTES, _MOST_GROWTH = 300, 0.05


def resident_megabytes() -> float:
    return int(Path("/proc/self/statm").read_text().split()[1]) * resource.getpagesize() / 1e6


def main(folder: Path, days: int = 30, happenings: int = 12, seed: int = 1) -> int:
    os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
    started = time.monotonic()
    museum = Museum((1920, 1080), seed, folder)
    museum.app.sound.open()
    nights: list[float] = []
    for day in range(1, days + 1):
        museum.pass_day(happenings)
        nights.append(resident_megabytes())
        print(f"night {day}: {nights[-1]:.0f} MB", flush=True)
    fifth = max(1, days // 5)
    early, late = median(nights[fifth : 2 * fifth] or nights), median(nights[-fifth:])
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024 / 1e6
    made, miscounts = sum(museum.visits.values(), Counter()), museum.miscounts()
    minutes = (time.monotonic() - started) / 60
    print(f"{made['visits']} visits ({made['finishes']} finished), {museum.watched} attract turns")
    print(f"{museum.clock / 3600:.1f} virtual hours played, in {minutes:.1f} real minutes")
    print(f"At night, second fifth to last: {early:.0f} to {late:.0f} MB; peak {peak:.0f} MB")
    print(f"usage.csv differs from the visits in {len(miscounts)} of {len(museum.visits)} rows")
    for miscount in miscounts:
        print(*miscount)
    return late / early - 1 > _MOST_GROWTH or peak > _MOST_MEGABYTES or bool(miscounts)


if __name__ == "__main__":
    tune_heap()
    with smooth_frames(), tempfile.TemporaryDirectory() as scratch:
        sys.exit(main(Path(scratch), *map(int, sys.argv[1:])))
