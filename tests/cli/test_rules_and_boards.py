"""`--rules`, `--board`, and `check` on a board."""

import json
import re
from pathlib import Path

import pytest

import game

DOCS = Path(__file__).parents[2] / "docs"
PAGES = {"tom-swift": "tom-swift-boards.md", "marathon": "marathon-courses.md"}


def run(capsys, *arguments):
    status = game.main([*map(str, arguments)])
    out, err = capsys.readouterr()
    return status, [json.loads(line) for line in out.splitlines()], err


def simulate(capsys, name, *flags):
    two = "--players", "cpu:random,cpu:random"
    return run(capsys, "simulate", name, *two, "--games", 1, "--seed", 1, "--json", *flags)


def example(name, folder):
    text = re.search(r"```toml\n(.*?)```", (DOCS / PAGES[name]).read_text("utf-8"), re.S)[1]
    (path := folder / f"{name}.toml").write_text(text, "utf-8")
    return path


@pytest.mark.parametrize("name", PAGES)
def test_printed_rules_are_the_default_and_house_rules_are_another_game(name, capsys):
    usual = simulate(capsys, name)
    assert simulate(capsys, name, "--rules", "printed") == usual
    status, (house,), _ = simulate(capsys, name, "--rules", "House")
    assert (status, bool(house["winners"]), [house] != usual[1]) == (0, True, True)


@pytest.mark.parametrize("name", PAGES)
def test_the_manuals_board_is_checked_and_played(name, capsys, tmp_path):
    path = example(name, tmp_path)
    status, (report,), _ = run(capsys, "check", path, "--json")
    assert (status, report["kind"], report["ok"]) == (0, "board", True)
    assert simulate(capsys, name, "--board", path)[1][0]["winners"]


def test_a_board_or_rules_that_do_not_fit_the_game_are_refused_in_one_line(capsys, tmp_path):
    (odd := tmp_path / "odd.toml").write_text('game = "chess"')
    course = example("marathon", tmp_path)
    for arguments, cause in (
        (("simulate", "alphabok", "--rules", "house"), "no house rules"),
        (("simulate", "alphabok", "--board", course), "--board is for"),
        (("simulate", "tom-swift", "--board", course), "marathon.toml"),
        (("simulate", "marathon", "--board", tmp_path / "gone.toml"), "gone.toml"),
        (("check", odd), "chess"),
    ):
        status, _, error = run(capsys, *arguments)
        assert (status, cause in error, error.count("\n")) == (2, True, 1), arguments
