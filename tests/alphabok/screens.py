"""AlphaBok's screens, and the ways that its scene tests reach them."""

from collections.abc import Iterator
from itertools import permutations
from pathlib import Path
from tempfile import TemporaryDirectory

from game.alphabok import solver
from game.alphabok.edition import GAME
from game.alphabok.puzzles import ladder
from game.alphabok.screen.main import SCREEN
from game.alphabok.words import judge
from game.engine.match import new_match
from game.engine.rules import Options, Visit
from game.engine.seats import parse_seats
from game.ui.intents import Action
from tests.alphabok import puzzles

PHRASE = "The lighthouse blinks at passing ships"
DAILY = "daily/2026-12-26"
LONGEST_PHRASE = "Many wise men mow the warm meadows in autumn"


def puzzle(phrase=PHRASE, players="Ann", seed=1):
    solver.warm_up().result()
    return new_match(GAME, parse_seats(players), seed, Options(phrase=phrase))


def short_puzzle(seed=1):
    solver.warm_up().result()
    return new_match(GAME, parse_seats("Ann"), seed, Options(frozenset({"short_game"})))


def stored_puzzle(name=DAILY):
    solver.warm_up().result()
    return new_match(GAME, parse_seats("Ann"), 1, Options(puzzle=name))


def kiosk_puzzle(minutes=3, seed=1):
    solver.warm_up().result()
    return new_match(GAME, parse_seats("Ann"), seed, Options(visit=Visit(minutes, 1, 1)))


def no_word(scene):
    """Loose letters that begin no word in the row at the caret."""
    key, tray = scene.screen.editor.row.key, scene.session.view.tray
    tails = map("".join, permutations([each for each in tray if tray[each] and each != key], 3))
    return next(tail for tail in tails if judge(key + tail) == "unknown")


def tour(driver) -> Iterator[str]:
    scene = driver.sit(SCREEN, puzzle(LONGEST_PHRASE))
    driver.settle()
    yield "new puzzle"
    for rest in ("ixture", "ardvar", "qj", "ard", "ay", "nternationa", "ay", "", "ay"):
        driver.type(rest)
        scene.screen.editor.go(scene.screen.editor.caret.row + 1)
    driver.type("x")
    driver.settle()
    yield "a letter has run out"
    for key, name in zip("11112", ("length", "letter", "clue", "word", "rows"), strict=True):
        driver.type(key)
        driver.settle()
        yield f"hint: {name}"
    driver.type("3")
    yield "show the solution?"
    driver.choose("show it")
    driver.settle()
    yield "hint: solution"
    driver.tap(Action.CONFIRM)
    driver.settle()
    yield "solved"
    driver.sit(SCREEN, puzzles.puzzle(puzzles.win_without(3, 21)))
    driver.type(",uo")
    driver.settle()
    yield "the last tiles on a rack"
    driver.sit(SCREEN, short_puzzle(), guided=True)
    driver.settle()
    yield "guided puzzle"
    driver.sit(SCREEN, puzzle("Many hands make light work", "cpu:normal"), watched=True)
    driver.wait(20, step=0.25)
    yield "demo"
    driver.sit(SCREEN, kiosk_puzzle(30), guided=True)
    driver.choose("ledger")
    driver.settle()
    yield "a visitor touches the laid rows"
    with TemporaryDirectory() as folder:
        yield from _smaller_puzzles(driver, Path(folder))


def _smaller_puzzles(driver, folder):
    by_size = {len(each.open_rows): each.id for each in ladder() if any(each.laid)}
    for size, name in by_size.items():
        if size in (6, 10, 15) or size == max(by_size):
            driver.sit(SCREEN, stored_puzzle(name))
            driver.settle()
            yield f"{size} open rows"
    match = stored_puzzle()
    scene = driver.sit(SCREEN, match, folder=folder)
    first, second, *others = (match.setup.solution[row] for row in match.setup.open_rows)
    driver.type(first[1:])
    driver.tap(Action.CONFIRM)
    driver.type(no_word(scene))
    driver.settle()
    yield "a daily puzzle"
    driver.type("+")
    yield "count it?"
    driver.choose("leave it")
    scene.screen.editor.clear()
    for word in second, *others:
        driver.type(word[1:])
        scene.screen.editor.next_row()
    driver.settle()
    yield "a daily puzzle solved"
    driver.choose("meanings")
    yield "meanings"
