"""Key Phrases: checking one (R6), and the shipped ones."""

import re
import unicodedata
from functools import cache
from typing import Literal, get_args

from msgspec import Struct

from game.alphabok.spelling import letters_of
from game.alphabok.tiles import standard_numbers
from game.alphabok.words import Tier, tier_of
from game.engine.errors import BadInput
from game.engine.files import ASSETS, load_toml
from game.engine.language import marked, tr

Grade = Literal["easy", "medium", "hard"]
GRADES: tuple[Grade, ...] = get_args(Grade)

TEXT_LIMIT = 120
FEWEST_ROWS, MOST_ROWS = 18, 36


class BeyondTheTiles(BadInput):
    """A phrase that the box cannot even spell, which proves its puzzle impossible."""


class Phrase(Struct, frozen=True):
    text: str
    keys: str
    """One letter a row. Phrases with the same keys are the same puzzle."""
    grade: Grade | None = None
    """Only the shipped phrases are graded."""


def read_phrase(typed: str, family: bool = False) -> Phrase:
    """Check a phrase as it was typed, or raise BadInput with the cause."""
    shown = "".join(filter(str.isprintable, " ".join(typed.split())))
    text = " ".join(unicodedata.normalize("NFC", shown).split())
    keys = letters_of(text)
    if not FEWEST_ROWS <= len(keys) <= MOST_ROWS:
        fault = (
            marked("the phrase is too short: it needs {fewest} to {most} letters, and has {count}")
            if len(keys) < FEWEST_ROWS
            else marked(
                "the phrase is too long: it needs {fewest} to {most} letters, and has {count}"
            )
        )
        raise BadInput(tr(fault, fewest=FEWEST_ROWS, most=MOST_ROWS, count=len(keys)))
    if lacking := standard_numbers().shortage(keys):
        raise BeyondTheTiles(tr("the phrase needs {tiles}", tiles=lacking))
    if family and any(_offends(word) for word in re.findall(r"\w+", text)):
        raise BadInput(tr("the phrase has a word that is not for family play"))
    # Only a flood of punctuation is this long, and the puzzle does not need it.
    return Phrase(text if len(text) <= TEXT_LIMIT else keys.upper(), keys)


def _offends(typed: str) -> bool:
    return tier_of(letters_of(typed)) is Tier.OFFENSIVE


@cache
def shipped_phrases() -> tuple[Phrase, ...]:
    """From easy to hard."""
    graded = load_toml(ASSETS / "alphabok" / "phrases.toml", dict[Grade, list[str]])
    return tuple(
        Phrase(text, letters_of(text), grade) for grade in GRADES for text in graded[grade]
    )
