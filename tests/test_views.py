"""A screen is drawn from views and events alone, so those must tell the whole story."""

import inspect
from functools import reduce

import pytest
from msgspec.structs import replace

from game.engine.match import Match, new_match
from game.engine.rules import Options
from game.engine.seats import parse_seats
from game.engine.session import Replay, Session
from game.engine.simulation import play_out
from game.shell import catalog
from tests.shells import played


def on_the_table(game, view):
    """A view without the pending decision, which no event tells of."""
    if game == "tom-swift":
        return replace(view, phase=None, dice_out=False)
    if game == "marathon":
        pending = {"decision": "", "receivers": (), "to_drop": 0, "has_hidden": False}
        pending |= {"paces": (), "cards_drawn": 0}
        return replace(view.race, **pending)
    return view


@pytest.mark.parametrize("seed", range(8))
@pytest.mark.parametrize("name", catalog.names())
def test_the_events_of_each_move_lead_from_one_view_to_the_next(name, seed):
    game = catalog.find_game(name)
    seats = parse_seats(",".join(["cpu:easy", "cpu:random"] * 2))[
        : game.sizes[-1 - seed % len(game.sizes)]
    ]
    match = play_out(
        new_match(game, seats, seed, Options(frozenset({"short_game"} if seed % 3 else ())))
    )
    views = [game.rules.view(position.state, None) for position in match.positions]
    for before, position, after in zip(views, match.positions[1:], views[1:], strict=False):
        unchanged = repr(before)
        shown = reduce(game.advance, position.events, before)
        assert on_the_table(name, shown) == on_the_table(name, after)
        assert repr(before) == unchanged


def test_a_session_gives_a_scene_neither_the_match_nor_its_state_nor_its_seed():
    match = played("tom-swift", 30, seed=918273)
    for session in (Session(match), Replay(match)):
        public = [getattr(session, name) for name in dir(session) if not name.startswith("_")]
        values = [value for value in public if not inspect.isroutine(value)]
        assert not any(isinstance(value, Match | type(match.state)) for value in values)
        assert "918273" not in repr(values)
        assert [hand.secrets for hand in session.view.hands] == [None, None]


def test_only_a_person_at_the_table_may_peek_and_only_at_their_own_cards():
    match = played("tom-swift", 30)
    assert [bool(hand.secrets) for hand in Session(match).peek(0).hands] == [True, False]
    assert Session(match).peek(1) is None
    assert Session(match, watched=True).peek(0) is None
