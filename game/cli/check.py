"""`rumpus check`."""

from argparse import Namespace

from game.cli.common import print_json
from game.cli.main import BAD_INPUT
from game.cli.terminal import complain
from game.engine.errors import BadInput
from game.engine.thinking import finish
from game.tom_swift.gun.range_files import load_range, shipped_levels, shipped_ranges
from game.tom_swift.gun.winning import ways_to_win

_NO_WAY_FOUND = 1


def check(flags: Namespace) -> int:
    shipped = {path: name for name, path in (shipped_ranges() | shipped_levels()).items()}
    status = 0
    for path in flags.files or shipped:
        try:
            table = load_range(path)
        except BadInput as problem:
            complain(str(problem))
            status = BAD_INPUT
            continue
        ways = finish(ways_to_win(table))
        missing = [hole for hole, way in ways.items() if way is None]
        name, kind = shipped.get(path, table.name), "level" if table.level else "range"
        if flags.json:
            print_json({"name": name, "kind": kind, "ok": not missing, "shots": ways})
        else:
            print(
                f"{kind} {name}: {'no way found into ' + ', '.join(missing) if missing else 'ok'}"
            )
        status = max(status, _NO_WAY_FOUND if missing else 0)
    return status
