"""The frame loop's waiting, on a clock that only its own sleeping moves."""

from types import SimpleNamespace

import pygame
import pytest

from game.ui import pacing


@pytest.fixture
def world(monkeypatch):
    world = SimpleNamespace(now=0.0, input_at=float("inf"))

    def sleep(seconds):
        world.now += seconds

    monkeypatch.setattr(
        pacing, "time", SimpleNamespace(perf_counter=lambda: world.now, sleep=sleep)
    )
    monkeypatch.setattr(pygame.event, "peek", lambda: world.now >= world.input_at)
    return world


def frames(world, pacer, until, changes=lambda: False):
    steps = []
    while world.now < until:
        steps.append(pacer.begin_frame())
        pacer.wait(changes(), busy=False)
    return steps


def test_a_screen_with_a_ticking_clock_dozes_and_loses_no_time(world):
    pacer, seconds = pacing.Pacer(1 / 60), set()

    def ticks():
        return int(world.now) not in seconds and not seconds.add(int(world.now))

    awake, dozing = frames(world, pacer, 2, ticks), frames(world, pacer, 12, ticks)
    assert len(awake) >= 120
    assert len(dozing) < 45
    assert sum(map(sum, awake + dozing)) == pytest.approx(pacer.began)


def test_a_picture_that_keeps_changing_keeps_the_displays_rate(world):
    steps = frames(world, pacing.Pacer(1 / 144), 5, lambda: True)
    assert steps[-1] == pytest.approx((1 / 144, 0))


def test_input_ends_a_doze_at_the_next_glance(world):
    pacer = pacing.Pacer(1 / 60)
    frames(world, pacer, 5)
    world.input_at = world.now + 0.01
    pacer.begin_frame()
    pacer.wait(changed=False, busy=False)
    assert world.now - world.input_at < 0.1
    awake, dozed = pacer.begin_frame()
    assert (awake, dozed) == pytest.approx((0, 1 / 12))
    pacer.wait(changed=True, busy=True)
    assert pacer.begin_frame() == pytest.approx((1 / 60, 0))
