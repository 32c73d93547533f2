"""Everything in the box, as a save carries it."""

from functools import cache
from pathlib import Path
from typing import Annotated

from msgspec import Meta, Struct, field
from msgspec.structs import replace

from game.engine.chance import Chance
from game.engine.files import ASSETS, load_toml
from game.engine.rules import HOUSE_RULES, SHORT_GAME, BaseSetup, Options
from game.engine.seats import Help
from game.tom_swift.board import AREAS, Area, Board, check_board
from game.tom_swift.cards import Decks, Points, check_decks
from game.tom_swift.gun import HOLES, Hole, Range, printed_range
from game.tom_swift.gun.range_files import load_range, shipped_ranges
from game.tom_swift.own_board import read_own_board

REVISION = 3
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
    table: Range
    round_limit: Rounds | None = None
    """In the short game, how many rounds come before the last shots."""
    numbers: Numbers = field(default_factory=Numbers)
    helps: tuple[Help, ...] = ()
    """By seat. A seat that is not listed is a regular."""
    either_die: bool = False
    """H1: whether a player may move by one die alone."""
    world_ranges: dict[Area, Range] = field(default_factory=dict)
    """H2: where an area's Ray Gun spaces shoot, if not on `table`."""
    tour_cards: Annotated[int, Meta(ge=0, le=10)] = 0
    """H5: the Score Cards that every tour pays on top of its prize."""
    plans_needed: Annotated[int, Meta(ge=1, le=len(AREAS))] = len(AREAS)
    """H4: how many different plans make the blueprint."""
    visit: bool = False
    """H4: seat 0 opens, the first Travel Cards are dealt, and passing a Ray Gun earns a shot."""

    def __post_init__(self) -> None:
        if len(self.table.holes) != len(HOLES):
            raise ValueError(f"the range needs each of the holes {', '.join(HOLES)}")
        for area, table in self.world_ranges.items():
            if set(table.holes) != set(HOLES) - {"finish"}:
                raise ValueError(f"the {area} range needs each scoring hole, and no Finish")

    def range_in(self, area: Area | None) -> Range:
        return self.world_ranges.get(area, self.table) if area else self.table

    @property
    def needs_every_plan(self) -> bool:
        return self.plans_needed == len(AREAS)

    def help(self, seat: int) -> Help:
        return self.helps[seat] if seat < len(self.helps) else "regular"


@cache
def standard_setup(short_game: bool = False) -> Setup:
    today = load_toml(_FOLDER / "numbers.toml", _NumbersFile)
    return Setup(
        load_toml(_FOLDER / "board.toml", Board, check_board),
        load_toml(_FOLDER / "cards.toml", Decks, check_decks),
        printed_range(),
        today.short_game_rounds if short_game else None,
        Numbers(today.hole_points, today.empty_deck_credit, today.die_sides),
        revision=REVISION,
    )


@cache
def world_ranges() -> dict[Area, Range]:
    return {area: load_range(shipped_ranges()[area]) for area in AREAS}


def new_setup(options: Options, chance: Chance) -> Setup:
    setup = replace(standard_setup(SHORT_GAME in options.switches), helps=options.helps)
    if options.board:
        own = read_own_board(Path(options.board), setup.board, setup.decks)
        setup = replace(setup, board=own.board, decks=own.decks)
    if HOUSE_RULES in options.switches:
        setup = replace(setup, either_die=True, world_ranges=world_ranges(), tour_cards=1)
    if "level_table" in options.switches:
        calm = {area: replace(table, lean=0, gusts=0) for area, table in setup.world_ranges.items()}
        setup = replace(setup, table=replace(setup.table, lean=0), world_ranges=calm)
    return setup


def check_own_board(path: Path) -> str:
    ours = standard_setup()
    return read_own_board(path, ours.board, ours.decks).name
