import json

import pygame
import pytest

from game.engine.chance import Chance
from game.tom_swift.arcade.records import Records, Win, stars_for
from game.tom_swift.arcade.tally import Tally
from game.tom_swift.arcade.trick import TrickScene
from game.tom_swift.gun import HOLES, fire, printed_range, shot_from
from game.tom_swift.gun.range_files import as_toml, load_range
from game.tom_swift.setup import standard_setup
from game.ui.intents import Action
from tests.arcade.screens import LEVELS, RANGES, win_level
from tests.driver import DEVICES, Driver
from tests.gun.hands import answer, make, shoot
from tests.gun.shots import steady_lift
from tests.shells import open_home, open_kiosk

TABLE = printed_range()
MISS = fire(TABLE, steady_lift(0, 3))
PRINTED = ("range", RANGES["printed"])


@pytest.fixture(autouse=True)
def seeded(monkeypatch):
    monkeypatch.setattr("game.tom_swift.arcade.gallery.fresh_seed", lambda: 1)


def sunk(hole):
    return fire(TABLE, shot_from(TABLE, answer(hole)))


def tally_of(*flights):
    tally = Tally(standard_setup().numbers.hole_points, Chance(1))
    for flight in flights:
        tally.count(flight)
    return tally


def enter(home, *path, device="mouse", **settings):
    driver = Driver((640, 360), device, **settings)
    driver.shell = open_home(driver, home)
    for name in ("toy", *path):
        driver.choose(name)
    return driver


def test_a_streak_multiplies_up_to_five_times_and_a_miss_ends_it():
    tally = tally_of(*[sunk("100")] * 6, MISS, sunk("50"))
    assert tally.score == 100 + 200 + 300 + 400 + 500 + 500 + 50
    assert (tally.hits, tally.shots, tally.streak, tally.best_streak) == (7, 8, 1, 6)


def test_the_lit_hole_pays_double_and_then_another_lights():
    tally = tally_of(sunk("25"))
    assert (tally.score, tally.called != "25") == (50, True)


def test_a_bank_shot_pays_triple():
    assert tally_of(fire(TABLE, steady_lift(40, 16))).score == 75


def test_every_hole_makes_a_grand_tour():
    tally = tally_of()
    for _ in HOLES:
        tally.count(MISS)
        tally.count(sunk(tally.called))
    assert (tally.score, tally.visited) == (2 * (25 + 50 + 75 + 100 + 25) + 250, set())


def test_practice_deals_afresh_but_gives_a_junior_a_second_marble_on_the_same_deal(home):
    driver, deals = enter(home, "player", ("help", "junior"), "close", "practice", PRINTED), []
    for _ in range(3):
        deals.append(driver.scene.range.loaded.deal)
        driver.key(pygame.K_SPACE)
        driver.settle()
    assert deals[0] == deals[1] != deals[2]


def play_a_minute(driver, *holes):
    for hole in holes:
        shoot(driver, hole)
        driver.settle()
    driver.wait(61, step=0.5)
    return driver.scene.tally.score


@pytest.mark.parametrize("device", DEVICES)
def test_the_challenge_is_played_with_one_device_and_its_best_score_is_kept(device, home):
    driver = enter(home, "challenge", PRINTED, device=device)
    driver.wait(100, step=1)
    assert driver.says("1:00"), "the clock waits for the first shot"
    score = play_a_minute(driver, "25", "50")
    assert score >= 150
    assert driver.says("A new best score!")
    driver.choose("Play again")
    assert (driver.scene.over, driver.scene.tally.score) == (False, 0)
    assert enter(home, "challenge").says(f"{score} by Player 1")


@pytest.mark.parametrize("speed", [1, 4])
def test_hammering_space_fires_no_more_shots_than_there_is_time_to_roll(home, speed):
    driver = enter(home, "challenge", PRINTED, device="keyboard", speed=speed)
    while not driver.scene.over:
        driver.key(pygame.K_SPACE)
        driver.wait(0.2, step=0.1)
    assert 10 < driver.scene.tally.shots < 40
    assert driver.scene.tally.score < 200


def test_a_marble_that_is_rolling_when_time_runs_out_still_counts(home):
    driver = enter(home, "challenge", PRINTED)
    shoot(driver, "25")
    driver.settle()
    driver.wait_until(lambda: driver.scene.seconds_left < 0.3, step=0.1)
    shoot(driver, "25")
    driver.wait_until(lambda: driver.scene.over)
    assert driver.scene.tally.hits == 2


def test_a_hurried_press_cannot_dismiss_the_result_unseen(home):
    driver = enter(home, "challenge", PRINTED, device="gamepad")
    shoot(driver, "25")
    driver.patient = False
    for _ in range(220):
        driver.tap(Action.CONFIRM)
        driver.wait(0.3, step=0.3)
    assert driver.says("Your rank")


def test_the_table_keeps_the_best_five_and_a_juniors_apart(home):
    data = enter(home).shell.data
    records = Records(home, data.household, data.complain)
    places = [records.keep_score("air", n) for n in (0, 50, 70, 50, 10, 20, 5, 60)]
    assert places == [None, 0, 0, 2, 3, 3, None, 1]
    assert [score.points for score in records.best_scores("air")] == [70, 60, 50, 50, 20]
    junior = enter(home, "player", ("help", "junior"), "close", "challenge")
    assert junior.words().count("No score yet") == 5


@pytest.mark.parametrize(
    "earn", [lambda r: r.keep_score("air", 50), lambda r: r.keep_win("land/zigzag", Win(3, 1))]
)
def test_a_guest_who_is_renamed_keeps_the_arcades_seat(home, earn):
    data = enter(home).shell.data
    earn(records := Records(home, data.household, data.complain))
    data.household.rename(records.seat.player, "Ann")
    assert Records(home, data.household, data.complain).seat.name == "Ann"


def test_a_kiosk_visitor_can_shoot_within_eight_seconds_of_the_first_touch():
    driver = Driver((640, 360), "touch")
    open_kiosk(driver, idle_seconds=500)
    driver.click((960, 60))
    for name in ("toy", ("range", "printed")):
        driver.wait(3)
        driver.choose(name)
    assert driver.scene.range.aiming
    assert play_a_minute(driver, "25") == 50


def test_stars():
    assert [stars_for(marbles, par=3) for marbles in (1, 3, 4, 6, 7)] == [3, 3, 2, 2, 1]


@pytest.mark.parametrize("device", DEVICES)
def test_a_level_is_won_with_one_device_and_its_stars_are_that_players(device, home):
    driver = enter(home, "tricks", ("range", LEVELS[0]), device=device)
    win_level(driver)
    stars = driver.scene.stars
    driver.choose("Next level")
    assert driver.scene.table == load_range(LEVELS[1])
    driver = enter(home, device=device)
    assert driver.says(f"· {stars} of")
    for name in ("player", "new player"):
        driver.choose(name)
    driver.type("Ann")
    for name in ("done", "Owl", "close"):
        driver.choose(name)
    assert driver.says("· 0 of")
    assert enter(home).says("Ann is playing")


def miss(driver, times):
    for _ in range(times):
        make(driver, answer("25"), tilt=3)
        driver.settle()


def test_a_worse_win_leaves_the_better_and_being_shown_is_worth_one_star(home):
    driver = enter(home, "tricks", ("range", LEVELS[0]))
    win_level(driver)
    kept = (home / "players.json").read_text()
    driver.choose("again")
    assert not driver.offers("show me")
    miss(driver, 2 * driver.scene.table.level.par)
    driver.choose("show me")
    driver.settle()
    assert not driver.scene.over
    win_level(driver)
    assert (driver.scene.stars, (home / "players.json").read_text()) == (1, kept)


def test_a_winning_shot_is_seen_again_slowly_and_counts_once(home):
    driver = enter(home, "tricks", ("range", LEVELS[0]))
    win_level(driver)
    marbles = driver.scene.marbles
    driver.choose("Slow motion")
    driver.wait(5)
    assert driver.says("SLOW MOTION")
    driver.settle()
    assert (driver.scene.marbles, driver.offers("Next level")) == (marbles, True)


def test_a_friends_level_is_listed_and_a_faulty_file_is_explained_and_left_alone(home):
    (home / "ranges").mkdir(parents=True)
    (gift := home / "ranges" / "gift.TOML").write_text(as_toml(load_range(LEVELS[0])))
    (bad := home / "ranges" / "bad.toml").write_text("length = 'far'")
    driver = enter(home, "tricks", ("world", None), ("range", bad))
    assert driver.says("bad.toml cannot be opened")
    for name in ("close", ("range", gift)):
        driver.choose(name)
    win_level(driver)
    assert bad.read_text() == "length = 'far'"


def test_progress_that_cannot_be_read_is_set_aside_and_not_lost(home):
    enter(home, "player")
    stored = json.loads((home / "players.json").read_text())
    stored["players"][0]["progress"]["trick shots"] = {"unaided": "spoilt"}
    (home / "players.json").write_text(json.dumps(stored))
    win_level(enter(home, "tricks", ("range", LEVELS[0])))
    assert "spoilt" in (home / "players.json").read_text()
    assert not enter(home).says("· 0 of")


def test_the_dust_settles_so_that_a_waiting_range_is_not_painted(home):
    driver = enter(home, "practice", PRINTED)
    driver.wait(1)
    driver.screenshot()
    driver.wait(0.1)
    assert driver.app.paint()
    driver.wait(15)
    driver.screenshot()
    driver.wait(3)
    assert not driver.app.paint()


@pytest.mark.parametrize("level", LEVELS, ids=lambda path: path.stem)
def test_a_levels_first_hint_points_at_no_hole_and_covers_nothing_that_matters(level, monkeypatch):
    sights = []
    monkeypatch.setattr("game.tom_swift.range.marks.sight", lambda canvas, at: sights.append(at))
    driver = Driver((320, 180))
    driver.app.show(scene := TrickScene(driver.app, load_range(level), "regular", lambda: None))
    scenery = scene.range.scenery
    (label,) = (each for each in driver.app.canvas.writings() if "Press, and" in each.text)
    assert not any(map(label.box.overlaps, scenery.rims + scenery.obstacles))
    assert not any(rim.holds(sights[-1]) for rim in scenery.rims)
