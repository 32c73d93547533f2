"""Plays an installed copy with real keys and clicks, finding its way by the game's transcript."""

import json
import re
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from PIL import ImageGrab

from game.ui.guard import HURRY
from tests.processes import eventually
from tools.shipping.copies import Copy

WIDTH, HEIGHT = 1280, 720
_PIN = "4812"
_MOVES = 8


class Hands:
    def __init__(self, copy: Copy, transcript: Path, pictures: Path) -> None:
        self._display = copy.environment["DISPLAY"]
        self._transcript, self._pictures = transcript, pictures
        self._read = 0

    def xdotool(self, *arguments: object) -> str:
        command = ["xdotool", *map(str, arguments)]
        return subprocess.check_output(command, env={"DISPLAY": self._display}, text=True)

    def take_window(self) -> None:
        """No window manager is there to give it the keyboard."""
        self.xdotool("mousemove", WIDTH // 2, HEIGHT // 2)
        self.xdotool("windowfocus", re.search(r"window:(\d+)", self.xdotool("getmouselocation"))[1])
        self.xdotool("mousemove", WIDTH // 2, 2)

    def _lines(self) -> list[str]:
        with suppress(FileNotFoundError):
            return self._transcript.read_text(encoding="utf-8").splitlines()
        return []

    def heard(self, pattern: str) -> bool:
        """Since the last key or click."""
        return any(re.search(pattern, line) for line in self._lines()[self._read :])

    def await_words(self, pattern: str) -> None:
        eventually(lambda: self.heard(pattern))

    def _act(self, *arguments: object) -> None:
        self._read = len(self._lines())
        self.xdotool(*arguments)

    def press(self, key: str) -> None:
        time.sleep(HURRY + 0.2)
        self._act("key", key)

    def hold(self, key: str, until: str) -> None:
        self._act("keydown", key)
        self.await_words(until)
        self.xdotool("keyup", key)

    def type(self, text: str) -> None:
        time.sleep(HURRY)
        self._act("type", "--delay", 150, text)

    def click(self, x: int, y: int) -> None:
        time.sleep(HURRY + 0.2)
        self._act("mousemove", x, y, "sleep", 0.2, "click", 1)

    def choose(self, pattern: str, then: str | None = None) -> None:
        def reached() -> bool:
            self._act("key", "Tab")
            with suppress(AssertionError):
                eventually(lambda: self.heard("."), patience=5)
            return self.heard(pattern)

        time.sleep(HURRY)
        eventually(reached)
        self.press("Return")
        if then:
            self.await_words(then)

    def back_to(self, pattern: str) -> None:
        def reached() -> bool:
            self.press("Escape")
            self.await_words(".")
            time.sleep(1)
            return self.heard(pattern)

        eventually(reached)

    def look(self, name: str) -> None:
        time.sleep(1)
        ImageGrab.grab(xdisplay=self._display).save(self._pictures / f"{name}.png")


@contextmanager
def _opened(copy: Copy, pictures: Path, *arguments: object) -> Iterator[Hands]:
    """As the desktop's menu does. Whoever opens it must also close it, by its own buttons."""
    transcript = Path(copy.environment["HOME"], "transcript.txt")
    transcript.unlink(missing_ok=True)
    hands = Hands(copy, transcript, pictures)
    flags = "--fullscreen", "--transcript", transcript
    with copy.start(copy.from_menu, *arguments, *flags) as game:
        try:
            hands.await_words(".")
            time.sleep(2)
            hands.take_window()
            yield hands
            assert game.wait(60) == 0, f"it ended with status {game.returncode}"
        except Exception:
            hands.look("failure")
            raise
        finally:
            game.terminate()


def _moves(copy: Copy, game: str, old: set[Path]) -> int:
    return sum(len(json.loads(save.read_bytes())["moves"]) for save in copy.saves(game) - old)


def _leave_game(hands: Hands) -> None:
    hands.press("Escape")
    hands.await_words("^Paused")
    hands.choose("^Save and go to the shelf", then="^The shelf")


def _race(hands: Hands, copy: Copy, game: str, title: str) -> None:
    old = copy.saves()
    hands.choose(f"^{title}", then="^Who is playing")
    eventually(lambda: _moves(copy, game, old) >= _MOVES or hands.press("Return"), patience=300)
    hands.look(game)
    _leave_game(hands)
    print(f"  {game}: {_moves(copy, game, old)} moves against the computer, by keyboard")


def _daily_puzzle(hands: Hands, copy: Copy) -> None:
    old, puzzle = copy.saves(), json.loads(copy.run("puzzle", "--json"))
    words = [
        word for word, laid in zip(puzzle["solution"], puzzle["laid"], strict=True) if not laid
    ]
    hands.choose("^AlphaBok", then="^Play today")
    hands.press("Return")
    hands.await_words("make a word")
    for word in words:
        # The key letter is there already.
        hands.type(word[1:].lower())
        if word is not words[-1]:
            hands.press("Return")
    (save,) = copy.saves("alphabok") - old
    eventually(lambda: json.loads(copy.run("replay", save, "--json"))["winners"])
    hands.look("alphabok")
    print(f"  alphabok: today's puzzle solved by typing {len(words)} words")


def _shoot(hands: Hands) -> None:
    hands.press("Up")
    hands.press("space")
    hands.await_words("^(In the|Short of|Too fast|Off the rim|Wide of|Stopped on)")


def at_home(copy: Copy, pictures: Path) -> None:
    with _opened(copy, pictures) as hands:
        hands.look("shelf")
        _race(hands, copy, "tom-swift", "Tom Swift")
        _race(hands, copy, "marathon", "Boston Marathon")
        _daily_puzzle(hands, copy)
        _leave_game(hands)
        hands.choose("^Saved games", then="^Saved games")
        hands.look("saved-games")
        hands.back_to("^The shelf")
        hands.choose("^Ray Gun Arcade", then="is playing")
        hands.choose("^Free practice", then="^Choose a range")
        hands.choose("^The Card Table", then="^Aim and set")
        _shoot(hands)
        hands.look("arcade")
        print("  arcade: a shot fired")
        hands.back_to("^The shelf")
        hands.choose("^Quit$")


def in_a_museum(copy: Copy, pictures: Path) -> None:
    config = Path(copy.environment["HOME"], "kiosk.toml")
    config.write_text(f'pin = "{_PIN}"\nlanguages = ["English"]\n', encoding="utf-8")
    with _opened(copy, pictures, "kiosk", "--config", config) as hands:
        hands.click(WIDTH // 2, HEIGHT // 20)
        hands.await_words("^The shelf")
        hands.choose("^Boston Marathon")
        for _ in range(_MOVES):
            hands.press("Return")
        hands.look("kiosk")
        hands.hold("Escape", until="^Staff only")
        hands.type(_PIN)
        hands.press("Return")
        hands.await_words("^Boston Marathon. 1. ")
        hands.choose("^Exit", then="^Exit the kiosk")
        hands.choose("^Exit$")
    print("  kiosk: a visit begun and counted, then Exit from the staff menu")
