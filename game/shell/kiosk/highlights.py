"""A game that computers play out of sight, and the moments of it that are worth showing."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from game.engine.match import AnyMatch, new_match
from game.engine.rules import FAMILY, SHORT_GAME, Options, Visit
from game.engine.seats import Level, computer
from game.engine.session import Replay
from game.engine.thinking import Thinking
from game.shell import catalog
from game.ui.game_screen import GameScreen

_LEVELS: tuple[Level, ...] = ("hard", "normal", "normal")
_MINUTES = 4
_MOMENTS = 2
_RUN_UP, _SOLITAIRES_RUN_UP = 1, 12
"""Moves shown before the one that matters."""


class Clip(NamedTuple):
    first: int
    last: int
    """Counts of moves made, before it and after it."""


def exhibition(name: str, seed: int) -> AnyMatch:
    game, boards = catalog.find_game(name), catalog.listing(name).about.evening_boards
    # A game on a range is all shots, which are slow to think out.
    players = game.sizes[0] if boards else game.sizes[-1]
    seats = [computer(level, n) for n, level in enumerate(_LEVELS[:players])]
    # A solitaire's short game is a few moves long: too little to watch.
    if catalog.is_solitaire(name):
        return new_match(game, seats, seed, Options(frozenset({FAMILY})))
    board = boards[seed % len(boards)] if boards else None
    visit = Visit(_MINUTES, len(seats), len(seats))
    return new_match(game, seats, seed, Options(frozenset({SHORT_GAME}), board=board, visit=visit))


def play_out(match: AnyMatch) -> Thinking[None]:
    while not match.over:
        match.play((yield from match.think()))
        yield


def best_clips(replay: Replay[Any, Any], screen: GameScreen[Any, Any]) -> Sequence[Clip]:
    """The first and the latest of the moments that the game itself marks, then its ending."""
    run_up = _SOLITAIRES_RUN_UP if len(replay.seats) == 1 else _RUN_UP
    ending = Clip(max(0, replay.length - 1 - run_up), replay.length)
    marks = ((moves, screen.mark(event)) for moves, event in replay.all_events())
    bright = sorted({at for at, mark in marks if mark and mark.bright and at < ending.first})
    chosen = bright if len(bright) <= _MOMENTS else [bright[0], bright[-1]]
    return [*(Clip(at, at + 1) for at in chosen), ending]
