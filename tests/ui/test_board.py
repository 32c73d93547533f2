"""The sprite board by itself, and that the games leave its work to it."""

import re
from pathlib import Path

import pytest

from game.ui.animation import Run
from game.ui.board import Board, Offer, Spot, Sprite, Track
from game.ui.scene import Scene
from tests.driver import Driver

TILE = "alphabok/art/tiles/a"
LINE = Track("line", [(200, 500), (600, 500), (1000, 500)], 5)
PLACES = [Sprite(LINE.place(n), None, (60, 60), LINE.at(n), name="A place") for n in range(5)]


class Table(Scene):
    def __init__(self, app):
        super().__init__(app)
        self.board = Board(app)

    def update(self, seconds):
        self.board.update(seconds)

    def draw(self, canvas):
        self.board.draw(canvas)


@pytest.fixture
def driver():
    driver = Driver((960, 540))
    driver.app.show(Table(driver.app))
    return driver


def piece(name, place, **more):
    return Sprite(name, TILE, (40, 40), on=LINE.place(place), **more)


def test_pieces_that_share_a_place_fan_out_round_it(driver):
    board = driver.scene.board
    board.show(
        [
            *PLACES,
            *(piece(name, at, fan=(30, 0)) for name, at in zip("abc", (2, 2, 3), strict=True)),
        ]
    )
    assert [round(board[name].at[0]) for name in "abc"] == [585, 615, 800]


def test_a_piece_hops_on_every_place_and_its_rider_goes_with_it(driver):
    board, landings = driver.scene.board, []
    board.show([*PLACES, piece("a", 0), Sprite("flag", TILE, (9, 9), (0, -30), 1, rides="a")])
    hop = board.hop("a", LINE, [1, 2], 0.2, landed=lambda _: landings.append(board.where("flag")))
    Run(hop).advance(1, still=False)
    assert landings == [pytest.approx((400, 470), abs=1), pytest.approx((600, 470), abs=1)]


def test_what_has_moved_flies_and_what_has_gone_flies_home(driver):
    board = driver.scene.board
    board.show([*PLACES, piece("a", 0), piece("b", 1, home=(0, 0))])
    board.show([*PLACES, piece("a", 4)], seconds=1)
    driver.wait(0.5)
    assert board["a"].at[0] == pytest.approx(600, abs=1)
    assert len(board.sprites) == len(PLACES) + 2
    driver.wait(0.6)
    assert (board["a"].at, board.moving) == (LINE.at(4), False)
    assert len(board.sprites) == len(PLACES) + 1


def test_pressing_a_piece_chooses_the_place_that_it_stands_on(driver):
    board, chosen = driver.scene.board, []
    board.show([*PLACES, piece("a", 1, at=(0, -90)), piece("b", 2, at=(0, -90))])
    board.offers = {LINE.place(1): Offer(lambda: chosen.append(1))}
    for name in "ab":
        driver.click(board[name].at)
    assert chosen == [1]


def test_a_dragged_piece_is_dropped_in_the_nearest_gap_or_nowhere(driver):
    board, drops = driver.scene.board, []
    row = Sprite("row", None, (400, 60), (1200, 200), slots=(0, 50))
    board.show([*PLACES, row, piece("a", 0)])
    board.offers = {"a": Offer(drop=drops.append)}
    driver.drag(board["a"].at, (1000 + 140, 200))
    board.show([*PLACES, row, piece("a", 0)])
    driver.app.redraw()
    driver.drag(board["a"].at, (50, 50))
    assert drops == [Spot("row", 3), None]


def test_no_game_does_the_boards_work_for_itself():
    own_work = re.compile(r"\.holds\(at\b|\.glow\(|\b(Drift|Release)\b|\bglide\(")
    project = Path(__file__).parents[2] / "game"
    sources = [*list(project.glob("*/screen/*.py")), *project.glob("*/range/*.py")]
    assert len(sources) > 30
    assert [path for path in sources if own_work.search(path.read_text("utf-8"))] == []


def test_a_tip_closes_when_its_piece_goes_from_under_a_resting_pointer(driver):
    board = driver.scene.board
    board.show([*PLACES, piece("a", 1).explained("A tile", "It is wooden.")])
    driver.move(LINE.at(1))
    assert driver.says("It is wooden.")
    board.show([*PLACES, piece("a", 3).explained("A tile", "It is wooden.")])
    driver.app.redraw()
    assert not driver.says("It is wooden.")
