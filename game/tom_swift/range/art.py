"""The names of the range's pictures."""

from game.tom_swift.gun.table import World
from game.ui.theme import NAVY, Theme

ART = "tom_swift/range"
DEEP_RED = "#b5301b"
THEME = Theme(dark=NAVY, tune="tom_swift")

_POLAR = ("field", "card", "peg", "hole_")


def art(world: World, name: str) -> str:
    """The printed range has only pegs, and borrows anything else from Space."""
    borrowed = world == "polar" and not name.startswith(_POLAR)
    return f"{ART}/{'space' if borrowed else world}/{name}"
