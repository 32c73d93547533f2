"""Running, and all that a landing brings about, in the order of ruling R2."""

from typing import assert_never

from game.marathon import events, pieces, tokens
from game.marathon.setup import Effect, Kind
from game.marathon.turn import Turn


def run(turn: Turn, steps: int) -> None:
    race, seat = turn.race, turn.seat
    origin = race.positions[seat]
    space = turn.course.destination(origin, steps, race.tokens[seat])
    if race.escort is not None and space == race.barred_space(seat):
        turn.events.append(events.Blocked(seat, space, race.escort))
        turn.end()
        return
    if origin + steps > turn.course.last and race.tokens[seat]:
        origin = take_arrow(turn, origin)
    if space != origin:
        turn.events.append(events.Ran(seat, origin, space))
    race.positions[seat] = space
    land(turn, space)


def take_arrow(turn: Turn, origin: int) -> int:
    course, seat = turn.course, turn.seat
    if origin != course.last:
        turn.events.append(events.Ran(seat, origin, course.last))
    turn.events.append(events.TookArrow(seat, course.arrow_to, turn.race.tokens[seat]))
    return course.arrow_to


def land(turn: Turn, space: int) -> None:
    race = turn.race
    if space == turn.course.finish or (space == race.fido and pieces.bite(turn, turn.seat)):
        turn.end()
        return
    if race.positions.count(space) > 1:
        tokens.give_tokens(turn, space)
    if race.receivers:
        race.decision = "give"
    else:
        finish_landing(turn)


def choose_receiver(turn: Turn, receiver: int) -> None:
    race = turn.race
    tokens.give(turn, receiver)
    if race.tokens[turn.seat]:
        race.receivers = tuple(seat for seat in race.receivers if seat != receiver)
    else:
        race.receivers = ()
        finish_landing(turn)


def finish_landing(turn: Turn) -> None:
    space = turn.race.positions[turn.seat]
    if space == turn.race.bus:
        tokens.pick_up_entries(turn, [turn.seat], "landed")
    obey(turn, turn.course.spaces[space].kind, turn.race.setup.numbers.tokens_lost_on_a_space)


def obey(turn: Turn, instruction: Kind | Effect, amount: int) -> None:
    """Do as a space or a card says."""
    match instruction:
        case "road" | "start":
            turn.end()
        case "card":
            draw_card(turn)
        case "move_fido":
            turn.race.decision = "fido"
        case "move_bus":
            turn.race.decision = "bus"
        case "escort":
            pieces.take_escort(turn)
            turn.end()
        case "first_aid":
            pieces.send_to_first_aid(turn, turn.seat)
            turn.end()
        case "drop":
            tokens.start_dropping(turn, amount)
        case "spin_drop":
            tokens.ask_for_drop_spin(turn)
        case "forward":
            run(turn, amount)
        case "back":
            run(turn, -amount)
        case "rejoin":
            tokens.rejoin(turn, amount)
            turn.end()
        case "spin_again":
            turn.race.card, turn.race.decision = None, "spin"
        case _:
            assert_never(instruction)


def draw_card(turn: Turn) -> None:
    race = turn.race
    if race.card is not None:
        turn.spare(turn.seat, "no_second_card")
        turn.end()
        return
    race.card = race.last_card = turn.deck[0]
    turn.deck = (*turn.deck[1:], race.card)
    turn.events.append(events.CardDrawn(turn.seat, race.card))
    card = race.setup.cards[race.card]
    obey(turn, card.effect, card.amount)
