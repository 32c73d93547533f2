"""Each distinct screen of the range, for the contact sheet and the text audit."""

from collections.abc import Iterator

from game.tom_swift.arcade.practice import PracticeScene
from game.tom_swift.gun import printed_range
from game.tom_swift.gun.range_files import find_range
from game.ui.intents import Action
from tests.gun.hands import close_up, pulled, shoot, spot_of


def practise(driver, table=None, help="regular", seed=2, **how):
    scene = PracticeScene(driver.app, table or printed_range(), help, lambda: None, seed, **how)
    driver.app.show(scene)
    driver.move((10, 10))
    driver.settle()
    return scene


def verdict(driver):
    driver.wait_until(lambda: close_up(driver).verdict, step=0.05, limit=20)
    driver.wait(0.4)


def tour(driver) -> Iterator[str]:
    device, driver.device = driver.device, "mouse"
    practise(driver, teaching=True)
    yield "first lesson"
    driver.press(spot_of("75"))
    driver.move(pulled("75", 14))
    driver.wait(1)
    yield "lifting"
    driver.release(pulled("75", 14))
    verdict(driver)
    yield "a miss"
    driver.settle()
    shoot(driver, "50")
    verdict(driver)
    yield "a hit"
    driver.settle()
    driver.click(spot_of("100"))
    yield "aim fixed"
    driver.choose("slow motion")
    driver.wait(4)
    yield "slow motion"
    driver.settle()
    driver.choose("by buttons")
    driver.click(spot_of("finish"))
    yield "steady hand"
    driver.choose("by hand")
    for driver.device in ("keyboard", "gamepad"):
        driver.tap(Action.UP)
        yield driver.device
    driver.device = "mouse"
    for world, help in (
        ("space", "junior"),
        ("air", "regular"),
        ("undersea", "expert"),
        ("land", "regular"),
    ):
        scene = practise(driver, find_range(world), help)
        driver.move(scene.range.scenery.camera.show(scene.table.holes["100"].centre))
        driver.wait(0.7)
        yield f"{world}, {help}"
    driver.device = device
