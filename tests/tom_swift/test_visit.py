"""House rule H4."""

import pytest
from msgspec.structs import replace

from game.engine import saves
from game.engine.thinking import finish
from game.shell.catalog import find_game
from game.shell.kiosk.tables import visitors_match, visitors_options
from game.tom_swift import cards, events, narration
from game.tom_swift.board import AREAS, check_loop
from game.tom_swift.moves import Roll
from game.tom_swift.screen.main import SCREEN
from tests.driver import Driver
from tests.shells import store
from tests.tom_swift.positions import (
    CARD,
    GUN,
    NAMES,
    PLAIN,
    card,
    holding,
    of_kind,
    position,
    roll,
    shoot,
)

VISIT = replace(PLAIN, visit=True, plans_needed=2)


def on_a_visit(place, plans=(), **changes):
    hands = holding("air", plans), holding("land")
    return position(*hands, at={"air": place}, setup=VISIT, **changes)


@pytest.mark.parametrize("people", [1, 2, 3, 4])
def test_h4_the_first_visitor_opens_with_a_card_in_hand(people):
    for seed in range(5):
        match = visitors_match("tom-swift", people, 3, seed)
        assert (match.to_move, match.legal_moves) == (0, [Roll()])
        assert match.positions[0].events == [events.TurnBegan(0, 1)]
        assert len({hand.travel_card for hand in match.state.hands} - {None}) == max(2, people)


def test_h4_passing_a_gun_earns_one_shot():
    state, told = roll(on_a_visit(GUN - 2), 1, 2)
    assert (state.seat, state.phase) == (0, "shoot")
    assert of_kind(events.GunReached, told) == [events.GunReached(0, in_passing=True)]
    assert shoot(state, "50")[0].seat == 1


def test_h4_passing_one_gun_and_stopping_on_another_is_still_one_shot():
    state, _ = roll(on_a_visit(GUN - 1), 3, 3)
    assert state.phase == "shoot"
    assert shoot(state, None)[0].seat == 1


def test_h4_a_card_can_carry_a_piece_past_a_gun():
    state, _ = roll(on_a_visit(CARD - 3, swift_deck=(card(cards.Forward(3)),)), 1, 2)
    assert (state.seat, state.phase) == (0, "shoot")


def test_h4_a_completed_tour_ends_the_turn():
    state, _ = roll(on_a_visit(GUN), 6, 6)
    assert (state.seat, state.phase, list(state.hands[0].plans)) == (1, "roll", ["air"])


def test_passing_a_gun_earns_nothing_as_printed():
    state, _ = roll(replace(on_a_visit(GUN - 2), setup=PLAIN), 1, 2)
    assert state.seat == 1


@pytest.mark.parametrize(("plans", "finisher"), [(AREAS[:1], None), (AREAS[:2], 0)])
def test_h4_the_finish_takes_only_the_plans_needed(plans, finisher):
    assert shoot(on_a_visit(GUN, plans, phase="shoot"), "finish")[0].finisher == finisher


def test_h4_the_log_counts_the_plans_needed():
    line = narration.log_line(events.PlanTaken(0, "air", 1), VISIT, NAMES)
    assert line.endswith("has 1 of the 2 needed.")


@pytest.mark.parametrize("people", [1, 2, 3, 4])
def test_h4_a_longer_visit_has_further_to_go_and_nothing_that_takes_a_turn_away(people):
    rolls = []
    for minutes in (1, 1.5, 2, 3, 5, 10, 30):
        setup = visitors_match("tom-swift", people, minutes, 1).setup
        for loop in (setup.board[area] for area in AREAS):
            check_loop(replace(loop, character="Any."))
            assert not loop.places_of("send")
        assert not any(isinstance(each.effect, cards.MissTurn) for each in setup.decks.swift_cards)
        rolls.append(setup.plans_needed * setup.board.air.length / (setup.numbers.die_sides + 1))
    assert rolls == sorted(rolls)
    assert rolls[-1] > 10 * rolls[0]


def test_h4_a_visit_is_saved_whole(tmp_path):
    match = visitors_match("tom-swift", 4, 2, 1)
    while not match.over:
        match.play(finish(match.think("random")))
    assert saves.load(store(match, tmp_path, "visit"), find_game).state == match.state


def test_h4_the_table_shows_the_plans_needed():
    driver, match = Driver((640, 360), "touch"), visitors_match("tom-swift", 2, 3, 1)
    scene = driver.sit(SCREEN, match, **vars(visitors_options()))
    driver.settle()
    slots = [area for area in AREAS if ("plan", 0, area) in scene.board.sprites]
    assert len(slots) == match.setup.plans_needed == 2
    assert driver.says("Tour 2 areas")
