"""Whole games through the real gun, and their saves."""

import json

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.engine import saves
from game.engine.chance import Chance
from game.engine.errors import BadSave
from game.engine.match import new_match
from game.engine.rules import Options
from game.engine.seats import LEVELS, person
from game.engine.simulation import play_out
from game.engine.thinking import finish
from game.tom_swift import rules, turn
from game.tom_swift.edition import GAME
from tests.shells import encoded
from tests.tom_swift.positions import computer_match
from tools.balance.tom_swift import every_card_is_accounted_for


def reopened(tmp_path, data):
    path = tmp_path / "game.json"
    path.write_bytes(data)
    return saves.load(path, lambda name: GAME)


@settings(max_examples=25)
@given(
    st.lists(st.sampled_from(LEVELS), min_size=2, max_size=4),
    st.integers(0, 2**32),
    st.sets(st.just("short_game")),
)
def test_every_card_is_accounted_for_and_no_move_changes_its_input(levels, seed, switches):
    match = computer_match(levels, seed, *switches)
    while not match.over:
        before = match.state
        snapshot = msgspec.json.encode(before)
        match.play(finish(match.think()))
        state = match.state
        assert msgspec.json.encode(before) == snapshot
        assert every_card_is_accounted_for(state)
        assert (state.green_area is None) == (state.holder("reserve") is None)
        assert not any(hand.travel_card and state.has_enough_plans(hand) for hand in state.hands)
        assert state.turn < 2000
    assert state.winners
    assert state.last_shots or state.has_enough_plans(state.hands[state.finisher])


def test_the_audit_notices_a_lost_card():
    state, _ = rules.start(computer_match(["easy"] * 2, 1).setup, 2, Chance(1))
    state.score_deck = state.score_deck[1:]
    assert not every_card_is_accounted_for(state)


def test_a_seed_always_gives_the_same_game():
    first, second = (play_out(computer_match(["hard", "easy"], 9)) for _ in range(2))
    assert first.records == second.records


@pytest.mark.parametrize("switches", [(), ("short_game",)])
def test_a_finished_game_reopens_without_firing_the_gun_again(tmp_path, monkeypatch, switches):
    match = play_out(computer_match(LEVELS, 2, *switches))
    monkeypatch.delattr(turn, "fire_in_play")
    loaded = reopened(tmp_path, encoded(match))
    assert loaded.positions == match.positions
    assert encoded(loaded) == encoded(match)


def test_a_reopened_game_goes_on_as_it_would_have(tmp_path):
    match = computer_match(["normal"] * 3, 5)
    for _ in range(30):
        match.play(finish(match.think()))
    loaded = reopened(tmp_path, encoded(match))
    assert play_out(loaded).state == play_out(match).state


def test_a_save_with_an_illegal_move_is_refused(tmp_path):
    save = json.loads(encoded(play_out(computer_match(["hard"] * 2, 3))))
    save["moves"][1]["move"] = {"type": "swap", "seat": 1}
    with pytest.raises(BadSave, match="move 2: it is time to roll the dice"):
        reopened(tmp_path, json.dumps(save).encode())


def test_a_choice_can_be_undone_but_no_draw_roll_or_shot():
    seats = [person(name) for name in ("Ann", "Ben", "Cleo", "Dev")]
    match = new_match(GAME, seats, 6, Options(frozenset({"level_table"})))
    undoable = {}
    while not match.over:
        phase = match.state.phase
        match.play(finish(match.think("normal")))
        undoable.setdefault(phase, set()).add(match.can_undo)
    assert undoable == {
        "draw": {False},
        "choose": {True},
        "roll": {False},
        "swap": {True},
        "shoot": {False},
    }
