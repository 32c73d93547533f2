import json
import shutil
from unittest import mock

import pytest

from game.engine import language
from game.engine.evening import places_in
from game.engine.household import first_id
from game.engine.rules import HOUSE_RULES, SHORT_GAME
from game.engine.save_folder import SaveFolder
from game.shell.evening.ceremony import Ceremony
from game.shell.evening.scoreboard import Scoreboard
from game.shell.home_shelf import HomeShelf
from tests.driver import DEVICES
from tests.shells import dashed_off, evening_of, finish_game, played, store, visit

TWO_DUELS = ["evening", ("drop", 2), ("game", 1), ("game", 1), "start"]


def to_the_scoreboard(driver):
    finish_game(driver)
    driver.choose("Scoreboard")
    driver.settle()


def evening(driver):
    return driver.shell.data.evenings.all()[-1]


def one_game_in(home, **more):
    driver = visit(home)
    driver.shell.data.evenings.keep(evening_of(["Ann", "Bob"], (2, 1), **more))
    return driver


@pytest.mark.parametrize("device", DEVICES)
def test_a_whole_evening_is_played_with_one_device(device, home):
    driver = visit(home, "evening", ("seat", 2), "guest", "House rules", "start", device=device)
    matches = []
    for _ in range(3):
        driver.choose("go on")
        matches.append(driver.match)
        to_the_scoreboard(driver)
    assert [(match.game.name, match.switches) for match in matches] == [
        ("duel", set()),
        ("marathon", {HOUSE_RULES, SHORT_GAME}),
        ("tom-swift", {HOUSE_RULES, SHORT_GAME}),
    ]
    totals = [sum(4 - places_in(match)[seat] for match in matches) for seat in range(3)]
    assert set(map(str, totals)) <= set(driver.words())
    driver.choose("Award the cup")
    driver.settle()
    (champion,) = evening(driver).champions
    assert totals[champion] == max(totals)
    assert driver.says(f"{matches[0].seats[champion].name} takes the cup!")
    assert "fanfare" in driver.heard[-2:]
    driver.choose("Another evening")
    assert driver.says("Who is playing?") and driver.says("Player 2")
    driver = visit(home, "players", "Player 1", device=device)
    assert driver.says(f"Champion of {int(champion == 0)} of 1 evening")


@pytest.mark.parametrize("device", DEVICES)
def test_a_programme_has_two_to_five_games_and_is_remembered(device, home):
    driver = visit(home, "evening", ("drop", 0), device=device)
    assert not driver.offers(("drop", 0))
    for key in [("game", 0), "add game", "add game", "add game"]:
        driver.choose(key)
    assert not driver.offers("add game")
    driver.choose("start")
    programme = ["tom-swift", "tom-swift", "duel", "marathon", "duel"]
    assert [leg.game for leg in evening(driver).legs] == programme
    for key in ["call off", "cancel", "call off", "end"]:
        driver.choose(key)
    assert driver.offers("Game night") and driver.shell.data.evenings.all() == []
    driver = visit(home, "evening", "start", device=device)
    assert [leg.game for leg in evening(driver).legs] == programme


def test_each_duel_is_on_another_range_and_only_the_first_is_taught(home):
    driver = visit(home, *TWO_DUELS, "go on")
    first, taught = driver.match, driver.scene.options.guided
    to_the_scoreboard(driver)
    driver.choose("go on")
    assert driver.match.setup.table != first.setup.table
    assert (taught, driver.scene.options.guided) == (True, False)


@pytest.mark.parametrize(
    "way_in", [["Continue game night", "Continue"], [("continue", "marathon")]]
)
def test_a_game_that_was_left_goes_on_and_is_scored_by_either_way_in(way_in, home):
    driver = one_game_in(home)
    for key in ["evening", "go on", "menu", "shelf"]:
        driver.choose(key)
    (left,) = driver.shell.saved_games()
    driver = visit(home, *way_in)
    assert driver.match.id == left.summary.id
    to_the_scoreboard(driver)
    assert driver.says("Game 3 of 3: Tom Swift")


def test_an_evening_can_be_finished_from_what_a_kill_leaves_after_any_write(home, tmp_path):
    remains, replace = [], type(home).replace

    def replace_and_copy(draft, path):
        replace(draft, path)
        if (home / "evenings.json").exists():
            remains.append({file: file.read_bytes() for file in home.rglob("*.json")})

    with mock.patch.object(type(home), "replace", replace_and_copy):
        driver = visit(home, *TWO_DUELS)
        for _ in range(2):
            driver.choose("go on")
            to_the_scoreboard(driver)
        driver.shell.finish_saving()
    assert len(remains) >= 8
    for files in remains:
        shutil.rmtree(home)
        (home / "saves").mkdir(parents=True)
        for path, data in files.items():
            path.write_bytes(data)
        driver = visit(home)
        scored = [leg.places for leg in evening(driver).legs if leg.places]
        driver.choose("Continue game night")
        driver.settle()
        while not driver.offers("Award the cup"):
            driver.choose("go on")
            to_the_scoreboard(driver)
        assert [leg.places for leg in evening(driver).legs][: len(scored)] == scored
        assert evening(driver).champions
        driver.shell.finish_saving()


def begun(home, match):
    """The second game of an evening, with its save."""
    evenings = one_game_in(home).shell.data.evenings
    tonight = evenings.current()
    tonight.legs[1].match = match.id
    evenings.keep(tonight)
    return store(match, home, "leg")


def test_a_game_that_ended_just_before_a_kill_is_scored_from_its_save(home):
    begun(home, match := dashed_off("marathon", ["Ann", "Bob"], short=True))
    assert evening(visit(home, "evening")).legs[1].places == places_in(match)


SPOILINGS = {
    "deleted": lambda path: path.unlink(),
    "cut short": lambda path: path.write_bytes(path.read_bytes()[:200]),
    "bad moves": lambda path: path.write_text(
        json.dumps(json.loads(path.read_bytes()) | {"moves": [{"move": 3}]})
    ),
}


@pytest.mark.parametrize("way", SPOILINGS)
def test_a_game_whose_save_is_lost_starts_afresh_and_the_score_stands(way, home):
    path = begun(home, lost := played("marathon", 9, ["Ann", "Bob"]))
    SPOILINGS[way](path)
    left = path.read_bytes() if path.exists() else None
    driver = visit(home, "evening")
    assert driver.says("starts afresh")
    driver.choose("Play")
    assert driver.match.id != lost.id
    to_the_scoreboard(driver)
    assert (evening(driver).played, evening(driver).legs[0].places) == (2, [2, 1])
    assert (path.read_bytes() if path.exists() else None) == left


def test_what_is_wrong_with_an_evenings_save_is_put_in_english_for_the_terminal(home):
    path = begun(home, played("marathon", 9, ["Ann", "Bob"]))
    save = json.loads(path.read_bytes())
    save["setup"]["course"]["spaces"][0]["kind"] = "road"
    path.write_text(json.dumps(save))
    with mock.patch.object(SaveFolder, "refuse") as refuse:
        for code in ("en", "de"):
            language.switch(code)
            visit(home, "evening")
    english, german = (str(call.args[1]) for call in refuse.call_args_list)
    assert german == english


def test_an_evening_is_played_to_its_end_where_nothing_can_be_written(home):
    home.write_text("a file where the folder should be")
    driver = visit(home, *TWO_DUELS)
    for _ in range(2):
        driver.choose("go on")
        to_the_scoreboard(driver)
    driver.choose("Award the cup")
    assert isinstance(driver.scene, Ceremony)


def test_a_game_that_this_release_lacks_is_named_and_the_evening_can_be_called_off(home):
    driver = one_game_in(home, games=("duel", "croquet"))
    for key in ["evening", "go on"]:
        driver.choose(key)
    assert isinstance(driver.scene, Scoreboard) and driver.says("No game is called 'croquet'")
    for key in ["call off", "end"]:
        driver.choose(key)
    assert isinstance(driver.scene, HomeShelf)


def test_players_renamed_or_removed_between_games_play_on(home):
    driver = one_game_in(home)
    household = driver.shell.data.household
    household.seat(evening(driver).seats)
    household.rename(first_id("Ann"), "Anne")
    household.remove(first_id("Bob"))
    driver = visit(home, "evening", "go on")
    assert [seat.name for seat in driver.match.seats] == ["Anne", "Bob"]
    assert [player.name for player in household.players()] == ["Anne"]


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_a_click_skips_the_ceremony_which_then_stands_still(reduced_motion, home):
    driver = visit(home, reduced_motion=reduced_motion)
    driver.shell.data.evenings.keep(evening_of(["Ann", "Bob"], (2, 1), (1, 2), (2, 1)))
    for key in ["evening", "go on"]:
        driver.choose(key)
    driver.wait(1)
    assert not driver.says("Bob")
    driver.click((300, 300))
    assert driver.says("Bob takes the cup!") and not driver.app.animating
    assert visit(home).offers("Game night")
