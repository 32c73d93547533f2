"""Courses and decks from a file, starting with the one in the manual."""

import re
from pathlib import Path

import pytest

from game.engine import saves
from game.engine.chance import Chance
from game.engine.errors import BadInput
from game.engine.match import new_match
from game.engine.rules import HOUSE_RULES, SHORT_GAME, Options
from game.engine.seats import parse_seats
from game.engine.simulation import play_out
from game.marathon.edition import GAME
from game.marathon.screen.main import SCREEN
from game.marathon.setup import Space, standard_setup
from tests.driver import Driver
from tests.marathon.screens import deciding, play_until
from tests.shells import encoded

MANUAL = (Path(__file__).parents[2] / "docs" / "marathon-courses.md").read_text("utf-8")
EXAMPLE = re.search(r"```toml\n(.*?)```", MANUAL, re.S)[1]


@pytest.fixture
def file(tmp_path):
    def write(text):
        (path := tmp_path / "grandma.toml").write_bytes(text.encode())
        return path

    return write


def setup_of(path, *switches):
    return GAME.new_setup(Options(frozenset(switches), board=str(path)), Chance(0))


@pytest.mark.parametrize("switches", [(), (HOUSE_RULES,)])
def test_the_manuals_course_is_played_to_the_line_and_saved_whole(file, tmp_path, switches):
    path = file(EXAMPLE)
    assert GAME.check_board(path) == "Grandma's box"
    options = Options(frozenset(switches), board=str(path))
    match = play_out(new_match(GAME, parse_seats("cpu:easy,cpu:hard"), 1, options))
    assert max(match.state.race.positions) == 25
    assert match.setup.course.spaces[23] == Space("drop", "Cemetery Mile")
    assert [card.title for card in match.setup.cards] == ["Second Wind"] * 4 + ["Loose Dog"]
    path.write_bytes(encoded(match))
    assert saves.load(path, lambda name: GAME).positions == match.positions


@pytest.mark.parametrize("short", [False, True])
def test_what_is_left_out_is_ours(file, short):
    path = file('game = "marathon"')
    assert setup_of(path, *[SHORT_GAME] * short) == standard_setup(short)
    assert GAME.check_board(path) == "grandma"


def test_a_file_as_people_type_it_is_the_same_course(file):
    typed = EXAMPLE.replace("arrow_to", "Arrow-To").replace("tokens = 3", 'Tokens = "3"')
    typed = typed.replace("E.R.G. Stand", "erg stand").replace("move_fido", "Move Fido")
    assert setup_of(file("\ufeff" + typed.replace("\n", "\r\n"))) == setup_of(file(EXAMPLE))


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"road", "Marathon Card"', '"road", "Marathn Card"', MANUAL.split("grandma.toml: ")[1]),
        ('"Police Escort"', "7", "space 5: '7' is not a kind of space; use one of"),
        ('"Police Escort"', '"Start"', "space 5: the first space, and no other"),
        ('"Police Escort"', '"First Aid"', "3 First Aid stations, not 4"),
        ("crossing = true", "crosing = true", "space 20: Object contains unknown field `crosing`"),
        ("Cemetery Mile", "x" * 25, "space 23: 'xxx"),
        ('"Start", ', '"Start", ' + '"card", ' * 6, "spaces 1 to 6 are all for cards or Fido"),
        ('"Start", ', '"Start", ' + '"road", ' * 100, "20 to 120 spaces, not 125"),
        ("arrow_to = 13", "arrow_to = 23", "arrow_to must be a space from 1 to 18"),
        ("tokens = 3", "tokens = 0", "tokens"),
        ("tokens = 3", "bends = [[100, 300], [900, 20], [1800, 300]]", "bend 2: keep it"),
        ("tokens = 3", "bends = [[100, 300], [100, 300], [100, 300]]", "bends: the road is too"),
        ("amount = 3", "", "card 1 ('Second Wind'): the effect 'forward' needs an amount"),
        ('"move_fido"', '"rejoin"', "card 2 ('Loose Dog'): 'rejoin' is not an effect"),
        ("copies = 4", "copies = 1000000000", "card 1 ('Second Wind'): copies must be"),
        ('game = "marathon"', 'game = "tom-swift"', 'begins with `game = "marathon"`'),
    ],
)
def test_a_mistake_gets_one_line_that_names_the_entry(file, old, new, message):
    path = file(EXAMPLE.replace(old, new))
    with pytest.raises(BadInput) as refusal:
        GAME.check_board(path)
    (line,) = str(refusal.value).splitlines()
    assert line.startswith(f"{path}: ")
    assert message.splitlines()[0] in line


@pytest.mark.parametrize("more", [0, 17, 18, 55, 95])
def test_a_course_of_any_length_is_drawn_with_no_text_at_fault(file, more):
    path = file(EXAMPLE.replace('"Start", ', '"Start", ' + '"road", ' * more))
    match = new_match(GAME, parse_seats("Ann,Bob"), 1, Options(board=str(path)))
    play_until(match, deciding("spin"))
    driver = Driver((1024, 600), large_text=True)
    driver.sit(SCREEN, match)
    assert driver.text_faults() == []
    assert driver.says("Boston")
