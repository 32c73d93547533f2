"""Plain words for what happens at the table."""

from collections.abc import Sequence
from typing import Any

import msgspec

from game.engine.language import all_of, marked, tr, trn
from game.engine.rules import Event, Standing
from game.tom_swift import events
from game.tom_swift.board import PLAN_LETTERS, RESERVE, START, Board
from game.tom_swift.glossary import card_name, hole_name, instruction, piece_name, plan_name
from game.tom_swift.gun import Miss, Outcome
from game.tom_swift.setup import Setup
from game.tom_swift.view import View

_DRAWS: dict[events.DrawReason, str] = {
    "card": marked("{name} wins a Score Card."),
    "tour": marked("{name} has that plan already, so takes a Score Card."),
    "bonus": marked("{name} takes a Score Card for completing a tour."),
    "fewest_plans": marked("{name} has the fewest plans, so takes a Score Card."),
    "started_last": marked(
        "{name} started late and everyone is level on plans, so takes a Score Card."
    ),
}
_MISSES: dict[Miss, str] = {
    "stuck": marked("{name} misses: the marble never leaves the barrel."),
    "short": marked("{name} misses: the marble stops short of the {hole} hole."),
    "fast": marked("{name} misses: the marble is too fast, and skips over the {hole} hole."),
    "lipped": marked("{name} misses: the marble catches the rim of the {hole} hole and spins out."),
    "wide": marked("{name} misses: the marble rolls wide of the {hole} hole."),
    "blocked": marked("{name} misses: the marble is stopped on its way."),
}


def prompt(view: View, names: Sequence[str]) -> str:
    """Whose turn it is and what they can do."""
    if view.to_move is None:
        return tr("The game is over.")
    name, hand = names[view.to_move], view.hands[view.to_move]
    match view.phase:
        case "draw":
            return tr("{name}, draw your first Travel Card.", name=name)
        case "choose":
            return tr("{name}, choose a Travel Card.", name=name)
        case "roll":
            return tr("{name}, roll the dice.", name=name)
        case "go":
            return tr("{name}, move by either die or by both.", name=name)
        case "swap":
            return tr("{name}, choose a player to swap places with.", name=name)
        case _ if view.last_shots:
            return tr("{name}, take your last shot.", name=name)
        case _ if hand.assembled:
            return tr("{name}, shoot for points, or for the Finish to end the game.", name=name)
        case _:
            return tr("{name}, take one shot with the Polar Ray Gun.", name=name)


def log_line(event: Event, setup: Setup, names: Sequence[str]) -> str:
    """One event in plain words. `names` go by seat."""
    name = names[seat] if (seat := getattr(event, "seat", None)) is not None else ""
    line = (
        _turn_line(event, name, names)
        or _travel_line(event, name, names)
        or _tour_line(event, name, setup)
        or _scoring_line(event, name, setup)
    )
    if line is None:
        raise TypeError(f"{type(event).__name__} is not a Tom Swift event")
    return line


def _turn_line(event: Event, name: str, names: Sequence[str]) -> str | None:
    match event:
        case events.OpeningRolled(dice=dice, after_tie=False):
            return tr("{name} rolls {total} to see who opens.", name=name, total=sum(dice))
        case events.OpeningRolled(dice=dice):
            return tr(
                "{name} tied for highest, and rolls again: {total}.", name=name, total=sum(dice)
            )
        case events.OpenerFound():
            return tr("{name} rolled highest and opens.", name=name)
        case events.TurnBegan(round=number):
            return tr("Round {number}: it is {name}’s turn.", number=number, name=name)
        case events.TurnMissed():
            return tr("{name} is still held up, and misses this turn.", name=name)
        case events.DiceRolled(dice=(first, second)):
            return tr("{name} rolls {first} and {second}.", name=name, first=first, second=second)
        case events.ExtraRollWon():
            return tr("{name} may roll again.", name=name)
        case events.Delayed():
            return tr("{name} is held up, and will miss a turn.", name=name)
        case events.LastShotsCalled():
            return tr("The short game’s rounds are up. Everyone takes one last shot.")
        case events.GameEnded():
            return _ending(event, names)
    return None


def _travel_line(event: Event, name: str, names: Sequence[str]) -> str | None:
    match event:
        case events.TravelCardDrawn(card=drawn):
            return tr("{name} draws the {card} Travel Card.", name=name, card=card_name(drawn))
        case events.TravelCardChosen(card=card, area=area, for_plan=for_plan):
            if card == RESERVE:
                line = marked("{name} needs no free area, so takes the Reserve to tour {area}.")
            elif for_plan:
                line = marked("{name} takes the {area} Travel Card, to tour for Plan {letter}.")
            else:
                line = marked("{name} takes the {area} Travel Card, to tour for a Score Card.")
            return tr(line, name=name, area=card_name(area), letter=PLAN_LETTERS[area])
        case events.TravelCardHandedIn(card=card):
            return tr("{name} hands in the {card} Travel Card.", name=name, card=card_name(card))
        case events.GreenPieceEntered(area=area):
            return tr("The green piece goes to the {area} Start.", area=card_name(area))
        case events.GreenPieceWentHome():
            return tr("The Reserve card is back on the board, so the green piece goes home.")
        case events.Sent(area=area):
            return tr("{name} is sent to the {area} area.", name=name, area=card_name(area))
        case events.AlreadyThere(area=area):
            line = marked("{name} is in the {area} area already, so nothing happens.")
            return tr(line, name=name, area=card_name(area))
        case events.TravelCardsSwapped(other=None, gave=gave, took=took):
            line = marked(
                "{name} swaps Travel Cards with the board, giving {gave} and taking {took}."
            )
            return tr(line, name=name, gave=card_name(gave), took=card_name(took))
        case events.TravelCardsSwapped(other=int(other), gave=gave, took=took):
            line = marked(
                "{name} swaps Travel Cards with {other}, giving {gave} and taking {took}."
            )
            return tr(
                line, name=name, other=names[other], gave=card_name(gave), took=card_name(took)
            )
        case events.NobodyToSwapWith():
            return tr("Nobody else holds a Travel Card, so {name} cannot swap.", name=name)
    return None


def _tour_line(event: Event, name: str, setup: Setup) -> str | None:
    board = setup.board
    match event:
        case events.PieceMoved():
            return _journey(event, name, board)
        case events.CardsReshuffled():
            return tr("The Tom Swift Cards have run out, so the spent ones are shuffled.")
        case events.CardDrawn(card=card):
            line = marked("{name} draws “{title}”: {instruction}")
            return tr(line, name=name, title=tr(card.title), instruction=instruction(card))
        case events.PlanTaken(area=area, plans=plans) if not setup.needs_every_plan:
            line = marked("{name} wins {plan}, and has {count} of the {needed} needed.")
            plan = plan_name(board, area)
            return tr(line, name=name, plan=plan, count=plans, needed=setup.plans_needed)
        case events.PlanTaken(area=area, plans=plans):
            line = marked("{name} wins {plan}, and has {count} of the 4 plans.")
            return tr(line, name=name, plan=plan_name(board, area), count=plans)
        case events.BlueprintAssembled():
            return tr(
                "{name} assembles the Polar Ray Dynasphere, and shoots every turn from now on.",
                name=name,
            )
        case events.GunReached(in_passing=True):
            return tr("{name} has passed a Ray Gun, and gets one shot.", name=name)
        case events.GunReached():
            return tr("{name} has reached a Ray Gun, and gets one shot.", name=name)
    return None


def _scoring_line(event: Event, name: str, setup: Setup) -> str | None:
    match event:
        case events.ScoreCardDrawn(reason=reason, credit=0):
            return tr(_DRAWS[reason], name=name)
        case events.ScoreCardDrawn(reason=reason, credit=credit):
            instead = tr("The Score deck is empty, so that is {points} in credit.", points=credit)
            return f"{tr(_DRAWS[reason], name=name)} {instead}"
        case events.Dealt():
            return tr("The table is set for {name}’s shot.", name=name)
        case events.ShotFired(outcome=Outcome(miss=miss, near=near)) if miss:
            return tr(_MISSES[miss], name=name, hole=hole_name(setup, near))
        case events.ShotFired(outcome=Outcome(hole=hole)):
            line = marked("{name} sinks the marble in the {hole} hole.")
            return tr(line, name=name, hole=hole_name(setup, hole))
        case events.SecondMarbleGiven() if setup.visit:
            return tr("{name} gets a second marble.", name=name)
        case events.SecondMarbleGiven():
            return tr("{name} is a junior, and gets a second marble.", name=name)
        case events.ShotPaid(points=points, cards=0):
            line = marked(
                "The Score deck cannot pay {points}, so it is written down to {name}’s credit."
            )
            return tr(line, name=name, points=points)
        case events.ShotPaid(points=points):
            line = marked("{name} is paid {points} from the bottom of the Score deck.")
            return tr(line, name=name, points=points)
        case events.FinishedTooSoon():
            return tr("{name} does not have enough plans, so play goes on.", name=name)
    return None


def _journey(moved: events.PieceMoved, name: str, board: Board) -> str:
    place, steps = moved.path[-1], len(moved.path)
    blanks = {
        "name": name,
        "piece": piece_name(board, moved.piece),
        "space": tr(board[moved.area].spaces[place].name),
    }
    match moved.backward, place == START:
        case False, False:
            return trn(
                "{name} moves the {piece} {n} space to {space}.",
                "{name} moves the {piece} {n} spaces to {space}.",
                steps,
                **blanks,
            )
        case False, True:
            return trn(
                "{name} moves the {piece} {n} space to Start, completing the tour.",
                "{name} moves the {piece} {n} spaces to Start, completing the tour.",
                steps,
                **blanks,
            )
        case True, False:
            return trn(
                "{name} moves the {piece} back {n} space to {space}.",
                "{name} moves the {piece} back {n} spaces to {space}.",
                steps,
                **blanks,
            )
        case _:
            return trn(
                "{name} moves the {piece} back {n} space to Start, which earns nothing.",
                "{name} moves the {piece} back {n} spaces to Start, which earns nothing.",
                steps,
                **blanks,
            )


def teaser(event: Event, names: Sequence[str]) -> str | None:
    """What to say while an event is being shown, if its log line would give the result away."""
    match event:
        case events.OpeningRolled(seat) | events.DiceRolled(seat):
            return tr("{name} rolls…", name=names[seat])
        case events.ShotFired(seat):
            return tr("{name} shoots…", name=names[seat])
        case events.GameEnded():
            return f"{_why_it_ended(event, names)} {tr('Who has the highest total?')}"
    return None


def _why_it_ended(ended: events.GameEnded, names: Sequence[str]) -> str:
    if ended.finisher is None:
        return tr("The last shots are taken.")
    return tr("{name} hit the Finish with the blueprint complete.", name=names[ended.finisher])


def _ending(ended: events.GameEnded, names: Sequence[str]) -> str:
    verdict = trn(
        "{names} wins with {points} points.",
        "{names} share the win with {points} points.",
        len(ended.winners),
        names=all_of(names[seat] for seat in ended.winners),
        points=max(ended.totals),
    )
    return f"{_why_it_ended(ended, names)} {verdict}"


def standing(final: dict[str, Any], finished: bool) -> Standing:
    """Scores are secret until the end (P12), so a game in progress is told by its plans."""
    figures = msgspec.convert(final.get("scores" if finished else "plans"), list[int])
    if finished:
        return Standing([trn("{n} point", "{n} points", points) for points in figures])
    return Standing([trn("{n} plan", "{n} plans", plans) for plans in figures])
