"""What each mode says, when the game waits for it, and what the speech keys tell."""

import pygame

from game.engine.data_folder import DataFolder
from game.marathon.events import CardDrawn
from game.marathon.screen.main import SCREEN as MARATHON
from game.tom_swift.screen.main import SCREEN as TOM_SWIFT
from game.ui.text_entry import TextEntry
from game.ui.transcript import Transcript
from tests.driver import Driver
from tests.marathon.screens import just_saw, race_until
from tests.shells import open_home, open_kiosk, played
from tests.speech.by_ear import BlindPlayer

SMALL = 320, 180


def listening(speech="screen_reader", device="keyboard"):
    return Driver(SMALL, device, speech=speech)


def answer(driver, key, mod=0):
    driver.wait(0.05)
    driver.spoken.clear()
    driver.key(key, mod)
    return " ".join(driver.spoken)


def at_table(screen, match, **how):
    driver = listening(**how)
    driver.sit(screen, match)
    driver.wait_until(lambda: driver.scene.waits_for_a_person)
    driver.wait(0.05)
    return driver


def test_one_key_turns_it_on_while_typing_and_the_choice_is_saved(home):
    driver = listening("off")
    open_home(driver, home)
    driver.app.push(TextEntry(driver.app, "Your name", print, limit=9))
    assert "Say the keys: F1 Your name" in answer(driver, pygame.K_F2)
    assert DataFolder(home, print).load_settings().speech == "screen_reader"
    driver.spoken.clear()
    driver.type("Al")
    driver.key(pygame.K_BACKSPACE)
    assert driver.spoken == ["A", "l", "Erased l"]
    assert answer(driver, pygame.K_F2) == "" and driver.app.settings.speech == "off"


def test_the_attract_loop_is_silent_until_the_key_wakes_it_for_one_visitor():
    driver = listening()
    shell = open_kiosk(driver, idle_seconds=30)
    driver.app.settings.speech = "screen_reader"
    driver.wait(1, step=0.5)
    assert driver.spoken == []
    shell.attract()
    assert "The shelf. Choose a game." in answer(driver, pygame.K_F2)
    driver.wait_until(lambda: driver.scene.silent, step=1)
    assert "Still there?" in driver.spoken and driver.app.settings.speech == "off"


def test_muted_sound_silences_the_voice_but_not_the_transcript(home):
    driver, written = listening(), []
    driver.app.speech.transcribe, driver.app.sound.muted = written.append, True
    open_home(driver, home)
    driver.wait(0.05)
    assert written and not driver.spoken


def test_a_transcript_that_cannot_be_written_complains_once(tmp_path):
    complaints, path = [], tmp_path / "said.txt"
    transcript = Transcript(path, complaints.append)
    path.unlink()
    path.mkdir()
    transcript.add("One")
    transcript.add("Two")
    assert len(complaints) == 1 and "said.txt" in complaints[0]


def test_settings_say_their_heading_value_and_state(home):
    player = BlindPlayer(home)
    player.choose("Settings")
    assert player.choose("Louder") == "Volume. 80%"
    assert player.choose("Large text. Not ticked").startswith("Large text. Ticked")
    assert player.choose("Brisk") == "Brisk. Chosen"


def test_read_aloud_says_only_the_card_and_the_card_waits_for_it():
    match = race_until(just_saw(CardDrawn), ["Ann", "Ben"])
    drawn = next(each for each in match.positions[-1].events if isinstance(each, CardDrawn))
    driver, last = listening("read_aloud"), match.records[-1]
    # An onlooker has no button to press, so the card would go by the clock.
    scene = driver.sit(MARATHON, match.after(len(match.records) - 1), watched=True)
    driver.settle()
    driver.spoken.clear()
    driver.app.speech.voice.speaking = None
    driver.play(last.move, last.outcomes)
    driver.wait_until(lambda: "held up" in scene.board.sprites, step=0.1)
    (said,) = driver.spoken
    assert match.setup.cards[drawn.card].story in said
    driver.wait(5, step=0.5)
    assert driver.app.speech.busy and "held up" in scene.board.sprites
    driver.wait_until(lambda: "held up" not in scene.board.sprites, step=1, limit=20)


def test_the_walk_starts_at_ones_own_runner_and_leaps_to_the_next_piece():
    match = played("marathon", 6, ["Ann", "Ben"])
    driver, race = at_table(MARATHON, match), match.state.race
    own, (back, front) = race.positions[race.seat], sorted(race.positions)
    assert 0 < back < front
    standings = answer(driver, pygame.K_F4)
    assert standings.index(f"on space {front} of") < standings.index(f"on space {back} of")
    assert f"space {own}," in answer(driver, pygame.K_PAGEDOWN)
    assert f"space {own + 1}," in answer(driver, pygame.K_PAGEDOWN)
    assert f"space {own}," in answer(driver, pygame.K_PAGEUP)
    towards = pygame.K_PAGEDOWN if own == back else pygame.K_PAGEUP
    assert f"space {back + front - own}," in answer(driver, towards, pygame.KMOD_SHIFT)


def test_a_gamepad_asks_the_same_questions():
    driver = at_table(MARATHON, played("marathon", 6, ["Ann", "Ben"]), device="gamepad")
    driver.spoken.clear()
    driver.axis(pygame.CONTROLLER_AXIS_RIGHTY, 1)
    driver.button(pygame.CONTROLLER_BUTTON_LEFTSTICK)
    assert "is on space" in driver.spoken[0]
    assert "Say it again: Right stick up" in driver.spoken


def test_a_secret_is_said_only_for_the_peek_key_and_never_a_computers():
    match = played("tom-swift", 60, level="random")
    driver = at_table(TOM_SWIFT, match)
    own, rivals = (hand.secrets for hand in match.state.hands)
    assert own.plans and own.total != rivals.total
    for key in (pygame.K_F3, pygame.K_F4, *[pygame.K_PAGEDOWN] * 3, *[pygame.K_TAB] * 8):
        driver.key(key)
    walk = (place.words for place in driver.scene.stops())
    assert not any("total" in line for line in (*driver.spoken, *walk))
    assert answer(driver, pygame.K_p).startswith(f"Your total: {own.total}. Plan ")
    assert "total" not in answer(driver, pygame.K_F3)
