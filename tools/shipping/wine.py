"""Running Windows programs on Linux, on a drive of our own."""

import shutil
import subprocess
from collections.abc import Mapping
from pathlib import Path

_OVERRIDES = (
    "ucrtbase=n,b",
    # Nothing may wait in a window, or add to this computer's own menu.
    "winedbg.exe,mscoree,mshtml,winemenubuilder.exe=d",
    # Wine 8's XInput leaves a thread running when SDL unloads it, which now and then faults.
    "xinput1_4,xinput1_3,xinput9_1_0=d",
)


def windows_path(path: Path) -> str:
    return "Z:" + str(path).replace("/", "\\")


class Wine:
    def __init__(self, prefix: Path, windows_python: Path, around: Mapping[str, str]) -> None:
        self.drive = prefix / "drive_c"
        self.variables = {
            "WINEPREFIX": str(prefix),
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": ";".join(_OVERRIDES),
        }
        # Always the same, because Wine finds its server by TMPDIR and the like.
        self.environment = {**around, **self.variables}
        if not self.drive.exists():
            self.run("winecfg", "-v", "win10")
            self.wait()
            # numpy calls parts of Windows' C library that Wine's own lacks.
            shutil.copy(windows_python / "ucrtbase.dll", self.drive / "windows" / "system32")

    def run(self, *command: object) -> None:
        subprocess.run(
            ["wine", *map(str, command)],
            env=self.environment,
            stdin=subprocess.DEVNULL,
            check=True,
        )

    def wait(self) -> None:
        """Until every program on this drive has ended."""
        subprocess.run(["wineserver", "--wait"], env=self.environment, check=True)

    def shut_down(self) -> None:
        """Ends the programs on this drive, and on no other."""
        subprocess.run(["wineserver", "--kill"], env=self.environment, check=False)
        self.wait()
