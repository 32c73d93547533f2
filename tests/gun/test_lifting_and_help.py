"""The unhurried lift, the ways to make it, and what each seat is told."""

import math

import pygame
import pytest
from msgspec.structs import replace

from game.tom_swift.gun import HOLES, Deal, Range, fire
from game.tom_swift.gun.range_files import find_range
from game.tom_swift.gun.table import Circle
from game.tom_swift.gun.tilts import speed_from, tilt_for
from game.tom_swift.range import layout, marks
from game.tom_swift.range.lifting import HELD_PACE
from game.tom_swift.range.load import Load
from game.tom_swift.range.scenery import Scenery
from game.ui.intents import Action
from tests.driver import DEVICES
from tests.gun.hands import answer, pulled, shoot, spot_of
from tests.gun.shots import TODAYS_GUN, steady_lift
from tests.gun.test_range import TABLE, bench, only_shot, watch

LEANING = Deal((0.3, 0.9))
BACK = layout.on_dial(0, layout.SIDE_GRIP)


def unhurried_tilt(hole, seconds):
    return tilt_for(TODAYS_GUN, speed_from(TODAYS_GUN, answer(hole).tilt), seconds * HELD_PACE)


def lift_over(driver, seconds, pointer_at):
    driver.press(pointer_at(0))
    for frame in range(2000):
        driver.move(pointer_at(min(1, frame / 30 / seconds)))
        driver.app.update(1 / 30)
        if driver.scene.shots:
            break
    return fire(TABLE, only_shot(driver)).outcome


@pytest.mark.parametrize("seconds", [2, 3])
@pytest.mark.parametrize("hole", HOLES)
def test_a_lift_of_two_to_three_seconds_sinks_every_hole(hole, seconds):
    tilt = unhurried_tilt(hole, seconds)
    assert lift_over(bench(), seconds, lambda share: pulled(hole, tilt * share)).hole == hole


@pytest.mark.parametrize("hole", ["75", "100"])
def test_a_much_slower_lift_falls_short_of_the_far_holes_however_high_it_goes(hole):
    assert lift_over(bench(), 12, lambda share: pulled(hole, 30 * share)).miss == "short"


@pytest.mark.parametrize("device", ["mouse", "touch"])
def test_a_click_fixes_the_aim_and_the_back_of_the_gun_is_then_lifted(device):
    driver, rise = bench(device), math.sin(math.radians(unhurried_tilt("75", 2))) * layout.SIDE_GRIP
    driver.click(spot_of("75"))
    driver.move(spot_of("finish"))
    assert lift_over(driver, 2, lambda share: (BACK[0], BACK[1] - rise * share)).hole == "75"


def test_once_the_hand_lets_go_the_barrel_runs_at_full_speed():
    driver = bench()
    driver.drag(spot_of("50"), pulled("50", 11))
    driver.wait(0.6, step=0.02)
    assert driver.scene.shots


def test_the_wheel_sets_the_tilt_and_a_click_lifts_to_it():
    driver = bench()
    driver.send(pygame.MOUSEWHEEL, y=8)
    driver.click(spot_of("75"))
    shot = only_shot(driver)
    assert (shot.lift[-1][1], fire(TABLE, shot).outcome.hole) == (14, "75")


def test_aim_and_tilt_start_afresh_at_each_shot():
    driver = bench("keyboard")
    fresh = driver.scene.range.controls.hand
    shoot(driver, "100")
    driver.scene.range.load(Load(), aiming=True)
    assert driver.scene.range.controls.hand == fresh


def ready(device="mouse", table=TABLE, **load):
    driver = bench(device, table, Load(LEANING, **load))
    driver.wait_until(lambda: not driver.scene.range.animating, step=1)
    return driver


@pytest.mark.parametrize("device", DEVICES)
def test_the_right_tilt_is_told_only_in_a_first_lesson_and_to_a_junior(device):
    def told(**load):
        driver = ready(device, **load)
        driver.scene.range.controls.point_at(spot_of("100"))
        driver.app.redraw()
        return driver.says("pull back to") or driver.says("try a tilt")

    assert [told(), told(help="expert"), told(teaching=True), told(help="junior")] == [
        False,
        False,
        True,
        True,
    ]


def holes_and_values(view):
    return [view.board[part, hole].box for part in ("hole", "value") for hole in HOLES]


@pytest.mark.parametrize("hole", HOLES)
def test_the_hint_keeps_clear_of_ribbons_that_marbles_have_moved(hole):
    scenery = Scenery(TABLE)
    marbles = tuple(scenery.camera.locate(scenery.ribbon_sides(each)[0].centre) for each in HOLES)
    driver = bench("mouse", TABLE, Load(replace(LEANING, marbles=marbles), owners=(1,) * 5))
    view = driver.scene.range
    for down in range(-120, 121, 40):
        driver.move(scenery.hole_box(hole).moved(0, down).centre)
        (label,) = (each for each in driver.app.canvas.writings() if "Press, and" in each.text)
        assert not any(map(label.box.overlaps, holes_and_values(view)))


@pytest.mark.parametrize("hole", HOLES)
def test_the_teaching_arrow_ends_at_the_tilt_that_it_names_and_covers_no_hole(hole, monkeypatch):
    driver = ready(teaching=True)
    view = driver.scene.range
    driver.move(spot := view.help.aim_point(hole))
    (label,) = (each for each in driver.app.canvas.writings() if "pull back to" in each.text)
    assert not any(map(label.box.overlaps, holes_and_values(view)))
    tilt, aim = view.help.told_tilt(), view.controls.hand.aim
    assert label.text.endswith(f" {tilt}°")
    lift_over(driver, 1.5, lambda share: marks.pulled_to(spot, aim, tilt * share))
    (shot,) = driver.scene.shots
    assert shot.lift[-1][1] == pytest.approx(tilt, abs=0.2)
    assert fire(TABLE, shot, None, LEANING).outcome.hole == hole


@pytest.mark.parametrize(("off", "sunk"), [(3.5, "100"), (-3.5, "100"), (5.5, None)])
def test_a_juniors_gun_settles_on_a_hole_only_when_it_is_near(off, sunk):
    driver, aim = ready(help="junior"), TABLE.holes["100"].bearing() + off
    spot = driver.scene.range.controls.camera.show(layout.ahead((0, 0), aim, 40))
    driver.press(spot)
    driver.move(back := marks.pulled_to(spot, aim, 20))
    driver.wait(10)
    assert not driver.scene.shots, "the marble waits, so that its path can be seen"
    assert driver.app.canvas and driver.scene.range.board["path"].face.dots
    driver.release(back)
    assert fire(TABLE, only_shot(driver), None, LEANING).outcome.hole == sunk


@pytest.mark.parametrize("steady_hand", [False, True])
@pytest.mark.parametrize("device", DEVICES)
def test_an_expert_has_no_line_and_no_degrees(device, steady_hand):
    driver = bench(device, load=Load(LEANING, "expert"), steady_hand=steady_hand)
    if device in ("mouse", "touch"):
        driver.press(spot_of("50"))
        driver.move(pulled("50", 9))
    assert not driver.says("°")
    assert not {"aim", "path", "trail"} & driver.scene.range.board.sprites.keys()


def test_with_a_steady_hand_a_miss_never_advises_a_faster_lift():
    driver = bench(steady_hand=True)
    watch(driver, steady_lift(2.7, 7))
    assert driver.says("Tilt a little more")
    assert not driver.says("faster")


@pytest.mark.parametrize("device", ["mouse", "touch", "keyboard"])
def test_with_a_steady_hand_the_moment_is_chosen_and_never_timed(device):
    driver = bench(device, find_range("air"), steady_hand=True)
    for _ in range(7):
        driver.key(pygame.K_UP, pygame.KMOD_LSHIFT) if device == "keyboard" else driver.choose(
            "later"
        )
        driver.wait(0.33)
    driver.key(pygame.K_SPACE)
    assert driver.scene.shots[0].release == pytest.approx(0.7)


def test_a_gamepad_reaches_the_clock():
    driver = bench("gamepad", find_range("air"))
    driver.button(pygame.CONTROLLER_BUTTON_X)
    for _ in range(20):
        if driver.app.canvas.attention.focus != "later":
            driver.tap(Action.NEXT)
    driver.tap(Action.CONFIRM)
    driver.wait(2)
    assert driver.scene.range.controls.hand.release == pytest.approx(0.1)


def test_a_timed_shot_leaves_at_the_moment_that_the_screen_shows():
    driver = bench(table=find_range("air"))
    driver.wait(1)
    driver.drag(spot_of("50"), pulled("50", 11))
    driver.wait_until(lambda: driver.scene.shots, step=0.02)
    (shot,) = driver.scene.shots
    in_barrel = len(fire(driver.scene.range.table, shot).poses) * 0.004
    assert shot.release == pytest.approx(0.7 + in_barrel, abs=0.02)


@pytest.mark.parametrize(("length", "width"), [(20, 20), (120, 30), (40, 150)])
def test_the_camera_fits_a_range_of_any_size(length, width):
    table = Range(length=length, width=width, holes={"50": Circle(15, 3, 1.4)})
    driver = bench(table=table, load=Load(Deal()))
    tray = driver.scene.range.scenery.tray
    assert tray.kept_inside(layout.FIELD.inset(-0.01)) == tray
    assert max(tray.w / layout.FIELD.w, tray.h / layout.FIELD.h) == pytest.approx(1)
    assert driver.text_faults() == []
    driver.device = "keyboard"
    shoot(driver, "50")
    assert fire(table, replace(driver.scene.shots[0])).outcome.hole == "50"
