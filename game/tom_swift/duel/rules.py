"""The duel's rules, numbered as in its rulebook."""

from collections.abc import Sequence

from game.engine.chance import Chance
from game.engine.rules import Event, Result, clockwise_from
from game.tom_swift.duel import events
from game.tom_swift.duel.setup import Setup
from game.tom_swift.duel.state import Duel, advance
from game.tom_swift.gun import WOBBLES, Outcome, Shot, check_shot, deal_for
from game.tom_swift.gun.flight import fire_in_play
from game.tom_swift.gun.things import gap_to


def start(setup: Setup, seats: int, chance: Chance) -> tuple[Duel, Sequence[Event]]:
    opener = chance.below(seats)
    duel = Duel(setup, opener, opener, (0,) * seats, (setup.numbers.marbles,) * seats)
    return advance(duel, events.Dealt(opener, deal_for(setup.table, chance))), ()


def to_move(duel: Duel) -> int | None:
    return None if duel.over else duel.seat


def legal_moves(duel: Duel) -> Sequence[Shot]:
    return ()


def apply(duel: Duel, shot: Shot, chance: Chance) -> tuple[Duel, Sequence[Event]]:
    setup, seat, deal, told = duel.setup, duel.seat, duel.deal, list[Event]()

    def tell(event: Event) -> None:
        nonlocal duel
        told.append(event)
        duel = advance(duel, event)

    check_shot(setup.table, shot)
    wobble = chance.below(WOBBLES)
    outcome = chance.observe(lambda: fire_in_play(setup.table, shot, wobble, deal).outcome, Outcome)
    tell(events.ShotFired(seat, shot, wobble, deal, outcome))
    for scored in (scores := pay(setup, seat, outcome)):
        tell(scored)
    if cleared := chance.observe(lambda: in_the_way(duel), tuple[int, ...]):
        tell(events.Cleared(cleared))
    if not scores and setup.help(seat) == "junior" and not duel.second_marble:
        tell(events.SecondMarbleGiven(seat))
    elif any(duel.left):
        tell(events.Dealt((seat + 1) % len(duel.left), deal_for(setup.table, chance)))
    else:
        tell(events.RingsCounted(tuple(map(duel.in_rings, range(len(duel.left))))))
    return duel, told


def pay(setup: Setup, seat: int, outcome: Outcome) -> list[events.Scored]:
    """Whatever drops pays whoever shot (H2), and more if it was knocked in (H4)."""
    points, factor = setup.numbers.hole_points, setup.numbers.knock_factor
    own = [events.Scored(seat, outcome.hole, points[outcome.hole], False)] if outcome.hole else []
    knocked = (rest.hole for rest in outcome.others if rest.hole)
    return own + [events.Scored(seat, hole, points[hole] * factor, True) for hole in knocked]


def in_the_way(duel: Duel) -> tuple[int, ...]:
    """The marbles that lie by the gun, or where something passes (H6)."""
    table = duel.setup.table
    radius = table.gun.marble_radius
    return tuple(
        number
        for number, marble in enumerate(duel.lying)
        if marble.at[0] < 3 * radius
        or any(gap_to(mover, marble.at) < radius for mover in table.movers)
    )


def view(duel: Duel, seat: int | None) -> Duel:
    return duel


def result(duel: Duel) -> Result:
    order = clockwise_from(duel.opener, len(duel.scores))
    winners = sorted(order.index(seat) for seat in duel.winners)
    final = {"scores": [duel.scores[seat] for seat in order], "range": duel.setup.table.name}
    return Result(order, duel.turns, winners, final)
