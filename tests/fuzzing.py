"""Damages files that users keep, and checks that each is either refused in words or usable."""

import random
import re
import shutil
from pathlib import Path

from game.engine.errors import BadInput
from game.engine.match import new_match
from game.engine.rules import Options
from game.engine.seats import parse_seats
from game.engine.thinking import finish
from game.shell import catalog
from tests.driver import Driver
from tests.shells import HOUSEHOLD, open_home

_OWN_FILES = Path(__file__).parent / "fixtures" / "own-files-v1"
_PLAYED_IN = {"range": "duel", "level": "duel", "board": "tom-swift", "course": "marathon"}
_RECORDS = ("arcade", "evenings", "players", "table")
KINDS = (*_PLAYED_IN, *_RECORDS)
_VALUE = re.compile(rb'"[^"\n]*"|-?\d+(?:\.\d+)?|true|false|null|\[[^\[\]]*\]')
_ODD_VALUES = (
    *(b"0", b"-1", b"1", b"0.0001", b"1e308", b"nan", b"inf", b"9" * 30, b"true", b"null"),
    *(b"[]", b"{}", b"[[]]", b'""', b'"{0}"', b'"\\u0000"', b'"../x"', b'"' + b"W" * 300 + b'"'),
)
_ROUNDS = (["players", 0, ("sheet", "toy")], ["toy", "tricks"], ["toy", "challenge"], ["evening"])


def damaged(data, dice):
    for _ in range(dice.choice([1, 1, 2, 4])):
        values, lines = list(_VALUE.finditer(data)), data.split(b"\n")
        at, line = dice.randrange(len(data) + 1), dice.randrange(len(lines))
        match dice.choices(range(6), [10, 6, 2, 2, 1, 1])[0]:
            case 0 | 1 as way if values:
                old = dice.choice(values)
                new = dice.choice(values)[0] if way else dice.choice(_ODD_VALUES)
                data = data[: old.start()] + new + data[old.end() :]
            case 2:
                data = b"\n".join(lines[:line] + lines[line + 1 :])
            case 3:
                data = b"\n".join(lines[: line + 1] + lines[line:])
            case 4:
                data = data[:at]
            case _:
                data = data[:at] + dice.randbytes(2) + data[at + 1 :]
    return data


def fuzz(seed, folder):
    """Tells whether the damaged file was accepted."""
    dice, kind = random.Random(seed), KINDS[seed % len(KINDS)]
    if kind in _RECORDS:
        shutil.copytree(HOUSEHOLD, folder, dirs_exist_ok=True)
        path = folder / f"{kind}.json"
        path.write_bytes(damaged(path.read_bytes(), dice))
        return _look_round(folder)
    path = folder / f"{kind}.toml"
    path.write_bytes(damaged((_OWN_FILES / path.name).read_bytes(), dice))
    game, seats = catalog.find_game(_PLAYED_IN[kind]), parse_seats("cpu:random,cpu:random")
    try:
        match = new_match(game, seats, seed, Options(board=str(path)))
    except BadInput as refusal:
        assert path.name in str(refusal) and "\n" not in str(refusal), refusal
        return False
    while not match.over and len(match.records) < (2 if game.name == "duel" else 20):
        match.play(finish(match.think()))
    return True


def _look_round(home):
    driver = Driver((320, 180))
    shell = open_home(driver, home)
    for path in (*_ROUNDS, ["marathon"]):
        shell.show_shelf()
        for key in path:
            players = [each for each in driver.keys() if each[0] == "player"]
            if driver.offers(wanted := players[0] if key == 0 and players else key):
                driver.choose(wanted)
        assert driver.words()
    return not driver.app.notices.waiting
