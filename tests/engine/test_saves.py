import json
from functools import cache
from pathlib import Path

import msgspec
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from game.engine import saves
from game.engine.errors import BadSave
from game.engine.simulation import play_out
from game.shell import catalog
from tests.shells import encoded, played, store

RELEASED = sorted((Path(__file__).parents[1] / "fixtures").glob("saves-v*/*.json"))
fuzzing = settings(max_examples=120, suppress_health_check=[HealthCheck.function_scoped_fixture])


@cache
def sample(game):
    return encoded(played(game, 30))


def load(path):
    return saves.load(path, catalog.find_game)


@pytest.mark.parametrize("game", catalog.names())
def test_a_save_opens_whole(game, home):
    match = played(game, 30, ["Łoś", "Жук"])
    match.seconds, match.tallies["hints"] = 61.5, 2
    match.hand_over(0, "easy")
    opened = load(store(match, home, "game"))
    assert encoded(opened) == encoded(match)
    assert opened.view(0) == match.view(0)


def test_saves_of_every_game_are_kept_from_the_first_release():
    assert {json.loads(path.read_bytes())["game"] for path in RELEASED} == set(catalog.names())


@pytest.mark.parametrize("path", RELEASED, ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_a_released_save_opens_with_its_result_and_plays_on(path):
    match = load(path)
    then = json.loads(path.read_bytes())["result"]
    now = json.loads(msgspec.json.encode(match.result_line()))
    assert now["final"].items() >= then.pop("final").items()
    assert now.items() >= then.items()
    for seat in range(len(match.seats)):
        match.hand_over(seat, "normal")
    assert play_out(match).result_line().winners


@pytest.mark.parametrize("game", catalog.names())
def test_a_save_needs_no_seed_to_open(game, tmp_path):
    save = json.loads(sample(game))
    save["chance"]["seed"] += 1
    (path := tmp_path / "game.json").write_text(json.dumps(save, indent=1), encoding="utf-8-sig")
    assert load(path).view() == played(game, 30).view()


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "empty"),
        (b'{"version": 1, "game": "mar', "truncated"),
        (b"[1, 2]", "Expected `object`"),
        (b'{"version": "one"}', "version"),
        (b'{"version": 3, "game": {}}', "newer"),
        (b'{"version": 1}', "game"),
        (b"\xff\xfe\x00", "UTF-8"),
        (b'{"x":' + b"[" * 200_000, "nested too deeply"),
        (b" " * 10_000_001, "10 MB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_save_is_refused_by_name_and_kept(content, cause, tmp_path):
    (path := tmp_path / "mine.json").write_bytes(content)
    for read in (load, saves.load_summary):
        with pytest.raises(BadSave, match=f"mine.json.*{cause}"):
            read(path)
    assert path.read_bytes() == content


def opens_or_is_refused(path):
    try:
        match = load(path)
    except BadSave as problem:
        return path.name in str(problem)
    return bool(match.view() and encoded(match))


@fuzzing
@given(st.sampled_from(catalog.names()), st.randoms(use_true_random=True), st.binary(max_size=4))
def test_damaged_bytes_never_crash_the_loader(tmp_path, game, dice, junk):
    data = sample(game)
    cut = dice.randrange(len(data))
    (path := tmp_path / "fuzzed.json").write_bytes(
        data[:cut] + junk + data[cut + dice.randrange(5) :]
    )
    assert opens_or_is_refused(path)


ODD_VALUES = [
    None,
    True,
    -1,
    0,
    1,
    7,
    99,
    10**30,
    1e308,
    "",
    "x",
    "finish",
    [],
    {},
    [[]],
    [0] * 999,
]


@fuzzing
@given(
    st.sampled_from(catalog.names()), st.randoms(use_true_random=True), st.sampled_from(ODD_VALUES)
)
def test_a_changed_value_never_crashes_the_loader(tmp_path, game, dice, odd):
    node = save = json.loads(sample(game))
    while True:
        key = dice.choice(list(node) if isinstance(node, dict) else range(len(node)))
        if not (node[key] and isinstance(node[key], dict | list)) or dice.random() < 0.1:
            break
        node = node[key]
    node[key] = odd
    (path := tmp_path / "fuzzed.json").write_text(json.dumps(save))
    assert opens_or_is_refused(path)
