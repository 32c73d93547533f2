"""A scene that shows a match lists the pictures that the match has come to need."""

from game.engine.session import Replay
from game.shell.replay_viewer import ReplayViewer
from game.tom_swift.screen.art import FINALE
from tests.driver import Driver
from tests.shells import played


def test_a_replay_has_the_finale_made_ahead_once_its_last_move_is_on_show():
    driver, replay = Driver((320, 180)), Replay(played("tom-swift", short=True))
    viewer = ReplayViewer(driver.app, replay, driver.app.quit)
    driver.app.show(viewer)
    assert FINALE not in driver.app.canvas.wanted_soon
    replay.seek(replay.length - 1)
    viewer.table.jump()
    replay.step()
    driver.wait(0.1)
    assert not replay.settled
    assert FINALE in driver.app.canvas.wanted_soon
