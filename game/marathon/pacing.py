"""House rule H1: spin twice, and run either number."""

from game.marathon import events, landing
from game.marathon.turn import Turn


def spin_twice(turn: Turn) -> None:
    race, seat, course = turn.race, turn.seat, turn.course
    first, second = turn.chance.roll(course.spinner), turn.chance.roll(course.spinner)
    race.spun, race.also_spun = first, second
    turn.events.append(events.SpunTwice(seat, first, second))
    low, high = sorted(_with_knack(turn, first, second))
    if race.landing(low) == race.landing(high):
        set_off(turn, high)
    else:
        race.decision, race.paces = "pace", (low, high)


def _with_knack(turn: Turn, first: int, second: int) -> tuple[int, int]:
    race, seat = turn.race, turn.seat
    if first == second and (stride := race.knack(seat, "long_stride")):
        turn.use_knack(seat, stride.kind)
        return first, first + stride.amount
    if 1 in (first, second) and not race.tokens[seat] and (kick := race.knack(seat, "kick")):
        turn.use_knack(seat, kick.kind)
        return max(first, second), min(kick.amount, turn.course.spinner)
    return first, second


def set_off(turn: Turn, steps: int) -> None:
    turn.events.append(events.Paced(turn.seat, steps, chose=bool(turn.race.paces)))
    turn.race.paces = ()
    landing.run(turn, steps)
