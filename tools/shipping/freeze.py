"""Makes a folder that needs no Python. `windows` and `linux` run this in a clean Python.

It needs the `bundle` and `speech` extras, and builds for the system that it runs on.
"""

import shutil
import sys
from importlib.util import find_spec
from pathlib import Path

import PyInstaller.__main__
from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.utils.hooks import copy_metadata

from game.engine import language
from game.engine.assets import ASSETS
from tools.shipping import licences, windows_art
from tools.shipping.project import NAME, PROJECT, TITLE, VERSION

_WINDOWS = sys.platform == "win32"
# Optional imports of our libraries. The game has no use for a network, and readline is GPL.
_UNUSED = (
    *("PIL", "setuptools", "pkg_resources", "distutils", "pytest", "tkinter", "sqlite3"),
    *("ssl", "_hashlib", "readline", "curses", "pydoc_data", "pygame.docs", "pygame.examples"),
)
# Every system has its own, and on Linux a graphics driver fails beside another copy.
_OF_THE_SYSTEM = ("api-ms-win-", "ucrtbase.", "libstdc++.", "libgcc_s.")

Entry = tuple[str, str, str]
"""PyInstaller's: a name in the build, its source and its kind."""


def _modules() -> list[str]:
    """All of them by name: the games and the commands are imported only when they are wanted."""
    files = (path.relative_to(PROJECT) for path in (PROJECT / "game").rglob("[!_]*.py"))
    return [".".join(file.with_suffix("").parts) for file in files]


def _speech_libraries() -> list[tuple[str, str]]:
    """prism adds their folder to its path as it starts, which PyInstaller cannot follow."""
    native = Path(find_spec("prism").origin).with_name("_native")
    return [(str(file), "prism/_native") for file in native.iterdir() if file.suffix != ".lib"]


def _is_wanted(data: Path) -> bool:
    if data.parent.name == "locale-data" and data.suffix == ".dat":
        return data.stem in ("root", *language.available())
    return data.suffix not in (".po", ".pot")


def _windows_details(work: Path) -> dict[str, object]:
    """The icon, and the name that the taskbar and Task Manager show."""
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*map(int, VERSION.split(".")), 0)
    words = {"FileDescription": TITLE, "ProductName": TITLE, "ProductVersion": VERSION}
    table = info.StringTable("040904B0", [info.StringStruct(*pair) for pair in words.items()])
    in_english = info.VarFileInfo([info.VarStruct("Translation", [0x409, 1200])])
    return {
        "icon": str(work / f"{NAME}.ico"),
        "version": info.VSVersionInfo(
            info.FixedFileInfo(numbers, numbers), [info.StringFileInfo([table]), in_english]
        ),
    }


def assemble(work: Path) -> None:
    """The body of PyInstaller's spec file."""
    found = Analysis(
        [str(PROJECT / "game" / "__main__.py")],
        pathex=[str(PROJECT)],
        binaries=_speech_libraries(),
        # A crash report names these two with their versions.
        datas=[(str(ASSETS), "game/assets"), *copy_metadata("pygame-ce"), *copy_metadata("pymunk")],
        hiddenimports=[*_modules(), "_cffi_backend"],
        excludes=list(_UNUSED),
    )
    owner = licences.owners()
    binaries: list[Entry] = [
        (name, source, kind)
        for name, source, kind in found.binaries
        if Path(source) in owner and not Path(name).name.startswith(_OF_THE_SYSTEM)
    ]
    left = sorted({Path(name).name for name, *_ in set(found.binaries) - set(binaries)})
    print("Left to the system:", ", ".join(name for name in left if "api-ms" not in name))
    data = [entry for entry in found.datas if _is_wanted(Path(entry[0]))]

    code = PYZ(found.pure)
    details = _windows_details(work) if _WINDOWS else {}
    # On Windows a program either always opens a console or never has one, so there is one of each.
    consoles = {"rumpus": True, TITLE: False} if _WINDOWS else {"rumpus": True}
    programs = [
        EXE(code, found.scripts, exclude_binaries=True, name=name, console=console, **details)
        for name, console in consoles.items()
    ]
    COLLECT(*programs, binaries, data, name=NAME)

    sources = [Path(source) for _, source, _ in (*found.scripts, *found.pure, *binaries, *data)]
    libraries = {Path(source) for _, source, kind in binaries if kind == "BINARY"}
    libraries -= {Path(source) for source, _ in _speech_libraries()}
    licences.write(licences.parts_of(sources, libraries, owner), work / NAME / "licences")


def main(work: Path) -> None:
    shutil.rmtree(work / NAME, ignore_errors=True)
    if _WINDOWS:
        windows_art.save_icon(work / f"{NAME}.ico")
        windows_art.save_panel(work / f"{NAME}.bmp")
    spec = work / f"{NAME}.spec"
    call = f"from tools.shipping.freeze import Path, assemble\nassemble(Path({str(work)!a}))\n"
    spec.write_text(call, encoding="utf-8")
    folders = [f"--workpath={work / 'pyinstaller'}", f"--distpath={work}"]
    PyInstaller.__main__.run([str(spec), "--noconfirm", "--clean", "--log-level=WARN", *folders])


if __name__ == "__main__":
    main(Path(sys.argv[1]))
