import json
from pathlib import Path

import pytest
from msgspec.structs import replace

from game.engine import saves
from game.engine.household import Player, first_id
from game.engine.rules import HOUSE_RULES, OWN_BOARD, SHORT_GAME
from game.engine.seats import Seat
from game.engine.statistics import Kind, Rival, Rivalry, Tally, cups_won, games_played, record_of
from game.shell import catalog
from tests.shells import dashed_off, evening_of, played, store

ANN, BOB, SAM, OTHER_SAM = (Player(first_id(n), n) for n in ("Ann", "Bob", "Sam", "Sam (2)"))
PLAIN = Kind("duel")


@pytest.fixture(scope="module")
def head():
    """Makes the head of a finished game, whose turn order is the reverse of its seats."""
    pattern = saves.snapshot(played("duel", 0, ["Ann", "Bob"]))

    def make(*seats, winners=(0,), switches=(), seconds=60.0, tallies=None):
        seats = [Seat(each) if isinstance(each, str) else each for each in seats]
        order = list(reversed(range(len(seats))))
        final = {"scores": [100 * (seat + 1) for seat in order]}
        result = replace(pattern.result, winners=[order.index(w) for w in winners], final=final)
        fields = {"seats": seats, "order": order, "result": result, "switches": list(switches)}
        return replace(pattern, **fields, seconds=seconds, tallies=tallies or {})

    return make


def record(player, *heads, others=(ANN, BOB, SAM, OTHER_SAM), evenings=()):
    return record_of(player, others, heads, evenings, {"duel": "scores"})


def test_finished_games_are_counted_by_name_in_any_case(head):
    games = [
        head("Ann", "Bob", seconds=90),
        head("Bob", "ANN", winners=[1], seconds=70),
        head("Bob", "ann", seconds=5),
        head("Ann", "Bob", winners=[]),
    ]
    assert record(ANN, *games).games == {PLAIN: Tally(3, 2, 200, 70)}
    assert games_played([ANN, BOB], games) == {ANN.id: 3, BOB.id: 3}


def test_house_short_own_board_and_helped_games_are_counted_apart(head):
    games = [
        head("Ann", "Bob", switches=on) for on in ([], [HOUSE_RULES], [SHORT_GAME], [OWN_BOARD])
    ]
    games += [head(Seat("Ann", help=help), "Bob") for help in ("junior", "expert")]
    assert {kind: tally.played for kind, tally in record(ANN, *games).games.items()} == {
        PLAIN: 2,
        **{PLAIN._replace(**{way: True}): 1 for way in ("house", "short", "own_board", "helped")},
    }
    assert record(BOB, *games).games[PLAIN].played == 3, "a rival's help is not one's own"


def test_a_hint_makes_a_game_a_helped_one(head):
    assert list(record(ANN, head("Ann", tallies={"hints": 1})).games) == [Kind("duel", helped=True)]


def test_a_short_game_sets_no_quickest_win(head):
    (tally,) = record(ANN, head("Ann", "Bob", switches=[SHORT_GAME])).games.values()
    assert (tally.won, tally.quickest_win) == (1, None)


@pytest.mark.parametrize("given_back", [False, True])
def test_a_seat_that_was_ever_minded_sets_no_record(given_back, home):
    match = dashed_off("duel", ["Ann", "Bob"])
    match.seconds = 30
    for seat in (0, 1):
        match.hand_over(seat, "hard")
        if given_back:
            match.hand_over(seat, None)
    reopened = saves.load(store(match, home, "minded"), catalog.find_game)
    for player in (ANN, BOB):
        ((kind, tally),) = record(player, saves.snapshot(reopened)).games.items()
        assert (kind.helped, tally.quickest_win, tally.best_score) == (True, None, None)


def test_an_older_save_with_a_stand_in_leaves_a_trace_when_the_seat_is_taken_back():
    match = played("duel", 0, ["Ann", "Bob"])
    match.seats[0] = replace(match.seats[0], stand_in="easy")
    assert saves.snapshot(match).was_minded(0)
    match.hand_over(0, None)
    assert [saves.snapshot(match).was_minded(seat) for seat in (0, 1)] == [True, False]


@pytest.mark.parametrize("id", [None, SAM.id])
def test_two_sams_in_one_game_are_two_players(id, head):
    game = head(Seat("Sam", player=id), Seat("sam", player=id))
    first, second = (record(each, game).games[PLAIN] for each in (SAM, OTHER_SAM))
    assert [(first.won, first.played), (second.won, second.played)] == [(1, 1), (0, 1)]


def test_two_sams_in_a_format_1_save_are_two_players(tmp_path):
    old = Path(__file__).parents[1] / "fixtures" / "saves-v1" / "marathon-finished.json"
    save = json.loads(old.read_bytes())
    save["seats"][:2] = [{"name": "Sam"}] * 2
    (path := tmp_path / old.name).write_text(json.dumps(save))
    assert games_played([SAM, OTHER_SAM], [saves.load_summary(path)]) == {
        SAM.id: 1,
        OTHER_SAM.id: 1,
    }


def test_a_game_between_two_who_were_merged_counts_once(head):
    both = record(replace(ANN, merged=[BOB]), head("Ann", "Bob", winners=[1]), others=[])
    assert (both.games[PLAIN].won, both.played, both.rivals) == (1, 1, {})


def test_head_to_head_counts_a_game_for_whichever_of_the_two_won_it(head):
    robots = Seat("Gizmo", "hard"), Seat("Widget", "hard")
    games = [head("Ann", "Bob", *robots, winners=each) for each in ([0], [0], [1], [3], [0, 1])]
    assert record(ANN, *games, head("Ann", Seat("Bob", help="junior"), winners=[1])).rivals == {
        Rival(BOB.id, None, False): Rivalry(played=5, won=2, lost=1),
        Rival(BOB.id, None, True): Rivalry(played=1, won=0, lost=1),
        Rival(None, "hard", False): Rivalry(played=5, won=3, lost=1),
    }


def test_someone_who_has_left_is_nobodys_rival_but_the_game_still_counts(head):
    found = record(ANN, head("Ann", "Bob"), others=[])
    assert (found.played, found.rivals) == (1, {})


def test_only_whole_evenings_are_counted():
    results = [[(1, 2)] * 3, [(2, 1)] * 3, [(1, 1)] * 3, [(1, 2)] * 2]
    evenings = [evening_of(["Ann", "Bob"], *places) for places in results]
    assert record(ANN, evenings=evenings).evenings == Tally(played=3, won=2)
    assert cups_won([ANN, BOB], evenings) == {ANN.id: 2, BOB.id: 2}


def test_a_board_with_counted_words_sets_no_quickest_win(head):
    game = head("Ann")
    game.result.final["counted"] = ["iadeirt"]
    (tally,) = record(ANN, game).games.values()
    assert (tally.won, tally.quickest_win) == (1, None)
