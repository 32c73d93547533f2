import pygame
import pytest

from game.engine.match import new_match
from game.engine.rules import Options
from game.engine.seats import Seat
from game.engine.settings import Settings
from game.shell import catalog
from game.tom_swift.arcade.challenge import LISTENERS_CLOCK
from game.tom_swift.arcade.practice import PracticeScene
from game.tom_swift.arcade.trick import TrickScene
from game.tom_swift.duel.screen.main import DuelScreen
from game.tom_swift.glossary import hole_names
from game.tom_swift.gun import Deal, Setting, printed_range
from game.tom_swift.gun.range_files import find_range
from game.tom_swift.range import advice
from game.tom_swift.range.survey import Survey
from game.tom_swift.setup import standard_setup
from game.ui.sound import Sounds
from tests.arcade.screens import RANGES
from tests.driver import Driver
from tests.gun.listener import GunListener
from tests.shells import open_home

TABLE = printed_range()
NAMES = hole_names(standard_setup().numbers.hole_points)


@pytest.fixture(autouse=True)
def seeded(monkeypatch):
    monkeypatch.setattr("game.tom_swift.arcade.gallery.fresh_seed", lambda: 1)


def listening(speech="screen_reader"):
    driver = Driver((320, 180), "keyboard", speech=speech, reduced_motion=True, speed=2.5)
    return driver, GunListener(driver)


def practising(help="regular", speech="screen_reader"):
    driver, listener = listening(speech)
    driver.app.show(PracticeScene(driver.app, TABLE, help, driver.app.pop))
    return driver, listener


def test_a_trick_shot_is_won_from_the_shelf_by_keyboard_from_what_is_said(home):
    driver, listener = listening()
    open_home(driver, home)
    for words in ("Ray Gun Arcade", "Trick shots", find_range("space/shy-planet").name):
        listener.tab_to(words)
    assert listener.win_level(most=5) > 1


def test_a_moving_level_waits_for_a_listener_who_is_told_the_moment():
    driver, listener = listening()
    table = find_range("undersea/kelp")
    driver.app.show(TrickScene(driver.app, table, "regular", driver.app.pop))
    assert listener.win_level()
    assert any("Shoot at moment" in line for line in driver.spoken)


def test_the_tones_follow_the_gun_and_its_value_is_said_once_the_hand_rests():
    (driver, listener), tones = practising(), []
    listener.hear()
    driver.app.sound.play = lambda name, *how: name.endswith("tone") and tones.append((name, *how))
    for key in [pygame.K_LEFT] + [pygame.K_RIGHT] * 2 + [pygame.K_UP] * 2:
        driver.key(key)
        driver.wait(0.1)
    assert listener.hear() == "Aim 0.5° right. Tilt 11°."
    names, _, pans, pitches = zip(*tones, strict=True)
    assert names == ("aim_tone",) * 3 + ("tilt_tone",) * 2
    assert pans[0] < pans[1] == 0 < pans[2]
    assert pitches[0] < pitches[1] < pitches[2] and pitches[3] < pitches[4]


def test_read_aloud_has_no_tones_and_no_advice_in_degrees():
    driver, listener = practising(speech="read_aloud")
    listener.ask(pygame.K_LEFT)
    driver.key(pygame.K_SPACE)
    driver.settle()
    assert "aim_tone" not in driver.heard
    assert driver.spoken and "°" not in " ".join(driver.spoken)


def test_an_expert_hears_no_figure_that_an_expert_would_not_see():
    driver, listener = practising("expert")
    table = listener.hear()
    assert "o’clock" in table and "A tilt of" not in table and "Downhill" not in table
    assert "°" not in listener.ask(pygame.K_UP)
    driver.key(pygame.K_SPACE)
    driver.settle()
    miss = listener.hear()
    assert "For that deal" in miss and "°" not in miss


def test_a_junior_hears_where_the_path_goes():
    driver, listener = practising("junior")
    driver.settle()
    heard = [listener.ask(pygame.K_UP) for _ in range(6)]
    assert "The path’s end" in heard[0] or "The path goes" in heard[0]
    assert any("The path goes into the 100." in words for words in heard)


def test_the_holes_and_the_deal_in_words():
    survey = Survey(TABLE, NAMES, 0, figures=True)
    assert survey.holes() == ["25", "75", "100", "50", "finish"]
    assert survey.hole("100").startswith("The 100: 2.5° right, 43 centimetres away. A tilt of")
    assert survey.deal(Deal((0.3, -0.5))) == (
        "Downhill is 0.5° to the left. The table falls 0.3° ahead."
    )
    windy = Survey(find_range("air/crosswind"), NAMES, 0, figures=True)
    assert windy.hole("100").endswith("On the way: a stream.")


def test_a_large_error_is_told_roughly():
    assert advice.changes(find_range("air/crosswind"), Setting(), Setting(2, -12, 10.5), True) == (
        "Slide the gun to 2.0 cm right. Aim about 10° further left, at 10.0° left. "
        "Tilt about 0.5° more, to 10.5°."
    )


def test_a_duel_tells_the_lying_marbles_and_the_scores():
    driver, listener = listening()
    match = new_match(catalog.find_game("duel"), [Seat("Ann"), Seat("Bob")], 3, Options())
    driver.sit(DuelScreen, match)
    driver.settle()
    assert "For that deal" in (said := listener.shoot({"tilt": 5})) or "In the" in said
    assert "A rival’s marble" in said
    assert "Ann has 0." in listener.ask(pygame.K_F4)
    assert listener.ask(pygame.K_PAGEDOWN).startswith("The 25:")


def test_the_challenge_runs_slowly_for_a_listener_and_calls_the_time(home):
    driver = Driver((320, 180), speech="screen_reader", reduced_motion=True)
    open_home(driver, home)
    for name in ("toy", "challenge", ("range", RANGES["printed"])):
        driver.choose(name)
    driver.key(pygame.K_SPACE)
    driver.settle()
    before = driver.scene.seconds_left
    driver.wait(120, step=2)
    assert before - driver.scene.seconds_left == pytest.approx(120 * LISTENERS_CLOCK)
    assert "45 seconds left." in driver.spoken


@pytest.mark.parametrize(
    ("speech", "aim"), [("screen_reader", -20), ("screen_reader", 20), ("off", 0)]
)
def test_the_marble_is_heard_where_it_rolls(speech, aim):
    (driver, _), pans = practising(speech=speech), []
    driver.app.sound.loop = lambda name, volume, pan=0: pan and pans.append(pan)
    driver.scene.range.controls.turn(aim)
    driver.key(pygame.K_SPACE)
    driver.wait(1.5, step=0.02)
    assert (pans[-1] - pans[0]) * (aim or 1) > 0.2


def test_a_sound_an_octave_up_is_half_as_long(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    sounds = Sounds(Settings())
    sounds.open()
    sounds._loader.join()
    for semitones in (0, 12):
        sounds.play("aim_tone", pan=-0.5, semitones=semitones)
    plain, raised = (pygame.mixer.Channel(n).get_sound().get_length() for n in (1, 2))
    sounds.close()
    assert raised == pytest.approx(plain / 2, rel=0.02)
