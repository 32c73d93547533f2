"""The parts of `speed` that need a fresh process and a hand on the app. They print numbers."""

import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import cache, partial
from pathlib import Path

import pygame

from game.engine.data_folder import DataFolder
from game.engine.rules import Options
from game.engine.seats import parse_seats
from game.engine.settings import Settings
from game.shell.room import Den
from game.ui.housekeeping import smooth_frames
from game.ui.stage import Stage
from game.ui.window import Window, WindowOptions
from tests.processes import RUMPUS
from tools.benchmarks.speed import SIZE, milliseconds, players

_FRAME = 1 / 60


def _frame(stage: Stage, action: Callable[[], object] = lambda: None) -> float:
    return milliseconds(lambda: (action(), stage.update(_FRAME), stage.paint()))


def _linger(stage: Stage, seconds: float) -> list[float]:
    frames = []
    for _ in range(round(seconds / _FRAME)):
        frames.append(_frame(stage))
        time.sleep(max(0, _FRAME - frames[-1] / 1000))
    return frames


@cache
def _window() -> Window:
    """Kept for good, because its surface goes when it does."""
    return Window(WindowOptions(SIZE), Settings())


def _den(home: Path) -> Den:
    den = Den(_window().stage, DataFolder(home, print), seed=1)
    den.show_shelf()
    _linger(den.stage, 1)
    return den


def _press(stage: Stage, key: int, text: str = "") -> None:
    stage.take(pygame.Event(pygame.KEYDOWN, key=key, mod=0))
    if text:
        stage.take(pygame.Event(pygame.TEXTINPUT, text=text))
    stage.take(pygame.Event(pygame.KEYUP, key=key, mod=0))


def blit(home: Path) -> None:
    screen = _window().stage.surface
    picture = screen.copy()
    picture.fill("teal")
    print(statistics.median(milliseconds(lambda: screen.blit(picture)) for _ in range(500)))


def opening(home: Path, game: str, way: str) -> None:
    """From a click to its first frame: on the box, on Start a second later, or on Continue."""
    if way == "continue":
        play = [*RUMPUS, "play", game, "--players", players(game), "--quit-after", "0"]
        subprocess.run(["env", f"RUMPUS_HOME={home}", *play], check=True)
    den = _den(home)
    action = partial(den.set_table, game)
    if way == "continue":
        action = partial(den.resume, den.saved_games()[0][0])
    elif way == "start":
        action()
        _linger(den.stage, 1)
        action = partial(den.start, game, parse_seats(players(game)), Options())
    print(_frame(den.stage, action))


def _puzzle(home: Path) -> Den:
    den = _den(home)
    den.start("alphabok", parse_seats("Ann"), Options(phrase="A stitch in time saves nine"))
    _frame(den.stage)
    return den


def hints(home: Path) -> None:
    stage = _puzzle(home).stage
    frames = _linger(stage, 1)
    for step in "1234":
        frames += [_frame(stage, partial(_press, stage, ord(step), step)), *_linger(stage, 2)]
    print(*frames)


def long_game(home: Path) -> None:
    stage = _puzzle(home).stage
    _linger(stage, 2)
    keys = [partial(_press, stage, pygame.K_e, "e"), partial(_press, stage, pygame.K_BACKSPACE)]
    moves = []
    for number in range(2000):
        moves.append(_frame(stage, keys[number % 2]))
        time.sleep(_FRAME)
    assert len(stage.scene.match.records) >= 2000
    print(statistics.median(moves[:50]), statistics.median(moves[-50:]))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        parts = {part.__name__: part for part in (blit, opening, hints, long_game)}
        with smooth_frames():
            parts[sys.argv[1]](Path(folder), *sys.argv[2:])
