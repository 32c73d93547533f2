import pytest
from msgspec.structs import replace

from game.engine import saves
from game.engine.chance import Chance, RecordedChance
from game.engine.match import new_match
from game.engine.rules import Options
from game.engine.seats import Seat, parse_seats
from game.engine.simulation import play_out
from game.engine.thinking import finish
from game.shell import catalog
from game.tom_swift.duel import events, narration, rules
from game.tom_swift.duel.edition import GAME
from game.tom_swift.duel.screen.main import SCREEN
from game.tom_swift.duel.state import Lying, advance
from game.tom_swift.glossary import hole_names
from game.tom_swift.gun import CALM, Outcome, fire
from game.tom_swift.gun.range_files import as_toml, find_range, shipped_ranges
from game.tom_swift.gun.shot import Rest
from game.tom_swift.gun.table import Circle
from game.tom_swift.range.scenery import Coin, Scenery
from tests.arcade.screens import RANGES, duel
from tests.arcade.test_arcade import PRINTED, enter
from tests.driver import DEVICES, Driver
from tests.gun.hands import shoot
from tests.gun.shots import steady_lift
from tests.shells import store

BY_THE_100 = (40.5, 2.0)


def position(*lying, world="printed", help="regular", **changes):
    seats = [Seat("Ann", help=help), Seat("Bob")]
    start = new_match(GAME, seats, 1, Options(board=world)).state
    return replace(start, seat=0, opener=0, dealt=CALM, lying=lying, **changes)


def after(state, outcome, cleared=()):
    chance = RecordedChance([0, outcome, cleared, 0, 0, 0])
    return rules.apply(state, steady_lift(0, 10), chance)[0]


def missed(at, *others):
    return {"hole": None, "rest": at, "miss": "short", "others": others}


def test_h1_everyone_shoots_five_marbles_in_turn_on_fresh_deals():
    match = duel(["A", "B", "C"], None, "printed")
    shots = [e for p in match.positions for e in p.events if isinstance(e, events.ShotFired)]
    assert [shot.seat for shot in shots] == list(rules.result(match.state).order) * 5
    assert len({shot.deal.lean for shot in shots}) > 10


def test_h2_a_hit_scores_and_a_miss_stays():
    hit = after(position(), {"hole": "75", "rest": (33, -5)})
    assert (hit.scores, hit.lying, hit.seat) == ((75, 0), (), 1)
    assert after(position(), missed((20, 1))).lying == (Lying(0, (20, 1)),)


def test_h3_a_junior_has_one_second_marble():
    once = after(position(help="junior"), missed((20, 1)))
    twice = after(once, missed((9, 1), {"hole": None, "at": (20, 1)}))
    assert [(once.seat, once.left), (twice.seat, twice.left)] == [(0, (5, 5)), (1, (4, 5))]


def test_h4_a_knock_pays_the_shooter_double_whoever_owned_the_marble():
    state = after(position(Lying(1, BY_THE_100)), missed((39, 2), {"hole": "100", "at": (43, 2)}))
    assert (state.scores, state.lying) == ((200, 0), (Lying(0, (39, 2)),))


def test_h5_marbles_in_rings_count_half_at_the_end():
    last = position(Lying(1, BY_THE_100), left=(1, 0), scores=(25, 0))
    state = after(last, missed((20, 15), {"hole": None, "at": BY_THE_100}))
    assert (state.scores, state.winners) == ((25, 50), [1])


def test_h6_marbles_by_the_gun_or_under_the_propeller_are_taken_off():
    state = position(*(Lying(0, at) for at in ((1, 3), (20, 10), (29, 3))), world="air")
    assert rules.in_the_way(state) == (0, 2)
    assert advance(state, events.Cleared((0, 2))).lying == (Lying(0, (20, 10)),)


def test_a_good_computer_knocks_in_a_marble_that_sits_before_a_hole():
    state, knocked = position(Lying(1, BY_THE_100)), 0
    for seed in range(20):
        shot = finish(GAME.computer("hard")(state, Chance(seed)))
        outcome: Outcome = fire(state.setup.table, shot, seed, state.deal).outcome
        knocked += outcome.others == (Rest("100", (43, 2)),)
    assert knocked >= 3


@pytest.mark.parametrize("world", shipped_ranges())
def test_computers_finish_a_duel_on_every_range_and_it_loads_as_it_was(world, home):
    match = play_out(new_match(GAME, parse_seats("cpu:hard,cpu:random"), 2, Options(board=world)))
    assert match.state.winners == [0]
    assert saves.load(store(match, home, "duel"), catalog.find_game).positions == match.positions


@pytest.mark.parametrize("device", DEVICES)
def test_a_duel_is_set_up_left_continued_and_finished_with_one_device(device, home):
    driver = enter(home, "duel", ("range", RANGES["printed"]), "start", device=device)
    driver.settle()
    shoot(driver, "50")
    driver.shell.show_shelf()
    driver = enter(home, "continue", device=device)
    driver.settle()
    while not driver.match.over:
        shoot(driver, "25")
        driver.settle()
    assert len(driver.match.records) == 10
    assert driver.offers("Rematch")


def test_a_ribbon_goes_round_its_hole_to_get_out_from_under_a_marble():
    scenery = Scenery(find_range("printed"))
    names = hole_names(position().setup.numbers.hole_points)

    def ribbons(*marbles):
        return {each.id[1]: each.box for each in scenery.ribbons(names, marbles)}

    usual, (_, hole_y) = ribbons(), scenery.hole_box("100").centre
    above = scenery.camera.locate(usual["100"].centre)
    moved = ribbons(above)
    assert usual["100"].bottom < hole_y < moved["100"].y
    assert moved == usual | {"100": moved["100"]}
    assert ribbons(above, scenery.camera.locate(moved["100"].centre)) == usual


def test_a_coin_on_the_clearer_tail_of_its_ribbon_says_what_the_finish_pays():
    scenery = Scenery(find_range("printed"))
    names = hole_names(position().setup.numbers.hole_points)
    *_, usual = scenery.ribbons(names, [], 40)
    *_, moved = scenery.ribbons(names, [scenery.camera.locate(usual.at)], 40)
    ribbon = scenery.ribbon_sides("finish")[0]
    assert usual.face == moved.face == Coin(40)
    assert (usual.box.overlaps(ribbon), usual.box.overlaps(moved.box)) == (True, False)


@pytest.mark.parametrize("way_in", [("duel", PRINTED, "start"), ("practice", PRINTED)])
def test_wherever_the_finish_is_one_more_hole_to_score_in_its_worth_is_on_show(home, way_in):
    driver = enter(home, *way_in)
    driver.settle()
    assert driver.words().count("25") == 2


def test_a_duel_on_ones_own_range_outlives_its_file(home):
    (home / "ranges").mkdir(parents=True)
    (path := home / "ranges" / "mine.toml").write_text(as_toml(find_range("printed")))
    driver = enter(home, "duel", ("range", path), "start")
    path.unlink()
    driver.scene.options.again()
    assert driver.match.setup.table == find_range("printed")


@pytest.mark.parametrize(
    ("points", "told"),
    [((12, 0, 37), "The rings add 12 for A and 37 for C."), ((0, 0, 0), "none lies in a ring.")],
)
def test_the_log_says_what_the_rings_paid(points, told):
    line = narration.log_line(events.RingsCounted(points), position().setup, "ABC")
    assert line.endswith(told)


@pytest.mark.parametrize(("moves", "loaded"), [(9, True), (None, False)])
def test_the_gun_is_empty_once_the_last_marble_has_been_shot(moves, loaded):
    driver = Driver((640, 360))
    scene = driver.sit(SCREEN, duel(["Ann", "Bob"], moves, "printed"))
    driver.settle()
    driver.screenshot()
    shown = scene.screen.range.board.sprites
    assert (("marble", 0) in shown, ("marble", 1) in shown) == (loaded, True)


@pytest.mark.parametrize("y", [-14, 14])
def test_the_lesson_keeps_off_a_hole_by_either_rail(home, y):
    table = replace(find_range("printed"), holes={"100": Circle(30, y, 1.5)})
    home.mkdir(exist_ok=True)
    (path := home / "edge.toml").write_text(as_toml(table))
    screen = Driver((640, 360)).sit(SCREEN, duel(["Ann", "Bob"], 0, str(path))).screen
    assert not screen.lesson_room.overlaps(screen.range.scenery.hole_box("100"))
