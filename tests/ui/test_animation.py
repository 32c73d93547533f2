import pytest

from game.ui.animation import Run, Together, Tween, after, linear


def test_time_left_over_from_one_step_goes_to_the_next():
    shares = []

    def script():
        yield 1.0
        yield Tween(2, shares.append, linear)

    run = Run(script())
    assert run.advance(1.5, still=False) is None
    assert run.advance(2, still=False) == pytest.approx(0.5)
    assert shares == [0.25, 1]


def test_reduced_motion_jumps_to_the_end_but_takes_as_long():
    decorative, essential = [], []
    both = Together(Tween(2, decorative.append), Tween(2, essential.append, linear, essential=True))
    assert both.advance(1, still=True) is None
    assert (decorative, essential) == ([1], [0.5])


def test_finishing_runs_everything_to_its_end():
    shares = []
    effects = Together(after(5, Tween(5, shares.append)))
    effects.finish()
    assert shares == [1]
    assert not effects
