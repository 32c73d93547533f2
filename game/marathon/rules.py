"""Boston Marathon as the engine sees it. A move plays out in `landing`, `tokens` and `pieces`."""

from collections.abc import Sequence
from functools import lru_cache
from typing import assert_never

from game.engine.chance import Chance
from game.engine.errors import IllegalMove
from game.engine.rules import Result, clockwise_from, roll_off
from game.marathon import landing, pacing, pieces, tokens
from game.marathon.events import Opened, RaceEvent, Spun, TurnBegan
from game.marathon.moves import Drop, DropOne, Give, Move, MoveBus, MoveFido, Pace, PickRunner, Spin
from game.marathon.setup import START, Setup
from game.marathon.state import Decision, Race, State
from game.marathon.turn import Turn
from game.marathon.view import View

_SPIN = (Spin(),)

_EXPECTED: dict[Decision, str] = {
    "runner": "pick a runner that nobody has taken",
    "spin": "spin to run",
    "pace": "run one of the two numbers",
    "drop_spin": "spin for how many tokens to drop",
    "give": "give a token to a runner on this space who has not had one",
    "drop": "say how many of the dropped tokens hide",
    "bus": "put the Press Bus on another crossing, clear of a rival's escort",
    "fido": "put Fido on another space, clear of crossings, First Aid and a rival's escort",
    "over": "the race is over",
}


def start(setup: Setup, seats: int, chance: Chance) -> tuple[State, Sequence[RaceEvent]]:
    deck = tuple(chance.shuffled(range(len(setup.cards))))
    race = Race(
        setup,
        opener=0,
        seat=0,
        runners=[None] * seats,
        positions=[START] * seats,
        tokens=[setup.numbers.starting_tokens] * seats,
    )
    if setup.visit:
        race.runners = [*chance.shuffled(range(len(setup.course.runners)))[:seats]]
        race.decision = "spin"
        return State(race, deck), [TurnBegan(race.seat, race.round)]
    spins: list[Spun] = []

    def spin(seat: int) -> int:
        spins.append(Spun(seat, chance.roll(setup.course.spinner), "opening"))
        return spins[-1].number

    race.seat = race.opener = roll_off(range(seats), spin)
    race.spun = spins[-1].number
    return State(race, deck), [*spins, Opened(race.opener)]


def to_move(state: State) -> int | None:
    return None if state.race.winners else state.race.seat


def legal_moves(state: State) -> Sequence[Move]:
    race = state.race
    course = race.setup.course
    match race.decision:
        case "spin" | "drop_spin":
            return _SPIN
        case "drop":
            return [Drop(hidden) for hidden in range(min(race.to_drop, race.room_to_hide), -1, -1)]
        case "pace":
            return [Pace(steps) for steps in race.paces]
        case "fido":
            spaces = race.setup.fido_spaces
            return _placings(MoveFido, spaces, race.fido, race.barred_space(race.seat))
        case "bus":
            return _placings(MoveBus, course.crossings, race.bus, race.barred_space(race.seat))
        case "give":
            return [Give(seat) for seat in race.receivers]
        case "runner":
            runners = range(len(course.runners))
            return [PickRunner(runner) for runner in runners if runner not in race.runners]
        case "over":
            return ()


@lru_cache(maxsize=256)
def _placings(
    put: type[MoveFido | MoveBus], spaces: tuple[int, ...], present: int | None, barred: int | None
) -> tuple[Move, ...]:
    return tuple([put(space) for space in spaces if space != present and space != barred])


def apply(state: State, move: Move, chance: Chance) -> tuple[State, Sequence[RaceEvent]]:
    if move not in legal_moves(state) and not _is_an_old_drop(state.race, move):
        raise IllegalMove(f"that move is not allowed now: {_EXPECTED[state.race.decision]}")
    return carry_out(state, move, chance)


def _is_an_old_drop(race: Race, move: Move) -> bool:
    return isinstance(move, DropOne) and race.decision == "drop" and race.setup.revision == 1


def carry_out(state: State, move: Move, chance: Chance) -> tuple[State, Sequence[RaceEvent]]:
    """Apply a move that is known to be legal."""
    turn = Turn(state, chance)
    match move:
        case Spin() if state.race.decision == "drop_spin":
            tokens.start_dropping(turn, turn.spin(turn.seat, "drop"))
        case Spin() if state.race.setup.two_spins:
            pacing.spin_twice(turn)
        case Spin():
            landing.run(turn, turn.spin(turn.seat, "run"))
        case Pace():
            pacing.set_off(turn, move.steps)
        case Drop():
            tokens.drop(turn, move.hidden, state.race.to_drop - move.hidden)
        case DropOne():
            tokens.drop(turn, int(move.hide), int(not move.hide))
        case MoveFido():
            pieces.move_fido(turn, move.space)
        case MoveBus():
            pieces.move_bus(turn, move.space)
        case Give():
            landing.choose_receiver(turn, move.receiver)
        case PickRunner():
            turn.pick_runner(move.runner)
        case _:
            assert_never(move)
    return State(turn.race, turn.deck), turn.events


def view(state: State, seat: int | None) -> View:
    deciding = seat is None or seat == state.race.seat
    return View(state.race.copy(), legal_moves(state) if deciding else ())


def result(state: State) -> Result:
    race = state.race
    order = clockwise_from(race.opener, len(race.positions))
    spaces, finish = [race.positions[seat] for seat in order], race.setup.course.finish
    return Result(
        order,
        race.turns,
        winners=[place for place, seat in enumerate(order) if seat in race.winners],
        final={
            "tokens": [race.tokens[seat] for seat in order],
            "press_area": race.press_area,
            "removed": race.removed,
            "positions": spaces,
            "finisher": spaces.index(finish) if finish in spaces else None,
        },
    )
