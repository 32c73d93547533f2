"""What a shot is meant to do, and whether it did."""

import math
from collections.abc import Sequence
from itertools import repeat
from typing import NamedTuple, Protocol

from game.tom_swift.gun.rolling import BOUNCES, Contact, Track
from game.tom_swift.gun.table import Hole, Range
from game.tom_swift.gun.things import Hoop, Point

_ONE_BOUNCE = 0.06
"""Seconds. Touches closer together than this are a scrape along one thing."""


class Rolled(Protocol):
    @property
    def tracks(self) -> Sequence[Track]: ...
    @property
    def contacts(self) -> Sequence[Contact]: ...


class Goal(NamedTuple):
    hole: Hole
    knock: bool = False
    banks: int = 0
    hoops: tuple[Hoop, ...] = ()

    def runners(self, rolled: Rolled) -> Sequence[Track]:
        """The marbles of which one must drop."""
        return rolled.tracks[1:] if self.knock else rolled.tracks[:1]

    def sunk(self, rolled: Rolled) -> bool:
        return any(track.hole == self.hole for track in self.runners(rolled))

    def hoops_missed(self, rolled: Rolled) -> int:
        return sum(hoop_step(rolled.tracks[0].path, hoop) is None for hoop in self.hoops)

    def met(self, rolled: Rolled) -> bool:
        return self.sunk(rolled) and bounces(rolled) >= self.banks and not self.hoops_missed(rolled)


def goal_of(table: Range) -> Goal:
    level = table.level
    assert level, "a range that is no level has no one goal"
    return Goal(level.hole, level.knock, level.banks, table.hoops)


def bounces(rolled: Rolled) -> int:
    """Of the marble that was shot."""
    count, last = 0, -math.inf
    for contact in rolled.contacts:
        if contact.marble == 0 and contact.kind in BOUNCES:
            count, last = count + (contact.time - last > _ONE_BOUNCE), contact.time
    return count


def hoop_step(path: Sequence[Point], hoop: Hoop) -> int | None:
    """The step at which a marble first enters a hoop."""
    gaps = map(math.dist, path, repeat(hoop.centre))
    return next((step for step, gap in enumerate(gaps) if gap <= hoop.radius), None)


def closest(path: Sequence[Point], point: Point) -> tuple[float, int]:
    """How near a path comes to a point, and at which step."""
    gaps = list(map(math.dist, path, repeat(point)))
    return (gap := min(gaps)), gaps.index(gap)
