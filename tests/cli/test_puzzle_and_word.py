import json
from datetime import date

import pytest

from game import main
from game.alphabok.checker import faults
from game.alphabok.puzzles import daily
from game.alphabok.spelling import letters_of
from game.alphabok.words import Tier


@pytest.fixture
def printed(capsys):
    def printed(*arguments):
        assert main([*arguments, "--json"]) == 0
        return [json.loads(line) for line in capsys.readouterr().out.splitlines()]

    return printed


def check(puzzle):
    assert list(puzzle) == ["phrase", "laid", "tiles", "solution"]
    assert faults(letters_of(puzzle["phrase"]), puzzle["solution"], Tier.EVERYDAY) == []
    rows = list(zip(puzzle["laid"], puzzle["solution"], strict=True))
    assert all(laid in ("", word) for laid, word in rows)
    assert sorted(puzzle["tiles"]) == sorted("".join(word[1:] for laid, word in rows if not laid))


def test_puzzle_prints_a_days_puzzle_and_by_default_todays(printed):
    (puzzle,) = printed("puzzle", "--date", "2027-02-09")
    check(puzzle)
    assert puzzle["solution"] == list(daily(date(2027, 2, 9)).solution)
    assert printed("puzzle") == printed("puzzle", "--date", date.today().isoformat())


@pytest.mark.parametrize("rows", [1, 6, 15, 36])
def test_puzzle_deals_one_with_so_many_open_rows(printed, rows):
    (puzzle,) = printed("puzzle", "--open", str(rows), "--seed", "4")
    check(puzzle)
    assert puzzle["laid"].count("") == rows


def test_a_seed_deals_the_same_puzzle_and_another_seed_another(printed):
    first, again, other = (printed("puzzle", "--open", "5", "--seed", seed) for seed in "112")
    assert first == again != other


def test_a_puzzle_for_reading_keeps_its_solution_back(capsys):
    assert main(["puzzle", "--date", "2027-02-09"]) == 0
    puzzle, out = daily(date(2027, 2, 9)), capsys.readouterr().out
    rows = [line.split(maxsplit=1)[1] for line in out.split("\n\n")[1].splitlines()]
    assert rows == [
        laid or f"{word[0].upper()} ..."
        for laid, word in zip(puzzle.laid, puzzle.solution, strict=True)
    ]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--date 2027-02-30", "not a date"),
        ("--open 0", "--open"),
        ("--open 3 --date 2027-02-09", "not allowed with"),
        ("--seed 3", "--seed goes with --open"),
    ],
)
def test_a_bad_request_for_a_puzzle_is_one_line(capsys, arguments, cause):
    assert main(["puzzle", *arguments.split()]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line


def test_word_judges_and_defines_each_word_the_players_own_included(printed, home):
    home.mkdir()
    (home / "words.txt").write_text("Zorblat/SM\n")
    lines = printed("word", "GEESE", "café", "zorblat", "london", "yo-yo", "a", "", "\udcff")
    assert [(line["word"], line["accepted"]) for line in lines] == [
        ("geese", True),
        ("cafe", True),
        ("zorblat", True),
        ("london", False),
        ("yo-yo", False),
        ("a", False),
        ("", False),
        ("?", False),
    ]
    assert lines[0]["definition"].startswith("goose: ")
    assert [line["definition"] for line in lines[2:]] == [None] * 6


def test_word_says_when_some_of_words_txt_was_passed_over(capsys, home):
    home.mkdir()
    (home / "words.txt").write_text("R2D2\nC3PO\n")
    assert main(["word", "r2d2"]) == 0
    out, err = capsys.readouterr()
    assert out == "R2D2: not accepted\n"
    assert "words.txt, line 1" in err
    assert "1 more" in err
