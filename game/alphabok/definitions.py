"""What words mean, in a line that is fit for a child. The text is English in every language.

There is a file for each first letter, small enough to read within a frame. Each line holds one
plain form, the words that take their meaning from it, its part of speech and the meaning:
`goose|geese|goose|n|a large water bird`.
A star after the part of speech marks a model-written meaning; the rest are from WordNet.
"""

import re
from functools import cache
from typing import NamedTuple

from game.engine.files import ASSETS

FOLDER = ASSETS / "alphabok" / "words" / "meanings"
GAP = "…"
LONGEST = 100
"""The most characters in a meaning."""

_WORD = re.compile("[a-z]{2,}")
_SHORTEST_ROOT = 4


class Meaning(NamedTuple):
    base: str
    """The plain form: `goose` for GEESE."""
    part: str
    """n, v, a (adjective), r (adverb) or x (any other)."""
    text: str


def meaning_of(word: str) -> Meaning | None:
    if not _WORD.fullmatch(word):
        return None
    lines = _meanings(word[0])
    place = lines.find(f"|{word}|")
    if place < 0:
        return None
    line = lines[lines.rfind("\n", 0, place) + 1 : lines.index("\n", place)]
    base, *_, part, text = line.split("|")
    return Meaning(base, part[0], text)


def define(word: str) -> str | None:
    """An inflection names its plain form: GEESE is "goose: a large water bird"."""
    if not (meaning := meaning_of(word)):
        return None
    return meaning.text if meaning.base == word else f"{meaning.base}: {meaning.text}"


def clue(word: str) -> str | None:
    """The meaning with the word and its kin blanked, or None if too little is left."""
    if not (meaning := meaning_of(word)):
        return None

    def hidden(found: re.Match[str]) -> str:
        other = found[0].lower()
        return GAP if _akin(other, word) or _akin(other, meaning.base) else found[0]

    text = re.sub("[A-Za-z]+", hidden, meaning.text)
    if GAP in text and len(re.findall("[A-Za-z]{4,}", text)) < 2:
        return None
    return text if meaning.base == word else f"{text} ({_form(word, meaning.part)})"


@cache
def _meanings(letter: str) -> str:
    path = FOLDER / f"{letter}.txt"
    return path.read_text("ascii") if path.exists() else ""


def _akin(other: str, word: str) -> bool:
    shorter, longer = sorted((other, word), key=len)
    if len(shorter) >= _SHORTEST_ROOT:
        return shorter in longer or longer.startswith(
            shorter[: max(_SHORTEST_ROOT, len(shorter) - 3)]
        )
    if len(shorter) < 3 or shorter in ("the", "and", "for"):
        return other == word
    return longer.startswith(shorter)


def _form(word: str, part: str) -> str:
    if part == "n":
        return "plural"
    if part == "v" and not word.endswith(("ing", "s")):
        return "past"
    ending = re.search("(ing|est|er|s)$", word)
    return f"ends in -{ending[0]}" if ending else "another form"
