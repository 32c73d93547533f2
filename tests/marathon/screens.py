"""Every screen of Boston Marathon, for the contact sheets and the text audit."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.engine.match import Match, new_match
from game.engine.rules import HOUSE_RULES, SHORT_GAME, Options
from game.engine.seats import person
from game.engine.thinking import finish
from game.marathon.edition import GAME
from game.marathon.events import CardDrawn, Gave, InReach
from game.marathon.screen.main import SCREEN
from game.marathon.setup import standard_setup
from game.shell.kiosk.tables import visitors_match
from tests.driver import LONG_NAMES

OWN_BENDS = (
    (100, 300), (600, 290), (900, 420), (600, 560), (240, 680), (500, 810), (1000, 810),
    (1500, 790), (1830, 740), (1840, 400), (1600, 320), (1200, 310),
)  # fmt: skip


def race_until(wanted, names=LONG_NAMES, short=False, house=False):
    """A race of people, played at random up to the first position that is `wanted`."""
    options = Options(frozenset([SHORT_GAME] * short + [HOUSE_RULES] * house))
    for seed in range(200):
        match = new_match(GAME, [person(name) for name in names], seed, options)
        if play_until(match, wanted):
            return match
    raise AssertionError("no race reached the position")


def play_until(match, wanted):
    while not (found := wanted(match)) and not match.over:
        match.play(finish(match.think("random")))
    return found


def deciding(decision, after_turns=0):
    def wanted(match):
        race = match.view().race
        return race.decision == decision and race.turns >= after_turns

    return wanted


def dropping_several(match):
    return deciding("drop")(match) and len(match.legal_moves) > 4


def just_saw(kind):
    return lambda match: any(isinstance(event, kind) for event in match.positions[-1].events)


def show_last_move(driver, match, kind):
    """Sit down one move earlier and play on until an event of this kind is being shown."""
    event = next(event for event in match.positions[-1].events if isinstance(event, kind))
    scene = driver.sit(SCREEN, match.after(len(match.records) - 1))
    driver.settle()
    driver.play(match.records[-1].move, match.records[-1].outcomes)
    while scene.news != scene.screen.describe(event):
        assert scene.busy
        if scene.screen.show.reading:
            scene.skip()
        else:
            driver.wait(0.05)
    return scene


def on_a_road_of_ones_own():
    setup = standard_setup()
    setup = replace(setup, course=replace(setup.course, bends=OWN_BENDS))
    match = Match(GAME, setup, [person(name) for name in LONG_NAMES], 1)
    play_until(match, deciding("spin", after_turns=30))
    return match


def tour(driver) -> Iterator[str]:
    driver.sit(SCREEN, race_until(deciding("runner")), guided=True)
    driver.wait(3.2)
    yield "spin-off"
    for name, house in (("line-up", False), ("knacks", True)):
        driver.sit(SCREEN, race_until(deciding("runner"), house=house), guided=True)
        driver.settle()
        driver.choose(driver.primary().id)
        driver.settle()
        yield name
    for decision in ("spin", "drop", "give", "bus", "fido"):
        driver.sit(SCREEN, race_until(deciding(decision), short=decision == "spin"), guided=True)
        driver.settle()
        yield decision
    for name, match in (
        ("pace", race_until(deciding("pace", after_turns=36), house=True)),
        ("short pace", race_until(deciding("pace", after_turns=13), short=True, house=True)),
        ("several to drop", race_until(dropping_several)),
        ("in reach", race_until(just_saw(InReach))),
        ("own road", on_a_road_of_ones_own()),
        ("shortest visit", visitors_match("marathon", 4, 1, 1)),
        ("longest visit", visitors_match("marathon", 1, 30, 1)),
    ):
        driver.sit(SCREEN, match)
        driver.settle()
        yield name
    for name, kind, seconds in (("card", CardDrawn, 1), ("gift", Gave, 0.35)):
        show_last_move(driver, race_until(just_saw(kind)), kind)
        driver.wait(seconds)
        yield name
    scene = driver.sit(SCREEN, race_until(deciding("over")))
    driver.wait(4)
    yield "prizes"
    driver.wait_until(lambda: scene.telling)
    yield "story"
