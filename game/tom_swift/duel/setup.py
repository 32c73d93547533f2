"""What a duel is played with, as a save carries it."""

from typing import Annotated

from msgspec import Meta, Struct

from game.engine.chance import Chance
from game.engine.files import ASSETS, load_toml
from game.engine.rules import BaseSetup, Options
from game.engine.seats import Help
from game.tom_swift.cards import Points
from game.tom_swift.gun import Hole, Range
from game.tom_swift.gun.range_files import PRINTED, find_range


class Numbers(Struct, frozen=True, forbid_unknown_fields=True):
    """numbers.toml explains them."""

    marbles: Annotated[int, Meta(ge=1, le=10)]
    ring: Annotated[float, Meta(ge=0, le=20)]
    ring_percent: Annotated[int, Meta(ge=0, le=100)]
    knock_factor: Annotated[int, Meta(ge=1, le=10)]
    hole_points: dict[Hole, Points]


class Setup(BaseSetup, frozen=True):
    table: Range
    numbers: Numbers
    helps: tuple[Help, ...] = ()

    def __post_init__(self) -> None:
        if self.table.marbles or self.table.holes.keys() - self.numbers.hole_points.keys():
            raise ValueError("a duel needs a value for each hole, and no marble but the players'")

    def help(self, seat: int) -> Help:
        return self.helps[seat] if seat < len(self.helps) else "regular"


def new_setup(options: Options, chance: Chance) -> Setup:
    numbers = load_toml(ASSETS / "duel" / "numbers.toml", Numbers)
    return Setup(find_range(options.board or PRINTED).open_play, numbers, options.helps)
