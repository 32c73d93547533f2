"""Plain words for the log, the bar and the list of saved games."""

from contextlib import suppress
from typing import Any

import msgspec

from game.alphabok import definitions, puzzles
from game.alphabok.events import Began, Learned, Pinned, RowChanged, Stuck, Won
from game.alphabok.phrases import TEXT_LIMIT
from game.alphabok.setup import Setup
from game.alphabok.view import Row
from game.engine.errors import BadInput
from game.engine.language import tr, trn
from game.engine.rules import Event, Standing


def tiles_left(count: int) -> str:
    return trn("{n} tile left", "{n} tiles left", count)


def title(setup: Setup) -> str:
    """Of a smaller puzzle."""
    with suppress(BadInput):
        return puzzles.find(setup.puzzle or "").title
    return tr("Finish the board")


def meaning(word: str) -> str:
    return definitions.define(word) or tr("It counts, but we have no meaning for it.")


def why_no_word(row: Row) -> str:
    """In a few words; none if the row is a word."""
    match row.status:
        case "empty":
            return tr("No word yet")
        case "unfinished":
            return tr("Not a word yet")
        case "unknown":
            return tr("Not in the word list")
        case "repeat":
            return tr("Already in row {row}", row=row.twin + 1)
    return ""


def explain_row(number: int, row: Row) -> str:
    blanks = {"row": number + 1, "text": row.text.upper()}
    match row.status:
        case "empty":
            return tr("Row {row}: make a word that starts with {text}.", **blanks)
        case "unfinished":
            return tr("Row {row}: {text} is not a word yet.", **blanks)
        case "unknown":
            return tr("Row {row}: {text} is not in the word list.", **blanks)
        case "repeat":
            return tr("Row {row}: {text} is already in row {twin}.", twin=row.twin + 1, **blanks)
        case _ if row.pinned:
            return tr("Row {row}: {text} is pinned.", **blanks)
    return tr("Row {row}: {text} is a word.", **blanks)


def log_line(event: Event) -> str | None:
    """None for a keystroke that neither makes nor clears a word."""
    match event:
        case Began(phrase, left):
            return trn(
                "The Key Phrase is “{phrase}”, with {n} tile to place.",
                "The Key Phrase is “{phrase}”, with {n} tiles to place.",
                left,
                phrase=phrase,
            )
        case RowChanged(row, before, after, was_word=True, is_word=True):
            old, new = before.upper(), after.upper()
            return tr("Row {row}: {old} becomes {new}.", row=row + 1, old=old, new=new)
        case RowChanged(row, _, after, is_word=True):
            return tr("Row {row}: {word}.", row=row + 1, word=after.upper())
        case RowChanged(row, before, after, was_word=True) if len(after) == 1:
            return tr("Row {row}: {word} goes back to the tray.", row=row + 1, word=before.upper())
        case Pinned(row, pinned=True):
            return tr("Row {row} is pinned, so hints will leave it alone.", row=row + 1)
        case Pinned(row):
            return tr("Row {row} is no longer pinned.", row=row + 1)
        case Learned(words):
            return trn(
                "Counted {n} word from your own list.",
                "Counted {n} words from your own list.",
                len(words),
            )
        case Stuck(left):
            return trn(
                "Every row has a word, with {n} tile still to work in.",
                "Every row has a word, with {n} tiles still to work in.",
                left,
            )
        case Won(count):
            return trn(
                "Solved! {n} word uses every tile.", "Solved! {n} words use every tile.", count
            )
    return None


def standing(final: dict[str, Any], finished: bool) -> Standing:
    left = msgspec.convert(final.get("letters_left"), int)
    phrase = msgspec.convert(final.get("phrase"), str)[:TEXT_LIMIT]
    return Standing([tr("every tile used") if finished else tiles_left(left)], phrase)
