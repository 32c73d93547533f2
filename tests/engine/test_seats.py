import pytest

from game.engine.errors import BadInput
from game.engine.seats import parse_seats


def test_a_list_as_people_type_it():
    seats = parse_seats(" Ann  Lee , CPU:Hard,Łos\u0301,cpu: easy")
    assert [seat.spelling for seat in seats] == ["Ann Lee", "cpu:hard", "Łoś", "cpu:easy"]


def test_a_name_may_have_24_characters():
    assert parse_seats("x" * 24)[0].name == "x" * 24


@pytest.mark.parametrize(
    ("listed", "cause"),
    [
        ("x" * 25, "24 characters"),
        ("Ann,,Bob", "empty"),
        ("\u200b", "empty"),
        ("A\x00n", "cannot be shown"),
        ("A\udc80n", "cannot be shown"),
        ("cpu:genius", "'genius'"),
    ],
)
def test_a_bad_list_names_the_cause(listed, cause):
    with pytest.raises(BadInput, match=cause):
        parse_seats(listed)
