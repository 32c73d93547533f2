"""The system's voice, against a speech-dispatcher that the test starts."""

import shutil
import signal
import subprocess
import sys
import tempfile
from pathlib import Path
from types import SimpleNamespace

import pygame
import pytest

from game.ui.speech_voice import SystemVoice
from tests.driver import Driver
from tests.processes import eventually, rumpus, speech_server
from tests.shells import open_home


def with_the_systems_voice(home):
    driver = Driver((320, 180), "keyboard")
    driver.app.speech.voice = SystemVoice()
    open_home(driver, home)
    driver.key(pygame.K_F2)
    return driver


@pytest.mark.skipif(not shutil.which("speech-dispatcher"), reason="needs speech-dispatcher")
def test_words_arrive_in_the_right_voice_and_frames_never_wait_for_them(home, monkeypatch):
    # pytest's own folders can be too long a path for a socket.
    with tempfile.TemporaryDirectory() as folder, speech_server(Path(folder)) as (server, leads):
        for name, value in leads.items():
            monkeypatch.setenv(name, value)

        def received(words):
            return words.encode() in (Path(folder) / "speech-dispatcher.log").read_bytes()

        driver = with_the_systems_voice(home)
        try:
            eventually(lambda: received("Queueing message |The shelf. Choose a game.|"))
            assert received("SET SELF SYNTHESIS_VOICE English")

            server.send_signal(signal.SIGSTOP)
            for _ in range(30):
                driver.key(pygame.K_TAB)
                driver.wait(1 / 60)
                driver.app.paint()
            driver.app.switch_language("es")
            driver.app.speech.say("¿Qué tal, señor?")
            assert not received("señor")
            server.send_signal(signal.SIGCONT)

            eventually(lambda: received("Queueing message |¿Qué tal, señor?|"))
            assert received("SET SELF SYNTHESIS_VOICE Spanish")
        finally:
            server.send_signal(signal.SIGCONT)
            driver.app.speech.voice.close()


def _no_backend():
    raise ValueError("Invalid or unsupported backend")


_MUTE_SYSTEM = SimpleNamespace(
    Context=lambda: SimpleNamespace(create_best=_no_backend), PrismError=RuntimeError
)


@pytest.mark.parametrize(
    ("library", "advice"), [(None, "pip install prismatoid"), (_MUTE_SYSTEM, "No voice was found")]
)
def test_with_no_voice_one_line_says_how_to_get_one(library, advice, home, monkeypatch):
    monkeypatch.setitem(sys.modules, "prism", library)
    driver = with_the_systems_voice(home)
    eventually(lambda: driver.app.speech.voice.missing)
    driver.wait(0.1)
    assert driver.says(advice) and not driver.app.speech.busy
    driver.wait(8, step=1)
    assert not driver.says(advice)


def test_the_library_is_not_imported_until_there_is_something_to_say():
    check = "import sys, game.ui.window; sys.exit('prism' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check], capture_output=True).returncode == 0


def test_the_transcript_is_written_with_speech_off(tmp_path):
    path = tmp_path / "said.txt"
    path.write_text("from an earlier run\n")
    flags = "--size", "640x360", "--mute", "--speed", 50, "--quit-after", 1, "--transcript", path
    done = rumpus("play", "marathon", "--players", "Zoë,Ben", "--seed", 1, *flags)
    assert done.returncode == 0, done.stderr
    assert path.read_text("utf-8").startswith("Zoë spins ")
