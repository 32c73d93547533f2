"""Sends seeded random input over the whole app, and then some from each screen in turn.

python -m tools.endurance.monkey [EVENTS] [FIRST_SEED]
"""

import os
import shutil
import sys
import tempfile
import time
import traceback
from collections import Counter
from functools import partial
from pathlib import Path

from game.engine.simulation import on_all_cores
from tests.every_screen import live_in
from tests.monkey import EPISODE_EVENTS, STARTS, episode, stint_at


def _visit(lived_in: Path, job: tuple[int, str | None]) -> Counter[str] | str:
    seed, screen = job
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        try:
            if screen is None:
                return episode(seed, Path(home))
            return stint_at(screen, seed, shutil.copytree(lived_in, Path(home, "den")))
        except Exception:
            return f"Seed {seed} {screen or ''}: {traceback.format_exc(limit=-5)}"


def main(lived_in: Path, events: int = 1_000_000, first_seed: int = 0) -> int:
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    started = time.monotonic()
    visited: Counter[str] = Counter()
    failures = 0
    jobs = [(first_seed + n, None) for n in range(events // EPISODE_EVENTS)]
    for result in on_all_cores(partial(_visit, lived_in), [*jobs, *enumerate(STARTS, first_seed)]):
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
    with tempfile.TemporaryDirectory() as folder:
        sys.exit(main(live_in(Path(folder)), *map(int, sys.argv[1:])))
