"""Failures that are nobody's input: an unexpected error, and output with nowhere to go."""

import os
import subprocess
import sys

import pytest

from game.engine import saves
from game.shell import catalog
from tests.processes import RUMPUS, rumpus

FAILS_AFTER_THREE_MOVES = """
import sys, game
from game.marathon.screen.main import SCREEN
draw = SCREEN.draw
SCREEN.draw = lambda screen, canvas: 1 / (screen.session.moves < 3) and draw(screen, canvas)
from game.shell.mishap import Mishap
Mishap.update = lambda scene, seconds: scene.app.canvas and scene.back()
sys.exit(game.main(sys.argv[1:]))
"""
SHOT = [*RUMPUS, "shot", "--aim", "0", "--tilt", "10"]


def test_an_unexpected_error_saves_the_game_and_says_where_its_report_is(home, tmp_path):
    said = tmp_path / "said.txt"
    flags = ["--size", "640x360", "--speed", "50", "--mute", "--transcript", said]
    play = ["play", "marathon", "--players", "cpu:easy,cpu:easy", *flags]
    ended = subprocess.run(
        [sys.executable, "-c", FAILS_AFTER_THREE_MOVES, *play], capture_output=True, text=True
    )
    (report,), (save,) = (home / "reports").iterdir(), (home / "saves").iterdir()
    assert ended.returncode == 1
    assert ended.stderr.count("\n") == 1 and str(report) in ended.stderr
    assert "ZeroDivisionError" in report.read_text() and "pygame-ce" in report.read_text()
    assert len(saves.load(save, catalog.find_game).records) >= 3
    assert "Your games are saved" in said.read_text() and str(report) in said.read_text()


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full and a shell")
def test_a_full_output_gives_one_line_and_a_closed_one_nothing():
    with open("/dev/full", "w") as full:  # noqa: PTH123
        ended = subprocess.run(SHOT, stdout=full, stderr=subprocess.PIPE, text=True)
    assert (ended.returncode, ended.stderr) == (
        1,
        "rumpus: cannot write the output: No space left on device\n",
    )
    ended = subprocess.run(SHOT, preexec_fn=lambda: os.close(1), stderr=subprocess.PIPE, text=True)
    assert (ended.returncode, ended.stderr) == (0, "")


@pytest.mark.skipif(sys.platform == "win32", reason="Windows guesses any user's folder")
def test_a_data_folder_in_nobodys_home_is_bad_input():
    ended = rumpus("--quit-after", 0, RUMPUS_HOME="~nobodyhere/x")
    assert ended.returncode == 2
    assert ended.stderr.count("\n") == 1 and "RUMPUS_HOME" in ended.stderr
