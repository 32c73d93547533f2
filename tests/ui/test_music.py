"""The music: when it plays, and what can be measured of the recordings."""

import json
import os
import subprocess
import sys
from unittest import mock

import numpy as np
import pygame
import pytest
from pygame import mixer

from game.engine.data_folder import DataFolder
from game.engine.files import ASSETS
from game.engine.settings import Settings
from tests.driver import Driver
from tests.processes import RUMPUS, eventually
from tests.shells import open_home, open_kiosk, played
from tools.sound.synth import RATE, mean_loudness
from tools.sound.tunes import alphabok, den, marathon, tom_swift
from tools.sound.tunes.score import notes_of, voicing

SCORES = {"den": den, "tom_swift": tom_swift, "marathon": marathon, "alphabok": alphabok}
WHITE_KEYS = {0, 2, 4, 5, 7, 9, 11}


@pytest.fixture
def driver():
    driver = Driver((480, 270))
    driver.app.sound.open()
    yield driver
    driver.app.sound.close()


@pytest.fixture
def loaded():
    """The tunes that the mixer has been given so far."""
    with mock.patch.object(mixer.music, "load", wraps=mixer.music.load) as load:
        yield lambda: [call.args[0].stem for call in load.call_args_list]


def recording(name):
    return pygame.sndarray.array(mixer.Sound(ASSETS / "music" / f"{name}.ogg")) / 2**15


@pytest.mark.parametrize("game", ["tom_swift", "marathon", "alphabok"])
def test_a_games_tune_plays_on_through_its_dialogs_and_rulebook(game, driver, home, loaded):
    shell = open_home(driver, home)
    driver.wait(2)
    shell.play(played(game, 0))
    driver.wait(2)
    driver.scene.back()
    for door in ("Settings", "Done", "Rules"):
        driver.choose(door)
        driver.wait(1)
    assert loaded() == ["den", game] and mixer.music.get_busy()
    shell.show_shelf()
    driver.wait(2)
    assert loaded() == ["den", game, "den"]


def test_the_arcade_has_tom_swifts_tune(driver, home, loaded):
    open_home(driver, home).open_toy()
    driver.wait(1)
    assert loaded() == ["tom_swift"]


def test_one_tune_fades_out_before_the_next_fades_in(driver, loaded):
    music, levels = driver.app.music, []
    music.follow("den", 0)
    music.follow("den", 5)
    full = mixer.music.get_volume()
    for _ in range(150):
        music.follow("marathon", 1 / 60)
        levels.append(mixer.music.get_volume())
    assert loaded() == ["den", "marathon"]
    assert min(levels) == 0 and levels[-1] == full == pytest.approx(0.35, abs=0.01)
    assert np.abs(np.diff([full, *levels])).max() < full / 10


def test_a_glance_at_another_screen_does_not_restart_the_tune(driver, loaded):
    for tune, seconds in [("den", 0), ("den", 5), ("marathon", 0.3), ("den", 5)]:
        driver.app.music.follow(tune, seconds)
    assert loaded() == ["den"]


@pytest.mark.parametrize(("down", "up"), [("Quieter music", "Louder music"), ("Quieter", "Louder")])
def test_either_volume_at_nothing_stops_the_stream(down, up, driver, home):
    shell = open_home(driver, home)
    driver.wait(2)
    driver.choose("Settings")
    for _ in range(7):
        driver.choose(down)
    driver.wait(1)
    assert not mixer.music.get_busy() and driver.says("Off")
    driver.choose(up)
    driver.wait(2)
    assert mixer.music.get_busy() and mixer.music.get_volume() > 0
    assert shell.data.load_settings() == driver.app.settings


def test_a_fade_does_not_redraw_a_waiting_screen(driver, home):
    driver.app.settings.music_volume = 0
    open_home(driver, home)
    driver.wait(5)
    still = driver.app.canvas
    driver.app.settings.music_volume = 50
    driver.wait(2)
    assert mixer.music.get_busy() and driver.app.canvas is still


def test_the_kiosk_plays_no_music(driver, loaded):
    open_kiosk(driver, volume=100).start("marathon", 1)
    driver.wait(2)
    assert not loaded()


def test_with_no_audio_device_there_is_no_music(home, loaded, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none")
    driver = Driver((480, 270))
    driver.app.sound.open()
    open_home(driver, home)
    driver.wait(2)
    assert not loaded()


def test_settings_from_before_the_music_open_whole(home):
    old = {"version": 1, "volume": 20, "fullscreen": True, "speed": 1.5}
    old |= {"reduced_motion": True, "large_text": True, "steady_hand": True}
    home.mkdir()
    (home / "settings.json").write_text(json.dumps(old))
    assert DataFolder(home, pytest.fail).load_settings() == Settings(**old, music_volume=50)


@pytest.mark.skipif(sys.platform == "win32", reason="there, SDL lets nobody read its open file")
def test_the_real_program_sends_the_dens_tune_to_the_speakers(driver, tmp_path):
    output = tmp_path / "speakers.raw"
    disk = os.environ | {"SDL_AUDIODRIVER": "disk", "SDL_DISKAUDIOFILE": str(output)}

    def heard():
        samples = np.fromfile(output, np.int16) if output.exists() else np.zeros(0)
        left = np.trim_zeros(samples[::2].astype(float), "f")
        return [left[RATE : 2 * RATE]] if len(left) > 2 * RATE else None

    with subprocess.Popen([*RUMPUS, "--size", "640x360"], env=disk) as program:
        try:
            [second] = eventually(heard)
        finally:
            program.terminate()
    tune = recording("den")[: 8 * RATE, 0]
    likeness = np.fft.irfft(np.fft.rfft(tune) * np.fft.rfft(second, len(tune)).conj())
    passage = tune[likeness.argmax() :][:RATE]
    assert np.corrcoef(second, passage)[0, 1] > 0.8


@pytest.mark.parametrize("name", SCORES)
def test_a_recording_is_whole_level_and_joins_up(name, driver):
    wave = recording(name)
    assert 70 <= len(wave) / RATE <= 120
    assert len(wave) == round(SCORES[name].TUNE.seconds * RATE)
    assert np.abs(wave).max() < 0.7
    assert 20 * np.log10(mean_loudness(wave)) == pytest.approx(-30, abs=0.5)
    assert np.abs(wave[0] - wave[-1]).max() < 0.005


def test_the_recordings_are_small():
    assert sum(path.stat().st_size for path in (ASSETS / "music").iterdir()) <= 4_000_000


@pytest.mark.parametrize("name", SCORES)
def test_a_black_key_is_played_only_where_its_chord_has_it(name):
    """The chimes are in C major, and may sound at any moment."""
    for note in notes_of(SCORES[name].TUNE):
        chord = {key % 12 for key in voicing(note.chord)}
        fifth = (voicing(note.chord)[0] + 7) % 12
        assert note.instrument.drums or note.key % 12 in {*WHITE_KEYS, *chord, fifth}, note
