"""Inks and typefaces."""

from functools import lru_cache
from typing import NamedTuple

from pygame import Color

NAVY = "#14284b"
CREAM = "#f6ecd2"
VERMILION = "#d9432a"
TEAL = "#1b8a8f"
MUSTARD = "#e8b23a"
WALNUT = "#3b2417"
WHITE = "#fffdf6"
NIGHT = "#140c08"

# Only the text faces show a letter that they lack as a box, so names always go in those.
TEXT = "FiraSans_400Regular"
BOLD = "FiraSans_600SemiBold"
SPACE_AGE = "Jost_700Bold"
SPACE_AGE_ITALIC = "Jost_800ExtraBold_Italic"
SEVENTIES = "Righteous_400Regular"

SEAT_INKS = ("#c4351f", "#11707a", "#8a5a00", "#6a3d9a")
"""Each carries cream at 4.5:1. A seat's emblem, not its ink, is what tells it apart."""


class Theme(NamedTuple):
    """The inks of a screen's bar, buttons and panels, and its music."""

    dark: str = WALNUT
    paper: str = CREAM
    accent: str = "#c4351f"
    """Carries white text at 4.5:1."""
    trim: str = MUSTARD
    display: str = SPACE_AGE
    tune: str = "den"
    """Its file in assets/music."""


DEN = Theme()


@lru_cache(maxsize=512)
def mix(ink: str, other: str, share: float) -> str:
    """`ink` with a share of `other` stirred in."""
    return Color(ink).lerp(other, share).hex[:7]
