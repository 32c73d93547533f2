"""What comes in the box: the course, the Marathon Cards, and the setup that a save carries."""

from functools import cache, cached_property
from typing import Annotated, Literal

from msgspec import Meta, Struct

from game.engine.files import ASSETS, load_toml

STARTING_TOKENS = 4
RUNNERS_PER_TOKEN = 100
PRESS_AREA_ROOM = 6
START = 0

_CARDS = 27
_FIRST_AID_STATIONS = 3
_FEWEST_CROSSINGS = 4
_LONGEST_MOVE = 6

Name = Annotated[str, Meta(min_length=1, max_length=24, pattern=r"^[^\x00-\x1f]*\Z")]

Kind = Literal[
    "start", "road", "card", "drop", "spin_drop", "first_aid", "move_bus", "move_fido", "escort"
]
Effect = Literal[
    "forward",
    "back",
    "drop",
    "rejoin",
    "move_bus",
    "move_fido",
    "escort",
    "first_aid",
    "spin_again",
]
_COUNTED_EFFECTS = ("forward", "back", "drop", "rejoin")


class _Data(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    pass


class Space(_Data, frozen=True):
    kind: Kind
    name: Name | None = None
    crossing: bool = False
    """Whether it is also a Press Bus Crossing."""

    def __post_init__(self) -> None:
        if self.crossing and self.safe:
            raise ValueError("a crossing cannot be at Start or First Aid")

    @property
    def safe(self) -> bool:
        """Whether no tokens change hands here."""
        return self.kind in ("start", "first_aid")


class Town(_Data, frozen=True):
    name: Name
    first: int


class Course(_Data, frozen=True, dict=True):
    """Spaces are numbered from Start, which is 0. The Finish is one past the last."""

    spinner: Annotated[int, Meta(ge=4, le=_LONGEST_MOVE)]
    arrow_to: int
    short_game_rounds: Annotated[int, Meta(ge=1, le=100)]
    runners: Annotated[tuple[Name, ...], Meta(min_length=6, max_length=6)]
    towns: Annotated[tuple[Town, ...], Meta(min_length=1, max_length=20)]
    spaces: Annotated[tuple[Space, ...], Meta(min_length=20, max_length=120)]

    def __post_init__(self) -> None:
        if self.spaces_of("start") != (START,):
            raise ValueError("the first space, and no other, must be the start")
        if len(self.first_aid) != _FIRST_AID_STATIONS:
            raise ValueError(f"there must be {_FIRST_AID_STATIONS} First Aid stations")
        if len(self.crossings) < _FEWEST_CROSSINGS:
            raise ValueError(f"there must be at least {_FEWEST_CROSSINGS} crossings")
        if len(self.fido_spaces) < len(self.spaces) // 2:
            raise ValueError("at least half of the spaces must be open to Fido")
        if not START < self.arrow_to <= self.last - _LONGEST_MOVE:
            raise ValueError(f"arrow_to must be a space from 1 to {self.last - _LONGEST_MOVE}")
        if not any(space.kind in ("drop", "spin_drop") for space in self.spaces[self.arrow_to :]):
            raise ValueError("the arrow's loop needs a space that drops runners")
        firsts = [town.first for town in self.towns]
        if firsts[0] != START or firsts != sorted(set(firsts)) or firsts[-1] > self.last:
            raise ValueError("the towns must follow the course in order from space 0")

    @cached_property
    def last(self) -> int:
        return len(self.spaces) - 1

    @cached_property
    def finish(self) -> int:
        return len(self.spaces)

    @cached_property
    def first_aid(self) -> tuple[int, ...]:
        return self.spaces_of("first_aid")

    @cached_property
    def crossings(self) -> tuple[int, ...]:
        return tuple(number for number, space in enumerate(self.spaces) if space.crossing)

    @cached_property
    def fido_spaces(self) -> tuple[int, ...]:
        return tuple(
            number for number, space in enumerate(self.spaces) if not (space.safe or space.crossing)
        )

    def spaces_of(self, kind: Kind) -> tuple[int, ...]:
        return tuple(number for number, space in enumerate(self.spaces) if space.kind == kind)

    def town_at(self, space: int) -> str:
        return next(town.name for town in reversed(self.towns) if town.first <= space)

    def first_aid_behind(self, space: int) -> int:
        """The nearest station that is not ahead, or Start if there is none."""
        return max((station for station in self.first_aid if station <= space), default=START)

    def destination(self, origin: int, steps: int, tokens: int) -> int:
        """Where a count ends. Negative steps go back along the course, never the arrow."""
        reached = origin + steps
        if reached <= self.last:
            return max(reached, START)
        return self.arrow_to + reached - self.finish if tokens else self.finish


class Card(_Data, frozen=True):
    title: Name
    story: Annotated[str, Meta(min_length=1, max_length=120, pattern=r"^[^\x00-\x1f]*\Z")]
    effect: Effect
    amount: Annotated[int, Meta(ge=0, le=_LONGEST_MOVE)] = 0
    """Spaces to move, or tokens to drop or take back."""

    def __post_init__(self) -> None:
        if (self.effect in _COUNTED_EFFECTS) != bool(self.amount):
            needs = "takes no" if self.amount else "needs an"
            raise ValueError(f"the effect {self.effect!r} {needs} amount")


Cards = Annotated[tuple[Card, ...], Meta(min_length=_CARDS, max_length=_CARDS)]


class CardFile(_Data, frozen=True):
    cards: Cards


class Setup(_Data, frozen=True):
    course: Course
    cards: Cards
    short_game: bool = False


@cache
def standard_setup(short_game: bool = False) -> Setup:
    course = load_toml(ASSETS / "marathon" / "course.toml", Course)
    cards = load_toml(ASSETS / "marathon" / "cards.toml", CardFile).cards
    return Setup(course, cards, short_game)
