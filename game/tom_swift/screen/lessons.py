"""What a newcomer is told during the guided first game, each thing when it first matters."""

from collections.abc import Iterator

from game.engine.language import marked, tr, trn
from game.engine.rules import Event
from game.tom_swift import events, glossary
from game.tom_swift.view import View
from game.ui.coach import Lesson

_ON_EVENTS: dict[type[Event], str] = {
    events.OpenerFound: marked(
        "Tour the four areas for their four plans, and win points with the Ray Gun on the way. "
        "The highest score wins."
    ),
    events.TravelCardsSwapped: marked(
        "Pieces belong to areas, not to players. In a swap the Travel Cards change hands, "
        "and no piece moves."
    ),
    events.PlanTaken: marked(
        "A tour wins that area’s plan, which has a secret score. "
        "Four different plans make the blueprint."
    ),
    events.BlueprintAssembled: marked(
        "That player now shoots every turn, and can end the game by hitting the Finish. "
        "The highest total wins."
    ),
    events.GreenPieceEntered: marked(
        "When every area that a player needs is taken, "
        "the Reserve card lets them tour one with the green piece."
    ),
}
_ON_DECISIONS = {
    "draw": {
        "draw": marked(
            "A Travel Card says which area you tour. Pick any card to see where you begin."
        ),
    },
    "roll": {
        "tour": marked(
            "Your Travel Card lets you move the {piece}. Bring it round to Start to win a plan."
        ),
        "spaces": marked("Tom’s picture draws a card, and a red space gives a shot. {ask}"),
        "peek": marked("Scores are secret until the end. Hold Peek on your panel to see your own."),
    },
    "go": {
        "go": marked(
            "Pick a signpost. A shot wins points now, but every tour wins a plan and a Score Card."
        ),
    },
    "choose": {
        "choose": marked(
            "Choose an area whose plan you lack. A piece left part way round is a short cut."
        ),
    },
    "swap": {
        "swap": marked(
            "Take over a rival’s piece. Look for one near Start, with a plan that you lack."
        ),
    },
}


def on_event(event: Event) -> Lesson | None:
    words = _ON_EVENTS.get(type(event))
    return Lesson(type(event), tr(words)) if words else None


def _aim_of_a_visit(plans: int) -> str:
    return trn(
        "Pass a red Ray Gun to shoot for points. Go once round for a plan, "
        "then hit the Finish. The top score wins.",
        "Pass a red Ray Gun to shoot for points. Tour {n} areas for their plans, "
        "then hit the Finish. The top score wins.",
        plans,
    )


def on_decision(view: View, ask: str) -> Iterator[Lesson]:
    if view.setup.visit and view.phase == "roll":
        yield Lesson("visit", _aim_of_a_visit(view.setup.plans_needed))
    piece = glossary.piece_name(view.setup.board, view.moving) if view.moving else ""
    for name, words in _ON_DECISIONS.get(view.phase or "", {}).items():
        yield Lesson(name, tr(words, piece=piece, ask=ask))
