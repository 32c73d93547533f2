import errno
import os

import pytest

from game.engine import saves
from game.engine.autosave import Autosave
from game.engine.data_folder import DataFolder
from game.engine.settings import Settings
from game.engine.thinking import finish
from game.shell import catalog
from tests.shells import played, store


@pytest.fixture
def heard():
    return []


@pytest.fixture
def data(home, heard):
    return DataFolder(home, lambda notice: heard.append(notice.words))


def move_and_save(match, autosave):
    match.play(finish(match.think("normal")))
    autosave.save()
    autosave.wait()


def moves_in(data):
    return sorted(len(saves.load(p, catalog.find_game).records) for p, *_ in data.saves.games())


def test_settings_persist(data):
    settings = Settings(volume=20, speed=1.5, large_text=True)
    data.save_settings(settings)
    assert data.load_settings() == settings


@pytest.mark.parametrize("content", ["", '{"volume": 3', '{"volume": "loud"}', '{"version": 2}'])
def test_bad_settings_are_reported_and_outlive_the_next_change(data, home, heard, content):
    home.mkdir()
    (home / "settings.json").write_text(content)
    assert data.load_settings() == Settings()
    assert "settings.json" in heard[0]
    data.save_settings(Settings(volume=10))
    assert [path.read_text() for path in home.glob("settings-unreadable-*")] == [content]


def test_a_bad_save_is_reported_once_and_hides_no_good_one(data, home, heard):
    good = store(played("marathon", 5), home, "good")
    (home / "saves" / "bad.json").write_text("{")
    data.saves.games()
    assert [path for path, *_ in data.saves.games()] == [good]
    assert len(heard) == 1
    assert "bad.json" in heard[0]


@pytest.mark.parametrize("cause", [errno.ENOSPC, errno.EROFS])
def test_a_disk_that_takes_nothing_gives_a_warning_and_spoils_no_save(
    data, heard, monkeypatch, cause
):
    match = played("marathon", 5)
    autosave = Autosave(match, data.saves.path)
    move_and_save(match, autosave)

    def refuse(_):
        raise OSError(cause, os.strerror(cause))

    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", refuse)
        move_and_save(match, autosave)
        move_and_save(match, autosave)
    assert autosave.trouble == f"Not saved: {os.strerror(cause)}. You can play on."
    assert moves_in(data) == [6]
    assert len(list(data.saves.path.iterdir())) == 1
    move_and_save(match, autosave)
    assert (moves_in(data), autosave.trouble) == ([9], "")


def test_two_copies_that_resume_one_game_each_keep_their_own(data, home):
    path = store(played("marathon", 5), home, "shared")
    matches = [saves.load(path, catalog.find_game) for _ in range(2)]
    autosaves = [Autosave(match, data.saves.path, path) for match in matches]
    for copy in (0, 1, 0, 1, 1):
        move_and_save(matches[copy], autosaves[copy])
    assert moves_in(data) == [7, 8]


def test_a_file_resumed_from_elsewhere_is_left_alone(data, tmp_path):
    path = store(match := played("marathon", 5), tmp_path / "elsewhere", "sent")
    before = path.read_bytes()
    move_and_save(match, Autosave(match, data.saves.path, path))
    assert path.read_bytes() == before
    assert moves_in(data) == [6]
