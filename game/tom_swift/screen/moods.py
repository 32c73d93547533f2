"""How the players take what happens, by what the whole table saw."""

from game.engine.rules import Event
from game.tom_swift import events
from game.tom_swift.gun import Outcome
from game.ui.portraits import Mood


def reactions(event: Event, seats: int) -> dict[int, Mood]:
    everyone: dict[int, Mood] = dict.fromkeys(range(seats), "shocked")
    match event:
        case events.BlueprintAssembled(seat) | events.ShotFired(seat, outcome=Outcome("100")):
            return everyone | {seat: "happy"}
        case events.ShotFired(seat, outcome=Outcome(miss="lipped")) | events.Sent(seat):
            return {seat: "shocked"}
        case events.ShotFired(seat, outcome=outcome):
            return {seat: "happy" if outcome.hole else "sad"}
        case events.TravelCardsSwapped(other=int(other)):
            return {other: "shocked"}
        case events.Delayed(seat) | events.TurnMissed(seat):
            return {seat: "sad"}
        case events.PieceMoved(seat, backward=True):
            return {seat: "sad"}
        case events.OpenerFound(seat) | events.PlanTaken(seat) | events.ExtraRollWon(seat):
            return {seat: "happy"}
        case events.ScoreCardDrawn(seat):
            return {seat: "happy"}
        case events.GunReached(seat) | events.TurnBegan(seat):
            return {seat: "calm"}
    return {}
