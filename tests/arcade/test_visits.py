"""The arcade as a kiosk's visitor meets it."""

import pytest
from msgspec.structs import replace

from game.engine.day_scores import PLACES, DayScore
from game.shell import catalog
from game.tom_swift.arcade import gallery
from game.tom_swift.arcade.challenge import CHALLENGE_SECONDS
from game.tom_swift.arcade.visitor_challenge import STEADY_CLOCK
from game.tom_swift.arcade.visitor_tricks import EASY_LEVELS
from game.tom_swift.gun import fire, shot_from
from game.tom_swift.gun.goals import goal_of
from game.tom_swift.gun.range_files import load_range, shipped_levels
from game.tom_swift.range import marks
from game.ui.intents import Action
from game.ui.portraits import ANIMALS
from tests.arcade.visits import (
    miss_every_marble,
    open_arcade,
    score_and_run_out_the_clock,
    win_level,
)
from tests.driver import DEVICES, Driver
from tests.gun.hands import shoot


@pytest.fixture(autouse=True)
def same_deals(monkeypatch):
    monkeypatch.setattr(gallery, "fresh_seed", lambda: 1)


def visitor(device="touch", **settings):
    return Driver((480, 270), device, **settings)


def test_one_touch_puts_a_marble_in_the_gun_on_any_range():
    driver = visitor()
    _, told = open_arcade(driver)
    assert driver.primary().id == ("range", "printed")
    for board, name in catalog.toy_boards().items():
        driver.choose(("range", board))
        assert driver.scene.range.aiming and driver.scene.table.name == name
        driver.choose("leave")
    driver.choose("shelf")
    assert told == ["left"]


def test_an_arcade_by_itself_has_no_way_out():
    driver = visitor()
    open_arcade(driver, alone=True)
    lobby = driver.scene
    assert not driver.offers("shelf")
    driver.tap(Action.BACK)
    assert driver.scene is lobby


@pytest.mark.parametrize("device", DEVICES)
def test_a_score_is_kept_before_it_is_signed_and_one_choice_signs_it(device):
    driver = visitor(device)
    scores, told = open_arcade(driver)
    scores.add("printed", DayScore(9000, "fox"))
    driver.choose(("range", "printed"))
    score_and_run_out_the_clock(driver)
    points, unsigned = driver.scene.tally.score, scores.best("printed")[1]
    assert unsigned.points == points and unsigned.signature in ANIMALS.keys() - {"fox"}
    for animal in ("koala", "owl"):
        driver.choose(("emblem", animal))
        assert scores.best("printed") == [DayScore(9000, "fox"), DayScore(points, animal)]
    driver.choose("again")
    assert told == ["started", "finished"] and driver.scene.range.aiming


def test_a_score_off_the_table_signs_nothing_and_a_round_that_is_left_is_not_finished():
    driver = visitor()
    scores, told = open_arcade(driver)
    for _ in range(PLACES):
        scores.add("printed", DayScore(9000, "fox"))
    driver.choose(("range", "printed"))
    score_and_run_out_the_clock(driver)
    assert not driver.offers(("emblem", "owl"))
    driver.choose("again")
    shoot(driver, "25")
    driver.choose("leave")
    assert told == ["started", "finished", "started"]
    assert set(scores.best("printed")) == {DayScore(9000, "fox")}


@pytest.mark.parametrize("signature", ["RUDE", "cat"])
def test_a_signature_is_never_shown_as_text_so_a_table_can_spell_nothing(signature):
    driver = visitor()
    scores, _ = open_arcade(driver)
    scores.add("printed", DayScore(9000, signature))
    driver.choose(("range", "printed"))
    score_and_run_out_the_clock(driver)
    assert driver.says("9,000") and not {signature, *ANIMALS.values()} & set(driver.words())


def test_a_steady_hand_has_longer_to_set_the_gun_and_the_round_still_ends():
    driver = visitor(steady_hand=True)
    scores, _ = open_arcade(driver)
    driver.choose(("range", "printed"))
    shoot(driver, "25")
    driver.wait(0.5)
    assert driver.scene.seconds_left == pytest.approx(CHALLENGE_SECONDS - 0.5, abs=0.1)
    driver.settle()
    before = driver.scene.seconds_left
    driver.wait(9, step=1)
    assert before - driver.scene.seconds_left == pytest.approx(9 * STEADY_CLOCK)
    score_and_run_out_the_clock(driver)
    assert scores.boards() == ["printed"]


def test_a_run_of_trick_shots_ends_whether_they_are_won_or_not():
    driver = visitor()
    _, told = open_arcade(driver, minutes=1)
    lobby = driver.scene
    driver.choose("tricks")
    win_level(driver)
    driver.choose("next")
    miss_every_marble(driver)
    driver.choose("next")
    assert driver.says("3 of 6 stars") and told == ["started", "finished"]
    driver.choose("again")
    assert driver.says("Trick shot 1 of 2")
    driver.choose("leave")
    assert driver.scene is lobby


def test_pulling_back_from_the_star_wins_each_trick_shot():
    driver = visitor()
    open_arcade(driver)
    driver.choose("tricks")
    for _ in EASY_LEVELS:
        scene = driver.scene
        star, shot = scene.range.help.suggested_spot, scene.table.level.solution
        while not scene.over:
            driver.drag(star, marks.pulled_to(star, shot.aim, shot.tilt))
            driver.settle()
        assert scene.great_shot
        driver.choose("next")


@pytest.mark.parametrize("level", EASY_LEVELS)
@pytest.mark.parametrize("off", [-1.5, 1.5])
def test_an_easy_level_forgives_a_finger_beside_the_star(level, off):
    table = load_range(shipped_levels()[level])
    best, goal = table.level.solution, goal_of(table)
    tries = (replace(best, aim=best.aim + off, tilt=best.tilt + n / 2) for n in range(-6, 7))
    assert not table.movers
    assert sum(goal.met(fire(table, shot_from(table, each))) for each in tries) >= 3
