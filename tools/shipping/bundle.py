"""Builds dist/rumpus-room/, which needs no Python: `python -m tools.shipping.bundle`.

It needs the `bundle` extra, and builds for the system that it runs on.
"""

import shutil
import sys
from pathlib import Path

import prism
import pygame
import PyInstaller.__main__

from game.engine.files import ASSETS

PROJECT = Path(__file__).resolve().parents[2]
BUILD, FOLDER = PROJECT / "build", PROJECT / "dist" / "rumpus-room"
# Optional imports of our dependencies that a development environment happens to have.
_UNUSED = ("PIL", "scipy", "tkinter", "matplotlib", "pytest", "mypy", "setuptools", "hypothesis")


def _modules() -> list[str]:
    """All of them by name: the games and the commands are imported only when they are wanted."""
    files = (path.relative_to(PROJECT) for path in (PROJECT / "game").rglob("[!_]*.py"))
    return [".".join(file.with_suffix("").parts) for file in files]


def _drop_unused_locales() -> None:
    """Babel brings 30 MB of data for languages that the game does not speak."""
    spoken = {"root", "en", *(path.name for path in (ASSETS / "locale").iterdir())}
    for data in FOLDER.glob("**/babel/locale-data/*.dat"):
        if data.stem not in spoken:
            data.unlink()


def main() -> None:
    BUILD.mkdir(exist_ok=True)
    icon = BUILD / "rumpus-room.png"
    pygame.image.save(pygame.image.load_sized_svg(ASSETS / "shell" / "icon.svg", (256, 256)), icon)
    PyInstaller.__main__.run(
        [
            str(PROJECT / "game" / "__main__.py"),
            "--name=rumpus",
            "--noconfirm",
            "--log-level=WARN",
            f"--paths={PROJECT}",
            f"--add-data={ASSETS}:game/assets",
            # prism finds its compiled parts at run time, where PyInstaller does not look.
            f"--add-binary={Path(prism.__file__).parent / '_native'}:prism/_native",
            "--hidden-import=_cffi_backend",
            f"--workpath={BUILD}",
            f"--specpath={BUILD}",
            f"--distpath={BUILD / 'done'}",
            *([] if sys.platform == "linux" else [f"--icon={icon}"]),
            *(f"--hidden-import={module}" for module in _modules()),
            *(f"--exclude-module={module}" for module in _UNUSED),
        ]
    )
    shutil.rmtree(FOLDER, ignore_errors=True)
    FOLDER.parent.mkdir(exist_ok=True)
    shutil.move(BUILD / "done" / "rumpus", FOLDER)
    _drop_unused_locales()
    entry = ASSETS / "shell" / "rumpus-room.desktop"
    for extra in (PROJECT / "LICENSE", PROJECT / "NOTICES.md", entry, icon):
        shutil.copy(extra, FOLDER)
    print(f"Built {FOLDER}; start it with {FOLDER / 'rumpus'}")


if __name__ == "__main__":
    main()
