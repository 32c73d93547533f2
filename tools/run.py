"""Sets the project up in .venv the first time, then starts the game or its tests.

    python3 tools/run.py [ARGUMENTS OF rumpus]
    python3 tools/run.py test [ARGUMENTS OF pytest]

It needs nothing but Python itself.
"""

import compileall
import os
import subprocess
import sys
import venv
from pathlib import Path

PROJECT = Path(__file__).resolve().parents[1]
VENV = PROJECT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def set_up(extras: str) -> None:
    """Install, unless that was done for this very pyproject.toml."""
    wanted = (PROJECT / "pyproject.toml").read_bytes()
    receipt = VENV / f"installed{extras}"
    if receipt.exists() and receipt.read_bytes() == wanted:
        return
    print("Setting up Rumpus Room in .venv. This happens once.", file=sys.stderr)
    venv.create(VENV, with_pip=True, symlinks=os.name != "nt")
    pip = [PYTHON, "-m", "pip", "--quiet", "--disable-pip-version-check"]
    if subprocess.call([*pip, "install", "-e", f".{extras}"], cwd=PROJECT, stdout=sys.stderr):
        sys.exit("The set-up failed; pip's message is above.")
    compileall.compile_dir(PROJECT / "game", quiet=1)
    receipt.write_bytes(wanted)


def main(arguments: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Rumpus Room needs Python 3.11 or later.")
    if arguments[:1] == ["test"]:
        set_up("[dev]")
        return subprocess.call([PYTHON, "-m", "pytest", "-n", "auto", *arguments[1:]], cwd=PROJECT)
    set_up("")
    command = [str(PYTHON), "-m", "game", *arguments]
    if os.name == "nt":
        return subprocess.call(command)
    # Becoming the game lets signals, such as a service manager's SIGTERM, reach it.
    return os.execv(PYTHON, command)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
