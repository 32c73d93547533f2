"""How the computers' faces take what happens."""

from game.marathon import events
from game.ui.portraits import Mood


def reactions(event: events.RaceEvent, seats: int) -> dict[int, Mood]:
    match event:
        case events.Bitten(seat) | events.PickedUp(seat) | events.Rejoined(seat):
            return {seat: "shocked"}
        case events.SentBack(seat) | events.TookArrow(seat):
            return {seat: "sad"}
        case events.Blocked(sad, escorted=happy) | events.Gave(happy, sad):
            return {happy: "happy", sad: "sad"}
        case events.EscortTaken(seat, int(previous)):
            return {seat: "happy", previous: "sad"}
        case (
            events.EscortTaken(seat)
            | events.Dropped(seat)
            | events.KnackUsed(seat)
            | events.FidoMoved(seat)
            | events.Opened(seat)
        ):
            return {seat: "happy"}
        case events.InReach(seat):
            return {each: "happy" if each == seat else "shocked" for each in range(seats)}
        case events.Finished(seat):
            return {each: "happy" if each == seat else "sad" for each in range(seats)}
        case events.TimeCalled(winners):
            return {each: "happy" if each in winners else "sad" for each in range(seats)}
    return {}
