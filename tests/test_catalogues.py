"""The shipped translations: whole, compiled, chosen rightly, and fitting every screen."""

import sys

import pytest

from game.engine import language, saves
from game.engine.data_folder import DataFolder
from game.engine.language import tr, trn
from game.engine.settings import Settings
from game.shell import catalog
from game.ui.app import chosen_language
from tests.driver import Driver
from tests.processes import rumpus
from tests.shells import open_home, open_kiosk, played, store
from tests.tours import AREAS, tour
from tools.words import catalogues

CODES = language.available()[1:]


def test_the_languages_on_offer():
    names = {code: language.own_name(code) for code in language.available()}
    assert names == {"en": "English", "de": "Deutsch", "es": "Español", "fr": "Français"}


@pytest.mark.parametrize("code", CODES)
def test_a_catalogue_is_whole_compiled_and_says_who_made_it(code):
    advice = "run python -m tools.words.catalogues"
    assert list(catalogues.faults(catalogues.updated(code))) == [], advice
    shipped = catalogues.read(code)
    assert catalogues.source(code).with_suffix(".mo").read_bytes() == catalogues.compiled(shipped)
    assert "model-translated" in shipped.header_comment.lower()


@pytest.mark.parametrize("code", CODES)
@pytest.mark.parametrize("area", AREAS)
def test_no_translated_text_is_clipped_or_overlaps_with_large_text(area, code):
    language.switch(code)
    driver = Driver((1280, 720), large_text=True)
    stops = tour(area, driver)
    faults = [
        (stop, fault) for stop in stops for fault in driver.text_faults() + driver.broken_words()
    ]
    assert faults == []


def test_numbers_and_plurals_are_each_languages_own():
    language.switch("de")
    assert (language.figure(12345.5, ",.1f"), tr("{n:g}°", n=2.5)) == ("12.345,5", "2,5°")
    language.switch("fr")
    none, one, two = (trn("{n} person", "{n} people", n)[2:] for n in range(3))
    assert none == one != two


@pytest.mark.parametrize(
    ("setting", "system", "chosen"),
    [
        (None, ["it", "fr", "de"], "fr"),
        ("es", ["fr"], "es"),
        ("xx", ["de"], "de"),
        (None, [], "en"),
    ],
)
def test_the_setting_comes_before_the_system(setting, system, chosen, monkeypatch):
    locales = [{"language": code, "country": None} for code in system]
    monkeypatch.setattr("pygame.system.get_pref_locales", lambda: locales)
    assert chosen_language(Settings(language=setting)) == chosen


@pytest.mark.parametrize("flags", [["--language", "de"], []])
def test_the_window_is_german_while_the_terminal_stays_english(home, tmp_path, flags):
    if not flags and sys.platform != "linux":
        pytest.skip("only there does LANG give the system's language")
    (home / "saves").mkdir(parents=True)
    (home / "saves" / "torn.json").write_bytes(b"\xff")
    said, system = tmp_path / "said.txt", {} if flags else {"LANG": "de_AT.UTF-8"}
    ended = rumpus("--quit-after", 0.5, "--size", "640x360", "--transcript", said, *flags, **system)
    assert "not UTF-8 text" in ended.stderr
    language.switch("de")
    damaged = tr(
        "{file} is damaged, and cannot be opened. It has been left as it is.", file="torn.json"
    )
    assert damaged in said.read_text("utf-8")


@pytest.mark.parametrize("game", catalog.names())
def test_a_switch_in_play_gives_the_screen_that_opening_the_save_would(game, home):
    language.switch("es")
    save = store(played(game, 9, ["Ann", "Bo"]), home, game)

    def screen(*path):
        driver = Driver((640, 360))
        open_home(driver, home).resume(save)
        for key in path:
            driver.choose(key)
        driver.move((960, 2))
        driver.settle()
        return driver.words()

    switched = screen("menu", "settings", ("language", "de"), "done", "resume")
    assert language.current() == "de" == DataFolder(home, print).load_settings().language
    assert switched == screen()
    assert len(saves.load(save, catalog.find_game).records) == 9


def test_a_guest_keeps_their_records_in_another_language(home):
    household = DataFolder(home, print).household
    (first,) = household.seat([household.guest()])
    language.switch("fr")
    assert household.guest().player == first.player
    assert household.guest([first]).name == tr("Player {number}", number=2) != "Player 2"


def test_a_visitors_language_is_one_touch_away_and_lasts_for_their_visit():
    driver = Driver((640, 360), "touch")
    kiosk = open_kiosk(driver, languages=("en", "fr"))
    assert {"en", "fr", "de"} & set(driver.keys()) == {"en", "fr"}
    kiosk.start("marathon", 2)
    table = driver.scene
    driver.choose("fr")
    assert driver.scene is table and driver.says("Joueur 1") and not driver.says("Player")
    driver.wait(90, step=1)
    assert driver.says("Touch to play")


@pytest.mark.parametrize(
    "path", [[], [("range", "printed")], [("range", "air")], ["tricks"]], ids=str
)
def test_a_switch_in_the_kiosks_arcade_leaves_no_old_word(path, monkeypatch):
    monkeypatch.setattr("game.tom_swift.arcade.gallery.fresh_seed", lambda: 1)

    def screen(*keys):
        language.switch("en")
        driver = Driver((640, 360), "touch")
        open_kiosk(driver).open_toy()
        for key in keys:
            driver.choose(key)
            driver.wait(1)
        return driver.words(), [target.name for target in driver.targets()]

    assert screen(*path, "de") == screen("de", *path)
