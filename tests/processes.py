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
        encoding="utf-8",
        env=os.environ | {"PYTHONIOENCODING": "utf-8"} | environment,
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
    command = f"Xvfb -displayfd 1 -screen 0 {size}x24 -nolisten tcp -noreset".split()
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        try:
            number = int(server.stdout.readline())
            yield os.environ | {"DISPLAY": f":{number}", "SDL_VIDEODRIVER": "x11"}
        finally:
            server.terminate()


@contextmanager
def speech_server(folder):
    """Start a speech-dispatcher of our own, with no loudspeaker.

    Gives the process, and the variables that lead to it and to no screen reader.
    """
    (folder / ".libao").write_text("default_driver=null\n")
    (folder / "speechd.conf").write_text(
        'LogLevel 5\nAudioOutputMethod "libao"\n'
        'AddModule "espeak-ng" "sd_espeak-ng" "/etc/speech-dispatcher/modules/espeak-ng.conf"\n'
    )
    socket = folder / "socket"
    leads = {
        "SPEECHD_ADDRESS": f"unix_socket:{socket}",
        "DBUS_SESSION_BUS_ADDRESS": f"unix:path={folder / 'no-bus'}",
    }
    own = dict.fromkeys(("HOME", "XDG_RUNTIME_DIR", "XDG_CACHE_HOME"), str(folder))
    command = ["speech-dispatcher", "-s", "-t", "0", "-c", "unix_socket", "-S", socket]
    command += ["-C", folder, "-L", folder, "-P", folder / "pid"]
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(command, env=os.environ | leads | own, **quiet) as server:
        try:
            eventually(socket.exists)
            yield server, leads
        finally:
            server.terminate()
