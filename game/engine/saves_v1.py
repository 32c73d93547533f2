"""From a save in format 1 to the same game with the keys of format 2.

This is a record of what format 1 left unsaid, so nothing here may follow today's games. The
numbers that its rules used are the defaults of each game's `Setup`.
"""

import re
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from hashlib import blake2b
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Raw, Struct

from game.engine.errors import BadSave
from game.engine.household import first_id

_LOOPS = {
    "space": (
        (74, 280), (108, 184), (212, 116), (352, 72), (512, 56), (672, 66), (774, 116),
        (784, 198), (708, 264), (598, 328), (462, 370), (302, 382), (152, 362),
    ),
    "air": (
        (1136, 162), (1174, 82), (1268, 58), (1368, 78), (1468, 58), (1574, 66), (1668, 110),
        (1774, 124), (1848, 198), (1844, 304), (1768, 374), (1652, 366), (1540, 382),
        (1424, 370), (1330, 324), (1264, 264), (1174, 238),
    ),
    "undersea": (
        (74, 580), (116, 498), (222, 478), (342, 500), (462, 478), (572, 498), (648, 570),
        (750, 606), (792, 698), (742, 786), (626, 798), (508, 776), (392, 798), (288, 774),
        (202, 726), (102, 684),
    ),
    "land": (
        (1140, 698), (1174, 610), (1268, 570), (1334, 496), (1448, 476), (1598, 476),
        (1748, 478), (1840, 518), (1858, 614), (1828, 706), (1738, 738), (1658, 786),
        (1538, 798), (1388, 798), (1228, 788),
    ),
}  # fmt: skip
_ROAD = (
    (92, 330), (270, 318), (460, 346), (650, 322), (830, 330), (965, 385), (985, 490),
    (880, 556), (700, 548), (510, 566), (320, 556), (150, 590), (88, 700), (180, 796),
    (380, 806), (590, 784), (800, 802), (1010, 806), (1190, 790), (1330, 730), (1450, 690),
    (1570, 742), (1700, 796), (1815, 735), (1846, 590), (1826, 440), (1720, 350),
    (1560, 336), (1400, 346), (1270, 338), (1160, 330),
)  # fmt: skip
_SWITCHES = {
    "round_limit": "short_game",
    "short_game": "short_game",
    "head_start": "short_game",
    "allow_repeats": "allow_repeats",
    "family": "family",
}


class _Changing(Struct):
    """The parts that are read or rewritten."""

    game: str
    seats: list[dict[str, Any]]
    seconds: float
    setup: dict[str, Any]
    result: dict[str, Any]


def upgraded(text: str, path: Path) -> bytes:
    old = msgspec.json.decode(text, type=_Changing)
    try:
        _add_to_setup(old)
        for seat in old.seats:
            if not seat.get("level"):
                seat["player"] = first_id(seat["name"])
        started, last_move = _times(path, timedelta(seconds=old.seconds))
    except (LookupError, TypeError, AttributeError, OverflowError) as problem:
        raise BadSave("it is not laid out as a save of format version 1") from problem
    changes = {
        # From the whole text, so that a copy of the file is the same game.
        "id": blake2b(text.encode(), digest_size=16).hexdigest(),
        "started": started,
        "last_move": last_move,
        "switches": sorted({switch for key, switch in _SWITCHES.items() if old.setup.get(key)}),
        "seats": old.seats,
        "setup": old.setup,
    }
    return msgspec.json.encode(msgspec.json.decode(text, type=dict[str, Raw]) | changes)


def _add_to_setup(old: _Changing) -> None:
    setup = old.setup
    if old.game == "tom-swift":
        for area, bends in _LOOPS.items():
            setup["board"][area]["bends"] = bends
    elif old.game == "marathon":
        setup["course"]["bends"] = _ROAD
        for card in setup["cards"]:
            card["picture"] = "_".join(re.findall("[a-z]+", card["title"].lower()))
    elif old.game == "alphabok":
        setup["keys"] = "".join(row[0] for row in old.result["final"]["words"])


def _times(path: Path, played: timedelta) -> tuple[datetime, datetime]:
    """Format 1 put the start in the file's name, which outlasts copying as its date does not."""
    if stamp := re.search(r"\d{8}-\d{6}", path.name):
        with suppress(ValueError, OSError):
            started = datetime.strptime(stamp[0], "%Y%m%d-%H%M%S").astimezone(UTC)
            return started, started + played
    written = datetime.fromtimestamp(path.stat().st_mtime, UTC)
    return written - played, written
