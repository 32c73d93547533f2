"""The rules of Fetch. Nothing is hidden, so the state is its own view."""

from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from game.engine.errors import IllegalMove
from game.engine.rules import BaseSetup, Bends, Event, Game, Result, Standing, clockwise_from


class Setup(BaseSetup, frozen=True):
    stones: Annotated[int, Meta(ge=2, le=40)]
    longest_walk: Annotated[int, Meta(ge=1)]
    bends: Bends


class State(Struct, frozen=True):
    setup: Setup
    order: list[int]
    dog: int = 0
    turns: int = 0


class Walk(Struct, frozen=True):
    to: int


class Walked(Event, frozen=True):
    seat: int
    origin: int
    to: int


def advance(view, event):
    return replace(view, dog=event.to, turns=view.turns + 1)


class Rules:
    def start(self, setup, seats, chance):
        return State(setup, clockwise_from(chance.below(seats), seats)), []

    def to_move(self, state):
        over = state.dog == state.setup.stones
        return None if over else state.order[state.turns % len(state.order)]

    def legal_moves(self, state):
        furthest = min(state.dog + state.setup.longest_walk, state.setup.stones)
        return [Walk(to) for to in range(state.dog + 1, furthest + 1)]

    def apply(self, state, move, chance):
        if move not in self.legal_moves(state):
            raise IllegalMove("Fido cannot walk there")
        event = Walked(self.to_move(state), state.dog, move.to)
        return advance(state, event), [event]

    def view(self, state, seat):
        return state

    def result(self, state):
        winners = [(state.turns - 1) % len(state.order)] if self.to_move(state) is None else []
        return Result(state.order, state.turns, winners, {"seats": len(state.order)})


def play_at_random(view, chance):
    yield
    return chance.choice(Rules().legal_moves(view))


GAME = Game(
    name="fetch",
    sizes=range(2, 5),
    rules=Rules(),
    advance=advance,
    setup_type=Setup,
    move_type=Walk,
    new_setup=lambda options, chance: Setup(
        14, 3, ((260, 620), (760, 300), (1200, 620), (1660, 340))
    ),
    computer=lambda level: play_at_random,
    standing=lambda final, finished: Standing([""] * final["seats"]),
)
