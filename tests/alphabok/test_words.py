import re

import pytest

from game.alphabok.words import Tier, listed, tier_of


def test_the_lists_are_sorted_playable_and_share_no_word():
    every = [word for tier in Tier for word in listed(tier)]
    assert len(every) == len(set(every)) > 100_000
    assert all(listed(tier) == sorted(listed(tier)) for tier in Tier)
    assert all(map(re.compile("[a-z]{2,12}").fullmatch, every))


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
