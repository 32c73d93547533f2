"""What a kiosk puzzle's letters can say. This shares no code with the builder, or with the game."""

import re
import tomllib
from collections import Counter
from pathlib import Path
from string import ascii_lowercase

import numpy as np
import pytest

from game.alphabok.checker import faults
from game.alphabok.words import Tier, tier_of

ROOT = Path(__file__).parents[2]
WORDS = ROOT / "assets" / "alphabok" / "words"
LIST = tomllib.loads((ROOT / "tools" / "words" / "unspellable.toml").read_text("utf-8"))
BANNED = sorted(
    {word for kinds in LIST.values() for kind in kinds.values() for word in kind.split()}
    | set((WORDS / "offensive.txt").read_text().split())
)
LINES = (ROOT / "assets" / "alphabok" / "kiosk.txt").read_text("utf-8").splitlines()[1:]
BOARDS = [line.split(" | ")[2].split() for line in LINES]
"""A solution, with the open rows in capitals."""


def counts(texts):
    return np.array([[text.count(letter) for letter in ascii_lowercase] for text in texts])


NEEDS = counts(BANNED)


def spellable(letters):
    return [BANNED[at] for at in np.flatnonzero((counts([letters]) >= NEEDS).all(axis=1))]


def open_words(board):
    return [word.lower() for word in board if word.isupper()]


def tiles_of(board):
    return "".join(word[1:] for word in open_words(board))


def read_down(board):
    """The listed words that some tiles in the open rows would make in a column after the first."""
    columns = (
        "".join("?" if word.isupper() else word[place : place + 1] or " " for word in board)
        for place in range(1, 12)
    )
    text, tiles = " ".join(columns), Counter(tiles_of(board))
    # For each letter, a bit for each square of the text that holds it or could.
    could = dict.fromkeys(ascii_lowercase, 0)
    for at, shown in enumerate(text):
        for letter in tiles if shown == "?" else shown.strip():
            could[letter] |= 1 << at
    for word in BANNED:
        starts = -1
        for step, letter in enumerate(word):
            if not (starts := starts & could[letter] >> step):
                break
        for start in (
            (at for at in range(starts.bit_length()) if starts >> at & 1) if starts else ()
        ):
            if Counter(a for a, b in zip(word, text[start:], strict=False) if b == "?") <= tiles:
                yield word


@pytest.mark.parametrize(
    ("language", "kind", "examples"),
    [
        ("english", "obscenities", "fuck shit cunt piss"),
        ("english", "sexual", "sex porn rape penis anal"),
        ("english", "slurs", "nigger fag kike retard paki"),
        ("english", "hate", "nazi hitler kkk klan heil"),
        ("english", "misspellings", "fuk fvck phuck kunt biatch natzi"),
        ("spanish", "obscenities", "mierda joder"),
        ("spanish", "sexual", "puta polla"),
        ("spanish", "slurs", "maricon sudaca"),
        ("french", "obscenities", "merde connard"),
        ("french", "sexual", "pute salope"),
        ("french", "slurs", "negre pede"),
        ("german", "obscenities", "arsch scheiss"),
        ("german", "sexual", "fick fotze hure"),
        ("german", "slurs", "neger kanake"),
    ],
)
def test_the_list_has_each_kind_of_word(language, kind, examples):
    assert set(examples.split()) <= set(LIST[language][kind].split())


def test_the_list_is_in_letters_that_the_tiles_have():
    assert [word for word in BANNED if not re.fullmatch("[a-z]{2,}", word)] == []


def test_these_checks_find_what_they_look_for():
    assert "shit" in spellable("thisway")
    assert "tit" not in spellable("tie")
    assert "tit" in read_down(["stop", "PIN", "at"])
    assert "tit" not in read_down(["stop", "PEN", "at"])
    assert "tit" not in read_down(["stop", "PIN", "on", "at"])


def test_all_the_open_rows_key_letters_and_loose_tiles_together_spell_nothing_listed():
    """So neither can one row, the rack or the bar, in any order or inside a longer string."""
    assert [found for board in BOARDS if (found := spellable("".join(open_words(board))))] == []


def test_no_row_can_be_made_a_delicate_word():
    delicate = (WORDS / "delicate.txt").read_text().split()
    needs = {
        key: counts(w[1:] for w in delicate if w[0] == key) for key in {w[0] for w in delicate}
    }
    for board in BOARDS:
        tiles = counts([tiles_of(board)])
        for key in needs.keys() & {word[0] for word in open_words(board)}:
            assert not (tiles >= needs[key]).all(axis=1).any(), board


def test_nothing_listed_lies_in_a_laid_word_or_down_the_key_letters():
    texts = {word for board in BOARDS for word in board if word.islower()}
    texts |= {"".join(word[0] for word in board).lower() for board in BOARDS}
    everything = " ".join(texts)
    assert [word for word in BANNED if word in everything] == []


def test_nothing_listed_can_be_made_to_read_down_the_whole_board():
    assert [found for board in BOARDS if (found := list(read_down(board)))] == []


def test_each_is_won_in_common_words_and_no_two_are_alike():
    for line, board in zip(LINES, BOARDS, strict=True):
        keys = re.sub("[^a-z]", "", line.split(" | ")[1].lower())
        assert faults(keys, [word.lower() for word in board], Tier.EVERYDAY) == []
        assert {tier_of(word) for word in open_words(board)} == {Tier.COMMON}
    assert len(set(map(tuple, BOARDS))) == len(BOARDS)
