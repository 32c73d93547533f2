"""What several commands do alike."""

from argparse import Namespace
from pathlib import Path
from typing import TYPE_CHECKING

import msgspec

from game.engine.chance import fresh_seed
from game.engine.errors import BadInput
from game.engine.rules import HOUSE_RULES, SHORT_GAME, Options
from game.engine.settings import Settings
from game.shell import catalog

if TYPE_CHECKING:
    from game.ui.window import Window

_REPAIR = "pip uninstall -y pygame pygame-ce && pip install pygame-ce"


def print_json(value: object) -> None:
    print(msgspec.json.encode(value).decode())


def chosen_seed(flags: Namespace) -> int:
    seed: int | None = flags.seed
    return fresh_seed() if seed is None else seed


def game_options(flags: Namespace, folder: Path | None = None) -> Options:
    takers = [game for game in catalog.names() if catalog.listing(game).about.takes_phrase]
    if flags.phrase is not None and flags.game not in takers:
        raise BadInput(f"--phrase is for {', '.join(takers)}, not {flags.game}")
    if flags.range is not None and not catalog.listing(flags.game).about.takes_board:
        raise BadInput(f"--range is for a duel, not {flags.game}")
    if flags.board is not None and not catalog.find_game(flags.game).check_board:
        raise BadInput(f"--board is for the two races, not {flags.game}")
    if flags.rules == "house" and not catalog.listing(flags.game).about.house_rules:
        raise BadInput(f"{flags.game} has no house rules")
    chosen = {SHORT_GAME: flags.short, HOUSE_RULES: flags.rules == "house"}
    board = flags.range if flags.board is None else str(flags.board)
    return Options(frozenset(filter(chosen.get, chosen)), flags.phrase, folder, board)


def open_window(flags: Namespace, settings: Settings) -> "Window":
    try:
        import pygame
    except ImportError as problem:
        raise BadInput(f"pygame-ce does not load ({problem}); run: {_REPAIR}") from problem
    if not getattr(pygame, "IS_CE", False):
        raise BadInput(f"pygame has been installed over pygame-ce; run: {_REPAIR}")
    from game.ui.window import Window, WindowOptions

    return Window(
        WindowOptions(*(getattr(flags, name) for name in WindowOptions._fields)), settings
    )
