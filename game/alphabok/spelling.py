"""From text as people type it to the letters on the tiles."""

import re
import unicodedata

from game.alphabok.tiles import ALPHABET, LONGEST_WORD, SHORTEST_WORD
from game.engine.errors import BadInput
from game.engine.language import tr

# Letters whose accent Unicode does not take apart.
_PLAIN = {
    "æ": "ae",
    "œ": "oe",
    "ø": "o",
    "ł": "l",
    "đ": "d",
    "ð": "d",
    "þ": "th",
    "ħ": "h",
    "ı": "i",
}
_ACCENTS = re.compile("[\u0300-\u036f]")
_WORD = re.compile(f"[a-z]{{{SHORTEST_WORD},{LONGEST_WORD}}}")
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
    if tiles := "".join(part for part in unaccented(character) if part in ALPHABET):
        return tiles
    raise BadInput(
        tr("there is no tile for {text}; the tiles run from A to Z", text=quoted(character))
    )


def unaccented(text: str) -> str:
    """In small letters without accents. Whatever is no letter stays as it is."""
    if text.isascii():
        return text.lower()
    bare = _ACCENTS.sub("", unicodedata.normalize("NFKD", text).casefold())
    for letter, plain in _PLAIN.items():
        bare = bare.replace(letter, plain)
    return bare


def read_word(typed: str) -> str:
    """One word that could stand in a row (R2, R4), or BadInput."""
    if not _WORD.fullmatch(word := unaccented(typed)):
        raise BadInput(not_a_word(typed))
    return word


def not_a_word(typed: str) -> str:
    """Why `read_word` refuses this."""
    if not unicodedata.normalize("NFC", typed).isalpha():
        return tr("{text} is not a plain word of letters only", text=quoted(typed))
    if foreign := [letter for letter in unaccented(typed) if letter not in ALPHABET]:
        return tr("there is no tile for {text}; the tiles run from A to Z", text=quoted(foreign[0]))
    return tr(
        "{text} does not fit a row of {fewest} to {most} letters",
        text=quoted(typed),
        fewest=SHORTEST_WORD,
        most=LONGEST_WORD,
    )
