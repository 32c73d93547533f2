"""From text as people type it to the letters on the tiles."""

import unicodedata

from game.alphabok.tiles import ALPHABET, LONGEST_WORD, SHORTEST_WORD
from game.engine.errors import BadInput
from game.engine.language import tr

# Letters whose accent Unicode does not take apart.
_PLAIN = str.maketrans(
    {"æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d", "ð": "d", "þ": "th", "ħ": "h", "ı": "i"}
)
_LETTER_KINDS = {"Lu", "Ll", "Lt", "Lo"}
_QUOTED_LENGTH = 30


def quoted(text: str) -> str:
    """Someone's text, made short and safe enough to stand in a message."""
    shown = "".join(character if character.isprintable() else "?" for character in text)
    return f"“{shown[:_QUOTED_LENGTH]}…”" if len(shown) > _QUOTED_LENGTH else f"“{shown}”"


def letters_of(text: str) -> str:
    """The letters alone, without case or accents (R6)."""
    if text.isascii() and text.isalpha():
        return text.lower()
    return "".join(map(_tiles_for, text))


def _tiles_for(character: str) -> str:
    kind = unicodedata.category(character)
    if kind[0] == "N":
        raise BadInput(tr("there is no tile for {text}; spell numbers out", text=quoted(character)))
    if kind not in _LETTER_KINDS:
        return ""
    parts = unicodedata.normalize("NFKD", character).casefold().translate(_PLAIN)
    if tiles := "".join(part for part in parts if part in ALPHABET):
        return tiles
    raise BadInput(
        tr("there is no tile for {text}; the tiles run from A to Z", text=quoted(character))
    )


def read_word(typed: str) -> str:
    """One word that could stand in a row (R2, R4), or BadInput."""
    if not unicodedata.normalize("NFC", typed).isalpha():
        raise BadInput(tr("{text} is not a plain word of letters only", text=quoted(typed)))
    word = letters_of(typed)
    if not SHORTEST_WORD <= len(word) <= LONGEST_WORD:
        raise BadInput(
            tr(
                "{text} does not fit a row of {fewest} to {most} letters",
                text=quoted(typed),
                fewest=SHORTEST_WORD,
                most=LONGEST_WORD,
            )
        )
    return word
