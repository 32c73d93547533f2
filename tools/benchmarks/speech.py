"""What speech costs a frame: `python -m tools.benchmarks.speech`.

Computers play each race for 20 seconds at 1920x1080, with speech off and then in Screen reader
mode. It needs Linux, Xvfb, speech-dispatcher and a machine that is doing nothing else.
"""

import statistics
import subprocess
import tempfile
from pathlib import Path

from game.engine.data_folder import DataFolder
from game.engine.settings import Settings, SpeechMode
from tests.processes import RUMPUS, speech_server, x_display


def frames(game: str, mode: SpeechMode, environment: dict[str, str]) -> list[float]:
    with tempfile.TemporaryDirectory() as home:
        DataFolder(Path(home), print).save_settings(Settings(speech=mode))
        log = Path(home) / "frames.txt"
        command = [*RUMPUS, "play", game, "--players", "cpu:normal,cpu:normal", "--seed", "1"]
        command += ["--size", "1920x1080", "--quit-after", "20", "--frame-log", str(log)]
        subprocess.run(command, env=environment | {"RUMPUS_HOME": home}, check=True)
        # The first frame makes the board's pictures, before anything is said.
        return [float(line) for line in log.read_text().split()[1:]]


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        speech_server(Path(folder)) as (_, leads),
        x_display() as display,
    ):
        environment = display | leads | {"SDL_AUDIODRIVER": "dummy"}
        for game in ("marathon", "tom-swift"):
            for mode in ("off", "screen_reader"):
                times = frames(game, mode, environment)
                middle, late = statistics.median(times), statistics.quantiles(times, n=100)[-1]
                print(
                    f"{game:<10} {mode:<14} {len(times):>5} frames: median {middle:.1f} ms, "
                    f"99th percentile {late:.1f} ms, longest {max(times):.0f} ms",
                    flush=True,
                )


if __name__ == "__main__":
    main()
