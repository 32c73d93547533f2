"""AlphaBok as a kiosk's visitor meets it."""

import random
import re

import pytest

from game.alphabok.kiosk_puzzles import by_minutes, lasting
from game.alphabok.moves import Edit, Pin
from game.alphabok.screen import lessons
from game.alphabok.screen.main import SCREEN
from game.engine.errors import IllegalMove
from game.engine.thinking import finish
from game.ui.intents import Device
from tests.alphabok.screens import kiosk_puzzle, puzzle
from tests.driver import Driver

NOT_FOR_FINGERS = re.compile(r"\b(click|type|ctrl|backspace|enter|keys?:)", re.IGNORECASE)


def visit(minutes=3, seed=1):
    driver = Driver((640, 360), "touch")
    driver.sit(SCREEN, kiosk_puzzle(minutes, seed), guided=True)
    return driver


def rows(driver):
    return driver.scene.session.view.texts


def laid(setup, texts):
    return [text for row, text in enumerate(texts) if row not in setup.open_rows]


def lay(driver, row, word):
    driver.choose(("row", row))
    for letter in word[1:]:
        driver.choose(letter.upper())


def finish_by_hints(driver):
    for _ in range(60):
        driver.settle()
        if driver.match.over:
            return
        driver.choose("use hint" if driver.offers("use hint") else "hint")
    raise AssertionError(f"the hints did not finish it: {driver.words()}")


@pytest.mark.parametrize("device", Device)
def test_the_first_lesson_has_no_unfilled_blank(device):
    view = kiosk_puzzle(3).view()
    lesson = lessons.on_decision(view, view.rows[view.setup.open_rows[0]], device)
    assert lesson.words.startswith("Make a word in every row") and "{" not in lesson.words


def test_a_longer_visit_gets_more_open_rows_and_every_length_has_plenty_of_puzzles():
    sizes = [len(kiosk_puzzle(minutes).setup.open_rows) for minutes in range(1, 31)]
    assert sizes == sorted(sizes)
    assert (sizes[0], sizes[2], sizes[-1]) == (2, 3, 7)
    assert min(map(len, by_minutes().values())) >= 45
    assert len(lasting(3)) >= 200


def test_a_visit_deals_only_kiosk_puzzles_and_seldom_the_same():
    dealt = {kiosk_puzzle(seed=seed).setup.solution for seed in range(20)}
    assert dealt <= {each.solution for each in lasting(3)}
    assert len(dealt) >= 17


def test_the_rules_let_nobody_change_a_laid_row_or_pin_a_word():
    match = kiosk_puzzle()
    setup = match.setup
    for row, word in enumerate(setup.opening):
        if len(word) > 1:
            with pytest.raises(IllegalMove, match="ready-laid"):
                match.play(Edit({row: word[:-1]}))
    row = setup.open_rows[0]
    match.play(Edit({row: setup.solution[row]}))
    with pytest.raises(IllegalMove, match="no pins"):
        match.play(Pin(row))
    while not match.over:
        match.play(finish(match.think("easy")))
        assert laid(setup, match.view(0).texts) == laid(setup, setup.opening)


def test_the_first_tile_can_be_placed_at_once():
    driver = visit()
    driver.patient = False
    tile = driver.find(("slot", 0))
    driver.wait(0.4)
    driver.click(tile.box.centre)
    assert driver.scene.session.view.tiles_left == driver.match.setup.loose - 1


def test_the_owl_answers_a_touch_on_the_laid_rows_until_the_next_move():
    driver = visit()
    driver.choose("ledger")
    assert driver.says("Those words are laid for you")
    driver.choose(("slot", 0))
    assert not driver.says("Those words are laid for you")


def test_the_owl_offers_a_hand_when_the_time_is_up_and_the_puzzle_goes_on():
    driver = visit(minutes=1)
    driver.wait(55, step=0.25)
    assert not driver.says("Would you like a hand?")
    driver.wait(6, step=0.25)
    assert driver.says("Would you like a hand?")
    assert driver.offers(("slot", 0))


@pytest.mark.parametrize("minutes", [1, 3, 30])
def test_after_any_mischief_the_laid_rows_stand_and_the_hints_finish_it(minutes):
    driver, dice = visit(minutes), random.Random(minutes)
    setup, table = driver.match.setup, driver.scene
    row = setup.open_rows[0]
    lay(driver, row, setup.solution[row])
    driver.choose(("mark", row))
    for _ in range(40):
        start, end = (dice.choice(driver.targets()).box.centre for _ in "ab")
        driver.drag(start, end) if dice.random() < 0.5 else driver.click(start)
        driver.type(dice.choice("aeiost."))
        while driver.scene is not table:
            driver.scene.back()
        assert laid(setup, rows(driver)) == laid(setup, setup.opening)
    finish_by_hints(driver)


def test_the_ending_praises_the_visitor_and_keeps_nothing():
    driver = visit()
    setup = driver.match.setup
    for row in setup.open_rows:
        lay(driver, row, setup.solution[row])
    driver.settle()
    assert driver.says("Word perfect!")
    assert driver.says("None")
    assert not re.search("Guided|best|Copy|record", " ".join(driver.words()), re.IGNORECASE)


@pytest.mark.parametrize("match", [kiosk_puzzle, puzzle])
def test_a_finger_is_never_told_of_a_mouse_or_keys(match):
    driver = Driver((640, 360), "touch")
    driver.sit(SCREEN, match(), guided=True)
    driver.settle()
    told = [*driver.words(), *(target.tip for target in driver.targets())]
    assert [words for words in told if NOT_FOR_FINGERS.search(words)] == []
