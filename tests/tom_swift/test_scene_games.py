"""Whole games through the real scene."""

import pytest

from game.engine.replay import Replay
from game.engine.rules import finish
from game.tom_swift import events
from game.tom_swift.screen.scene import SCENE, TomSwiftScene
from game.ui.sitting import Mode
from tests.driver import DEVICES, LONG_NAMES, Driver
from tests.gun.hands import shoot
from tests.tom_swift.screens import match_of

SMALL = (1024, 600)


def play_to_the_end(driver, scene):
    """Make every choice on the board itself, with the device in hand."""
    while True:
        driver.wait_until(lambda: not driver.stage.animating, step=0.5)
        if scene.match.over:
            return
        moves = len(scene.match.records)
        match scene.view.phase:
            case "draw":
                driver.choose(next(iter(scene.table.fan())))
            case "roll":
                driver.choose("dice")
            case "shoot":
                shoot(driver, "finish" if scene.view.hands[scene.deciding].assembled else "50")
            case _:
                driver.choose(scene.choices[-1])
        assert len(scene.match.records) > moves


def rewound(match, moves):
    replay = Replay(match)
    replay.seek(moves)
    return replay


def played_out(match):
    while not match.over:
        match.play(finish(match.think("normal")))
    return match


def test_a_whole_game_can_be_played_by_clicks_alone():
    driver = Driver(SMALL)
    scene = driver.sit(SCENE, match_of("Ann,Ben,Cleo", 2))
    play_to_the_end(driver, scene)
    assert scene.view.finisher is not None
    assert driver.says(f"{scene.names[scene.view.winners[0]]} wins!")
    assert {str(hand.total) for hand in scene.match.state.hands} <= set(driver.words())
    assert driver.primary().key == "Rematch"


@pytest.mark.parametrize("device", DEVICES)
def test_a_game_can_be_played_to_the_end_with_one_device(device):
    driver = Driver(SMALL, device)
    scene = driver.sit(SCENE, match_of("Ann,cpu:easy", 3, "short_game"), guided=True)
    play_to_the_end(driver, scene)
    assert driver.primary().key == "Rematch"


def test_every_event_is_heard_and_leaves_the_table_as_the_rules_have_it():
    shown = set()

    def in_sight(table):
        hands = [(h.travel_card, h.plans, h.score_cards) for h in table.hands]
        places = {card: (piece.area, piece.place) for card, piece in table.pieces.items()}
        piles = table.plans_left, table.score_cards_left, table.swift_cards_left, table.discards
        return hands, places, piles

    class Checked(TomSwiftScene):
        def animate(self, event):
            driver.heard.clear()
            yield from super().animate(event)
            assert driver.heard, event
            shown.add(type(event))
            if event is self.match.positions[-1].events[-1]:
                assert in_sight(self.table) == in_sight(self.coming), event

    driver = Driver(SMALL)
    for seed, switches in ((1, ()), (2, ()), (3, ("short_game",))):
        match = match_of("cpu:normal,cpu:easy,cpu:random,cpu:easy", seed, *switches)
        driver.sit(Checked, match, Mode.DEMO)
        driver.wait_until(lambda: not driver.stage.animating, step=2)
        assert match.over
    assert {events.GreenPieceWentHome, events.TurnMissed, events.LastShotsCalled} <= shown


def test_any_position_can_be_resumed_and_read_with_long_names_and_large_text():
    driver = Driver(SMALL, large_text=True, reduced_motion=True)
    match = played_out(match_of(",".join(LONG_NAMES), 4))
    for moves in range(len(match.records) + 1):
        scene = driver.sit(SCENE, rewound(match, moves), guided=moves % 2 == 0)
        driver.wait_until(lambda: not driver.stage.animating, step=2)
        assert scene.view == rewound(match, moves).view()
        assert driver.primary()
        assert driver.text_faults() == [], moves


def test_a_replay_can_be_scrubbed_back_from_the_middle_of_the_final_count():
    driver = Driver(SMALL, reduced_motion=True)
    match = played_out(match_of("Ann,Ben", 5))
    driver.sit(SCENE, rewound(match, 6), Mode.REPLAY)
    expected = driver.screenshot().copy().get_buffer().raw

    scene = driver.sit(SCENE, rewound(match, len(match.records)), Mode.REPLAY)
    driver.wait(2)
    assert driver.says("THE FINAL COUNT")
    scene.match.seek(6)
    scene.show_position()
    assert driver.screenshot().get_buffer().raw == expected
