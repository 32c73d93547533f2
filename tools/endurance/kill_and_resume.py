"""Kills the app at random moments of play: `python -m tools.endurance.kill_and_resume [KILLS]`.

The app is the real command, except that it prints the number of each move as it is made.
After each kill, the save must open and hold that move or the one before.
"""

import os
import random
import subprocess
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

import game
from game.engine import saves
from game.shell import catalog

_FLAGS = ["--size", "640x360", "--mute", "--speed", "15"]


def _run_reporting_moves(arguments: list[str]) -> int:
    from game.engine.session import Session

    play = Session.play

    def play_and_report(session: Session, *move: object) -> None:
        play(session, *move)
        print(session.moves, flush=True)

    Session.play = play_and_report
    return game.main(arguments)


def _kill_in_play(arguments: list[str], home: str, dice: random.Random) -> int:
    """The number of the last move made before the kill."""
    command = [
        sys.executable,
        "-m",
        "tools.endurance.kill_and_resume",
        "--app",
        *arguments,
        *_FLAGS,
    ]
    headless = {"SDL_VIDEODRIVER": "dummy", "PYGAME_HIDE_SUPPORT_PROMPT": "1", "RUMPUS_HOME": home}
    with subprocess.Popen(command, stdout=subprocess.PIPE, env=os.environ | headless) as app:
        first = app.stdout.readline()
        time.sleep(dice.uniform(0, 0.6))
        app.kill()
        return int((first + app.stdout.read()).split()[-1])


def main(kills: int = 200) -> int:
    dice = random.Random(1)
    lost: Counter[int] = Counter()
    games = 0
    while lost.total() < kills:
        name = catalog.names()[games % len(catalog.names())]
        players = "cpu:normal" if catalog.is_solitaire(name) else "cpu:normal,cpu:easy,cpu:easy"
        arguments = ["play", name, "--players", players, "--seed", str(games)]
        games += 1
        with tempfile.TemporaryDirectory() as home:
            while lost.total() < kills:
                made = _kill_in_play(arguments, home, dice)
                kept = [saves.load(path, catalog.find_game) for path in Path(home).glob("*/*.json")]
                lost[max(0, made - sum(len(match.records) for match in kept))] += 1
                if len(kept) != 1 or kept[0].over:
                    break
                arguments = ["resume"]
    print(f"{kills} kills over {games} games. Moves lost, and how often: {dict(lost)}")
    return max(lost) > 1


if __name__ == "__main__":
    if sys.argv[1:2] == ["--app"]:
        sys.exit(_run_reporting_moves(sys.argv[2:]))
    sys.exit(main(*map(int, sys.argv[1:])))
