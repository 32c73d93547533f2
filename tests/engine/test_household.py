import json

import pytest

from game.engine.errors import BadInput
from game.engine.household import Household, first_id
from game.engine.seats import PORTRAITS, Seat, parse_seats, told_apart
from game.ui.portraits import ANIMALS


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


def names(household):
    return [player.name for player in household.players()]


def test_two_of_one_name_are_two_players_and_the_same_two_next_time(household):
    seats = household.seat(parse_seats("Sam,sam"))
    assert [seat.name for seat in seats] == ["Sam", "sam"]
    assert names(household) == ["Sam", "sam (2)"]
    assert ids(household, "Sam,Sam") == [seat.player for seat in seats]
    assert household.seat(seats) == seats


@pytest.mark.parametrize(
    ("listed", "shown"),
    [
        ("Sam,Sam,Sam", ["Sam", "Sam (2)", "Sam (3)"]),
        ("Sam,SAM,Sam (2)", ["Sam", "SAM (3)", "Sam (2)"]),
        ("cpu:easy,Sparky", ["Sparky (2)", "Sparky"]),
    ],
)
def test_no_two_seats_are_shown_under_one_name(listed, shown):
    assert [seat.name for seat in told_apart(parse_seats(listed))] == shown


def test_everyone_has_a_portrait_of_their_own_while_there_are_enough(household):
    seats = household.seat([Seat(f"Child {n}") for n in range(len(PORTRAITS))])
    assert tuple(seat.portrait for seat in seats) == PORTRAITS == tuple(ANIMALS)


def test_a_seat_follows_its_players_name_and_portrait_but_keeps_its_help(household):
    (seat,) = household.seat([Seat("Ann", help="junior")])
    household.rename(seat.player, "  Anne ")
    household.set_portrait(seat.player, "pig")
    household.set_help(seat.player, "expert")
    assert household.seat([seat]) == [Seat("Anne", None, None, seat.player, "junior", "pig")]


@pytest.mark.parametrize(
    ("typed", "cause"), [("BOB", "already a player called Bob"), (" ", "empty")]
)
def test_a_name_that_is_taken_or_empty_is_refused(typed, cause, household):
    ann, _ = ids(household, "Ann,Bob")
    with pytest.raises(BadInput, match=cause):
        household.rename(ann, typed)
    household.rename(ann, "ANN")
    assert names(household) == ["ANN", "Bob"]


def test_merging_keeps_every_id_and_all_progress_however_often(household):
    everyone = ids(household, "Ann,Annie,Nan")
    for stars, player in enumerate(everyone):
        household.keep(player, "stars", stars)
    household.merge(everyone[2], into=everyone[1])
    household.merge(everyone[1], into=everyone[0])
    household.merge(everyone[2], into=everyone[0])
    assert [player.ids for player in household.players()] == [everyone]
    assert household.progress(everyone[2], "stars", int) == [0, 1, 2]


def test_two_who_are_merged_in_the_middle_of_a_game_finish_it_as_two(household):
    seats = household.seat(parse_seats("Ann,Annie"))
    household.merge(seats[1].player, into=seats[0].player)
    assert household.seat(seats) == seats
    assert names(household) == ["Ann"]


def test_people_known_only_from_saves_are_listed_with_nothing_written(household, home):
    household.meet([parse_seats("Ann,cpu:easy"), parse_seats("Sam,Sam,ANN")])
    assert names(household) == ["ANN", "Sam", "Sam (2)"]
    assert not home.exists()


def test_no_save_brings_back_a_removed_player_and_their_name_starts_afresh(household):
    seats = household.seat(parse_seats("Ann,Annie,Bob"))
    household.merge(seats[1].player, into=seats[0].player)
    household.remove(seats[0].player)
    household.meet([seats, parse_seats("Ann,Annie")])
    assert household.seat(seats) == seats
    assert names(household) == ["Bob"]
    assert ids(household, "Ann")[0] not in [seat.player for seat in seats]


def test_a_guest_is_never_someone_at_the_table(household):
    (first,) = household.seat([household.guest()])
    second = household.guest([first])
    assert (household.guest(), second.name) == (first, "Player 2")
    assert second.portrait != first.portrait


def test_players_last_until_the_program_ends_where_nothing_can_be_written(household, home, heard):
    home.write_text("a file where the folder should be")
    ids(household, "Ann")
    assert names(household) == ["Ann"]
    assert "cannot be saved" in heard[-1].words
