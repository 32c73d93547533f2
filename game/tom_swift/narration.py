"""Plain words for what happens at the table, and for what a space or a card does."""

from collections.abc import Sequence
from typing import assert_never

from game.engine.rules import Event
from game.tom_swift import cards, events
from game.tom_swift.board import PLAN_LETTERS, RESERVE, START, Area, Board, TravelCard
from game.tom_swift.gun import Miss, Outcome
from game.tom_swift.views import View

_DRAW_REASONS: dict[events.DrawReason, str] = {
    "card": "wins",
    "tour": "has that plan already, so takes",
    "fewest_plans": "has the fewest plans, so takes",
    "started_last": "started last and everyone is level on plans, so takes",
}
_MISSES: dict[Miss, str] = {
    "stuck": "never leaves the barrel",
    "short": "stops short of {hole}",
    "fast": "is too fast, and skips over {hole}",
    "lipped": "catches the rim of {hole} and spins out",
    "wide": "rolls wide of {hole}",
}


def card_name(card: TravelCard) -> str:
    """The name of a Travel Card, or of an area."""
    return card.capitalize()


def plan_name(board: Board, area: Area) -> str:
    return f"Plan {PLAN_LETTERS[area]}, the {board[area].plan}"


def _count(number: int, thing: str) -> str:
    return f"{number} {thing}{'' if number == 1 else 's'}"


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
                f"Go forward {_count(spaces, 'space')}.",
                "This can reach a Ray Gun or complete your tour, but draws no second card.",
            )
        case cards.Back(spaces):
            return (
                f"Go back {_count(spaces, 'space')}.",
                "This can reach a Ray Gun. It stops at Start, and earns nothing there.",
            )
        case cards.ToGun():
            return "Go to the next Ray Gun.", "If you have passed them all, go back to the last."
        case cards.ToStart():
            return "Go forward to Start.", "That completes your tour."
        case cards.SendTo(area):
            return (
                f"Go to the {card_name(area)} area.",
                "Swap your Travel Card for that one, unless you are there already. No piece moves.",
            )
        case cards.SwapPlaces():
            return (
                "Swap places with another player.",
                "Choose anyone who holds a Travel Card, and swap cards. No piece moves.",
            )
        case cards.Award():
            return "Take a Score Card.", "It comes off the top, and only you may look at it."
        case cards.HelpingHand():
            return (
                "Whoever is behind takes a Score Card.",
                "That is everyone with the fewest plans or, if all are level, the last to start.",
            )
        case cards.RollAgain():
            return "Roll again.", "Move on, and obey the space where you land."
        case cards.MissTurn():
            return "Miss your next turn.", "You keep your Travel Card while you wait."
        case _:
            assert_never(effect)


def explain_space(board: Board, area: Area, place: int) -> str:
    """What a space does, to go under its name."""
    space = board[area].spaces[place]
    if space.kind == "start":
        return (
            f"Start. Come full circle to win {plan_name(board, area)}, "
            "or a Score Card if you have it. No exact roll is needed."
        )
    if space.to:
        does = f"Sends you to the {card_name(space.to)} area: swap Travel Cards and end your turn."
    elif space.kind == "card":
        does = "Roll onto this space to draw a Tom Swift Card and obey it."
    elif space.kind == "gun":
        does = "Stop here for one shot with the Polar Ray Gun."
    else:
        does = "Nothing happens here."
    return f"{does} {_count(board[area].length - place, 'space')} to go."


def explain_travel_card(board: Board, card: TravelCard) -> str:
    if card == RESERVE:
        return (
            "When others hold the card of every area that you still need, "
            "take the Reserve and tour one of those areas with the green piece."
        )
    loop = board[card]
    return f"Its holder moves the {loop.vehicle}, for {plan_name(board, card)}. {loop.character}"


def prompt(view: View, names: Sequence[str]) -> str:
    """Whose turn it is and what they can do."""
    if view.to_move is None:
        return "The game is over."
    name, hand = names[view.to_move], view.hands[view.to_move]
    match view.phase:
        case "draw":
            return f"{name}, draw your first Travel Card."
        case "choose":
            return f"{name}, choose a Travel Card."
        case "roll":
            return f"{name}, roll the dice."
        case "swap":
            return f"{name}, choose a player to swap places with."
        case _ if view.last_shots:
            return f"{name}, take your last shot."
        case _ if hand.assembled:
            return f"{name}, shoot for points, or for the Finish to end the game."
        case _:
            return f"{name}, take one shot with the Polar Ray Gun."


def log_line(event: Event, board: Board, names: Sequence[str]) -> str:
    """One event in plain words. `names` go by seat."""
    name = names[seat] if (seat := getattr(event, "seat", None)) is not None else ""
    match event:
        case events.OpeningRolled(dice=dice, after_tie=False):
            return f"{name} rolls {sum(dice)} to see who opens."
        case events.OpeningRolled(dice=dice):
            return f"{name} tied for highest, and rolls again: {sum(dice)}."
        case events.OpenerFound():
            return f"{name} rolled highest and opens."
        case events.TurnBegan():
            return f"Round {event.round}: it is {name}’s turn."
        case events.TurnMissed():
            return f"{name} is still held up, and misses this turn."
        case events.TravelCardDrawn(card=drawn):
            return f"{name} draws the {card_name(drawn)} Travel Card."
        case events.TravelCardChosen(card="reserve", area=area):
            return f"{name} needs no free area, so takes the Reserve to tour {card_name(area)}."
        case events.TravelCardChosen(area=area, for_plan=for_plan):
            prize = f"Plan {PLAN_LETTERS[area]}" if for_plan else "a Score Card"
            return f"{name} takes the {card_name(area)} Travel Card, to tour for {prize}."
        case events.TravelCardHandedIn(card=card):
            return f"{name} hands in the {card_name(card)} Travel Card."
        case events.GreenPieceEntered(area=area):
            return f"The green piece goes to the {card_name(area)} Start."
        case events.GreenPieceWentHome():
            return "The Reserve card is back on the board, so the green piece goes home."
        case events.DiceRolled(dice=(first, second)):
            return f"{name} rolls {first} and {second}."
        case events.PieceMoved():
            return f"{name} moves {_journey(event, board)}."
        case events.CardsReshuffled():
            return "The Tom Swift Cards have run out, so the spent ones are shuffled."
        case events.CardDrawn(card=swift_card):
            return f"{name} draws “{swift_card.title}”: {instruction(swift_card)}"
        case events.Sent(area=area):
            return f"{name} is sent to the {card_name(area)} area."
        case events.AlreadyThere(area=area):
            return f"{name} is in the {card_name(area)} area already, so nothing happens."
        case events.TravelCardsSwapped(other=other, gave=gave, took=took):
            partner = "the board" if other is None else names[other]
            return (
                f"{name} swaps Travel Cards with {partner}, "
                f"giving {card_name(gave)} and taking {card_name(took)}."
            )
        case events.NobodyToSwapWith():
            return f"Nobody else holds a Travel Card, so {name} cannot swap."
        case events.ExtraRollWon():
            return f"{name} may roll again."
        case events.Delayed():
            return f"{name} is held up, and will miss a turn."
        case events.PlanTaken(area=area, plans=plans):
            return f"{name} wins {plan_name(board, area)}, and has {plans} of the 4 plans."
        case events.ScoreCardDrawn(reason=reason, credit=credit):
            prize = f"{credit} in credit, as the Score deck is empty" if credit else "a Score Card"
            return f"{name} {_DRAW_REASONS[reason]} {prize}."
        case events.BlueprintAssembled():
            return f"{name} assembles the Polar Ray Dynasphere, and shoots every turn from now on."
        case events.GunReached():
            return f"{name} has reached a Ray Gun, and gets one shot."
        case events.ShotFired(outcome=outcome) if outcome.hole:
            return f"{name} sinks the marble in the {outcome.hole.capitalize()} hole."
        case events.ShotFired(outcome=Outcome(miss=miss, near=near)) if miss:
            hole = f"the {near.capitalize()} hole" if near else "the hole"
            return f"{name} misses: the marble {_MISSES[miss].format(hole=hole)}."
        case events.ShotPaid(points=points, cards=0):
            return f"The Score deck cannot pay {points}, so it is written down to {name}’s credit."
        case events.ShotPaid(points=points):
            return f"{name} is paid {points} from the bottom of the Score deck."
        case events.FinishedTooSoon():
            return f"{name} does not have all four plans, so play goes on."
        case events.LastShotsCalled():
            return "The short game’s rounds are up. Everyone takes one last shot."
        case events.GameEnded():
            return _ending(event, names)
    raise TypeError(f"{type(event).__name__} is not a Tom Swift event")


def _journey(moved: events.PieceMoved, board: Board) -> str:
    loop, place = board[moved.area], moved.path[-1]
    piece = "green piece" if moved.piece == RESERVE else loop.vehicle
    distance = f"{'back ' if moved.backward else ''}{_count(len(moved.path), 'space')}"
    if place != START:
        return f"the {piece} {distance} to {loop.spaces[place].name}"
    so = "which earns nothing" if moved.backward else "completing the tour"
    return f"the {piece} {distance} to Start, {so}"


def in_suspense(event: Event, names: Sequence[str]) -> str | None:
    """What to say while an event is being shown, if its log line would give the result away."""
    match event:
        case events.OpeningRolled(seat) | events.DiceRolled(seat):
            return f"{names[seat]} rolls…"
        case events.ShotFired(seat):
            return f"{names[seat]} shoots…"
        case events.GameEnded():
            return f"{_why_it_ended(event, names)} Who has the highest total?"
    return None


def _why_it_ended(ended: events.GameEnded, names: Sequence[str]) -> str:
    if ended.finisher is None:
        return "The last shots are taken."
    return f"{names[ended.finisher]} hit the Finish with all four plans."


def _ending(ended: events.GameEnded, names: Sequence[str]) -> str:
    *others, last = (names[seat] for seat in ended.winners)
    verdict = f"{', '.join(others)} and {last} share the win" if others else f"{last} wins"
    return f"{_why_it_ended(ended, names)} {verdict} with {max(ended.totals)} points."
