import gc

import pytest

from tests.driver import Driver
from tests.tours import AREAS, SIZES, tour

SMALLEST_TARGET = 44


@pytest.fixture(autouse=True)
def pictures_freed():
    """The collector counts objects, not pixels, so finished 4K windows would pile up."""
    yield
    gc.collect()


@pytest.mark.parametrize("large_text", [False, True], ids=["usual text", "large text"])
@pytest.mark.parametrize("size", SIZES, ids=str)
@pytest.mark.parametrize("area", AREAS)
def test_no_text_is_clipped_overlapping_or_too_small(area, size, large_text):
    driver = Driver(size, large_text=large_text)
    faults = [(stop, fault) for stop in tour(area, driver) for fault in driver.text_faults()]
    assert faults == []


@pytest.mark.parametrize("area", AREAS)
def test_targets_are_large_enough_for_a_finger(area):
    driver = Driver()
    small = {
        (stop, target.id)
        for stop in tour(area, driver)
        for target in driver.targets()
        if min(target.box.w, target.box.h) < SMALLEST_TARGET
    }
    assert small == set()
