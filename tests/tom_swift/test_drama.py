"""Choosing on the board, the computers' pace and faces, the final count and the story."""

from itertools import combinations_with_replacement

import pytest
from msgspec.structs import replace

from game.engine.simulation import play_out
from game.tom_swift import events, rules
from game.tom_swift.board import AREAS
from game.tom_swift.cards import Forward
from game.tom_swift.edition import GAME
from game.tom_swift.moves import Go, Roll
from game.tom_swift.screen import layout, signposts
from game.tom_swift.screen.main import SCREEN
from game.tom_swift.screen.sprites import BoardSprites
from game.ui.geometry import Box
from tests.driver import Driver
from tests.tom_swift.positions import (
    ANY_SHOT,
    CARD,
    GUN,
    HOUSE,
    card,
    computer_match,
    holding,
    position,
)
from tests.tom_swift.screens import hold, sit_at


@pytest.fixture
def driver():
    return Driver((1024, 600), reduced_motion=True)


def choosing(area, place, dice):
    hands = holding(area), holding()
    return position(*hands, phase="go", dice=dice, at={area: place}, setup=HOUSE)


def test_each_way_says_what_it_leads_to_and_its_landing_place_can_be_pressed(driver):
    scene = sit_at(driver, choosing("air", CARD - 2, (2, 4)))
    assert {"Draw a card", "Take a shot", "12 spaces to go", "To Undersea"} <= set(driver.words())
    driver.click(scene.board["air", GUN].at)
    driver.settle()
    assert scene.screen.at_range and scene.screen.range.table.world == "air"


def test_a_plain_move_can_be_taken_back(driver):
    scene = sit_at(driver, choosing("air", 0, (2, 4)))
    driver.choose(Go(2))
    driver.settle()
    driver.choose("Undo")
    driver.settle()
    assert Go(4) in scene.board.offers


@pytest.mark.parametrize("area", AREAS)
def test_no_signpost_hides_a_landing_place_or_its_number(area):
    track = BoardSprites(HOUSE).tracks[area]
    for place in range(22):
        for dice in combinations_with_replacement(range(1, 7), 2):
            state = choosing(area, place, dice)
            laid = list(signposts.sprites(rules.view(state, None), track, rules.legal_moves(state)))
            posts = [sprite.box for sprite in laid if isinstance(sprite.id, Go)]
            marks = [Box.around(s.at, 40) for s in laid if not isinstance(s.id, Go)]
            assert not any(post.overlaps(mark) for post in posts for mark in marks), (place, dice)


def test_pointing_at_a_rival_tells_no_total(driver):
    sit_at(driver, position(holding("air"), holding("land", paid=(75, 100))))
    driver.move(layout.held_scores(layout.PANELS.box(1, 2)).centre)
    assert driver.says("face down: 2") and not driver.says("175")


def test_someone_who_may_finish_peeks_without_leaving_the_range(driver):
    inventor = holding(None, AREAS, assembled=True)
    scene = sit_at(driver, position(inventor, holding("air"), phase="shoot"))
    hold(driver, ("peek", 0))
    assert driver.says("Your total: 200") and scene.screen.at_range
    driver.release((0, 0))
    assert not driver.says("Your total") and not driver.match.records


@pytest.mark.parametrize(("players", "watched"), [("cpu:easy,Ben", False), ("Ann,Ben", True)])
def test_nobody_has_to_dismiss_a_computers_card_or_one_in_a_replay(driver, players, watched):
    hands = holding("space"), holding("air")
    state = position(*hands, at={"space": CARD - 2}, swift_deck=(card(Forward(1)),))
    scene = sit_at(driver, replace(state, turn=4), players, watched=watched)
    driver.match.state.turn = 3
    scene.jump()
    driver.play(Roll(), (0, 0))
    driver.settle()
    assert scene.session.view.pieces["space"].place == CARD + 1


def test_a_computer_is_shocked_by_a_rivals_hundred_and_a_miss_leaves_it_calm(driver):
    def face_after(outcome):
        state = position(holding("air"), holding("land"), holding("space"), phase="shoot")
        scene = sit_at(driver, state, "Ann,Ben,cpu:easy")
        driver.play(ANY_SHOT, (7, outcome | {"rest": (43, 2)}))
        driver.settle()
        return scene.board["panel", 2].face.portrait

    assert face_after({"hole": "100"}).endswith("shocked")
    assert face_after({"hole": None, "miss": "short", "near": "75"}).endswith("calm")


def test_the_count_names_nobody_early_and_ends_in_rank_order(driver):
    hands = (
        holding(None, AREAS),
        holding("air", drawn=(25, 25, 200)),
        holding("land", paid=(100, 100, 25)),
    )
    state = position(*hands, phase="shoot")
    scene = sit_at(driver, state, "Ann,Ben,Cleo")
    driver.match.state.hands[0].plans["land"] = 20
    driver.play(ANY_SHOT, (7, {"hole": "finish", "rest": (29, 14)}))
    driver.wait_until(lambda: driver.says("THE FINAL COUNT"), step=0.1)
    assert not driver.says("wins") and not driver.says("250")
    driver.wait_until(lambda: driver.says("Ben wins"), step=0.1)
    driver.wait(1)
    assert sorted(range(3), key=lambda seat: scene.board["row", seat].at[1]) == [1, 2, 0]


def test_the_story_follows_every_turn_and_gives_everyone_an_award_of_their_own():
    match = play_out(computer_match(["normal"] * 4, 3))
    story, totals = GAME.story(match.positions), [hand.total for hand in match.state.hands]
    assert [line[0] for line in story.progress] == [0] * 4
    assert [line[-1] for line in story.progress] == totals
    assert all(list(line) == sorted(line) for line in story.progress)
    assert story.places.index(1) in match.state.winners
    assert len({award.title for award in story.awards}) == 4


def test_shots_are_marked_and_hits_brightly(driver):
    match = play_out(computer_match(["easy"] * 2, 3))
    screen = driver.sit(SCREEN, match).screen
    told = [event for _, happened in match.positions for event in happened]
    marks = [(mark.seat, mark.bright) for mark in map(screen.mark, told) if mark]
    shots = [event for event in told if isinstance(event, events.ShotFired)]
    assert marks == [(shot.seat, bool(shot.outcome.hole)) for shot in shots]
