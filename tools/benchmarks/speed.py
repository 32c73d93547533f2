"""Measures the app as shipped, in a real window, each figure beside its baseline.

    python -m tools.benchmarks.speed [launch] [opening] [frames] [memory] [hints] [computers]
                                     [waiting] [long_game] [own_words]

It needs Linux and Xvfb, and a machine that is doing nothing else. It fails if a limit is missed.
"""

import compileall
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from game.shell import catalog
from game.tom_swift.gun.range_files import shipped_ranges
from tests.processes import RUMPUS, x_display
from tests.shells import encoded, played

SIZE = (1920, 1080)
DEMO_SECONDS = float(os.environ.get("DEMO_SECONDS", 30))
_WINDOW = ["--size", "1920x1080"]
_BARE = "import pygame; pygame.init(); pygame.display.set_mode((1920, 1080)); pygame.display.flip()"
_LIMITS = {(1920, 1080): (2.5, 7, None), (3840, 2160): (6, 16, 400)}
"""For each size: the median frame, its 99th percentile, and the peak in megabytes."""
_BUSIEST = ["play", "duel", "--range", "undersea", "--players", "cpu:normal,cpu:hard,cpu:easy"]
missed: list[str] = []


def report(what: str, measured: float, limit: float, unit: str, beside: str = "") -> None:
    verdict = "met" if measured <= limit else "MISSED"
    missed.extend([what] * (measured > limit))
    print(f"{what:<48}{measured:8.2f} {unit:<6} limit {limit:<4g}{verdict:<7}{beside}", flush=True)


def milliseconds(work: Callable[[], object]) -> float:
    started = time.perf_counter()
    work()
    return (time.perf_counter() - started) * 1000


def run(*command: object) -> None:
    subprocess.run(list(map(str, command)), check=True)


def players(game: str) -> str:
    return "Ann" if catalog.is_solitaire(game) else "Ann,Bob,Cy,Di"


def _store_saves(count: int) -> None:
    folder = Path(os.environ["RUMPUS_HOME"]) / "saves"
    folder.mkdir(exist_ok=True)
    games = [json.loads(encoded(played(game, 40, level="random"))) for game in catalog.names()]
    for number in range(count):
        save = games[number % len(games)] | {"id": str(number)}
        (folder / f"{number}.json").write_text(json.dumps(save))


def launch() -> None:
    for saves in (10, 5000):
        _store_saves(saves)
        bare, shelf = [], []
        for _ in range(11):
            bare.append(milliseconds(lambda: run(sys.executable, "-c", _BARE)))
            shelf.append(milliseconds(lambda: run(*RUMPUS, *_WINDOW, "--quit-after", 0)))
        ours, theirs = statistics.median(shelf), statistics.median(bare)
        beside = f"{ours:.0f} and {theirs:.0f} ms"
        report(f"Launch to the drawn shelf, {saves:,} saves", ours / theirs, 2, "x bare", beside)


def _in_a_new_process(function: str, *arguments: str) -> list[float]:
    command = [sys.executable, "-m", "tools.benchmarks.speed_in_process", function, *arguments]
    return [float(word) for word in subprocess.check_output(command).split()]


def opening() -> None:
    for game in catalog.names():
        for way in ("box", "start", "continue"):
            times = [_in_a_new_process("opening", game, way)[0] for _ in range(5)]
            report(f"Opening {game}: {way}", statistics.median(times), 300, "ms")


def _peak_megabytes(*command: object) -> float:
    with subprocess.Popen(list(map(str, command))) as app:
        _, status, used = os.wait4(app.pid, 0)
    assert status == 0, command
    return used.ru_maxrss * 1024 / 1e6


def _shows() -> dict[str, list[str]]:
    return {game: ["demo", game] for game in catalog.names()} | {"undersea duel": _BUSIEST}


def _99th(times: list[float]) -> float:
    return statistics.quantiles(times, n=100)[-1]


def frames() -> None:
    log = Path(os.environ["RUMPUS_HOME"]) / "frames.txt"
    for (w, h), (usual, rare, megabytes) in _LIMITS.items():
        for name, show in _shows().items():
            flags = ["--seed", 1, "--size", f"{w}x{h}", "--quit-after", DEMO_SECONDS]
            peak = _peak_megabytes(*RUMPUS, *show, *flags, "--frame-log", log)
            # The first frame is the opening of the game, which has a limit of its own.
            times = [float(line) for line in log.read_text().split()][1:]
            bare, what = _in_a_new_process("blit", str(w), str(h)), f"{name} at {h}p"
            beside = f"a bare blit and flip's is {statistics.median(bare):.2f} ms"
            report(f"{what}: median", statistics.median(times), usual, "ms", beside)
            beside = f"the bare one's is {_99th(bare):.2f} ms; {len(times):,} frames"
            beside += f", the worst {max(times):.0f} ms"
            report(f"{what}: 99th percentile", _99th(times), rare, "ms", beside)
            if megabytes:
                report(f"{what}: peak memory", peak, megabytes, "MB")


def memory() -> None:
    """At ten times the speed, so as to take in a whole game, its finale and the next opening."""
    (w, h), (*_, megabytes) = max(_LIMITS.items())
    for name, show in _shows().items():
        flags = ["--seed", 1, "--size", f"{w}x{h}", "--quit-after", 45, "--speed", 10]
        peak = _peak_megabytes(*RUMPUS, *show, *flags)
        report(f"{name} at {h}p: peak in a whole game", peak, megabytes, "MB")


def hints() -> None:
    report("Worst frame while hints are searched", max(_in_a_new_process("hints")), 33, "ms")


def computers() -> None:
    races = ("tom-swift", ""), ("tom-swift", "house_rules")
    for game, board in (*races, *(("duel", name) for name in shipped_ranges())):
        shots, slowest, worst = _in_a_new_process("computers", game, board)
        where = f"{game} {board}".strip()
        report(f"Slowest aim in {where}", slowest, 1, "s", f"{shots:.0f} shots")
        report(f"Worst frame while aiming in {where}", worst, 33, "ms")


def _processor_seconds(pid: int) -> float:
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def waiting() -> None:
    (Path(os.environ["RUMPUS_HOME"]) / "settings.json").write_text('{"music_volume": 0}')
    screens = {"the shelf": []} | {g: ["play", g, "--players", players(g)] for g in catalog.names()}
    for name, arguments in screens.items():
        with subprocess.Popen([*RUMPUS, *arguments, *_WINDOW, "--speed", "10"]) as app:
            time.sleep(5)
            before = _processor_seconds(app.pid)
            time.sleep(10)
            used = _processor_seconds(app.pid) - before
            app.terminate()
        report(f"Waiting at {name}", used * 10, 1, "% core")


def long_game() -> None:
    first, last = _in_a_new_process("long_game")
    report(
        "Move 2,000 with its autosave and frame", last, 16.7, "ms", f"first moves {first:.2f} ms"
    )


def own_words() -> None:
    without, *lists = (
        [statistics.median(figures) for figures in zip(*runs, strict=True)]
        for layout in ("", "{}\n", "{}/SM\n", "{},1042\n")
        for runs in [[_in_a_new_process("own_words", layout) for _ in range(3)]]
    )
    for name, (ready, worst, move) in zip(("plain", "Hunspell", "CSV"), lists, strict=True):
        report(f"10 MB of words, {name}: longer to open", (ready - without[0]) / 1000, 1, "s")
        report("  worst frame meanwhile", worst, 33, "ms")
        report("  a move and its frame", move, 16.7, "ms", f"{without[2]:.2f} ms with no list")


PARTS = {
    part.__name__: part
    for part in (launch, opening, frames, memory, hints, computers, waiting, long_game, own_words)
}

if __name__ == "__main__":
    # As an installer does; the environment may forbid Python to cache bytecode by itself.
    compileall.compile_dir(Path(__file__).parents[2] / "game", quiet=1)
    with x_display("3840x2160") as environment:
        os.environ.update(environment, SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")
        for name in sys.argv[1:] or PARTS:
            with tempfile.TemporaryDirectory() as home:
                os.environ["RUMPUS_HOME"] = home
                PARTS[name]()
    sys.exit(bool(missed))
