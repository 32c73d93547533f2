from itertools import islice

from game.alphabok.checker import faults
from game.alphabok.hints import Hinter
from game.alphabok.moves import Edit, Pin
from game.alphabok.words import Tier, tier_of
from game.engine.thinking import finish
from tests.alphabok.puzzles import KEYS, WIN, puzzle, stuck_board, win_without


def test_words_for_a_row_can_each_be_played_and_are_fit_to_show():
    match = puzzle({1: "the", 2: "rxq"})
    for row in range(len(KEYS)):
        hint = finish(Hinter(1).words_for(match.view(), row))
        assert len(hint.words) == 8
        for word in hint.words:
            match.play(Edit({row: word}))
            assert match.view().rows[row].is_word
            assert tier_of(word) <= Tier.EVERYDAY
            match.undo()


def test_the_four_steps_on_a_board_one_word_from_a_win():
    view, hinter = puzzle((*WIN[:21], "opus", WIN[22])).view(), Hinter(1)
    assert finish(hinter.words_for(view, 21)).words[0] == "octopus"
    assert (
        finish(hinter.rows_to_rebuild(view)).text == "Rebuild row 22. Your other 22 words can stay."
    )
    assert finish(hinter.one_word(view)).text == "Make row 22 OCTOPUS."
    assert finish(hinter.solution(view)).move == Edit({21: "octopus"})


def test_successive_hints_lead_to_the_win_that_was_first_shown():
    match, hinter = puzzle(stuck_board()), Hinter(1)
    match.play(Pin(0))
    whole = finish(hinter.solution(match.view()))
    for _ in whole.rows:
        match.play(finish(hinter.one_word(match.view())).move)
    assert match.over
    assert match.view().rows[0].pinned
    assert tuple(match.view().texts[row] for row in whole.rows) == whole.words
    assert faults(KEYS, match.view().texts, Tier.FAMILIAR) == []


def test_hints_take_in_a_word_that_the_player_adds_or_pins():
    match, hinter = puzzle(), Hinter(1)
    finish(hinter.solution(match.view()))
    match.play(Edit({0: "sunflower", 1: "tzq"}))
    assert 0 not in finish(hinter.solution(match.view())).rows
    match.play(Edit({4: "kite"}))
    match.play(Pin(4))
    match.play(finish(hinter.solution(match.view())).move)
    assert match.over
    assert match.view().texts[4] == "kite"


def test_a_cancelled_hint_does_not_change_the_next():
    view, interrupted = puzzle(win_without(*range(12))).view(), Hinter(1)
    list(islice(interrupted.solution(view), 20))
    assert finish(interrupted.solution(view)) == finish(Hinter(1).solution(view))


def test_pins_that_block_every_win_are_explained():
    match = puzzle((*win_without(21)[:22], "trombone"))
    for row in (*range(21), 22):
        match.play(Pin(row))
    hint = finish(Hinter(1).rows_to_rebuild(match.view()))
    assert (hint.outcome, hint.move) == ("impossible", None)
    assert hint.text.startswith("Impossible with these pins: the open rows can take at most")
    assert "pinned" in finish(Hinter(1).words_for(match.view(), 0)).text
