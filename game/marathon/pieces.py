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
    send_to_first_aid(turn, seat)
    return True


def send_to_first_aid(turn: Turn, seat: int) -> None:
    origin = turn.race.positions[seat]
    station = turn.course.first_aid_behind(origin)
    if station != origin:
        turn.race.positions[seat] = station
        turn.events.append(events.SentBack(seat, origin, station))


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
