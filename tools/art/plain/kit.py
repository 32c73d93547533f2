"""Flat grounds, each very dark or very pale, and the gilt line that frames them."""

from game.ui.contrast import PLAIN
from game.ui.geometry import Box, Size
from tools.art.svg import MUSTARD, rect, save, save_centred

INK = "#080d18"
PAPER = "#fffaea"
WOOD, FELT, MIDNIGHT = "#1c100a", "#06211f", "#081226"

_BLEED = 8


def publish(name: str, size: Size, ground: str, *children: str) -> None:
    save(f"{PLAIN}/{name}", *size, rect(*Box(0, 0, *size).inset(-_BLEED), ground), *children)


def sprite(name: str, side: float, *children: str) -> None:
    """Shapes about the origin, on no ground."""
    save_centred(f"{PLAIN}/{name}", side, side, *children)


def framed(box: Box, fill: str, edge: str = MUSTARD, width: float = 4, radius: float = 26) -> str:
    return rect(*box, fill, rx=radius, stroke=edge, stroke_width=width)
