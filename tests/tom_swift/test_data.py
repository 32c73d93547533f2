"""The shipped board, decks and booklet, and what happens to bad ones."""

from typing import get_args

import pytest

from game.engine.errors import BadInput
from game.engine.files import ASSETS, load_toml
from game.shell import catalog
from game.tom_swift.board import AREAS, Board, SpaceKind, check_board
from game.tom_swift.cards import Decks, Effect, check_decks
from tests.tom_swift.positions import SHIPPED

_LIFT_OFF = '{ name = "Lift-Off", kind = "plain" },'


def test_every_loop_has_every_kind_of_space_and_no_name_is_used_twice():
    loops = [SHIPPED.board[area] for area in AREAS]
    for loop in loops:
        assert {space.kind for space in loop.spaces} == set(get_args(SpaceKind))
    assert len({space.name for loop in loops for space in loop.spaces}) == 4 * 22


def test_the_deck_has_at_least_36_different_cards_and_every_effect():
    deck = SHIPPED.decks.swift_cards
    assert len({card.title for card in deck}) == len(deck) >= 36
    assert {type(card.effect) for card in deck} == set(get_args(Effect))


def test_the_rulebook_has_every_rule_once_on_pages_that_fit():
    pages = catalog.listing("tom-swift").rulebook.pages
    expected = (
        [f"P{n}" for n in range(1, 16)]
        + [f"R{n}" for n in range(1, 11)]
        + [f"H{n}" for n in range(1, 6)]
    )
    assert sorted(rule.id for page in pages for rule in page.rules) == sorted(expected)
    for page in pages:
        assert len(page.intro) + sum(len(rule.text) for rule in page.rules) <= 750


def test_the_short_game_is_offered_at_set_up():
    assert "short_game" in [switch.key for switch in catalog.listing("tom-swift").about.switches]


@pytest.mark.parametrize(
    ("name", "old", "new", "cause"),
    [
        ("board", _LIFT_OFF, _LIFT_OFF * 20, "8 to 40 spaces, not 41"),
        ("board", 'kind = "start"', 'kind = "plain"', "first space"),
        ("board", 'kind = "gun"', 'kind = "plain"', "needs a Ray Gun"),
        ("board", 'kind = "card"', 'kind = "lava"', "lava"),
        ("board", ', to = "undersea"', "", "a send space needs `to`"),
        ("board", 'to = "undersea"', 'to = "space"', "where it already lies"),
        ("board", '"Lift-Off"', r'"Lift\nOff"', "cannot be shown"),
        ("board", '"Lift-Off"', f'"{"x" * 25}"', "limit of 24"),
        ("board", "vehicle =", "vehicel =", "vehicel"),
        ("board", "[land]", "[land", "line"),
        ("cards", "spaces = 3", "spaces = 0", "effect.spaces"),
        ("cards", 'kind = "swap"', 'kind = "teleport"', "teleport"),
        ("cards", "\nair = [", "\nair = [25, ", "air needs 4 plan scores, not 5"),
        ("cards", "score_cards = [", "score_cards = [-25, ", "score_cards[0]"),
        ("cards", '"Eureka!"', '" "', "blank"),
    ],
)
def test_bad_data_gets_one_line_that_names_the_file_and_the_cause(tmp_path, name, old, new, cause):
    good = (ASSETS / "tom_swift" / f"{name}.toml").read_text(encoding="utf-8")
    path = tmp_path / f"{name}.toml"
    path.write_text(good.replace(old, new), encoding="utf-8")
    with pytest.raises(BadInput) as refusal:
        load_toml(path, *{"board": (Board, check_board), "cards": (Decks, check_decks)}[name])
    (line,) = str(refusal.value).splitlines()
    assert line.startswith(f"{path}: ")
    assert cause in line.removeprefix(str(path))
