import time

import pytest

from game.engine.thinking import Job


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
