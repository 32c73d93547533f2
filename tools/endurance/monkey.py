"""Sends seeded random input over every scene.

python -m tools.endurance.monkey [EVENTS] [FIRST_SEED]
"""

import os
import sys
import tempfile
import time
import traceback
from collections import Counter
from pathlib import Path

from game.engine.simulation import on_all_cores
from tests.monkey import EPISODE_EVENTS, episode


def _visit(seed: int) -> Counter[str] | str:
    with tempfile.TemporaryDirectory() as home:
        try:
            return episode(seed, Path(home))
        except Exception:
            return f"Seed {seed}: {traceback.format_exc(limit=-5)}"


def main(events: int = 1_000_000, first_seed: int = 0) -> int:
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    started = time.monotonic()
    visited: Counter[str] = Counter()
    failures = 0
    for result in on_all_cores(_visit, range(first_seed, first_seed + events // EPISODE_EVENTS)):
        if isinstance(result, str):
            failures += 1
            print(result, flush=True)
        else:
            visited += result
    for scene, count in visited.most_common():
        print(f"{count:9,} {scene}")
    minutes = (time.monotonic() - started) / 60
    print(f"{visited.total():,} events in {minutes:.1f} min; {failures} exceptions or dead ends")
    return bool(failures)


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
