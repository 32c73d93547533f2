import pytest

from tests.monkey import episode


@pytest.mark.parametrize("seed", range(21))
def test_random_input_finds_no_exception_and_no_dead_end(seed, home):
    assert episode(seed, home, events=500).total() >= 500
