"""Whole games through the real scene."""

import pytest

from game.engine.thinking import finish
from game.tom_swift import events
from game.tom_swift.screen.main import SCREEN
from tests.driver import DEVICES, LONG_NAMES, Driver
from tests.gun.hands import shoot
from tests.shells import rewound
from tests.tom_swift.screens import match_of

SMALL = (1024, 600)


def play_to_the_end(driver, scene):
    """Make every choice on the board itself, with the device in hand."""
    while True:
        driver.wait_until(lambda: not driver.app.animating, step=0.5)
        if driver.match.over:
            return
        if scene.screen.show.reading:
            driver.choose("Carry on")
            continue
        moves = len(driver.match.records)
        match scene.session.view.phase:
            case "draw":
                driver.choose(next(iter(scene.board.offers)))
            case "roll":
                driver.choose("dice")
            case "shoot":
                hand = scene.session.view.hands[scene.session.deciding]
                shoot(driver, "finish" if hand.assembled else "50")
            case _:
                driver.choose(scene.session.choices[-1])
        assert len(driver.match.records) > moves


def played_out(match):
    while not match.over:
        match.play(finish(match.think("normal")))
    return match


def test_a_whole_game_can_be_played_by_clicks_alone():
    driver = Driver(SMALL)
    scene = driver.sit(SCREEN, match_of("Ann,Ben,Cleo", 2))
    play_to_the_end(driver, scene)
    assert scene.session.view.finisher is not None
    assert driver.says(f"{scene.screen.names[scene.session.view.winners[0]]} wins!")
    assert {f"{hand.total} points" for hand in driver.match.state.hands} <= set(driver.words())
    assert driver.primary().id == "again"


@pytest.mark.parametrize("rules", [(), ("house_rules",)])
@pytest.mark.parametrize("device", DEVICES)
def test_a_game_can_be_played_to_the_end_with_one_device(device, rules):
    driver = Driver(SMALL, device)
    scene = driver.sit(SCREEN, match_of("Ann,cpu:easy", 3, "short_game", *rules), guided=True)
    play_to_the_end(driver, scene)
    assert driver.primary().id == "again"


def test_every_event_is_heard():
    shown = set()

    class Checked(SCREEN):
        def animate(self, event):
            driver.heard.clear()
            yield from super().animate(event)
            assert driver.heard or isinstance(event, events.Dealt), event
            shown.add(type(event))

    driver = Driver(SMALL)
    for seed, switches in ((1, ()), (2, ("house_rules",)), (3, ("short_game",))):
        match = match_of("cpu:normal,cpu:easy,cpu:random,cpu:easy", seed, *switches)
        driver.sit(Checked, match, watched=True)
        driver.wait_until(lambda: not driver.app.animating, step=2)
        assert match.over
    assert {events.GreenPieceWentHome, events.TurnMissed, events.LastShotsCalled} <= shown


@pytest.mark.parametrize("rules", [(), ("house_rules", "short_game")])
def test_any_position_can_be_resumed_and_read_with_long_names_and_large_text(rules):
    driver = Driver(SMALL, large_text=True, reduced_motion=True)
    match = played_out(match_of(",".join(LONG_NAMES), 4, *rules))
    for moves in range(len(match.records) + 1):
        scene = driver.sit(SCREEN, match.after(moves), guided=moves % 2 == 0)
        driver.wait_until(lambda: not driver.app.animating, step=2)
        assert scene.session.view == match.after(moves).view()
        assert driver.primary()
        assert driver.text_faults() == [], moves


def test_a_replay_can_be_scrubbed_back_from_the_middle_of_the_final_count():
    driver = Driver(SMALL, reduced_motion=True)
    match = played_out(match_of("Ann,Ben", 5))
    driver.sit(SCREEN, rewound(match, 6))
    expected = driver.screenshot().copy().get_buffer().raw

    scene = driver.sit(SCREEN, rewound(match, len(match.records)))
    driver.wait(2)
    assert driver.says("THE FINAL COUNT")
    scene.session.seek(6)
    scene.jump()
    assert driver.screenshot().get_buffer().raw == expected
