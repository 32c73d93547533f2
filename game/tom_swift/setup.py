"""Everything in the box, as a save carries it."""

from functools import cache
from typing import Annotated

from msgspec import Meta, Struct, field

from game.engine.chance import Chance
from game.engine.files import ASSETS, load_toml
from game.engine.rules import BaseSetup, Options
from game.tom_swift.board import Board, check_board
from game.tom_swift.cards import Decks, Points, check_decks
from game.tom_swift.gun import HOLES, Hole, Table, load_table

REVISION = 1
Rounds = Annotated[int, Meta(ge=1, le=1000)]

_FOLDER = ASSETS / "tom_swift"
_FORMAT_1_POINTS: dict[Hole, int] = {"25": 25, "50": 50, "75": 75, "100": 100, "finish": 25}


class Numbers(Struct, frozen=True, forbid_unknown_fields=True):
    """The defaults are save format 1's. Today's are in numbers.toml."""

    hole_points: dict[Hole, Points] = field(default_factory=_FORMAT_1_POINTS.copy)
    empty_deck_credit: Points = 25
    die_sides: Annotated[int, Meta(ge=2, le=6)] = 6

    def __post_init__(self) -> None:
        if len(self.hole_points) != len(HOLES):
            raise ValueError(f"hole_points needs each of {', '.join(HOLES)}")


class _NumbersFile(Numbers, frozen=True, kw_only=True):
    short_game_rounds: Rounds


class Setup(BaseSetup, frozen=True):
    board: Board
    decks: Decks
    table: Table
    round_limit: Rounds | None = None
    """In the short game, how many rounds come before the last shots."""
    numbers: Numbers = field(default_factory=Numbers)


@cache
def standard_setup(short_game: bool = False) -> Setup:
    today = load_toml(_FOLDER / "numbers.toml", _NumbersFile)
    return Setup(
        load_toml(_FOLDER / "board.toml", Board, check_board),
        load_toml(_FOLDER / "cards.toml", Decks, check_decks),
        load_table(),
        today.short_game_rounds if short_game else None,
        Numbers(today.hole_points, today.empty_deck_credit, today.die_sides),
        revision=REVISION,
    )


def new_setup(options: Options, chance: Chance) -> Setup:
    return standard_setup("short_game" in options.switches)
