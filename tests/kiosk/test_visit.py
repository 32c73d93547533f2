import gc
import math
from itertools import pairwise

import pygame
import pytest

from game.engine.thinking import Job
from game.shell import catalog
from game.shell.kiosk.attract import AttractLoop
from game.shell.kiosk.config import Access
from game.shell.kiosk.placard_reader import PlacardReader
from game.shell.kiosk.visitor_shelf import VisitorShelf
from game.ui.intents import Action
from game.ui.match_scene import MatchScene
from tests.driver import DEVICES, Driver
from tests.kiosk.screens import tour
from tests.shells import open_kiosk, played, store
from tests.visitors import Museum

SCREENS = ((1920, 1080), (1080, 1920), (1024, 768), (800, 480))


def wake(driver):
    if driver.device in ("mouse", "touch"):
        driver.click((960, 60))
    else:
        driver.tap(Action.CONFIRM)


def kiosk_at(size=(640, 360), device="touch", **config):
    driver = Driver(size, device)
    driver.kiosk = open_kiosk(driver, **config)
    return driver


@pytest.mark.parametrize("device", DEVICES)
@pytest.mark.parametrize("game", catalog.names())
def test_two_presses_lead_to_a_game_that_the_visitor_opens(game, device):
    driver = kiosk_at(device=device)
    assert driver.says("Touch to play")
    wake(driver)
    driver.choose((game, 1))
    assert (driver.match.game.name, driver.match.to_move) == (game, 0)
    assert [bool(seat.level) for seat in driver.match.seats] in ([False], [False, True])


def test_a_box_in_the_attract_loop_asks_at_once_how_many_are_playing():
    driver = kiosk_at()
    driver.choose("marathon")
    driver.choose(("players", 3))
    assert [seat.level for seat in driver.match.seats] == [None] * 3


def test_games_can_be_left_out_and_an_arcade_can_stand_alone():
    driver = kiosk_at(games=("marathon",))
    wake(driver)
    assert [key for key in driver.keys() if key in (*catalog.names(), "toy")] == ["marathon", "toy"]
    driver = kiosk_at(games=(), placards={"arcade": "Our own {words}."})
    assert driver.says("Our own {words}.")
    wake(driver)
    assert not isinstance(driver.scene, VisitorShelf | AttractLoop)
    driver.choose("about")
    assert driver.says("Our own {words}.")


def test_the_attract_loop_keeps_changing_and_shows_each_game_to_its_end(monkeypatch):
    advance = Job.advance
    monkeypatch.setattr(Job, "advance", lambda job, seconds: advance(job, math.inf))
    driver = kiosk_at()
    loop, changes, ended = driver.scene, [0], set()
    slide = lambda: (loop.shown, len(loop.clips))  # noqa: E731
    for tick in range(1, 2000):
        before = slide()
        driver.app.update(1.0)
        if loop.table and loop.table.session.over:
            ended.add(loop.exhibit.name)
        if slide() != before:
            changes.append(tick)
            assert driver.says("Touch to play")
        if loop.shown == 4:
            break
    assert max(later - earlier for earlier, later in pairwise(changes)) < 40
    assert ended == {*catalog.names(), "arcade"}


def test_an_idle_table_counts_down_from_twenty_and_returns_to_the_attract_loop():
    driver = kiosk_at(idle_seconds=30)
    driver.kiosk.start("marathon", 4)
    table = driver.scene
    driver.wait_until(lambda: table.waits_for_a_person)
    driver.wait(29, step=0.25)
    move = driver.primary().box.centre
    assert not driver.says("Still there?")
    driver.wait(1.5, step=0.25)
    assert driver.says("Still there?") and "20" in driver.words()
    driver.click(move)
    assert not driver.says("Still there?")
    assert table.session.moves == 0
    driver.wait(49, step=0.25)
    assert driver.scene is table
    driver.wait(2, step=0.25)
    assert [type(scene) for scene in driver.app.scenes] == [AttractLoop]


def test_the_idle_clock_stands_while_computers_play():
    driver = kiosk_at(idle_seconds=1)
    driver.kiosk.start("marathon", 1)
    table = driver.scene
    table.session.hand_over(0, "easy")
    driver.wait(25, step=0.25)
    assert driver.scene is table and not driver.says("Still there?")


def test_a_placard_can_be_read_at_leisure():
    driver = kiosk_at(idle_seconds=5, placards={"marathon": "Run since 1897."})
    wake(driver)
    driver.choose(("about", "tom-swift"))
    driver.wait(120, step=1)
    assert driver.says("Parker Brothers") and not driver.says("Still there?")
    driver.choose("next page")
    assert driver.says("Run since 1897.")
    driver.wait(201, step=1)
    assert not isinstance(driver.scene, PlacardReader)


def test_visitors_reach_no_saves_no_settings_and_no_way_out(home):
    path = store(played("marathon", 9, ["Owner", "Spouse"]), home, "private")
    before = path.read_bytes()
    driver = kiosk_at(device="mouse", folder=home)
    driver.app.fullscreen = True
    wake(driver)
    for key in [("marathon", 1), "access", "large_text", "done", "Menu"]:
        driver.choose(key)
    assert not driver.offers("Settings")
    driver.key(pygame.K_F11)
    driver.send(pygame.QUIT)
    assert driver.app.running and driver.app.fullscreen
    assert {file for file in home.rglob("*") if file.is_file()} == {path, home / "usage.csv"}
    assert path.read_bytes() == before


@pytest.mark.parametrize("size", SCREENS[1:], ids=str)
def test_every_screen_reads_well_and_has_start_over_and_access(size):
    driver = Driver(size, "touch")
    for stop in tour(driver):
        assert driver.text_faults() == [], stop
        if stop != "after hours":
            assert {"Start over", "Access"} <= set(driver.words()), stop
            assert {"start over", "access"} <= set(driver.keys()), stop


@pytest.mark.parametrize("device", DEVICES)
def test_access_lasts_for_one_visitor(device):
    driver = kiosk_at(device=device, volume=60, access=Access(steady_hand=True))
    settings = driver.app.settings
    wake(driver)
    choices = ["large_text", "reduced_motion", "steady_hand", ("speed", 0.7), ("volume", 10)]
    for key in ["access", *choices, "low_reach", "done"]:
        driver.choose(key)

    def chosen():
        switches = settings.large_text, settings.reduced_motion, settings.steady_hand
        return *switches, driver.app.pace, settings.volume, driver.kiosk.preferences.low_reach

    assert chosen() == (True, True, False, 0.7, 70, True)
    for key in [("marathon", 1), "start over", "keep"]:
        driver.choose(key)
    assert isinstance(driver.scene, VisitorShelf) and chosen()[0]
    driver.wait(81, step=1)
    assert chosen() == (False, False, True, 1.0, 60, False)
    wake(driver)
    for key in ["access", "large_text", "start over", "afresh"]:
        driver.choose(key)
    assert not settings.large_text and len(driver.app.scenes) == 1


@pytest.mark.parametrize("size", SCREENS[:3], ids=str)
def test_low_reach_keeps_every_control_low_and_the_pointer_exact(size):
    driver = kiosk_at(size, screen_position=100)
    for key in ["access", "low_reach", "done", ("tom-swift", 2)]:
        driver.choose(key)
    driver.wait_until(lambda: driver.scene.session.deciding is not None)
    highest = min(driver.app.pixel_at(target.box[:2])[1] for target in driver.targets())
    assert highest >= size[1] * 0.39
    driver.choose("Menu")
    assert driver.says("Paused")


def test_a_high_game_on_a_tall_screen_can_be_brought_down_from_below():
    driver = kiosk_at((540, 960), screen_position=100)
    assert driver.app.pixel_at((0, 0))[1] == 0
    assert driver.app.pixel_at(driver.find("lower").box[:2])[1] > 860
    driver.choose("lower")
    assert driver.app.pixel_at((0, 0))[1] > 480


def test_start_over_asks_before_it_puts_a_game_away_even_during_the_countdown():
    driver = kiosk_at(idle_seconds=10)
    driver.kiosk.start("marathon", 2)
    table = driver.scene
    driver.wait_until(lambda: table.session.deciding is not None)
    table.play(table.session.choices[0])
    for key in ["start over", "start over", "cancel"]:
        driver.choose(key)
    assert driver.scene is table
    driver.wait_until(lambda: driver.says("Still there?"), step=1)
    driver.choose("start over")
    driver.choose("afresh")
    assert isinstance(driver.scene, VisitorShelf)


def test_days_of_visitors_leave_nothing_behind_but_a_true_count(home):
    museum = Museum((640, 360), seed=3, folder=home)
    for _ in range(2):
        museum.pass_day(happenings=3)
    assert museum.visits and museum.miscounts() == []
    gc.collect()
    tables = [kept for kept in gc.get_objects() if issubclass(type(kept), MatchScene)]
    assert len([table for table in tables if table.app is museum.app]) <= 2
