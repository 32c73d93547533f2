"""Taking a fair sample of a track's spaces."""

from collections.abc import Sequence
from typing import TypeVar

T = TypeVar("T")


def evenly(things: Sequence[T], count: int) -> list[T]:
    """So many of them, in order and evenly spaced. To make more than there are, some repeat."""
    return [things[(2 * n + 1) * len(things) // (2 * count)] for n in range(count)]
