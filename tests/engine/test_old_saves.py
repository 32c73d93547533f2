"""No later change to a game's numbers or limits alters a save."""

import json
import tomllib
from functools import cache
from pathlib import Path

import msgspec
import pytest

from game import main
from game.alphabok import tiles
from game.engine import files, saves
from game.engine.chance import Chance
from game.engine.errors import BadSave
from game.engine.household import first_id
from game.engine.match import Match
from game.engine.rules import Options
from game.engine.seats import parse_seats
from game.engine.thinking import finish
from game.marathon import setup as marathon_setup
from game.shell import catalog
from game.tom_swift import gun
from game.tom_swift import setup as tom_swift_setup
from tests.driver import Driver
from tests.shells import encoded, open_home, store

FIXTURES = Path(__file__).parents[1] / "fixtures"
RELEASED = sorted(FIXTURES.glob("saves-v*/*.json"))
LOADERS = (
    tiles.standard_numbers,
    marathon_setup.standard_setup,
    tom_swift_setup.standard_setup,
    gun.printed_range,
)
NUMBER_FILES = {
    "tom-swift": ("numbers", "gun", "cards"),
    "marathon": ("numbers", "course", "cards"),
    "alphabok": ("numbers",),
}


def load(path):
    return saves.load(path, catalog.find_game)


def numbers_in(value, way=()):
    """Where each number stands. A list's first entry that has any stands for the rest."""
    if isinstance(value, dict):
        return [found for key, inner in value.items() for found in numbers_in(inner, (*way, key))]
    if isinstance(value, list):
        return next(
            filter(None, (numbers_in(inner, (*way, n)) for n, inner in enumerate(value))), []
        )
    return [way] if type(value) in (int, float) else []


def toml_of(game, name):
    return catalog.listing(game).folder / f"{name}.toml"


TODAYS_NUMBERS = [
    (game, name, way)
    for game, names in NUMBER_FILES.items()
    for name in names
    for way in numbers_in(tomllib.loads(toml_of(game, name).read_text("utf-8")))
    if way != ("towns", 0, "first")
]


def whole_story(path):
    """Every position and event of a save and, if it is unfinished, of its next moves."""
    match = load(path)
    for _ in range(8 if match.game.name != "alphabok" else 0):
        if not match.over:
            match.play(finish(match.think("normal")))
    return match.result_line(), match.positions


@cache
def as_released(game):
    return {path: whole_story(path) for path in RELEASED if path.stem.startswith(game)}


def new_setups(game):
    options = (Options(), Options(frozenset({"short_game"})))[: 1 if game == "alphabok" else 2]
    return [catalog.find_game(game).new_setup(each, Chance(0)) for each in options]


@pytest.fixture
def rewrite(monkeypatch):
    """Change what one of today's data files says."""

    def forget():
        for loader in LOADERS:
            loader.cache_clear()

    def rewrite(target, change):
        read = files.read_toml

        def read_changed(path):
            data = read(path)
            if path == target:
                change(data)
            return data

        monkeypatch.setattr(files, "read_toml", read_changed)
        forget()

    yield rewrite
    forget()


def test_both_formats_are_kept_for_every_game():
    kept = {(path.parent.name, json.loads(path.read_bytes())["game"]) for path in RELEASED}
    assert kept == {(f"saves-v{n}", game) for n in (1, 2) for game in catalog.names()}


@pytest.mark.parametrize(("game", "name", "way"), TODAYS_NUMBERS, ids=str)
def test_changing_one_of_todays_numbers_changes_new_games_and_no_save(game, name, way, rewrite):
    def nudge(data):
        for key in way[:-1]:
            data = data[key]
        old = data[way[-1]]
        data[way[-1]] = old * 0.9 if isinstance(old, float) else old - 1 if old > 1 else old + 1

    stories, setups = as_released(game), new_setups(game)
    rewrite(toml_of(game, name), nudge)
    assert new_setups(game) != setups
    assert {path: whole_story(path) for path in stories} == stories


@pytest.mark.parametrize("game", catalog.names())
def test_every_number_of_a_setup_comes_from_todays_files_and_not_from_a_default(game):
    setup = new_setups(game)[0]
    parts = [(setup.numbers, tomllib.loads(toml_of(game, "numbers").read_text("utf-8")))]
    if game == "tom-swift":
        parts.append(
            (setup.table.gun, tomllib.loads(toml_of(game, "gun").read_text("utf-8"))["gun"])
        )
    for part, written in parts:
        assert set(part.__struct_fields__) <= set(written)


@pytest.mark.parametrize(
    ("game", "limit", "value"),
    [
        ("marathon", "game.marathon.setup._CARDS", 28),
        ("marathon", "game.marathon.setup._FIRST_AID_STATIONS", 4),
        ("marathon", "game.marathon.setup._LONGEST_STORY", 10),
        ("tom-swift", "game.tom_swift.cards.DECK_LIMIT", 5),
        ("tom-swift", "game.tom_swift.board.NAME_LIMIT", 2),
        ("tom-swift", "game.tom_swift.board.LONGEST_LOOP", 10),
        ("tom-swift", "game.engine.seats.NAME_LIMIT", 1),
        ("alphabok", "game.alphabok.phrases.FEWEST_ROWS", 35),
        ("alphabok", "game.alphabok.phrases.TEXT_LIMIT", 5),
    ],
)
def test_a_tighter_limit_for_new_input_is_not_applied_to_saves(game, limit, value, monkeypatch):
    stories = as_released(game)
    monkeypatch.setattr(limit, value)
    assert {path: whole_story(path) for path in stories} == stories


def edited(path, folder, change):
    save = json.loads(path.read_bytes())
    change(save)
    (copy := folder / "mine.json").write_text(json.dumps(save))
    return copy


def test_a_marathon_save_may_have_a_deck_of_another_size(home):
    today = marathon_setup.standard_setup()
    setup = msgspec.structs.replace(today, cards=(*today.cards, today.cards[0]))
    match = Match(catalog.find_game("marathon"), setup, parse_seats("A,B"), 1)
    assert len(load(store(match, home, "game")).setup.cards) == 28


@pytest.mark.parametrize("path", RELEASED, ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_an_emoji_newer_than_this_python_opens_and_is_drawn(path, tmp_path, home):
    newer = "\U0001faf9\U0001fbff"

    def add_emoji(save):
        save["seats"][0]["name"] = newer
        if save["game"] == "alphabok":
            save["setup"]["phrase"] += f" {newer}"
            save["result"]["final"]["phrase"] += f" {newer}"

    driver = Driver((480, 270))
    open_home(driver, home).resume(edited(path, tmp_path, add_emoji))
    assert driver.match.seats[0].name == newer
    assert driver.words()


@pytest.mark.parametrize("path", RELEASED, ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_a_result_that_disagrees_with_the_moves_is_refused_by_name_and_kept(path, tmp_path):
    save = json.loads(path.read_bytes())
    changes = [
        lambda save: save["result"].update(turns=save["result"]["turns"] + 1),
        lambda save: save["result"].update(winners=[] if save["result"]["winners"] else [0]),
        lambda save: save["moves"].pop(),
        *(
            lambda save, key=key: save["result"]["final"].update({key: "changed"})
            for key in save["result"]["final"]
            if key != "words"
        ),
    ]
    for change in changes:
        copy = edited(path, tmp_path, change)
        before = copy.read_bytes()
        with pytest.raises(BadSave, match=r"mine\.json: its stored result disagrees"):
            load(copy)
        assert copy.read_bytes() == before


def test_only_the_keys_that_a_save_stored_are_compared(tmp_path):
    path = FIXTURES / "saves-v1" / "marathon-finished.json"
    assert load(edited(path, tmp_path, lambda save: save["result"]["final"].pop("positions"))).over


def test_a_save_under_newer_rules_is_refused_as_newer(tmp_path):
    path = FIXTURES / "saves-v2" / "marathon-midway.json"
    with pytest.raises(BadSave, match=r"newer Rumpus Room \(revision 99"):
        load(edited(path, tmp_path, lambda save: save["setup"].update(revision=99, weather=1)))


@pytest.mark.parametrize(
    "path", sorted(FIXTURES.glob("saves-v1/*.json")), ids=lambda path: path.stem
)
def test_a_format_1_save_is_written_again_whole_in_format_2(path, home):
    old, match = json.loads(path.read_bytes()), load(path)
    new = json.loads(encoded(match))
    assert new["version"] == 2
    # A result may gain figures.
    new["result"]["final"] = {key: new["result"]["final"][key] for key in old["result"]["final"]}
    for key in ("game", "order", "result", "seconds", "tallies", "chance", "opening", "moves"):
        assert new[key] == old[key]
    people = [seat for seat in new["seats"] if "level" not in seat]
    assert [seat["player"] for seat in people] == [first_id(seat["name"]) for seat in people]
    assert new["setup"]["numbers"]
    assert load(store(match, home, "again")).positions == match.positions


def test_a_rematch_of_an_old_game_is_played_with_todays_numbers(home, rewrite):
    rewrite(toml_of("marathon", "numbers"), lambda data: data.update(starting_tokens=2))
    driver = Driver((480, 270))
    open_home(driver, home).resume(FIXTURES / "saves-v1" / "marathon-finished.json")
    driver.settle()
    driver.choose("Rematch")
    assert set(driver.match.view().race.tokens) == {2}


@pytest.mark.parametrize("path", sorted(FIXTURES.glob("variants-v2/*")), ids=lambda path: path.stem)
def test_a_save_under_our_own_rules_opens_whole_and_plays_on(path):
    stored, match = json.loads(path.read_bytes()), load(path)
    assert match.over == path.stem.endswith("finished")
    assert json.loads(encoded(match))["moves"] == stored["moves"]
    while not match.over:
        match.play(finish(match.think("normal" if match.game.name == "alphabok" else "random")))
    assert match.result_line().winners


def test_the_files_that_people_wrote_still_pass(capsys):
    assert main(["check", "--json", *map(str, sorted(FIXTURES.glob("own-files-v1/*")))]) == 0
    kinds = [json.loads(line)["kind"] for line in capsys.readouterr().out.splitlines()]
    assert kinds == ["board", "board", "level", "range"]
