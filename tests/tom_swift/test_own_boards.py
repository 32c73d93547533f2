"""Boards and decks from a file."""

import re
from pathlib import Path

import pytest

from game.engine import saves
from game.engine.errors import BadInput
from game.engine.files import ASSETS
from game.engine.match import new_match
from game.engine.rules import OWN_BOARD, Options
from game.engine.seats import parse_seats
from game.engine.simulation import play_out
from game.tom_swift import cards
from game.tom_swift.board import Space
from game.tom_swift.edition import GAME
from tests.shells import encoded
from tests.tom_swift.positions import SHIPPED

PAGE = (Path(__file__).parents[2] / "docs" / "tom-swift-boards.md").read_text("utf-8")
EXAMPLE = re.search(r"```toml\n(.*?)```", PAGE, re.DOTALL)[1]


@pytest.fixture
def path(tmp_path):
    return tmp_path / "attic.toml"


def match_on(path, text, *switches):
    path.write_bytes(text.encode())
    seats = parse_seats("cpu:normal,cpu:hard,cpu:easy")
    return new_match(GAME, seats, 1, Options(frozenset(switches), board=str(path)))


@pytest.mark.parametrize("switches", [(), ("house_rules", "level_table")])
def test_the_example_is_played_to_its_end_and_outlives_its_file(path, switches):
    match = play_out(match_on(path, EXAMPLE, *switches))
    assert GAME.check_board(path) == "The box from the attic"
    assert match.state.finisher is not None and OWN_BOARD in match.switches
    path.write_bytes(encoded(match))
    assert saves.load(path, lambda name: GAME).state == match.state


def test_what_is_written_is_used_and_the_rest_is_ours(path):
    setup = match_on(path, EXAMPLE).setup
    assert setup.board.space.spaces[4] == Space("Moon Battery", "gun")
    assert setup.board.space.spaces[6].to == "air"
    assert [card.effect for card in setup.decks.swift_cards] == [
        *(cards.RollAgain(), cards.SendTo("undersea"), *[cards.Forward(3)] * 4, cards.Back(2))
    ]
    assert setup.decks.plan_scores == SHIPPED.decks.plan_scores | {"space": (50, 75, 100, 125)}
    assert (setup.board.air, setup.board.space.bends) == (
        SHIPPED.board.air,
        SHIPPED.board.space.bends,
    )


def test_our_own_files_can_be_pasted_in(path):
    parts = (
        (ASSETS / "tom_swift" / f"{name}.toml").read_text("utf-8") for name in ("cards", "board")
    )
    setup = match_on(path, 'game = "tom-swift"\n' + "".join(parts)).setup
    assert (setup.board, setup.decks) == (SHIPPED.board, SHIPPED.decks)


def test_capitals_and_windows_line_ends_change_nothing(path):
    typed = re.sub(r'\w+ =|\[\w+\]|"(gun|send \w+|roll again)"', lambda m: m[0].upper(), EXAMPLE)
    typed = "\ufeff" + typed.replace("tom-swift", "Tom Swift").replace("\n", "\r\n")
    assert match_on(path, typed).setup == match_on(path, EXAMPLE).setup


def test_the_page_quotes_a_real_refusal(path):
    with pytest.raises(BadInput) as refusal:
        match_on(path, EXAMPLE.replace("gun: Moon", "gnu: Moon"))
    assert str(refusal.value).replace(str(path), path.name) in PAGE


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"tom-swift"', '"marathon"', 'game = "tom-swift"'),
        ('"start", ', "", "[space]: a loop's first space"),
        ('"send air"', '"send"', "space 7: a send space, and no other, names an area"),
        ('"send air"', '"send moon"', "space 7: 'moon' is not one of space, air"),
        ('"send air"', '"send space"', "space 7: it sends you to space"),
        ('"send air"', "7", "space 7: expected a table"),
        ('"send air", "card", "plain", "gun", "plain", "card",', "", "8 to 40 spaces, not 6"),
        ('"send air",', '"plain",' * 30, "41 entries, and the limit is 40"),
        ("Moon Battery", "M" * 25, "space 5: 'MMM"),
        ("[space]", "[sea]", "'sea' is not one of"),
        ("[space]", "[space]\nbends = [[0, 0], [99, 99], [99, 200]]", "bend 1 lies outside"),
        ("[space]", "[space]\nbends = [[99, 99], [99, 99], [99, 99]]", "bend 1 is the same"),
        ("[space]", "[space]\nbends = [[99, 99], [101, 99], [99, 101]]", "too small a loop"),
        ("[space]", "[space]\nscore_cards = [25]", "score_cards must come before"),
        ("100, 125]", "100]", "[plan_scores]: space needs 4 plan scores, not 3"),
        ("100, 200]", "100, -200]", "score_cards: card 13: "),
        ('"roll again"', '"dance"', "swift_cards: card 1: 'dance' is not one of forward"),
        ("forward 3", "forward three", "card 3: "),
        ("forward 3", "forward", "card 3: "),
        ("copies = 4", "copies = 0", "card 3: copies must be"),
        ("copies = 4", "copies = 200", "swift_cards: a deck has at most 200"),
        ('effect = "back 2", ', "", "card 4: it needs an effect"),
        ("swift_cards = [", "swift_cards = ['back 9']\nx = [", "'x' is not one of"),
    ],
)
def test_a_bad_file_gets_one_line_that_names_the_entry(path, old, new, cause):
    assert old in EXAMPLE
    path.write_text(EXAMPLE.replace(old, new), encoding="utf-8")
    with pytest.raises(BadInput) as refusal:
        GAME.check_board(path)
    (line,) = str(refusal.value).splitlines()
    assert line.startswith(f"{path}: ") and cause in line


def test_a_deck_that_only_sends_pieces_back_is_refused(path):
    with pytest.raises(BadInput, match="a tour might never end"):
        match_on(path, 'game = "tom-swift"\nswift_cards = ["back 9", "to gun"]')


def test_the_smallest_decks_can_be_played_out(path):
    text = 'game = "tom-swift"\nscore_cards = [30]\nswift_cards = ["award"]'
    assert play_out(match_on(path, text, "house_rules", "level_table")).state.winners
