"""What the board shows of a choice, a crowd and a close finish, and what a press on it does."""

import math

import pytest

from game.engine.match import new_match
from game.engine.seats import parse_seats
from game.marathon import events, glossary
from game.marathon.edition import GAME
from game.marathon.forecast import forecast
from game.marathon.moves import Drop, MoveFido, Pace
from game.marathon.screen import layout
from game.marathon.screen.main import SCREEN
from game.marathon.setup import standard_setup
from game.ui.board import Layer
from game.ui.geometry import TABLE, Box
from tests.driver import Driver
from tests.marathon.screens import deciding, dropping_several, just_saw, play_until, race_until

SMALL = (640, 360)
PAIR = ["Ann", "Bob"]
COURSE = standard_setup().course
both_courses = pytest.mark.parametrize("short", [False, True])


def seated(match):
    driver = Driver(SMALL)
    return driver, driver.sit(SCREEN, match)


def test_the_first_towns_sign_is_below_the_road_where_the_crowd_at_the_start_cannot_hide_it():
    _, scene = seated(race_until(deciding("spin"), PAIR))
    sign = scene.board["sign", COURSE.towns[0]]
    assert sign.at[1] > scene.screen.sprites.road.at(5)[1] + layout.ROAD_WIDTH / 2


@both_courses
def test_a_sign_takes_two_lines_rather_than_stand_where_runners_would_hide_it(short):
    _, scene = seated(race_until(deciding("spin"), PAIR, short=short))
    early_drop_outs = 3
    sign = scene.board["sign", early_drop_outs]
    assert sign.at[1] > scene.screen.sprites.road.at(early_drop_outs)[1]


def test_a_runners_name_is_over_every_marker_of_a_huddle():
    match = race_until(deciding("spin"), PAIR)
    board = seated(match)[1].board
    runners = [board["runner", seat].layer for seat in range(2)]
    name, marker = board["label", match.to_move], board["marker", match.to_move]
    assert min(runners) + name.layer > max(runners) + marker.layer


def test_the_board_names_its_places_and_kinds_of_space_as_the_rules_do():
    driver, scene = seated(race_until(deciding("spin"), PAIR))
    words = [" ".join(each.split()) for each in driver.words()]
    named = ["Early Drop-outs", "Heartbreak Hill", "E.R.G. Stand", "TV Interview", "Fido’s House"]
    for name in (*named, "Lose 100 Runners", "Marathon Card", *(it.name for it in COURSE.towns)):
        assert name in words
    bus = scene.board["bus"].box
    assert bus.kept_inside(layout.PRESS_AREA) == bus


def test_every_bib_says_its_knack_before_a_runner_is_picked():
    match = race_until(deciding("runner"), PAIR, house=True)
    driver, _ = seated(match)
    driver.settle()
    for knack in match.setup.knacks:
        assert driver.says(glossary.explain_knack(match.setup, knack))


@pytest.mark.parametrize("by", ["card", "space"])
def test_a_pace_is_chosen_by_its_card_or_its_landing_place(by):
    driver, scene = seated(race_until(deciding("pace", after_turns=8), PAIR, house=True))
    race = scene.session.view.race
    for steps in race.paces:
        assert all(driver.says(each.words) for each in forecast(race, steps).happenings)
    steps = race.paces[0]
    driver.click(scene.board[Pace(steps) if by == "card" else ("road", race.landing(steps))].at)
    assert driver.match.records[-1].move == Pace(steps)


@both_courses
def test_pace_cards_hide_neither_each_other_nor_a_landing_place(short):
    match = race_until(deciding("pace"), PAIR, short=short, house=True)
    _, scene = seated(match)
    race = scene.session.view.race
    for here in range(race.setup.course.finish):
        race.positions[race.seat] = here
        for race.paces in ((1, 2), (2, 6)):
            scene.screen.show.advance()
            one, other = (scene.board[Pace(steps)].box for steps in race.paces)
            assert not one.overlaps(other)
            for steps in race.paces:
                space = scene.board["road", race.landing(steps)].hit_box
                assert not (one.overlaps(space) or other.overlaps(space))


def test_several_tokens_are_dropped_at_one_press():
    driver, scene = seated(race_until(dropping_several, PAIR))
    before = scene.session.view.race
    driver.choose(Drop(hidden=2))
    after = driver.match.state.race
    assert after.tokens[before.seat] == before.tokens[before.seat] - before.to_drop
    assert after.removed == before.removed + before.to_drop - 2


def test_no_piece_covers_the_signs_that_take_a_drop():
    _, scene = seated(race_until(deciding("drop"), PAIR))
    board = scene.board.sprites.values()
    pieces = [each.layer for each in board if each.rides is None and each.layer < Layer.PANELS]
    signs = [scene.board["sign", box].layer for box in (layout.PRESS_AREA, layout.HOMES)]
    assert signs == [max(pieces)] * 2


@pytest.mark.parametrize("space", [*COURSE.first_aid, *COURSE.crossings])
def test_pressing_a_runner_whom_fido_cannot_reach_says_why_and_moves_nothing(space):
    match = race_until(deciding("fido"), PAIR)
    race, moves = match.state.race, len(match.records)
    race.positions[1 - race.seat], race.escort = space, None
    driver, scene = seated(match)
    body = scene.board["runner", 1 - race.seat].box.inset(3)
    for point in (body.centre, (body.centre[0], body.y), (body.x, body.centre[1])):
        driver.click(point)
    assert len(match.records) == moves
    assert "Fido cannot go" in scene.status().detail
    assert "nope" in driver.heard


@pytest.mark.parametrize("space", [12, 24, 50, 51])
def test_pressing_a_runner_on_a_bend_sets_fido_on_them_and_not_behind(space):
    match = race_until(deciding("fido"), PAIR)
    race = match.state.race
    race.positions[1 - race.seat], race.escort, race.fido = space, None, None
    driver, scene = seated(match)
    body = scene.board["runner", 1 - race.seat].box
    driver.click((body.centre[0], body.y + 4))
    assert match.records[-1].move == MoveFido(space)


@both_courses
def test_the_escort_is_in_front_of_every_runner_and_on_the_screen(short):
    _, scene = seated(race_until(deciding("spin"), short=short))
    race = scene.session.view.race
    for space in range(race.setup.course.finish):
        for race.escort in (0, 3):
            race.positions[:] = [space] * 4
            scene.screen.show.advance()
            box = Box.around(scene.board.where("escort"), *layout.ESCORT)
            assert box.kept_inside(TABLE) == box
            layers = [scene.board["runner", seat].layer for seat in range(4)]
            assert layers[race.escort] + scene.board["escort"].layer > max(layers)


def test_a_crowd_follows_on_the_road_with_a_group_for_each_token():
    _, scene = seated(race_until(deciding("spin", after_turns=12), PAIR))
    race, road = scene.session.view.race, scene.screen.sprites.road
    race.positions[0] = 20
    for race.tokens[0] in range(6):
        scene.screen.show.advance()
        crowd = [
            it.at for it in scene.board.sprites.values() if str(it.id).startswith("('followers', 0")
        ]
        nearest = [min(range(62), key=lambda n, at=at: math.dist(road.at(n), at)) for at in crowd]
        assert len(crowd) == race.tokens[0]
        assert all(16 <= space < 20 for space in nearest)


def test_the_warning_stays_up_while_a_lone_runner_is_one_spin_from_the_line():
    _, scene = seated(race_until(just_saw(events.InReach), PAIR))
    race = scene.session.view.race
    assert scene.board["alarm"].face.words.endswith("one spin from the line!")
    race.tokens[:] = [1, 1]
    scene.screen.show.advance()
    assert "alarm" not in scene.board.sprites


def test_a_bitten_computer_looks_it_and_a_bite_is_marked_for_the_replay():
    seats = parse_seats("cpu:easy,cpu:easy,cpu:easy,cpu:easy")
    races = (new_match(GAME, seats, seed) for seed in range(30))
    match = next(race for race in races if play_until(race, just_saw(events.Bitten)))
    bite = next(it for it in match.positions[-1].events if isinstance(it, events.Bitten))
    _, scene = seated(match)
    assert scene.board["panel", bite.seat].face.portrait.endswith(("_sad", "_shocked"))
    assert scene.screen.mark(bite) == ("paw", bite.seat, True)
    assert scene.screen.mark(events.Opened(0)) is None


@pytest.mark.parametrize(("decision", "after_the_showing"), [("pace", False), ("fido", True)])
def test_the_time_to_undo_starts_at_once_only_for_a_pace(decision, after_the_showing):
    def can_be_undone(match):
        if not (deciding(decision)(match) and match.to_move == 0):
            return False
        match.play(match.legal_moves[0])
        if not (match.can_undo and match.to_move == 1):
            return False
        match.undo()
        return True

    match = race_until(can_be_undone, PAIR, house=True)
    match.hand_over(1, "easy")
    _, scene = seated(match)
    scene.play(match.legal_moves[0])
    moves, busy = len(match.records), []
    while len(match.records) == moves:
        busy.append(scene.busy)
        scene.update(0.02)
    shown = busy.count(True) * 0.02
    assert shown > 0.2
    expected = shown + 1.5 if after_the_showing else max(shown, 1.5)
    assert len(busy) * 0.02 == pytest.approx(expected, abs=0.15)


@both_courses
def test_the_arrows_sign_is_clear_of_those_who_hide_in_the_press_area(short):
    driver, _ = seated(race_until(deciding("spin"), PAIR, short=short))
    (sign,) = (each for each in driver.app.canvas.writings() if "Back you go" in each.text)
    assert not sign.box.overlaps(layout.PRESS_STAND)


@pytest.mark.parametrize("after_turns", range(0, 12, 2))
def test_a_caution_to_a_hurrying_player_hides_neither_pace_card(after_turns):
    driver, scene = seated(race_until(deciding("pace", after_turns), PAIR, short=True, house=True))
    cards = [Pace(steps) for steps in scene.session.view.race.paces]
    for driver.app.guard.cautioned in cards:
        driver.app.redraw()
        (words,) = (each for each in driver.app.canvas.writings() if "Pause, then" in each.text)
        assert not any(words.box.overlaps(scene.board[card].box) for card in cards)
