"""What drawing leaves on a canvas, in a form that can be kept and repeated."""

from collections.abc import Callable
from typing import NamedTuple

from game.ui.geometry import Box
from game.ui.stamps import Stamp


class Writing(NamedTuple):
    """Text that is on show, for checking that it can be read."""

    text: str
    box: Box
    size: float
    clipped: bool
    broken: tuple[str, ...]


Note = Writing | Box | Callable[[], list[Writing]]
"""Text on show, a box that covers the text so far, or a way to find a face's text."""


class Recording(NamedTuple):
    """What some drawing did, which any canvas of the same `look` can repeat."""

    stamps: list[Stamp]
    notes: list[Note]
    rough: bool
    """Whether it holds a draft, and so must not be repeated."""
