"""Tom Swift as the engine plays it: the deal, the pending decision and the result."""

from collections.abc import Sequence

from game.engine.chance import Chance
from game.engine.errors import IllegalMove
from game.engine.rules import Event, Result, clockwise_from, roll_off
from game.tom_swift.board import AREAS, RESERVE
from game.tom_swift.events import OpenerFound, OpeningRolled
from game.tom_swift.gun import Shot, check_shot
from game.tom_swift.moves import Choose, Draw, Go, Move, Roll, Swap
from game.tom_swift.setup import Setup
from game.tom_swift.state import Hand, Phase, State
from game.tom_swift.turn import Next, Turn, throw_dice
from game.tom_swift.view import View, seen_from

_EXPECTED: dict[Phase, str] = {
    "draw": "it is time to draw a Travel Card",
    "choose": "it is time to choose a Travel Card that is open to you",
    "roll": "it is time to roll the dice",
    "go": "it is time to move by one of the dice, or by both",
    "swap": "it is time to swap with another player who holds a Travel Card",
    "shoot": "it is time to shoot",
    "over": "the game is over",
}


def start(setup: Setup, seats: int, chance: Chance) -> tuple[State, Sequence[Event]]:
    rolls: list[OpeningRolled] = []

    def roll_to_open(seat: int) -> int:
        rolls.append(OpeningRolled(seat, throw_dice(setup, chance), len(rolls) >= seats))
        return sum(rolls[-1].dice)

    decks = setup.decks
    state = State(
        setup=setup,
        hands=[Hand() for _ in range(seats)],
        plan_piles={area: tuple(chance.shuffled(decks.plan_scores[area])) for area in AREAS},
        score_deck=tuple(chance.shuffled(decks.score_cards)),
        swift_deck=tuple(chance.shuffled(decks.swift_cards)),
        opener=0 if setup.visit else roll_off(range(seats), roll_to_open),
    )
    turn = Turn(state, chance)
    if setup.visit:
        turn.deal_travel_cards()
    else:
        turn.events += [*rolls, OpenerFound(state.opener)]
    state.phase = turn.begin()
    return state, turn.events


def to_move(state: State) -> int | None:
    return None if state.phase == "over" else state.seat


def legal_moves(state: State) -> Sequence[Move]:
    match state.phase:
        case "draw":
            return [Draw()]
        case "choose":
            return _travel_choices(state)
        case "roll":
            return [Roll()]
        case "go":
            return [Go(spaces) for spaces in state.distances]
        case "swap":
            return [Swap(rival) for rival in state.travelling_rivals]
        case "shoot" | "over":
            return []


def _travel_choices(state: State) -> list[Choose]:
    """Any free area (R2, R3), and the Reserve when none of them has a plan to offer (R1)."""
    free, plans = state.free_areas, state.hand.plans
    choices = [Choose(area) for area in free]
    if state.holder(RESERVE) is None and all(area in plans for area in free):
        choices += [Choose(area, reserve=True) for area in AREAS if area not in plans]
    return choices


def apply(state: State, move: Move, chance: Chance) -> tuple[State, Sequence[Event]]:
    if isinstance(move, Shot) and state.phase == "shoot":
        check_shot(state.table, move)
    elif move not in legal_moves(state):
        raise IllegalMove(_EXPECTED[state.phase])
    turn = Turn(state.copy(), chance)
    turn.state.phase = _play(turn, move) or turn.shoot_in_passing() or turn.pass_on()
    return turn.state, turn.events


def _play(turn: Turn, move: Move) -> Next:
    match move:
        case Draw():
            return turn.draw_travel_card()
        case Choose(area, reserve):
            return turn.choose_travel_card(area, reserve)
        case Roll():
            return turn.roll()
        case Go(spaces):
            return turn.travel(spaces, by_card=False)
        case Swap(rival):
            turn.swap_places(rival)
            return None
        case Shot():
            return turn.shoot(move)


def view(state: State, seat: int | None) -> View:
    return seen_from(state, seat, legal_moves(state) if seat == state.seat else ())


def result(state: State) -> Result:
    order = clockwise_from(state.opener, len(state.hands))
    hands = [state.hands[seat] for seat in order]
    return Result(
        order=order,
        turns=state.turn,
        winners=sorted(order.index(seat) for seat in state.winners),
        final={
            "scores": [hand.total for hand in hands],
            "plans": [len(hand.plans) for hand in hands],
            "finisher": None if state.finisher is None else order.index(state.finisher),
        },
    )
