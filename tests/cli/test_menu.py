import configparser
import shutil
import subprocess
import sys

import pytest

from game import main

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the menu is a Linux desktop's")


@pytest.fixture
def shared(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "share"))
    return tmp_path / "share"


def added(shared):
    assert main(["menu"]) == 0
    entry = configparser.ConfigParser(interpolation=None)
    entry.read(shared / "applications" / "rumpus-room.desktop", encoding="utf-8")
    return entry["Desktop Entry"]


def test_the_entry_has_its_icon_and_starts_this_copy(shared):
    entry = added(shared)
    assert (shared / "icons/hicolor/scalable/apps" / f"{entry['Icon']}.svg").exists()
    assert entry["Exec"] == f'"{sys.executable}" -P -m game'


def test_a_build_is_named_in_full_whatever_its_folder_is_called(shared, monkeypatch):
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setattr(sys, "executable", '/home/Zoë/my "$5" games/rumpus')
    assert added(shared)["Exec"] == r'"/home/Zoë/my \\"\\$5\\" games/rumpus"'
    if shutil.which("desktop-file-validate"):
        subprocess.run(["desktop-file-validate", *shared.glob("*/*.desktop")], check=True)


def test_removing_it_twice_leaves_only_the_saves(shared):
    added(shared)
    (save := shared / "rumpus-room" / "saves" / "game.json").parent.mkdir(parents=True)
    save.touch()
    assert main(["menu", "--remove"]) == main(["menu", "--remove"]) == 0
    assert [file for file in shared.rglob("*") if file.is_file()] == [save]


def test_a_folder_that_cannot_be_written_is_named(shared, capsys):
    shared.touch()
    assert main(["menu"]) == 2
    assert str(shared) in capsys.readouterr().err


def test_other_systems_are_told_so(shared, monkeypatch, capsys):
    monkeypatch.setattr(sys, "platform", "darwin")
    assert main(["menu"]) == 2
    assert "Linux" in capsys.readouterr().err
    assert not shared.exists()
