"""Builds the Windows installer and the portable zip in dist/.

It needs micromamba and NSIS, and on Linux also Wine.
"""

import shutil
import subprocess
from pathlib import Path

from tools.shipping import project
from tools.shipping.licences import NATIVE
from tools.shipping.project import DIST, INSTALLER, NAME, PORTABLE_ZIP, SHIPPING, TITLE, VERSION
from tools.shipping.pythons import WindowsPython, need


def _make_installer(folder: Path) -> None:
    values = {
        "TITLE": TITLE,
        "NAME": NAME,
        "VERSION": VERSION,
        "FOLDER": folder,
        "ICON": folder.with_suffix(".ico"),
        "PANEL": folder.with_suffix(".bmp"),
        "KILOBYTES": sum(file.stat().st_size for file in folder.rglob("*")) // 1024,
        "OUTPUT": INSTALLER,
    }
    defines = [f"-D{name}={value}" for name, value in values.items()]
    strictly = ["-V2", "-WX", "-INPUTCHARSET", "UTF8"]
    subprocess.run(["makensis", *strictly, *defines, SHIPPING / "installer.nsi"], check=True)


def main() -> None:
    work = project.flags(__doc__).parse_args().work
    need("makensis")
    python = WindowsPython(work)
    python.install("speech", "bundle")
    python.run("-m", "tools.shipping.freeze", python.folder)
    DIST.mkdir(exist_ok=True)
    folder = python.folder / NAME
    shutil.make_archive(str(PORTABLE_ZIP.with_suffix("")), "zip", python.folder, NAME)
    shutil.copy(NATIVE / "nsis.txt", folder / "licences" / "native libraries")
    _make_installer(folder)
    project.announce(INSTALLER, PORTABLE_ZIP)


if __name__ == "__main__":
    main()
