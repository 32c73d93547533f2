import runpy
import sys

import pygame
import pytest

from game.cli.no_console import LOG_BYTES, ConsoleLog


@pytest.fixture
def start(monkeypatch):
    """Runs the program as the Start menu does. Gives its status and its message boxes."""

    def run(*arguments):
        boxes = []
        with monkeypatch.context() as patch, pytest.raises(SystemExit) as ending:
            patch.setattr(pygame.display, "message_box", lambda _, words, **__: boxes.append(words))
            patch.setattr(sys, "argv", ["rumpus", *arguments])
            patch.setattr(sys, "stdout", None)
            patch.setattr(sys, "stderr", None)
            runpy.run_module("game", run_name="__main__")
        return ending.value.code, boxes

    return run


def test_bad_input_is_shown_in_a_box_and_logged(start, home):
    status, (box,) = start("kiosk", "--config", "missing.toml")
    assert status == 2
    assert box.startswith("missing.toml: ")
    assert box in (home / "console.log").read_text(encoding="utf-8")


def test_output_goes_to_the_log_with_no_box(start, home):
    assert start("kiosk", "--example") == (0, [])
    assert "idle_seconds" in (home / "console.log").read_text(encoding="utf-8")


def test_the_box_is_shown_even_if_the_log_cannot_be_written(start, home):
    home.touch()
    status, (box,) = start("play", "chess")
    assert status == 2
    assert "chess" in box


def test_the_log_stays_small(home):
    log = ConsoleLog()
    for _ in range(50):
        print("x" * (LOG_BYTES // 10), file=log)
    assert sum(file.stat().st_size for file in home.iterdir()) < 2.5 * LOG_BYTES


def test_an_unexpected_error_is_shown_with_the_place_of_its_report(start, home, monkeypatch):
    monkeypatch.setattr("game.cli.word.word", lambda _: 1 / 0)
    status, (box,) = start("word", "cat")
    (report,) = home.glob("reports/*")
    assert status == 1
    assert str(report) in box
