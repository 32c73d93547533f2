"""What running a number would lead to, as far as anyone can know beforehand."""

from itertools import takewhile
from typing import Literal, NamedTuple

from game.engine.chance import Chance
from game.engine.language import marked, tr
from game.marathon import events, glossary
from game.marathon.moves import Pace
from game.marathon.rules import carry_out
from game.marathon.state import Decision, Race, State

Tone = Literal["good", "bad", "plain"]

_CHOICES: dict[Decision, str] = {
    "drop_spin": marked("Spin to lose runners"),
    "give": marked("Give runners to a rival"),
    "bus": marked("Move the Press Bus"),
    "fido": marked("Move Fido"),
}


class Happening(NamedTuple):
    words: str
    tone: Tone = "good"


class Forecast(NamedTuple):
    space: int
    """Where the count ends, whether or not the runner may stay there."""
    happenings: tuple[Happening, ...]


def forecast(race: Race, steps: int) -> Forecast:
    """The rules themselves play the landing out, so a forecast cannot disagree with them."""
    # Its order is never told, but its size decides whether a turn may draw again.
    any_deck = tuple(range(len(race.setup.cards)))
    after, seen = carry_out(State(race, any_deck), Pace(steps), Chance(0))
    happenings: list[Happening] = []
    known = list(takewhile(lambda event: not isinstance(event, events.CardDrawn), seen))
    gifts = [event for event in known if isinstance(event, events.Gave)]
    for event in known:
        if gifts and event is gifts[0]:
            runners = glossary.runners(race.setup, len(gifts))
            happenings.append(Happening(tr("Hand over {runners}", runners=runners)))
        elif happening := _happening(race, event):
            happenings.append(happening)
    if len(known) < len(seen):
        happenings.append(Happening(tr("Draw a Marathon Card"), "plain"))
    elif after.race.decision in _CHOICES:
        happenings.append(Happening(tr(_CHOICES[after.race.decision])))
    quiet = Happening(tr("Nothing happens"), "plain")
    return Forecast(race.landing(steps), tuple(happenings or [quiet]))


def _happening(race: Race, event: events.RaceEvent) -> Happening | None:
    setup = race.setup
    match event:
        case events.TookArrow():
            return Happening(tr("Not alone: take the arrow"), "bad")
        case events.Blocked():
            return Happening(tr("Escort there: stay put"), "bad")
        case events.Bitten(seat) if seat != race.seat:
            return Happening(tr("Fido bites a rival"))
        case events.Bitten():
            return Happening(tr("Fido bites!"), "bad")
        case events.SentBack(seat, space=space) if seat == race.seat:
            return Happening(tr("Go back to space {space}", space=space), "bad")
        case events.PickedUp(seat, count) if seat == race.seat:
            return Happening(tr("Pick up {runners}", runners=glossary.runners(setup, count)), "bad")
        case events.MustDrop(count=count):
            return Happening(tr("Lose {runners}", runners=glossary.runners(setup, count)))
        case events.Spared(seat, "escort_stops_fido") if seat == race.seat:
            return Happening(tr("Your escort stops Fido"), "plain")
        case events.EscortTaken():
            return Happening(tr("Take the Police Escort"))
        case events.Finished():
            return Happening(tr("Cross the line and win!"))
    return None
