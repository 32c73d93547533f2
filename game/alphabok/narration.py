"""Plain words: the log's lines, and turns of phrase that hints and screens share."""

from collections.abc import Iterable, Sequence

from game.alphabok.model import Began, Learned, Pinned, RowChanged, Stuck, Won
from game.engine.rules import Event


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}" if count == 1 else f"{count} {noun}s"


def in_a_list(items: Iterable[str], joint: str) -> str:
    *most, last = items
    return f"{', '.join(most)} {joint} {last}" if most else last


def first_of(problems: Sequence[str]) -> str:
    return problems[0] + (f" (and {len(problems) - 1} more)" if len(problems) > 1 else "")


def clock(seconds: float) -> str:
    minutes, second = divmod(int(seconds), 60)
    hours, minute = divmod(minutes, 60)
    return f"{hours}:{minute:02}:{second:02}" if hours else f"{minute}:{second:02}"


def narrate(event: Event) -> str | None:
    """A line for the log, or None for a keystroke that neither makes nor clears a word."""
    match event:
        case Began(phrase, tiles_left):
            return f"The Key Phrase is “{phrase}”, with {counted(tiles_left, 'tile')} to place."
        case RowChanged(row, before, after, was_word=True, is_word=True):
            return f"Row {row + 1}: {before.upper()} becomes {after.upper()}."
        case RowChanged(row, _, after, is_word=True):
            return f"Row {row + 1}: {after.upper()}."
        case RowChanged(row, before, after, was_word=True) if len(after) == 1:
            return f"Row {row + 1}: {before.upper()} goes back to the tray."
        case Pinned(row, pinned=True):
            return f"Row {row + 1} is pinned, so hints will leave it alone."
        case Pinned(row):
            return f"Row {row + 1} is no longer pinned."
        case Learned(count):
            return f"Added {counted(count, 'word')} from your own list."
        case Stuck(tiles_left):
            return f"Every row has a word, with {counted(tiles_left, 'tile')} still to work in."
        case Won(words):
            return f"Solved! {words} words use every tile."
    return None
