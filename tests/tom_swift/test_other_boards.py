"""A save carries its own board, whose loops need not be as long as today's."""

import pytest
from msgspec.structs import replace

from game.engine import saves
from game.engine.match import Match
from game.engine.seats import parse_seats
from game.engine.thinking import finish
from game.tom_swift.board import LONGEST_LOOP, SHORTEST_LOOP, Board, check_board
from game.tom_swift.edition import GAME
from game.tom_swift.events import PlanTaken
from game.tom_swift.screen.main import SCREEN
from tests.driver import Driver
from tests.shells import encoded
from tests.tom_swift.positions import SHIPPED, holding, of_kind, plain_loop, position, roll

_TODAY = SHIPPED.board
UNEVEN = replace(
    SHIPPED,
    board=Board(
        replace(_TODAY.space, spaces=_TODAY.space.spaces[:SHORTEST_LOOP]),
        replace(_TODAY.air, spaces=_TODAY.air.spaces[:20]),
        plain_loop("land", 24),
        plain_loop("space", LONGEST_LOOP),
    ),
)


def test_a_tour_is_as_long_as_its_own_loop():
    state = position(holding("undersea"), holding("air"), at={"undersea": 20}, setup=UNEVEN)
    one_short, events = roll(state, 1, 2)
    assert one_short.places["undersea"] == 23 and not of_kind(PlanTaken, events)
    assert of_kind(PlanTaken, roll(state, 2, 2)[1])


def test_a_loop_can_be_too_short():
    with pytest.raises(ValueError, match="8 to 40 spaces, not 7"):
        check_board(replace(_TODAY, space=replace(_TODAY.space, spaces=_TODAY.space.spaces[:7])))


def test_a_game_on_uneven_loops_is_saved_opened_and_shown_to_its_end(tmp_path):
    match = Match(GAME, UNEVEN, parse_seats("cpu:normal,cpu:hard"), seed=3)
    for _ in range(20):
        match.play(finish(match.think()))
    path = tmp_path / "uneven.json"
    path.write_bytes(encoded(match))
    opened = saves.load(path, lambda name: GAME)
    assert opened.state == match.state

    driver = Driver((1024, 600), reduced_motion=True)
    driver.sit(SCREEN, opened, watched=True)
    assert driver.says("START") and not driver.text_faults()
    driver.settle()
    assert opened.over
