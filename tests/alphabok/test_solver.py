import pytest

from game.alphabok import solver
from game.alphabok.checker import faults
from game.alphabok.solve import solve_phrase
from game.alphabok.solver import lexicon, proof
from game.alphabok.solver.task import Task
from game.alphabok.words import Tier
from game.engine.chance import Chance
from game.engine.errors import BadInput
from game.engine.thinking import finish
from tests.alphabok.puzzles import KEYS, PHRASE, WIN, stuck_board, win_without


def solved(rows, pins=(), **more):
    return finish(solver.solve(Task(tuple(rows), frozenset(pins), **more), Chance(1)))


def all_but(*rows):
    return set(range(len(KEYS))) - set(rows)


def test_a_seed_gives_one_solution_and_another_seed_another():
    assert solve_phrase(PHRASE, seed=3).words == solve_phrase(PHRASE, seed=3).words
    assert solve_phrase(PHRASE, seed=3).words != solve_phrase(PHRASE, seed=-4).words


def test_a_stuck_board_keeps_most_of_its_words():
    board = stuck_board("Absence makes the heart grow fonder")
    words = solved(board).words
    assert faults("".join(word[0] for word in board), words, Tier.FAMILIAR) == []
    assert sum(map(str.__eq__, board, words)) >= 0.7 * len(board)


@pytest.mark.parametrize(("row", "word"), [(0, "space"), (14, "in"), (22, "trombone")])
def test_a_board_that_one_changed_word_would_win_is_repaired_with_one(row, word):
    board = (*WIN[:row], word, *WIN[row + 1 :])
    words = solved(board).words
    assert faults(KEYS, words) == []
    assert sum(map(str.__ne__, board, words)) == 1


def test_pinned_rows_are_left_alone():
    board = stuck_board()
    words = solved(board, pins=range(8)).words
    assert faults(KEYS, words) == []
    assert words[:8] == board[:8]


def test_two_qs_are_impossible():
    result = solve_phrase("The queen asked a question")
    assert (result.outcome, result.words) == ("impossible", ())
    assert result.reason == "the phrase needs 2 Q tiles, but the box has only 1"


def test_rows_too_few_for_the_tiles_are_impossible():
    short = "so to red in kit eat we he it lo end tea hi elm if run on no".split()  # noqa: SIM905
    answer = solved([*short, *KEYS[18:]], pins=range(18))
    assert answer.outcome == "impossible"
    assert answer.reason == "the open rows can take at most 55 tiles, with 152 to place"


def test_an_open_row_that_no_word_completes_is_impossible_until_the_player_lists_one():
    board = (*win_without(21)[:22], "trombone")
    assert solved(board, all_but(21)).outcome == "impossible"
    own = frozenset({"octopuss"})
    assert solved(board, all_but(21), own_words=own).outcome == "none found"


def test_a_board_pinned_whole_is_impossible():
    assert solved((*WIN[:22], "trombone"), all_but()).reason == "every row is pinned"


def test_a_proof_takes_up_the_whole_dictionary_one_key_letter_a_step(monkeypatch):
    asked = []
    monkeypatch.setattr(proof, "shelf", lambda *which: asked.append(which) or lexicon.shelf(*which))
    counts = [len(asked) for _ in proof.why_impossible(Task(tuple(KEYS)))]
    assert set(counts) == set(range(1, len(set(KEYS)) + 1))


def test_a_board_that_can_be_won_is_never_called_impossible():
    for count in range(1, 9):
        rows = Chance(count).shuffled(range(len(KEYS)))[:count]
        assert solved(win_without(*rows), all_but(*rows)).outcome != "impossible"


def test_words_to_keep_go_in_the_first_free_row_with_their_letter():
    result = solve_phrase(PHRASE, keep="Tiger, tea KITE")
    assert (result.words[1], result.words[11], result.words[4]) == ("tiger", "tea", "kite")
    assert result.kept == 3


def test_a_whole_solution_is_kept_whole():
    result = solve_phrase(PHRASE, keep=" ".join(WIN))
    assert (result.words, result.kept) == (WIN, 23)


@pytest.mark.parametrize(
    ("keep", "kept"), [("size haze", 1), ("sizzle tea", 1), ("tea tea", 1), ("shitting tea", 1)]
)
def test_words_that_cannot_all_stay_are_dropped(keep, kept):
    result = solve_phrase(PHRASE, keep)
    assert faults(KEYS, result.words, Tier.FAMILIAR) == []
    assert result.kept == kept


@pytest.mark.parametrize(
    ("keep", "cause"),
    [
        ("tzzt", "“tzzt”: it is not in the word list"),
        ("apple", "no free row starts with A"),
        ("kite king", "“king”: no free row starts with K"),
        ("so-so", "letters only"),
    ],
)
def test_a_word_that_cannot_be_placed_is_bad_input(keep, cause):
    with pytest.raises(BadInput, match=cause):
        solve_phrase(PHRASE, keep)
