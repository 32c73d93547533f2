"""House rule H3."""

import pytest

from game.engine.thinking import finish
from game.marathon.events import TurnBegan
from game.marathon.moves import Spin
from game.marathon.setup import standard_setup
from game.shell.kiosk.tables import visitors_match


@pytest.mark.parametrize("people", [1, 2, 3, 4])
def test_h3_the_first_visitor_opens_and_the_runners_are_dealt(people):
    for seed in range(5):
        match = visitors_match("marathon", people, 3, seed)
        assert (match.to_move, list(match.legal_moves)) == (0, [Spin()])
        assert match.positions[0].events == [TurnBegan(0, 1)]
        assert len(set(match.state.race.runners) - {None}) == max(2, people)


@pytest.mark.parametrize("people", [1, 2, 3, 4])
def test_h3_a_longer_visit_has_a_longer_course_with_every_kind_of_space(people):
    kinds, spins = {space.kind for space in standard_setup().course.spaces}, []
    for quarters in range(4, 121):
        course = visitors_match("marathon", people, quarters / 4, 1).setup.course
        assert {space.kind for space in course.spaces} == kinds
        spins.append(course.finish / (course.spinner + 1))
    assert spins == sorted(spins)
    assert spins[-1] > 5 * spins[0]


@pytest.mark.parametrize("minutes", [1, 3, 10])
@pytest.mark.parametrize("people", [1, 4])
def test_h3_a_race_ends_at_the_line(people, minutes):
    match = visitors_match("marathon", people, minutes, 1)
    while not match.over:
        match.play(finish(match.think("easy")))
    assert match.result_line().final["finisher"] is not None
