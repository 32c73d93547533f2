"""What a game must provide. Seats are numbered clockwise from 0, as they were listed."""

from collections.abc import Callable, Generator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, ClassVar, Generic, Protocol, TypeAlias, TypeVar

from msgspec import Struct

from game.engine.chance import Chance
from game.engine.seats import Level

T = TypeVar("T")
Setup = TypeVar("Setup")
State = TypeVar("State")
Move = TypeVar("Move")
View = TypeVar("View")
_SetupIn = TypeVar("_SetupIn", contravariant=True)
_ViewOut = TypeVar("_ViewOut", covariant=True)

Thinking: TypeAlias = Generator[None, None, T]
"""Long work that yields at least once a millisecond, so that it never stalls a frame."""

Player: TypeAlias = Callable[[View, Chance], Thinking[Move]]
"""A computer player: from its own view and its own chance, a move."""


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


class Options(Struct, frozen=True):
    """What was chosen at table set-up or on the command line."""

    switches: frozenset[str] = frozenset()
    """The rule options that are on, by their keys in the game's `about.toml`."""
    phrase: str | None = None
    folder: Path | None = None
    """Where the player keeps files of their own. Demos, simulations and the kiosk have none."""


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
    setup_type: type[Setup]
    """The board, decks and options, which a save carries whole. It validates itself."""
    move_type: Any
    """A Struct or a tagged union of them, for reading moves from a save."""
    new_setup: Callable[[Options, Chance], Setup]
    computer: Callable[[Level], Player[View, Move]]
    """Makes a player for one seat of one match, so the player may remember a plan."""


AnyGame: TypeAlias = Game[Any, Any, Any, Any]


def finish(thinking: Thinking[T]) -> T:
    """Think to the end at once, where there is no frame to keep moving."""
    try:
        while True:
            next(thinking)
    except StopIteration as done:
        answer: T = done.value
        return answer


def roll_off(seats: Sequence[int], roll: Callable[[int], int]) -> int:
    """The seat with the highest roll. Those who tie for it roll again."""
    while len(seats) > 1:
        rolls = [roll(seat) for seat in seats]
        seats = [seat for seat, rolled in zip(seats, rolls, strict=True) if rolled == max(rolls)]
    return seats[0]


def clockwise_from(opener: int, seats: int) -> list[int]:
    return [(opener + step) % seats for step in range(seats)]
