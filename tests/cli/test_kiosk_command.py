import os
import subprocess
import sys

import pytest

from game.cli.main import main
from tests.processes import RUMPUS

STAFF = """
import sys
from pathlib import Path
from game.cli.main import main
from game.shell.kiosk.kiosk_shell import KioskShell

config, plain_start = Path(sys.argv[-1]), KioskShell.__init__
EDITS = ["volume = 20", "volume = 30%"]

def start_then_edit_and_restart(shell, app, given, **others):
    plain_start(shell, app, given, **others)
    with config.with_name("seen").open("a") as seen:
        print(given.volume, given.pin, file=seen)
    edits = EDITS[len(config.with_name("seen").read_text().splitlines()) - 1 :]
    if edits:
        config.write_text(edits[0])
    shell.restart_wanted = bool(edits)
    app.quit()

KioskShell.__init__ = start_then_edit_and_restart
if __name__ == "__main__":
    sys.exit(main())
"""


@pytest.fixture
def config(tmp_path):
    return tmp_path / "kiosk.toml"


def test_the_example_passes_the_check_which_says_what_will_happen(config, capsys, home):
    assert main(["kiosk", "--example"]) == 0
    edited = capsys.readouterr().out.replace("# every_day", "every_day")
    config.write_text(edited.replace("# pin", "pin"))
    assert main(["kiosk", "--check", "--config", str(config)]) == 0
    said = capsys.readouterr().out
    assert "Monday to Sunday: 10:00 to 17:00" in said
    assert "4812" not in said
    assert not home.exists()


def test_the_check_lists_every_mistake_and_a_start_logs_them(config, capsys, home):
    config.write_text("pin = 0412\nminutes = 2\nvolume = 60%\n")
    assert main(["kiosk", "--check", "--config", str(config)]) == 2
    first, second = capsys.readouterr().err.splitlines()
    assert "line 1" in first and "line 3" in second
    run = subprocess.run([*RUMPUS, "kiosk", "--config", config], capture_output=True, text=True)
    assert (run.returncode, run.stderr) == (2, f"{first} (and 1 more; --check lists them)\n")
    assert second.removeprefix("rumpus: ") in (home / "kiosk.log").read_text()


def test_a_restart_reads_the_config_again_and_outlives_a_bad_one(config, tmp_path, home):
    config.write_text("volume = 10")
    (staff := tmp_path / "staff.py").write_text(STAFF)
    command = [sys.executable, staff, "kiosk", "--size", "640x360", "--config", config]
    subprocess.run(command, env=os.environ | {"PYTHONPATH": "."}, check=True, timeout=120)
    volumes, pins = zip(*map(str.split, (tmp_path / "seen").read_text().splitlines()), strict=True)
    assert volumes == ("10", "20", "20")
    assert len(set(pins)) == 1 and pins[0].isdigit()
    assert "keeping the previous config" in (home / "kiosk.log").read_text()


@pytest.mark.parametrize("command", [[], ["kiosk"]], ids=" ".join)
def test_with_no_display_nothing_runs_unseen(command, monkeypatch):
    if sys.platform != "linux" or os.environ.keys() & {"DISPLAY", "WAYLAND_DISPLAY"}:
        pytest.skip("there is a display")
    brief = [*RUMPUS, *command, "--size", "640x360", "--quit-after", "0"]
    monkeypatch.delenv("SDL_VIDEODRIVER")
    run = subprocess.run(brief, capture_output=True, text=True, timeout=120)
    assert run.returncode == 2
    assert "cannot open a window" in run.stderr
