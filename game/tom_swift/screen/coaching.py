"""What a newcomer is told during the guided first game: each thing once, when it first matters."""

from collections import Counter
from collections.abc import Iterable

from game.engine.rules import Event
from game.tom_swift import events
from game.tom_swift.board import RESERVE
from game.tom_swift.views import View

_ROLLS = (
    "Your Travel Card lets you move the {vehicle}: it wears your badge. "
    "Roll, and bring it round to Start to win a plan.",
    "Yellow spaces draw a Tom Swift Card, red ones give a shot, and diamonds send you to another "
    "area. Point at any space to learn what it does.",
    "Scores are secret until the end. Hold Peek on your panel to see your own.",
)
_FIRST_TIME: dict[type[Event], str] = {
    events.OpenerFound: "Tour the four areas for their four plans, and win points with the "
    "Ray Gun on the way. The highest score wins.",
    events.TravelCardsSwapped: "Pieces belong to areas, not to players. In a swap only the "
    "Travel Cards change hands, and each piece stays where it is.",
    events.PlanTaken: "A tour wins that area’s plan, which has a secret score. "
    "Four different plans make the blueprint.",
    events.BlueprintAssembled: "From now on that player shoots every turn, "
    "and can end the game by hitting the Finish. The highest total wins.",
    events.GreenPieceEntered: "When every area that a player needs is taken, "
    "the Reserve card lets them tour one with the green piece.",
}


def about_event(event: Event, history: Iterable[Event]) -> str | None:
    """A word on the first event of its kind."""
    advice = _FIRST_TIME.get(type(event))
    first = advice and next((past for past in history if type(past) is type(event)), None) is event
    return advice if first else None


def about_decision(view: View, seat: int, history: Iterable[Event]) -> str | None:
    """Advice on the decision that a person faces, in that person's `view`."""
    done = Counter(type(event) for event in history if getattr(event, "seat", None) == seat)
    hand = view.hands[seat]
    match view.phase:
        case "draw":
            return "A Travel Card says which area you tour. Pick any card to see where you begin."
        case "roll" if hand.travel_card and done[events.DiceRolled] < len(_ROLLS):
            card = hand.travel_card
            vehicle = "green piece" if card == RESERVE else view.setup.board[card].vehicle
            return _ROLLS[done[events.DiceRolled]].format(vehicle=vehicle)
        case "choose" if done[events.TravelCardChosen] < 2:
            return (
                "Choose an area whose plan you lack. Its piece starts from where it stands, "
                "so one that was left part of the way round is a short cut."
            )
        case "swap":
            return "Take over a rival’s piece. Look for one near Start, with a plan that you lack."
    return None
