"""What must hold through every move of any race."""

from copy import deepcopy

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.engine import saves
from game.engine.chance import Chance
from game.engine.errors import BadSave
from game.engine.files import ASSETS
from game.engine.match import new_match
from game.engine.rules import Options
from game.engine.seats import computer
from game.engine.simulation import play_out
from game.engine.thinking import finish
from game.marathon import events, rules
from game.marathon.edition import GAME
from game.marathon.moves import Drop, PickRunner
from game.marathon.state import State
from tests.shells import encoded
from tools.endurance.marathon_soak import SWITCHES

SHORT_GAME = Options(frozenset({"short_game"}))


def new_race(seed, seats=4, options=None):
    return new_match(GAME, [computer("random", place) for place in range(seats)], seed, options)


def finished_race(seed, seats=4, options=None):
    return play_out(new_race(seed, seats, options))


every_rule = st.sampled_from([Options(frozenset(switches)) for switches in SWITCHES])
races = st.builds(finished_race, st.integers(0, 2**32), st.integers(2, 4), every_rule)


@given(races)
def test_r7_tokens_add_up_and_the_press_area_never_overflows(match):
    for state, _ in match.positions:
        race = state.race
        dealt = race.setup.numbers.starting_tokens * len(match.seats)
        assert sum(race.tokens) + race.press_area + race.removed == dealt
        assert min(*race.tokens, race.removed) >= 0
        assert 0 <= race.press_area <= 6
        assert sorted(state.deck) == list(range(27))


@given(races)
def test_a_race_ends_with_one_runner_alone_over_the_line(match):
    race = match.state.race
    (winner,) = race.winners
    assert race.standing_on(race.setup.course.finish) == [winner]
    assert race.tokens[winner] == 0


@given(races)
def test_a_bite_never_moves_anyone_forward(match):
    for (before, _), (after, seen) in zip(match.positions, match.positions[1:], strict=False):
        for bite in (event for event in seen if isinstance(event, events.Bitten)):
            station = before.race.setup.course.first_aid_behind(bite.space)
            assert station <= after.race.positions[bite.seat] < max(1, bite.space)
            assert after.race.positions[bite.seat] == station or match.setup.knacks


@given(races)
def test_nobody_is_asked_a_question_with_one_answer(match):
    for state, _ in match.positions[:-1]:
        assert len(rules.legal_moves(state)) > 1 or state.race.decision in ("spin", "drop_spin")


def follow(race, event):
    """Change a race as someone would who only watched the events."""
    match event:
        case events.RunnerPicked():
            race.runners[event.seat] = event.runner
        case events.Ran() | events.SentBack():
            assert race.positions[event.seat] == event.origin
            race.positions[event.seat] = event.space
        case events.TookArrow():
            assert race.positions[event.seat] == race.setup.course.last
            race.positions[event.seat] = event.space
        case events.Gave():
            race.tokens[event.seat] -= 1
            race.tokens[event.receiver] += 1
        case events.Dropped():
            race.tokens[event.seat] -= event.count
            race.press_area += event.count * event.hidden
            race.removed += event.count * (not event.hidden)
        case events.PickedUp():
            race.tokens[event.seat] += event.count
            race.press_area -= event.count
        case events.BusMoved():
            race.bus = event.space
        case events.FidoMoved():
            race.fido = event.space
        case events.EscortTaken():
            race.escort = event.seat


@given(races)
def test_events_account_for_every_change_on_the_board(match):
    watched = match.positions[0].state.race.copy()
    on_board = ("runners", "positions", "tokens", "press_area", "removed", "bus", "fido", "escort")
    for state, seen in match.positions[1:]:
        for event in seen:
            follow(watched, event)
        for field in on_board:
            assert getattr(watched, field) == getattr(state.race, field)


@given(races)
def test_a_move_reveals_exactly_when_it_spins_or_draws(match):
    steps = zip(match.positions, match.positions[1:], match.records, strict=False)
    for before, after, record in steps:
        learned = bool(record.outcomes) or before.state.deck != after.state.deck
        assert any(event.reveals for event in after.events) == learned


@pytest.mark.parametrize("seed", range(3))
def test_no_move_changes_the_state_it_is_given(seed):
    for state, _ in finished_race(seed).positions:
        before = msgspec.json.encode(state)
        for move in rules.legal_moves(state):
            rules.apply(state, move, Chance(seed))
        assert msgspec.json.encode(state) == before


def test_no_view_depends_on_the_order_of_the_deck():
    for state, _ in finished_race(5).positions:
        stacked = State(deepcopy(state.race), state.deck[::-1])
        for seat in (None, 0, 1, 2, 3):
            assert rules.view(stacked, seat) == rules.view(state, seat)


def test_a_view_carries_moves_for_the_deciding_seat_and_the_table_only():
    match = new_race(1, seats=2)
    assert match.view(match.to_move).moves == match.view(None).moves == match.legal_moves
    assert not match.view(1 - match.to_move).moves


def test_each_seed_shuffles_its_own_deck():
    assert new_race(1).state.deck == new_race(1).state.deck != new_race(2).state.deck


@given(races)
def test_r7_a_token_that_has_left_the_game_never_comes_back(match):
    removed = [state.race.removed for state, _ in match.positions]
    assert removed == sorted(removed)


@given(races)
def test_the_story_puts_the_winner_first_and_gives_everyone_an_award_of_their_own(match):
    told, race = GAME.story(match.positions), match.state.race
    assert [seat for seat, place in enumerate(told.places) if place == 1] == list(race.winners)
    assert {len(line) for line in told.progress} == {race.turns + 1}
    assert len({award.title for award in told.awards}) == len(match.seats)
    assert all((ASSETS / "icons" / f"{award.icon}.svg").exists() for award in told.awards)


@pytest.mark.parametrize("options", [None, SHORT_GAME, Options(frozenset({"house_rules"}))])
def test_a_save_made_in_mid_decision_plays_on_to_the_same_end(tmp_path, options):
    match, path = new_race(3, options=options), tmp_path / "race.json"
    while Drop(hidden=1) not in match.legal_moves:
        match.play(finish(match.think()))
    path.write_bytes(encoded(match))
    loaded = saves.load(path, lambda name: GAME)
    assert loaded.positions == match.positions
    assert play_out(loaded).positions == play_out(match).positions

    path.write_bytes(encoded(match))
    assert saves.load(path, lambda name: GAME).result_line() == match.result_line()


def test_a_save_with_an_illegal_move_is_refused(tmp_path):
    match, path = new_race(3), tmp_path / "race.json"
    match.play(PickRunner(5))
    path.write_bytes(encoded(match).replace(b'"runner":5', b'"runner":6'))
    with pytest.raises(BadSave, match=r"move 1: .*pick a runner"):
        saves.load(path, lambda name: GAME)
