"""Games are known by their ids and their own times, whatever happens to their files."""

import json
import os
import shutil
import time
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest

from game.alphabok.moves import Learn
from game.engine import saves
from game.engine.autosave import Autosave
from game.engine.save_folder import SaveFolder
from game.engine.thinking import finish
from game.shell import catalog
from tests.shells import played, store

FORMAT_1 = Path(__file__).parents[1] / "fixtures" / "saves-v1"
YEAR = 366 * 86400


@pytest.fixture
def heard():
    return []


@pytest.fixture
def folder(home, heard):
    (home / "saves").mkdir(parents=True)
    return SaveFolder(home / "saves", heard.append)


def names(folder):
    return [saved.path.stem for saved in folder.games()]


def window_on(path):
    match = saves.load(path, catalog.find_game)
    autosave = Autosave(match, path.parent, path)

    def save(moves=0, level="normal"):
        for _ in range(moves):
            match.play(finish(match.think(level)))
        match.seconds += 1
        autosave.save()
        autosave.wait()

    save()
    return save


def moves_listed(folder):
    return [saved.summary.result.moves for saved in folder.games()]


def test_the_order_is_that_of_the_last_moves_whatever_the_files_dates(folder, home):
    paths = [store(played("marathon", 5, seed=n), home, f"game {n}") for n in range(3)]
    for age, path in enumerate(paths):
        os.utime(path, (time.time() + YEAR - age * 1000,) * 2)
    assert names(folder) == ["game 2", "game 1", "game 0"]


def test_format_1_games_keep_their_order_when_the_folder_is_copied(folder):
    stamped = ["marathon-20260301-120000-aaaaaa", "tom-swift-20260302-120000-bbbbbb"]
    for name, source in zip(reversed(stamped), ("tom-swift", "marathon"), strict=True):
        shutil.copyfile(FORMAT_1 / f"{source}-midway.json", folder.path / f"{name}.json")
    assert names(folder) == stamped[::-1]
    assert folder.games()[0].summary.started == datetime(2026, 3, 2, 12).astimezone(UTC)


def test_a_game_played_under_a_clock_set_to_next_year_does_not_stay_the_latest(folder, home):
    match = played("marathon", 5)
    match.last_move += timedelta(days=365)
    store(match, home, "future")
    store(played("marathon", 6), home, "today")
    assert names(folder) == ["today", "future"]


@pytest.mark.parametrize("version", [1, 2])
def test_a_copy_of_a_win_counts_once_and_goes_when_the_game_is_deleted(folder, home, version):
    path = store(played("marathon"), home, "win")
    if version == 1:
        shutil.copyfile(FORMAT_1 / "marathon-finished.json", path)
    shutil.copyfile(path, path.with_stem("win (1)"))
    assert len(folder.games()) == 1
    folder.discard(folder.games()[0])
    assert list(folder.path.iterdir()) == []


def test_an_earlier_copy_is_the_same_game_but_one_played_another_way_is_not(folder, home):
    path = store(played("marathon", 1), home, "game")
    shutil.copyfile(path, copy := path.with_stem("backup"))
    window_on(path)(12)
    assert names(folder) == ["game"]
    window_on(copy)(20, "random")
    assert names(folder) == ["backup", "game"]


@pytest.mark.parametrize("idle_closes_first", [False, True])
def test_an_idle_second_window_neither_forks_the_game_nor_comes_first(
    folder, home, idle_closes_first
):
    path = store(played("marathon", 5), home, "game")
    busy, idle = window_on(path), window_on(path)
    if idle_closes_first:
        idle()
    busy(3)
    idle()
    assert moves_listed(folder) == [8]
    assert len(list(folder.path.iterdir())) == 1


def test_an_idle_window_does_not_bring_back_a_deleted_game(folder, home):
    path = store(played("marathon", 5), home, "game")
    idle = window_on(path)
    path.unlink()
    idle()
    assert folder.games() == []


def test_touching_or_restoring_a_save_in_play_does_not_fork_it(folder, home):
    path = store(played("marathon", 5), home, "game")
    save = window_on(path)
    os.utime(path, (time.time() + 5,) * 2)
    save(1)
    shutil.copyfile(path, home / "moved")
    (home / "moved").replace(path)
    save(1)
    assert (moves_listed(folder), list(folder.path.iterdir())) == ([7], [path])


def test_hidden_files_are_passed_over_and_many_bad_ones_get_one_plain_line(folder, heard):
    for number in range(100):
        (folder.path / f"._game{number}.json").write_bytes(b"\x00\x05\x16\x07")
    assert (folder.games(), heard) == ([], [])
    for number in range(100):
        (folder.path / f"game{number:02}.json").write_text("{")
    folder.games()
    (notice,) = heard
    assert notice.words == (
        "100 files among the saved games cannot be opened, such as game00.json. "
        "They have been left as they are."
    )
    assert len(notice.details) == 100


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ('{"version": 2, "game": 7}', "is damaged"),
        ('{"version": 3}', "was saved by a newer Rumpus Room"),
        (" " * 10_000_001, "is too large"),
    ],
    ids=range(3),
)
def test_the_screen_gets_plain_words_and_the_terminal_the_details(folder, heard, content, words):
    (folder.path / "mine.json").write_text(content)
    folder.games()
    assert heard[0].words.startswith(f"mine.json {words}")
    assert "`" not in heard[0].words
    assert str(folder.path) in heard[0].details[0]


def test_a_game_that_has_grown_past_the_limit_leaves_its_last_good_save(folder, home):
    match = played("alphabok", 3)
    autosave = Autosave(match, folder.path)
    autosave.save()
    match.play(Learn(("zzzzzzzzzzzz",) * 700_000))
    autosave.save()
    autosave.wait()
    assert "too long" in autosave.trouble
    assert len(saves.load(autosave.path, catalog.find_game).records) == 3


@pytest.mark.parametrize("seed", [0, 2**64])
def test_the_largest_seed_is_written_and_read(home, seed):
    path = store(played("marathon", 3, seed=seed), home, "game")
    assert (
        saves.load(path, catalog.find_game).seed
        == json.loads(path.read_bytes())["chance"]["seed"]
        == seed
    )
