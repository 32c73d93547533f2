"""Clean Pythons from conda-forge, so that a build owes nothing to the computer that made it.

Each of their libraries comes with its licence, and the Linux one runs on old distributions.
"""

import os
import shutil
import subprocess
import sys
from collections.abc import Mapping
from pathlib import Path

from tools.shipping.project import PROJECT, requirements
from tools.shipping.wine import Wine, windows_path

# Under Wine 8, the `platform` module of Python 3.12 aborts.
_PYTHON = "python=3.11"


def need(*programs: str) -> None:
    if missing := [program for program in programs if not shutil.which(program)]:
        sys.exit(f"Not on the PATH: {', '.join(missing)}. See docs/installing.md.")


class Python:
    def __init__(self, folder: Path, platform: str, program: str) -> None:
        self.folder, self.home = folder, folder / "python"
        self._command = [str(self.home / program)]
        self._environment = {"PYTHONNOUSERSITE": "1"}
        if not (self.home / program).exists():
            need("micromamba")
            create = ["micromamba", "create", "--yes", "--quiet", "--prefix", self.home]
            source = ["--platform", platform, "--override-channels", "--channel", "conda-forge"]
            subprocess.run([*create, *source, _PYTHON, "pip"], check=True)

    def call(self, *arguments: object, environment: Mapping[str, str] = os.environ) -> int:
        """Run it in the project's folder, and give its exit status."""
        with subprocess.Popen(
            [*self._command, *map(self._spelled, arguments)],
            cwd=PROJECT,
            env={**environment, **self._environment},
            stdin=subprocess.DEVNULL,
            # Under Wine, Python will not start if its output is a file of Linux's.
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
        ) as process:
            while output := process.stdout.read1():
                sys.stdout.buffer.write(output)
                sys.stdout.flush()
        return process.returncode

    def run(self, *arguments: object) -> None:
        if self.call(*arguments):
            sys.exit("That step failed; its message is above.")

    def install(self, *extras: str) -> None:
        quietly = ("--quiet", "--no-warn-script-location", "--disable-pip-version-check")
        self.run("-m", "pip", "install", *quietly, "--no-compile", *requirements(*extras))

    def _spelled(self, argument: object) -> str:
        return str(argument)


class LinuxPython(Python):
    def __init__(self, work: Path) -> None:
        super().__init__(work / "linux", "linux-64", "bin/python")


class WindowsPython(Python):
    """Anywhere but on Windows, it runs under Wine."""

    def __init__(self, work: Path) -> None:
        super().__init__(work / "windows", "win-64", "python.exe")
        libraries = self.home / "Library" / "bin"
        if sys.platform == "win32":
            self._environment["PATH"] = f"{self.home};{libraries};{os.environ['PATH']}"
        else:
            need("wine")
            self._command.insert(0, "wine")
            self._environment |= Wine(self.folder / "wine", self.home, os.environ).variables
            self._environment["WINEPATH"] = windows_path(libraries)
            # On Linux, micromamba puts pip where a Linux Python would look for it.
            if (astray := self.home / "lib").exists():
                (packages,) = astray.glob("python*/site-packages")
                shutil.copytree(packages, self.home / "Lib" / "site-packages", dirs_exist_ok=True)
                shutil.rmtree(astray)

    def _spelled(self, argument: object) -> str:
        under_wine = isinstance(argument, Path) and sys.platform != "win32"
        return windows_path(argument) if under_wine else str(argument)
