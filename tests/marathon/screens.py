"""Every screen of Boston Marathon, for the contact sheets and the text audit."""

from collections.abc import Iterator

from game.engine.match import new_match
from game.engine.rules import Options
from game.engine.seats import person
from game.engine.thinking import finish
from game.marathon.edition import GAME
from game.marathon.events import CardDrawn, Gave
from game.marathon.screen.main import SCREEN
from tests.driver import LONG_NAMES


def race_until(wanted, names=LONG_NAMES, short=False):
    """A race of people, played at random up to the first position that is `wanted`."""
    options = Options(frozenset({"short_game"} if short else ()))
    for seed in range(200):
        match = new_match(GAME, [person(name) for name in names], seed, options)
        while not (found := wanted(match)) and not match.over:
            match.play(finish(match.think("random")))
        if found:
            return match
    raise AssertionError("no race reached the position")


def deciding(decision):
    return lambda match: match.view().race.decision == decision


def just_saw(kind):
    return lambda match: any(isinstance(event, kind) for event in match.positions[-1].events)


def show_last_move(driver, match, kind):
    """Sit down one move earlier and play on until an event of this kind is being shown."""
    event = next(event for event in match.positions[-1].events if isinstance(event, kind))
    scene = driver.sit(SCREEN, match.after(len(match.records) - 1))
    driver.settle()
    driver.play(match.records[-1].move, match.records[-1].outcomes)
    driver.wait_until(lambda: scene.news == scene.screen.describe(event), step=0.05)
    return scene


def tour(driver) -> Iterator[str]:
    driver.sit(SCREEN, race_until(deciding("runner")), guided=True)
    driver.wait(3.2)
    yield "spin-off"
    driver.settle()
    driver.choose(driver.primary().id)
    driver.settle()
    yield "line-up"
    for decision in ("spin", "drop", "give", "bus", "fido"):
        driver.sit(SCREEN, race_until(deciding(decision), short=decision == "spin"), guided=True)
        driver.settle()
        yield decision
    for name, kind, seconds in (("card", CardDrawn, 1), ("gift", Gave, 0.35)):
        show_last_move(driver, race_until(just_saw(kind)), kind)
        driver.wait(seconds)
        yield name
    driver.sit(SCREEN, race_until(deciding("over")))
    driver.settle()
    yield "prizes"
