"""What a game must provide. Seats are numbered clockwise from 0, as they were listed."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, ClassVar, Generic, NamedTuple, Protocol, TypeAlias, TypeVar

from msgspec import Meta, Struct

from game.engine.chance import Chance
from game.engine.seats import Help, Level
from game.engine.story import Story
from game.engine.thinking import Job, Thinking

Setup = TypeVar("Setup")
State = TypeVar("State")
Move = TypeVar("Move")
View = TypeVar("View")
_SetupIn = TypeVar("_SetupIn", contravariant=True)
_ViewOut = TypeVar("_ViewOut", covariant=True)

Player: TypeAlias = Callable[[View, Chance], Thinking[Move]]
"""A computer player: from its own view and its own chance, a move."""


Text = Annotated[str, Meta(max_length=2000)]
"""Words that a save holds. The bound is the format's own, and may never be lowered."""

Bends = Annotated[
    tuple[tuple[Annotated[float, Meta(ge=0, le=1920)], Annotated[float, Meta(ge=0, le=1080)]], ...],
    Meta(min_length=3, max_length=1000),
]
"""The shape of a track: points on a table of 1920 by 1080, through which it curves."""


class BaseSetup(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """All that a game's rules use, which a save carries whole.

    A field's default is what saves made before that field were played with, so it never changes.
    """

    revision: Annotated[int, Meta(ge=1)] = 1
    """Of the rules. A corrected rule asks this, so that old games stay as they were played."""


class Event(Struct, frozen=True):
    """Something that the whole table saw happen. An event never holds a secret."""

    reveals: ClassVar[bool] = False
    """Whether anyone learned something by it, such as a roll or a card. Undo stops there."""


class Result(Struct, frozen=True):
    """How a game stands, in the terms of the command line's result line."""

    order: Sequence[int]
    """The seats in turn order, opener first."""
    turns: int
    winners: Sequence[int]
    """Places in `order`; empty while the game is unfinished."""
    final: dict[str, Any]
    """The game's own figures. Lists follow `order`."""


class Standing(Struct, frozen=True):
    """A saved game in a few words, none of which gives a secret away."""

    scores: Sequence[str]
    """For each place in the turn order."""
    caption: str = ""


class Attempt(NamedTuple):
    """A shot at a hole, for a player's record of accuracy."""

    seat: int
    hole: str
    sunk: bool


SHORT_GAME, HOUSE_RULES, FAMILY = "short_game", "house_rules", "family"
"""Switches that mean the same in every game that has them."""
OWN_BOARD = "own_board"
"""Is put among a match's switches when its board came from a file."""


class Visit(NamedTuple):
    """A game at a kiosk: seat 0 opens, and the game is cut to end in about so many minutes."""

    minutes: float
    people: int
    """They have the first seats."""
    seats: int


class Options(Struct, frozen=True):
    """What was chosen at table set-up or on the command line."""

    switches: frozenset[str] = frozenset()
    """The rule options that are on, by their keys in the game's `about.toml`."""
    phrase: str | None = None
    folder: Path | None = None
    """Where the player keeps files of their own. Demos, simulations and the kiosk have none."""
    board: str | None = None
    """A board to play on in place of the usual one, by its name or its file."""
    helps: tuple[Help, ...] = ()
    """Of each seat. `new_match` fills it in."""
    puzzle: str | None = None
    """A solitaire's ready-made puzzle, by its id."""
    visit: Visit | None = None


class Rules(Protocol[_SetupIn, State, Move, _ViewOut]):
    """Pure functions: none changes the state it is given. A module can be the Rules."""

    def start(self, setup: _SetupIn, seats: int, chance: Chance) -> tuple[State, Sequence[Event]]:
        """Lay out the table."""

    def to_move(self, state: State) -> int | None:
        """The seat whose decision is pending, or None once the game is over."""

    def legal_moves(self, state: State) -> Sequence[Move]:
        """The pending choices. Open-ended moves are not listed; `apply` checks them."""

    def apply(self, state: State, move: Move, chance: Chance) -> tuple[State, Sequence[Event]]:
        """The next state and what happened, or IllegalMove."""

    def view(self, state: State, seat: int | None) -> _ViewOut:
        """What a seat may know, or with None what the whole table may."""

    def result(self, state: State) -> Result: ...


@dataclass(frozen=True)
class Game(Generic[Setup, State, Move, View]):
    """Everything about a game that needs no screen."""

    name: str
    sizes: range
    rules: Rules[Setup, State, Move, View]
    advance: Callable[[View, Any], View]
    """The table's view after an event. It is pure, and leaves the pending decision aside."""
    setup_type: type[Setup]
    """A `BaseSetup`. It checks that it can be played on, but no limit for new input."""
    move_type: Any
    """A Struct or a tagged union of them, for reading moves from a save."""
    new_setup: Callable[[Options, Chance], Setup]
    computer: Callable[[Level], Player[View, Move]]
    """Makes a player for one seat of one match, so the player may remember a plan."""
    standing: Callable[[dict[str, Any], bool], Standing]
    """Words a result's `final`, given whether the game is finished."""
    revision: int = 1
    """The latest revision of the rules, which `new_setup` gives to each new game."""
    job: Callable[[Thinking[Move]], Job[Move]] = Job
    """How its computers find the time to think."""
    story: Callable[[Sequence[tuple[State, Sequence[Event]]]], Story] | None = None
    """Tells a finished game from its states, each with the events that led to it."""
    check_board: Callable[[Path], str] | None = None
    """Gives the name of a board of one's own, or raises BadInput. None if it takes no such file."""
    attempt: Callable[[Event], Attempt | None] | None = None
    """The shot that an event tells of, if any. None for a game with nothing to aim at."""


AnyGame: TypeAlias = Game[Any, Any, Any, Any]


def roll_off(seats: Sequence[int], roll: Callable[[int], int]) -> int:
    """The seat with the highest roll. Those who tie for it roll again."""
    while len(seats) > 1:
        rolls = [roll(seat) for seat in seats]
        seats = [seat for seat, rolled in zip(seats, rolls, strict=True) if rolled == max(rolls)]
    return seats[0]


def clockwise_from(opener: int, seats: int) -> list[int]:
    return [(opener + step) % seats for step in range(seats)]
