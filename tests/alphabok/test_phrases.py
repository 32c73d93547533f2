import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.alphabok.checker import faults
from game.alphabok.phrases import read_phrase, shipped_phrases
from game.alphabok.solve import solve_phrase
from game.alphabok.words import Tier
from game.engine.errors import BadInput
from tests.alphabok.puzzles import KEYS, PHRASE
from tools.benchmarks.solver_boards import ordinary_phrases


@pytest.mark.parametrize(
    "typed",
    [
        "STRIKE WHILE THE IRON IS HOT",
        "  “Strike — while\tthe iron ’is’   hot!”\n",
        "Stríke whïle thé irøn is hôt™",
        "Stri\u0301ke\u00a0while the\u200b iron is hotʼ\0",
    ],
)
def test_r6_case_spaces_punctuation_and_accents_are_ignored(typed):
    assert read_phrase(typed).keys == KEYS
    assert solve_phrase(typed).words == solve_phrase(PHRASE).words


def test_r6_a_phrase_has_18_to_36_letters():
    assert [len(read_phrase("tea" * times).keys) for times in (6, 12)] == [18, 36]


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("", "too short: it needs 18 to 36 letters, and has 0"),
        ("tea" * 5 + "te", "too short.* has 17"),
        ("tea" * 12 + "t", "too long.* has 37"),
        ("The queen asked a question", "needs 2 Q tiles, but the box has only 1"),
        ("Around the world in 80 days", "“8”; spell numbers out"),
        ("Strike while the Жук is hot", "no tile for “Ж”"),
    ],
)
def test_an_unusable_phrase_gets_a_message_that_names_the_cause(typed, cause):
    with pytest.raises(BadInput, match=cause):
        read_phrase(typed)


def test_family_play_refuses_an_obscene_phrase():
    with pytest.raises(BadInput, match="not for family play"):
        read_phrase("Strike while the SHIT is hot", family=True)


@given(st.text(max_size=5), st.text(" .\u200b\u0301\0", max_size=300))
def test_a_phrase_that_has_been_read_reads_the_same_again(extra, padding):
    try:
        phrase = read_phrase(extra + padding + PHRASE + padding)
    except BadInput as problem:
        assert len(str(problem).splitlines()) == 1
    else:
        assert read_phrase(phrase.text) == phrase


def test_there_are_a_hundred_different_phrases_graded_by_length():
    lengths = {"easy": range(29, 37), "medium": range(25, 29), "hard": range(22, 25)}
    assert len({phrase.keys for phrase in shipped_phrases()}) == len(shipped_phrases()) >= 100
    assert all(len(phrase.keys) in lengths[phrase.grade] for phrase in shipped_phrases())


def test_every_shipped_phrase_is_solved_in_everyday_words():
    for phrase in shipped_phrases():
        assert faults(phrase.keys, solve_phrase(phrase.text).words, Tier.EVERYDAY) == [], phrase


def test_the_benchmark_uses_other_phrases():
    assert len(set(ordinary_phrases()) - {phrase.text for phrase in shipped_phrases()}) == 200
