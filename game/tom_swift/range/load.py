"""What the close-up is given for one shot."""

from typing import NamedTuple

from game.engine.seats import Help
from game.tom_swift.gun import CALM, Deal


class Load(NamedTuple):
    """Whose shot it is, and what they face."""

    deal: Deal = CALM
    help: Help = "regular"
    player: int = 0
    teaching: bool = False
    """Whether this is a first lesson, in which the answer is told."""
    place: float = 0.0
    owners: tuple[int, ...] | None = None
    """Where each seat has marbles of its own: whose the deal's are."""
    empty: bool = False
    """Whether every marble has been shot."""
