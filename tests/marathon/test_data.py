"""The course, cards and words that ship, and what happens when they are wrong."""

import re
from typing import get_args

import pytest

from game.engine.errors import BadInput
from game.engine.files import ASSETS, load_toml
from game.marathon.setup import (
    CardFile,
    Course,
    Effect,
    Kind,
    check_cards,
    check_course,
    standard_setup,
)
from game.shell import catalog


def test_the_course_runs_through_the_eight_towns_with_every_kind_of_space():
    course = standard_setup().course
    assert [course.town_at(space) for space in (0, 13, 14, 28, 29, 43, 53, 60)] == [
        *("Hopkinton", "Ashland", "Framingham", "Natick"),
        *("Wellesley", "Newton", "Brookline", "Boston"),
    ]
    assert course.finish == 61
    assert {space.kind for space in course.spaces} == set(get_args(Kind))


def test_p4_the_printed_landmarks_drop_runners():
    kinds = {space.name: space.kind for space in standard_setup().course.spaces}
    assert kinds["Early Drop-outs"] == kinds["Heartbreak Hill"] == "drop"
    assert kinds["E.R.G. Stand"] == kinds["TV Interview"] == "spin_drop"


def test_p3_there_are_27_different_cards():
    cards = standard_setup().cards
    assert len({card.title for card in cards}) == 27
    assert {card.effect for card in cards} == set(get_args(Effect)) - {"rejoin"}


def test_the_rulebook_has_every_rule_once():
    ids = [rule.id for page in catalog.listing("marathon").rulebook.pages for rule in page.rules]
    expected = (
        [f"P{n}" for n in range(1, 17)] + [f"R{n}" for n in range(1, 11)] + ["H1", "H2", "H3"]
    )
    assert sorted(ids) == sorted(expected)


def test_r10_the_short_game_has_a_shorter_course_and_fewer_tokens():
    full, short = standard_setup(), standard_setup(short_game=True)
    assert short.course.finish < 0.6 * full.course.finish
    assert (short.numbers.starting_tokens, short.round_limit) == (2, None)


def test_the_lid_offers_the_short_game():
    assert [switch.key for switch in catalog.listing("marathon").about.switches] == ["short_game"]


@pytest.mark.parametrize(
    ("name", "pattern", "replacement", "cause"),
    [
        ("course", r"arrow_to = \d+", "arrow_to = 60", "arrow_to must be a space from 1 to 54"),
        ("course", r"spinner = 6", "spinner = 0", "spinner"),
        ("course", r"spinner = 6", "spinner = 6\nweather = 1", "unknown field `weather`"),
        ("course", r'"start"', '"road"', "must be the start"),
        ("course", r'"first_aid"', '"road"', "3 First Aid stations"),
        ("course", r'"first_aid"', '"first_aid", crossing = true', "a crossing cannot be at"),
        ("course", r", crossing = true", "", "at least 4 crossings"),
        ("course", r'"(road|card|escort|move_bus)" }', '"road", crossing = true }', "open to Fido"),
        ("course", r'"(spin_)?drop"', '"road"', "loop needs a space that drops"),
        ("course", r'"escort"', '"ambulance"', "'ambulance'"),
        ("course", r"first = 14", "first = 3", "towns must follow the course"),
        ("cards", r"\[\[cards\]\]\ntitle = \"Pet Rock\"(\n.+)+", "", "27 cards, not 26"),
        ("cards", r'"pick_up"', '"rejoin"', "no card may bring back"),
        ("cards", r"amount = \d", "", "'forward' needs an amount"),
        ("cards", r'"escort"', '"escort"\namount = 1', "'escort' takes no amount"),
    ],
)
def test_bad_data_gives_one_line_naming_the_file_and_cause(
    tmp_path, name, pattern, replacement, cause
):
    path = tmp_path / f"{name}.toml"
    shipped = (ASSETS / "marathon" / path.name).read_text(encoding="utf-8")
    path.write_text(re.sub(pattern, replacement, shipped), encoding="utf-8")
    with pytest.raises(BadInput) as refusal:
        load_toml(path, *{"course": (Course, check_course), "cards": (CardFile, check_cards)}[name])
    (line,) = str(refusal.value).splitlines()
    assert line.startswith(str(path))
    assert cause in line
