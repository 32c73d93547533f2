import json

import pytest

from game.engine.evening import Evenings, places_in
from tests.shells import dashed_off, evening_of

TABLE = ["Ann", "Bob", "Cy"]


@pytest.mark.parametrize(
    ("places", "totals", "standings"),
    [
        ([(1, 2, 3), (1, 3, 2), (2, 1, 3)], [8, 6, 4], [1, 2, 3]),
        ([(1, 1, 3), (3, 1, 1), (1, 2, 2)], [7, 8, 6], [2, 1, 3]),
        ([(1, 2, 3), (3, 2, 1), (1, 1, 3)], [7, 7, 5], [1, 2, 3]),
        ([(1, 2, 3), (3, 1, 2), (2, 3, 1)], [6, 6, 6], [2, 3, 1]),
        ([(1, 1, 3)] * 3, [9, 9, 3], [1, 1, 3]),
    ],
    ids=["by points", "with shared places", "by wins", "by the latest game", "shared"],
)
def test_the_champion_has_most_points_then_most_wins_then_the_better_latest_game(
    places, totals, standings
):
    evening = evening_of(TABLE, *places)
    assert [evening.total(seat) for seat in range(3)] == totals
    assert evening.standings() == standings
    assert evening.champions == [seat for seat in range(3) if standings[seat] == 1]
    assert evening_of(TABLE, *places[:2]).champions == []


@pytest.mark.parametrize("game", ["tom-swift", "marathon", "duel"])
def test_a_games_winners_come_first(game):
    match = dashed_off(game, TABLE, short=True)
    result = match.game.rules.result(match.state)
    first = {seat for seat, place in enumerate(places_in(match)) if place == 1}
    assert first == {result.order[place] for place in result.winners}


def test_only_the_awaited_game_is_scored_and_only_once(home):
    evenings, evening = Evenings(home / "evenings.json", print), evening_of(TABLE)
    awaited, other = (dashed_off("duel", TABLE, seed=seed) for seed in (1, 2))
    evening.legs[0].match = awaited.id
    evenings.keep(evening)
    for match in (other, awaited.after(3)):
        evenings.score(match)
    assert evenings.current() == evening
    for _ in range(2):
        evenings.score(awaited)
    assert [leg.places for leg in evenings.current().legs] == [places_in(awaited), [], []]


@pytest.mark.parametrize(
    "legs",
    [
        [],
        [{"game": "duel"}] * 6,
        [{"game": "duel", "places": [1, 2]}] * 2,
        [{"game": "duel", "places": [1, 2, 9]}] * 2,
        [{"game": "duel", "places": [0, 1, 2]}] * 2,
        [{"game": "duel"}, {"game": "duel", "places": [1, 2, 3]}],
    ],
)
def test_a_file_that_makes_no_sense_is_reported_and_set_aside(legs, home):
    heard, path = [], home / "evenings.json"
    evenings = Evenings(path, heard.append)
    evenings.keep(evening_of(TABLE))
    stored = json.loads(path.read_bytes())
    stored["evenings"][0]["legs"] = legs
    path.write_text(spoilt := json.dumps(stored))
    assert evenings.current() is None
    evenings.keep(evening_of(TABLE))
    assert len(heard) == 1 and "evenings.json cannot be read" in heard[0].words
    assert [kept.read_text() for kept in home.glob("evenings-unreadable-*")] == [spoilt]
