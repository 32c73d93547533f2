"""The table's view after each event, so that a screen needs no state of its own."""

from game.marathon import events
from game.marathon.state import Race
from game.marathon.view import View


def advance(view: View, event: events.RaceEvent) -> View:
    race = view.race.copy()
    _move_pieces(race, event)
    _move_tokens(race, event)
    _pass_the_turn(race, event)
    return View(race, (), _spin_off(view, event), _steps_left(view, event))


def _move_pieces(race: Race, event: events.RaceEvent) -> None:
    match event:
        case events.Spun():
            race.spun, race.also_spun = event.number, None
        case events.SpunTwice():
            race.spun, race.also_spun = event.first, event.second
        case events.Paced():
            race.paces = ()
        case events.RunnerPicked():
            race.runners[event.seat] = event.runner
        case events.Ran() | events.TookArrow() | events.SentBack():
            race.positions[event.seat] = event.space
        case events.CardDrawn():
            race.last_card = event.card
        case events.BusMoved():
            race.bus = event.space
        case events.FidoMoved():
            race.fido = event.space
        case events.EscortTaken():
            race.escort = event.seat


def _move_tokens(race: Race, event: events.RaceEvent) -> None:
    match event:
        case events.Gave():
            race.tokens[event.seat] -= 1
            race.tokens[event.receiver] += 1
        case events.Dropped():
            race.tokens[event.seat] -= event.count
            race.press_area += event.count * event.hidden
            race.removed += event.count * (not event.hidden)
        case events.PickedUp():
            race.press_area -= event.count
            race.tokens[event.seat] += event.count
        case events.Rejoined():
            race.removed -= event.count
            race.tokens[event.seat] += event.count


def _pass_the_turn(race: Race, event: events.RaceEvent) -> None:
    seats = len(race.positions)
    match event:
        case events.Spun(purpose="opening") | events.Opened():
            race.seat = event.seat
        case events.RunnerPicked():
            race.seat = (event.seat + 1) % seats
        case events.TurnBegan():
            race.seat, race.decision = event.seat, "spin"
            race.turns = (event.round - 1) * seats + (event.seat - race.opener) % seats
        case events.Finished():
            race.turns, race.winners = race.turns + 1, (event.seat,)
        case events.TimeCalled():
            race.turns, race.winners = race.turns + 1, event.winners


def _spin_off(view: View, event: events.RaceEvent) -> dict[int, int]:
    if isinstance(event, events.Spun) and event.purpose in ("opening", "share"):
        return view.spin_off | {event.seat: event.number}
    return view.spin_off if isinstance(event, events.Opened) else {}


def _steps_left(view: View, event: events.RaceEvent) -> int:
    match event:
        case events.Spun(purpose="run"):
            return event.number
        case events.Paced():
            return event.steps
        case events.Ran():
            return max(0, view.steps_left - len(event.path))
        case events.TookArrow():
            return max(0, view.steps_left - 1)
    return 0
