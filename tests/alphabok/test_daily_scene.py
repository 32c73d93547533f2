"""A smaller puzzle through its scene: rank, hints, meanings, own words and the result."""

import pygame
import pytest

from game.alphabok import definitions, puzzles
from game.alphabok.credit import HINTS, Credit, Rank
from game.alphabok.edition import GAME
from game.alphabok.moves import Edit
from game.alphabok.screen.layout import Layout, Square
from game.alphabok.screen.main import SCREEN
from game.engine.chance import Chance
from game.engine.rules import Options
from game.ui.geometry import TABLE
from game.ui.intents import Action
from tests.alphabok import puzzles as boards
from tests.alphabok.screens import LONGEST_PHRASE, no_word, puzzle, stored_puzzle
from tests.driver import DEVICES, Driver
from tests.shells import encoded


def sit(device="keyboard", match=None, size=(1280, 720), **options):
    driver = Driver(size, device=device)
    scene = driver.sit(SCREEN, match or stored_puzzle(), **options)
    driver.settle()
    return driver, scene


def answers(match):
    return {row: match.setup.solution[row] for row in match.setup.open_rows}


def credit(match):
    return Credit.of(match.result_line().final, match.tallies, match.seats[0])


def choose(driver, name):
    """A keyboard's arrows move the caret, so it reaches the buttons with Tab."""
    if driver.device == "keyboard" and not driver.scene.overlay:
        driver.tap(Action.NEXT)
    driver.choose(name)


@pytest.fixture
def meanings(monkeypatch):
    monkeypatch.setattr(definitions, "define", lambda word: f"what {word} means")
    monkeypatch.setattr(definitions, "clue", lambda word: "a clue")


def test_every_stored_puzzle_is_laid_out_on_the_table_with_nothing_overlapping():
    shapes = {
        (len(each.open_rows), len(each.tiles)): each.id
        for each in (*puzzles.ladder(), *puzzles.every_daily())
    }
    for (_, loose), name in shapes.items():
        grid = Layout(GAME.new_setup(Options(puzzle=name), Chance(0)))
        boxes = [*grid.rows.values(), *grid.tools.values(), *filter(None, [grid.shelf])]
        assert all(box.kept_inside(TABLE) == box for box in boxes)
        assert not any(a.inset(1).overlaps(b) for n, a in enumerate(boxes) for b in boxes[:n])
        assert grid.zoom >= 1
        assert not grid.shelf or len(grid.slots) >= loose


@pytest.mark.parametrize("size", [(800, 480), (854, 480), (960, 540)], ids=str)
def test_no_row_number_is_cut_short_in_a_small_window(size):
    for match in puzzle(LONGEST_PHRASE), stored_puzzle():
        driver, _ = sit(match=match, size=size)
        assert driver.text_faults() == []


def test_the_caret_keeps_to_the_open_rows():
    driver, scene = sit()
    visited = set()
    for action in [Action.DOWN] * 9 + [Action.UP] * 9 + [Action.RIGHT, Action.LEFT]:
        driver.tap(action)
        visited.add(scene.screen.editor.caret.row)
    driver.key(pygame.K_END, pygame.KMOD_CTRL)
    assert sorted(visited) == driver.match.setup.open_rows
    assert scene.screen.editor.caret.row == max(visited)


def test_the_rank_shows_as_it_rises_and_undo_does_not_take_it_back():
    driver, _ = sit()
    assert driver.says("Egg")
    for word in list(answers(driver.match).values())[:-1]:
        driver.type(word[1:])
        driver.tap(Action.CONFIRM)
    rank = credit(driver.match).rank
    while driver.match.records:
        driver.key(pygame.K_z, pygame.KMOD_CTRL)
    assert credit(driver.match).rank == rank > Rank.HATCHLING
    assert rank.label in driver.words()


def test_a_guided_puzzle_is_known_as_such():
    assert credit(sit()[0].match).unaided
    assert not credit(sit(guided=True)[0].match).unaided


def test_a_fine_word_is_praised():
    driver, _ = sit(match=boards.puzzle())
    driver.type("pectacular")
    assert driver.says("Splendid!")


@pytest.mark.parametrize("device", DEVICES)
def test_the_hints_rise_in_order_and_the_last_promises_no_more(device, meanings):
    driver, scene = sit(device)
    for label in "How long?", "Next letter", "A clue", "The word":
        assert not driver.offers("Use it")
        driver.type("1") if device == "keyboard" else driver.choose(label)
        driver.settle()
        assert driver.says("The next hint") == (label != "The word")
    driver.choose("Use it")
    assert scene.screen.editor.row.is_word
    assert driver.match.tallies[HINTS] == 4


def test_hints_that_were_given_are_there_again_after_a_break(meanings):
    driver, _ = sit()
    for _ in range(3):
        driver.type("1")
        driver.settle()
    driver, _ = sit(match=driver.match)
    assert driver.says("letters: a clue.")
    assert driver.offers("The word")


def test_a_hint_that_finds_nothing_promises_no_other_and_costs_nothing():
    driver, _ = sit(match=puzzle("xyyyy uuuuuuu vvv kk z"))
    driver.type("1")
    driver.settle()
    assert driver.heard[-1] == "nope"
    assert not driver.says("The next hint")
    assert credit(driver.match).unaided


def test_the_whole_solution_is_not_shown_to_a_hurried_player():
    driver, _ = sit()
    driver.type("3")
    driver.tap(Action.CONFIRM)
    driver.settle()
    assert credit(driver.match).unaided


@pytest.mark.parametrize("device", DEVICES)
def test_any_word_on_the_board_can_be_looked_up_with_one_device(device, meanings):
    match = stored_puzzle()
    match.play(Edit(dict([min(answers(match).items())])))
    driver, _ = sit(device, match)
    choose(driver, "Meanings")
    said = set(driver.words())
    while driver.offers("Next page"):
        driver.choose("Next page")
        said |= set(driver.words())
    assert {f"what {row.text} means" for row in match.view().rows if row.is_word} <= said
    assert driver.says("WordNet")


@pytest.mark.parametrize("device", DEVICES)
def test_a_refused_word_is_counted_with_one_device(device, tmp_path):
    driver, scene = sit(device, boards.puzzle({0: "szq"}), folder=tmp_path)
    choose(driver, "count it")
    driver.choose("count")
    assert scene.session.view.rows[0].is_word
    assert (tmp_path / "words.txt").read_text() == "szq\n"
    assert credit(driver.match).counted


def test_a_counted_word_can_win_and_the_win_says_so(tmp_path):
    driver, _ = sit(match=boards.puzzle((*boards.WIN[:22], "trombnoes")), folder=tmp_path)
    driver.type("+")
    driver.choose("count")
    driver.settle()
    assert driver.says("of your own")


def test_a_word_that_begins_another_can_be_counted_after_a_pause(tmp_path):
    driver, _ = sit(match=boards.puzzle(), folder=tmp_path)
    driver.type("tr")
    assert not driver.offers("Count it")
    driver.wait(2)
    assert driver.offers("Count it")


def test_nothing_is_counted_without_a_folder_or_against_family_play(tmp_path):
    rude = boards.puzzle({0: "shitting"}, "family")
    for match, folder in (boards.puzzle({0: "szq"}), None), (rude, tmp_path):
        driver, scene = sit(match=match, folder=folder)
        driver.type("+")
        assert driver.scene is scene
        assert not driver.offers("Count it")


def test_a_word_that_cannot_be_written_down_still_counts_here(tmp_path):
    (tmp_path / "words.txt").mkdir()
    driver, scene = sit(folder=tmp_path)
    driver.type(no_word(scene) + "+")
    driver.choose("count")
    assert driver.says("this puzzle only")
    assert scene.screen.editor.row.is_word


def test_a_save_carries_only_the_own_words_that_it_used_and_no_banner_comes(tmp_path):
    (tmp_path / "words.txt").write_text("tzork\nszq\nunusedword\nr2d2\n")
    driver, scene = sit(match=boards.puzzle({0: "sx"}), folder=tmp_path)
    driver.click(scene.screen.grid.square(Square(1, 3)).centre)
    driver.type("zork")
    assert scene.session.view.rows[1].is_word
    assert not driver.says("words.txt")
    assert b"tzork" in encoded(driver.match)
    assert b"unusedword" not in encoded(driver.match)


def test_a_word_that_was_typed_before_the_list_was_read_is_taken_up(tmp_path):
    (tmp_path / "words.txt").write_text("szq\n")
    _, scene = sit(match=boards.puzzle({0: "szq"}), folder=tmp_path)
    scene.update(0.1)
    assert scene.session.view.rows[0].is_word


@pytest.mark.parametrize("device", DEVICES)
def test_a_dailys_result_is_copied_with_one_device(device, tmp_path):
    driver, scene = sit(device, folder=tmp_path)
    scene.play(Edit(answers(driver.match)))
    driver.settle()
    driver.choose("Copy result")
    assert pygame.scrap.get_text().startswith("AlphaBok 2026-12-26\n🟩")
    assert driver.offers("Copied")


def test_a_solution_that_is_put_away_leaves_nothing_pencilled_in():
    driver, scene = sit("mouse")
    driver.type("3")
    driver.choose("show it")
    driver.settle()
    hints, row = scene.screen.hints, scene.screen.editor.caret.row
    assert hints.pencilled(row)
    driver.choose("put away")
    assert (hints.pencilled(row), hints.lengths(row), driver.says("Make row")) == ({}, {}, False)
