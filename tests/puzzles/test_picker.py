"""Choosing a puzzle, and what is remembered of each player."""

from datetime import timedelta

import pygame
import pytest
from msgspec.structs import replace

from game.alphabok import puzzles
from game.alphabok.phrases import shipped_phrases
from game.engine import saves
from game.engine.statistics import kind_of
from tests.driver import DEVICES, Driver
from tests.puzzles.screens import (
    HOPELESS_PHRASE,
    LONGEST_PHRASE,
    TODAY,
    attempt,
    begin,
    days_ago,
    open_picker,
)
from tests.shells import played, store


def picker(home, *path, device="mouse", **how):
    driver = Driver((640, 360), device)
    driver.shell = open_picker(driver, home, **how)
    for name in path:
        driver.choose(name)
    return driver


def progress(driver):
    return driver.scene._choices.progress


def test_the_obvious_next_step_is_todays_puzzle(home):
    driver = picker(home)
    driver.choose(driver.primary().id)
    assert driver.match.setup.puzzle == days_ago(0)


def test_a_picker_left_open_past_midnight_starts_the_new_days_puzzle(home):
    clock = [TODAY]
    driver = picker(home, today=lambda: clock[0])
    clock[0] += timedelta(1)
    driver.wait(0.1)
    assert driver.says("Thursday 25 March")
    driver.choose("daily")
    assert driver.match.setup.puzzle == days_ago(-1)


def test_a_puzzle_in_progress_is_continued_rather_than_begun_again(home):
    attempt(home, days_ago(0), won=False)
    assert picker(home, "Continue today’s puzzle").match.view().placed > 0


@pytest.mark.parametrize("device", DEVICES)
def test_a_day_in_an_earlier_month_is_caught_up_on(home, device):
    driver = picker(home, ("tab", "calendar"), ("month", -1), ("day", 9), device=device)
    assert driver.match.setup.puzzle == "daily/2027-02-09"


def test_tomorrow_cannot_be_played(home):
    driver = picker(home, ("tab", "calendar"))
    assert driver.offers(("day", TODAY.day))
    assert not driver.offers(("day", TODAY.day + 1))
    assert not driver.offers(("month", 1))


def test_a_streak_waits_for_today_and_is_mended_by_catching_up(home):
    for days in (1, 2, 4, 5, 6):
        attempt(home, days_ago(days))
    attempt(home, days_ago(3), won=False)
    before = progress(picker(home))
    assert (before.streak(TODAY), before.longest_streak) == (2, 3)
    attempt(home, days_ago(3))
    assert progress(picker(home)).streak(TODAY) == 6
    assert progress(picker(home)).streak(TODAY + timedelta(1)) == 0


@pytest.mark.parametrize("device", DEVICES)
def test_whoever_is_climbing_is_led_to_the_next_rung(home, device):
    attempt(home, "ladder/1")
    driver = picker(home, device=device)
    driver.choose(driver.primary().id)
    assert driver.match.setup.puzzle == "ladder/2"


def test_each_player_has_their_own_progress_and_it_outlasts_the_saves(home):
    files = [attempt(home, "ladder/1", "Bea"), attempt(home, "ladder/2", "Ann")]
    driver = picker(home)
    assert set(progress(driver).wins) == {"ladder/2"}
    driver.choose("player")
    driver.choose("Bea")
    assert set(progress(driver).wins) == {"ladder/1"}
    for save in files:
        save.unlink()
    assert set(progress(picker(home, "player", "Ann")).wins) == {"ladder/2"}


@pytest.mark.parametrize("aid", ["hints", "guided", "hand-overs 0"])
def test_a_quicker_win_with_help_does_not_displace_an_unaided_one(home, aid):
    attempt(home, "ladder/1", seconds=106)
    attempt(home, "ladder/1", seconds=13, **{aid: 1})
    assert picker(home, ("rung", 1)).says("Solved in 1:46  ·  Unaided")


def test_a_days_result_is_copied_and_gives_no_word_away(home):
    attempt(home, days_ago(0))
    picker(home, "Copy result")
    copied, puzzle = pygame.scrap.get_text(), puzzles.daily(TODAY)
    assert copied.splitlines() == [
        "AlphaBok 2027-03-24",
        "🟩" * len(puzzle.open_rows),
        "Word perfect · Unaided · 5:00",
    ]


@pytest.mark.parametrize("device", DEVICES)
def test_a_phrase_on_a_later_page_with_repeats_allowed(home, device):
    phrase = [phrase for phrase in shipped_phrases() if phrase.grade == "medium"][13]
    path = "Printed game", "Medium", "Next page", "Allow repeats", ("phrase", phrase.keys)
    setup = picker(home, *path, device=device).match.setup
    assert (setup.phrase, setup.allow_repeats) == (phrase.text, True)


def test_a_typed_phrase_is_checked_before_play(home):
    driver = picker(home, "Printed game", "Write your own phrase")
    driver.type("Far too short")
    driver.choose("Done")
    assert driver.says("too short: it needs")
    driver.type(" no longer, I hope")
    driver.choose("Done")
    driver.settle()
    assert driver.match.setup.phrase == "Far too short no longer, I hope"


def test_a_phrase_for_which_no_win_is_found_starts_only_after_a_warning(home):
    driver = picker(home, "Printed game", "Write your own phrase")
    driver.type(HOPELESS_PHRASE)
    driver.choose("Done")
    driver.settle()
    assert driver.says("No solution found")
    driver.choose("Play anyway")
    assert driver.match.setup.phrase == HOPELESS_PHRASE


def test_the_guided_puzzle_is_a_short_game_for_whoever_played_last(home):
    begin(home, LONGEST_PHRASE, "Łoś")
    match = picker(home, "Guided first puzzle").match
    assert (match.seats[0].name, match.view().short_game) == ("Łoś", True)


def test_puzzles_in_progress_are_resumed_or_discarded_after_asking(home):
    first, second = begin(home, LONGEST_PHRASE), begin(home, HOPELESS_PHRASE, file="other")
    driver = picker(home, "In progress (2)", ("discard", first), "Keep it")
    assert first.exists()
    driver.choose(("discard", first))
    driver.choose("discard")
    assert not first.exists()
    driver.choose(("resume", second))
    assert driver.match.setup.phrase == HOPELESS_PHRASE


def test_every_problem_in_the_players_files_can_be_read(home):
    home.mkdir()
    (home / "phrases.txt").write_text(f"{LONGEST_PHRASE.upper()}\nToo short\n")
    (home / "words.txt").write_text("R2D2\nzorb\nyo-yo\n")
    driver = picker(home, "Printed game", "Your own")
    assert driver.says(LONGEST_PHRASE.upper())
    assert driver.says("1 problem in phrases.txt")
    driver.choose("2 problems in words.txt")
    assert driver.says("line 1: “R2D2”")
    assert driver.says("line 3: “yo-yo”")


def test_a_win_with_a_counted_word_earns_no_star(home):
    attempt(home, "ladder/1")
    choices = picker(home).scene._choices
    choices.progress.wins["ladder/2"] = replace(choices.progress.wins["ladder/1"], counted=True)
    assert (choices.status("ladder/1"), choices.status("ladder/2")) == ("unaided", "won")


def test_a_first_puzzle_is_for_whoever_last_played_another_game(home):
    store(played("marathon", 4, ["Wilhelmina", "Bob"]), home, "race")
    assert picker(home, "daily").match.seats[0].name == "Wilhelmina"


def test_a_rung_is_recorded_as_a_short_game_unless_it_is_the_printed_one(home):
    heads = [saves.load_summary(attempt(home, f"ladder/{n}", won=False)) for n in (1, 60)]
    assert [kind_of(head).short for head in heads] == [True, False]
