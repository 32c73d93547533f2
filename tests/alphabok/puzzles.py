"""Positions for AlphaBok's tests."""

from functools import cache

from game.alphabok.edition import GAME
from game.alphabok.moves import Edit
from game.alphabok.solve import solve_phrase
from game.engine.chance import Chance
from game.engine.match import new_match
from game.engine.rules import Options
from game.engine.seats import person
from tools.benchmarks.solver_boards import greedy_board

PHRASE = "Strike while the iron is hot"
KEYS = "strikewhiletheironishot"
WIN = (
    "spectacular", "tormented", "ravaged", "injected", "kilowatts", "ephemeral", "whacking",
    "hopefully", "infiltrated", "labours", "examining", "temporary", "highways", "enforced",
    "inadequate", "repaid", "overflows", "naughtiest", "invincible", "subsystem", "horizons",
    "octopus", "trombones",
)  # fmt: skip


def puzzle(rows=(), *switches, phrase=PHRASE, folder=None):
    """A puzzle with these rows written: a whole board, or a dict by row number."""
    match = new_match(GAME, [person("Ann")], 1, Options(frozenset(switches), phrase, folder))
    if rows:
        match.play(Edit(rows if isinstance(rows, dict) else dict(enumerate(rows))))
    return match


def win_without(*rows):
    return tuple(word[0] if row in rows else word for row, word in enumerate(WIN))


@cache
def stuck_board(phrase=PHRASE):
    keys = "".join(word[0] for word in solve_phrase(phrase).words)
    return greedy_board(keys, Chance(1))
