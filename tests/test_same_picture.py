"""However a position is reached, and whatever has been cached, it looks the same."""

import pygame
import pytest

from game.engine.match import new_match
from game.engine.rules import Options
from game.engine.seats import parse_seats
from game.engine.session import Replay
from game.shell import catalog
from game.ui.app import App
from game.ui.board.veil import VEIL
from tests.driver import Driver
from tests.shells import played

SMALL = (480, 270)


@pytest.fixture(autouse=True)
def one_band(monkeypatch):
    """A backdrop that is made in a hurry is cut into bands, which rounds its edges differently."""
    monkeypatch.setattr("game.ui.pictures._MOST_CORES", 1)


def pixels(surface):
    return pygame.image.tobytes(surface, "RGB")


def repainted(driver):
    """All of it, since SDL rounds a blend differently at the edge of a repainted patch."""
    driver.app.resize(driver.app.surface, SMALL)
    return pixels(driver.screenshot())


def drawn_afresh(driver):
    """The same scenes, on a window that has never drawn anything."""
    fresh = App(pygame.Surface(SMALL), driver.app.settings)
    fresh.scenes = driver.app.scenes
    fresh.paint()
    return pixels(fresh.surface)


@pytest.mark.parametrize("name", catalog.names())
def test_a_cached_frame_matches_a_fresh_one_throughout_a_game(name):
    game = catalog.find_game(name)
    seats = parse_seats("cpu:easy,cpu:normal,cpu:easy")[: game.sizes[-1]]
    short = Options(frozenset(() if name == "alphabok" else {"short_game"}))
    driver = Driver(SMALL)
    driver.app.wipe = lambda: None
    scene = driver.sit(catalog.screen_type(name), new_match(game, seats, 3, short), watched=True)
    compared, due = 0, 0
    while scene.animating:
        driver.wait(0.37, step=0.37)
        driver.app.paint()
        due += 1
        if due % 5 == 0 or not scene.animating:
            # Looking leaves the board's own notes in another window's terms, so restore them.
            cached, drawer = repainted(driver), scene.board._drawer
            kept = drawer._look, drawer._drawn
            assert cached == drawn_afresh(driver), f"after move {scene.session.moves}"
            drawer._look, drawer._drawn = kept
            compared += 1
    assert scene.session.over
    assert compared > 30


@pytest.mark.parametrize("name", catalog.names())
def test_a_scrubbed_replay_matches_a_played_one_at_every_move(name):
    match = played(name, seed=4, short=name != "alphabok")
    playing, scrubbing = Driver(SMALL), Driver(SMALL)
    watched, scrubbed = (
        d.sit(catalog.screen_type(name), Replay(match)) for d in (playing, scrubbing)
    )
    length = len(match.records)
    for moves in range(length + 1):
        playing.settle()
        # By way of somewhere else, and in the middle of that move.
        scrubbed.session.seek((moves * 7 + 3) % length)
        scrubbed.jump()
        scrubbed.session.step()
        scrubbing.wait(0.5, step=0.5)
        scrubbed.session.seek(moves)
        scrubbed.jump()
        scrubbing.settle()
        assert playing.words() == scrubbing.words(), f"after move {moves}"
        assert repainted(playing) == repainted(scrubbing), f"after move {moves}"
        watched.session.step()


def test_the_dice_of_a_scrubbed_replay_show_the_roll_that_was_last_made():
    match = played("tom-swift", 40)
    driver, checked = Driver(SMALL), 0
    scene = driver.sit(catalog.screen_type("tom-swift"), Replay(match))
    for moves, record in enumerate(match.records, start=1):
        scene.session.seek(moves)
        scene.jump()
        if type(record.move).__name__ == "Roll" and "dice" in scene.board.sprites:
            shown = [int(scene.board["dice", die].face[-1]) for die in (0, 1)]
            assert shown == [outcome + 1 for outcome in record.outcomes[:2]]
            checked += 1
    assert checked > 5


def test_a_replay_that_is_scrubbed_to_a_blind_draw_has_its_veil_down_at_once():
    match = played("tom-swift", 40)
    driver, veiled = Driver(SMALL), 0
    scene = driver.sit(catalog.screen_type("tom-swift"), Replay(match))
    for moves in range(len(match.records)):
        scene.session.seek(moves)
        scene.jump()
        veiled += VEIL in scene.board.sprites
        assert not scene.board.moving
    assert veiled
