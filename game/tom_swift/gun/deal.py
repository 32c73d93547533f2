"""The conditions that chance deals before each shot. The player can see them all."""

import math

from msgspec import Struct

from game.engine.chance import Chance
from game.tom_swift.gun.table import GRAVITY, Range
from game.tom_swift.gun.things import Point, along

# Saves record these draws, so the counts may never change. They are as fine as the eye can read.
_DIRECTIONS = 36
_AMOUNTS = (0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 1.0)
_GUSTS = (-1, -0.5, 0, 0.5, 1)

_ROLLING = 5 / 7
"""A solid sphere spends the other two sevenths of a slope on its spin."""


class Deal(Struct, frozen=True):
    lean: Point = (0.0, 0.0)
    """Degrees downhill, ahead and to the right."""
    strength: float = 1.0
    """Multiplies every force on the range."""
    marbles: tuple[Point, ...] = ()
    """Left on the table by earlier shots."""


CALM = Deal()


def deal_for(table: Range, chance: Chance) -> Deal:
    """A range that never varies draws nothing, as in saves from before there were deals."""
    lean, strength = CALM.lean, CALM.strength
    if table.lean:
        direction = chance.below(_DIRECTIONS) * 360 / _DIRECTIONS
        x, y = along((0, 0), direction, table.lean * chance.choice(_AMOUNTS))
        lean = round(x, 4) + 0.0, round(y, 4) + 0.0
    if table.gusts:
        strength = round(1 + table.gusts * chance.choice(_GUSTS), 4)
    return Deal(lean, strength)


def whole_lean(table: Range, deal: Deal) -> Point:
    return table.slant[0] + deal.lean[0], table.slant[1] + deal.lean[1]


def downhill(table: Range, deal: Deal) -> Point:
    """What the lean does to a marble, in cm/s²."""
    x, y = (_ROLLING * GRAVITY * math.sin(math.radians(part)) for part in whole_lean(table, deal))
    return x, y


def lying(table: Range, deal: Deal) -> list[Point]:
    return [*table.marbles, *deal.marbles]
