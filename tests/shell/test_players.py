import json
import shutil
from collections import Counter
from functools import cache

import pytest

from game.engine import saves
from game.engine.household import first_id
from game.engine.last_table import Choices, LastTable
from game.engine.seats import Seat
from game.shell.players.roster import Roster
from game.tom_swift.arcade.records import Records, Win
from tests.driver import DEVICES
from tests.shells import HOUSEHOLD, dashed_off, played, store, visit


def page(name):
    return "players", ("player", first_id(name))


def names(driver):
    return [player.name for player in driver.shell.data.household.players()]


@pytest.fixture
def family(home):
    shutil.copytree(HOUSEHOLD, home)
    return home


def test_the_first_household_files_open_whole_and_unchanged(family):
    data = visit(family, "players").shell.data
    stored = json.loads((family / "players.json").read_bytes())["players"]
    players = data.household.players()
    assert [(p.id, p.name, p.help, p.progress) for p in players] == [
        (each["id"], each["name"], each["help"], each["progress"]) for each in stored
    ]
    records = Records(family, data.household, data.complain)
    assert (records.seat.name, records.wins()["space/rush-hour"]) == ("Annie", Win(2, 3))
    assert [(s.name, s.points) for s in records.best_scores("printed")] == [
        ("Annie", 1250),
        ("Ann", 900),
    ]
    over, under_way = data.evenings.all()
    assert ([over.total(seat) for seat in range(3)], over.champions) == ([7, 8, 4], [1])
    assert (data.evenings.current(), under_way.played) == (under_way, 1)
    last = data.last_table.read(LastTable)
    assert [seat.name for seat in last.seats] == ["Ann", "Łoś", "Dynamo"]
    assert last.games["tom-swift"] == Choices(["house_rules"], "mine.toml")
    for path in HOUSEHOLD.iterdir():
        assert (family / path.name).read_bytes() == path.read_bytes()


def test_a_change_to_one_player_keeps_all_that_the_file_held(family):
    visit(family, *page("Ann"), "portrait", "Koala")
    before, after = (
        json.loads((each / "players.json").read_bytes()) for each in (HOUSEHOLD, family)
    )
    for old, new in zip(before["players"], after["players"], strict=True):
        assert old.items() <= new.items()


@pytest.mark.parametrize("version", ["saves-v1", "saves-v2"])
def test_records_carry_over_from_saves_alone(version, home):
    shutil.copytree(HOUSEHOLD.parent / version, home / "saves")
    head = saves.load_summary(home / "saves" / "tom-swift-finished.json")
    name = next(seat.name for seat in head.seats if not seat.level)
    driver = visit(home, *page(name))
    assert driver.says("Tom Swift") and driver.says("Best score")
    driver.choose("Accuracy")
    driver.settle()
    assert driver.says("%") and not (home / "players.json").exists()


@pytest.mark.parametrize("device", DEVICES)
def test_a_player_is_added_renamed_and_given_a_portrait_and_help(device, home):
    joining = ["new player", ("key", "j"), "done", "Frog", ("player", first_id("J"))]
    changes = ["rename", ("key", "k"), "done", "portrait", "Panda", "Junior"]
    driver = visit(home, "players", *joining, *changes, device=device)
    seat = Seat("K", player=first_id("J"), help="junior", portrait="panda")
    assert [player.seat for player in driver.shell.data.household.players()] == [seat]
    assert visit(home, "tom-swift", ("seat", 0), "K", "start", device=device).match.seats[0] == seat


def test_renaming_to_a_name_that_is_taken_points_to_merging(family):
    driver = visit(family, *page("Annie"), "rename")
    driver.type("ann")
    driver.choose("done")
    assert driver.says("already a player called Ann; merge")


@pytest.mark.parametrize("device", DEVICES)
def test_a_merge_loses_no_game_star_or_best_score(device, family):
    paths = [store(dashed_off("duel", [n, "Bob"]), family, n) for n in ("Ann", "Annie")]
    kept = [path.read_bytes() for path in paths]
    driver = visit(family, *page("Annie"), "merge with", "Ann", "cancel", device=device)
    assert "Annie" in names(driver)
    for key in ["merge with", "Ann", "merge"]:
        driver.choose(key)
    assert driver.says(" of 2") and names(driver) == ["Ann", "Łoś", "Bob"]
    driver.choose("Head to head")
    assert driver.says("2 games together")
    driver.choose("Arcade")
    assert {"5 of 30", "3 of 30", "Best minute 1,250", "Best minute 400"} <= set(driver.words())
    arcade = visit(family, "toy", device=device)
    assert arcade.says("Ann is playing") and arcade.says("· 8 of")
    arcade.choose("challenge")
    assert arcade.says("1,250 by Ann") and not arcade.says("Annie")
    assert [path.read_bytes() for path in paths] == kept
    assert "a later topic" in (family / "players.json").read_text("utf-8")


@pytest.mark.parametrize("device", DEVICES)
def test_a_removed_player_stays_away_though_their_game_is_played_on(device, home):
    store(dashed_off("duel", ["Ann", "Bob"]), home, "over")
    store(played("marathon", 4, ["Ann", "Bob"]), home, "midway")
    driver = visit(home, *page("Bob"), "remove player", "cancel", device=device)
    assert names(driver) == ["Ann", "Bob"]
    driver.choose("remove player")
    driver.choose("remove")
    assert isinstance(driver.scene, Roster) and not driver.says("Bob") and driver.says("1 game")
    driver = visit(home, ("continue", "marathon"), device=device)
    assert [seat.name for seat in driver.match.seats] == ["Ann", "Bob"]
    driver.shell.open_players()
    assert names(driver) == ["Ann"]


def test_a_juniors_stars_and_an_evenings_cup_are_on_the_page(family):
    driver = visit(family, *page("Łoś"), "Arcade")
    assert driver.says("Champion of 1 of 1 evening")
    assert {"With a junior’s help", "2 of 30", "Best minute 1,500"} <= set(driver.words())


def shots_of(match, seat):
    events = (event for position in match.positions for event in position.events)
    return [e.outcome for e in events if type(e).__name__ == "ShotFired" and e.seat == seat]


@cache
def games_with_shots():
    games = ("tom-swift", "duel")
    return [played(game, players=["Bob", "Ann"], short=True, level="easy") for game in games]


def accuracy(home, device="mouse"):
    driver = visit(home, *page("Ann"), "Accuracy", device=device)
    driver.settle()
    return driver


@pytest.mark.parametrize("device", DEVICES)
def test_accuracy_counts_each_hole_over_games_and_duels(device, home):
    matches = games_with_shots()
    minded = dashed_off("duel", ["Bob", "Ann"], seed=2)
    minded.hand_over(1, "hard")
    for number, match in enumerate([*matches, minded]):
        store(match, home, str(number))
    shots = [shot for match in matches for shot in shots_of(match, 1)]
    taken = Counter(filter(None, (shot.hole or shot.near for shot in shots)))
    sunk = Counter(shot.hole for shot in shots if shot.hole)
    assert 0 < sunk.total() < taken.total()
    shown = [words for words in accuracy(home, device).words() if " of " in words]
    assert sorted(shown) == sorted(f"{sunk[hole]} of {count}" for hole, count in taken.items())


def test_a_save_is_replayed_a_little_each_frame_and_only_once(home, monkeypatch):
    whole = dashed_off("duel", ["Ann", "Bob"])
    store(whole.after(6), home, "duel")
    driver = visit(home, *page("Ann"), "Accuracy")
    for _ in range(6):
        driver.app.update(0)
        assert driver.says("Going through")
    driver.settle()
    before = driver.words()
    with monkeypatch.context() as patch:
        patch.delattr(saves, "_replay")
        assert accuracy(home).words() == before
    store(whole, home, "duel")
    assert accuracy(home).words() != before
    assert list(json.loads((home / "accuracy.json").read_bytes())["games"]) == [f"{whole.id}/10"]


def test_a_save_that_cannot_be_replayed_adds_no_shots(home):
    path = store(dashed_off("duel", ["Ann", "Bob"]), home, "torn")
    path.write_text(json.dumps(json.loads(path.read_bytes()) | {"moves": [{"move": 3}]}))
    assert accuracy(home).says("Fire the ray gun")
