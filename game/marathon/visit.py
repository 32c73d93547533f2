"""House rule H3: the course and the crowds, cut to fit a visit to a kiosk."""

from bisect import bisect_left

from msgspec.structs import replace

from game.engine.rules import Visit
from game.engine.spread import evenly
from game.marathon.setup import START, Course, Setup, standard_setup

# Seconds, as tools.balance.kiosk_visits finds them.
_VISITORS_TURN, _RIVALS_TURN, _ENDING = 7.5, 1.8, 13.0

_FEWEST_SPACES, _MOST_SPACES = 14, 120
_LENGTHS_FOR_MORE_TOKENS = 30, 75
"""Any sooner, and laps of the arrow make a race's length hard to foretell."""
_SMALL_SPINNER = 4


def visitors_setup(visit: Visit) -> Setup:
    a_round = visit.people * _VISITORS_TURN + (visit.seats - visit.people) * _RIVALS_TURN
    rounds = (visit.minutes * 60 - _ENDING) / a_round
    spinner = standard_setup().course.spinner
    if rounds * _stride(spinner) > _MOST_SPACES:
        spinner = _SMALL_SPINNER
    length = min(max(round(rounds * _stride(spinner)), _FEWEST_SPACES), _MOST_SPACES)
    setup = standard_setup(short_game=length <= standard_setup(short_game=True).course.finish)
    tokens = 1 + sum(length >= least for least in _LENGTHS_FOR_MORE_TOKENS)
    return replace(
        setup,
        course=replace(_of_length(setup.course, length), spinner=spinner),
        numbers=replace(setup.numbers, starting_tokens=tokens),
        visit=True,
    )


def _stride(spinner: int) -> float:
    """The spaces that a winner gains in a turn, mishaps and all."""
    return (spinner + 1) / 2


def _of_length(course: Course, length: int) -> Course:
    """The same road with fewer spaces or more. Every space that sheds runners stays."""
    kept = _landmarks(course)
    spare = [number for number in range(course.finish) if number not in kept]
    if length <= course.finish:
        numbers = sorted([*kept, *evenly(spare, length - len(kept))])
    else:
        common = [number for number in spare if course.spaces[number].kind in ("road", "card")]
        numbers = sorted([*range(course.finish), *evenly(common, length - course.finish)])
    towns = {bisect_left(numbers, town.first): town for town in course.towns}
    return replace(
        course,
        spaces=tuple(course.spaces[number] for number in numbers),
        towns=tuple(replace(town, first=first) for first, town in towns.items()),
        arrow_to=min(round(course.arrow_to * length / course.finish), length - 1 - course.spinner),
    )


def _landmarks(course: Course) -> set[int]:
    """What a race cannot do without, and one space of each other kind."""
    kinds = {space.kind for space in course.spaces} - {"road"}
    middles = (evenly(course.spaces_of(kind), 1)[0] for kind in kinds)
    sheds = *course.spaces_of("drop"), *course.spaces_of("spin_drop")
    return {START, *course.crossings, *sheds, *middles}
