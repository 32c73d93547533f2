"""H1, H2 and H5, and how the computers play by them."""

import pytest
from msgspec.structs import replace

from game.engine.chance import Chance
from game.engine.errors import IllegalMove
from game.engine.rules import Options
from game.engine.seats import LEVEL_NAMES
from game.engine.simulation import play_out
from game.tom_swift import events, rules
from game.tom_swift.advance import advance
from game.tom_swift.board import AREAS
from game.tom_swift.moves import Go
from game.tom_swift.setup import new_setup
from tests.tom_swift.positions import (
    CARD,
    GUN,
    HOUSE,
    LAST_GUN,
    SEND,
    computer_match,
    holding,
    of_kind,
    play,
    position,
    roll,
    shoot,
)
from tests.tom_swift.test_computer import choices


def on(place, *hands, **changes):
    hands = hands or (holding("air"), holding("land"))
    return position(*hands, **{"at": {"air": place}, "setup": HOUSE} | changes)


@pytest.mark.parametrize(
    ("place", "dice", "ways"),
    [(0, (5, 2), [2, 5, 7]), (0, (3, 3), [3, 6]), (18, (2, 5), [2, 5]), (16, (2, 5), [2, 5, 7])],
)
def test_h1_a_roll_offers_each_different_landing_place(place, dice, ways):
    state, _ = roll(on(place), *dice)
    assert rules.legal_moves(state) == [Go(spaces) for spaces in ways]


def test_h1_the_piece_moves_by_the_chosen_die_and_by_no_other_number():
    state, _ = roll(on(0), 5, 2)
    assert play(state, Go(2))[0].places["air"] == 2
    with pytest.raises(IllegalMove, match="one of the dice"):
        play(state, Go(3))


def test_h1_a_space_that_is_chosen_is_obeyed():
    state, _ = roll(on(CARD - 2), 2, 5)
    assert of_kind(events.CardDrawn, play(state, Go(2))[1])


def test_h1_nobody_is_asked_when_every_way_leads_home():
    assert of_kind(events.PlanTaken, roll(on(20), 2, 5)[1])


@pytest.mark.parametrize("area", AREAS)
def test_h2_a_gun_shoots_on_its_own_world_even_for_the_green_piece(area):
    state = on(0, holding("reserve"), holding(), phase="shoot", green_area=area)
    assert state.table.world == rules.view(state, None).table.world == area
    assert "finish" not in state.table.holes
    assert of_kind(events.ShotFired, shoot(state, "50")[1])[0].area == area


def test_h2_the_finish_and_last_shots_are_on_the_printed_range():
    inventor = on(0, holding(None, AREAS, assembled=True), holding("air"), phase="shoot")
    last = on(GUN, phase="shoot", setup=replace(HOUSE, round_limit=1))
    for state in (inventor, last):
        assert state.table == rules.view(state, None).table == HOUSE.table
    assert shoot(inventor, "finish")[0].finisher == 0


def test_a_level_table_calms_the_worlds_too():
    setup = new_setup(Options(frozenset({"house_rules", "level_table"})), Chance(0))
    assert {(table.lean, table.gusts) for table in setup.world_ranges.values()} == {(0, 0)}


@pytest.mark.parametrize(("plans", "drawn"), [((), (200,)), (("air",), (200, 25))])
def test_h5_every_tour_pays_a_score_card_on_top(plans, drawn):
    state, _ = roll(on(21, holding("air", plans), holding("land")), 1, 1)
    assert state.hands[0].drawn == drawn and "air" in state.hands[0].plans


def test_anyone_stops_for_a_gun_on_the_way_but_only_a_sure_hand_gives_up_six_spaces_for_one():
    on_the_way = on(GUN - 5, phase="go", dice=(5, 1))
    assert choices("normal", on_the_way) == choices("hard", on_the_way) == {Go(5)}
    costly = on(LAST_GUN - 1, phase="go", dice=(1, 6))
    assert (choices("normal", costly), choices("hard", costly)) == ({Go(7)}, {Go(1)})


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_a_computer_is_called_away_only_to_a_better_tour(level):
    def ways(hand, undersea):
        at = {"air": SEND - 1, "undersea": undersea}
        return choices(level, on(0, hand, holding("land"), phase="go", dice=(1, 2), at=at))

    assert ways(holding("air", ["air"]), 20) == {Go(1)}
    assert Go(1) not in ways(holding("air", ["undersea"]), 0)


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_a_computer_that_cannot_get_home_in_time_takes_the_shot(level):
    ending = on(LAST_GUN - 1, phase="go", dice=(1, 6), setup=replace(HOUSE, round_limit=2))
    assert choices(level, ending) == {Go(1)}


def test_easy_takes_any_gun():
    assert choices("easy", on(LAST_GUN - 1, phase="go", dice=(1, 6))) == {Go(1)}


def test_every_level_plays_a_whole_game_and_the_events_tell_all_of_it():
    match = play_out(computer_match(list(LEVEL_NAMES), 1, "house_rules"))
    assert match.state.finisher is not None
    views = [rules.view(each.state, None) for each in match.positions]
    for view, (_, told), after in zip(views, match.positions[1:], views[1:], strict=False):
        for event in told:
            view = advance(view, event)
        assert replace(view, phase=after.phase, dice_out=False) == after
