"""A race as the whole table sees it, which is all but the order of the cards."""

from collections.abc import Sequence

from msgspec import Struct

from game.marathon.moves import Move
from game.marathon.state import Race


class View(Struct, frozen=True, gc=False):
    race: Race
    moves: Sequence[Move]
    """The pending choices, for the seat that must make them and for the table."""
    # The rest lasts only while a move is being shown.
    spin_off: dict[int, int] = {}
    """What each seat has spun, when several spin against each other."""
    steps_left: int = 0
