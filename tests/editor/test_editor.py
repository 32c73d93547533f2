import math
import random
from unittest import mock

import pygame
import pytest
from msgspec.structs import replace

from game.engine import thinking
from game.tom_swift.editor import dials, parts, placing
from game.tom_swift.editor.bench import Bench
from game.tom_swift.editor.carrying import Hand
from game.tom_swift.editor.editing import EditorScene
from game.tom_swift.editor.keeping import RangeFile
from game.tom_swift.editor.kinds import KINDS, kind_of
from game.tom_swift.editor.workshop import NEW, Workshop, blank_range
from game.tom_swift.gun import search, winning
from game.tom_swift.gun.range_files import as_toml, find_range, load_range, own_ranges
from game.tom_swift.gun.table import WORLDS, Setting
from game.tom_swift.gun.things import Peg, Wall, gap_to
from game.ui.intents import Action
from tests.driver import DEVICES, Driver
from tests.editor.screens import spot
from tests.gun.hands import make
from tests.shells import open_home

BLANK = blank_range("Mine")
FULL_DISK = OSError(28, "No space left on device")


@pytest.fixture(autouse=True)
def quick(monkeypatch):
    advance = thinking.Job.advance
    monkeypatch.setattr(thinking.Job, "advance", lambda job, seconds: advance(job, math.inf))
    monkeypatch.setattr("game.tom_swift.arcade.gallery.fresh_seed", lambda: 1)
    monkeypatch.setattr("os.fsync", lambda file: None)


def put(home, text, name="mine.toml"):
    (home / "ranges").mkdir(parents=True, exist_ok=True)
    (path := home / "ranges" / name).write_bytes(text.encode() if isinstance(text, str) else text)
    return path


def workshop(home, device="mouse"):
    driver = Driver((640, 360), device)
    driver.app.show(Workshop(driver.app, home, "regular"))
    return driver


def editing(home, table=BLANK, device="mouse"):
    path = put(home, table if isinstance(table, str) else as_toml(table))
    driver = workshop(home, device)
    driver.choose(("range", path))
    return driver, driver.scene.bench, path


def choose(driver, *keys):
    for key in keys:
        driver.choose(key)


def by_keys(driver):
    return driver.device in ("keyboard", "gamepad")


def add(driver, kind):
    driver.choose(("palette", kind))
    if by_keys(driver):
        driver.tap(Action.CONFIRM)
    return driver.scene.bench.draft.selected


def move(driver, key, dx, dy):
    if by_keys(driver):
        driver.choose(("part", key))
        for far, less, more in ((dx, Action.LEFT, Action.RIGHT), (dy, Action.UP, Action.DOWN)):
            for _ in range(round(abs(far) / placing.GRID)):
                driver.tap(more if far > 0 else less)
        driver.tap(Action.CONFIRM)
    else:
        (x, y), (x0, y0) = spot(driver, dx, dy), spot(driver, 0, 0)
        at = driver.find(("part", key)).box.centre
        driver.drag(at, (at[0] + x - x0, at[1] + y - y0))


def ask(driver):
    driver.choose("ask")
    driver.settle()


def write(driver, field, words):
    driver.choose(field)
    driver.type(words)
    driver.choose("done")


@pytest.mark.parametrize("device", DEVICES)
def test_a_range_is_built_tried_checked_and_reopened_with_one_device(device, home):
    driver = Driver((640, 360), device)
    open_home(driver, home)
    choose(driver, "toy", "editor", ("range", NEW), ("range", NEW))
    bench = driver.scene.bench
    assert own_ranges(home) == [], "looking makes no file"

    for kind, dx, dy in (("hole", -3, 3), ("peg", 2, -4), ("wall", 1, 5), ("planet", -1, -4)):
        key = add(driver, kind)
        x, y = parts.part_of(bench.table, key).centre
        move(driver, key, dx, dy)
        part = parts.part_of(bench.table, key)
        assert (kind_of(part), part.centre) == (kind, (x + dx, y + dy))

    before = bench.table
    driver.choose(("dial", "pull", 1))
    built = bench.table
    assert built.things[-1].pull == before.things[-1].pull + 10
    driver.choose("undo")
    assert bench.table == before
    driver.choose("redo")
    assert bench.table == built

    ask(driver)
    assert driver.says("Yes, both holes can be sunk!")
    driver.choose("try")
    driver.settle()
    assert driver.scene.range.table == built
    make(driver, Setting(aim=2, tilt=12))
    driver.settle()
    assert driver.scene.tally.shots == 1
    if by_keys(driver):
        driver.tap(Action.BACK)
    else:
        driver.choose("leave")
    assert driver.scene.bench is bench

    driver.choose("leave")
    (path,) = own_ranges(home)
    assert load_range(path) == built
    driver.choose(("range", path))
    assert driver.scene.bench.table == built


@pytest.mark.parametrize("device", DEVICES)
def test_a_trick_shot_is_set_up_and_keeps_its_answer_until_the_table_changes(device, home):
    driver, _, path = editing(home, device=device)
    add(driver, "hole")
    choose(driver, "trick", "is trick", ("goal", "25"), ("dial", "par", -1), "knock")
    assert driver.says("There is no marble on the table to knock in.")
    choose(driver, "hint", ("key", "g"), ("key", "o"), "done", "close")
    ask(driver)
    assert driver.says("Yes, it can be won!")
    level = load_range(path).level
    assert (level.hole, level.par, level.hint, level.knock) == ("25", 2, "Go", False)
    assert level.solution

    add(driver, "peg")
    assert load_range(path).level.solution is None
    assert not driver.says("Yes, it can be won!")
    driver.choose("try")
    assert type(driver.scene).__name__ == "TrickScene"


def test_a_trick_shot_that_is_switched_off_and_on_has_its_hint_still(home):
    driver, bench, _ = editing(home)
    choose(driver, "trick", "is trick")
    write(driver, "hint", "Gently")
    choose(driver, "is trick", "is trick")
    assert bench.table.level.hint == "Gently"


def test_a_character_that_a_file_may_not_hold_is_dropped_from_a_name_or_hint(home):
    driver, _, _ = editing(home)
    write(driver, "name", "Moon \ue000 shot")
    choose(driver, "trick", "is trick")
    write(driver, "hint", "Gently\ue000")
    (table,) = map(load_range, own_ranges(home))
    assert (table.name, table.level.hint) == ("Moon shot", "Gently")


def test_a_search_that_fails_does_not_claim_that_there_is_no_way(home, monkeypatch):
    monkeypatch.setattr(winning, "THOROUGH", search.QUICK)
    driver, _, _ = editing(home, replace(BLANK, things=(Wall(20, 0, 38),)))
    ask(driver)
    assert driver.says("No shot was found for the 100.")
    assert driver.says("There may still be one.")


# Refusals.


@pytest.mark.parametrize("device", ["mouse", "keyboard"])
def test_a_hole_is_not_put_down_on_another(device, home):
    driver, bench, path = editing(home, device=device)
    key = add(driver, "hole")
    before, (x, y) = bench.table, bench.table.holes[key].centre
    move(driver, key, 42 - x, -y)
    assert driver.says("Two holes cannot overlap.")
    if by_keys(driver):
        driver.tap(Action.BACK)
    assert driver.scene.bench.table == load_range(path) == before


@pytest.mark.parametrize(
    ("table", "kind", "words"),
    [
        (find_range("printed"), "hole", "no more than 5 holes"),
        (
            replace(BLANK, things=tuple(Peg(5 + n % 20, n // 20) for n in range(199))),
            "wall",
            "no more than 200 objects",
        ),
    ],
    ids=["sixth hole", "201st object"],
)
def test_one_too_many_is_refused_whether_tapped_or_dragged(table, kind, words, home):
    driver, bench, path = editing(home, table)
    driver.choose(("palette", kind))
    assert driver.says(words)
    driver.drag(driver.find(("palette", kind)).box.centre, spot(driver, 40, -12))
    assert driver.says(words)
    assert bench.table == load_range(path) == table


def test_the_last_hole_stays_and_its_worth_does_not_wrap_round(home):
    driver, bench, _ = editing(home)
    choose(driver, ("part", "100"), "delete")
    assert driver.says("A range needs at least one hole.")
    choose(driver, *[("dial", "worth", -1)] * 4)
    assert list(bench.table.holes) == ["25"]


@pytest.mark.parametrize("kind", ["wall", "orbiter", "spinner", "swayer", "shuttle"])
@pytest.mark.parametrize("corner", [(60, 30), (60, -30)])
def test_nothing_solid_can_be_dragged_through_a_rail(kind, corner):
    part = placing.moved_to(BLANK, KINDS[kind].new, corner)
    outside = [(x / 2, y) for x in range(80, 106) for y in (-20, 20)]
    outside += [(53, y) for y in range(-20, 21)]
    assert min(gap_to(part, at) for at in outside) > 0


# Keys act on what is marked.


def test_delete_takes_the_part_that_is_marked_and_not_one_that_was_clicked_earlier(home):
    driver, bench, _ = editing(home)
    add(driver, "peg")
    driver.drag(driver.find(("palette", "wall")).box.centre, spot(driver, 12, 8))
    driver.key(pygame.K_DELETE)
    assert [thing.kind for thing in bench.table.things] == ["peg"]
    driver.choose(("part", 0))
    driver.click(spot(driver, 12, -12))
    driver.key(pygame.K_DELETE)
    assert [thing.kind for thing in bench.table.things] == ["peg"]


def test_escape_in_mid_drag_puts_the_part_back_and_stays_in_the_editor(home):
    driver, bench, _ = editing(home)
    driver.press(spot(driver, 42, 0))
    driver.move(spot(driver, 20, 5))
    driver.tap(Action.BACK)
    driver.release(spot(driver, 20, 5))
    assert (driver.scene.bench.table, bench.draft.can_undo) == (BLANK, False)


@pytest.mark.parametrize("device", ["keyboard", "gamepad"])
def test_a_new_part_that_is_put_back_is_not_added(device, home):
    driver, bench, path = editing(home, device=device)
    driver.choose(("palette", "peg"))
    assert "turn" not in " ".join(driver.words()).lower()
    driver.tap(Action.BACK)
    assert bench.table == load_range(path) == BLANK
    driver.choose(("part", add(driver, "wall")))
    assert driver.says("turns it" if device == "keyboard" else "Turn it")
    driver.tap(Action.BACK)
    assert len(bench.table.things) == 1


# Files.


def test_a_failed_save_is_shown_keeps_the_old_file_and_is_tried_again(home):
    driver, bench, path = editing(home)
    with mock.patch("os.fsync", side_effect=FULL_DISK):
        add(driver, "peg")
        assert driver.says("Not saved: No space left on device")
        driver.choose("leave")
        assert driver.says("could not be saved")
        driver.choose("stay")
    assert (list(path.parent.iterdir()), load_range(path)) == ([path], BLANK)
    driver.choose("leave")
    assert isinstance(driver.scene, Workshop)
    assert load_range(path) == bench.table != BLANK


def test_a_file_that_someone_else_changed_is_neither_overwritten_nor_deleted(home):
    driver, bench, path = editing(home)
    put(home, theirs := as_toml(replace(BLANK, lean=2)))
    choose(driver, "file", "delete range", "delete for good")
    add(driver, "peg")
    assert path.read_text() == theirs
    assert load_range(bench.file.path) == bench.table
    assert len(own_ranges(home)) == 2


def test_a_file_with_comments_of_its_own_is_edited_in_a_copy(home):
    text = "[holes]\n50 = { x = 30, y = 0, radius = 1.4 }  # Grandpa's favourite\n"
    driver, bench, path = editing(home, text)
    add(driver, "peg")
    assert driver.says("comments")
    add(driver, "wall")
    assert (path.read_text(), len(own_ranges(home))) == (text, 2)
    assert load_range(bench.file.path) == bench.table


def test_a_hash_in_a_name_is_no_comment(home):
    driver, _, path = editing(home, replace(BLANK, name="#1"))
    add(driver, "peg")
    assert own_ranges(home) == [path]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("holes = [", "holes = ["),
        (b"\x89PNG\r\n", "UTF-8"),
        ("#" * 1_000_001, "limit of 1 MB"),
        (as_toml(replace(BLANK, things=(Peg(9, 9),) * 200)), "the limit is 200"),
    ],
    ids=["torn", "binary", "too long", "too many"],
)
def test_a_bad_file_gets_one_message_and_is_left_alone(content, cause, home):
    path = put(home, content, "my-range.toml")
    before, driver = path.read_bytes(), workshop(home)
    driver.choose(("range", path))
    assert sum(cause in words for words in driver.words()) == 1
    assert driver.text_faults() == []
    choose(driver, "close", ("range", NEW), ("range", NEW))
    add(driver, "peg")
    assert (path.read_bytes(), len(own_ranges(home))) == (before, 2)


def test_a_file_that_goes_bad_while_it_is_listed_is_not_opened(home):
    path, driver = put(home, as_toml(BLANK)), workshop(home)
    driver.words()
    put(home, "holes = [")
    driver.choose(("range", path))
    assert driver.says("cannot be opened")


def test_renaming_moves_the_file_but_never_onto_another(home):
    other = put(home, as_toml(replace(BLANK, name="Moon shot")), "moon-shot.toml")
    driver, bench, _ = editing(home)
    write(driver, "name", " ")
    assert driver.says("A range needs a name.")
    driver.type("Moon  shot")
    driver.choose("done")
    assert [path.name for path in own_ranges(home)] == ["moon-shot.toml", "moon-shot-2.toml"]
    assert bench.file.path != other
    write(driver, "name", "Sun shot")
    write(driver, "name", "Sun shot!")
    assert [path.name for path in own_ranges(home)] == ["moon-shot.toml", "sun-shot.toml"]
    assert load_range(bench.file.path).name == "Sun shot!"


@pytest.mark.parametrize("device", DEVICES)
def test_deleting_a_range_asks_first(device, home):
    driver, _, path = editing(home, device=device)
    choose(driver, "file", "delete range", "keep")
    assert (path.exists(), type(driver.scene)) == (True, EditorScene)
    choose(driver, "file", "delete range", "delete for good")
    assert (path.exists(), type(driver.scene)) == (False, Workshop)
    assert not driver.offers(("range", path))


def edit_at_random(bench, chance):
    table, way = bench.table, chance.choice((-1, 1))
    key = bench.draft.selected = chance.choice(parts.keys_of(table))
    part, hand = parts.part_of(table, key), Hand(bench)

    def carry():
        hand.pick_up(key, part)
        hand.move_to((chance.uniform(-5, 60), chance.uniform(-25, 25)))
        hand.turn(way)
        hand.put_down()

    def turn_a_dial():
        for dial in chance.sample(dials.dials_of(part), min(1, len(dials.dials_of(part)))):
            for _ in range(chance.choice((1, 12))):
                bench.step(dial, way)

    of_table = chance.choice((dials.LEAN, dials.GUSTS, dials.ROUGHNESS, dials.WATER))
    edits = [
        *[lambda: bench.add(chance.choice(list(KINDS.values())).new), carry, turn_a_dial] * 3,
        lambda: bench.delete(key),
        lambda: dials.can_reverse(part) and bench.reverse(),
        lambda: isinstance(key, str) and bench.revalue(key, way),
        lambda: bench.alter(lambda table: of_table.stepped(table, way)),
        lambda: bench.set_level(knock=way > 0, hint=chance.choice(("", 'A "hint" \\ #é'))),
        lambda: bench.set_table(level=None, world=chance.choice(WORLDS)),
        lambda: bench.set_table(name=chance.choice(("CON", "Zoë’s {0}", "../x", "火"))),
        bench.undo,
        bench.redo,
    ]
    chance.choice(edits)()


@pytest.mark.parametrize("start", ["printed", "space", "air", "undersea", "land"])
def test_whatever_the_editor_reaches_is_saved_and_opens_the_same(start, home):
    chance, file = random.Random(start), RangeFile(home)
    bench = Bench(Driver((320, 180)).app, file.open(put(home, as_toml(find_range(start)))), file)
    first = bench.table
    for _ in range(150):
        edit_at_random(bench, chance)
        assert own_ranges(home) == [file.path]
        assert load_range(file.path) == bench.table
    for _ in range(1000):
        if bench.draft.can_undo:
            bench.draft.undo()
    assert bench.table == first
