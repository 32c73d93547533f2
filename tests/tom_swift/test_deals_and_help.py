from game.engine import saves
from game.engine.match import new_match
from game.engine.rules import Options
from game.engine.seats import Seat
from game.engine.thinking import finish
from game.shell import catalog
from game.tom_swift import events
from game.tom_swift.edition import GAME
from game.tom_swift.gun import CALM, fire
from game.tom_swift.screen.main import SCREEN
from tests.driver import Driver
from tests.gun.hands import shoot
from tests.gun.shots import steady_lift
from tests.shells import open_home, store

MISS = steady_lift(0, 3)


def at_the_gun(help="regular", *switches):
    match = new_match(GAME, [Seat("Ann", help=help), Seat("Bob")], 1, Options(frozenset(switches)))
    while (match.view().phase, match.to_move) != ("shoot", 0):
        match.play(finish(match.think("normal")))
    return match


def test_r10_each_shot_is_fired_on_a_lean_that_was_dealt_and_seen_beforehand(home):
    match = at_the_gun()
    deal = match.view().deal
    assert deal != CALM
    assert not match.can_undo
    assert saves.load(store(match, home, "game"), catalog.find_game).view().deal == deal
    fired = match.play(shot := steady_lift(-2, 12))[0]
    assert fired.outcome == fire(match.setup.table, shot, fired.wobble, deal).outcome
    assert fired.outcome != fire(match.setup.table, shot, fired.wobble).outcome


def test_r10_a_level_table_is_an_option():
    assert at_the_gun("regular", "level_table").view().deal == CALM


def test_h3_a_junior_gets_one_second_marble_on_the_same_lean_and_nobody_else_does():
    match = at_the_gun("junior")
    deal = match.view().deal
    assert match.play(MISS)[-1] == events.SecondMarbleGiven(0)
    assert (match.to_move, match.view().phase, match.view().deal) == (0, "shoot", deal)
    for last in (match, at_the_gun("regular"), at_the_gun("expert")):
        last.play(MISS)
        assert last.to_move == 1


def test_a_junior_stays_at_the_gun_for_the_second_marble():
    driver = Driver((640, 360), "keyboard")
    scene = driver.sit(SCREEN, at_the_gun("junior"))
    driver.settle()
    shoot(driver, "25", tilt=2)
    driver.wait_until(lambda: not (scene.busy and scene.screen.at_range), step=0.05)
    assert driver.says("Ann’s second marble")
    assert scene.screen.range.aiming


def test_help_is_chosen_at_set_up_and_remembered(home):
    driver = Driver((640, 360))
    shell = open_home(driver, home)
    for name in ("tom-swift", ("help", 0), "start"):
        driver.choose(name)
    assert driver.match.setup.helps == ("junior", "regular")
    shell.show_shelf()
    driver.choose("tom-swift")
    assert driver.offers("Aim: Junior")
