"""The Press Bus, Fido and the Police Escort."""

from game.marathon import events, tokens
from game.marathon.turn import Turn


def move_bus(turn: Turn, space: int) -> None:
    turn.events.append(events.BusMoved(turn.seat, turn.race.bus, space))
    turn.race.bus = space
    tokens.pick_up_entries(turn, turn.race.standing_on(space), "parked")
    turn.end()


def move_fido(turn: Turn, space: int) -> None:
    turn.events.append(events.FidoMoved(turn.seat, turn.race.fido, space))
    turn.race.fido = space
    for seat in turn.race.standing_on(space):
        bite(turn, seat)
    turn.end()


def bite(turn: Turn, seat: int) -> bool:
    """Set Fido on a runner, and say whether he got through."""
    if seat == turn.race.escort:
        turn.spare(seat, "escort_stops_fido")
        return False
    turn.events.append(events.Bitten(seat, turn.race.positions[seat]))
    space, biscuits = turn.race.positions[seat], turn.race.knack(seat, "biscuits")
    if biscuits and space - biscuits.amount > turn.course.first_aid_behind(space):
        turn.use_knack(seat, biscuits.kind)
        _send_back(turn, seat, space - biscuits.amount)
    else:
        send_to_first_aid(turn, seat)
    return True


def send_to_first_aid(turn: Turn, seat: int) -> None:
    _send_back(turn, seat, turn.course.first_aid_behind(turn.race.positions[seat]))


def _send_back(turn: Turn, seat: int, space: int) -> None:
    origin = turn.race.positions[seat]
    if space != origin:
        turn.race.positions[seat] = space
        turn.events.append(events.SentBack(seat, origin, space))


def take_escort(turn: Turn) -> None:
    race, previous = turn.race, turn.race.escort
    if previous == turn.seat:
        turn.spare(turn.seat, "already_escorted")
        return
    race.escort = turn.seat
    turn.events.append(events.EscortTaken(turn.seat, previous))
    if previous is None:
        return
    if race.positions[previous] == race.fido:
        bite(turn, previous)
    elif race.positions[previous] == race.bus:
        tokens.pick_up_entries(turn, [previous], "exposed")
