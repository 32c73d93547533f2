"""Leans, forces, moving things and lying marbles."""

import math

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from game.engine.chance import Chance
from game.engine.thinking import finish
from game.tom_swift.gun import (
    CALM,
    Deal,
    Range,
    Setting,
    check_shot,
    deal_for,
    fire,
    printed_range,
    shot_from,
)
from game.tom_swift.gun import things as kinds
from game.tom_swift.gun.goals import Goal, bounces
from game.tom_swift.gun.hands import blind_shot
from game.tom_swift.gun.range_files import find_range, shipped_ranges
from game.tom_swift.gun.rolling import LONGEST_ROLL, TOP_SPEED
from game.tom_swift.gun.search import THOROUGH, Search
from game.tom_swift.gun.table import STEP, Circle
from game.tom_swift.gun.tilts import run_from

ASIDE = {"25": Circle(45, 16, 1.4)}


def rolled(*things, tilt=15, release=0.0, deal=CALM, holes=ASIDE, **more):
    table = Range(holes=holes, things=things, **more)
    return fire(table, shot_from(table, Setting(0, 0, tilt, release)), None, deal)


FREE = rolled().outcome.rest[0]


def test_a_lean_pulls_a_marble_downhill_as_it_would_a_rolling_sphere():
    flight = rolled(deal=Deal((1, 0)))
    slowing = 55 - 5 / 7 * 981 * math.sin(math.radians(1))
    assert flight.outcome.rest[0] == pytest.approx(flight.exit_speed**2 / 2 / slowing, abs=0.3)
    assert (
        rolled(deal=Deal((0, 1))).outcome.rest[1] > 3 > -3 > rolled(slant=(0, -1)).outcome.rest[1]
    )


def test_the_printed_table_is_never_level_and_leans_every_way():
    leans = [deal_for(printed_range(), Chance(seed)).lean for seed in range(200)]
    assert all(0.29 < math.hypot(*lean) < 1.01 for lean in leans)
    assert len({(x > 0, y > 0) for x, y in leans}) == 4


def test_a_range_that_never_varies_draws_no_chance():
    chance = Chance(1)
    assert (deal_for(Range(holes=ASIDE), chance), chance.count) == (CALM, 0)


@pytest.mark.parametrize(
    "force", [kinds.Stream(15, 0), kinds.Planet(20, 7), kinds.Whirl(20, 0, push=-60)], ids=str
)
def test_a_force_bends_the_path_and_a_stronger_deal_bends_it_more(force):
    weak, strong = (abs(rolled(force, deal=Deal(strength=s)).path[110][1]) for s in (0.5, 1))
    assert 0.02 < weak < strong


def test_sand_and_thick_water_shorten_a_roll_and_the_rings_know_it():
    assert rolled(kinds.Patch(15, 0, 4, 55)).outcome.rest[0] == pytest.approx(FREE - 8, abs=0.5)
    wet = rolled(thickness=0.6).outcome.rest[0]
    assert wet == pytest.approx(run_from(Range(holes=ASIDE, thickness=0.6), 15), abs=0.4)
    assert wet < FREE - 5


def test_a_bumper_gives_back_more_than_a_peg_or_a_wall():
    ends = [rolled(kind(25, 0)).outcome for kind in (kinds.Bumper, kinds.Peg, kinds.Wall)]
    assert ends[0].rest[0] < ends[1].rest[0] - 8
    assert [end.miss for end in ends] == ["blocked"] * 3


@pytest.mark.parametrize(
    "mover",
    [
        kinds.Shuttle(20, 6, travel=6),
        kinds.Spinner(20, 4),
        kinds.Swayer(20, -8, swing=80),
        kinds.Orbiter(20, 5),
    ],
    ids=str,
)
def test_the_moment_of_release_decides_whether_a_mover_is_met(mover):
    met = {bounces(rolled(mover, release=tenths / 10)) > 0 for tenths in range(0, 30, 2)}
    assert met == {True, False}


def test_a_marble_knocks_another_in_and_a_row_of_them_passes_the_knock_on():
    goal, holes = Goal("25", knock=True), {"25": Circle(30, 0, 1.5)}
    flight = rolled(kinds.Marble(20, 0), holes=holes)
    assert goal.met(flight)
    assert flight.outcome.hole is None
    row = rolled(holes=holes, deal=Deal(marbles=((20, 0), (21.6, 0), (40, 9))), tilt=22)
    assert row.outcome.others[1].at[0] > 23
    assert row.outcome.others[2].at == (40, 9)


def test_a_lying_marble_feels_no_force_until_it_is_struck():
    flight = rolled(kinds.Stream(40, 10, push=500), kinds.Marble(40, 10), tilt=5)
    assert flight.outcome.others[0].at == (40, 10)


_PLACE = st.floats(6, 50), st.floats(-18, 18)
_FIERCE = st.one_of(
    st.builds(kinds.Bumper, *_PLACE),
    st.builds(kinds.Stream, *_PLACE, st.just(80), st.just(40), st.floats(0, 360), st.just(2000)),
    st.builds(kinds.Whirl, *_PLACE, st.just(30), st.just(2000)),
    st.builds(kinds.Planet, *_PLACE, st.just(2), st.just(30), st.just(2000)),
    st.builds(kinds.Shuttle, *_PLACE, st.just(10), st.floats(0, 360), st.just(25)),
)


@given(st.lists(_FIERCE, min_size=1, max_size=5))
def test_the_fiercest_range_keeps_its_marble_and_brings_it_to_an_end(things):
    path = rolled(*things, tilt=30).path
    assert all(-15 < x < 52 and abs(y) < 19 for x, y in path)
    assert len(path) * STEP <= LONGEST_ROLL + 0.01
    assert max(map(math.dist, path, path[1:])) < 2 * TOP_SPEED * STEP + 0.8


@pytest.mark.parametrize("name", shipped_ranges())
def test_a_search_sinks_every_hole_of_every_range_on_a_deal(name):
    table = find_range(name)
    for seed, hole in enumerate(table.holes):
        deal = deal_for(table, Chance(seed))
        line = finish(Search(table, deal, Goal(hole), THOROUGH).run())
        assert fire(table, shot_from(table, line.setting), None, deal).outcome.hole == hole


def test_a_search_follows_the_range_in_front_of_it():
    rough = replace(printed_range(), resistance=80)
    for hole in ("25", "50", "75"):
        line = finish(Search(rough, CALM, Goal(hole)).run())
        assert fire(rough, shot_from(rough, line.setting)).outcome.hole == hole


def test_a_search_gives_up_on_a_hole_that_is_walled_off():
    table = Range(holes=ASIDE, things=(kinds.Wall(20, 0, 40),))
    assert finish(Search(table, CALM, Goal("25")).run()) is None


def test_a_blind_hand_shoots_legally_and_all_over_the_range():
    table, chance = find_range("air"), Chance(1)
    shots = [blind_shot(table, chance) for _ in range(200)]
    for shot in shots:
        check_shot(table, shot)
    assert min(shot.aim for shot in shots) < -35 < 35 < max(shot.aim for shot in shots)
