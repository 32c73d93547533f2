import json
import re
from pathlib import Path
from typing import get_args

import pytest
from msgspec.structs import replace

from game import main
from game.engine.errors import BadInput
from game.tom_swift.gun.range_files import (
    as_toml,
    file_for,
    find_range,
    load_range,
    own_ranges,
    shipped_levels,
    shipped_ranges,
)
from game.tom_swift.gun.table import Area, Gun, Range, TrickShot
from game.tom_swift.gun.things import Thing
from tests.processes import rumpus

HOLE = "[holes]\n50 = { x = 30, y = 0, radius = 1.4 }\n"


def things(*entries):
    return f"things = [{', '.join('{ ' + entry + ' }' for entry in entries)}]\n{HOLE}"


@pytest.fixture
def write(tmp_path):
    def write(text):
        (path := tmp_path / "mine.toml").write_bytes(text.encode())
        return path

    return write


@pytest.mark.parametrize("name", [*shipped_ranges(), *list(shipped_levels())[::7]])
def test_a_range_comes_back_from_its_file_as_it_was(name, write):
    table = replace(find_range(name), name='Zoë\'s "best" \\ {0} 🚀')
    assert load_range(write(as_toml(table))) == table


def test_the_least_file_is_one_hole_and_takes_its_name_from_the_file(write):
    table = load_range(write(HOLE))
    assert (table.name, table.length, list(table.holes)) == ("mine", 52, ["50"])


def test_letter_case_and_windows_line_ends_make_no_difference(write):
    text = 'world = "air"\n' + things('kind = "peg", x = 9, y = 9')
    clean = load_range(write(text))
    assert load_range(write("\ufeff" + text.upper().replace("\n", "\r\n"))) == clean


def test_pasted_words_are_made_one_plain_line(write):
    text = f'name = "Big\xa0Dipper 👩\u200d🚀"\n{HOLE}[level]\nhole = 50\nhint = """Go\nslow\n"""'
    table = load_range(write(text))
    assert (table.name, table.level.hint) == ("Big Dipper 👩🚀", "Go slow")


def test_the_manual_has_an_example_that_can_be_won_and_names_every_key(write):
    page = (Path(__file__).parents[2] / "docs" / "ranges.md").read_text("utf-8")
    path = write(re.search(r"```toml\n(.*?)```", page, re.DOTALL)[1])
    assert (load_range(path).name, main(["check", str(path)])) == ("Round the Moon", 0)
    kinds = get_args(Thing)
    keys = {key for kind in (Range, Area, Gun, TrickShot, *kinds) for key in kind.__struct_fields__}
    keys |= {kind.__name__.lower() for kind in kinds}
    assert keys <= set(re.findall(r"`\[?(\w+)\]?`", page))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "holes"),
        ("[holes", "line|end of document"),
        ("version = 2\nmoon = 1\n" + HOLE, "newer"),
        ("#" * 1_000_001, "limit of 1 MB"),
        (things(*['kind = "peg", x = 9, y = 9'] * 200), "201 objects, and the limit is 200"),
        ("x = " + "[" * 5000, "nested too deeply"),
        (things('kind = "dragon", x = 9, y = 9'), "“dragon” is no kind; choose from peg, "),
        (HOLE + 'things = [{ kind = "peg", x = 9, y = 9 }]', r"must come before \[holes\]"),
        (HOLE.replace("50", "10"), "“10” is no hole; choose from 25, "),
        (HOLE.replace(" ", "\xa0"), "no-break spaces"),
        (things('kind = "peg", x = 90, y = 9'), "off the table"),
        (things('kind = "peg", x = nan, y = 9'), r"things\[0\].x"),
        (things('kind = "wall", x = 0.5, y = 0'), "in the gun’s way"),
        (things('kind = "orbiter", x = 30, y = 0, orbit = 12, turns = 8'), "too fast"),
        (things('kind = "marble", x = 30, y = 0'), "in a hole"),
        (things('kind = "marble", x = 20, y = 3', 'kind = "spinner", x = 20, y = 0'), "passes"),
        (HOLE + '[level]\nhole = "75"', "no 75 hole"),
        (HOLE + "[level]\nhole = 50\nknock = true", "no marble"),
        (HOLE + "[level]\nhole = 50\nsolution = { aim = nan }", "not a number"),
        ('name = "' + "n" * 33 + '"\n' + HOLE, "32 characters"),
    ],
    ids=lambda value: value[:24],
)
def test_a_bad_file_gets_one_line_that_names_the_cause_and_is_left_alone(
    text, cause, write, capsys
):
    path = write(text)
    with pytest.raises(BadInput, match=cause):
        load_range(path)
    assert main(["check", str(path), "--json"]) == 2
    out, err = capsys.readouterr()
    assert (out, err.count("\n"), "mine.toml" in err) == ("", 1, True)
    assert path.read_text("utf-8") == text


def test_a_new_range_gets_a_file_that_is_free_and_legal_everywhere(tmp_path):
    (tmp_path / "ranges").mkdir()
    for name in ("CON", "../../etc", "My range!", "my  RANGE", "?"):
        file_for(tmp_path, name).touch(exist_ok=False)
    stems = [path.stem for path in own_ranges(tmp_path)]
    assert stems == ["my-range", "my-range-2", "range", "range-con", "range-etc"]


def lines(capsys, *arguments, status=0):
    assert main([*arguments, "--json"]) == status
    return [json.loads(line) for line in capsys.readouterr().out.splitlines()]


def test_check_with_no_file_passes_all_that_is_shipped(capsys):
    checked = [(line["name"], line["kind"], line["ok"]) for line in lines(capsys, "check")]
    boards = "tom-swift", "tom-swift/short", "marathon", "marathon/short"
    kinds = {"range": shipped_ranges(), "level": shipped_levels(), "board": boards}
    assert checked == [(name, kind, True) for kind, names in kinds.items() for name in names]


def test_check_says_when_it_finds_no_way(write, capsys, monkeypatch):
    from game.tom_swift.gun import search, winning

    monkeypatch.setattr(winning, "THOROUGH", search.QUICK)
    path = write(things('kind = "wall", x = 20, y = 0, length = 40'))
    assert [line["ok"] for line in lines(capsys, "check", str(path), status=1)] == [False]


def test_shot_fires_what_check_found_from_its_place_and_at_its_moment(capsys):
    (checked,) = lines(capsys, "check", str(shipped_ranges()["air"]))
    flags = [f"--{key}={value}" for key, value in checked["shots"]["100"].items()]
    assert lines(capsys, "shot", "--range", "Air", "--lift", "90", *flags)[0]["hole"] == "100"


def test_shot_deals_from_each_seed_and_is_level_without_one(capsys):
    shot = ["shot", "--aim", "0", "--tilt", "12"]
    dealt, (level,) = lines(capsys, *shot, "--deal", "1:5:1"), lines(capsys, *shot)
    assert [line["deal"] for line in dealt] == [1, 2, 3, 4, 5]
    assert len({tuple(line["rest"]) for line in dealt}) == 5
    assert lines(capsys, *shot, "--deal", "3") == dealt[2:3]
    assert (level["rest"][1], "deal" in level) == (0, False)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("shot --aim 0 --tilt 9 --range moon", "choose from printed, space"),
        ("shot --aim 0 --tilt 9 --place -9", "own area"),
        ("shot --aim 0 --tilt 9 --release -1", "release"),
        ("shot --aim 0 --tilt 9 --deal 0:2:0.5", "whole numbers"),
        ("shot --aim 0:9:0.001 --tilt 9 --deal 0:999:1", "limit"),
        ("play tom-swift --players A,B --junior 3", "only 2"),
        ("play tom-swift --players A,B --junior 0", "numbered from 1"),
        ("play tom-swift --players A,B --junior 1 --expert 1,2", "both"),
        ("play tom-swift --players A,cpu:easy --junior 2", "computer"),
        ("play tom-swift --junior 1", "--players"),
        ("play marathon --players A,B --expert 1", "ray gun"),
        ("play marathon --range air", "duel"),
        ("play duel --range moon", "choose from"),
    ],
)
def test_bad_flags_are_refused_by_name(arguments, cause, capsys):
    assert main(arguments.split()) == 2
    assert cause in capsys.readouterr().err


def test_check_prints_any_name_in_any_code_page(tmp_path):
    (path := tmp_path / "a.toml").write_text(
        'name = "Łucja"\n[holes]\n25 = { x = 15, y = 0, radius = 2 }', "utf-8"
    )
    assert "?ucja" in rumpus("check", path, PYTHONIOENCODING="ascii").stdout
    assert "Łucja" in rumpus("check", path, "--json", PYTHONIOENCODING="ascii").stdout
