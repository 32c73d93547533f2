"""`rumpus menu`: the game's entry in a Linux desktop's menu, by the freedesktop.org standards."""

import re
import sys
from argparse import Namespace
from pathlib import Path

import platformdirs

from game.engine.errors import BadInput
from game.engine.files import ASSETS, blaming, write_atomically


def menu(flags: Namespace) -> None:
    if sys.platform in ("win32", "darwin"):
        raise BadInput("menu is for Linux desktops; on Windows, the installer adds the entry")
    shared = platformdirs.user_data_path()
    entry = shared / "applications" / "rumpus-room.desktop"
    icon = shared / "icons" / "hicolor" / "scalable" / "apps" / "rumpus-room.svg"
    if flags.remove:
        for file in (entry, icon):
            with blaming(file):
                file.unlink(missing_ok=True)
        print("Rumpus Room is out of the menu. Its saved games stay.")
        return
    with blaming(icon):
        write_atomically(icon, (ASSETS / "shell" / "icon.svg").read_bytes())
    with blaming(entry):
        write_atomically(entry, _entry().encode())
    print(f"Rumpus Room is in the menu, as {entry}")


def _entry() -> str:
    """It names this very copy in full, because a menu's PATH has no virtual environment in it."""
    frozen = getattr(sys, "frozen", False)
    # -P keeps a folder called "game" in the player's home from being taken for ours.
    command = _quoted(Path(sys.executable)) + ("" if frozen else " -P -m game")
    template = (ASSETS / "shell" / "rumpus-room.desktop").read_text(encoding="utf-8")
    return template.replace("Exec=rumpus", f"Exec={command}")


def _quoted(program: Path) -> str:
    """Escaped once as an argument, and again as a value in the file."""
    argument = re.sub(r'["`$\\]', r"\\\g<0>", str(program)).replace("%", "%%")
    return '"' + argument.replace("\\", "\\\\").replace("\n", "\\n") + '"'
