"""The shipped trick shots. `python -m tools.balance.levels` measures them more closely."""

import math
from functools import cache
from itertools import combinations

import pytest

from game.tom_swift.gun import Setting
from game.tom_swift.gun.range_files import find_range, shipped_levels
from game.tom_swift.gun.table import WORLDS
from tools.balance.levels import (
    CROOKED_FROM_THE_MIDDLE,
    LEAST_RATE,
    practised_rate,
    straight_wins,
    wins,
)

# Players' stars are stored by these, so a renamed level would lose them.
IDS = [
    "space/far-side",
    "space/rush-hour",
    "space/shy-planet",
    "space/nudge",
    "space/slalom",
    "space/slingshot",
    "space/satellite-bounce",
    "space/moon-hop",
    "space/once-around",
    "space/figure-of-eight",
    "air/crosswind",
    "air/silver-lining",
    "air/loop-the-loop",
    "air/air-mail",
    "air/tailwind",
    "air/propeller",
    "air/connecting-flights",
    "air/kiss-and-fly",
    "air/batter-up",
    "air/air-traffic",
    "undersea/go-with-the-flow",
    "undersea/kelp",
    "undersea/goldilocks",
    "undersea/back-door",
    "undersea/plughole",
    "undersea/pearl",
    "undersea/pufferfish",
    "undersea/whisk",
    "undersea/catch-the-sub",
    "undersea/octopus",
    "land/hillside",
    "land/zigzag",
    "land/sand-brakes",
    "land/duke-of-york",
    "land/wagon-train",
    "land/gopher",
    "land/pinball",
    "land/switchback",
    "land/sidewinder",
    "land/gold-rush",
]

table_of = cache(find_range)


def test_the_levels_keep_their_ids_and_their_order():
    assert list(shipped_levels()) == IDS


@pytest.mark.parametrize("world", WORLDS[1:])
def test_a_world_has_ten_levels_whose_par_never_falls(world):
    levels = shipped_levels(world)
    assert [path.name[:2] for path in levels.values()] == [f"{n:02}" for n in range(1, 11)]
    assert {table_of(level).world for level in levels} == {world}
    pars = [table_of(level).level.par for level in levels]
    assert pars == sorted(pars)


def test_each_level_has_a_name_and_a_hint_of_its_own():
    tables = [table_of(level) for level in IDS]
    assert len({table.name.casefold() for table in tables}) == len(IDS)
    assert len({table.level.hint for table in tables} - {""}) == len(IDS)


@pytest.mark.parametrize("level", IDS)
def test_the_stored_solution_wins_and_forgives_a_practised_hand(level):
    table = table_of(level)
    assert wins(table, table.level.solution)
    assert practised_rate(table, tries=24) >= LEAST_RATE


def test_aiming_straight_at_the_goal_seldom_wins():
    straight = [level for level in IDS if straight_wins(table_of(level), [0], 4, moments=2)]
    assert "space/rush-hour" in straight
    assert len(IDS) - len(straight) >= CROOKED_FROM_THE_MIDDLE


@pytest.mark.parametrize("level", IDS)
def test_no_level_is_won_by_firing_the_gun_as_it_stands(level):
    assert not any(wins(table_of(level), Setting(), wobble) for wobble in range(4))


def test_the_holes_leave_room_for_their_labels():
    for level in IDS:
        holes = table_of(level).holes.values()
        assert all(hole.x < 48 and -14 <= hole.y <= 15.5 for hole in holes), level
        assert all(math.dist(a.centre, b.centre) >= 8 for a, b in combinations(holes, 2)), level
