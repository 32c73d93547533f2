"""Running the real command, and a real X display to run it on."""

import os
import subprocess
import sys
import time
from contextlib import contextmanager

RUMPUS = [sys.executable, "-m", "game"]


def rumpus(*arguments, **environment):
    return subprocess.run(
        [*RUMPUS, *map(str, arguments)],
        capture_output=True,
        text=True,
        env=os.environ | environment,
        timeout=300,
    )


def eventually(condition, patience=90):
    deadline = time.monotonic() + patience
    while not (result := condition()):
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.05)
    return result


@contextmanager
def x_display(size="1920x1080"):
    """Start an Xvfb of our own, and give the environment that uses it."""
    command = [
        "Xvfb",
        "-displayfd",
        "1",
        "-screen",
        "0",
        f"{size}x24",
        "-nolisten",
        "tcp",
        "-noreset",
    ]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        try:
            number = int(server.stdout.readline())
            yield os.environ | {"DISPLAY": f":{number}", "SDL_VIDEODRIVER": "x11"}
        finally:
            server.terminate()
