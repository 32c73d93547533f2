"""What a player can do. Saves hold these, so their shapes are fixed. Rows are numbered from 0."""

from typing import TypeAlias

from msgspec import Struct

from game.alphabok.setup import Words, check_spelling


class _Move(Struct, frozen=True, forbid_unknown_fields=True, tag=str.lower):
    pass


class Edit(_Move, frozen=True, omit_defaults=True):
    """New text for one row or several, key letter included. The key alone clears a row."""

    rows: dict[int, str]
    own: Words = ()
    """Those of the new texts that are in the player's own list."""

    def __post_init__(self) -> None:
        check_spelling(self.own)


class Pin(_Move, frozen=True):
    """Protect a row's word from hints, or stop doing so."""

    row: int
    pinned: bool = True


class Learn(_Move, frozen=True):
    """Accept words that the player has listed, or asked to have counted."""

    words: Words

    def __post_init__(self) -> None:
        check_spelling(self.words)


Move: TypeAlias = Edit | Pin | Learn
