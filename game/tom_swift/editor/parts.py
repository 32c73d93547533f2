"""The edits that can be made to a range. Each gives a new range, or raises `Refused`."""

import math
import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, TypeAlias

import msgspec
from msgspec.structs import replace

from game.engine.errors import BadInput
from game.engine.language import sentence, tr
from game.tom_swift.gun.range_files import MOST_OBJECTS, check_range
from game.tom_swift.gun.table import HOLES, Circle, Hole, Range, TrickShot
from game.tom_swift.gun.things import Marble, Thing

Part: TypeAlias = Thing | Circle
Key: TypeAlias = int | Hole
"""A thing's place in its range's list, or a hole's name."""


class Refused(BadInput):
    """An edit that is not made. The message is a whole sentence for the player."""


@contextmanager
def plainly() -> Iterator[None]:
    """Put the complaints of a range, which are worded for a file, in a player's words."""
    try:
        yield
    except Refused:
        raise
    except BadInput as problem:
        # The player can see where it is, and has no use for coordinates.
        raise Refused(sentence(re.sub(r" \([^()]*\)$", "", str(problem)))) from problem
    except (ValueError, msgspec.ValidationError) as problem:
        raise Refused(tr("That is more than a range allows.")) from problem


def vet(table: Range) -> None:
    """Refuse whatever would not load from a file. Only decoding checks a field's bounds."""
    with plainly():
        check_range(msgspec.convert(msgspec.to_builtins(table), Range))


def vet_part(table: Range, key: Key) -> None:
    """The share of `vet` that one part can fail, which is quick enough for each step of a drag."""
    part, things = part_of(table, key), table.things
    if not isinstance(part, Marble):
        marbles = (thing for thing in things if isinstance(thing, Marble))
        things = (*marbles,) if isinstance(part, Circle) else (*marbles, part)
    with plainly():
        check_range(replace(table, things=things))


def keys_of(table: Range) -> list[Key]:
    return [*table.holes, *range(len(table.things))]


def part_of(table: Range, key: Key) -> Part:
    return table.things[key] if isinstance(key, int) else table.holes[key]


def key_for_new(table: Range, part: Part) -> Key:
    if len(keys_of(table)) >= MOST_OBJECTS:
        raise Refused(tr("A range holds no more than {limit} objects.", limit=MOST_OBJECTS))
    if not isinstance(part, Circle):
        return len(table.things)
    for hole in HOLES:
        if hole not in table.holes:
            return hole
    raise Refused(tr("A range holds no more than {limit} holes.", limit=len(HOLES)))


def with_part(table: Range, key: Key, part: Part) -> Range:
    """In place of the one that has its key, or else as a new one."""
    if isinstance(key, int):
        assert not isinstance(part, Circle)
        return replace(table, things=(*table.things[:key], part, *table.things[key + 1 :]))
    assert isinstance(part, Circle)
    for name, other in table.holes.items():
        if name != key and math.dist(part.centre, other.centre) < part.radius + other.radius:
            raise Refused(tr("Two holes cannot overlap."))
    with plainly():
        return replace(table, holes={**table.holes, key: part})


def without(table: Range, key: Key) -> Range:
    """A trick shot that loses its goal, or its last marble to knock, asks for what is left."""
    level = table.level
    if isinstance(key, int):
        table = replace(table, things=table.things[:key] + table.things[key + 1 :])
        return with_level(table, knock=False) if level and not table.marbles else table
    holes = {name: hole for name, hole in table.holes.items() if name != key}
    if not holes:
        raise Refused(tr("A range needs at least one hole."))
    if level and level.hole == key:
        level = replace(level, hole=next(iter(holes)))
    return replace(table, holes=holes, level=level)


def with_holes_swapped(table: Range, one: Hole, other: Hole) -> Range:
    """Exchange two names, whether or not both are in use. The goal stays where it lies."""
    swap, level = {one: other, other: one}, table.level
    holes = {swap.get(name, name): hole for name, hole in table.holes.items()}
    if level:
        level = replace(level, hole=swap.get(level.hole, level.hole))
    return replace(table, holes=holes, level=level)


def with_level(table: Range, **changes: Any) -> Range:
    """As a trick shot. A new one has the furthest hole for its goal."""
    level = table.level or TrickShot(max(table.holes, key=lambda name: table.holes[name].x))
    return replace(table, level=replace(level, **changes))


def plays_alike(one: Range, other: Range) -> bool:
    """Whether a shot that wins on a calm table in the one must do so in the other."""

    def bare(table: Range) -> Range:
        level = table.level and replace(table.level, par=1, hint="", solution=None)
        return replace(table, name="", world="polar", lean=0, gusts=0, level=level)

    return bare(one) == bare(other)
