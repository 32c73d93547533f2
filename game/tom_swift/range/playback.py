"""Turning a recorded shot back into something to watch, and saying how it went."""

from game.tom_swift.gun import Flight, Hole, Miss, Outcome, Shot, Table, fire
from game.ui.animation import ease_in, ease_out
from game.ui.geometry import between

_STAND_IN_STEPS = 200
_MISSES: dict[Miss, tuple[str, str]] = {
    "stuck": ("Still in the barrel", "Raise the back higher"),
    "short": ("Short of {hole}", "Tilt more, or lift faster"),
    "fast": ("Too fast for {hole}", "Tilt a little less"),
    "lipped": ("Off the rim of {hole}", "So close! Aim for the middle"),
    "wide": ("Wide of {hole}", "Check your aim"),
}


def hole_name(hole: Hole | None) -> str:
    return f"the {hole.title()}" if hole else "the hole"


def verdict(outcome: Outcome) -> tuple[str, str]:
    """A headline and, after a miss, what to try."""
    if outcome.miss is None:
        return f"In {hole_name(outcome.hole)}!", ""
    headline, advice = _MISSES[outcome.miss]
    return headline.format(hole=hole_name(outcome.near)), advice


def refire(table: Table, shot: Shot, wobble: int | None, outcome: Outcome) -> Flight:
    """The shot again, bent if need be to end as it did on the machine that recorded it."""
    flight = fire(table, shot, wobble)
    if flight.outcome == outcome:
        return flight
    if outcome.miss == "stuck":
        return flight._replace(outcome=outcome, path=(), contacts=())
    if len(flight.path) < 2:
        shares = (ease_out(step / _STAND_IN_STEPS) for step in range(_STAND_IN_STEPS + 1))
        path = [between((0, shot.place), outcome.rest, share) for share in shares]
    else:
        last = len(flight.path) - 1
        path = [between(at, outcome.rest, ease_in(n / last)) for n, at in enumerate(flight.path)]
    return flight._replace(outcome=outcome, path=path, contacts=())
