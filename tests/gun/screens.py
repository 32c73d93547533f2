"""Each distinct screen of the practice range, for the contact sheet and the text audit."""

from collections.abc import Iterator

from game.tom_swift.range.practice import PracticeScene
from game.ui.intents import Action
from tests.gun.hands import pulled, shoot, spot_of


def tour(driver) -> Iterator[str]:
    device, driver.device = driver.device, "mouse"
    scene = PracticeScene(driver.app, lambda: None, seed=2)
    driver.app.show(scene)
    driver.move((10, 10))
    driver.settle()
    yield "range-ready"
    driver.press(spot_of("75"))
    driver.move(pulled("75", 14))
    driver.wait(1)
    yield "range-lifting"
    driver.release(pulled("75", 14))
    driver.wait_until(lambda: driver.says("In the 75"), step=0.05, limit=10)
    driver.wait(0.4)
    yield "range-hit"
    driver.settle()
    shoot(driver, "100", 12)
    driver.wait_until(lambda: driver.says("Short of"), step=0.05, limit=10)
    driver.wait(0.4)
    yield "range-miss"
    driver.settle()
    driver.choose("Use buttons")
    driver.click(spot_of("finish"))
    yield "range-steady-hand"
    driver.choose("Pull by hand")
    for driver.device in ("keyboard", "gamepad"):
        driver.tap(Action.UP)
        yield f"range-{driver.device}"
    driver.device = "touch"
    driver.choose("Challenge")
    for hole in ("25", "50", "finish"):
        shoot(driver, hole)
        driver.settle()
    driver.wait(scene.seconds_left - 8, step=0.5)
    yield "range-challenge"
    driver.wait_until(lambda: scene.over)
    driver.settle()
    yield "range-result"
    driver.device = device
