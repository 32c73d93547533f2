"""Running, and all that a landing brings about, in the order of ruling R2."""

from typing import assert_never

from game.marathon import events, pieces, tokens
from game.marathon.setup import Effect, Kind
from game.marathon.turn import Turn


def run(turn: Turn, steps: int) -> None:
    race, seat = turn.race, turn.seat
    origin = race.positions[seat]
    space = race.landing(steps)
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
            visit_first_aid(turn)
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
        case "pick_up":
            tokens.pick_up_by_card(turn, amount)
            turn.end()
        case "give_to_leader":
            tokens.give_to_leader(turn)
            turn.end()
        case "spin_again":
            spin_again(turn)
        case _:
            assert_never(instruction)


def visit_first_aid(turn: Turn) -> None:
    race, seat = turn.race, turn.seat
    socks = race.knack(seat, "fresh_socks")
    if socks and race.tokens[seat] and race.positions[seat] in turn.course.first_aid:
        turn.use_knack(seat, socks.kind)
        tokens.start_dropping(turn, socks.amount)
    else:
        pieces.send_to_first_aid(turn, seat)
        turn.end()


def spin_again(turn: Turn) -> None:
    turn.race.decision = "spin"
    if turn.race.setup.revision == 1:
        turn.race.cards_drawn = 0


def draw_card(turn: Turn) -> None:
    """Cards go to the bottom, so none comes up twice in a turn until all have been drawn."""
    race, one_card_only = turn.race, turn.race.setup.revision == 1
    if race.cards_drawn == (1 if one_card_only else len(turn.deck)):
        turn.spare(turn.seat, "no_second_card" if one_card_only else "deck_used_up")
        turn.end()
        return
    top = race.last_card = turn.deck[0]
    race.cards_drawn += 1
    turn.deck = (*turn.deck[1:], top)
    turn.events.append(events.CardDrawn(turn.seat, top))
    card = race.setup.cards[top]
    obey(turn, card.effect, card.amount)
