import os
import re
import signal
import subprocess
import sys

import pytest

from game.shell.kiosk.supervisor import LOG_BYTES, back_off, open_log
from tests.processes import RUMPUS, eventually

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="sends POSIX signals")


@pytest.fixture
def kiosk():
    with subprocess.Popen([*RUMPUS, "kiosk", "--size", "640x360"], stdout=subprocess.PIPE) as run:
        yield run
        run.terminate()


def shows(home):
    """The processes that have got as far as drawing."""
    log = home / "kiosk.log"
    return (
        [int(pid) for pid in re.findall(r"process (\d+) is showing", log.read_text())]
        if log.exists()
        else []
    )


@posix_only
@pytest.mark.parametrize(
    ("mishap", "logged"), [("SIGKILL", "status -9"), ("SIGSTOP", "hung"), ("SIGTERM", "a signal")]
)
def test_a_crash_or_a_hang_is_followed_by_a_restart(kiosk, home, mishap, logged):
    (first,) = eventually(lambda: shows(home))
    os.kill(first, getattr(signal, mishap))
    eventually(lambda: len(shows(home)) > 1)
    assert logged in (home / "kiosk.log").read_text()


@posix_only
def test_sigterm_stops_the_kiosk_cleanly(kiosk, home):
    (show,) = eventually(lambda: shows(home))
    kiosk.terminate()
    assert kiosk.wait(60) == 0
    with pytest.raises(ProcessLookupError):
        os.kill(show, 0)
    assert [path.name for path in home.iterdir()] == ["kiosk.log"]


def test_repeated_failures_back_off():
    assert [back_off(n) for n in (1, 2, 3, 4, 9, 5000)] == [0, 1, 2, 4, 60, 60]


def test_the_log_stays_bounded(tmp_path):
    log = open_log(tmp_path / "logs" / "kiosk.log")
    for _ in range(400):
        log.error("x" * 50_000)
    log.handlers[0].close()
    assert LOG_BYTES < sum(p.stat().st_size for p in (tmp_path / "logs").iterdir()) <= 2 * LOG_BYTES
