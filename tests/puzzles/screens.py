"""The picker's screens, and the saves that its tests fill a home with."""

from collections.abc import Iterator
from datetime import date, timedelta
from pathlib import Path
from tempfile import TemporaryDirectory

from game.alphabok import puzzles, solver
from game.alphabok.edition import GAME
from game.alphabok.moves import Edit
from game.alphabok.screen.setup import SETUP
from game.engine.match import new_match
from game.engine.rules import Options
from game.engine.seats import Seat
from tests.driver import LONG_NAMES
from tests.shells import open_home, store

TODAY = date(2027, 3, 24)
LONGEST_PHRASE = "Many wise men mow the warm meadows in autumn"
HOPELESS_PHRASE = "Happy birthday Mommy"


def days_ago(days):
    return puzzles.daily_id(TODAY - timedelta(days))


def attempt(home, id, name="Ann", *, won=True, seconds=300, **tallies):
    """Store a puzzle that was won, or else left with one word in it."""
    puzzle = puzzles.find(id)
    match = new_match(GAME, [Seat(name)], 1, Options(puzzle=id))
    match.play(Edit({row: puzzle.solution[row] for row in puzzle.open_rows[: None if won else 1]}))
    match.seconds = seconds
    match.tallies.update(tallies)
    return store(match, home, match.id)


def begin(home, phrase, name="Ann", file="begun"):
    return store(new_match(GAME, [Seat(name)], 1, Options(phrase=phrase)), home, file)


def open_picker(driver, home, today=lambda: TODAY):
    """By the shell's own way in, and then once more with the date in our hands."""
    solver.warm_up().result()
    shell = open_home(driver, home)
    shell.set_up(GAME.name)
    driver.app.pop()
    driver.app.push(SETUP(driver.app, shell, today=today))
    driver.settle()
    return shell


def tour(driver) -> Iterator[str]:
    with TemporaryDirectory() as folder:
        home = Path(folder)
        open_picker(driver, home)
        yield "a newcomer's ladder"
        driver.choose(("tab", "calendar"))
        yield "an empty calendar"
        yield from _a_regular(driver, home)
        yield from _printed_game(driver, home)


def _a_regular(driver, home):
    name = LONG_NAMES[0]
    saved = begin(home, LONGEST_PHRASE, LONG_NAMES[1])
    for rung in range(1, 15):
        attempt(home, f"ladder/{rung}", name, won=rung != 13, hints=0 if rung % 4 else 2)
    for days in (20, 19, 17, 16, 15, 9, 6, 5, 4, 3, 2, 1, 0):
        attempt(home, days_ago(days), name, won=days != 9, hints=12 if days in (0, 4, 16) else 0)
    open_picker(driver, home)
    yield "a streak"
    driver.choose(("day", 20))
    yield "a day's result"
    driver.choose("close")
    driver.choose(("month", -1))
    yield "last month"
    driver.choose(("tab", "ladder"))
    yield "halfway up the second flight"
    driver.choose("player")
    yield "who is playing"
    driver.choose("close")
    driver.choose(("tab", "begun"))
    yield "puzzles in progress"
    driver.choose(("discard", saved))
    yield "discard a puzzle"
    driver.choose("keep")


def _printed_game(driver, home):
    driver.choose(("tab", "printed"))
    yield "easy phrases"
    driver.choose(("shelf", "own"))
    yield "no phrases of your own"
    (home / "phrases.txt").write_text(f"{LONGEST_PHRASE}\nToo short\nNor this\n{HOPELESS_PHRASE}")
    (home / "words.txt").write_text("zorb\n" + "R2D2\n" * 30)
    open_picker(driver, home)
    driver.choose(("tab", "printed"))
    driver.choose(("shelf", "own"))
    yield "your own phrases"
    driver.choose(("problems", "words.txt"))
    yield "problems in a file"
    driver.choose("close")
    driver.choose(HOPELESS_PHRASE)
    yield "checking a phrase"
    driver.settle()
    yield "no solution found"
    driver.choose("another")
    driver.choose("own phrase")
    driver.type("Too short")
    driver.choose("done")
    yield "a phrase refused"
