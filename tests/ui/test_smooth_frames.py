"""What spreads a frame's work over others must end in the same picture."""

from collections import deque

import pygame
import pytest

from game.ui.board import Board
from game.ui.board.veil import VEIL, veil
from game.ui.geometry import SCREEN, TABLE, Box
from game.ui.picture_cache import PictureCache
from game.ui.plates import Finish
from game.ui.text import Style
from tests.driver import showing

FRAME = 1 / 60
RED, BLUE, WHITE = (pygame.Color(name) for name in ("red", "blue", "white"))


def frame(driver):
    driver.app.update(FRAME)
    driver.app.redraw()
    return driver.app.paint()


def test_a_wipe_uncovers_the_next_view_from_the_middle_and_paints_little_at_a_time():
    ink = ["red"]
    driver = showing(lambda canvas: canvas.shade(1, SCREEN, ink[0]))
    surface = driver.app.surface
    frame(driver)
    ink[0] = "blue"
    driver.app.wipe()
    seen, painted = [], []
    while driver.app.transition:
        painted.append(sum(patch.w * patch.h for patch in frame(driver)))
        seen.append([surface.get_at((x, 300)) for x in (5, 640, 1275)])
    assert seen[len(seen) // 2] == [RED, BLUE, RED]
    assert pygame.transform.average_color(surface)[:3] == BLUE[:3]
    assert max(painted) < surface.width * surface.height / 4


def test_with_reduced_motion_the_next_view_is_simply_there():
    driver = showing(lambda canvas: None, reduced_motion=True)
    driver.app.wipe()
    assert not driver.app.animating


@pytest.mark.parametrize("still", [False, True])
def test_the_veil_comes_down_from_the_top_and_goes_up_again(still):
    driver = showing(
        lambda canvas: (canvas.shade(1, SCREEN, "white"), board.draw(canvas)), reduced_motion=still
    )
    board = Board(driver.app)

    def dimmed_until_rest():
        states = []
        while board.moving:
            board.update(FRAME)
            frame(driver)
            state = [driver.app.surface.get_at((640, y)) != WHITE for y in (20, 640)]
            states += [state] * (state not in states)
        return states

    half_way = [] if still else [[True, False]]
    board.add(veil(TABLE))
    assert dimmed_until_rest() == [*half_way, [True, True]]
    board.remove(VEIL)
    assert dimmed_until_rest()[-len(half_way) - 1 :] == [*half_way, [False, False]]


def many_things(canvas):
    for n in range(30):
        box = Box(40 * n, 20 * n, 300, 60)
        canvas.plate(box, Finish("#14284b", 10 + n, shadow=8))
        canvas.text(f"Number {n}", box, Style(24 + n))


def test_a_rehearsal_shows_nothing_and_leaves_nothing_to_be_made(monkeypatch):
    monkeypatch.setattr("game.ui.picture_cache._A_MOMENT", 1e-4)
    waiting, on_show = deque([many_things]), []

    def draw(canvas):
        canvas.rehearsals = waiting
        for drawing in on_show:
            drawing(canvas)

    driver, frames = showing(draw), 0
    driver.app.paint()
    while waiting:
        assert frame(driver) == []
        frames += 1
    cache = driver.app.viewport.stock.pictures
    made = cache.made
    on_show.append(many_things)
    assert frame(driver) and driver.says("Number 29")
    assert frames > 10 and cache.made == made


def test_a_dropped_picture_is_made_again_only_if_nothing_has_held_on_to_it():
    cache = PictureCache(budget=15_000)

    def get(key):
        return cache.get(key, lambda: pygame.Surface((100, 100)))

    held = get("held")
    get("forgotten")
    get("latest")
    assert cache.find("held") is None
    assert get("held") is held and cache.made == 3
    get("forgotten")
    assert cache.made == 4
