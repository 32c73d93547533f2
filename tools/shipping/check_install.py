"""Installs the game each way, outside the checkout, plays everything, and removes it.

Commit and build first. It needs Xvfb, xdotool, speech-dispatcher with espeak-ng, and Wine.
"""

import json
import subprocess
import tempfile
from pathlib import Path

from game.engine import language
from game.shell import catalog
from tests.processes import speech_server, x_display
from tools.shipping import by_hand, copies, project
from tools.shipping.copies import Copy, Site

WAYS = {
    "wheel": copies.wheel,
    "git": copies.git_url,
    "linux": copies.linux_archive,
    "installer": copies.windows_installer,
    "zip": copies.windows_zip,
}
_WINDOW = ("--size", "960x540", "--quit-after")


def _play_to_the_end(copy: Copy, game: str) -> None:
    players = "cpu:normal" if catalog.is_solitaire(game) else "cpu:normal,cpu:easy"
    old, quickly = copy.saves(), ("--speed", 1000, *_WINDOW, 10)
    copy.run("play", game, "--players", players, "--seed", 1, *quickly)
    (save,) = copy.saves(game) - old
    # A slow computer needs more than one sitting.
    for _ in range(20):
        result = json.loads(copy.run("replay", save, "--json"))
        if result["winners"]:
            print(f"  {game}: played to the end by computers, in {result['moves']} moves")
            return
        copy.run("resume", save, *quickly)
    raise AssertionError(f"{game} did not reach its end")


def _try_the_commands(copy: Copy) -> None:
    assert len(copy.run("simulate", "marathon", "--games", 4, "--json").splitlines()) == 4
    assert "cpu:normal" in copy.run("simulate", "marathon", "--games", 2)
    transcript = Path(copy.environment["HOME"], "transcript.txt")
    for code in language.available():
        copy.run("--language", code, "--transcript", transcript, *_WINDOW, 1)
        with language.speaking(code):
            greeting = language.tr("The shelf. Choose a game.")
        assert greeting in transcript.read_text(encoding="utf-8"), f"no words in {code}"
    print(f"  simulate ran, and the shelf opened in {', '.join(language.available())}")


def _try_speech(copy: Copy) -> None:
    (copy.data / "settings.json").write_text('{"speech": "read_aloud"}', encoding="utf-8")
    if copy.under_wine:
        # Wine 8 lacks the function that hands words to a screen reader, and aborts at the call.
        streams = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        _, complaint = copy.start(copy.command, *_WINDOW, 8, **streams).communicate()
        assert b"UiaRaiseNotificationEvent" in complaint, complaint
        print("  speech: it got as far as UI Automation, which Wine lacks")
        return
    folder = Path(tempfile.mkdtemp(dir=copy.environment["HOME"]))
    with speech_server(folder) as (_, leads):
        copy._replace(environment=copy.environment | leads).run(*_WINDOW, 8)
    assert b"Choose a game" in (folder / "speech-dispatcher.log").read_bytes()
    print("  speech: the words reached speech-dispatcher")


def main() -> None:
    parser = project.flags(__doc__)
    parser.add_argument("--only", nargs="+", choices=WAYS, default=WAYS, help="default: all")
    flags = parser.parse_args()
    for way in flags.only:
        pictures = flags.work / "screenshots" / way
        pictures.mkdir(parents=True, exist_ok=True)
        print(f"{way}, with screenshots in {pictures}", flush=True)
        with (
            tempfile.TemporaryDirectory() as home,
            x_display(f"{by_hand.WIDTH}x{by_hand.HEIGHT}") as desktop,
            WAYS[way](Site(Path(home), desktop["DISPLAY"], flags.work)) as copy,
        ):
            by_hand.at_home(copy, pictures)
            by_hand.in_a_museum(copy, pictures)
            for game in catalog.playable():
                _play_to_the_end(copy, game)
            _try_the_commands(copy)
            _try_speech(copy)


if __name__ == "__main__":
    main()
