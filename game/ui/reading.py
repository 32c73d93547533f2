"""Putting a screen into words: its text in reading order, and what a target is."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from game.ui.recording import Writing
from game.ui.targets import Target

_SAME_ROW = 12
_MOST_ON_A_TARGET = 8
"""With more pieces of text than this, a target is a playing field rather than a card."""


class Place(NamedTuple):
    """A stop on a walk over the board, or down the screen."""

    words: str
    landmark: bool = False
    """Worth leaping to."""
    here: bool = False
    """Where the walk starts."""


def sentences(parts: Iterable[str]) -> str:
    """Joined so that a voice pauses between them."""
    lines = [line.strip() for part in parts for line in part.splitlines() if line.strip()]
    ended = [line if line.rstrip("”»“ ")[-1:] in ".!?…:,;" else f"{line}." for line in lines[:-1]]
    return " ".join([*ended, *lines[-1:]])


def rows(writings: Iterable[Writing]) -> list[str]:
    """In the order written, with the cells of a table's row together."""
    found: list[list[Writing]] = []
    for writing in writings:
        if found and abs(found[-1][-1].box.centre[1] - writing.box.centre[1]) < _SAME_ROW:
            found[-1].append(writing)
        else:
            found.append([writing])
    return [sentences(map(unbroken, row)) for row in found]


def loose(writings: Iterable[Writing], targets: Sequence[Target]) -> list[Writing]:
    """Text that is on no control, so that the focus never comes to it."""
    boxes = [target.box for target in targets if target.usable or not target.tip]
    return [each for each in writings if not any(box.holds(each.box.centre) for box in boxes)]


def describe(target: Target, writings: Iterable[Writing]) -> str:
    """Its name and state, whatever else is written on it, and its tip."""
    written = [unbroken(each) for each in writings if target.box.holds(each.box.centre)]
    if len(written) > _MOST_ON_A_TARGET:
        written = []
    parts = [target.name.replace("\n", " "), target.state]
    for words in (*written, *target.tip.splitlines()):
        # What is cut short on the screen is in the name in full.
        if words.partition("…")[0].casefold() not in " ".join(parts).casefold():
            parts.append(words)
    return sentences(parts)


def unbroken(writing: Writing) -> str:
    return writing.text.replace("\n", " ")
