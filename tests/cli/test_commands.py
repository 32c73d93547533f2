import json

import pygame
import pytest

from game import main
from game.shell import catalog
from game.tom_swift.gun.range_files import shipped_ranges
from tests.processes import rumpus
from tests.shells import played, store

FINALS = {
    "tom-swift": {"scores", "plans", "finisher"},
    "marathon": {"tokens", "press_area", "removed"},
    "alphabok": {"phrase", "words", "letters_left"},
}
BRIEFLY = ["--size", "640x360", "--quit-after", "0.3"]


def json_lines(run):
    assert (run.returncode, run.stderr) == (0, "")
    return [json.loads(line) for line in run.stdout.splitlines()]


@pytest.mark.parametrize("game", catalog.names())
def test_simulate_prints_the_same_result_lines_for_the_same_seed(game, home):
    players = ["cpu:normal"] if game == "alphabok" else ["cpu:easy", "cpu:hard", "cpu:random"]
    command = ["simulate", game, "--players", ",".join(players), "--seed", 5, "--json", "--games"]
    lines = json_lines(rumpus(*command, 3))
    assert lines[:1] == json_lines(rumpus(*command, 1))
    assert [line["seed"] for line in lines] == [5, 6, 7]
    for line in lines:
        assert set(line) == {"seed", "players", "turns", "moves", "winners", "final"}
        assert sorted(line["players"]) == players
        assert line["winners"]
        assert set(line["final"]) >= FINALS[game]
    assert not home.exists()


def test_simulate_prints_a_table(capsys):
    assert main(["simulate", "marathon", "--players", "cpu:easy,cpu:random", "--games", "1"]) == 0
    assert "Turn order 2" in capsys.readouterr().out


@pytest.mark.parametrize("game", catalog.names())
def test_replay_json_prints_the_result_line(game, home):
    match = played(game, 12)
    (line,) = json_lines(rumpus("replay", store(match, home, "game"), "--json"))
    assert (line["moves"], line["winners"]) == (12, [])
    assert line["players"] == match.result_line().players


@pytest.mark.parametrize("own", [True, False])
def test_a_duel_on_a_range_of_ones_own_is_saved_as_such(own, home, tmp_path):
    path = shipped = shipped_ranges()["space"]
    if own:
        (path := tmp_path / shipped.name).write_bytes(shipped.read_bytes())
    assert rumpus("play", "duel", "--players", "A,B", "--range", path, *BRIEFLY).returncode == 0
    (save,) = (home / "saves").glob("*.json")
    assert ("own_board" in json.loads(save.read_bytes()).get("switches", [])) == own


def test_shot_sweeps_every_combination():
    lines = json_lines(rumpus("shot", "--aim", "-30:30:30", "--tilt=0:30:15", "--json"))
    assert [(line["aim"], line["tilt"]) for line in lines] == [
        (aim, tilt) for aim in (-30, 0, 30) for tilt in (0, 15, 30)
    ]
    assert set(lines[0]) == {"aim", "tilt", "lift", "barrel_cm", "exit_speed", "hole", "rest"}
    assert lines[0]["exit_speed"] == 0 < lines[1]["exit_speed"] < lines[2]["exit_speed"]


def test_solve_keeps_words_and_says_when_there_is_no_solution():
    (line,) = json_lines(
        rumpus("solve", "A stitch in time saves nine", "--keep", "apple", "--json")
    )
    assert (line["words"][0], line["kept"], len("".join(line["words"]))) == ("apple", 1, 200)
    run = rumpus("solve", "quick queens make quiet evenings", "--json")
    assert (run.returncode, run.stdout) == (1, "")
    assert "impossible" in run.stderr


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("dance", "dance"),
        ("--colour", "--colour"),
        ("play chess", "chess"),
        ("play marathon --players Ann", "2 to 4 players, not 1"),
        ("play marathon --players a,b,c,d,e", "not 5"),
        (f"play tom-swift --players Ann,{'x' * 25}", "24 characters"),
        ("play marathon --players Ann,cpu:clever", "clever"),
        ("play marathon --phrase hello", "--phrase"),
        ("play alphabok --phrase hello", "short"),
        ("play marathon --seed x", "--seed"),
        ("--size big", "--size"),
        ("demo --size 10x10", "640x360"),
        ("demo --speed 0", "--speed"),
        ("demo --quit-after nan", "--quit-after"),
        ("demo --screenshot nowhere/x.png", "nowhere"),
        ("resume", "no game to resume"),
        ("resume missing.json", "missing.json"),
        ("replay . --json", "."),
        ("kiosk --config missing.toml", "missing.toml"),
        ("simulate marathon --players Ann,cpu:easy --games 1", "Ann"),
        ("simulate marathon --games 0", "--games"),
        ("simulate alphabok --phrase hi --games 4", "short"),
        ("shot --aim 0", "--tilt"),
        ("shot --aim 0 --tilt 10:90:10", "tilt"),
        ("shot --aim 0:1:0 --tilt 9", "step"),
        ("shot --aim 0:1:1e-300 --tilt 9", "limit"),
        ("shot --aim 0:1:0.0001 --tilt 0:1:0.0001", "limit"),
        ("solve hi", "short"),
    ],
)
def test_bad_input_gets_one_line_that_names_the_cause(command, cause, capsys):
    assert main(command.split()) == 2
    out, error = capsys.readouterr()
    assert out == ""
    assert error.count("\n") == 1
    assert cause in error


@pytest.mark.parametrize(
    "command",
    [[], ["demo"], ["play", "Tom_Swift"], ["play", "alphabok"], ["demo", "alphabok"], ["kiosk"]],
    ids=" ".join,
)
def test_the_window_flags_work_with_no_sound_card(command, tmp_path, home):
    picture, log = tmp_path / "last.png", tmp_path / "frames.txt"
    flags = [*BRIEFLY, "--speed", "2", "--screenshot", picture, "--frame-log", log]
    run = rumpus(*command, *flags, SDL_AUDIODRIVER="nonexistent")
    assert (run.returncode, run.stderr) == (0, "")
    assert pygame.image.load(picture).size == (640, 360)
    assert min(float(line) for line in log.read_text().splitlines()) > 0
    assert not (home / "saves").exists()


def test_play_then_resume_then_replay(home):
    fast = ["--size", "640x360", "--mute", "--speed", "50", "--quit-after", "1.5"]
    assert rumpus("play", "marathon", "--players", "Ann,cpu:easy", *fast).returncode == 0
    (save,) = (home / "saves").iterdir()
    assert rumpus("resume", *fast).returncode == 0
    assert rumpus("replay", save, *fast).returncode == 0
    assert list((home / "saves").iterdir()) == [save]


def test_resume_prefers_an_unfinished_game_to_a_later_finished_one(home):
    unfinished = store(played("marathon", 5, ["Ann", "Bob"]), home, "unfinished")
    finished = store(played("marathon"), home, "finished")
    before = [path.stat().st_ino for path in (unfinished, finished)]
    unfinished.with_suffix(".kept").hardlink_to(unfinished)
    assert rumpus("resume", *BRIEFLY).returncode == 0
    assert unfinished.stat().st_ino != before[0]
    assert finished.stat().st_ino == before[1]
    unfinished.unlink()
    assert rumpus("resume", *BRIEFLY).returncode == 0


def test_the_app_starts_with_bad_files_says_so_and_keeps_them(home):
    (home / "saves").mkdir(parents=True)
    files = {home / "settings.json": '{"volume": "loud"}', home / "saves" / "cut.json": '{"ver'}
    for path, content in files.items():
        path.write_text(content)
    run = rumpus(*BRIEFLY)
    assert run.returncode == 0
    assert all(path.name in run.stderr and path.read_text() == files[path] for path in files)


def test_pygame_installed_over_pygame_ce_is_explained(monkeypatch, capsys):
    monkeypatch.delattr(pygame, "IS_CE")
    assert main([]) == 2
    assert "pip uninstall -y pygame pygame-ce && pip install pygame-ce" in capsys.readouterr().err
