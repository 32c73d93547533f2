import pytest

from game.shell import catalog
from game.shell.rulebook import RulebookScene
from game.ui.intents import Action
from tests.driver import DEVICES, Driver
from tests.shells import open_home


def reading(game, device, home):
    driver = Driver((640, 360), device)
    open_home(driver, home).read_rules(game)
    return driver


@pytest.mark.parametrize("game", catalog.names())
def test_a_rulebook_opens_with_how_to_play_and_a_key(game, home):
    driver, primer = reading(game, "mouse", home), catalog.listing(game).rulebook.primer
    assert {"How to play", "Key to the board"} <= set(driver.words())
    assert {entry.text for entry in primer.steps + primer.key} <= set(driver.words())


@pytest.mark.parametrize("device", ["keyboard", "gamepad"])
def test_left_and_right_turn_the_pages_and_never_close_the_book(device, home):
    driver, pages = reading("marathon", device, home), catalog.listing("marathon").rulebook.pages
    for page in pages:
        driver.tap(Action.RIGHT)
        assert driver.says(page.title)
    for action in (Action.RIGHT, Action.RIGHT, Action.LEFT):
        driver.tap(action)
    assert driver.says(pages[-2].title)


@pytest.mark.parametrize("device", DEVICES)
def test_the_book_is_closed_with_any_device(device, home):
    driver = reading("tom-swift", device, home)
    driver.choose("next page")
    driver.choose("close")
    assert not isinstance(driver.scene, RulebookScene)
