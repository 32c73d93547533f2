"""How tokens change hands: given, dropped, hidden, picked up and taken back."""

from game.marathon import events
from game.marathon.turn import Turn


def give_tokens(turn: Turn, space: int) -> None:
    """Give one to each rival here, or with too few leave them in `race.receivers`."""
    race = turn.race
    rivals = [seat for seat in race.standing_on(space) if seat != turn.seat]
    if turn.course.spaces[space].safe:
        turn.spare(turn.seat, "safe_space")
    elif not race.tokens[turn.seat]:
        turn.spare(turn.seat, "nothing_to_give")
    elif race.tokens[turn.seat] < len(rivals):
        race.receivers = tuple(rivals)
    else:
        for rival in rivals:
            give(turn, rival)


def give(turn: Turn, receiver: int) -> None:
    turn.race.tokens[turn.seat] -= 1
    turn.race.tokens[receiver] += 1
    turn.events.append(events.Gave(turn.seat, receiver))


def ask_for_drop_spin(turn: Turn) -> None:
    if turn.race.tokens[turn.seat]:
        turn.race.decision = "drop_spin"
    else:
        turn.spare(turn.seat, "nothing_to_drop")
        turn.end()


def start_dropping(turn: Turn, count: int) -> None:
    race, seat = turn.race, turn.seat
    race.to_drop = min(count, race.tokens[seat])
    if race.to_drop:
        turn.events.append(events.MustDrop(seat, race.to_drop, race.positions[seat]))
    else:
        turn.spare(seat, "nothing_to_drop")
    go_on_dropping(turn)


def drop(turn: Turn, hide: bool) -> None:
    race = turn.race
    turn.events.append(events.Dropped(turn.seat, hide, race.press_area_full))
    race.tokens[turn.seat] -= 1
    race.to_drop -= 1
    if hide:
        race.press_area += 1
        race.has_hidden = True
    else:
        race.removed += 1
    go_on_dropping(turn)


def go_on_dropping(turn: Turn) -> None:
    race = turn.race
    if not race.to_drop:
        finish_dropping(turn)
    elif race.press_area_full:
        drop(turn, hide=False)
    else:
        race.decision = "drop"


def finish_dropping(turn: Turn) -> None:
    race = turn.race
    if race.has_hidden:
        race.has_hidden = False
        rivals = [seat for seat in race.standing_on(race.bus) if seat != turn.seat]
        pick_up_entries(turn, rivals, "hidden")
    turn.end()


def rejoin(turn: Turn, count: int) -> None:
    race = turn.race
    if count := min(count, race.removed):
        race.removed -= count
        race.tokens[turn.seat] += count
        turn.events.append(events.Rejoined(turn.seat, count))
    else:
        turn.spare(turn.seat, "nobody_to_rejoin")


def pick_up_entries(turn: Turn, seats: list[int], cause: events.PickUpCause) -> None:
    """Share the whole Press Area among those of `seats` who have no escort."""
    race = turn.race
    if race.escort in seats:
        turn.spare(race.escort, "escort_stops_bus")
        seats = [seat for seat in seats if seat != race.escort]
    if not seats:
        return
    if not race.press_area:
        turn.spare(seats[0], "nobody_hiding")
        return
    each, remainder = divmod(race.press_area, len(seats))
    unlucky = lowest_spins(turn, seats, remainder)
    race.press_area = 0
    for seat in seats:
        if count := each + (seat in unlucky):
            race.tokens[seat] += count
            turn.events.append(events.PickedUp(seat, count, cause))


def lowest_spins(turn: Turn, seats: list[int], wanted: int) -> list[int]:
    """The `wanted` seats that spin lowest. Only a tie that matters is spun again."""
    lowest: list[int] = []
    while 0 < wanted - len(lowest) < len(seats):
        spins = {seat: turn.spin(seat, "share") for seat in seats}
        cut = sorted(spins.values())[wanted - len(lowest) - 1]
        lowest += [seat for seat in seats if spins[seat] < cut]
        seats = [seat for seat in seats if spins[seat] == cut]
    return lowest + seats[: wanted - len(lowest)]
