"""Computer players. Each decides from its own view, and shoots through the real gun."""

from functools import partial

from game.engine.chance import Chance
from game.engine.rules import Player
from game.engine.seats import Level
from game.engine.thinking import Thinking
from game.tom_swift.board import AREAS, START, Area
from game.tom_swift.gun import Hole, shot_from
from game.tom_swift.gun.hands import TREMORS, best_attempt, blind_shot, trembling
from game.tom_swift.marksmanship import SCORING_HOLES, as_read, worth_studying
from game.tom_swift.moves import Choose, Go, Move, Swap
from game.tom_swift.odds import chance_of_leading
from game.tom_swift.routes import appeal_of_going
from game.tom_swift.view import HandView, View

# A player with four plans goes for the Finish once it is this likely to be ahead. The bar
# drops as the rounds pass, or players who each felt behind would shoot for points for ever.
CONFIDENCE: dict[Level, float] = {"normal": 0.5, "hard": 0.9}
PATIENT_ROUNDS = 20
LAST_ROUND_OF_PATIENCE = 32
_TIE_BREAK = 1e-4


def computer(level: Level) -> Player[View, Move]:
    return partial(_decide, level)


def _decide(level: Level, view: View, chance: Chance) -> Thinking[Move]:
    yield
    if view.phase == "shoot":
        return (yield from _shoot(level, view, chance))
    if level == "random":
        return chance.choice(view.legal_moves)
    # Shuffled, so that no area or rival is favoured among equal choices.
    return max(chance.shuffled(view.legal_moves), key=partial(_appeal, level, view))


def _appeal(level: Level, view: View, move: Move) -> float:
    """Easy only looks for a plan that it lacks. Normal counts spaces, and hard spoils as well."""
    hand = view.own_hand
    match move:
        case Choose(area, _) if level == "easy":
            return area not in hand.plans
        case Choose(area, reserve):
            return _worth(view, hand, area, START if reserve else view.pieces[area].place)
        case Go(spaces):
            return appeal_of_going(level, view, spaces)
        case Swap(rival) if level == "normal":
            return _gain(view, hand, view.hands[rival])
        case Swap(rival) if level == "hard":
            their_gain = _gain(view, view.hands[rival], hand)
            return _gain(view, hand, view.hands[rival]) - their_gain / (len(view.hands) - 1)
        case _:
            return 0


def _worth(view: View, hand: HandView, area: Area | None, place: int) -> int:
    """A piece's worth to a player, in spaces. Any tour for a plan beats any for a Score Card."""
    assert area is not None
    board = view.setup.board
    plan = 0 if area in hand.plans else max(board[each].length for each in AREAS)
    return plan - (board[area].length - place)


def _gain(view: View, hand: HandView, other: HandView) -> int:
    """How much better off a player would be with another's Travel Card."""
    assert hand.travel_card and other.travel_card
    old, new = view.pieces[hand.travel_card], view.pieces[other.travel_card]
    return _worth(view, hand, new.area, new.place) - _worth(view, hand, old.area, old.place)


def _shoot(level: Level, view: View, chance: Chance) -> Thinking[Move]:
    table = view.table
    if level == "random":
        return blind_shot(table, chance)
    wanted = worth_studying(level, table, gains(level, view, chance))
    attempt = yield from best_attempt(table, as_read(table, view.deal), wanted, TREMORS[level])
    if attempt is None:
        return blind_shot(table, chance)
    return shot_from(table, trembling(attempt.line.setting, TREMORS[level], chance))


def gains(level: Level, view: View, chance: Chance) -> dict[Hole, float]:
    """What each hole that it would go for is worth, as the game stands."""
    points = view.setup.numbers.hole_points
    can_finish = view.own_hand.assembled and not view.last_shots
    if level == "easy":
        return {"finish" if can_finish else chance.choice(SCORING_HOLES): 1}
    if can_finish and _time_to_finish(level, view):
        return {"finish": 1}
    rivals = (hand for seat, hand in enumerate(view.hands) if seat != view.seat)
    if view.last_shots or (level == "hard" and any(hand.assembled for hand in rivals)):
        # With no shots to come, a safe hole that takes the lead beats a rich one that may miss.
        now = chance_of_leading(view)
        return {
            hole: chance_of_leading(view, points[hole]) - now + points[hole] * _TIE_BREAK
            for hole in SCORING_HOLES
        }
    return {hole: points[hole] for hole in SCORING_HOLES}


def _time_to_finish(level: Level, view: View) -> bool:
    patience = (LAST_ROUND_OF_PATIENCE - view.round) / (LAST_ROUND_OF_PATIENCE - PATIENT_ROUNDS)
    leading = chance_of_leading(view, view.setup.numbers.hole_points["finish"])
    return leading >= CONFIDENCE[level] * min(1, patience)
