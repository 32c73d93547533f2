"""Each way of installing the game. Each gives a copy to play, and checks its own removal."""

import configparser
import os
import shlex
import shutil
import subprocess
import sys
import venv
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from tools.shipping.project import INSTALLER, LINUX_ARCHIVE, NAME, PORTABLE_ZIP, PROJECT, TITLE
from tools.shipping.pythons import WindowsPython
from tools.shipping.wine import Wine, windows_path

_LISTING = rf"Software\\Microsoft\\Windows\\CurrentVersion\\Uninstall\\{NAME}"


class Site(NamedTuple):
    """Somebody else's computer."""

    home: Path
    display: str
    work: Path

    @property
    def environment(self) -> dict[str, str]:
        # With nothing on the PATH, a build cannot lean on a Python.
        here = {"HOME": str(self.home), "DISPLAY": self.display}
        return {"PATH": "", "LANG": "C.UTF-8", "SDL_AUDIODRIVER": "dummy", **here}


class Copy(NamedTuple):
    command: Sequence[object]
    """As typed in a terminal."""
    from_menu: Sequence[object]
    """As the desktop starts it."""
    data: Path
    environment: dict[str, str]
    under_wine: bool = False

    def start(self, command: Sequence[object], *arguments: object, **how) -> subprocess.Popen:
        return subprocess.Popen(
            [*map(str, command), *map(self._word, arguments)],
            cwd=self.environment["HOME"],
            env=self.environment,
            stdin=subprocess.DEVNULL,
            **how,
        )

    def run(self, *arguments: object) -> str:
        how = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "encoding": "utf-8"}
        with self.start(self.command, *arguments, errors="replace", **how) as process:
            said, complained = process.communicate()
        assert not process.returncode, f"{arguments} gave {process.returncode}: {complained}"
        assert "Traceback" not in complained, complained
        return said

    def _word(self, argument: object) -> str:
        is_path = isinstance(argument, Path)
        return windows_path(argument) if is_path and self.under_wine else str(argument)

    def saves(self, game: str = "") -> set[Path]:
        return set(self.data.glob(f"saves/{game}*.json"))


@contextmanager
def _in_the_menu(rumpus: Path, site: Site) -> Iterator[Copy]:
    shared = site.home / ".local" / "share"
    copy = Copy([rumpus], [], shared / NAME, site.environment)
    copy.run("menu")
    entry = configparser.ConfigParser(interpolation=None)
    entry.read(shared / "applications" / f"{NAME}.desktop", encoding="utf-8")
    yield copy._replace(from_menu=shlex.split(entry["Desktop Entry"]["Exec"]))
    copy.run("menu", "--remove")
    assert not list(shared.glob(f"**/{NAME}.*")), "the menu entry or its icon was left"


def _pip_install(source: str, site: Site) -> Path:
    venv.create(site.home / "venv", with_pip=True)
    pip = site.home / "venv" / "bin" / "pip"
    subprocess.run([pip, "install", "--quiet", f"{NAME}[speech] @ {source}"], check=True)
    return pip.with_name("rumpus")


def wheel(site: Site):
    pip = [sys.executable, "-m", "pip", "--quiet"]
    subprocess.run([*pip, "wheel", "--no-deps", "-w", site.home, PROJECT], check=True)
    (built,) = site.home.glob("*.whl")
    print(f"  the wheel is {built.stat().st_size / 1e6:.1f} MB")
    return _in_the_menu(_pip_install(built.as_uri(), site), site)


def git_url(site: Site):
    # An older pip takes extras only with a URL that names a host.
    url = PROJECT.as_uri().replace("file://", "git+file://localhost")
    return _in_the_menu(_pip_install(url, site), site)


def linux_archive(site: Site):
    shutil.unpack_archive(LINUX_ARCHIVE, site.home / "Zoë's games")
    return _in_the_menu(site.home / "Zoë's games" / NAME / "rumpus", site)


@contextmanager
def _windows(site: Site) -> Iterator[tuple[Wine, Path]]:
    """A new Windows, and its user's AppData folder."""
    around = site.environment | {"PATH": os.defpath}
    wine = Wine(site.home / "wine", WindowsPython(site.work).home, around)
    (app_data,) = wine.drive.glob("users/*/AppData")
    try:
        yield wine, app_data
    finally:
        wine.shut_down()


def _under_wine(wine: Wine, app_data: Path, folder: Path) -> Copy:
    # `start` gives a program no stdout, as the Start menu does.
    from_menu = ["wine", "start", "/wait", "/unix", folder / f"{TITLE}.exe"]
    data = app_data / "Local" / NAME
    return Copy(["wine", folder / "rumpus.exe"], from_menu, data, wine.environment, True)


@contextmanager
def windows_zip(site: Site) -> Iterator[Copy]:
    with _windows(site) as (wine, app_data):
        folder = wine.drive / "Zoë's games" / NAME
        shutil.unpack_archive(PORTABLE_ZIP, folder.parent)
        yield _under_wine(wine, app_data, folder)


@contextmanager
def windows_installer(site: Site) -> Iterator[Copy]:
    with _windows(site) as (wine, app_data):

        def registry() -> str:
            wine.wait()
            return (wine.drive.parent / "user.reg").read_text(encoding="utf-8")

        wine.run(INSTALLER, "/S")
        folder = app_data / "Local" / "Programs" / TITLE
        (shortcut,) = app_data.glob(f"Roaming/**/Start Menu/Programs/{TITLE}.lnk")
        assert _LISTING in registry(), "it is not among the user's installed apps"
        copy, picture = _under_wine(wine, app_data, folder), site.home / "shelf.png"
        # Wine's `start` can neither wait for a shortcut nor tell how it ended.
        opener = ["wine", "start", "/unix", shortcut]
        copy.start(opener, "--quit-after", 0, "--screenshot", picture).wait()
        wine.wait()
        assert picture.exists(), "the Start menu's entry opened nothing"
        yield copy

        saves = {save: save.read_bytes() for save in copy.saves()}
        (stale := folder / "_internal" / "of-an-older-release.dll").touch()
        wine.run(INSTALLER, "/S")
        assert not stale.exists(), "installing again left an old file"
        wine.run(folder / "uninstall.exe", "/S")
        assert _LISTING not in registry(), "it is still among the installed apps"
        assert not folder.exists() and not shortcut.exists(), "the uninstaller left files"
        assert saves and saves == {save: save.read_bytes() for save in copy.saves()}
        print(f"  installed again, then uninstalled: all {len(saves)} saves stayed")
