"""Bringing a driver to each of Tom Swift's screens."""

from msgspec.structs import replace

from game.engine.language import tr
from game.engine.match import Position, new_match
from game.engine.rules import Options
from game.engine.seats import parse_seats
from game.engine.thinking import finish
from game.shell.kiosk.tables import visitors_match
from game.tom_swift.board import AREAS
from game.tom_swift.edition import GAME
from game.tom_swift.moves import Go
from game.tom_swift.screen.main import SCREEN
from game.tom_swift.state import Hand
from game.ui.targets import find
from tests.driver import LONG_NAMES


def match_of(players, seed=1, *switches):
    return new_match(GAME, parse_seats(players), seed, Options(frozenset(switches)))


def sit_at(driver, state, players="Ann,Ben", **options):
    """Open the scene on a position that a test has set up."""
    match = match_of(players)
    match.positions = [Position(state, ())]
    scene = driver.sit(SCREEN, match, **options)
    driver.settle()
    return scene


def hold(driver, key):
    driver.press(find(driver.targets(), key).box.centre)


def _late_game(match):
    """Seat 0 is a roll away from a fourth plan, with a thick hand of cards."""
    rich = Hand("land", dict.fromkeys(AREAS[:3], 150), (200, 150, 25, 50), (75, 100, 100) * 5, 125)
    hands = [rich, Hand("space", {"air": 50}, delayed=True), Hand("air"), Hand("undersea")]
    state = replace(match.state, hands=hands, opener=0, turn=9, phase="roll")
    state.places.update(land=21, space=5, air=12, undersea=16)
    return state


def tour(driver):
    names = ",".join(LONG_NAMES)
    match = match_of(names, 1, "short_game")
    scene = driver.sit(SCREEN, match, guided=True)
    driver.wait_until(
        lambda: scene.session.view.opening_rolls and scene.session.view.to_move is not None,
        step=0.1,
    )
    yield "roll-off"
    driver.settle()
    yield "first draw"

    state = _late_game(match)
    scene = sit_at(driver, state, names, guided=True)
    yield "roll"
    hold(driver, ("peek", 0))
    yield "peek"
    driver.release((0, 0))
    driver.move(scene.board["space", 11].at)
    yield "a space explained"
    driver.move((0, 0))
    driver.choose("roll")
    driver.wait_until(lambda: "held up" in scene.board.sprites, step=0.1)
    driver.wait(0.8)
    yield "plan won"

    sit_at(driver, replace(state, phase="swap"), names)
    yield "swap"
    between_tours = replace(state.hands[0], travel_card=None, plans={"land": 75})
    sit_at(driver, replace(state, hands=[between_tours, *state.hands[1:]], phase="choose"), names)
    yield "choose"

    longest = max(state.swift_deck, key=lambda card: len(card.text))
    on_a_card = state.setup.board.air.places_of("card")[-1]
    scene = sit_at(driver, replace(state, turn=11, swift_deck=(longest,)), names)
    driver.match.state.places["air"] = on_a_card - 2
    driver.play(scene.session.choices[0], (0, 0))
    driver.wait_until(lambda: driver.says(tr(longest.text)), step=0.1)
    yield "Tom Swift Card"

    complete = replace(state.hands[0], travel_card=None, plans=dict.fromkeys(AREAS, 150))
    ready = replace(state, hands=[complete, *state.hands[1:]], turn=8, phase="shoot")
    scene = sit_at(driver, ready, names)
    yield "range"
    scene.play(finish(driver.match.think("hard")))
    driver.wait_until(lambda: driver.says(tr("The Polar Ray Dynasphere!")), step=0.1)
    yield "blueprint"
    driver.settle()
    yield "going for the Finish"
    hold(driver, ("peek", 0))
    yield "peek at the range"
    driver.release((0, 0))

    sit_at(driver, replace(ready, phase="over", finisher=0), names)
    yield "final count"
    yield from _house_rules(driver, names)
    driver.sit(SCREEN, visitors_match("tom-swift", 2, 3, 1), guided=True)
    driver.settle()
    yield "a visit"
    yield from _a_finished_game(driver)


def _house_rules(driver, names):
    state = _late_game(match_of(names, 1, "house_rules"))
    state.places.update(land=12)
    sit_at(driver, replace(state, phase="go", dice=(1, 2)), names)
    yield "either die, close together"
    state.places.update(air=14)
    scene = sit_at(driver, replace(state, phase="go", dice=(6, 3), turn=11), names, guided=True)
    driver.move(scene.board[Go(3)].at)
    yield "either die"
    driver.choose(Go(3))
    driver.settle()
    yield "a world’s own range"
    hands = [replace(hand, travel_card=None, plans={}) for hand in state.hands]
    sit_at(driver, replace(state, phase="choose", hands=hands), names)
    yield "tickets with a Score Card on top"

    ours = state.setup.board
    short = replace(ours.space, spaces=ours.space.spaces[:8])
    long = replace(ours.land, spaces=(ours.land.spaces + ours.land.spaces[1:])[:40])
    setup = replace(state.setup, board=replace(ours, space=short, land=long))
    sit_at(driver, replace(state, setup=setup, phase="go", dice=(2, 3)), "Ann,cpu:easy,Bo,cpu:hard")
    yield "a board of one’s own"


def _a_finished_game(driver):
    match = match_of("Ann,cpu:easy,Cleo,cpu:normal", 2, "short_game")
    while not match.over:
        match.play(finish(match.think("easy")))
    scene = driver.sit(SCREEN, match)
    driver.wait(7)
    yield "counting"
    driver.wait_until(lambda: driver.says(scene.screen.verdict()))
    driver.wait(1)
    yield "in rank order"
    driver.wait_until(lambda: scene.telling)
    yield "story"
