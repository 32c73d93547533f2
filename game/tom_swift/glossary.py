"""What each space, card, hole and piece is called, and what it does."""

from collections.abc import Mapping
from typing import assert_never

from game.engine.language import marked, tr, tr_as, trn
from game.tom_swift import cards
from game.tom_swift.board import PLAN_LETTERS, RESERVE, Area, Board, TravelCard
from game.tom_swift.gun import Hole
from game.tom_swift.setup import Setup

_CARD_NAMES: dict[TravelCard, str] = {
    "space": marked("Space"),
    "air": marked("Air"),
    "undersea": marked("Undersea"),
    "land": marked("Land"),
    RESERVE: marked("Reserve"),
}


def card_name(card: TravelCard) -> str:
    """The name of a Travel Card, or of an area."""
    return tr(_CARD_NAMES[card])


def hole_names(points: Mapping[Hole, int]) -> dict[Hole, str]:
    return {hole: str(value) for hole, value in points.items()} | {
        "finish": tr_as("hole", "Finish")
    }


def hole_name(setup: Setup, hole: Hole | None) -> str:
    return hole_names(setup.numbers.hole_points)[hole] if hole else ""


def piece_name(board: Board, card: TravelCard) -> str:
    return tr("green piece") if card == RESERVE else tr(board[card].vehicle)


def plan_name(board: Board, area: Area) -> str:
    return tr("Plan {letter}, the {part}", letter=PLAN_LETTERS[area], part=tr(board[area].plan))


def instruction(card: cards.SwiftCard) -> str:
    """The line under a Tom Swift Card's story."""
    return _describe(card.effect)[0]


def explain_card(card: cards.SwiftCard) -> str:
    return " ".join(_describe(card.effect))


def _describe(effect: cards.Effect) -> tuple[str, str]:
    """An instruction, and its small print."""
    match effect:
        case cards.Forward(spaces):
            return (
                trn("Go forward {n} space.", "Go forward {n} spaces.", spaces),
                tr("This can reach a Ray Gun or complete your tour, but draws no second card."),
            )
        case cards.Back(spaces):
            return (
                trn("Go back {n} space.", "Go back {n} spaces.", spaces),
                tr("This can reach a Ray Gun. It stops at Start, and earns nothing there."),
            )
        case cards.ToGun():
            return (
                tr("Go to the next Ray Gun."),
                tr("If you have passed them all, go back to the last."),
            )
        case cards.ToStart():
            return tr("Go forward to Start."), tr("That completes your tour.")
        case cards.SendTo(area):
            return (
                tr("Go to the {area} area.", area=card_name(area)),
                tr(
                    "Swap your Travel Card for that one, unless you are there already. "
                    "No piece moves."
                ),
            )
        case cards.SwapPlaces():
            return (
                tr("Swap places with another player."),
                tr("Choose anyone who holds a Travel Card, and swap cards. No piece moves."),
            )
        case cards.Award():
            return (
                tr("Take a Score Card."),
                tr("It comes off the top, and only you may look at it."),
            )
        case cards.HelpingHand():
            return (
                tr("Whoever is behind takes a Score Card."),
                tr(
                    "That is everyone with the fewest plans or, if all are level, "
                    "someone who started late."
                ),
            )
        case cards.RollAgain():
            return tr("Roll again."), tr("Move on, and obey the space where you land.")
        case cards.MissTurn():
            return tr("Miss your next turn."), tr("You keep your Travel Card while you wait.")
        case _:
            assert_never(effect)


def explain_space(setup: Setup, area: Area, place: int) -> str:
    """What a space does, to go under its name."""
    board = setup.board
    space = board[area].spaces[place]
    if space.kind == "start" and setup.tour_cards:
        return tr(
            "Start. Come full circle to win {plan} and a Score Card, or two Score Cards if you "
            "have the plan. No exact roll is needed.",
            plan=plan_name(board, area),
        )
    if space.kind == "start":
        return tr(
            "Start. Come full circle to win {plan}, or a Score Card if you have it. "
            "No exact roll is needed.",
            plan=plan_name(board, area),
        )
    if space.to:
        does = tr(
            "Sends you to the {area} area: swap Travel Cards and end your turn.",
            area=card_name(space.to),
        )
    elif space.kind == "card":
        does = tr("Roll onto this space to draw a Tom Swift Card and obey it.")
    elif space.kind == "gun" and area in setup.world_ranges:
        does = tr("Stop here for one shot on “{place}”.", place=tr(setup.range_in(area).name))
    elif space.kind == "gun" and setup.visit:
        does = tr("Stop here or pass by for one shot, unless that roll completes your tour.")
    elif space.kind == "gun":
        does = tr("Stop here for one shot with the Polar Ray Gun.")
    else:
        does = tr("Nothing happens here.")
    return f"{does} {trn('{n} space to go.', '{n} spaces to go.', board[area].length - place)}"


def explain_gun(setup: Setup) -> str:
    if setup.visit:
        return trn(
            "Reach or pass a red Ray Gun space for one shot. "
            "With {n} plan, a marble in the Finish ends the game.",
            "Reach or pass a red Ray Gun space for one shot. "
            "With {n} plans, a marble in the Finish ends the game.",
            setup.plans_needed,
        )
    return tr(
        "Stop on a red Ray Gun space for one shot. "
        "With all four plans, a marble in the Finish ends the game."
    )


def explain_travel_card(board: Board, card: TravelCard) -> str:
    if card == RESERVE:
        return tr(
            "When others hold the card of every area that you still need, "
            "take the Reserve and tour one of those areas with the green piece."
        )
    does = tr(
        "Its holder moves the {piece}, for {plan}.",
        piece=piece_name(board, card),
        plan=plan_name(board, card),
    )
    character = board[card].character
    return f"{does} {tr(character)}" if character else does
