"""The Marathon table, played through real input."""

import math
from typing import get_args

import pygame
import pytest
from msgspec.structs import replace

from game.engine.match import Match, new_match
from game.engine.rules import Options
from game.engine.seats import parse_seats
from game.marathon import glossary
from game.marathon.edition import GAME
from game.marathon.events import Bitten, BusMoved, CardDrawn, Ran
from game.marathon.moves import Drop, MoveFido, Spin
from game.marathon.screen import art, layout
from game.marathon.screen.layout import PRESS_AREA
from game.marathon.screen.main import SCREEN
from game.marathon.setup import Space, standard_setup
from game.marathon.state import Decision
from game.ui.animation import Run
from game.ui.targets import find
from tests.driver import DEVICES, LONG_NAMES, Driver
from tests.marathon.screens import deciding, just_saw, race_until, show_last_move
from tests.shells import rewound

SMALL = (640, 360)
PAIR = ["Ann", "Bob"]


def feet(scene, seat):
    x, y = scene.board["runner", seat].at
    return x, y + layout.FEET


def read_on(driver):
    """Wait for the next decision, pressing on from each card that waits to be read."""
    while driver.settle() or driver.offers("Carry on"):
        driver.choose("Carry on")


def play_out(driver, scene):
    """Take every decision by the device in hand, varying among the lit targets."""
    while read_on(driver) or not driver.match.over:
        moves, played = scene.session.choices, len(driver.match.records)
        driver.choose(scene.screen.sprite_for(moves[played * 7 % len(moves)]))
        assert len(driver.match.records) == played + 1


def test_a_whole_race_by_clicks_alone():
    driver = Driver(SMALL)
    scene = driver.sit(SCREEN, new_match(GAME, parse_seats("Ann,Bob,cpu:easy"), 3))
    play_out(driver, scene)
    race = scene.session.view.race
    assert race.positions[race.winners[0]] == race.setup.course.finish
    driver.choose("Table")
    assert driver.says("Winner · Running alone")
    assert sum("Beef Stew" in words for words in driver.words()) == 2
    assert {"spinner_tick", "step", "flip", "token", "bark", "bus", "fanfare"} <= set(driver.heard)


@pytest.mark.parametrize("device", DEVICES)
def test_a_short_house_game_with_one_device_alone(device):
    driver = Driver(SMALL, device, reduced_motion=device == "touch")
    short = Options(frozenset({"short_game", "house_rules"}))
    scene = driver.sit(SCREEN, new_match(GAME, parse_seats("Ann,cpu:easy"), 5, short), guided=True)
    play_out(driver, scene)
    assert driver.says("the Laurel Wreath!")
    assert driver.primary().id == "again"


@pytest.mark.parametrize("decision", sorted(set(get_args(Decision)) - {"over"}))
def test_a_resumed_race_offers_exactly_the_legal_moves_to_pointer_and_keys(decision):
    driver = Driver(SMALL, "gamepad")
    scene = driver.sit(SCREEN, race_until(deciding(decision), house=decision == "pace"))
    driver.settle()
    on_the_board = (target for target in driver.targets() if target.id in scene.board.sprites)
    lit = [target for target in on_the_board if not (target.only_by or "panel" in str(target.id))]
    wanted = map(scene.screen.sprite_for, driver.match.legal_moves)
    assert {target.id for target in lit} == set(wanted)
    for target in lit:
        assert min(target.box.w, target.box.h) >= 44
        assert driver.app.target_at(target.box.centre).id == target.id
        driver.steer_to(target.id)


def test_a_runner_sets_foot_on_every_space_in_turn():
    match = race_until(
        lambda m: any(isinstance(e, Ran) and len(e.path) == 5 for e in m.positions[-1].events), PAIR
    )
    ran = next(event for event in match.positions[-1].events if isinstance(event, Ran))
    driver = Driver(SMALL)
    scene = show_last_move(driver, match, Ran)
    visited = []
    while scene.news == scene.screen.describe(ran) and scene.busy:
        driver.wait(0.05)
        road, at = scene.screen.sprites.road, feet(scene, ran.seat)
        visited.append(min(range(62), key=lambda space: math.dist(road.at(space), at)))
    assert list(dict.fromkeys(visited)) == [ran.origin, *ran.path]


def test_a_persons_card_waits_until_it_is_read_and_can_be_read_again_beside_the_deck():
    match = race_until(just_saw(CardDrawn), PAIR)
    card = next(
        match.setup.cards[e.card] for e in match.positions[-1].events if isinstance(e, CardDrawn)
    )
    driver = Driver(SMALL)
    show_last_move(driver, match, CardDrawn)
    driver.wait(0.7)
    assert driver.says(card.story)
    driver.wait(60, step=5)
    assert driver.says(card.story)
    read_on(driver)
    assert not driver.says(card.story)
    driver.move(find(driver.app.canvas.targets, "last card").box.centre)
    assert driver.says(glossary.explain_card(match.setup, card))


def test_every_shipped_card_has_a_picture_of_its_own_whatever_its_title():
    cards = standard_setup().cards
    pictures = {art.illustration(replace(card, title="Renamed")) for card in cards}
    assert len(pictures - {art.illustration(replace(cards[0], picture="../poster"))}) == len(cards)


def test_a_lone_person_is_always_shown_which_runner_is_theirs():
    driver = Driver(SMALL)
    scene = driver.sit(SCREEN, new_match(GAME, parse_seats("Ann,cpu:easy"), 1))
    driver.settle()
    driver.choose(driver.primary().id)
    for seat in (0, 1):
        while scene.session.view.race.seat != seat or not driver.says("Press Area"):
            if scene.session.choices:
                scene.play(scene.session.choices[0])
            if driver.offers("Carry on"):
                scene.skip()
            driver.wait(0.05)
        label = next(each for each in driver.app.canvas.writings() if each.text == "You")
        assert label.box.centre[0] == pytest.approx(scene.board["runner", 0].at[0], abs=80)


def test_among_several_people_the_runner_to_move_carries_a_name():
    driver = Driver(SMALL)
    scene = driver.sit(SCREEN, race_until(deciding("spin"), PAIR))
    driver.settle()
    seat = scene.session.deciding
    assert (driver.words().count(PAIR[seat]), driver.words().count(PAIR[1 - seat])) == (2, 1)


def test_the_coach_gives_each_lesson_once():
    driver = Driver(SMALL)
    scene = driver.sit(SCREEN, new_match(GAME, parse_seats("Ann,Bob"), 3), guided=True)
    taught = []
    while read_on(driver) or not driver.match.over:
        if lesson := scene.screen.lesson:
            assert driver.says(lesson.words)
            taught.append(lesson.id)
        scene.play(scene.session.choices[0])
    assert len(taught) == len(set(taught))
    assert {"runner", "spin", "shed", "fido"} <= set(taught)


def test_every_card_fits_its_face_in_large_text():
    driver = Driver((1024, 600), large_text=True)
    scene = driver.sit(SCREEN, race_until(deciding("spin"), PAIR))
    for number, card in enumerate(standard_setup().cards):
        reading = Run(scene.screen.animate(CardDrawn(0, number)))
        reading.advance(1, still=False)
        driver.app.redraw()
        assert driver.says(card.story)
        assert driver.text_faults() == []


def test_pointing_at_a_space_explains_it():
    driver = Driver(SMALL)
    scene = driver.sit(SCREEN, race_until(deciding("spin"), PAIR))
    for number in range(1, standard_setup().course.finish + 1):
        driver.move(scene.board["road", number].at)
        assert driver.says(glossary.explain_space(standard_setup(), number))


def test_hiding_a_token_shrinks_the_crowd_and_undo_brings_it_back():
    driver = Driver(SMALL)
    scene = driver.sit(SCREEN, race_until(deciding("drop"), PAIR))
    race = scene.session.view.race
    before = sorted(words for words in driver.words() if words.endswith("01 runners"))
    driver.click(PRESS_AREA.centre)
    driver.settle()
    assert driver.match.records[-1].move == Drop(hidden=1)
    assert driver.says(f"Press Area · {race.press_area + 1}00 of 600")
    assert driver.says(glossary.crowd(race.setup, race.tokens[race.seat] - 1))
    driver.choose("Undo")
    assert sorted(words for words in driver.words() if words.endswith("01 runners")) == before


def test_clicking_on_a_rival_sets_fido_on_them():
    def rival_in_reach(match):
        race = match.view().race
        return MoveFido(race.positions[1 - race.seat]) in match.legal_moves

    driver = Driver(SMALL)
    scene = driver.sit(SCREEN, race_until(rival_in_reach, PAIR))
    rival = 1 - scene.session.view.race.seat
    x, y = scene.board["runner", rival].at
    driver.move((x, y))
    assert driver.says("Fido will bite")
    driver.click((x, y))
    assert any(isinstance(e, Bitten) and e.seat == rival for e in driver.match.positions[-1].events)


def test_scrubbing_a_replay_leaves_nothing_of_the_finale_or_of_an_animation():
    whole = race_until(deciding("over"), PAIR)
    middle = next(
        n for n, p in enumerate(whole.positions) if any(isinstance(e, BusMoved) for e in p.events)
    )
    pictures = []
    for first in (len(whole.records), middle - 1, middle):
        driver = Driver(SMALL)
        scene = driver.sit(SCREEN, rewound(whole, first))
        if first < middle:
            scene.session.step()
        driver.wait(0.5)
        scene.session.seek(middle)
        scene.jump()
        driver.settle()
        pictures.append(pygame.image.tobytes(driver.screenshot(), "RGB"))
    assert pictures[0] == pictures[1] == pictures[2]


def test_a_save_with_another_course_is_drawn_from_its_own_setup():
    setup = standard_setup()
    spaces = (*setup.course.spaces, *[Space("road")] * 20)
    course = replace(setup.course, spaces=spaces, spinner=5, arrow_to=20)
    driver = Driver(SMALL)
    scene = driver.sit(
        SCREEN, Match(GAME, replace(setup, course=course), parse_seats("Ann,Bob"), 1)
    )
    while driver.settle() or Spin() not in scene.session.choices:
        driver.choose(driver.primary().id)
    assert ("road", len(spaces)) in scene.board.sprites
    assert scene.screen.sprites.arrow.at(1) == pytest.approx(scene.board["road", 20].at)
    assert "5" in driver.words()
    assert "6" not in driver.words()


def test_the_largest_crowd_and_a_four_way_tie_fit_the_screen():
    driver = Driver((1024, 600), large_text=True)
    match = race_until(deciding("spin"))
    match.state.race.tokens = [16, 10, 0, 0]
    driver.sit(SCREEN, match)
    assert driver.says("1,601 runners")
    assert driver.text_faults() == []
    match.state.race.winners = (0, 1, 2, 3)
    driver.sit(SCREEN, match)
    assert sum("Winner" in words for words in driver.words()) == 4
    assert driver.text_faults() == []


def test_the_bar_keeps_the_number_back_until_the_needle_stops():
    driver = Driver(SMALL)
    scene = driver.sit(SCREEN, race_until(deciding("spin"), PAIR))
    driver.choose("Spin")
    driver.wait(0.5)
    assert driver.says(" spins…")
    assert not driver.says(scene.screen.describe(driver.match.positions[-1].events[0]))


def test_no_text_is_at_fault_through_a_race_with_the_longest_names_in_large_text():
    driver = Driver((1024, 600), large_text=True)
    short = Options(frozenset({"short_game", "house_rules"}))
    scene = driver.sit(
        SCREEN, new_match(GAME, parse_seats(",".join(LONG_NAMES)), 2, short), guided=True
    )
    while scene.busy or not driver.match.over:
        assert driver.text_faults() == []
        if scene.session.choices:
            scene.play(scene.session.choices[-1])
        elif driver.offers("Carry on"):
            scene.skip()
        driver.wait(0.9, step=0.9)
    assert driver.text_faults() == []


def test_a_panel_shows_every_token():
    driver, pictures = Driver(SMALL), set()
    match = race_until(deciding("spin"), PAIR)
    for match.state.race.tokens[0] in range(6):
        driver.sit(SCREEN, match)
        driver.settle()
        tokens = driver.app.canvas.pixels(
            layout.PANELS.box(0, 2).inset(260, 8).moved(130, 0).inset(-125, 0)
        )
        pictures.add(pygame.image.tobytes(driver.screenshot().subsurface(tokens), "RGB"))
    assert len(pictures) == 6
