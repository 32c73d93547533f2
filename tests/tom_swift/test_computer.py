from statistics import fmean

import pytest
from msgspec.structs import replace

from game.engine.chance import Chance
from game.engine.thinking import finish
from game.tom_swift import computer, rules
from game.tom_swift.board import AREAS
from game.tom_swift.gun.hands import TREMORS, best_attempt
from game.tom_swift.moves import Choose, Swap
from game.tom_swift.odds import estimate_total
from tests.tom_swift.positions import PLAIN, holding, position


def choices(level, state):
    view = rules.view(state, 0)
    return {finish(computer.computer(level)(view, Chance(seed))) for seed in range(30)}


def hole(level, state):
    view = rules.view(state, 0)
    gains = computer.gains(level, view, Chance(0))
    return finish(best_attempt(view.setup.table, view.deal, gains, TREMORS[level])).hole


def ready_to_finish(own_credit, rival, **changes):
    inventor = holding(None, AREAS, assembled=True, credit=own_credit)
    return position(inventor, rival, phase="shoot", **changes)


def test_random_takes_any_card_easy_one_that_it_needs_and_the_others_the_nearest_home():
    at = {"space": 20, "land": 12}
    state = position(holding(plans=["space"]), holding("air"), phase="choose", at=at)
    assert choices("random", state) == {Choose("space"), Choose("undersea"), Choose("land")}
    assert choices("easy", state) == {Choose("undersea"), Choose("land")}
    assert choices("normal", state) == choices("hard", state) == {Choose("land")}


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_the_reserve_is_preferred_to_a_tour_for_a_score_card(level):
    hand = holding(plans=["space", "undersea", "land"])
    state = position(hand, holding("air"), phase="choose", at={"land": 21})
    assert choices(level, state) == {Choose("air", reserve=True)}


def test_normal_swaps_for_its_own_gain_and_hard_also_weighs_the_rivals_loss():
    hands = holding("air"), holding("land"), holding("space", ["air"])
    state = position(*hands, phase="swap", at={"air": 8, "land": 16, "space": 15})
    assert choices("normal", state) == {Swap(1)}
    assert choices("hard", state) == {Swap(2)}


def test_a_rivals_total_is_their_winnings_plus_the_average_of_each_card_they_may_hold():
    decks = replace(
        PLAIN.decks,
        score_cards=(25, 50, 100, 150, 200),
        plan_scores=dict.fromkeys(AREAS, (25, 50, 75, 200)),
    )
    state = position(
        holding("air", ["land"], drawn=(200,)),
        holding("land", ["land"], drawn=(25,), paid=(50,), credit=75),
        setup=replace(PLAIN, decks=decks),
        score_deck=(100, 150),
    )
    expected = 50 + 75 + fmean([25, 75, 200]) + fmean([25, 100, 150])
    assert estimate_total(rules.view(state, 0), 1).mean == pytest.approx(expected)


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_the_finish_waits_until_the_player_thinks_itself_ahead(level):
    rival = holding("air", ["land"], credit=500)
    assert hole(level, ready_to_finish(0, rival)) != "finish"
    assert hole(level, ready_to_finish(600, rival)) == "finish"


def test_hard_wants_a_safer_lead_than_normal_and_easy_wants_none():
    rival = holding("air", AREAS[:3], credit=100)
    narrow_lead = ready_to_finish(125, rival)
    assert hole("normal", narrow_lead) == "finish"
    assert hole("hard", narrow_lead) != "finish"
    assert hole("easy", ready_to_finish(0, rival)) == "finish"


def test_nobody_holds_out_for_ever():
    turn = 2 * computer.LAST_ROUND_OF_PATIENCE + 1
    assert hole("hard", ready_to_finish(0, holding("air", credit=900), turn=turn)) == "finish"


def test_a_last_shot_goes_for_points():
    state = ready_to_finish(900, holding("air"), setup=replace(PLAIN, round_limit=1))
    assert hole("hard", state) != "finish"


def test_the_hole_is_picked_by_the_players_own_accuracy():
    state = position(holding("air"), holding("land"), phase="shoot")
    assert (hole("normal", state), hole("hard", state)) in [
        ("50", "75"),
        ("50", "100"),
        ("75", "100"),
    ]


@pytest.mark.parametrize(("behind", "wanted"), [(10, "25"), (40, "50"), (90, "100")])
def test_a_last_shot_goes_for_the_safest_hole_that_wins(behind, wanted):
    hands = holding("air"), holding("land", credit=behind)
    state = position(*hands, phase="shoot", setup=replace(PLAIN, round_limit=1), turn=3)
    assert hole("normal", state) == wanted
