import math

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.engine.errors import IllegalMove
from game.tom_swift.gun import (
    HOLES,
    Outcome,
    Range,
    Shot,
    check_shot,
    fire,
    printed_range,
)
from game.tom_swift.gun.barrel import Barrel
from game.tom_swift.gun.rolling import drop_speed
from game.tom_swift.gun.table import STEP, Circle
from tests.gun.hands import answer
from tests.gun.shots import TODAYS_GUN, steady_lift

TABLE = printed_range()
NAN = math.nan


def at(hole, tilt=None, aside=0.0):
    tilt = answer(hole).tilt if tilt is None else tilt
    return steady_lift(TABLE.holes[hole].bearing() + aside, tilt)


def on_the_table(flight):
    return all(
        -TABLE.area.depth < x < TABLE.length and abs(y) < TABLE.width / 2 for x, y in flight.path
    )


@pytest.mark.parametrize("tilt", [3, 5, 10, 17.5, 24, 30])
def test_the_marble_leaves_as_fast_as_a_rolling_sphere_should(tilt):
    flight = fire(TABLE, steady_lift(0, tilt, None))
    formula = math.sqrt(10 / 7 * 981 * flight.barrel_cm * math.sin(math.radians(tilt)))
    assert flight.exit_speed == pytest.approx(formula, rel=0.01)


def test_a_slow_lift_lets_the_marble_go_early_and_softly():
    flights = [fire(TABLE, steady_lift(0, 30, lift)) for lift in (2, 10, 40, 80)]
    assert [flight.exit_speed for flight in flights] == pytest.approx([25, 43, 68, 84], abs=1.5)
    assert flights[0].poses[-1].tilt < 4


def test_the_barrel_follows_a_jerk_at_ninety_degrees_a_second():
    poses = fire(TABLE, steady_lift(0, 20, 5000)).poses
    assert poses[round(0.1 / STEP)].tilt == pytest.approx(9)


def test_a_level_barrel_keeps_its_marble():
    flight = fire(TABLE, steady_lift(0, 0))
    assert flight.outcome == Outcome(None, (-12, 0), "stuck")
    assert (flight.exit_speed, round(flight.barrel_cm, 6)) == (0, 0)


def test_a_barrel_advanced_in_pieces_matches_one_advanced_at_once():
    lift = ((0.0, 0.0), (0.1, 4.0), (0.3, 17.0))
    barrel = Barrel(TODAYS_GUN)
    for frame in range(1, 60):
        barrel.follow(lift, until=frame * 0.016)
    assert barrel.exit_speed == fire(TABLE, Shot(0, 0, lift)).exit_speed


def test_a_free_marble_rolls_as_far_as_the_resistance_allows():
    flight = fire(TABLE, steady_lift(0, 10))
    assert flight.outcome.rest[0] == pytest.approx(flight.exit_speed**2 / 2 / 55, abs=0.2)


def test_a_golf_cup_swallows_a_ball_at_the_known_speed_when_scaled_to_the_marble():
    scale = 0.8 / 2.135
    cup = Circle(10, 0, 5.4 * scale)
    assert drop_speed(TODAYS_GUN, cup) / math.sqrt(scale) == pytest.approx(131, abs=1)


@pytest.mark.parametrize("hole", HOLES)
def test_every_hole_can_be_hit_and_missed_by_too_little_and_too_much_tilt(hole):
    assert fire(TABLE, at(hole)).outcome == Outcome(hole, TABLE.holes[hole].centre)
    for tilt, why in [(4, "short"), (TODAYS_GUN.max_tilt, "fast")]:
        outcome = fire(TABLE, at(hole, tilt)).outcome
        assert (outcome.hole, outcome.miss, outcome.near) == (None, why, hole)


def test_a_marble_that_passes_beside_its_hole_is_wide():
    outcome = fire(TABLE, at("100", aside=3)).outcome
    assert (outcome.miss, outcome.near) == ("wide", "100")


def test_a_marble_on_the_rim_lips_out_and_is_swung_towards_the_hole():
    shot = at("50", aside=2.6)
    flight = fire(TABLE, shot)
    x, y = flight.outcome.rest
    assert flight.outcome.miss == "lipped"
    assert math.degrees(math.atan2(y, x)) < shot.aim - 1


def test_pegs_and_rails_are_heard_and_bounce_the_marble():
    peg = Circle(*TABLE.things[0].centre, 0.7)
    flight = fire(TABLE, steady_lift(peg.bearing(), 25))
    assert [contact.kind for contact in flight.contacts] == ["peg"]
    assert flight.outcome.rest[0] < peg.x - 5
    assert [contact.kind for contact in fire(TABLE, steady_lift(-3, 30)).contacts] == ["rail"]


@pytest.mark.parametrize("place", [-8, 0, 8])
def test_every_aim_at_full_tilt_stays_on_the_table(place):
    aims = range(-int(TODAYS_GUN.max_aim), int(TODAYS_GUN.max_aim) + 1)
    assert all(on_the_table(fire(TABLE, steady_lift(aim, 30, None, place))) for aim in aims)


@given(st.floats(-8, 8), st.floats(-40, 40), st.lists(st.floats(0, 30), min_size=1, max_size=30))
def test_any_legal_shot_ends_on_the_table(place, aim, tilts):
    flight = fire(TABLE, Shot(place, aim, tuple((n / 20, t) for n, t in enumerate(tilts))), 1)
    assert on_the_table(flight)
    assert len(flight.path) * STEP < 2.5


def test_a_shot_is_the_same_after_a_reload():
    shot = Shot(-3.25, 11.7, ((0.0, 0.0), (0.128, 7.31), (0.256, 15.9)))
    table, again = msgspec.json.decode(msgspec.json.encode((TABLE, shot)), type=tuple[Range, Shot])
    assert fire(table, again, 7) == fire(TABLE, shot, 7)


def test_wobble_keeps_a_memorised_shot_from_being_a_sure_100():
    hits = sum(fire(TABLE, at("100"), wobble).outcome.hole == "100" for wobble in range(100))
    assert 60 < hits < 97


@pytest.mark.parametrize(
    ("shot", "cause"),
    [
        (Shot(8.1, 0, ((0, 10),)), "area"),
        (Shot(NAN, 0, ((0, 10),)), "area"),
        (Shot(0, 41, ((0, 10),)), "aim"),
        (Shot(0, NAN, ((0, 10),)), "aim"),
        (Shot(0, 0, ((0, 31),)), "tilt"),
        (Shot(0, 0, ((0, 0), (1, NAN))), "tilt"),
        (Shot(0, 0, ()), "points"),
        (Shot(0, 0, tuple((n / 100, 5) for n in range(300))), "points"),
        (Shot(0, 0, ((1, 5),)), "times"),
        (Shot(0, 0, ((0, 0), (0, 5))), "times"),
        (Shot(0, 0, ((0, 0), (NAN, 5))), "times"),
        (Shot(0, 0, ((0, 0), (99, 5))), "times"),
    ],
)
def test_an_impossible_shot_is_refused_by_name(shot, cause):
    with pytest.raises(IllegalMove, match=cause):
        check_shot(TABLE, shot)


@pytest.mark.parametrize("lift", [0, -1, NAN, math.inf])
def test_a_lift_must_rise(lift):
    with pytest.raises(IllegalMove, match="lift"):
        steady_lift(0, 10, lift)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"resistance": 0}, "resistance"),
        ({"bounce": 1.5}, "bounce"),
        ({"length": 30}, "the x of the 75 hole"),
        ({"holes": {}}, "at least one hole"),
        ({"holes": {name: {"x": 15, "y": -6, "radius": 1} for name in HOLES}}, "overlap"),
        ({"area": {"depth": 15, "slide": 30}}, "slide"),
        ({"spring": True}, "spring"),
    ],
)
def test_a_bad_table_is_refused_by_name(change, cause):
    with pytest.raises(msgspec.ValidationError, match=cause):
        msgspec.convert(msgspec.to_builtins(TABLE) | change, Range)
