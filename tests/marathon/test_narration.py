from typing import get_args

import pytest

from game.engine.match import new_match
from game.engine.rules import Options
from game.engine.seats import computer
from game.engine.simulation import play_out
from game.marathon import events, glossary, narration
from game.marathon.edition import GAME
from game.marathon.screen import lessons
from game.marathon.setup import Card, standard_setup
from tests.marathon.table import ANN, BOB, DROP_CROSSING, LAST, NAMES, SETUP, SPIN_DROP, Table
from tools.endurance.marathon_soak import SWITCHES


def log(seen, setup=SETUP):
    return [line for event in seen if (line := narration.log_line(event, setup, NAMES))]


def test_the_log_says_why_a_runner_went_backward_twice():
    assert log(Table(at=[LAST, 0], tokens=[2, 4], fido=25).spin(4).events) == [
        "Ann spins 4.",
        "Ann cannot finish with 200 runners in tow, and takes the arrow back to Downton.",
        "Ann runs to space 25 in Downton.",
        "Fido bites Ann!",
        "Ann limps back to First Aid in Upton.",
    ]


def test_every_kind_of_event_but_a_new_turn_has_a_line():
    seats = [computer("random", place) for place in range(4)]
    told, only_in_old_saves = set(), (events.Rejoined, events.TimeCalled)
    for seed in range(12):
        match = play_out(new_match(GAME, seats, seed, Options(frozenset(SWITCHES[seed % 2]))))
        for state, seen in match.positions:
            assert any(name in narration.prompt(state.race, NAMES) for name in NAMES)
            told |= {type(event) for event in seen if log([event], match.setup)}
    assert set(get_args(events.RaceEvent)) - told == {events.TurnBegan, *only_in_old_saves}


def test_each_reason_has_words_of_its_own():
    seen = [
        *(events.Spared(ANN, reason) for reason in get_args(events.Reprieve)),
        *(events.PickedUp(ANN, 2, cause) for cause in get_args(events.PickUpCause)),
        *(events.Spun(ANN, 2, purpose) for purpose in get_args(events.SpinPurpose)),
    ]
    assert len(set(log(seen))) == len(seen)


def test_a_tied_short_game_names_both_winners():
    assert log([events.TimeCalled((ANN, BOB))])[0].endswith("Ann and Bob share the Laurel Wreath!")


def test_the_prompt_counts_the_runners_to_drop():
    race = Table(at=[SPIN_DROP - 1, 0]).spin(1).spin(3).race
    expected = "Ann, hide 300 runners in the Press Area or send them home."
    assert narration.prompt(race, NAMES) == expected


def test_a_space_with_two_jobs_explains_both():
    assert glossary.explain_space(SETUP, DROP_CROSSING) == (
        "Spin, and drop that many tokens. The Press Bus can stop here, and Fido cannot."
    )


def test_every_space_has_a_title_and_an_explanation():
    course = standard_setup().course
    for number in range(course.finish + 1):
        assert glossary.space_title(standard_setup(), number)
        assert glossary.explain_space(standard_setup(), number).endswith(".")


@pytest.mark.parametrize(
    ("effect", "amount", "instruction"),
    [
        ("forward", 1, "Run ahead 1 space."),
        ("back", 3, "Go back 3 spaces."),
        ("drop", 2, "Lose 200 runners."),
    ],
)
def test_a_card_is_explained_from_its_effect(effect, amount, instruction):
    assert (
        glossary.explain_card(SETUP, Card("Title", "Story.", effect, amount))
        == f"Story. {instruction}"
    )


def test_the_lesson_on_dropping_names_as_many_as_are_dropped():
    race = Table(at=[SPIN_DROP - 1, 0]).spin(1).spin(3).race
    (lesson,) = lessons.on_decision(race, "")
    assert lesson.words.startswith("Good news: you lose 300 runners.")


@pytest.mark.parametrize(("escort", "advised"), [(None, True), (BOB, False)])
def test_nobody_is_advised_to_set_fido_on_a_rival_with_the_escort(escort, advised):
    race = Table(at=[0, LAST], tokens=[4, 0], escort=escort).race
    assert any("send Fido" in each.words for each in lessons.on_decision(race, "")) == advised
