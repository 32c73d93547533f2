"""The parts of `speed` that need a fresh process and a hand on the app. They print numbers."""

import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import cache, partial
from pathlib import Path
from random import Random

import pygame

from game.alphabok.tiles import ALPHABET
from game.engine.data_folder import DataFolder
from game.engine.files import MEGABYTE
from game.engine.rules import HOUSE_RULES, Options
from game.engine.seats import parse_seats
from game.engine.settings import Settings
from game.shell.home_shell import HomeShell
from game.tom_swift.gun import Shot
from game.tom_swift.gun.hands import lines_found
from game.ui.app import App
from game.ui.display import Display
from game.ui.housekeeping import smooth_frames
from game.ui.pacing import Pacer
from game.ui.window import Window, WindowOptions
from tests.processes import RUMPUS
from tools.benchmarks.speed import SIZE, milliseconds, players

_FRAME = 1 / 60
_SHOTS, _BARE_FRAMES = 40, 600
_PHRASE = "A stitch in time saves nine"


def _frame(action: Callable[[], object] = lambda: None, since: float = _FRAME) -> float:
    return milliseconds(lambda: (action(), _window().whole_frame(since)))


def _linger(seconds: float) -> list[float]:
    frames = []
    for _ in range(round(seconds / _FRAME)):
        frames.append(_frame())
        time.sleep(max(0, _FRAME - frames[-1] / 1000))
    return frames


@cache
def _window() -> Window:
    """Kept for good, because its surface goes when it does."""
    return Window(WindowOptions(SIZE), Settings())


def _den(home: Path) -> HomeShell:
    shell = HomeShell(_window().app, DataFolder(home, print), seed=1)
    shell.show_shelf()
    _linger(1)
    return shell


def _press(app: App, key: int, text: str = "") -> None:
    app.take(pygame.Event(pygame.KEYDOWN, key=key, mod=0))
    if text:
        app.take(pygame.Event(pygame.TEXTINPUT, text=text))
    app.take(pygame.Event(pygame.KEYUP, key=key, mod=0))


def blit(home: Path, *size: str) -> None:
    """A whole picture copied and flipped, by the product's way and at its pace.

    The pace matters: on a shared machine, others fill the processor's caches between frames.
    """
    display = Display((int(size[0]), int(size[1])), False, Settings())
    screen = display.surface
    picture = screen.copy()
    picture.fill("teal")
    show = lambda: (screen.blit(picture), display.window.flip())  # noqa: E731
    pacer = Pacer(display.frame_seconds)
    for _ in range(_BARE_FRAMES):
        pacer.begin_frame()
        print(milliseconds(show))
        pacer.wait(changed=True, busy=True)


def opening(home: Path, game: str, way: str) -> None:
    """From a click to its first frame: on the box, on Start a second later, or on Continue."""
    if way == "continue":
        play = [*RUMPUS, "play", game, "--players", players(game), "--quit-after", "0"]
        subprocess.run(["env", f"RUMPUS_HOME={home}", *play], check=True)
    shell = _den(home)
    action = partial(shell.set_up, game)
    if way == "continue":
        action = partial(shell.resume, shell.saved_games()[0].path)
    elif way == "start":
        action()
        _linger(1)
        action = partial(shell.start, game, parse_seats(players(game)), Options())
    print(_frame(action))


def _puzzle(home: Path) -> HomeShell:
    shell = _den(home)
    shell.start("alphabok", parse_seats("Ann"), Options(phrase=_PHRASE))
    _frame()
    return shell


def hints(home: Path) -> None:
    app = _puzzle(home).app
    frames = _linger(1)
    for key in "11112":
        frames += [_frame(partial(_press, app, ord(key), key)), *_linger(2)]
    print(*frames)


def computers(home: Path, game: str, board: str) -> None:
    """Hard computers with nothing remembered: from the deal to the chosen shot, in real time."""
    shell = _den(home)
    app, waits, frames = shell.app, [], []
    options = Options(frozenset({board})) if board == HOUSE_RULES else Options(board=board or None)
    while len(waits) < _SHOTS:
        shell.start(game, parse_seats(",".join(["cpu:hard"] * 4)), options)
        _linger(1)
        session = app.scene.session
        while not session.over and len(waits) < _SHOTS:
            moves, dealt = session.moves, time.perf_counter()
            lines_found.clear()
            aiming = []
            while session.moves == moves and not (session._thought and session._thought.done):
                since = max(_FRAME, aiming[-1] / 1000) if aiming else _FRAME
                aiming.append(_frame(since=since))
                time.sleep(max(0, _FRAME - aiming[-1] / 1000))
            ready = time.perf_counter() - dealt
            while session.moves == moves:
                app.update(0.1)
            if isinstance(session._match.records[-1].move, Shot):
                waits.append(ready)
                frames += aiming
    print(len(waits), max(waits), max(frames))


def _moves(app: App, count: int) -> list[float]:
    _linger(2)
    keys = [partial(_press, app, pygame.K_e, "e"), partial(_press, app, pygame.K_BACKSPACE)]
    moves = []
    for number in range(count):
        moves.append(_frame(keys[number % 2]))
        time.sleep(_FRAME)
    assert app.scene.session.moves >= count
    return moves


def long_game(home: Path) -> None:
    moves = _moves(_puzzle(home).app, 2000)
    print(statistics.median(moves[:50]), statistics.median(moves[-50:]))


def own_words(home: Path, layout: str) -> None:
    """With no time at the picker: until the list is in force, the worst frame, and a move."""
    if layout:
        letters = "".join(Random(0).choices(ALPHABET, k=9_000_000))
        words = (letters[at : at + 5 + at % 7] for at in range(0, len(letters), 9))
        text = "".join(map(layout.format, words)) * 2
        (home / "words.txt").write_text(text[: text.rindex("\n", 0, 10 * MEGABYTE)], "ascii")
    shell = _den(home)
    app, began = shell.app, time.perf_counter()
    shell.start("alphabok", parse_seats("Ann"), Options(phrase=_PHRASE))
    _frame()
    frames = [0.0]
    while app.scene.screen.animating:
        frames += _linger(_FRAME)
    ready = (time.perf_counter() - began) * 1000
    print(ready, max(frames), statistics.median(_moves(app, 100)))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        every = blit, opening, hints, computers, long_game, own_words
        parts = {part.__name__: part for part in every}
        with smooth_frames():
            parts[sys.argv[1]](Path(folder), *sys.argv[2:])
