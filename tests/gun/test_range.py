import math

import pygame
import pytest

from game.tom_swift.glossary import hole_names
from game.tom_swift.gun import CALM, Outcome, check_shot, fire, printed_range
from game.tom_swift.range import layout
from game.tom_swift.range.close_up import CloseUp
from game.tom_swift.range.load import Load
from game.tom_swift.range.playback import Fired, refire
from game.tom_swift.setup import standard_setup
from game.ui.animation import Together
from game.ui.bar import draw_bar
from game.ui.intents import Action
from game.ui.scene import Scene
from tests.driver import DEVICES, Driver
from tests.gun.hands import CAMERA, pulled, shoot, spot_of, squeeze
from tests.gun.shots import TODAYS_GUN, steady_lift

TABLE = printed_range()
NAMES, REGULAR = hole_names(standard_setup().numbers.hole_points), Load()
GUN = CAMERA.show((-7, 0))


class Bench(Scene):
    """The least that a scene must do to embed the range. It keeps the shots that it is given."""

    def __init__(self, app, table, load):
        super().__init__(app)
        self.shots, self.effects = [], Together()
        self.range = CloseUp(app, table, NAMES, self.shots.append)
        self.range.load(load, aiming=True)

    animating = True

    def handle(self, intent):
        return self.range.handle(intent)

    def update(self, seconds):
        self.effects.advance(seconds, still=False)
        self.range.update(seconds)

    def draw(self, canvas):
        self.range.draw(canvas)
        draw_bar(canvas, self.range.prompt())


def bench(device="mouse", table=TABLE, load=REGULAR, **settings):
    driver = Driver((960, 540), device, **settings)
    driver.app.show(Bench(driver.app, table, load))
    return driver


def only_shot(driver):
    driver.wait_until(lambda: driver.scene.shots, step=0.05, limit=10)
    (shot,) = driver.scene.shots
    check_shot(TABLE, shot)
    return shot


def watch(driver, shot, outcome=None, player=0, **how):
    """Play a shot back to its end, and give the seconds that it took."""
    script = driver.scene.range.play(
        Fired(shot, None, CALM, outcome or fire(TABLE, shot).outcome), Load(player=player), **how
    )
    driver.scene.effects.add(script)
    frames = 0
    while driver.scene.effects:
        driver.app.update(0.05)
        frames += 1
    return frames * 0.05


@pytest.mark.parametrize("steady_hand", [False, True])
@pytest.mark.parametrize("device", DEVICES)
@pytest.mark.parametrize("hole", ["25", "100", "finish"])
def test_each_device_alone_can_sink_a_hole(hole, device, steady_hand):
    driver = bench(device, steady_hand=steady_hand)
    shoot(driver, hole)
    assert fire(TABLE, only_shot(driver)).outcome.hole == hole


def test_pressing_locks_the_aim_and_the_pull_is_the_tilt():
    driver = bench()
    driver.press(spot_of("50"))
    driver.move(layout.ahead(pulled("50", 17), TABLE.holes["50"].bearing(), 0, right=150))
    shot = only_shot(driver)
    assert shot.aim == pytest.approx(TABLE.holes["50"].bearing(), abs=0.2)
    assert shot.lift[-1][1] == pytest.approx(17, abs=0.3)


@pytest.mark.parametrize("device", ["mouse", "touch"])
def test_a_click_without_a_pull_fires_nothing(device):
    driver = bench(device)
    driver.drag(spot_of("75"), pulled("75", 1))
    driver.wait(10)
    assert driver.scene.shots == []


def pull_over(seconds, frames_a_second, in_jerks=False):
    """The shot made by pulling back to 20 degrees, in thirds of a second or smoothly."""
    driver = bench()
    driver.press(spot_of("100"))
    frame = 0
    while not driver.scene.shots:
        time = frame / frames_a_second
        time = (frame * 3 // frames_a_second + 1) / 3 if in_jerks else time
        driver.move(pulled("100", 20 * min(1, time / seconds)))
        driver.app.update(1 / frames_a_second)
        frame += 1
    return only_shot(driver)


def test_the_same_events_make_the_very_same_shot_at_30_and_144_frames_a_second():
    assert pull_over(1, 30, in_jerks=True) == pull_over(1, 144, in_jerks=True)


@pytest.mark.parametrize("seconds", [0.3, 0.8, 3])
def test_a_smooth_pull_sampled_at_30_and_144_frames_a_second_lands_alike(seconds):
    slow, quick = (fire(TABLE, pull_over(seconds, rate)) for rate in (30, 144))
    assert slow.exit_speed == pytest.approx(quick.exit_speed, rel=0.005)
    assert slow.outcome.hole == quick.outcome.hole


def test_a_slow_pull_lets_the_marble_go_before_the_tilt_is_reached():
    brisk, slow = (fire(TABLE, pull_over(seconds, 60)) for seconds in (0.3, 8))
    assert (brisk.outcome.hole, slow.outcome.miss) == ("100", "short")
    assert slow.poses[-1].tilt < 15


def test_pushing_forward_again_cannot_keep_the_marble_in_the_barrel():
    driver = bench()
    driver.press(spot_of("75"))
    driver.move(pulled("75", 3))
    driver.move(pulled("75", -10))
    assert fire(TABLE, only_shot(driver)).outcome.miss == "short"


def test_the_triggers_depth_is_the_tilt_and_the_stick_aims():
    driver = bench("gamepad")
    driver.axis(pygame.CONTROLLER_AXIS_LEFTX, 1)
    driver.wait(0.5)
    driver.axis(pygame.CONTROLLER_AXIS_LEFTX, 0)
    squeeze(driver, 15)
    shot = only_shot(driver)
    assert (shot.aim, shot.lift[-1][1]) == pytest.approx((18, 15), abs=0.1)


def test_a_trigger_that_is_still_down_does_not_fire_the_next_shot():
    driver = bench("gamepad")
    driver.wait(0.1)
    squeeze(driver, 15)
    only_shot(driver)
    driver.scene.range.load(Load(), aiming=True)
    driver.wait(5)
    assert len(driver.scene.shots) == 1


def slide_right(driver):
    if driver.device == "gamepad":
        driver.tap(Action.NEXT)
    elif driver.device == "keyboard":
        driver.key(pygame.K_RIGHT, pygame.KMOD_LSHIFT)
    elif driver.app.settings.steady_hand:
        driver.choose(("slide", 1))
    else:
        driver.drag(GUN, (GUN[0], GUN[1] + layout.SCALE))


@pytest.mark.parametrize("steady_hand", [False, True])
@pytest.mark.parametrize("device", DEVICES)
def test_the_gun_slides_but_stays_in_its_area(device, steady_hand):
    driver = bench(device, steady_hand=steady_hand)
    slide_right(driver)
    assert driver.scene.range.controls.hand.place == pytest.approx(1, abs=0.11)
    for _ in range(12):
        slide_right(driver)
    driver.key(pygame.K_SPACE)
    assert only_shot(driver).place == TABLE.area.slide


def test_pointing_past_the_guns_swing_aims_as_far_as_it_goes():
    driver = bench()
    driver.move(CAMERA.show((3, -18)))
    driver.key(pygame.K_SPACE)
    assert only_shot(driver).aim == -TODAYS_GUN.max_aim


def test_with_a_steady_hand_a_slip_of_the_finger_fires_nothing():
    driver = bench("touch", steady_hand=True)
    driver.drag(spot_of("75"), pulled("75", 20))
    driver.wait(10)
    assert driver.scene.shots == []


@pytest.mark.parametrize("mishap", ["focus", "escape"])
def test_a_pull_that_is_interrupted_costs_no_shot(mishap):
    driver = bench()
    driver.press(spot_of("75"))
    driver.move(pulled("75", 10))
    driver.wait(0.5)
    if mishap == "focus":
        driver.send(pygame.WINDOWFOCUSLOST)
    else:
        driver.key(pygame.K_ESCAPE)
    driver.wait(10)
    assert driver.scene.shots == []
    shoot(driver, "50")
    assert fire(TABLE, only_shot(driver)).outcome.hole == "50"


def test_unplugging_the_pad_while_aiming_and_lifting_is_harmless():
    driver = bench("gamepad")
    driver.axis(pygame.CONTROLLER_AXIS_LEFTX, 0.6)
    driver.wait(0.2)
    squeeze(driver, 10)
    driver.wait(0.4)
    aim = driver.scene.range.controls.setting.aim
    driver.send(pygame.CONTROLLERDEVICEREMOVED, instance_id=0)
    driver.wait(10)
    assert (driver.scene.shots, driver.scene.range.controls.setting.aim) == ([], aim)
    assert not driver.scene.range.animating


@pytest.mark.parametrize(
    ("aside", "tilt", "words"),
    [
        (0, 11, "In the 50!"),
        (0, 6, "Short of the 50"),
        (0, 22, "Too fast for the 50"),
        (-4.5, 11, "Wide of the 50"),
        (2.6, 11, "Off the rim of the 50"),
        (0, 0, "Still in the barrel"),
    ],
)
def test_a_shot_that_is_played_back_says_how_it_went(aside, tilt, words):
    driver = bench()
    watch(driver, steady_lift(TABLE.holes["50"].bearing() + aside, tilt))
    assert driver.says(words)
    assert driver.text_faults() == []
    assert ("marble_drop" in driver.heard) == words.startswith("In")


def test_the_rumble_dies_away_with_the_marbles_speed_and_a_rail_is_heard():
    driver, volumes = bench(), []
    driver.app.sound.loop = lambda name, volume, pan=0: volumes.append(volume)
    watch(driver, steady_lift(-3, 30))
    rolling = volumes[volumes.index(max(volumes)) :]
    assert rolling == sorted(rolling, reverse=True)
    assert rolling[0] > 0.9
    assert rolling[-1] < 0.05
    assert driver.heard.count("marble_rail") == 1


def test_slow_motion_takes_longer():
    shot = steady_lift(0, 15)
    assert watch(bench(), shot, slow=True) > 1.8 * watch(bench(), shot)


def test_each_player_is_reminded_of_their_own_last_shot():
    driver = bench()
    watch(driver, steady_lift(2.7, 7), player=0)
    watch(driver, steady_lift(14, 11), player=1)
    driver.scene.range.load(REGULAR, aiming=True)
    assert driver.scene.range.prompt().detail.endswith("7°: Short of the 100")


@pytest.mark.parametrize("tilt", [0, 15])
def test_a_shot_ends_as_it_was_recorded_even_if_this_machine_disagrees(tilt):
    shot, recorded = steady_lift(0, tilt), Outcome("100", TABLE.holes["100"].centre)
    flight = refire(TABLE, Fired(shot, None, CALM, recorded))
    assert flight.path[-1] == pytest.approx(recorded.rest)
    assert max(map(math.dist, flight.path, flight.path[1:])) < 1
    driver = bench()
    watch(driver, shot, recorded)
    assert driver.says("In the 100!")


def test_a_recorded_miss_stays_a_miss_even_if_this_machine_would_sink_it():
    shot = steady_lift(14, 11)
    recorded = fire(TABLE, steady_lift(14, 8)).outcome
    driver = bench()
    watch(driver, shot, recorded)
    assert driver.says("Short of the 50")
    assert "marble_drop" not in driver.heard
