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


def test_a_background_job_thinks_on_another_thread_and_a_quick_clock_waits_for_it():
    job = BackgroundJob(counting(1000, threading.current_thread))
    assert any(job.advance(float("inf")) for _ in range(2))
    assert job.answer is not threading.current_thread()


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

    job = BackgroundJob(littering())
    assert any(job.advance(float("inf")) for _ in range(2))
    job._thread.join()
    assert len(freed_on) == 3000 and set(freed_on) == {job._thread}
    assert gc.isenabled()


def test_an_error_in_a_background_job_is_raised_by_the_frame_that_asks():
    job = BackgroundJob(counting(3, lambda: 1 / 0))
    with pytest.raises(ZeroDivisionError):
        any(job.advance(30) for _ in range(3))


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
    assert any(job.advance(30) for _ in range(2))
    assert job.answer == "found"
