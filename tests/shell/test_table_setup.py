import pytest

from game.engine.files import ASSETS
from game.engine.household import first_id
from game.engine.rules import HOUSE_RULES, OWN_BOARD, SHORT_GAME, Options
from game.engine.seats import Seat
from game.shell import catalog
from game.shell.replay_viewer import ReplayViewer
from game.ui.intents import Action
from tests.driver import DEVICES
from tests.processes import rumpus
from tests.shells import finish_game, played, store, visit

HOUSE, PRINTED = ("house rules", True), ("house rules", False)


def own_board(home, name="mine.toml"):
    path = home / "boards" / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(b'game = "tom-swift"\n' + (ASSETS / "tom_swift" / "board.toml").read_bytes())
    return path


def spellings(driver):
    return [seat.spelling for seat in driver.match.seats]


@pytest.mark.parametrize("device", DEVICES)
@pytest.mark.parametrize("game", ["tom-swift", "marathon"])
def test_a_first_game_starts_in_two_presses_with_all_else_under_more(game, device, home):
    driver = visit(home, game, device=device)
    kinds = {key[0] if isinstance(key, tuple) else key for key in driver.keys()}
    assert kinds - {"help"} == {"seat", "level", "house rules", "rules", "back", "more", "start"}
    if device in ("keyboard", "gamepad"):
        driver.tap(Action.CONFIRM)
    else:
        driver.choose("Start")
    assert (spellings(driver), driver.match.switches) == (["Player 1", "cpu:normal"], set())


@pytest.mark.parametrize("device", DEVICES)
def test_the_last_table_is_set_again(device, home):
    board = own_board(home)
    seats = [("help", 0), ("level", 1), ("seat", 3), "guest"]
    more = ["more", SHORT_GAME, ("board", board), "close"]
    first = visit(home, "tom-swift", *seats, HOUSE, *more, "start", device=device).match
    assert first.switches == {HOUSE_RULES, SHORT_GAME, OWN_BOARD}
    assert [(seat.name, seat.level, seat.help) for seat in first.seats] == [
        ("Player 1", None, "junior"),
        ("Gizmo", "hard", "regular"),
        ("Player 2", None, "regular"),
    ]
    driver = visit(home, "tom-swift", device=device)
    assert driver.says("Short game · "), "what is in force under More is not hidden"
    driver.choose("start")
    assert (driver.match.seats, driver.match.switches) == (first.seats, first.switches)


def test_another_game_takes_the_seats_but_not_the_switches_and_keeps_a_juniors_help(home):
    visit(home, "tom-swift", ("help", 0), ("seat", 1), "guest", HOUSE, "start")
    driver = visit(home, "marathon", "start")
    assert (spellings(driver), driver.match.switches) == (["Player 1", "Player 2"], set())
    assert driver.match.seats[0].help == "regular"
    assert visit(home, "tom-swift", "start").match.seats[0].help == "junior"


def test_flags_override_the_last_table(home, tmp_path):
    visit(home, "tom-swift", HOUSE, "more", ("board", own_board(home)), "close", "start")
    given = own_board(tmp_path / "elsewhere")
    (home / "boards" / "mine.toml").write_text("")
    driver = visit(home)
    driver.shell.set_up(
        "tom-swift", Options(frozenset({SHORT_GAME}), board=str(given)), printed=True
    )
    driver.choose("more")
    assert driver.offers(("board", given))
    driver.choose("close")
    driver.choose("start")
    assert driver.match.switches == {SHORT_GAME, OWN_BOARD}


@pytest.mark.parametrize("device", DEVICES)
def test_nobody_can_be_seated_twice_by_list_or_by_typing(device, home):
    visit(home).shell.data.household.seat([Seat("Sam")])
    sam = ("player", first_id("Sam"))
    driver = visit(home, "marathon", ("seat", 0), sam, ("seat", 1), sam, device=device)
    for key in [("seat", 2), "new player", *(("key", each) for each in "sam"), "done", "start"]:
        driver.choose(key)
    assert spellings(driver) == ["cpu:normal", "Sam"]


def test_two_sams_from_the_command_line_are_told_apart_but_saved_as_typed(home):
    assert rumpus("play", "marathon", "--players", "Sam,Sam", "--quit-after", 0).returncode == 0
    driver = visit(home, "saved games")
    assert {"Sam", "Sam (2)"} <= set(driver.words())
    driver.choose("Continue")
    driver.settle()
    assert {"Sam", "Sam (2)"} <= set(driver.words())
    assert driver.match.result_line().players == ["Sam", "Sam"]
    assert [player.name for player in driver.shell.data.household.players()] == ["Sam", "Sam (2)"]


def test_a_removed_players_seat_goes_to_a_guest_and_merged_players_sit_once(home):
    store(played("marathon", 3, ["Ann", "Annie", "Bob"]), home, "last")
    household = visit(home, "players").shell.data.household
    household.merge(first_id("Annie"), into=first_id("Ann"))
    household.remove(first_id("Bob"))
    assert spellings(visit(home, "marathon", "start")) == ["Ann", "Player 1", "Player 2"]


@pytest.mark.parametrize("device", DEVICES)
def test_a_faulty_board_says_why_and_is_taken_once_mended(device, home):
    board = own_board(home, "Mine.TOML")
    good = board.read_bytes()
    board.write_bytes(good + b"\nspaces = [")
    (another := home / "boards" / "race.toml").write_text('game = "Marathon"')
    driver = visit(home, "tom-swift", "more", device=device)
    assert driver.says(str(home / "boards")) and not driver.offers(("board", another))
    driver.choose(("board", board))
    assert driver.says("Mine.TOML: ") and driver.says("spaces = [")
    board.write_bytes(b"\xef\xbb\xbf" + good.replace(b"\n", b"\r\n"))
    for key in ["close", ("board", board), "close", "start"]:
        driver.choose(key)
    assert OWN_BOARD in driver.match.switches


def test_many_boards_are_paged(home):
    boards = [own_board(home, f"{number}.toml") for number in range(7)]
    driver = visit(home, "tom-swift", "more", "next page", ("board", boards[6]), "close", "more")
    assert driver.offers(("board", boards[6])) and driver.offers(("board", None))
    assert driver.text_faults() == []


def test_a_remembered_board_that_has_gone_gives_way_to_the_usual_one(home):
    board = own_board(home)
    visit(home, "tom-swift", "more", ("board", board), "close", "start")
    board.unlink()
    driver = visit(home, "tom-swift")
    assert driver.says("mine.toml cannot be used")
    driver.choose("start")
    assert driver.match.switches == set()


@pytest.mark.parametrize("on_own_board", [False, True])
def test_a_rematch_keeps_its_rules_and_its_board_and_saved_games_says_so(on_own_board, home):
    board = own_board(home)
    more = ["more", SHORT_GAME, ("board", board if on_own_board else None), "close"]
    driver = visit(home, "tom-swift", HOUSE, *more, "start")
    first = driver.match
    board.unlink()
    finish_game(driver)
    driver.choose("again")
    assert driver.match.id != first.id
    assert (driver.match.setup, driver.match.switches) == (first.setup, first.switches)
    driver.shell.open_saved_games()
    assert driver.words().count("House rules · Short" + " · Own board" * on_own_board) == 2


@pytest.mark.parametrize("device", DEVICES)
def test_a_finished_game_leads_to_its_replay_and_back(device, home):
    driver = visit(home, device=device)
    driver.shell.play(match := played("marathon", short=True))
    driver.settle()
    table = driver.scene
    driver.choose("replay")
    assert isinstance(driver.scene, ReplayViewer)
    driver.wait(5)
    driver.tap(Action.BACK)
    assert driver.scene is table and match.over and driver.offers("again")


def test_a_game_with_no_house_rules_offers_no_choice_of_them(home):
    driver = visit(home)
    driver.shell.set_up("duel")
    assert not catalog.listing("duel").about.house_rules
    assert not driver.offers(PRINTED) and driver.offers("start")
