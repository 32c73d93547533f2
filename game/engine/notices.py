"""Telling the player of trouble with their files, when play can go on."""

from collections.abc import Callable, Sequence
from typing import NamedTuple


class Notice(NamedTuple):
    words: str
    """One plain line, for the screen."""
    details: Sequence[str] = ()
    """What exactly is wrong, for the terminal."""


Complain = Callable[[Notice], object]
