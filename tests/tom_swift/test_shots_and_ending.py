"""Shots, payment and the end of the game. Each test is named after its rule."""

import pytest
from msgspec.structs import replace

from game.engine.chance import Chance
from game.engine.errors import IllegalMove
from game.engine.rules import Result
from game.engine.simulation import play_out
from game.tom_swift import events, rules
from game.tom_swift.board import AREAS
from game.tom_swift.gun import fire, shot_from
from game.tom_swift.moves import Choose, Roll
from tests.gun.hands import answer
from tests.gun.shots import steady_lift
from tests.tom_swift.positions import (
    ANY_SHOT,
    GUN,
    PLAIN,
    SHIPPED,
    computer_match,
    holding,
    of_kind,
    play,
    position,
    roll,
    shoot,
)

TWO_ROUNDS = replace(PLAIN, round_limit=2)


def at_the_gun(**changes):
    return position(holding("air"), holding("land"), phase="shoot", at={"air": GUN}, **changes)


def inventor(**others):
    return holding(None, AREAS, assembled=True, **others)


def test_p7_a_ray_gun_space_gives_one_shot_and_ends_the_turn():
    state, happened = roll(position(holding("air"), holding("land")), 4, 6)
    assert (happened[-1], state.phase) == (events.GunReached(0), "shoot")
    state, _ = shoot(state, "50")
    assert (rules.to_move(state), state.phase) == (1, "roll")
    assert state.hands[0] == holding("air", paid=(50,))


@pytest.mark.parametrize(
    ("deck", "hole", "paid", "left"),
    [
        ((50, 25, 50, 75), "50", (50,), (50, 25, 75)),
        ((100, 50, 50), "100", (100,), (50, 50)),
        ((25, 50, 200, 25), "75", (25, 50), (25, 200)),
        ((25, 25, 25, 25, 25), "100", (25, 25, 25, 25), (25,)),
        ((50, 50, 75), "100", (50, 50), (75,)),
    ],
)
def test_p11_a_shot_is_paid_from_the_bottom_by_one_card_or_cards_that_add_up(
    deck, hole, paid, left
):
    state, happened = shoot(at_the_gun(score_deck=deck), hole)
    assert (state.hands[0].paid, state.score_deck) == (paid, left)
    assert happened[1] == events.ShotPaid(0, int(hole), cards=len(paid))


def test_r6_a_miss_scores_nothing():
    before = at_the_gun()
    state, _ = shoot(before, None)
    assert (state.hands, state.score_deck) == (before.hands, before.score_deck)
    assert rules.to_move(state) == 1


@pytest.mark.parametrize("deck", [(), (50, 100, 50)])
def test_r6_what_the_deck_cannot_pay_is_written_down_as_credit(deck):
    state, happened = shoot(at_the_gun(score_deck=deck), "75")
    assert happened[1] == events.ShotPaid(0, 75, cards=0)
    assert (state.hands[0], state.score_deck) == (holding("air", credit=75), deck)


def test_p13_the_fourth_plan_ends_your_turn_and_the_next_you_assemble_and_shoot():
    state = position(holding("land", AREAS[:3]), holding("air"), at={"land": 20})
    state, _ = roll(state, 1, 1)
    assert rules.to_move(state) == 1
    assert (state.hands[0].travel_card, state.hands[0].assembled) == (None, False)
    state, happened = roll(state, 1, 1)
    assert happened[2:] == [events.TurnBegan(0, round=3), events.BlueprintAssembled(0)]
    assert state.phase == "shoot"


def test_r8_with_four_plans_you_shoot_every_turn_and_travel_no_more():
    state, _ = shoot(position(inventor(), holding("air"), phase="shoot"), "100")
    state, happened = roll(state, 1, 1)
    assert (happened[-1], state.phase) == (events.TurnBegan(0, round=3), "shoot")
    with pytest.raises(IllegalMove, match="time to shoot"):
        play(state, Choose("space"))


def test_p14_the_finish_pays_25_and_ends_the_game_and_the_finisher_need_not_win():
    rival = holding("air", ["land"], drawn=(150,), paid=(25,), credit=25)
    state = position(rival, inventor(), phase="shoot", opener=1)
    state, happened = shoot(state, "finish")
    ended = happened[-1]
    assert (ended.finisher, ended.totals, ended.winners) == (1, (250, 225), (0,))
    assert rules.to_move(state) is None
    assert rules.result(state) == Result(
        order=[1, 0],
        turns=3,
        winners=[1],
        final={"scores": [225, 250], "plans": [4, 1], "finisher": 0},
    )
    with pytest.raises(IllegalMove, match="over"):
        play(state, Roll())


def test_r8_equal_top_totals_share_the_win():
    hands = inventor(), holding("air", drawn=(200,)), holding("land", drawn=(200, 25))
    state, _ = shoot(position(*hands, phase="shoot"), "finish")
    assert rules.result(state).winners == [0, 2]


def test_r7_without_four_plans_the_finish_pays_25_and_play_goes_on():
    state, happened = shoot(at_the_gun(score_deck=(25, 50)), "finish")
    assert happened[1:3] == [events.ShotPaid(0, 25, cards=1), events.FinishedTooSoon(0)]
    assert (state.hands[0].paid, rules.to_move(state)) == ((25,), 1)
    assert (rules.result(state).winners, rules.result(state).final["finisher"]) == ([], None)


def test_r7_with_four_plans_even_an_accidental_finish_ends_the_game():
    state = position(inventor(), holding("air", drawn=(200, 200)), phase="shoot")
    state, _ = shoot(state, "finish")
    assert (state.finisher, state.winners) == (0, (1,))


def test_p15_the_marble_and_not_the_player_decides_the_outcome():
    deal = at_the_gun().deal
    shot = shot_from(PLAIN.table, answer("25", deal=deal))
    state, happened = rules.apply(at_the_gun(), shot, Chance(1))
    (fired,) = of_kind(events.ShotFired, happened)
    assert fired.outcome == fire(PLAIN.table, shot, fired.wobble).outcome
    assert state.hands[0].total == 25
    state, _ = rules.apply(at_the_gun(), steady_lift(shot.aim, tilt=1), Chance(1))
    assert state.hands[0].total == 0


def test_p15_the_gun_must_stay_inside_its_own_area():
    with pytest.raises(IllegalMove, match="inside its own area"):
        play(at_the_gun(), replace(ANY_SHOT, place=PLAIN.table.area.slide + 1))


def test_r9_after_the_set_rounds_everyone_takes_one_last_shot():
    hands = holding("air", delayed=True), holding(), holding("land")
    state, happened = roll(position(*hands, setup=TWO_ROUNDS, turn=6), 1, 1)
    assert happened[2:] == [events.LastShotsCalled(), events.TurnBegan(0, round=3)]
    for hole in "25", "100", None:
        state, happened = shoot(state, hole)
    ended = happened[-1]
    assert (ended.finisher, ended.totals, ended.winners) == (None, (25, 100, 0), (1,))


def test_r9_a_turn_missed_in_the_last_round_does_not_put_off_the_last_shots():
    state = position(holding("air"), holding("land", delayed=True), setup=TWO_ROUNDS)
    _, happened = roll(state, 1, 1)
    assert happened[2:] == [events.TurnMissed(1), events.LastShotsCalled(), events.TurnBegan(0, 3)]


def test_r9_a_finish_in_time_ends_the_short_game_as_usual():
    state = position(inventor(), holding("air"), phase="shoot", setup=TWO_ROUNDS)
    assert shoot(state, "finish")[0].finisher == 0


def test_r9_a_finish_among_the_last_shots_pays_25_and_robs_nobody_of_theirs():
    state = position(inventor(), holding("air"), phase="shoot", setup=TWO_ROUNDS, turn=5)
    state, _ = shoot(state, "finish")
    assert (state.hands[0].total, rules.to_move(state), state.phase) == (225, 1, "shoot")


def test_r9_the_short_game_is_off_by_default_and_ten_rounds_long():
    assert SHIPPED.round_limit is None
    match = play_out(computer_match(["random"] * 4, 1, "short_game"))
    assert match.result_line().turns == 4 * 10 + 4


def test_a_shot_in_a_match_is_fired_with_its_recorded_wobble():
    shot, rests = steady_lift(0, 10), set()
    for seed in range(5):
        fired = rules.apply(at_the_gun(), shot, Chance(seed))[1][0]
        assert fired.outcome == fire(PLAIN.table, shot, fired.wobble).outcome
        rests.add(fired.outcome.rest)
    assert len(rests) == 5


@pytest.mark.parametrize(
    "change", [{"resistance": 90.0}, {"gun": replace(PLAIN.table.gun, barrel_length=6.0)}], ids=str
)
def test_a_shot_is_fired_on_the_range_that_the_match_carries(change):
    def rest_on(table):
        state = replace(at_the_gun(), setup=replace(PLAIN, table=table))
        return rules.apply(state, steady_lift(0, 10), Chance(1))[1][0].outcome.rest

    assert rest_on(replace(PLAIN.table, **change))[0] < rest_on(PLAIN.table)[0] - 3
