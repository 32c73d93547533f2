"""Installs the project each way and plays every game: `python -m tools.shipping.check_install`.

It tries a wheel, a git URL (so commit first) and, if it has been built, the stand-alone folder.
Each is started from outside the checkout, on an Xvfb of its own.
"""

import json
import subprocess
import sys
import tempfile
import venv
from pathlib import Path

from game.shell import catalog
from tests.processes import x_display

PROJECT = Path(__file__).resolve().parents[2]


def _installed(source: str, folder: Path) -> Path:
    venv.create(folder, with_pip=True)
    subprocess.run([folder / "bin" / "pip", "install", "--quiet", source], check=True)
    return folder / "bin" / "rumpus"


def _play_everything(rumpus: Path, display: str) -> None:
    with tempfile.TemporaryDirectory() as home:
        # With nothing on the PATH, the stand-alone build cannot lean on a Python.
        bare = {"PATH": "", "DISPLAY": display, "RUMPUS_HOME": home, "SDL_AUDIODRIVER": "dummy"}

        def run(*arguments: object) -> str:
            return subprocess.check_output(
                [rumpus, *map(str, arguments)], cwd=home, env=bare, text=True
            )

        window = ["--size", "1280x720", "--quit-after"]
        run(*window, 0.5)
        run("kiosk", *window, 3)
        run("simulate", "tom-swift", "--games", 4)
        for game in catalog.names():
            players = "cpu:normal" if catalog.is_solitaire(game) else "cpu:normal,cpu:easy"
            run("play", game, "--players", players, "--seed", 1, "--speed", 1000, *window, 15)
            (save,) = Path(home).glob(f"saves/{game}-*.json")
            result = json.loads(run("replay", save, "--json"))
            assert result["winners"], f"{game} did not reach its end"
            print(f"  {game}: played to the end in {result['moves']} moves")


def main() -> None:
    with tempfile.TemporaryDirectory() as name, x_display() as environment:
        folder = Path(name)
        pip = [sys.executable, "-m", "pip", "--quiet"]
        subprocess.run([*pip, "wheel", "--no-deps", "-w", folder, PROJECT], check=True)
        (wheel,) = folder.glob("*.whl")
        commands = {
            f"wheel, {wheel.stat().st_size / 1e6:.1f} MB": _installed(str(wheel), folder / "wheel"),
            "git URL": _installed(f"git+{PROJECT.as_uri()}", folder / "git"),
            "stand-alone folder": PROJECT / "dist" / "rumpus-room" / "rumpus",
        }
        for way, rumpus in commands.items():
            print(way if rumpus.exists() else f"{way}: not built", flush=True)
            if rumpus.exists():
                _play_everything(rumpus, environment["DISPLAY"])


if __name__ == "__main__":
    main()
