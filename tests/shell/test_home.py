import json
import os
from datetime import datetime
from pathlib import Path
from unittest import mock

import pygame
import pytest

from game.shell import catalog
from game.shell.home_shelf import HomeShelf
from game.ui.intents import Action
from tests.driver import DEVICES, Driver
from tests.shells import encoded, open_home, played, store


@pytest.mark.parametrize("device", DEVICES)
def test_a_table_is_set_and_a_name_typed_with_one_device_alone(device, home):
    driver = Driver(device=device)
    open_home(driver, home)
    for key in ["marathon", ("seat", 0), "New player", "АБВ", *(("key", each) for each in "жук")]:
        driver.choose(key)
    for key in ["Done", "Owl", ("seat", 3), ("computer", "hard")]:
        driver.choose(key)
    for key in ["More", "Short game", "Close", "Start"]:
        driver.choose(key)
    match = driver.match
    assert [seat.spelling for seat in match.seats] == ["Жук", "cpu:normal", "cpu:hard"]
    assert match.setup == played("marathon", 0, short=True).setup
    assert match.seats[0].portrait == "owl"
    assert driver.scene.options.guided


@pytest.mark.parametrize("name", ["Łoś", "Жук", "[b]{0}%s"])
def test_a_typed_name_is_saved_and_drawn(name, home):
    driver = Driver(device="keyboard")
    shell = open_home(driver, home)
    driver.choose("tom-swift")
    driver.choose(("seat", 0))
    driver.choose("New player")
    driver.type(name)
    driver.tap(Action.CONFIRM)
    driver.tap(Action.CONFIRM)
    driver.choose("Start")
    driver.settle()
    assert name in driver.words()
    assert shell.saved_games()[0].summary.seats[0].name == name


def test_an_empty_name_is_refused_and_one_player_cannot_start(home):
    driver = Driver()
    open_home(driver, home)
    for key in ["tom-swift", ("seat", 0), "New player", "Done"]:
        driver.choose(key)
    assert driver.says("A name cannot be empty.")
    driver.choose("Cancel")
    driver.choose(("seat", 1))
    driver.choose("nobody")
    assert not driver.offers("Start")


@pytest.mark.parametrize("game", catalog.names())
def test_every_move_is_saved_and_continue_returns_to_it(game, home):
    driver = Driver()
    shell = open_home(driver, home)
    assert ("continue", game) not in driver.keys()
    shell.play(match := played(game, 0))
    match.hand_over(0, "normal")
    for moves in range(1, 6):
        driver.wait_until(lambda moves=moves: len(match.records) >= moves)
        assert shell.saved_games()[0].summary.result.moves == len(match.records)
    driver.choose("Menu")
    driver.choose("shelf")
    driver.choose(("continue", game))
    assert driver.match.view() == match.view()
    assert len(shell.saved_games()) == 1


def test_a_save_damaged_past_its_head_is_reported_and_kept(home):
    path = store(played("marathon", 10), home, "torn")
    save = json.loads(path.read_bytes())
    save["moves"][4]["outcomes"] = [99]
    path.write_text(json.dumps(save))
    driver = Driver()
    open_home(driver, home)
    driver.choose(("continue", "marathon"))
    assert isinstance(driver.scene, HomeShelf)
    assert driver.says("torn.json is damaged")
    assert ("continue", "marathon") not in driver.keys()
    assert path.exists()


def test_play_goes_on_when_the_data_folder_cannot_be_written(home):
    home.write_text("a file where the folder should be")
    driver = Driver()
    shell = open_home(driver, home)
    shell.play(match := played("marathon", 0))
    match.hand_over(0, "easy")
    driver.wait_until(lambda: driver.says("Not saved"))
    driver.wait_until(lambda: len(match.records) > 10)


def test_a_seat_is_handed_to_the_computer_and_back(home):
    driver = Driver()
    open_home(driver, home).play(match := played("marathon", 0))
    for key in ["Menu", ("hand over", 0), "Resume"]:
        driver.choose(key)
    driver.wait_until(lambda: len(match.records) > 12)
    for key in ["Menu", ("hand over", 0), "Resume"]:
        driver.choose(key)
    scene = driver.scene
    driver.wait_until(lambda: scene.session.deciding == 0 or scene.screen.show.reading, limit=30)
    assert match.seats[0].computer is None
    assert match.result_line().players.count("Ann") == 1


def test_a_misclick_is_undone_before_the_computer_moves(home):
    driver = Driver()
    match = next(m for seed in range(9) if (m := played("marathon", 0, seed=seed)).to_move == 0)
    open_home(driver, home).play(match)
    driver.settle()
    driver.scene.play(driver.scene.session.choices[0])
    driver.wait_until(lambda: not driver.scene.busy, step=0.05)
    driver.wait(1)
    driver.choose("Undo")
    assert match.records == []


def test_a_rematch_seats_the_same_players_at_a_new_game(home):
    driver = Driver()
    shell = open_home(driver, home)
    shell.play(finished := played("tom-swift", short=True))
    while driver.offers("Skip"):
        driver.choose("Skip")
    driver.patient = False
    driver.wait(0.4)
    driver.choose("Rematch")
    driver.patient = True
    assert driver.match is finished, "one press too many must not start a new game"
    driver.settle()
    driver.choose("Rematch")
    match = driver.match
    assert (match.seats, match.setup, match.over) == (finished.seats, finished.setup, False)
    assert len(shell.saved_games()) == 2


def test_settings_take_effect_and_persist(home):
    driver = Driver()
    shell = open_home(driver, home)
    changes = ["Quieter", "Brisk", "Full screen", "Reduced motion", "Large text"]
    for key in ["Settings", *changes, "Steady hand"]:
        driver.choose(key)
    settings = shell.data.load_settings()
    assert (settings.volume, settings.speed, driver.app.pace) == (60, 1.5, 1.5)
    assert settings.fullscreen and settings.reduced_motion and settings.large_text
    assert settings.steady_hand and driver.app.fullscreen


def test_records_and_deleting_a_saved_game(home):
    path = store(played("alphabok", short=True), home, "won")
    driver = Driver()
    open_home(driver, home)
    driver.choose("Players")
    driver.choose("Ann")
    assert driver.says("Won 1 of 1")
    for key in ["Back", "Back", "Saved games", ("delete", path), "Keep it"]:
        driver.choose(key)
    assert path.exists()
    driver.choose(("delete", path))
    driver.choose("delete")
    assert not path.exists()


@pytest.mark.parametrize(
    ("game", "printed", "rulings", "house"),
    [
        ("tom-swift", 15, 10, [1, 2, 3, 4, 5]),
        ("marathon", 16, 10, [1, 2, 3]),
        ("alphabok", 4, 7, []),
    ],
)
def test_the_rulebook_has_every_rule_once(game, printed, rulings, house):
    ids = [rule.id for page in catalog.listing(game).rulebook.pages for rule in page.rules]
    wanted = [f"P{n + 1}" for n in range(printed)] + [f"R{n + 1}" for n in range(rulings)]
    assert sorted(ids) == sorted(wanted + [f"H{n}" for n in house])


@pytest.mark.parametrize("where", ["shelf", "pause", "tom-swift", "marathon"])
def test_a_screen_that_waits_is_not_drawn_again(where, home):
    driver = Driver()
    shell = open_home(driver, home)
    if where != "shelf":
        shell.play(played("marathon" if where == "pause" else where, 8, ["Ann", "Bob"]))
    if where == "pause":
        driver.choose("Menu")
    driver.settle()
    driver.app.paint()
    canvas = driver.app.canvas
    driver.wait(5)
    assert driver.app.canvas is canvas
    assert not driver.app.paint()


@pytest.mark.parametrize("game", catalog.names())
def test_the_replay_viewer_plays_pauses_steps_and_scrubs(game, home):
    path = store(match := played(game, short=game != "alphabok"), home, "game")
    before = path.read_bytes()
    driver = Driver()
    open_home(driver, home).watch(path)
    viewer, length = driver.scene, len(match.records)

    def position():
        return viewer.replay.moves

    driver.wait_until(lambda: position() == 3)
    driver.choose("play")
    driver.wait(20)
    assert position() == 3
    driver.choose("Step forward")
    driver.settle()
    assert position() == 4
    driver.choose("Step back")
    assert viewer.replay.view == played(game, 3, short=game != "alphabok").view()
    driver.drag((500, 1052), (980, 1052))
    assert abs(position() - length / 2) <= 1
    driver.key(pygame.K_END)
    driver.settle()
    driver.key(pygame.K_HOME)
    driver.choose("play")
    driver.settle()
    assert position() == length
    assert viewer.replay.view == match.view()
    assert path.read_bytes() == before


def test_slow_motion_makes_shots_last_longer(home):
    path = store(played("tom-swift", short=True), home, "game")

    def seconds_to_watch(slowly):
        driver = Driver()
        open_home(driver, home).watch(path)
        if slowly:
            driver.choose("slow")
        steps = 0
        while driver.scene.playing:
            driver.wait(0.5, step=0.5)
            steps += 1
        return steps / 2

    assert seconds_to_watch(True) > seconds_to_watch(False) + 3


def test_the_demo_rotates_stores_nothing_and_stops_at_a_key(home):
    driver = Driver()
    open_home(driver, home)
    driver.choose("Watch")
    demo, seen = driver.scene, []
    for number in range(3):
        seen.append(demo.game)
        driver.wait_until(lambda number=number: demo.finished_games > number, step=2, limit=9000)
    driver.key(pygame.K_x)
    assert seen == list(catalog.names())
    assert isinstance(driver.scene, HomeShelf)
    assert not home.exists()


def test_saved_games_shows_each_games_date_players_state_and_score(home):
    finished, midway = (
        played("tom-swift", short=True),
        played("tom-swift", 30, ["Cy", "Di"], seed=2),
    )
    finished.last_move = datetime(2026, 3, 9, 18, 5).astimezone()
    store(finished, home, "finished")
    store(midway, home, "midway")
    driver = Driver()
    open_home(driver, home).open_saved_games()
    shown = set(driver.words())
    assert {"9 Mar 2026, 18:05", "Ann", "Gizmo", "Cy", "In progress, 30 moves"} <= shown
    assert {words for words in shown if words.endswith("points")} == {
        f"{hand.total} points" for hand in finished.state.hands
    }, "the scores of a game in progress are secret"
    assert driver.says("Finished in") and driver.says(" plan")


def test_saving_trouble_stays_in_view_and_quitting_owns_up_to_it(home):
    home.write_text("a file where the folder should be")
    driver = Driver()
    shell = open_home(driver, home)
    shell.play(played("marathon", 6, ["Ann", "Bob"]))
    shell.finish_saving()
    driver.wait(60, step=1)
    assert driver.says("Not saved")
    for name in ["Menu", "Go to the shelf", "Quit"]:
        driver.choose(name)
    assert driver.app.running
    assert driver.says("could not be saved") and not driver.says("Your games are saved")

    driver.choose("Stay")
    home.unlink()
    driver.tap(Action.BACK)
    driver.wait(0.1)
    assert driver.says("Your games are saved") and not driver.says("Not saved")
    assert shell.saved_games()[0].summary.result.moves == 6


def test_people_at_a_table_join_the_household_and_their_old_wins_count_with_the_new(home):
    old = Path(__file__).parents[1] / "fixtures" / "saves-v1" / "marathon-finished.json"
    name = json.loads(old.read_bytes())["seats"][0]["name"]
    (home / "saves").mkdir(parents=True)
    (home / "saves" / old.name).write_bytes(old.read_bytes())
    driver = Driver()
    shell = open_home(driver, home)
    shell.play(played("marathon", players=[name.upper(), "Newcomer"]))
    seated = [seat.player for seat in shell.saved_games()[0].summary.seats]
    assert seated == [player.id for player in shell.data.household.players()]
    shell.open_players()
    assert driver.words().count("2 games") == 1


def test_the_shelf_lists_the_saves_folder_once(home):
    store(played("marathon", 3), home, "begun")
    with mock.patch("os.scandir", wraps=os.scandir) as listing:
        open_home(driver := Driver((640, 360)), home)
    assert driver.offers(("continue", "marathon"))
    assert listing.call_args_list.count(mock.call(home / "saves")) == 1


def test_the_shelf_comes_up_before_years_of_saves_have_been_read(home):
    text = encoded(played("marathon", 3)).decode()
    identity = json.loads(text)["id"]
    (home / "saves").mkdir(parents=True)
    for number in range(400):
        save = home / "saves" / f"{number}.json"
        save.write_text(text.replace(identity, str(number)), encoding="utf-8")
    (home / "saves" / "0.json").write_text("{")
    driver = Driver((640, 360))
    open_home(driver, home)
    assert driver.offers("marathon") and not driver.offers("Continue")
    driver.settle()
    assert driver.offers(("continue", "marathon")) and driver.says("0.json is damaged")
