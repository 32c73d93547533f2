"""Ranges and levels as files: those that are shipped, and the player's own."""

import json
import math
import re
from collections.abc import Iterator
from functools import cache
from itertools import combinations
from pathlib import Path
from typing import get_args

import msgspec
from msgspec.structs import asdict, replace

from game.engine.errors import BadInput
from game.engine.files import ASSETS, blaming, check_words, load_toml, read_text, read_toml
from game.engine.language import marked, tr
from game.tom_swift.gun.shot import check_shot
from game.tom_swift.gun.table import HOLES, WORLDS, Gun, Range, World
from game.tom_swift.gun.things import Mover, Thing, furthest_travel, gap_to
from game.tom_swift.gun.tilts import shot_from

MOST_OBJECTS = 200
NAME_LIMIT, HINT_LIMIT = 32, 160
FASTEST_MOVER = 60.0
"""cm/s. With the marble's own top speed, this keeps a step shorter than the marble is wide."""
PRINTED = "printed"

_FOLDER = ASSETS / "tom_swift"
_MUZZLE_ROOM = 1.0
_CHOICES: dict[str, tuple[str, ...]] = {
    "kind": tuple(kind.__name__.lower() for kind in get_args(Thing)),
    "world": WORLDS,
    "hole": HOLES,
}
_HEADING = "# A range for Rumpus Room. Lengths are in centimetres."


@cache
def printed_range() -> Range:
    """Today's. A saved game carries the one that it was played on."""
    return load_toml(_FOLDER / "gun.toml", Range, check_range)


def shipped_ranges() -> dict[str, Path]:
    worlds: dict[str, Path] = {world: _FOLDER / "ranges" / f"{world}.toml" for world in WORLDS[1:]}
    return {PRINTED: _FOLDER / "gun.toml", **worlds}


def shipped_levels(world: World | None = None) -> dict[str, Path]:
    """In order of play, by an id such as `space/slingshot` that records of progress refer to."""
    worlds = [world] if world else WORLDS
    paths = (path for each in worlds for path in sorted((_FOLDER / "levels" / each).glob("*.toml")))
    return {f"{path.parent.name}/{path.stem.partition('-')[2]}": path for path in paths}


def own_folder(data_folder: Path) -> Path:
    return data_folder / "ranges"


def own_ranges(data_folder: Path) -> list[Path]:
    files = own_folder(data_folder).glob("[!.]*")
    wanted = (path for path in files if path.suffix.lower() == ".toml")
    return sorted(wanted, key=_in_counting_order)


def _in_counting_order(path: Path) -> str:
    """So that range 2 comes before range 10."""
    return re.sub(r"\d+", lambda digits: digits[0].zfill(9), path.stem.casefold())


def find_range(name_or_file: str) -> Range:
    shipped = shipped_ranges() | shipped_levels()
    if path := shipped.get(name_or_file.strip().lower()):
        return load_range(path)
    path = Path(name_or_file)
    if not (path.suffix or path.parent.name):
        with blaming(path):
            if not path.exists():
                raise BadInput(f"no such range or file; choose from {', '.join(shipped_ranges())}")
    return load_range(path)


def load_range(path: Path) -> Range:
    with blaming(path):
        written = _tidied(_read(path))
        assert isinstance(written, dict)
        if isinstance(version := written.get("version"), int) and version > 1:
            raise BadInput(tr("it was made by a newer Rumpus Room"))
        # Counted first, so that an oversized range is refused as that and nothing else.
        parts = (written.get(key) for key in ("holes", "pegs", "things"))
        _check_count(sum(len(part) for part in parts if isinstance(part, list | dict)))
        _check_sections(written)
        table = msgspec.convert(written, Range)
        check_range(table)
        return table if table.name else replace(table, name=one_line(path.stem[:NAME_LIMIT]))


def _read(path: Path) -> dict[str, object]:
    try:
        return read_toml(path)
    except BadInput as problem:
        # Mail and web pages put these in, and the line that is quoted looks faultless.
        if "\N{NO-BREAK SPACE}" not in read_text(path):
            raise
        words = tr("{cause}; the file has no-break spaces, so retype its spaces", cause=problem)
        raise BadInput(words) from problem


def _tidied(value: object, key: str = "") -> object:
    if isinstance(value, dict):
        lowered = {name.lower(): _tidied(inner, name.lower()) for name, inner in value.items()}
        if len(lowered) < len(value):
            raise BadInput(tr("a key is given twice, in different letter case"))
        return lowered
    if isinstance(value, list):
        return [_tidied(inner) for inner in value]
    if choices := _CHOICES.get(key):
        if (word := str(value).lower()) in choices:
            return word
        words = marked("“{word}” is no {key}; choose from {choices}")
        raise BadInput(tr(words, word=one_line(word[:30]), key=key, choices=", ".join(choices)))
    return one_line(value) if key in ("name", "hint") and isinstance(value, str) else value


def one_line(words: str) -> str:
    """Pasted words bring line breaks, odd spaces and the unseen joints of emoji."""
    seen = (letter for letter in words if letter.isprintable() or letter.isspace())
    return " ".join("".join(seen).split())


def _check_sections(written: dict[str, object]) -> None:
    if not written.get("holes"):
        raise BadInput(tr("it has no holes"))
    for section in ("holes", "level", "area", "gun"):
        keys = written.get(section)
        for key in keys if isinstance(keys, dict) else ():
            if key in Range.__struct_fields__:
                words = tr("“{key}” must come before [{section}]", key=key, section=section)
                raise BadInput(words)
            if section == "holes":
                _tidied(key, "hole")


def _check_count(objects: int) -> None:
    if objects > MOST_OBJECTS:
        words = tr("it has {n} objects, and the limit is {limit}", n=objects, limit=MOST_OBJECTS)
        raise BadInput(words)


def check_range(table: Range) -> None:
    """The limits on a new range, which a saved game's is not held to. Raises ValueError."""
    _check_count(len(table.holes) + len(table.contents))
    level = table.level
    for words, limit in ((table.name, NAME_LIMIT), (level.hint if level else "", HINT_LIMIT)):
        if words:
            check_words(words, limit)
    if level and level.knock and not table.marbles:
        raise BadInput(tr("there is no marble on the table to knock in"))
    if level and level.solution:
        if not all(map(math.isfinite, asdict(level.solution).values())):
            raise BadInput(tr("the solution holds something that is not a number"))
        check_shot(table, shot_from(table, level.solution))
    for thing in table.contents:
        if fault := _fault_of(table, thing):
            raise BadInput(f"{fault} ({thing.x:g}, {thing.y:g})")
    marble = table.gun.marble_radius
    if any(math.dist(*pair) < 2 * marble for pair in combinations(table.marbles, 2)):
        raise BadInput(tr("two marbles overlap"))
    for at in table.marbles:
        if any(math.dist(at, hole.centre) < hole.radius for hole in table.holes.values()):
            raise BadInput(tr("a marble lies in a hole"))
        lengthways = _MUZZLE_ROOM + marble < at[0] <= table.length - marble
        if not lengthways or abs(at[1]) > table.width / 2 - marble:
            raise BadInput(tr("a marble lies off the table"))


def _fault_of(table: Range, thing: Thing) -> str:
    marble, slide = table.gun.marble_radius, table.area.slide
    if not (0 <= thing.x <= table.length and abs(thing.y) <= table.width / 2):
        return tr("something lies off the table")
    if isinstance(thing, Mover) and furthest_travel(thing) / table.cycle > FASTEST_MOVER:
        return tr("something moves too fast")
    # Few things come near the gun or a marble, and a mover's whole sweep is slow to trace.
    reach = sum(getattr(thing, size, 0) for size in ("length", "radius", "orbit", "travel")) + 2
    places = range(-math.ceil(slide), math.ceil(slide) + 1) if thing.x < reach else ()
    if any(gap_to(thing, (0, place)) < marble for place in places):
        return tr("something stands in the gun’s way")
    near = (at for at in table.marbles if math.dist(at, thing.centre) < reach + marble)
    if any(gap_to(thing, at) < marble for at in near):
        return tr("a marble lies where something else stands or passes")
    return ""


def as_toml(table: Range) -> str:
    """A range's file, with a line for each hole and thing."""
    data = msgspec.to_builtins(replace(table, pegs=(), things=table.contents))
    things, sections = data.pop("things"), {key: data.pop(key) for key in ("holes", "level", "gun")}
    if table.gun == Gun():
        del sections["gun"]
    del data["pegs"]
    lines = [_HEADING, *_entries(data)]
    lines += ["", "things = [", *(f"    {_value(thing)}," for thing in things), "]"]
    for name, section in sections.items():
        lines += ["", f"[{name}]", *_entries(section)] if section else []
    return "\n".join(lines) + "\n"


def has_comments(text: str, table: Range) -> bool:
    """Whether a range's file holds remarks that writing it afresh would lose."""
    words = table.name + (table.level.hint if table.level else "")
    return text.replace(_HEADING, "").count("#") > words.count("#")


def _entries(data: dict[str, object]) -> Iterator[str]:
    return (f"{key} = {_value(value)}" for key, value in data.items() if value is not None)


def _value(value: object) -> str:
    if isinstance(value, dict):
        return f"{{ {', '.join(_entries(value))} }}"
    return json.dumps(value, ensure_ascii=False)


def file_for(data_folder: Path, name: str, own: Path | None = None) -> Path:
    """A place for a range that no file but its own has, under a name that every system allows."""
    stem = "-".join(re.findall(r"[^\W_]+", name.lower()))
    # Windows keeps a few short names, such as CON, for itself.
    stem = stem if len(stem) > 4 else f"range-{stem}".rstrip("-")
    if own and own.stem.lower() == stem:
        return own
    taken = {path.stem.lower() for path in own_ranges(data_folder)}
    stems = (stem, *(f"{stem}-{number}" for number in range(2, len(taken) + 2)))
    return own_folder(data_folder) / f"{next(each for each in stems if each not in taken)}.toml"
