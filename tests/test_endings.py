"""Every game for a table ends with its story, which leads to a replay with its moments marked."""

from functools import cache

import pytest

from game.engine.session import Replay, Session
from game.shell import catalog
from game.shell.replay_viewer import ReplayViewer
from tests.driver import DEVICES, Driver
from tests.shells import open_home, played

GAMES = ["tom-swift", "marathon", "duel"]
NAMES = ["Ann", "Ben", "Cleo"]


@cache
def finished(game):
    return played(game, players=NAMES, seed=3)


@pytest.mark.parametrize("game", GAMES)
def test_a_story_agrees_with_the_result_and_is_not_told_before_the_end(game):
    match = finished(game)
    session = Session(match)
    story = session.story
    assert [seat for seat in range(3) if story.places[seat] == 1] == sorted(session.winners)
    assert len({award.title for award in story.awards}) == 3
    assert len({len(line) for line in story.progress}) == 1
    assert Session(match.after(len(match.records) - 1)).story is None


@pytest.mark.parametrize("device", DEVICES)
@pytest.mark.parametrize("game", GAMES)
def test_an_ending_tells_its_story_and_leads_to_its_replay_and_back(game, device, home):
    driver, match = Driver((640, 360), device), finished(game)
    open_home(driver, home).play(match)
    driver.settle()
    assert all(driver.says(award.title) for award in Session(match).story.awards)
    driver.choose("story")
    assert not driver.says("How the lead changed")
    driver.choose("replay")
    assert driver.offers("scrubber")
    driver.choose("close")
    assert driver.primary().id == "again"


@pytest.mark.parametrize("game", GAMES)
def test_the_star_leaps_to_each_marked_move_and_plays_it(game):
    driver, replay = Driver((640, 360), "keyboard"), Replay(finished(game))
    driver.app.show(viewer := ReplayViewer(driver.app, replay, driver.app.quit))
    marked = sorted({n for n, event in replay.all_events() if viewer.table.screen.mark(event)})
    assert len(marked) >= 2
    for moves in [moves for moves in marked if moves][:3]:
        driver.choose("next mark")
        assert (replay.moves, viewer.playing) == (moves, True)


@pytest.mark.parametrize("game", GAMES)
def test_a_computers_face_changes_with_what_befalls_it(game):
    driver, replay = Driver((320, 180)), Replay(played(game, seed=3))
    screen, faces = driver.sit(catalog.screen_type(game), replay).screen, set()
    for moves in range(replay.length + 1):
        replay.seek(moves)
        faces.add(screen.portraits()[1])
    assert {f"portraits/gizmo_{mood}" for mood in ("calm", "happy", "sad")} <= faces
