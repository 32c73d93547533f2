"""Choosing a puzzle."""

from datetime import date

import pytest

from game.alphabok.hints import Hinter
from game.alphabok.phrases import daily_phrase, shipped_phrases
from game.alphabok.records import HINTS
from game.alphabok.screen.setup import SETUP
from game.engine.thinking import finish
from tests.alphabok.screens import PHRASE, ShelfLibrary, puzzle
from tests.driver import DEVICES, Driver


def open_picker(folder, *matches, device="mouse"):
    driver, library = Driver(device=device), ShelfLibrary(folder, *matches)
    driver.app.show(SETUP(driver.app, library))
    return driver, library


def test_the_obvious_next_step_is_the_phrase_of_the_day(tmp_path):
    driver, library = open_picker(tmp_path)
    driver.choose(driver.primary().id)
    [(match, guided)] = library.opened
    assert match.setup.phrase == daily_phrase(date.today()).text
    assert (match.seats[0].name, guided) == ("Player", False)


def test_a_phrase_in_progress_is_continued_rather_than_begun_again(tmp_path):
    driver, library = open_picker(tmp_path, puzzle(daily_phrase(date.today()).text))
    driver.choose("Continue today’s phrase")
    assert library.opened == [tmp_path / "0.json"]


@pytest.mark.parametrize("device", DEVICES)
def test_a_phrase_on_a_later_page_with_repeats_allowed(tmp_path, device):
    driver, library = open_picker(tmp_path, device=device)
    phrase = [phrase for phrase in shipped_phrases() if phrase.grade == "medium"][13]
    for key in ("Medium", "Next page", "Allow repeats", ("phrase", phrase.keys)):
        driver.choose(key)
    [(match, _)] = library.opened
    assert (match.setup.phrase, match.setup.allow_repeats) == (phrase.text, True)


def test_a_typed_phrase_is_checked_before_play(tmp_path):
    driver, library = open_picker(tmp_path)
    driver.choose("Type your own phrase")
    driver.type("Far too short")
    driver.choose("Done")
    assert driver.says("too short: it needs")
    assert not library.opened
    driver.type(" no longer, I hope")
    driver.choose("Done")
    assert library.opened[0][0].setup.phrase == "Far too short no longer, I hope"


def test_the_guided_puzzle_is_a_short_game_under_a_changed_name(tmp_path):
    driver, library = open_picker(tmp_path, puzzle(players="Łoś"))
    assert driver.says("Łoś")
    driver.choose("name")
    driver.type("Bea")
    driver.choose("Done")
    driver.choose("Guided first puzzle")
    [(match, guided)] = library.opened
    assert (match.seats[0].name, match.view().short_game, guided) == ("Bea", True, True)


def test_puzzles_in_progress_are_resumed_or_discarded_after_asking(tmp_path):
    driver, library = open_picker(tmp_path, puzzle(), puzzle())
    first, second = tmp_path / "0.json", tmp_path / "1.json"
    driver.choose("In progress (2)")
    driver.choose(("discard", first))
    driver.choose("Keep it")
    assert first.exists()
    driver.choose(("discard", first))
    driver.choose("discard")
    assert not first.exists()
    driver.choose(("resume", second))
    assert library.opened == [second]


def test_own_phrases_show_their_best_result_and_the_files_problems(tmp_path):
    won = puzzle()
    won.play(finish(Hinter(0).solution(won.view())).move)
    won.seconds, won.tallies[HINTS] = 754, 2
    driver, _ = open_picker(tmp_path, won)
    driver.choose("Your own")
    assert driver.says(str(tmp_path / "phrases.txt"))
    (tmp_path / "phrases.txt").write_text(f"{PHRASE.upper()}\nToo short\n")
    driver.choose("Your own")
    assert driver.says(PHRASE.upper())
    assert driver.says("best 12:34  ·  2 hints")
    assert driver.says("phrases.txt, line 2")
