"""The decisions that a player makes. Saves hold these, so their shapes are fixed."""

from msgspec import Struct

from game.tom_swift.board import Area
from game.tom_swift.gun import Shot


class Draw(Struct, frozen=True, forbid_unknown_fields=True, tag="draw"):
    """Draw the first Travel Card, blind."""


class Choose(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True, tag="choose"):
    """Take an area's Travel Card, or take the Reserve and name the area for the green piece."""

    area: Area
    reserve: bool = False


class Roll(Struct, frozen=True, forbid_unknown_fields=True, tag="roll"):
    """Roll two dice and, unless there is a choice of how far, move."""


class Go(Struct, frozen=True, forbid_unknown_fields=True, tag="go"):
    """Move by one die or by both (H1)."""

    spaces: int


class Swap(Struct, frozen=True, forbid_unknown_fields=True, tag="swap"):
    """Name the player to swap places with."""

    seat: int


Move = Draw | Choose | Roll | Go | Swap | Shot
