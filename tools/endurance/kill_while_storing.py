"""Kills a process that does nothing but store.

python -m tools.endurance.kill_while_storing [KILLS]

In each round it saves a game, a level's win, a best score and a range, by the product's own code,
and then reports the round. After each kill, all that was reported must be there. It needs `fork`.
"""

import os
import random
import signal
import sys
import tempfile
import time
from itertools import count
from pathlib import Path

from msgspec.structs import replace

from game.engine import saves
from game.engine.autosave import Autosave
from game.engine.data_folder import DataFolder
from game.engine.notices import Notice
from game.engine.thinking import finish
from game.shell import catalog
from game.tom_swift.arcade.records import Records, Win
from game.tom_swift.editor.keeping import RangeFile
from game.tom_swift.gun import printed_range
from game.tom_swift.gun.range_files import load_range, own_ranges
from tests.shells import played


def _store_for_ever(home: Path, reports: int) -> None:
    data, match = DataFolder(home, print), played("marathon", 0, ["Ann", "Bo", "Cy", "Di"])
    records, range_file = Records(home, data.household, print), RangeFile(home)
    autosave = Autosave(match, data.saves.path)
    for number in count(1):
        match.play(finish(match.think("random")))
        autosave.save()
        records.keep_win(f"level {number}", Win(3, 1))
        records.keep_score("printed", number)
        range_file.save(replace(printed_range(), name=f"Range {number}"))
        autosave.wait()
        os.write(reports, b".")


def _rounds_kept(home: Path) -> dict[str, int]:
    notices: list[Notice] = []
    data = DataFolder(home, notices.append)
    records = Records(home, data.household, notices.append)
    games = (saves.load(saved.path, catalog.find_game) for saved in data.saves.games())
    kept = {
        "save": max((len(game.records) for game in games), default=0),
        "wins": len(records.wins()),
        "score": max((score.points for score in records.best_scores("printed")), default=0),
        "range": max(
            (int(load_range(each).name.split()[1]) for each in own_ranges(home)), default=0
        ),
    }
    return kept | {notice.words: 0 for notice in notices}


def _kill(home: Path, dice: random.Random) -> int:
    """The rounds that were reported."""
    hearing, telling = os.pipe()
    if not (child := os.fork()):
        try:
            _store_for_ever(home, telling)
        finally:
            os._exit(1)
    os.close(telling)
    with os.fdopen(hearing, "rb") as reports:
        first = reports.read(1)
        time.sleep(dice.uniform(0, 0.04))
        os.kill(child, signal.SIGKILL)
        _, status = os.waitpid(child, 0)
        assert os.WIFSIGNALED(status), "it failed by itself"
        return len(first + reports.read())


def main(kills: int = 1000) -> bool:
    dice, losses = random.Random(1), 0
    played("marathon", 0), printed_range()
    for number in range(kills):
        with tempfile.TemporaryDirectory() as home:
            reported = _kill(Path(home), dice)
            if lost := {what: n for what, n in _rounds_kept(Path(home)).items() if n < reported}:
                losses += 1
                print(f"Kill {number}, after {reported} rounds: {lost}")
    print(f"{losses} of {kills:,} kills lost anything")
    return bool(losses)


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
