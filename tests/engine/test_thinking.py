import gc
import threading
import time

import pytest

from game.engine.thinking import BackgroundJob, Job


def test_a_frame_that_thinking_made_long_does_not_earn_more_thinking(monkeypatch):
    now = 0.0

    def endless():
        nonlocal now
        while True:
            now += 0.001
            yield

    monkeypatch.setattr(time, "perf_counter", lambda: now)
    job, frame, drawing = Job(endless(), share=0.8), 1 / 60, 0.012
    for _ in range(30):
        began = now
        job.advance(frame)
        frame = now - began + drawing
    monkeypatch.undo()
    assert frame == pytest.approx(0.8 / 60 + drawing, abs=0.001)


def counting(steps, then):
    for _ in range(steps):
        yield
    return then()


def answer_of(job):
    """However the threads happen to be scheduled."""
    while not job.advance(1):
        pass
    return job.answer


def wait_for_every_thinker():
    for thread in threading.enumerate():
        if thread.name == "thinking":
            thread.join()


def test_a_background_job_thinks_on_another_thread():
    job = BackgroundJob(counting(1000, threading.current_thread))
    assert answer_of(job) is not threading.current_thread()


@pytest.mark.parametrize("frame, waits", [(1 / 60, False), (30, True)])
def test_only_a_clock_that_is_quicker_than_the_real_one_waits(monkeypatch, frame, waits):
    now, joins, released = 0.0, [], threading.Event()
    job = BackgroundJob(counting(0, released.wait))
    with monkeypatch.context() as patch:
        patch.setattr(time, "perf_counter", lambda: now)
        patch.setattr(threading.Thread, "join", lambda thread, seconds: joins.append(seconds))
        for _ in range(3):
            now += 1 / 60
            job.advance(frame)
    released.set()
    assert joins == [pytest.approx(frame - 1 / 60)] * waits


def test_a_background_job_collects_its_own_garbage_and_then_hands_the_task_back():
    freed_on = []

    class Knot:
        def __init__(self):
            self.itself = self

        def __del__(self):
            freed_on.append(threading.current_thread())

    def littering():
        for _ in range(3000):
            Knot()
            yield

    wait_for_every_thinker()
    answer_of(BackgroundJob(littering()))
    wait_for_every_thinker()
    assert [thread.name for thread in freed_on] == ["thinking"] * 3000
    assert gc.isenabled()


def test_an_error_in_a_background_job_is_raised_by_the_frame_that_asks():
    job = BackgroundJob(counting(3, lambda: 1 / 0))
    with pytest.raises(ZeroDivisionError):
        answer_of(job)


def test_a_background_job_that_nobody_asks_after_stops_and_can_be_taken_up_again():
    wanted = threading.Event()

    def until_wanted():
        while not wanted.wait(0.01):
            yield
        return "found"

    job = BackgroundJob(until_wanted())
    job.advance(0)
    job._thread.join(30)
    assert not (job._thread.is_alive() or job.done)
    wanted.set()
    assert answer_of(job) == "found"
