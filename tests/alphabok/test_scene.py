"""Playing AlphaBok through its scene."""

import itertools

import pygame
import pytest

from game.alphabok.credit import HINTS
from game.alphabok.hints import Hinter
from game.alphabok.moves import Edit
from game.alphabok.screen.layout import LETTER_CELLS, MIDDLE, Square
from game.alphabok.screen.main import SCREEN
from game.alphabok.tiles import LONGEST_WORD
from game.engine.household import first_id
from game.engine.saves import load_summary
from game.engine.seats import Seat
from game.engine.session import Replay
from game.engine.thinking import finish
from game.ui.intents import Action
from tests.alphabok.screens import puzzle, short_puzzle
from tests.driver import DEVICES, Driver
from tests.shells import open_home, store


def sit(device="keyboard", match=None, **options):
    driver = Driver(device=device)
    return driver, driver.sit(SCREEN, match or puzzle(), **options)


def solution(match):
    return finish(Hinter(0).solution(match.view())).move.rows


def square(scene, row, place):
    return scene.screen.grid.square(Square(row, place)).centre


def just_before(scene, row, place):
    x, y = square(scene, row, place)
    return x - 15, y


def texts(scene, count):
    return list(scene.session.view.texts[:count])


def test_a_whole_puzzle_is_won_by_keys_with_no_pause_for_animation():
    driver, scene = sit()
    for word in solution(driver.match).values():
        driver.type(word[1:])
        driver.patient = not driver.match.over
        driver.key(pygame.K_RETURN)
    assert driver.match.over
    assert not scene.session.view.finished, "the last Enter must not skip the win"
    driver.settle()
    assert driver.says("Word perfect, and unaided!")


def test_a_whole_puzzle_is_won_by_dragging_and_clicking():
    driver, scene = sit("mouse")
    for row, word in solution(driver.match).items():
        driver.click(square(scene, row, 6))
        tile = driver.find(word[1].upper() if scene.screen.tray.rack else ("tray", word[1]))
        driver.drag(tile.box.centre, square(scene, row, 6))
        for letter in word[2:]:
            driver.choose(letter.upper() if scene.screen.tray.rack else ("tray", letter))
    assert driver.match.over


@pytest.mark.parametrize("device", DEVICES)
def test_the_short_puzzle_is_won_with_one_device(device):
    again = []
    driver, _scene = sit(device, short_puzzle(), guided=True, again=lambda: again.append(True))
    assert driver.says("Make a word here")
    for word in solution(driver.match).values():
        assert driver.says(f"starts with the circled {word[0].upper()}")
        if device == "keyboard":
            driver.type(word[1:])
            driver.tap(Action.CONFIRM)
        else:
            for letter in word[1:]:
                driver.choose(letter.upper())
            if not driver.match.over:
                driver.choose("Next row")
    driver.settle()
    driver.choose("Another puzzle")
    assert again


@pytest.mark.parametrize("device", ["mouse", "touch", "gamepad"])
def test_the_bars_button_climbs_the_hints_to_a_win(device):
    driver, _scene = sit(device, short_puzzle(2))
    for _ in range(20):
        if not driver.match.over:
            driver.choose("Use it" if driver.says("Use it") else "Hint")
            driver.settle()
    assert driver.match.over


def test_following_hints_wins_from_a_board_of_the_players_own():
    driver, scene = sit()
    for rest in ("able", "ouse", "xtra", "azy", "nk"):
        driver.type(rest)
        driver.tap(Action.CONFIRM)
    asked = 0
    while not driver.match.over and asked < 5 * len(scene.session.view.rows):
        driver.type("1")
        driver.settle()
        if scene.screen.hints.move:
            driver.tap(Action.CONFIRM)
        asked += 1
    assert driver.match.over
    assert driver.match.tallies[HINTS] == asked


def test_editing_in_the_middle_of_a_word():
    driver, scene = sit()
    driver.type("ble")
    driver.key(pygame.K_HOME)
    driver.type("Á")
    assert texts(scene, 1) == ["table"]
    driver.key(pygame.K_DELETE)
    driver.key(pygame.K_RIGHT)
    driver.key(pygame.K_BACKSPACE)
    driver.type("k")
    driver.key(pygame.K_END)
    driver.type("n")
    assert texts(scene, 1) == ["taken"]
    driver.key(pygame.K_BACKSPACE, pygame.KMOD_CTRL)
    driver.key(pygame.K_BACKSPACE)
    assert texts(scene, 1) == ["t"]


@pytest.mark.parametrize(
    ("row", "word"), [(0, "table"), (2, "every"), (2, "eerie"), (3, "llama"), (9, "oozing")]
)
@pytest.mark.parametrize("skipped", [0, 1])
def test_a_word_may_be_typed_with_its_key_letter_or_without(row, word, skipped):
    driver, scene = sit()
    driver.click(square(scene, row, 5))
    driver.type(word[skipped:])
    assert scene.screen.editor.row.text == word


def test_a_letter_that_has_run_out_is_still_named_when_the_typist_looks_up():
    match = puzzle()
    match.play(Edit({1: "hex"}))
    driver, _ = sit(match=match)
    driver.type("extbo")
    assert driver.says("No X is left")
    driver.key(pygame.K_BACKSPACE)
    assert not driver.says("No X is left")


def test_arrows_cross_between_the_columns():
    driver, scene = sit()
    driver.tap(Action.DOWN)
    driver.tap(Action.RIGHT)
    assert scene.screen.editor.caret == (18, 1)
    driver.tap(Action.LEFT)
    assert scene.screen.editor.caret == (1, 1)


def test_undo_and_redo_bring_the_caret_to_what_changed():
    driver, scene = sit()
    driver.type("ip")
    driver.tap(Action.DOWN)
    driver.key(pygame.K_z, pygame.KMOD_CTRL)
    driver.type("n")
    assert texts(scene, 2) == ["tin", "h"]
    for key in [pygame.K_z] * 2 + [pygame.K_y]:
        driver.key(key, pygame.KMOD_CTRL)
    assert texts(scene, 1) == ["ti"]


def test_tab_reaches_every_button_and_comes_back_to_the_board():
    driver, scene = sit()
    driver.type("o")
    stops = []
    while not stops or stops[-1] != "caret":
        driver.tap(Action.NEXT)
        stops.append(scene.attention.focus)
    assert {"nudge", "solution", "meanings", "pin", "menu", "log", "undo", "hint"} <= set(stops)
    assert len(stops) < 16


def test_a_gamepad_edits_in_the_middle_of_a_word():
    driver, scene = sit("gamepad")
    driver.tap(Action.NEXT)
    for letter in "ots":
        driver.choose(("tray", letter))
    driver.button(pygame.CONTROLLER_BUTTON_Y)
    driver.tap(Action.LEFT)
    driver.button(pygame.CONTROLLER_BUTTON_X)
    driver.tap(Action.CONFIRM)
    driver.choose(("tray", "p"))
    assert texts(scene, 2) == ["t", "hops"]


@pytest.mark.parametrize("device", ["mouse", "touch"])
def test_dragging_within_a_row_between_rows_and_back_to_the_tray(device):
    match = puzzle()
    match.play(Edit({0: "trail", 1: "hat"}))
    driver, scene = sit(device, match)
    driver.drag(square(scene, 0, 2), just_before(scene, 0, 4))
    assert texts(scene, 2) == ["trial", "hat"]
    driver.drag(square(scene, 0, 4), just_before(scene, 1, 2))
    assert texts(scene, 2) == ["tria", "halt"]
    driver.drag(square(scene, 0, 1), MIDDLE.centre)
    driver.drag(square(scene, 0, 0), square(scene, 1, 6))
    assert texts(scene, 2) == ["tia", "halt"]
    assert len(match.records) == 4


def test_a_tile_goes_back_if_the_window_loses_focus_in_mid_drag():
    driver, scene = sit("mouse")
    driver.press(LETTER_CELLS["a"].centre)
    driver.move(square(scene, 3, 1))
    driver.send(pygame.WINDOWFOCUSLOST)
    driver.release(square(scene, 3, 1))
    assert not driver.match.records


def test_a_letter_that_has_run_out_names_and_lights_its_rows():
    match = puzzle()
    match.play(Edit({1: "hex"}))
    driver, scene = sit(match=match)
    driver.settle()
    holder = driver.app.canvas.pixels(scene.screen.grid.rows[1])
    before = grey(driver, holder)
    driver.type("x")
    assert driver.says("No X is left. Take one from row 2.")
    assert grey(driver, holder) != before


def grey(driver, area):
    return pygame.image.tobytes(
        pygame.transform.grayscale(driver.screenshot().subsurface(area)), "RGB"
    )


def test_row_states_differ_in_greyscale():
    marks = []
    for rows, keys in [
        ({1: "hat"}, ""),
        ({7: "tea"}, ""),
        ({7: "tea"}, "."),
        ({7: "tabl"}, ""),
        ({7: "tzx"}, ""),
        ({0: "tea", 7: "tea"}, ""),
    ]:
        match = puzzle()
        match.play(Edit(rows))
        driver, scene = sit("mouse", match)
        driver.click(square(scene, 7, 8))
        driver.type(keys)
        driver.click(square(scene, 20, 8))
        marks.append(grey(driver, driver.app.canvas.pixels(scene.screen.grid.mark(7))))
    for one, other in itertools.combinations(marks, 2):
        plainly_different = sum(abs(a - b) > 60 for a, b in zip(one, other, strict=True))
        assert plainly_different > len(one) / 20


def test_a_pinned_word_survives_the_whole_solution():
    driver, scene = sit("touch")
    driver.type("ax")
    driver.click(square(scene, 0, LONGEST_WORD))
    assert scene.session.view.rows[0].pinned
    driver.choose("Whole solution")
    driver.choose("Show it")
    driver.settle()
    driver.choose("Use it")
    assert driver.match.over
    assert texts(scene, 1) == ["tax"]


def test_a_search_is_cancelled_by_its_button_or_by_typing_and_costs_no_hint():
    driver, _scene = sit("mouse")
    driver.choose("Rows to rebuild")
    driver.choose("Cancel")
    driver.choose("Rows to rebuild")
    driver.type("o")
    driver.settle()
    assert not driver.says("Nothing to rebuild")
    assert driver.match.tallies[HINTS] == 0


def test_a_faster_win_is_a_new_best(tmp_path):
    slow = puzzle()
    win = Edit(solution(slow))
    slow.play(win)
    slow.seconds = 754
    earlier = [load_summary(store(slow, tmp_path, "slow"))]
    driver, scene = sit(earlier_games=earlier)
    driver.wait(65, step=1)
    scene.play(win)
    driver.settle()
    assert driver.says("A new best! It was 12:34.")
    assert driver.says("1:05")


def test_a_best_time_follows_its_player_through_a_change_of_name(home):
    win = Edit(solution(puzzle()))
    for name, seconds in (("Ann", 754), ("Bo", 30)):
        old = puzzle()
        old.seats, old.seconds = [Seat(name)], seconds
        old.play(win)
        store(old, home, name)
    driver = Driver((640, 360), "keyboard")
    shell, match = open_home(driver, home), puzzle()
    driver.choose("players")
    shell.data.household.rename(first_id("Ann"), "Annie")
    match.seats = [Seat("Annie")]
    shell.play(match)
    driver.wait(65, step=1)
    driver.scene.play(win)
    driver.settle()
    assert driver.says("A new best! It was 12:34.")


def test_the_demo_lays_tiles_one_at_a_time_and_wins():
    driver, scene = sit(match=puzzle(players="cpu:normal"), watched=True)
    driver.wait_until(lambda: driver.match.records, step=0.05)
    word = driver.match.view().texts[0]
    counts = set()
    while scene.busy:
        counts |= {words for words in driver.words() if words.endswith("tiles left")}
        driver.wait(0.05)
    assert len(counts) == len(word)
    driver.wait_until(lambda: driver.match.over and not scene.busy, step=0.5)
    assert driver.says("Longest")


def test_a_replay_can_go_back_from_the_win():
    match = short_puzzle()
    match.play(Edit(solution(match)))
    replay = Replay(match)
    driver, scene = sit(match=replay)
    driver.settle()
    opening = grey(driver, driver.app.canvas.pixels(scene.screen.grid.columns[0]))
    replay.step()
    driver.wait_until(lambda: driver.says("Longest"))
    replay.seek(0)
    scene.jump()
    assert not driver.says("Longest")
    assert grey(driver, driver.app.canvas.pixels(scene.screen.grid.columns[0])) == opening


def test_a_table_that_waits_is_still_and_with_reduced_motion_nothing_flies():
    driver = Driver(reduced_motion=True)
    driver.sit(SCREEN, puzzle())
    driver.type("able")
    assert not driver.app.animating


def test_a_stack_counts_one_fewer_while_its_tile_is_in_the_hand():
    driver, scene = sit("mouse")
    count = driver.match.view().tray["e"]
    driver.press(LETTER_CELLS["e"].centre)
    driver.move(square(scene, 3, 1))
    stack = LETTER_CELLS["e"].inset(-8)
    shown = [each.text for each in driver.app.canvas.writings() if stack.holds(each.box.centre)]
    assert shown == [str(count - 1)]
