"""What is being shipped, and where it is built. The builders need only the standard library."""

import tomllib
from argparse import ArgumentParser
from pathlib import Path

PROJECT = Path(__file__).resolve().parents[2]
SHIPPING, DIST = PROJECT / "tools" / "shipping", PROJECT / "dist"
_ABOUT = tomllib.loads((PROJECT / "pyproject.toml").read_text(encoding="utf-8"))["project"]

TITLE, NAME, VERSION = "Rumpus Room", _ABOUT["name"], _ABOUT["version"]
INSTALLER = DIST / f"{NAME}-{VERSION}-windows-setup.exe"
PORTABLE_ZIP = DIST / f"{NAME}-{VERSION}-windows.zip"
LINUX_ARCHIVE = DIST / f"{NAME}-{VERSION}-linux.tar.gz"


def requirements(*extras: str) -> list[str]:
    optional = _ABOUT["optional-dependencies"]
    return [*_ABOUT["dependencies"], *(needed for extra in extras for needed in optional[extra])]


def flags(about: str | None) -> ArgumentParser:
    parser = ArgumentParser(description=about)
    parser.add_argument(
        "--work",
        type=lambda folder: Path(folder).resolve(),
        default=PROJECT / "build",
        metavar="FOLDER",
        help="where the Pythons, Wine's drive and half-made files are kept; default: build",
    )
    return parser


def announce(*built: Path) -> None:
    for file in built:
        print(f"Built {file} ({file.stat().st_size / 1e6:.0f} MB)")
