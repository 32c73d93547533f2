"""AlphaBok's screens, and the ways that its scene tests reach them."""

from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from game.alphabok import solver
from game.alphabok.edition import GAME
from game.alphabok.screen.main import SCREEN
from game.alphabok.screen.setup import SETUP
from game.engine.match import new_match
from game.engine.rules import Options
from game.engine.save_folder import SavedGame
from game.engine.saves import load_summary
from game.engine.seats import parse_seats
from game.shell import catalog
from game.ui.intents import Action
from tests.driver import LONG_NAMES
from tests.shells import encoded

PHRASE = "The lighthouse blinks at passing ships"
LONGEST_PHRASE = "Many wise men mow the warm meadows in autumn"


def puzzle(phrase=PHRASE, players="Ann", seed=1):
    solver.warm_up().result()
    return new_match(GAME, parse_seats(players), seed, Options(phrase=phrase))


def short_puzzle(seed=1):
    solver.warm_up().result()
    return new_match(GAME, parse_seats("Ann"), seed, Options(frozenset({"short_game"})))


class ShelfLibrary:
    """A library that keeps its saves in a folder, and notes what it is asked to open."""

    def __init__(self, folder, *matches):
        self.folder = folder
        self.opened = []
        for number, match in enumerate(matches):
            (folder / f"{number}.json").write_bytes(encoded(match))

    listing = staticmethod(catalog.listing)

    def saved_games(self, game):
        return [SavedGame(path, load_summary(path)) for path in sorted(self.folder.glob("*.json"))]

    def start(self, game, seats, options, *, guided=False):
        self.opened.append((new_match(GAME, seats, 1, options), guided))

    def resume(self, save):
        self.opened.append(save)

    def discard(self, save):
        save.path.unlink()

    def read_rules(self, game):
        self.opened.append("rules")


def tour(driver) -> Iterator[str]:
    with TemporaryDirectory() as folder:
        yield from _picker(driver, Path(folder))
    yield from _table(driver)


def _picker(driver, folder):
    library = ShelfLibrary(folder, puzzle(LONGEST_PHRASE, LONG_NAMES[0]))
    driver.app.show(SETUP(driver.app, library))
    driver.settle()
    driver.choose(("tab", "begun"))
    yield "puzzles in progress"
    driver.choose(("discard", folder / "0.json"))
    yield "discard a puzzle"
    driver.choose("Keep it")
    driver.choose(("tab", "own"))
    yield "no phrases of your own"
    (folder / "phrases.txt").write_text(f"{LONGEST_PHRASE}\nToo short\nNor this\n")
    driver.choose(("tab", "own"))
    yield "your own phrases"
    driver.choose(("tab", "easy"))
    yield "easy phrases"
    driver.choose("Type your own phrase")
    driver.type("Too short")
    driver.choose("Done")
    yield "a phrase refused"


def _table(driver):
    scene = driver.sit(SCREEN, puzzle(LONGEST_PHRASE))
    driver.settle()
    yield "new puzzle"
    for rest in ("ixture", "ardvar", "qj", "ard", "ay", "nternationa", "ay", "", "ay"):
        driver.type(rest)
        scene.screen.editor.go(scene.screen.editor.caret.row + 1)
    driver.type("x")
    driver.settle()
    yield "a letter has run out"
    for step, name in enumerate(("words", "rows", "one word", "solution"), start=1):
        driver.type(str(step))
        driver.settle()
        yield f"hint: {name}"
    driver.tap(Action.CONFIRM)
    driver.settle()
    yield "solved"
    driver.sit(SCREEN, short_puzzle(), guided=True)
    driver.settle()
    yield "guided puzzle"
    driver.sit(SCREEN, puzzle("Many hands make light work", "cpu:normal"), watched=True)
    driver.wait(20, step=0.25)
    yield "demo"
