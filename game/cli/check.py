"""`rumpus check`."""

from argparse import Namespace
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Any

from game.cli.common import print_json
from game.cli.main import BAD_INPUT
from game.cli.terminal import complain
from game.engine.boards import game_of
from game.engine.chance import Chance
from game.engine.errors import BadInput
from game.engine.files import blaming
from game.engine.rules import HOUSE_RULES, SHORT_GAME, Options
from game.engine.thinking import finish
from game.shell import catalog
from game.tom_swift.gun.range_files import load_range, shipped_levels, shipped_ranges
from game.tom_swift.gun.winning import ways_to_win

_NO_WAY_FOUND = 1

Report = dict[str, Any]


def check(flags: Namespace) -> int:
    status = 0
    for examine in [partial(_file, path) for path in flags.files] or _shipped():
        try:
            report = examine()
        except BadInput as problem:
            complain(str(problem))
            status = BAD_INPUT
            continue
        if flags.json:
            print_json(report)
        else:
            missing = [hole for hole, way in report.get("shots", {}).items() if way is None]
            verdict = f"no way found into {', '.join(missing)}" if missing else "ok"
            print(f"{report['kind']} {report['name']}: {verdict}")
        status = max(status, 0 if report["ok"] else _NO_WAY_FOUND)
    return status


def _shipped() -> Iterator[Callable[[], Report]]:
    for name, path in (shipped_ranges() | shipped_levels()).items():
        yield partial(_range, path, name)
    for game in catalog.names():
        if catalog.find_game(game).check_board:
            yield partial(_shipped_board, game, game)
            yield partial(_shipped_board, game, f"{game}/short", SHORT_GAME)


def _file(path: Path) -> Report:
    named = game_of(path)
    if named is None:
        return _range(path)
    with blaming(path):
        game = catalog.find_game(named)
        if not game.check_board:
            raise BadInput(f"{game.name} takes no board of your own")
    return {"name": game.check_board(path), "kind": "board", "ok": True}


def _range(path: Path, name: str = "") -> Report:
    table = load_range(path)
    ways, kind = finish(ways_to_win(table)), "level" if table.level else "range"
    return {"name": name or table.name, "kind": kind, "ok": all(ways.values()), "shots": ways}


def _shipped_board(game: str, name: str, *switches: str) -> Report:
    """Making a setup reads and checks every file of it."""
    for rules in ((), (HOUSE_RULES,)):
        catalog.find_game(game).new_setup(Options(frozenset((*switches, *rules))), Chance(0))
    return {"name": name, "kind": "board", "ok": True}
