from collections import Counter

import pytest

from game.engine.chance import Chance, RecordedChance
from game.engine.errors import BadSave
from game.engine.rules import roll_off


def test_a_seed_and_a_count_are_the_whole_state():
    chance = Chance(7)
    rolls = [chance.roll() for _ in range(20)]
    resumed = Chance(7, count=12)
    assert [resumed.roll() for _ in range(8)] == rolls[12:]


def test_dice_are_fair():
    chance = Chance(1)
    faces = Counter(chance.roll() for _ in range(12_000))
    assert sorted(faces) == [1, 2, 3, 4, 5, 6]
    assert all(1850 < count < 2150 for count in faces.values())


def test_every_order_of_a_shuffle_is_about_as_likely():
    chance = Chance(2)
    orders = Counter("".join(chance.shuffled("abc")) for _ in range(6000))
    assert len(orders) == 6
    assert all(900 < count < 1100 for count in orders.values())


def test_a_recorded_measurement_is_not_made_again():
    assert RecordedChance([[1, 2]]).observe(lambda: (9, 9), tuple[int, int]) == (1, 2)


@pytest.mark.parametrize("outcomes", [[], [6], [-1], ["3"], [True], [2.0]])
def test_a_missing_or_impossible_roll_is_refused(outcomes):
    with pytest.raises(BadSave):
        RecordedChance(outcomes).roll()


def test_only_those_who_tie_for_the_highest_roll_again():
    rolls, asked = iter([5, 2, 5, 1, 3]), []
    assert roll_off([0, 1, 2], lambda seat: asked.append(seat) or next(rolls)) == 2
    assert asked == [0, 1, 2, 0, 2]
