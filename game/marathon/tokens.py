"""How tokens change hands: given, dropped, hidden, picked up and taken back."""

from game.engine.rules import clockwise_from
from game.marathon import events
from game.marathon.turn import Turn


def give_tokens(turn: Turn, space: int) -> None:
    """Give one to each rival here, or with too few leave them in `race.receivers`."""
    race = turn.race
    rivals = [seat for seat in race.standing_on(space) if seat != turn.seat]
    if race.setup.is_safe(space):
        turn.spare(turn.seat, "safe_space")
    elif not race.tokens[turn.seat]:
        turn.spare(turn.seat, "nothing_to_give")
    elif race.tokens[turn.seat] < len(rivals):
        race.receivers = tuple(rivals)
    else:
        for rival in rivals:
            give(turn, rival)
        elbows = race.knack(turn.seat, "elbows")
        if elbows and race.tokens[turn.seat] >= elbows.amount:
            turn.use_knack(turn.seat, elbows.kind)
            give(turn, rivals[0])


def give(turn: Turn, receiver: int, *, by_card: bool = False) -> None:
    turn.race.tokens[turn.seat] -= 1
    turn.race.tokens[receiver] += 1
    turn.events.append(events.Gave(turn.seat, receiver, by_card))


def give_to_leader(turn: Turn) -> None:
    """Of several who lead, the mover counts first, and then whoever is next to play."""
    race = turn.race
    leader = max(clockwise_from(turn.seat, len(race.positions)), key=race.positions.__getitem__)
    if not race.tokens[turn.seat]:
        turn.spare(turn.seat, "nothing_to_drop")
    elif leader == turn.seat:
        turn.spare(turn.seat, "already_leading")
    elif race.setup.is_safe(race.positions[leader]):
        turn.spare(leader, "safe_space")
    else:
        give(turn, leader, by_card=True)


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


def drop(turn: Turn, hidden: int, sent_home: int) -> None:
    race, seat, full = turn.race, turn.seat, not turn.race.room_to_hide
    if hidden:
        turn.events.append(events.Dropped(seat, hidden, hidden=True))
        race.has_hidden = True
    if sent_home:
        turn.events.append(events.Dropped(seat, sent_home, hidden=False, press_area_full=full))
    race.tokens[seat] -= hidden + sent_home
    race.to_drop -= hidden + sent_home
    race.press_area += hidden
    race.removed += sent_home
    go_on_dropping(turn)


def go_on_dropping(turn: Turn) -> None:
    race = turn.race
    if not race.to_drop:
        finish_dropping(turn)
    elif race.room_to_hide:
        race.decision = "drop"
    else:
        drop(turn, hidden=0, sent_home=race.to_drop)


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


def pick_up_by_card(turn: Turn, count: int) -> None:
    if count := min(count, turn.race.press_area):
        _pick_up(turn, turn.seat, count, "card")
    else:
        turn.spare(turn.seat, "nobody_to_pick_up")


def _pick_up(turn: Turn, seat: int, count: int, cause: events.PickUpCause) -> None:
    turn.race.press_area -= count
    turn.race.tokens[seat] += count
    turn.events.append(events.PickedUp(seat, count, cause))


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
    for seat in seats:
        share = each + (seat in unlucky)
        if (press_pass := race.knack(seat, "press_pass")) and share > press_pass.amount:
            turn.use_knack(seat, press_pass.kind)
            share = press_pass.amount
        if share:
            _pick_up(turn, seat, share, cause)


def lowest_spins(turn: Turn, seats: list[int], wanted: int) -> list[int]:
    """The `wanted` seats that spin lowest. Only a tie that matters is spun again."""
    lowest: list[int] = []
    while 0 < wanted - len(lowest) < len(seats):
        spins = {seat: turn.spin(seat, "share") for seat in seats}
        cut = sorted(spins.values())[wanted - len(lowest) - 1]
        lowest += [seat for seat in seats if spins[seat] < cut]
        seats = [seat for seat in seats if spins[seat] == cut]
    return lowest + seats[: wanted - len(lowest)]
