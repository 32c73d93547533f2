from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.alphabok.checker import faults
from game.alphabok.events import RowChanged, Stuck, Won
from game.alphabok.moves import Edit, Pin
from game.alphabok.narration import log_line, why_no_word
from game.alphabok.rules import OutOfTiles
from game.alphabok.solve import solve_phrase
from game.alphabok.tiles import ALPHABET, standard_numbers
from game.engine.errors import IllegalMove
from game.shell import catalog
from tests.alphabok.puzzles import KEYS, PHRASE, WIN, puzzle, win_without


def status(text, *switches, row=0):
    return puzzle({row: text}, *switches).view().rows[row].status


def test_p1_the_phrase_is_spelled_down_the_rows_without_spaces():
    assert puzzle().view().texts == tuple(KEYS)


def test_p2_key_letters_start_words_in_any_order():
    match = puzzle({22: "tea"})
    assert match.play(Edit({0: "sun"})) == [RowChanged(0, "s", "sun", False, True, "word")]
    assert [row.text for row in match.view().rows if row.is_word] == ["sun", "tea"]


def test_p3_a_word_may_be_lengthened_shortened_changed_and_removed():
    match = puzzle({0: "sun"})
    for text, left in ("sunny", 173), ("sun", 175), ("sea", 175), ("s", 177):
        match.play(Edit({0: text}))
        assert (match.view().rows[0].text, match.view().tiles_left) == (text, left)


def test_p4_a_word_in_every_row_and_no_tile_left_wins():
    match = puzzle(win_without(21))
    assert match.play(Edit({21: "octopus"}))[-1] == Won(23)
    assert match.over
    assert match.result_line().winners == [0]
    assert match.result_line().final == {
        "phrase": PHRASE, "words": list(WIN), "letters_left": 0, "short_game": False,
        "puzzle": None, "open_rows": list(range(23)), "loose": 177, "placed": 177, "counted": [],
        "solved": True,
    }  # fmt: skip


def test_p4_one_tile_left_over_is_no_win():
    match = puzzle(win_without(22))
    assert match.play(Edit({22: "trombone"}))[-1] == Stuck(1)
    assert not match.over


def test_p4_an_empty_tray_is_no_win_while_a_row_is_not_a_word():
    match = puzzle((*WIN[:22], "trombnoes"))
    assert (match.view().tiles_left, match.over) == (0, False)


def test_r1_key_letters_come_out_of_the_box_and_cannot_be_moved():
    match = puzzle()
    assert (match.view().tiles_left, match.view().tray["k"]) == (177, 1)
    for text in "", "tea":
        with pytest.raises(IllegalMove, match="row 1 must start with its key letter, S"):
            match.play(Edit({0: text}))


def test_r2_a_row_is_a_gapless_word_of_2_to_12_letters():
    assert (status("so"), status("satisfaction")) == ("word", "word")
    assert puzzle().view().rows[3].status == "empty", "I alone is too short"
    with pytest.raises(IllegalMove, match="12 letters at most"):
        status("satisfactions")
    with pytest.raises(IllegalMove, match="no gaps"):
        status("so so")


def test_r2_unfinished_and_invalid_rows_may_stand_and_say_why():
    rows = puzzle({0: "stri", 1: "tzq"}).view().rows
    assert [(row.status, why_no_word(row)) for row in rows[:2]] == [
        ("unfinished", "Not a word yet"),
        ("unknown", "Not in the word list"),
    ]


def test_r3_no_word_may_appear_twice_unless_repeats_are_allowed():
    twice = {1: "tea", 11: "tea"}
    assert puzzle(twice).view().rows[1].is_word
    assert why_no_word(puzzle(twice).view().rows[11]) == "Already in row 2"
    assert puzzle(twice, "allow_repeats").view().rows[11].is_word


def test_r3_a_pinned_word_is_not_the_repeat():
    match = puzzle({11: "tea"})
    match.play(Pin(11))
    match.play(Edit({1: "tea"}))
    assert why_no_word(match.view().rows[1]) == "Already in row 12"


@pytest.mark.parametrize("word", ["savor", "savour", "swam", "sunniest", "stories", "saute"])
def test_r4_inflections_and_both_spellings_count(word):
    assert status(word) == "word"


@pytest.mark.parametrize(("row", "text"), [(0, "spain"), (4, "kb"), (7, "hhd"), (1, "ts")])
def test_r4_names_and_abbreviations_do_not_count(row, text):
    assert status(text, row=row) != "word"


def test_r4_a_hyphen_has_no_tile():
    with pytest.raises(IllegalMove, match="only the letters"):
        status("so-so")


def test_r5_any_valid_board_wins():
    other = solve_phrase(PHRASE).words
    assert other != WIN
    assert puzzle(other).over
    assert puzzle(WIN).over


def test_r7_the_tiles():
    counts = [16, 4, 7, 7, 23, 4, 5, 7, 15, 1, 2, 9, 6, 13, 14, 6, 1, 13, 12, 15, 7, 3, 4, 1, 4, 1]
    assert [standard_numbers().tiles[letter] for letter in ALPHABET] == counts
    assert standard_numbers().total == 200


def test_the_rulebook_holds_every_rule_once():
    ids = [rule.id for page in catalog.listing("alphabok").rulebook.pages for rule in page.rules]
    assert sorted(ids) == ["P1", "P2", "P3", "P4", "R1", "R2", "R3", "R4", "R5", "R6", "R7"]


def test_a_letter_that_has_run_out_is_refused_and_its_rows_are_known():
    match = puzzle({0: "sky"})
    with pytest.raises(OutOfTiles, match="no K is left") as refusal:
        match.play(Edit({1: "talk"}))
    assert match.view().holders(refusal.value.letter) == [0]


def test_moving_a_tile_between_rows_is_one_step_to_undo():
    match = puzzle({0: "sky", 1: "tal"})
    before = match.view()
    match.play(Edit({0: "sy", 1: "talk"}))
    match.undo()
    assert match.view() == before
    match.redo()
    assert match.view().texts[:2] == ("sy", "talk")


def test_only_a_word_can_be_pinned_and_rewriting_unpins_it():
    match = puzzle({0: "sun"})
    with pytest.raises(IllegalMove, match="only a word"):
        match.play(Pin(1))
    match.play(Pin(0))
    assert match.view().rows[0].pinned
    match.play(Edit({0: "sunny"}))
    assert not match.view().rows[0].pinned


@pytest.mark.parametrize("move", [Edit({-1: "tea"}), Edit({23: "tea"}), Edit({}), Pin(99)])
def test_a_move_that_fits_no_row_is_refused(move):
    with pytest.raises(IllegalMove):
        puzzle().play(move)


def test_family_play_refuses_obscenities_but_not_proper_words():
    assert (status("shitting"), status("shitting", "family")) == ("word", "unknown")
    assert status("screwed", "family") == "word"


def test_the_vowel_balance():
    assert puzzle().view().balance == "even"
    view = puzzle((*win_without(14)[:14], "indqt", *WIN[15:])).view()
    assert (view.vowels_left, view.consonants_left, view.balance) == (5, 0, "vowel-heavy")


def test_the_log_tells_of_words_and_not_of_keystrokes():
    match = puzzle()
    lines = [log_line(match.play(Edit({0: text}))[0]) for text in ("su", "sun", "sunk", "s")]
    assert lines == [
        None, "Row 1: SUN.", "Row 1: SUN becomes SUNK.", "Row 1: SUNK goes back to the tray.",
    ]  # fmt: skip


@given(st.lists(st.tuples(st.integers(0, 22), st.text("aeqkz -", max_size=12)), max_size=20))
def test_tiles_add_up_and_a_refused_edit_changes_nothing(edits):
    match = puzzle()
    for row, tail in edits:
        before = match.view()
        try:
            match.play(Edit({row: KEYS[row] + tail}))
        except IllegalMove:
            assert match.view() == before
        assert (
            Counter("".join(match.view().texts)) + Counter(match.view().tray)
            == standard_numbers().tiles
        )


def test_the_checker_finds_each_kind_of_fault():
    assert faults(KEYS, WIN) == []
    assert faults(KEYS, WIN[::-1]) == ["the first letters do not spell the phrase"]
    assert faults(KEYS, (*WIN[:22], "trombnoes")) == ["trombnoes is not in the word list"]
    assert faults(KEYS, (*WIN[:22], "trombone")) == [
        "the words do not use exactly the tiles in the box"
    ]
    assert "temporary is repeated" in faults(KEYS, (*WIN[:22], "temporary"))
