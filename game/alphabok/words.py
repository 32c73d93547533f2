"""The dictionary (R4): sorted word lists, graded by how well known the words are."""

from bisect import bisect_left, bisect_right
from enum import IntEnum
from functools import cache
from typing import Literal

from game.engine.files import ASSETS

Verdict = Literal["word", "unfinished", "unknown"]
"""`unfinished` is no word yet, but begins one."""


class Tier(IntEnum):
    """Each word is in one tier. The program never offers a word beyond RARE."""

    COMMON = 0
    """An ordinary vocabulary."""
    EVERYDAY = 1
    """With COMMON, all that puzzles, laid rows and demos use."""
    FAMILIAR = 2
    """What hints fall back on."""
    RARE = 3
    """Little-known words, offered only as the one change that wins."""
    ACCEPTED = 4
    """The rest of the dictionary: the obscure, the contrived and the grim."""
    DELICATE = 5
    """Proper words that a museum would rather not put on its wall."""
    OFFENSIVE = 6
    """Slurs and obscenities, which family play does not accept."""


@cache
def _text(tier: Tier) -> str:
    return (ASSETS / "alphabok" / "words" / f"{tier.name.lower()}.txt").read_text("ascii")


def listed(tier: Tier) -> list[str]:
    return _text(tier).split()


def section(letter: str, tier: Tier) -> str:
    """The lines of a tier's words that start with a letter."""
    text = _text(tier)

    def initial(place: int) -> str:
        return text[text.rfind("\n", 0, place) + 1]

    start = bisect_left(range(len(text)), letter, key=initial)
    return text[start : bisect_right(range(len(text)), letter, key=initial)]


@cache
def starting_with(letter: str, tier: Tier) -> list[str]:
    """Play takes a tier a letter at a time, since splitting the largest would outlast a frame."""
    return section(letter, tier).split()


def _following(text: str, tier: Tier) -> str:
    """Of a tier's words with the same first letter, the first that does not sort before `text`."""
    words = starting_with(text[0], tier)
    place = bisect_left(words, text)
    return words[place] if place < len(words) else ""


def tier_of(word: str) -> Tier | None:
    return next((tier for tier in Tier if word and _following(word, tier) == word), None)


def judge(text: str, family: bool = False) -> Verdict:
    nearest = [_following(text, tier) for tier in Tier if not (family and tier is Tier.OFFENSIVE)]
    if text in nearest:
        return "word"
    return "unfinished" if any(word.startswith(text) for word in nearest) else "unknown"
