"""Positions for the rule tests, on a plain board that no re-balancing will change."""

from msgspec.structs import replace

from game.engine.chance import Chance, RecordedChance
from game.engine.match import new_match
from game.engine.rules import Options
from game.engine.seats import computer
from game.tom_swift import rules
from game.tom_swift.board import AREAS, Board, Loop, Space
from game.tom_swift.cards import Award, SwiftCard
from game.tom_swift.edition import GAME
from game.tom_swift.moves import Roll
from game.tom_swift.setup import new_setup
from game.tom_swift.state import Hand, State
from tests.gun.shots import steady_lift

CARD, GUN, SEND, LAST_GUN = 8, 10, 12, 15
"""Where each loop has its special spaces. SEND leads to the next area, and from Land to Space."""
LATE_CARD = 18

NAMES = ("Ann", "Ben", "Cleo", "Dev")
ANY_SHOT = steady_lift(aim=0, tilt=10)


def plain_loop(sends_to, length=22):
    bends = SHIPPED.board[AREAS[AREAS.index(sends_to) - 1]].bends
    kinds = {0: "start", CARD: "card", GUN: "gun", SEND: "send", LAST_GUN: "gun", LATE_CARD: "card"}
    spaces = (
        Space(f"Space {place}", kinds.get(place, "plain"), sends_to if place == SEND else None)
        for place in range(length)
    )
    return Loop("scooter", "Widget", "A plain loop.", bends, tuple(spaces))


SHIPPED = new_setup(Options(), Chance(0))
PLAIN = replace(
    SHIPPED,
    board=Board(*map(plain_loop, ("air", "undersea", "land", "space"))),
    table=replace(SHIPPED.table, lean=0),
)
HOUSE = replace(
    new_setup(Options(frozenset({"house_rules", "level_table"})), Chance(0)), board=PLAIN.board
)


def card(effect):
    return SwiftCard("A Test", "Something happens.", effect)


def holding(travel_card=None, plans=(), **others):
    """A hand. Plans are given by area, and are worth 50 each."""
    return Hand(travel_card, dict.fromkeys(plans, 50), **others)


def position(*hands, phase="roll", at=None, **changes):
    """Seat 0 to move in round 2. `at` says where pieces stand; the rest are on Start."""
    state = State(
        setup=PLAIN,
        hands=list(hands),
        plan_piles=dict.fromkeys(AREAS, (75, 25, 150, 50)),
        score_deck=(200, 25, 50, 75, 100, 25, 50),
        swift_deck=(card(Award()),),
        opener=0,
        turn=len(hands) + 1,
        phase=phase,
    )
    state.places.update(at or {})
    return replace(state, **changes)


def play(state, move, *outcomes):
    """Make a move that meets exactly these outcomes of chance."""
    chance = RecordedChance(outcomes)
    after = rules.apply(state, move, chance)
    assert not chance.unused
    return after


def roll(state, first, second, *outcomes):
    return play(state, Roll(), first - 1, second - 1, *outcomes)


def draw(effect, *hands, on=CARD, at=None, **changes):
    """Seat 0 rolls a three onto a Tom Swift space, and turns up a card with this effect."""
    at = {hands[0].travel_card: on - 3, **(at or {})}
    return roll(position(*hands, at=at, swift_deck=(card(effect),), **changes), 1, 2)


def shoot(state, hole):
    """A shot that drops into `hole`, or with None misses."""
    outcome = {"hole": hole, "rest": (20, 0)} | ({} if hole else {"miss": "short", "near": "75"})
    return play(state, ANY_SHOT, 7, outcome)


def of_kind(kind, events):
    return [event for event in events if isinstance(event, kind)]


def computer_match(levels, seed, *switches):
    seats = [computer(level, place) for place, level in enumerate(levels)]
    return new_match(GAME, seats, seed, Options(frozenset(switches)))
