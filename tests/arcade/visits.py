"""The arcade as a kiosk opens it, and each of its screens."""

from datetime import date

from game.engine.day_scores import DayScore, DayScores
from game.shell import catalog
from game.tom_swift.arcade.visitor_tricks import MARBLES
from game.ui.portraits import ANIMALS
from game.ui.shell_links import ToyVisit
from tests.gun.hands import make, shoot


def open_arcade(driver, scores=None, minutes=3, alone=False):
    """Gives the scores, and a list of what the kiosk has been told."""
    scores, told = scores or DayScores(None, lambda: date(2026, 3, 2)), []
    started, finished, leave = (
        lambda word=word: told.append(word) for word in ("started", "finished", "left")
    )
    visit = ToyVisit(scores, minutes, started, finished, None if alone else leave)
    catalog.open_toy_for_visit(driver.app, visit)
    return scores, told


def score_and_run_out_the_clock(driver):
    while not driver.scene.tally.score:
        shoot(driver, "25")
        driver.settle()
    driver.wait_until(lambda: driver.scene.over, step=2)
    driver.settle()


def miss_every_marble(driver):
    for _ in range(MARBLES):
        solution = driver.scene.table.level.solution
        make(driver, solution, tilt=3)
        driver.settle()


def win_level(driver):
    scene = driver.scene
    while not scene.over:
        assert scene.marbles < 20
        make(driver, scene.table.level.solution)
        driver.settle()


def tour(driver):
    scores, _ = open_arcade(driver)
    for board, count in (("printed", 4), ("space", 5), ("undersea", 2)):
        for number, animal in enumerate(list(ANIMALS)[count : 2 * count]):
            scores.add(board, DayScore(12_350 // 3**number, animal))
    yield "visitors’ lobby"
    driver.choose(("range", "printed"))
    driver.settle()
    yield "a visitor’s first shot"
    score_and_run_out_the_clock(driver)
    yield "signing a score"
    driver.choose("ranges")
    driver.choose(("range", "space"))
    score_and_run_out_the_clock(driver)
    yield "a score off the table"
    driver.choose("ranges")
    driver.choose("tricks")
    driver.settle()
    yield "a visitor’s trick shot"
    miss_every_marble(driver)
    yield "out of marbles"
    driver.choose("next")
    while not driver.offers("done"):
        win_level(driver)
        driver.choose("next")
    driver.settle()
    yield "a run of trick shots"
