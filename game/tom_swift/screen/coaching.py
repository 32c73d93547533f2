"""What a newcomer is told during the guided first game: each thing once, when it first matters."""

from collections import Counter
from collections.abc import Collection, Iterable

from game.engine.rules import Event
from game.tom_swift import events
from game.tom_swift.board import RESERVE
from game.tom_swift.cards import SwapPlaces
from game.tom_swift.views import View

_ROLLS = (
    "Your Travel Card lets you move the {vehicle}. Bring it round to Start to win a plan.",
    "Yellow spaces draw a card, and red ones give a shot. Point at any space to learn more.",
    "Scores are secret until the end. Hold Peek on your panel to see your own.",
)
_FIRST_TIME: dict[type[Event], str] = {
    events.OpenerFound: "Tour the four areas for their four plans, and win points with the "
    "Ray Gun on the way. The highest score wins.",
    events.TravelCardsSwapped: "Pieces belong to areas, not to players. In a swap the "
    "Travel Cards change hands, and no piece moves.",
    events.PlanTaken: "A tour wins that area’s plan, which has a secret score. "
    "Four different plans make the blueprint.",
    events.BlueprintAssembled: "That player now shoots every turn, and can end the game "
    "by hitting the Finish. The highest total wins.",
    events.GreenPieceEntered: "When every area that a player needs is taken, "
    "the Reserve card lets them tour one with the green piece.",
}


def about_event(event: Event, history: Iterable[Event]) -> str | None:
    """A word on the first event of its kind. The history runs from the latest back."""
    advice = _FIRST_TIME.get(type(event))
    first = advice and [past for past in history if type(past) is type(event)][-1] is event
    return advice if first else None


def about_decision(view: View, people: Collection[int], history: Iterable[Event]) -> str | None:
    """Advice on the pending decision. The people share a screen, so they learn it together."""
    assert view.to_move is not None
    past = list(history)
    done = Counter(type(event) for event in past if getattr(event, "seat", None) in people)
    card = view.hands[view.to_move].travel_card
    match view.phase:
        case "draw" if not done[events.TravelCardDrawn]:
            return "A Travel Card says which area you tour. Pick any card to see where you begin."
        case "roll" if card and done[events.DiceRolled] < len(_ROLLS):
            vehicle = "green piece" if card == RESERVE else view.setup.board[card].vehicle
            return _ROLLS[done[events.DiceRolled]].format(vehicle=vehicle)
        case "choose" if not done[events.TravelCardChosen]:
            return "Choose an area whose plan you lack. A piece left part way round is a short cut."
        case "swap" if _swap_cards_drawn(past, people) <= 1:
            return "Take over a rival’s piece. Look for one near Start, with a plan that you lack."
    return None


def _swap_cards_drawn(history: Iterable[Event], people: Collection[int]) -> int:
    drawn = (e.card for e in history if isinstance(e, events.CardDrawn) and e.seat in people)
    return sum(isinstance(card.effect, SwapPlaces) for card in drawn)
