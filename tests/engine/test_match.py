import dataclasses

import pytest

from game.engine import saves
from game.engine.chance import Chance
from game.engine.errors import IllegalMove
from game.engine.thinking import finish
from game.shell import catalog
from tests.shells import played, store

BOARD_GAMES = ("tom-swift", "marathon")


@pytest.mark.parametrize("game", BOARD_GAMES)
def test_undo_stops_at_anything_revealed(game):
    match = played(game, 0, ["Ann", "Bob"])
    undone = 0
    while not match.over:
        before, count = match.state, match.chance_count
        events = match.play(finish(match.think("normal")))
        if any(event.reveals for event in events):
            with pytest.raises(IllegalMove):
                match.undo()
        elif not match.over:
            after = match.state
            match.undo()
            assert (match.state, match.chance_count) == (before, count)
            match.redo()
            assert match.state == after
            undone += 1
    assert undone


def test_a_computers_move_cannot_be_undone():
    match = played("marathon", 0)
    while not match.over:
        by_computer = match.seats[match.to_move].computer
        match.play(finish(match.think("normal")))
        assert not (by_computer and match.can_undo)


@pytest.mark.parametrize("game", BOARD_GAMES)
def test_a_reload_gives_the_same_next_rolls(game, home):
    match = played(game, 25)
    reloaded = saves.load(store(match, home, "game"), catalog.find_game)
    for _ in range(20):
        move = finish(match.think("normal"))
        assert reloaded.play(move) == match.play(move)


def test_no_move_follows_the_end():
    match = played("marathon")
    with pytest.raises(IllegalMove, match="over"):
        match.play(match.records[-1].move)


@pytest.mark.parametrize("game", BOARD_GAMES)
def test_a_computer_neither_uses_up_nor_foresees_the_tables_dice(game):
    match, draws = played(game, 10), []

    def eavesdropper(view, chance):
        draws.extend(chance.below(2**50) for _ in range(200))
        yield

    match.game = dataclasses.replace(match.game, computer=lambda level: eavesdropper)
    match.hand_over(0, None)
    count = match.chance_count
    finish(match.think("hard"))
    table = Chance(match.seed)
    assert match.chance_count == count
    assert len(set(draws) - {table.below(2**50) for _ in range(count + 2000)}) == 200


@pytest.mark.parametrize("game", BOARD_GAMES)
def test_trying_a_move_out_ahead_changes_nothing_of_the_game(game):
    plain, ahead = played(game, 0), played(game, 0)
    for match, think in ((plain, plain.think), (ahead, ahead.think_ahead)):
        for seat in range(len(match.seats)):
            match.hand_over(seat, "easy")
        for _ in range(25):
            match.play(finish(think()))
    assert (ahead.records, ahead.chance_count) == (plain.records, plain.chance_count)
