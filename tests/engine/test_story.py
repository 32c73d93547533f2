from hypothesis import given
from hypothesis import strategies as st

from game.engine.story import Feat, Story, places_by, share_out


def feat(title, *counts):
    return Feat(title, counts, str)


def test_those_who_tie_share_a_place():
    assert places_by([50, 75, 50, 10]) == [2, 1, 2, 4]


def test_one_seat_that_is_best_at_everything_does_not_take_every_award():
    awards = share_out([feat("hits", 5, 4, 0), feat("bites", 3, 0, 1)], 3)
    assert [award[:2] for award in awards] == [("hits", "5"), awards[1][:2], ("bites", "1")]
    assert awards[1].title == "Good Sport"


def test_a_feat_that_one_seat_leads_alone_goes_before_a_tie():
    awards = share_out([feat("tied", 2, 2), feat("alone", 1, 0)], 2)
    assert [award.title for award in awards] == ["alone", "tied"]


@given(st.lists(st.tuples(*[st.integers(0, 3)] * 4), max_size=8))
def test_everyone_gets_an_award_and_no_feat_is_given_twice_or_unearned(counts):
    awards = share_out([feat(str(n), *each) for n, each in enumerate(counts)], 4)
    earned = {seat: award for seat, award in enumerate(awards) if award.title != "Good Sport"}
    assert len(awards) == 4
    assert len({award.title for award in earned.values()}) == len(earned)
    assert all(counts[int(award.title)][seat] for seat, award in earned.items())


def test_drawing_level_is_no_change_of_lead():
    assert Story((), (), "", [[0, 1, 2, 3, 3, 9], [0, 0, 2, 2, 4, 5]], ()).lead_changes == 2
