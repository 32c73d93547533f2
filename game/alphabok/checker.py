"""A second opinion on a finished board. It shares no logic with the solver or the rules."""

from collections import Counter
from collections.abc import Collection, Sequence
from functools import cache

from game.alphabok.tiles import standard_numbers
from game.alphabok.words import Tier, listed


@cache
def _dictionary(widest: Tier) -> frozenset[str]:
    return frozenset(word for tier in Tier if tier <= widest for word in listed(tier))


def faults(
    keys: str,
    words: Sequence[str],
    widest: Tier = Tier.OFFENSIVE,
    allow_repeats: bool = False,
    own_words: Collection[str] = (),
) -> list[str]:
    """Everything that keeps these words from winning, so nothing for a solution."""
    found = []
    if [word[:1] for word in words] != list(keys):
        found.append("the first letters do not spell the phrase")
    for word, times in Counter(words).items():
        if word not in _dictionary(widest) and word not in own_words:
            found.append(f"{word} is not in the word list")
        if times > 1 and not allow_repeats:
            found.append(f"{word} is repeated")
    if Counter("".join(words)) != standard_numbers().tiles:
        found.append("the words do not use exactly the tiles in the box")
    return found
