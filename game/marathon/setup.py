"""What comes in the box: the course, the Marathon Cards, and the setup that a save carries."""

from functools import cache, cached_property
from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from game.engine.files import ASSETS, check_words, load_toml
from game.engine.language import marked, tr
from game.engine.rules import BaseSetup, Bends, Text

REVISION = 2
"""Revision 1 drew one card a spin, and kept both Fido and the passing of tokens off Start."""
START = 0

_CARDS = 27
_FIRST_AID_STATIONS = 3
_FEWEST_CROSSINGS = 4
_LONGEST_MOVE = 6

_LONGEST_NAME, _LONGEST_STORY = 24, 120
_SPACES = range(20, 121)

Amount = Annotated[int, Meta(ge=1, le=1000)]
Kind = Literal[
    "start", "road", "card", "drop", "spin_drop", "first_aid", "move_bus", "move_fido", "escort"
]
Effect = Literal[
    "forward",
    "back",
    "drop",
    "rejoin",
    "pick_up",
    "give_to_leader",
    "move_bus",
    "move_fido",
    "escort",
    "first_aid",
    "spin_again",
]
"""Only saves hold "rejoin", which brought back tokens that had left the game."""
_COUNTED_EFFECTS = ("forward", "back", "drop", "rejoin", "pick_up")
KnackKind = Literal["long_stride", "kick", "biscuits", "elbows", "press_pass", "fresh_socks"]


class _Data(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    pass


class Space(_Data, frozen=True):
    kind: Kind
    name: Text | None = None
    crossing: bool = False
    """Whether it is also a Press Bus Crossing."""

    def __post_init__(self) -> None:
        if self.crossing and self.kind in ("start", "first_aid"):
            raise ValueError(tr("a crossing cannot be at Start or First Aid"))


class Town(_Data, frozen=True):
    name: Text
    first: int


class Course(_Data, frozen=True, dict=True):
    """Spaces are numbered from Start, which is 0. The Finish is one past the last."""

    spinner: Annotated[int, Meta(ge=4, le=_LONGEST_MOVE)]
    arrow_to: int
    runners: Annotated[tuple[Text, ...], Meta(min_length=6, max_length=6)]
    towns: Annotated[tuple[Town, ...], Meta(min_length=1, max_length=1000)]
    spaces: Annotated[tuple[Space, ...], Meta(max_length=1000)]
    bends: Bends
    short_game_rounds: Amount | None = None
    """Only saves hold this. Their short game was stopped after so many rounds."""

    def __post_init__(self) -> None:
        """What a race needs in order to be played to its end."""
        if self.spaces_of("start") != (START,):
            raise ValueError(tr("the first space, and no other, must be the start"))
        if len(self.crossings) < _FEWEST_CROSSINGS:
            raise ValueError(
                tr("there must be at least {fewest} crossings", fewest=_FEWEST_CROSSINGS)
            )
        if len(self.fido_spaces) <= max(_FEWEST_CROSSINGS, len(self.spaces) // 2 - 1):
            raise ValueError(tr("at least half of the spaces must be open to Fido"))
        if not START < self.arrow_to <= self.last - _LONGEST_MOVE:
            raise ValueError(
                tr("arrow_to must be a space from 1 to {last}", last=self.last - _LONGEST_MOVE)
            )
        if not any(space.kind in ("drop", "spin_drop") for space in self.spaces[self.arrow_to :]):
            raise ValueError(tr("the arrow's loop needs a space that drops runners"))
        firsts = [town.first for town in self.towns]
        if firsts[0] != START or firsts != sorted(set(firsts)) or firsts[-1] > self.last:
            raise ValueError(tr("the towns must follow the course in order from space 0"))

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
        closed = {*self.first_aid, *self.crossings}
        return tuple(number for number in range(self.finish) if number not in closed)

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
    title: Text
    story: Text
    effect: Effect
    amount: Annotated[int, Meta(ge=0, le=_LONGEST_MOVE)] = 0
    """Spaces to move, or tokens to drop or pick up."""
    picture: Text = ""
    """The id of its art. A card with none, or an unknown one, shows a plain runner."""

    def __post_init__(self) -> None:
        if (self.effect in _COUNTED_EFFECTS) != bool(self.amount):
            spare, lacking = (
                marked("the effect {effect} takes no amount"),
                marked("the effect {effect} needs an amount"),
            )
            raise ValueError(tr(spare if self.amount else lacking, effect=repr(self.effect)))


class CardFile(_Data, frozen=True):
    cards: tuple[Card, ...]


class Knack(_Data, frozen=True):
    kind: KnackKind
    amount: Annotated[int, Meta(ge=0, le=20)] = 0


class _KnackFile(_Data, frozen=True):
    knacks: tuple[Knack, ...]


class Numbers(Struct, frozen=True, forbid_unknown_fields=True):
    """The defaults are save format 1's. Today's are in numbers.toml."""

    starting_tokens: Annotated[int, Meta(ge=1, le=20)] = 4
    runners_per_token: Amount = 100
    press_area_room: Annotated[int, Meta(ge=1, le=20)] = 6
    tokens_lost_on_a_space: Amount = 1


class _ShortGame(_Data, frozen=True):
    starting_tokens: int
    house_tokens: int
    course: Course


class Setup(BaseSetup, frozen=True):
    course: Course
    cards: Annotated[tuple[Card, ...], Meta(min_length=1, max_length=1000)]
    short_game: bool = False
    numbers: Numbers = Numbers()
    two_spins: bool = False
    """House rule H1."""
    knacks: tuple[Knack, ...] = ()
    """House rule H2: one for each runner, or none."""
    visit: bool = False
    """House rule H3: seat 0 opens, and the runners are dealt."""

    def __post_init__(self) -> None:
        if len(self.knacks) not in (0, len(self.course.runners)):
            raise ValueError(tr("there must be a knack for every runner, or none"))

    @property
    def round_limit(self) -> int | None:
        return self.course.short_game_rounds if self.short_game else None

    @property
    def fido_spaces(self) -> tuple[int, ...]:
        return self.course.fido_spaces[1:] if self.revision == 1 else self.course.fido_spaces

    def is_safe(self, space: int) -> bool:
        """Whether no tokens change hands there."""
        return space in self.course.first_aid or (space == START and self.revision == 1)


def check_name(name: str) -> None:
    check_words(name, _LONGEST_NAME)


def check_length(spaces: int) -> None:
    if spaces not in _SPACES:
        raise ValueError(
            tr(
                "a course has {fewest} to {most} spaces, not {spaces}",
                fewest=_SPACES[0],
                most=_SPACES[-1],
                spaces=spaces,
            )
        )


def check_course(course: Course) -> None:
    """The limits for a new course."""
    check_length(len(course.spaces))
    if len(course.first_aid) != _FIRST_AID_STATIONS:
        stations = len(course.first_aid)
        raise ValueError(
            tr(
                "there must be {needed} First Aid stations, not {stations}",
                needed=_FIRST_AID_STATIONS,
                stations=stations,
            )
        )
    for first in range(course.finish - course.spinner + 1):
        stretch = course.spaces[first : first + course.spinner]
        if all(space.kind in ("card", "move_fido") for space in stretch):
            raise ValueError(
                tr(
                    "spaces {first} to {last} are all for cards or Fido, "
                    "so a runner might never get past them",
                    first=first,
                    last=first + course.spinner - 1,
                )
            )
    named = (space.name for space in course.spaces if space.name is not None)
    for name in (*course.runners, *(town.name for town in course.towns), *named):
        check_name(name)


def check_card(card: Card) -> None:
    """The limits for a new card."""
    if card.effect == "rejoin":
        raise ValueError(tr("no card may bring back a token that has left the game"))
    check_name(card.title)
    if card.story:
        check_words(card.story, _LONGEST_STORY)


def check_cards(deck: CardFile) -> None:
    if len(deck.cards) != _CARDS:
        raise ValueError(
            tr("there must be {needed} cards, not {count}", needed=_CARDS, count=len(deck.cards))
        )
    for card in deck.cards:
        check_card(card)


@cache
def standard_setup(short_game: bool = False, house_rules: bool = False) -> Setup:
    folder = ASSETS / "marathon"
    numbers = load_toml(folder / "numbers.toml", Numbers)
    if short_game:
        short = load_toml(folder / "short.toml", _ShortGame, lambda it: check_course(it.course))
        tokens = short.house_tokens if house_rules else short.starting_tokens
        course, numbers = short.course, replace(numbers, starting_tokens=tokens)
    else:
        course = load_toml(folder / "course.toml", Course, check_course)
    return Setup(
        course,
        load_toml(folder / "cards.toml", CardFile, check_cards).cards,
        short_game,
        numbers,
        two_spins=house_rules,
        knacks=load_toml(folder / "knacks.toml", _KnackFile).knacks if house_rules else (),
        revision=REVISION,
    )
