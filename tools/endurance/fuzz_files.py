"""Opens damaged ranges, levels, boards, courses and records.

python -m tools.endurance.fuzz_files [FILES] [FIRST_SEED]
"""

import os
import sys
import tempfile
import traceback
from collections import Counter
from pathlib import Path

from game.engine.simulation import on_all_cores
from tests.fuzzing import KINDS, fuzz


def _outcome(seed: int) -> tuple[str, str]:
    kind = KINDS[seed % len(KINDS)]
    with tempfile.TemporaryDirectory() as folder:
        try:
            return kind, "accepted" if fuzz(seed, Path(folder)) else "refused"
        except Exception:
            print(f"Seed {seed}, {kind}: {traceback.format_exc(limit=-3)}", flush=True)
            return kind, "FAILED"


def main(files: int = 640, first_seed: int = 0) -> bool:
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    outcomes = Counter(on_all_cores(_outcome, range(first_seed, first_seed + files)))
    for (kind, outcome), count in sorted(outcomes.items()):
        print(f"{count:6,} {kind} {outcome}")
    return any(outcome == "FAILED" for _, outcome in outcomes)


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
