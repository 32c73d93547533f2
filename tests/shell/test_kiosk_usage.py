import subprocess
import sys
from datetime import date, datetime, timedelta
from pathlib import Path

import pytest

from game.shell.kiosk import usage as usage_module
from game.shell.kiosk.usage import Usage
from game.shell.kiosk.usage_sheet import HEADER, Tally, encode

OLD = HEADER + b"2030-01-02,arcade,3,2,1234,Wednesday\r\n2030-02-01,marathon,1,0,60,Friday\r\n"
TODAY = b"2030-03-04,arcade,1,0,0,Monday\r\n"


class Clock:
    moment = datetime(2030, 3, 4, 12)

    def __call__(self):
        return self.moment


@pytest.fixture
def path(tmp_path):
    return tmp_path / "usage.csv"


def set_aside(path):
    return [file.read_bytes() for file in path.parent.iterdir() if file != path]


def test_each_day_and_game_has_one_row_across_runs_and_a_clock_set_back(path):
    clock = Clock()
    for step, game in [(0, "marathon"), (0, "arcade"), (1, "arcade"), (-1, "marathon")]:
        clock.moment += timedelta(step)
        for usage in (Usage(path, clock), Usage(path, clock)):
            usage.start(game)
            usage.spend(game, 30)
        usage.finish(game)
    assert path.read_text().splitlines() == [
        "date,game,starts,finishes,seconds,weekday",
        "2030-03-04,arcade,2,1,60,Monday",
        "2030-03-04,marathon,4,2,120,Monday",
        "2030-03-05,arcade,2,1,60,Tuesday",
    ]
    assert not set_aside(path)


@pytest.mark.parametrize("on_disk", [True, False])
def test_totals_cover_the_last_days(path, on_disk):
    clock = Clock()
    usage = Usage(path if on_disk else None, clock)
    for step in (0, 1, 6):
        clock.moment += timedelta(step)
        usage.start("arcade")
        usage.spend("arcade", 0.5)
    assert [usage.totals(days) for days in (1, 7, None)] == [
        {"arcade": Tally(n, 0, n / 2)} for n in (1, 2, 3)
    ]


def test_frames_write_only_now_and_then_and_only_the_last_day(path, monkeypatch):
    years = {date(2020, 1, 1) + timedelta(n): {"arcade": Tally(1, 1, 9)} for n in range(3000)}
    path.write_bytes(HEADER + encode(years))
    usage, written = Usage(path, Clock()), []
    monkeypatch.setattr(usage_module, "decode", None)
    monkeypatch.setattr(usage_module, "encode", lambda days: written.append(days) or encode(days))
    for _ in range(64 * 20):
        usage.spend("arcade", 1 / 64)
    assert {len(days) for days in written} == {1}
    assert len(written) <= 8
    assert path.read_bytes() == HEADER + encode(years) + b"2030-03-04,arcade,0,0,20,Monday\r\n"


@pytest.mark.parametrize(
    "saved",
    [
        "\ufeffdate;game;starts;finishes;seconds;weekday\n02.01.2030;arcade;3;2;1.234;Wednesday\n"
        "01.02.2030;marathon;1;0;60,00;Friday\n;;;;;\n",
        'date,game,starts,finishes,seconds,weekday\r\n1/2/2030,arcade,3,2,"1,234",Wednesday\r\n'
        "2/1/2030,marathon,1,0,60,Friday",
        '"Game"\t"Date"\t"Starts"\t"Finishes"\t"Seconds"\t"Weekday"\r'
        '"marathon"\t01/02/30\t1\t0\t60\t"Friday"\r"Arcade"\t02/01/30\t3\t2\t1234\t"Wednesday"\r',
        "date,game,starts,finishes,seconds,weekday,\n02-Jan-30,arcade,3,2,1234,Wednesday,\n"
        "2030/02/01 00:00,marathon,1,0,60,,\n",
        "date,game,starts,finishes,seconds\n47485,arcade,3,2,1234\n47515,marathon,1,0,60\n",
    ],
)
def test_a_file_saved_back_by_a_spreadsheet_reads_the_same(path, saved):
    path.write_bytes(saved.encode())
    Usage(path, Clock()).start("arcade")
    assert path.read_bytes() == OLD + TODAY
    assert not set_aside(path)


@pytest.mark.parametrize(
    ("saved", "kept"),
    [
        (b"PK\x03\x04\xff\x00", HEADER),
        (b"date,game,starts,finishes,seconds\n01/02/2030,arcade,1,1,1\n", HEADER),
        (OLD + b"Total,,4,2,1294\r\n", OLD),
        (OLD + b"2030-02-02,arc", OLD),
        (OLD + b"2030-02-02,=1+1,1,1,1\r\n", OLD),
        (b"Our visitors\r\n" + OLD, OLD),
        (OLD.replace(b"weekday", b"weekday,notes").replace(b"Friday", b"Friday,rain"), OLD),
        (OLD.replace(b"Friday", b"Friday,rain"), OLD),
        (OLD.replace(b"Friday", b"rain"), OLD),
    ],
)
def test_what_is_not_understood_is_set_aside_once(path, saved, kept):
    path.write_bytes(saved)
    Usage(path, Clock())
    Usage(path, Clock()).start("arcade")
    assert path.read_bytes() == kept + TODAY
    assert set_aside(path) == [saved]


def test_a_stale_copy_saved_over_the_file_loses_nothing(path):
    path.write_bytes(OLD)
    usage = Usage(path, Clock())
    usage.start("arcade")
    opened = path.read_bytes()
    usage.start("arcade")
    path.write_bytes(opened.replace(b",", b";"))
    usage.start("arcade")
    assert path.read_bytes() == OLD + b"2030-03-04,arcade,3,0,0,Monday\r\n"


def test_moving_the_file_away_starts_a_new_one(path):
    path.write_bytes(OLD)
    usage = Usage(path, Clock())
    usage.start("arcade")
    path.unlink()
    usage.flush()
    assert path.read_bytes() == HEADER + TODAY


@pytest.mark.parametrize("refused", ["rwx+", "wx+"], ids=["locked", "read-only"])
def test_counts_wait_until_the_file_can_be_written(path, monkeypatch, refused):
    def guarded(file, mode="r", *others, real=Path.open, **named):
        if set(mode) & set(refused):
            raise PermissionError
        return real(file, mode, *others, **named)

    path.write_bytes(OLD)
    with monkeypatch.context() as lock:
        lock.setattr(Path, "open", guarded)
        usage = Usage(path, Clock())
        usage.start("arcade")
        assert usage.totals(1) == {"arcade": Tally(1)}
    assert path.read_bytes() == OLD
    usage.flush()
    assert path.read_bytes() == OLD + TODAY


BUSY_KIOSK = """
import datetime, itertools, pathlib, sys
from game.shell.kiosk.usage import Usage
usage = Usage(pathlib.Path(sys.argv[1]), lambda: datetime.datetime(2030, 3, 4))
for game in itertools.cycle(["marathon", "arcade"]):
    usage.start(game)
    print(flush=True)
"""


def test_a_kill_loses_no_start(path):
    path.write_bytes(OLD)
    reported = 0
    for kills, lines in enumerate((1, 19, 200), 1):
        command = [sys.executable, "-c", BUSY_KIOSK, path]
        with subprocess.Popen(command, stdout=subprocess.PIPE) as kiosk:
            heard = [kiosk.stdout.readline() for _ in range(lines)]
            kiosk.kill()
            reported += len(heard + kiosk.stdout.readlines())
        counted = sum(tally.starts for tally in Usage(path, Clock()).totals(1).values())
        assert reported <= counted <= reported + kills
    assert path.read_bytes().startswith(OLD)
    assert not set_aside(path)
