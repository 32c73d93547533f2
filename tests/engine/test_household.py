import json

import pytest

from game.engine.household import Household, first_id
from game.engine.seats import parse_seats


@pytest.fixture
def heard():
    return []


@pytest.fixture
def household(home, heard):
    return Household(home / "players.json", heard.append)


def ids(household, listed):
    return [seat.player for seat in household.seat(parse_seats(listed))]


def test_a_person_keeps_one_id_in_any_letter_case_and_a_computer_has_none(household):
    ann, bob, computer = ids(household, "Ann,Bob,cpu:easy")
    assert ids(household, "BOB,ann") == [bob, ann]
    assert (ann, computer) == (first_id("Ann"), None)
    assert [player.name for player in household.players()] == ["Ann", "Bob"]


def test_a_renamed_player_keeps_their_id_and_a_newcomer_of_the_old_name_gets_another(
    household, home
):
    (ann,) = ids(household, "Ann")
    path = home / "players.json"
    path.write_text(path.read_text().replace('"Ann"', '"Annie"'))
    assert ids(household, "Annie")[0] == ann != ids(household, "Ann")[0]


def test_two_windows_keep_each_others_players_and_progress(household, home):
    other = Household(home / "players.json", print)
    (ann,), (bob,) = ids(household, "Ann"), ids(other, "Bob")
    household.keep(ann, "stars", {"level 1": 3})
    other.keep(ann, "ladder", 4)
    assert household.progress(ann, "stars", dict[str, int]) == [{"level 1": 3}]
    assert [household.progress(each, "ladder", int) for each in (ann, bob)] == [[4], []]


@pytest.mark.parametrize("content", ["", '{"players": 3}', '{"version": 2}'])
def test_a_list_that_cannot_be_read_is_reported_once_and_set_aside(household, home, heard, content):
    home.mkdir()
    (home / "players.json").write_text(content)
    assert household.players() == []
    assert ids(household, "Ann") == [first_id("Ann")]
    assert len(heard) == 1
    assert [path.read_text() for path in home.glob("players-unreadable-*")] == [content]
    assert json.loads((home / "players.json").read_bytes())["version"] == 1
