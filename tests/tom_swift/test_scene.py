"""What the table shows, and what it keeps hidden."""

import pygame
import pytest
from msgspec.structs import replace

from game.tom_swift.board import AREAS
from game.tom_swift.cards import Forward
from game.tom_swift.moves import Choose, Draw, Roll, Swap
from game.tom_swift.screen import layout
from game.tom_swift.screen.main import SCREEN
from game.ui.board import Layer
from game.ui.geometry import Box
from tests.driver import Driver
from tests.gun.hands import shoot
from tests.shells import dashed_off
from tests.tom_swift.positions import ANY_SHOT, CARD, GUN, card, holding, position
from tests.tom_swift.screens import hold, match_of, sit_at


@pytest.fixture
def driver():
    return Driver((1024, 600), reduced_motion=True)


def pixels(driver):
    return driver.screenshot().get_buffer().raw


def peeks(driver):
    return [target.id for target in driver.targets() if target.hold]


def with_secrets(plan, drawn):
    return position(
        *(replace(holding(area, drawn=(drawn,)), plans={"land": plan}) for area in AREAS[:2])
    )


def test_changing_the_hidden_cards_changes_no_pixel(driver):
    sit_at(driver, with_secrets(plan=150, drawn=200))
    driver.move(layout.PANELS.box(0, 2).centre)
    before = pixels(driver)
    sit_at(driver, replace(with_secrets(plan=25, drawn=75), score_deck=(25,) * 7))
    driver.move(layout.PANELS.box(0, 2).centre)
    assert pixels(driver) == before


def test_scores_show_only_while_peek_is_held(driver):
    sit_at(driver, with_secrets(plan=150, drawn=200))
    assert not driver.says("350")
    hold(driver, ("peek", 1))
    assert {"Your total: 350", "150", "Score Cards: 200."} <= set(driver.words())
    driver.release((0, 0))
    assert not driver.says("350")


def test_the_peek_key_works_at_the_range(driver):
    sit_at(driver, replace(with_secrets(plan=150, drawn=200), phase="shoot"))
    driver.key(pygame.K_p, up=False)
    assert driver.says("Your total: 350")


def test_nobody_can_peek_at_a_computer_or_in_a_replay(driver):
    sit_at(driver, with_secrets(plan=150, drawn=200), "Ann,cpu:easy")
    assert peeks(driver) == [("peek", 0)]
    sit_at(driver, with_secrets(plan=150, drawn=200), watched=True)
    assert peeks(driver) == []


def test_the_track_is_the_one_that_the_match_carries(driver):
    state = position(holding("space"), holding("air"))
    scene = sit_at(driver, state)
    plain = pixels(driver)
    driver.move(scene.board["land", GUN].at)
    assert driver.says(f"Space {GUN}") and driver.says("one shot")
    sit_at(driver, replace(state, setup=match_of("Ann,Ben").setup))
    assert pixels(driver) != plain


def test_a_piece_hops_space_by_space(driver):
    scene = sit_at(driver, position(holding("space"), holding("air")))
    driver.play(Roll(), (1, 2))
    visited = []
    while scene.busy:
        x, y = scene.board["piece", "space"].at
        visited += [n for n in range(22) if scene.board["space", n].hit_box.holds((x, y))]
        driver.wait(0.05)
    assert list(dict.fromkeys(visited)) == [0, 1, 2, 3, 4, 5]
    assert driver.heard.count("hop") == 5


def test_a_tom_swift_card_stays_to_be_read_and_can_be_read_again(driver):
    drawn = card(Forward(1))
    sit_at(
        driver,
        position(holding("space"), holding("air"), at={"space": CARD - 2}, swift_deck=(drawn,)),
    )
    driver.play(Roll(), (0, 0))
    driver.wait_until(lambda: driver.says(drawn.text), step=0.05)
    driver.wait(600, step=10)
    assert driver.says(drawn.text) and not driver.app.animating
    driver.choose("Carry on")
    driver.settle()
    assert not driver.says(drawn.text)
    driver.move(layout.DISCARDS)
    assert driver.says(drawn.text)


def test_the_card_that_is_reached_for_is_the_one_turned_over(driver):
    scene = driver.sit(SCREEN, match_of("Ann,Ben"))
    driver.settle()
    spot = scene.board["travel", "undersea"].at
    driver.click(spot)
    drawn = driver.match.view().hands[scene.session.view.to_move].travel_card
    assert drawn != "undersea"
    assert scene.board["travel", drawn].at == spot


def test_each_travel_card_on_offer_is_lit_in_its_own_world(driver):
    hands = holding(plans=["undersea", "land"]), holding("space"), holding("air")
    scene = sit_at(driver, position(*hands, phase="choose"), "Ann,Ben,Cleo")
    lit = {t.id: t.box.centre for t in driver.targets() if isinstance(t.id, Choose)}
    assert lit == {move: layout.WORLDS[move.area].centre for move in driver.match.legal_moves}
    driver.choose(Choose("air", reserve=True))
    driver.settle()
    assert Box.around(scene.board["air", 0].at, 80).holds(scene.board["piece", "reserve"].at)


def test_the_bar_offers_the_shortest_way_to_a_missing_plan(driver):
    hands = holding(plans=["air"]), holding("space")
    sit_at(driver, position(*hands, phase="choose", at={"air": 20, "land": 9, "undersea": 4}))
    assert driver.primary().name == "Take Land"


def test_a_swap_moves_the_cards_between_the_panels(driver):
    hands = holding("space"), holding("air"), holding("land")
    scene = sit_at(driver, position(*hands, phase="swap"), "Ann,Ben,Cleo")
    driver.choose(Swap(2))
    driver.settle()
    assert layout.PANELS.box(0, 3).holds(scene.board["travel", "land"].at)
    assert layout.PANELS.box(2, 3).holds(scene.board["travel", "space"].at)


def test_the_shooter_can_look_at_the_board_and_come_back(driver):
    scene = sit_at(driver, position(holding("space"), holding("air"), phase="shoot"))
    driver.choose("Board")
    assert peeks(driver)
    driver.choose("To the gun")
    shoot(driver, "25")
    assert driver.says("Ann shoots…")
    driver.settle()
    assert not scene.screen.at_range and driver.says("Ben, roll the dice.")


def test_the_short_game_counts_its_rounds_down(driver):
    state = position(holding("space"), holding("air"))
    sit_at(driver, replace(state, setup=replace(state.setup, round_limit=10)))
    assert "9 rounds left" in " ".join(driver.words())
    sit_at(driver, replace(state, setup=replace(state.setup, round_limit=2)))
    assert "Last round" in " ".join(driver.words())


@pytest.mark.parametrize("guided", [True, False])
def test_only_the_guided_game_coaches(driver, guided):
    sit_at(driver, position(holding("space"), holding("air")), guided=guided)
    assert driver.says("lets you move the scooter") == guided


@pytest.mark.parametrize("area", AREAS)
def test_the_coach_keeps_off_the_title_and_the_world_being_toured(driver, area):
    sit_at(driver, position(holding(area), holding()), guided=True)
    (advice,) = [w.box for w in driver.app.canvas.writings() if "lets you move" in w.text]
    assert not advice.overlaps(layout.WORLDS[area]) and not advice.overlaps(layout.MIDDLE)


def test_what_one_person_has_done_is_not_taught_to_the_next(driver):
    scene = driver.sit(SCREEN, match_of("Ann,Ben"), guided=True)
    driver.settle()
    assert driver.says("Pick any card")
    for move in (Draw(), Roll()):
        scene.play(move)
        driver.settle()
    assert driver.says("draw your first Travel Card") and not driver.says("Pick any card")


def test_the_bar_shows_the_badge_of_the_player_it_speaks_of(driver):
    scene = sit_at(driver, position(holding("space"), holding("air")))
    driver.play(Roll(), (1, 2))
    driver.wait_until(lambda: scene.session.view.to_move == 1, step=0.01)
    assert scene.busy and scene.status().text.startswith("Ann") and scene.status().seat == 0


def test_the_winner_is_not_named_until_the_cards_are_counted(driver):
    finisher = holding(plans=AREAS, assembled=True)
    sit_at(driver, position(finisher, holding("air", drawn=(200, 200)), phase="shoot"))
    driver.play(ANY_SHOT, (7, {"hole": "finish", "rest": (29, 14)}))
    driver.wait_until(lambda: driver.says("Ben wins"), step=0.1)
    assert driver.says("400") and driver.says("225")


def test_the_peek_key_shows_only_the_secrets_of_the_person_to_move(driver):
    hands = holding("space", drawn=(200,)), holding("air", drawn=(75,))
    sit_at(driver, position(*hands))
    driver.key(pygame.K_p, up=False)
    assert [words for words in driver.words() if "Your total" in words] == ["Your total: 200"]


@pytest.mark.parametrize(
    "change", [{"drawn": (50,)}, {"plans": {"air": 50}}, {"delayed": True}, {"travel_card": "land"}]
)
def test_a_panel_shows_each_change_to_its_hand(driver, change):
    def panel_of(hand):
        sit_at(driver, position(holding("space"), hand))
        area = driver.app.canvas.pixels(layout.PANELS.box(1, 2))
        return pygame.image.tobytes(driver.screenshot().subsurface(area), "RGB")

    assert panel_of(holding("air")) != panel_of(replace(holding("air"), **change))


@pytest.mark.parametrize("players", ["Ann,Ben", "Ann,Ben,Cy", "Ann,Ben,Cy,Di"])
def test_the_first_lesson_hides_none_of_the_roll_off(driver, players):
    scene = driver.sit(SCREEN, match_of(players), guided=True)
    driver.wait_until(lambda: scene.screen.lesson, step=0.1)
    banner = scene.screen.lesson_room
    assert scene.session.view.opening_rolls
    raised = [each for each in scene.board.sprites.values() if each.layer >= Layer.AIR]
    assert raised and not any(each.box.inset(-40).overlaps(banner) for each in raised)


def test_the_bars_button_counts_no_space_past_the_end_of_the_tour(driver):
    state = position(holding("air"), holding("land"), phase="go", dice=(1, 6))
    state.places["air"] = state.setup.board.air.length - 4
    sit_at(driver, state)
    assert driver.offers("Move 4 spaces")


def test_a_finished_game_that_is_opened_names_no_winner_until_the_count_is_over():
    driver = Driver((640, 360))
    scene = driver.sit(SCREEN, dashed_off("tom-swift", ["Ann", "Ben"], short=True))
    assert scene.busy and driver.says("Who has the highest total?")


def test_a_change_of_language_does_not_count_the_cards_again():
    driver = Driver((640, 360))
    scene = driver.sit(SCREEN, dashed_off("tom-swift", ["Ann", "Ben"], short=True))
    driver.wait_until(lambda: scene.telling)
    scene.reworded()
    assert (scene.busy, scene.telling) == (False, True)
