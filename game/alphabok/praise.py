"""Praise for a fine word. It is only ever for one that the player thought of."""

from collections.abc import Mapping
from typing import NamedTuple

from game.alphabok.credit import hinted
from game.alphabok.tiles import AWKWARD
from game.alphabok.view import View
from game.alphabok.words import Tier, tier_of
from game.engine.language import tr, trn

_LONG, _LONG_FROM_FEW_TILES, _FEW_TILES = 9, 7, 60
_SHORTEST_PRAISED, _SHORTEST_FIND = 4, 6


class Praise(NamedTuple):
    cheer: str
    reason: str


def own_rows(view: View, tallies: Mapping[str, int]) -> list[int]:
    """Rows whose words were not laid, hinted or counted, and are fit to hold up."""
    given = {word for _, word in hinted(tallies)}.union(view.setup.head_start)
    return [
        number
        for number, row in enumerate(view.rows)
        if row.is_word
        and not (row.counted or row.text in given)
        and (tier_of(row.text) or 0) < Tier.DELICATE
    ]


def longest(view: View, tallies: Mapping[str, int]) -> str | None:
    return max((view.rows[row].text for row in own_rows(view, tallies)), key=len, default=None)


def praise_for(view: View, row: int, tallies: Mapping[str, int]) -> Praise | None:
    praise = _merit(view.rows[row].text, view) if view.rows[row].is_word else None
    return praise if praise and row in own_rows(view, tallies) else None


def _merit(word: str, view: View) -> Praise | None:
    name = word.upper()
    if len(word) >= (_LONG if view.setup.loose > _FEW_TILES else _LONG_FROM_FEW_TILES):
        reason = trn("{word} has {n} letter.", "{word} has {n} letters.", len(word), word=name)
        return Praise(tr("Splendid!"), reason)
    awkward = [letter for letter in word[1:] if letter in AWKWARD]
    if awkward and len(word) >= _SHORTEST_PRAISED:
        reason = tr("{word} is a fine home for the {letter}.", word=name, letter=awkward[0].upper())
        return Praise(tr("Neat!"), reason)
    if len(word) >= _SHORTEST_FIND and (tier_of(word) or 0) > Tier.EVERYDAY:
        return Praise(tr("Good find!"), tr("Not everyone would think of {word}.", word=name))
    return None
