import pygame
import pytest

from game.engine.chance import Chance
from game.tom_swift.gun import HOLES, fire, load_table
from game.tom_swift.gun.hands import sweet_spots
from game.tom_swift.range.practice import PracticeScene
from game.tom_swift.range.tally import Tally
from game.ui.intents import Action
from tests.driver import DEVICES, Driver
from tests.gun.hands import shoot, spot_of
from tests.gun.shots import steady_lift

TABLE = load_table()
MISS = fire(TABLE, steady_lift(0, 3))


def sunk(hole):
    return fire(TABLE, steady_lift(TABLE.holes[hole].bearing(), sweet_spots()[hole].tilt))


def tally_of(*flights):
    tally = Tally(Chance(1))
    for flight in flights:
        tally.count(flight)
    return tally


def practice(device="mouse", challenge=False):
    driver = Driver((960, 540), device)
    driver.left = []
    driver.app.show(PracticeScene(driver.app, lambda: driver.left.append(1), challenge, seed=2))
    return driver


def test_a_streak_multiplies_up_to_five_times_and_a_miss_ends_it():
    tally = tally_of(*[sunk("100")] * 6, MISS, sunk("50"))
    assert tally.score == 100 + 200 + 300 + 400 + 500 + 500 + 50
    assert (tally.hits, tally.shots, tally.streak, tally.best_streak) == (7, 8, 1, 6)


def test_the_lit_hole_pays_double_and_then_another_lights():
    tally = tally_of(sunk("25"))
    assert tally.score == 50
    assert tally.called != "25"


def test_a_bank_shot_pays_triple():
    off_the_rail = fire(TABLE, steady_lift(40, 16))
    assert off_the_rail.outcome.hole == "finish"
    assert tally_of(off_the_rail).score == 75


def test_all_five_holes_make_a_grand_tour():
    tally = tally_of()
    for _ in HOLES:
        tally.count(MISS)
        tally.count(sunk(tally.called))
    assert tally.score == 2 * (25 + 50 + 75 + 100 + 25) + 250
    assert tally.visited == set()


@pytest.mark.parametrize("device", DEVICES)
def test_the_challenge_is_played_to_its_result_and_again_with_one_device(device, home):
    driver = practice(device, challenge=True)
    scene = driver.scene
    driver.wait(100, step=1)
    assert driver.says("1:00"), "the clock waits for the first shot"
    for hole in ("25", "50"):
        shoot(driver, hole)
        driver.settle()
    driver.wait(60, step=0.5)
    assert scene.over
    assert scene.tally.score >= 150
    assert driver.says("Your rank: Lab Assistant")
    driver.choose("Play again")
    assert (scene.over, scene.tally.score, scene.range.aiming) == (False, 0, True)
    assert not home.exists()


def test_a_marble_that_is_rolling_when_time_runs_out_still_counts():
    driver = practice(challenge=True)
    shoot(driver, "25")
    driver.settle()
    driver.wait_until(lambda: driver.scene.seconds_left < 0.3, step=0.1)
    shoot(driver, "25")
    driver.wait_until(lambda: driver.scene.over)
    assert driver.scene.tally.hits == 2


def test_a_last_press_of_the_button_cannot_dismiss_the_result_unseen():
    driver = practice("gamepad", challenge=True)
    shoot(driver, "25")
    driver.wait_until(lambda: driver.scene.over, step=0.1)
    driver.tap(Action.CONFIRM)
    assert driver.says("Your rank")


def test_a_press_on_the_table_skips_to_the_next_shot_and_the_last_still_counts():
    driver = practice()
    shoot(driver, "25")
    driver.press(spot_of("50"))
    assert driver.scene.tally.hits == 1
    assert driver.scene.range.controls.pulling


@pytest.mark.parametrize("device", DEVICES)
def test_practice_offers_the_challenge_and_a_way_out_to_each_device(device):
    driver = practice(device)
    if device in ("keyboard", "gamepad"):
        if device == "keyboard":
            driver.key(pygame.K_i)
        else:
            driver.button(pygame.CONTROLLER_BUTTON_X)
        driver.tap(Action.LEFT)
        driver.tap(Action.CONFIRM)
        driver.tap(Action.BACK)
    else:
        driver.choose("Challenge")
        driver.choose("Leave")
    assert driver.scene.challenge
    assert driver.left == [1]


def test_the_range_is_still_while_it_waits_even_against_the_clock():
    driver = practice(challenge=True)
    shoot(driver, "25")
    driver.settle()
    painted = 0
    for _ in range(180):
        driver.app.update(1 / 60)
        painted += driver.app.paint()
    assert 3 <= painted <= 4
