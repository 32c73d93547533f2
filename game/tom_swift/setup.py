"""Everything in the box, as a save carries it."""

from functools import cache
from typing import Annotated

from msgspec import Meta, Struct

from game.engine.chance import Chance
from game.engine.files import ASSETS, load_toml
from game.engine.rules import Options
from game.tom_swift.board import Board
from game.tom_swift.cards import Decks
from game.tom_swift.gun import Table, load_table

SHORT_GAME_ROUNDS = 10


class Setup(Struct, frozen=True, forbid_unknown_fields=True):
    board: Board
    decks: Decks
    table: Table
    round_limit: Annotated[int, Meta(ge=1, le=1000)] | None = None
    """In the short game, how many rounds come before the last shots."""


@cache
def load_board() -> Board:
    return load_toml(ASSETS / "tom_swift" / "board.toml", Board)


@cache
def load_decks() -> Decks:
    return load_toml(ASSETS / "tom_swift" / "cards.toml", Decks)


def new_setup(options: Options, chance: Chance) -> Setup:
    round_limit = SHORT_GAME_ROUNDS if "short_game" in options.switches else None
    return Setup(load_board(), load_decks(), load_table(), round_limit)
