from datetime import datetime

import pygame
import pytest

from game.engine.day_scores import DayScore
from game.shell.kiosk.after_hours import AfterHours
from game.shell.kiosk.attract import AttractLoop
from game.shell.kiosk.hours import Hours
from game.shell.kiosk.pin_pad import PinPad
from game.shell.kiosk.staff_menu import StaffMenu
from game.shell.kiosk.usage_sheet import Tally
from tests.driver import Driver
from tests.shells import PIN, hold_corner, open_kiosk

TEN_TO_FIVE = Hours((((600, 1020),),) * 7)


@pytest.fixture
def driver():
    return Driver((640, 360), "touch")


def enter(driver, digits):
    for key in [*digits, "Unlock"]:
        driver.choose(key)


def open_menu(driver):
    hold_corner(driver)
    enter(driver, PIN)
    assert isinstance(driver.scene, StaffMenu)


def test_only_a_long_press_in_a_corner_brings_the_pin_pad(driver):
    open_kiosk(driver).start("marathon", 2)
    driver.click((driver.window.x + 9, driver.window.bottom - 9))
    for at in [(700, 30), driver.find("menu").box.centre, (1880, 1040)]:
        driver.press(at)
        driver.wait(4, step=0.5)
        assert not isinstance(driver.scene, PinPad)
        driver.release((700, 30))
    hold_corner(driver)
    assert isinstance(driver.scene, PinPad)


def test_wrong_pins_bring_a_growing_delay_that_reopening_does_not_shorten(driver):
    open_kiosk(driver)
    hold_corner(driver)
    assert not driver.offers("Unlock")
    for delay in (2, 4, 8):
        driver.wait_until(lambda: not driver.says("Wait"))
        enter(driver, "0000")
        assert driver.says(f"Wait {delay} s")
    driver.choose("Cancel")
    hold_corner(driver)
    driver.type(PIN)
    assert not driver.offers("Unlock")


@pytest.mark.parametrize(("path", "restart"), [(["restart"], True), (["exit", "confirm"], False)])
def test_staff_restart_and_exit(driver, path, restart):
    kiosk = open_kiosk(driver)
    open_menu(driver)
    for key in path:
        driver.choose(key)
    assert (driver.app.running, kiosk.restart_wanted) == (False, restart)


def test_a_menu_that_is_left_open_locks_itself(driver):
    open_kiosk(driver, idle_seconds=10)
    open_menu(driver)
    driver.wait(31, step=1)
    assert [type(scene) for scene in driver.app.scenes] == [AttractLoop]


def test_the_menus_choices_outlast_a_restart_until_the_config_changes_them(driver, home):
    open_kiosk(driver, folder=home)
    open_menu(driver)
    for key in [("volume", -10), ("show", "tom-swift"), "done"]:
        driver.choose(key)
    assert "tom-swift" not in driver.keys() and "marathon" in driver.keys()
    for config, volume in [({}, 50), ({"volume": 20}, 20), ({}, 60)]:
        kiosk = open_kiosk(driver, folder=home, **config)
        assert (driver.app.settings.volume, kiosk.choices.games) == (
            volume,
            ("marathon", "alphabok"),
        )


def test_staff_clear_the_scores_and_read_the_usage(driver, home):
    kiosk = open_kiosk(driver, folder=home)
    kiosk.scores.add("printed", DayScore(100, "fox"))
    for _ in range(7):
        kiosk.start("marathon", 2)
    open_menu(driver)
    assert driver.words().count("7") == 2
    for key in ["clear", "confirm"]:
        driver.choose(key)
    assert not open_kiosk(driver, folder=home).scores.boards()


def test_the_menu_says_what_cannot_be_saved_until_it_can(driver, home):
    home.write_text("a file where the folder should be")
    open_kiosk(driver, folder=home).start("marathon", 2)
    assert not driver.says("cannot be saved"), "it is no business of a visitor's"
    open_menu(driver)
    assert driver.says("usage.csv cannot be saved: ") and driver.text_faults() == []
    driver.choose(("volume", -10))
    assert driver.says("kiosk-menu.json cannot be saved: ")
    driver.choose("done")
    home.unlink()
    open_menu(driver)
    assert not driver.says("usage.csv cannot")
    assert ",marathon,1,0," in (home / "usage.csv").read_text()


def test_a_hurried_tap_does_not_exit_the_kiosk(driver):
    open_kiosk(driver)
    open_menu(driver)
    driver.patient = False
    assert driver.offers("exit")
    driver.wait(1)
    driver.choose("exit")
    for pause, running in [(0.5, True), (1, False)]:
        assert driver.offers("confirm")
        driver.wait(pause)
        driver.choose("confirm")
        assert driver.app.running == running


def test_time_at_a_deserted_table_is_not_counted(driver):
    kiosk = open_kiosk(driver)
    kiosk.start("alphabok", 1)
    driver.wait(30, step=0.5)
    driver.click((960, 4))
    driver.wait_until(lambda: isinstance(driver.scene, AttractLoop), step=0.5)
    spent = kiosk.usage.totals(1)["alphabok"]
    assert spent == Tally(1, 0, spent.seconds) and 30 <= spent.seconds <= 32


def test_outside_opening_hours_it_is_dark_and_silent_but_staff_can_get_in(driver):
    now = [datetime(2027, 1, 5, 9, 59)]
    open_kiosk(driver, now=lambda: now[0], hours=TEN_TO_FIVE, title="Museum")
    driver.click((960, 540))
    driver.wait(1)
    assert not any(pygame.image.tobytes(driver.screenshot(), "RGB"))
    assert driver.app.sound.muted and driver.app.music.muted and not driver.app.animating
    open_menu(driver)
    driver.choose("done")
    assert isinstance(driver.scene, AfterHours)
    now[0] = datetime(2027, 1, 5, 10)
    driver.wait(0.1)
    assert isinstance(driver.scene, AttractLoop) and not driver.app.sound.muted


def test_closing_time_lets_a_game_end_but_not_go_on_for_ever(driver):
    now = [datetime(2027, 1, 5, 16, 59)]
    kiosk = open_kiosk(driver, now=lambda: now[0], hours=TEN_TO_FIVE, minutes=1, idle_seconds=900)
    kiosk.start("marathon", 2)
    table, now[0] = driver.scene, datetime(2027, 1, 5, 17)
    driver.wait(55, step=1)
    assert driver.scene is table
    driver.wait(10, step=1)
    assert isinstance(driver.scene, AfterHours)


def test_a_silent_attract_loop_finds_its_voice_for_a_visitor(driver):
    open_kiosk(driver, silent_attract=True)
    assert driver.app.sound.muted and driver.app.music.muted
    driver.click((960, 60))
    driver.wait(0.05)
    assert not (driver.app.sound.muted or driver.app.music.muted)


def test_a_logo_is_shown_and_may_be_taken_away_while_the_kiosk_runs(tmp_path):
    logo = pygame.Surface((300, 100))
    logo.fill("#ff00ff")
    pygame.image.save(logo, path := tmp_path / "logo.png")
    for shown in (True, False):
        driver = Driver((540, 960))
        open_kiosk(driver, logo=path, title="Toy Museum", credit="With thanks to all")
        spots = pygame.mask.from_threshold(driver.screenshot(), "#ff00ff", (4, 4, 4, 255))
        assert bool(spots.count()) == shown
        assert {"Toy Museum", "With thanks to all"} <= set(driver.words())
        path.unlink(missing_ok=True)


def test_staff_can_leave_the_arcade_on_its_own(driver):
    open_kiosk(driver, games=("marathon",), languages=("en",))
    open_menu(driver)
    driver.choose(("show", "marathon"))
    assert driver.find("about").box.w > 44
    driver.choose("done")
    assert [exhibit.name for exhibit in driver.app.surround.exhibits] == ["arcade"]
