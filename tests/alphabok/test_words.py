import re

import pytest

from game.alphabok.definitions import FOLDER, LONGEST, clue, define
from game.alphabok.tiles import ALPHABET
from game.alphabok.words import Tier, judge, listed, starting_with, tier_of
from tools.words.build_meanings import fit
from tools.words.measure import gone_wrong, probe


def test_the_lists_are_sorted_playable_and_share_no_word():
    every = [word for tier in Tier for word in listed(tier)]
    assert len(every) == len(set(every)) > 100_000
    assert all(listed(tier) == sorted(listed(tier)) for tier in Tier)
    assert all(map(re.compile("[a-z]{2,12}").fullmatch, every))
    assert every == [word for tier in Tier for key in ALPHABET for word in starting_with(key, tier)]


@pytest.mark.parametrize(
    "word", ["shat", "bullshitted", "fuckers", "whoring", "faggots", "gypped", "dagoes", "bitchier"]
)
def test_inflections_and_compounds_of_offensive_words_are_held_back(word):
    assert tier_of(word) is Tier.OFFENSIVE


@pytest.mark.parametrize("word", ["raped", "orgasms", "sexiest", "lynching", "niggardly"])
def test_words_to_blush_at_are_accepted_but_never_offered(word):
    assert tier_of(word) is Tier.DELICATE


@pytest.mark.parametrize("word", ["assist", "cockpit", "grapes", "spicy", "therapist", "raccoon"])
def test_innocent_lookalikes_are_ordinary_words(word):
    assert tier_of(word) <= Tier.EVERYDAY


@pytest.mark.parametrize("word", ["hatred", "autopsy", "amputated", "thugs", "uniquest"])
def test_dreary_words_are_never_offered(word):
    assert tier_of(word) is Tier.ACCEPTED


@pytest.mark.parametrize(
    "word", ["extincting", "knowings", "thous", "modellings", "typhus", "smallpox", "eigenvalue"]
)
def test_made_up_forms_diseases_and_jargon_are_accepted_but_never_offered(word):
    assert tier_of(word) is Tier.ACCEPTED


def test_todays_words_are_accepted():
    words = "app wifi sudoku ebook lockdown gelato chai chipotle panini udon maths yay zen ok za ew"
    assert {judge(word, family=True) for word in words.split()} == {"word"}


@pytest.mark.parametrize(
    ("name", "count", "most"), [("expected", 500, 0.03), ("refused", 200, 0.05)]
)
def test_few_of_the_probes_go_the_wrong_way(name, count, most):
    assert len(set(probe(name))) == count
    assert len(gone_wrong(name)) <= most * count


def test_every_meaning_is_short_and_passes_the_filter():
    lines = [line for path in FOLDER.glob("*.txt") for line in path.read_text().splitlines()]
    ours = [line.rpartition("|")[2] for line in lines]
    assert len(ours) > 20_000
    assert max(map(len, ours)) <= LONGEST
    assert [text for text in ours if not fit(text)] == []


def test_a_word_that_is_held_back_has_no_meaning():
    assert not any(map(define, [*listed(Tier.DELICATE), *listed(Tier.OFFENSIVE)]))


def test_an_inflection_takes_its_plain_forms_meaning_and_a_clue_hides_both():
    assert define("geese") == f"goose: {define('goose')}"
    assert clue("geese").endswith("(plural)")
    for word in listed(Tier.COMMON)[::7]:
        if len(word) > 3 and (text := clue(word)):
            assert word not in re.findall("[a-z]+", text.lower().rpartition(" (")[0] or text), word
