"""The commands and their flags. Outside scripts rely on these names: add freely, rename none."""

import re
from argparse import SUPPRESS, ArgumentParser, Namespace
from collections.abc import Sequence
from pathlib import Path
from typing import NoReturn

from game.cli import values
from game.engine import language
from game.engine.errors import BadInput
from game.engine.seats import parse_seats
from game.shell import catalog

_GAME = values.checked(catalog.game_name)
_SWEEPS = ("--aim", "--tilt", "--lift")
_TAKE_RANGES = (*_SWEEPS, "--place", "--release", "--deal")
_WINDOW_DEFAULTS = {
    "size": None,
    "fullscreen": False,
    "mute": False,
    "speed": None,
    "quit_after": None,
    "screenshot": None,
    "frame_log": None,
    "language": None,
    "transcript": None,
}


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise BadInput(message)


def parse(argv: Sequence[str]) -> Namespace:
    words: list[str] = []
    for word in argv:
        # argparse would take the range in `--aim -30:30:1` for another flag.
        if words and words[-1] in _TAKE_RANGES and re.match(r"-[\d.]", word):
            words[-1] += f"={word}"
        else:
            words.append(word)
    return _parser().parse_args(words, Namespace(**_WINDOW_DEFAULTS))


def _window_flags() -> _Parser:
    # With no defaults of their own, these may stand before the command or after it.
    parser = _Parser(add_help=False, argument_default=SUPPRESS)
    add = parser.add_argument_group("window").add_argument
    add("--size", type=values.window_size, metavar="WxH", help="the window's size")
    add("--fullscreen", action="store_true", help="fill the screen")
    add("--language", choices=language.available(), help="in place of the setting")
    add("--mute", action="store_true", help="make no sound")
    add("--speed", type=values.number(float, 0.01, 10_000), metavar="X", help="animation speed")
    seconds = values.number(float, 0, 1_000_000_000)
    add("--quit-after", type=seconds, metavar="SECONDS", help="close the window after this long")
    file = values.output_file
    add("--screenshot", type=file, metavar="FILE", help="save the last frame as PNG")
    add("--frame-log", type=file, metavar="FILE", help="write each drawn frame's milliseconds")
    add("--transcript", type=file, metavar="FILE", help="write all that speech would say")
    return parser


def _parser() -> ArgumentParser:
    window, games_help = _window_flags(), ", ".join(catalog.playable())
    seed, json, table = (_Parser(add_help=False) for _ in range(3))
    seeds = values.number(int, 0, 2**64)
    seed.add_argument("--seed", type=seeds, metavar="N", help="the same seed, the same chance")
    json.add_argument("--json", action="store_true", help="print JSON, one object a line")
    table.add_argument("game", type=_GAME, metavar="GAME", help=games_help)
    table.add_argument(
        "--players",
        type=values.checked(parse_seats),
        metavar="LIST",
        help="names, or cpu:random, cpu:easy, cpu:normal and cpu:hard, with commas between",
    )
    table.add_argument("--phrase", metavar="TEXT", help="AlphaBok's Key Phrase")
    table.add_argument("--range", metavar="NAME|FILE", help="a duel's range")
    table.add_argument("--board", type=Path, metavar="FILE", help="a board of your own")
    table.add_argument(
        "--rules", type=str.lower, choices=("printed", "house"), help="default: printed"
    )
    table.add_argument("--short", action="store_true", help="play the short game")

    about = "Three lost board games. With no command, opens the shelf."
    parser = _Parser(prog="rumpus", description=about, parents=[window], allow_abbrev=False)
    parser.set_defaults(run=("windowed", "shelf"))
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")

    def command(name: str, module: str, does: str, *shared: _Parser) -> ArgumentParser:
        added = commands.add_parser(
            name, help=does, description=does, parents=shared, allow_abbrev=False
        )
        added.set_defaults(run=(module, name))
        return added

    play = command("play", "windowed", "start a game", table, seed, window)
    for flag, much in (("--junior", "more"), ("--expert", "less")):
        does = f"give these seats {much} help, as in 1,3"
        play.add_argument(flag, type=values.seat_numbers, default=set(), metavar="SEATS", help=does)
    resume = command("resume", "windowed", "continue a saved game", window)
    resume.add_argument("file", type=Path, nargs="?", metavar="FILE", help="default: the latest")
    replay = command("replay", "windowed", "watch or check a saved game", json, window)
    replay.add_argument("file", type=Path, metavar="FILE")
    demo = command("demo", "windowed", "watch the games play themselves", seed, window)
    demo.add_argument("game", type=_GAME, nargs="?", metavar="GAME", help=games_help)
    kiosk = command("kiosk", "kiosk", "run unattended", window)
    kiosk.add_argument("--config", type=Path, metavar="FILE", help="its settings; see --example")
    instead = kiosk.add_mutually_exclusive_group().add_argument
    instead("--example", action="store_true", help="print a commented config")
    instead("--check", action="store_true", help="check the config, with no window")
    simulate = command(
        "simulate", "simulate", "play computer games with no window", table, seed, json
    )
    games = values.number(int, 1, 10_000_000)
    simulate.add_argument("--games", type=games, default=100, metavar="N", help="default: 100")
    shot = command("shot", "shot", "fire the ray gun with no window", seed, json)
    for flag, unit in zip(_SWEEPS, ("DEG", "DEG", "DEG_PER_S"), strict=True):
        sweep = "a number, or FROM:TO:STEP"
        shot.add_argument(
            flag, type=values.sweep, required=flag != "--lift", metavar=unit, help=sweep
        )
    names = "printed, space, air, undersea, land, or a file"
    shot.add_argument("--range", default="printed", metavar="NAME|FILE", help=names)
    for flag, unit, does in (
        ("--place", "CM", "the gun's place, to the right of the middle"),
        ("--release", "SECONDS", "the moment, on a moving range"),
    ):
        shot.add_argument(flag, type=values.sweep, default=[0.0], metavar=unit, help=does)
    shot.add_argument("--deal", type=values.seeds, metavar="N", help="deal conditions from a seed")
    check = command("check", "check", "check ranges, levels and boards, and search for wins", json)
    check.add_argument("files", type=Path, nargs="*", metavar="FILE", help="default: all shipped")
    puzzle = command("puzzle", "puzzle", "print an AlphaBok puzzle", seed, json)
    which = puzzle.add_mutually_exclusive_group().add_argument
    which("--date", type=values.day, metavar="YYYY-MM-DD", help="default: today")
    rows = values.number(int, 1, 36)
    which("--open", type=rows, metavar="N", help="deal a puzzle with this many open rows")
    word = command("word", "word", "say whether AlphaBok accepts a word, and what it means", json)
    word.add_argument("words", nargs="+", metavar="WORD")
    solve = command("solve", "solve", "solve an AlphaBok phrase", seed, json)
    solve.add_argument("phrase", metavar="PHRASE")
    solve.add_argument("--keep", default="", metavar="WORDS", help="words to keep if possible")
    menu = command("menu", "menu", "add the game to a Linux desktop's menu")
    menu.add_argument("--remove", action="store_true", help="take it out again")
    return parser
