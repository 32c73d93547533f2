"""Boards dealt with most rows laid. A seed deals the same one on every machine."""

from functools import cache

from game.alphabok import solver
from game.alphabok.phrases import Phrase
from game.alphabok.puzzles import Puzzle, every_daily
from game.alphabok.spelling import letters_of
from game.alphabok.words import Tier, tier_of
from game.engine.chance import Chance
from game.engine.errors import BadInput
from game.engine.files import ASSETS, load_toml
from game.engine.language import tr
from game.engine.thinking import Thinking, finish

OPEN_ROWS = 3
SHORT_GAMES = ASSETS / "alphabok" / "short_games.toml"

_SHORT_GAME_LENGTH, _DEALT_LENGTH = 4, 5
"""The length of the words that are best taken out."""


@cache
def shipped_short_games() -> list[tuple[str, tuple[str, ...]]]:
    """Phrases with their boards, made in advance so that a game starts with no search."""
    boards = load_toml(SHORT_GAMES, dict[str, str])
    return [(phrase, tuple(rows.split())) for phrase, rows in boards.items()]


def short_game_for(
    phrase: Phrase, chance: Chance, widest: Tier = Tier.EVERYDAY
) -> Thinking[tuple[str, ...]]:
    """A solution with a few short, common words taken out."""
    words = yield from solver.solve_exactly(phrase.keys, chance, widest)
    if not words:
        raise BadInput(
            tr("this phrase has no short game: the search found no win in everyday words")
        )
    taken = _easiest_rows(words, _SHORT_GAME_LENGTH, chance)[:OPEN_ROWS]
    return tuple(word[0] if row in taken else word for row, word in enumerate(words))


def dealt_puzzle(open_rows: int, chance: Chance) -> Puzzle:
    """A new puzzle in common words. Unlike the stored ones, it is not graded."""
    for phrase in chance.shuffled(sorted({puzzle.phrase for puzzle in every_daily()})):
        keys = letters_of(phrase)
        if len(keys) >= open_rows and (
            words := finish(solver.solve_exactly(keys, chance, Tier.COMMON))
        ):
            taken = _easiest_rows(words, _DEALT_LENGTH, chance)[:open_rows]
            laid = tuple("" if row in taken else word for row, word in enumerate(words))
            return Puzzle("", "", phrase, laid, words)
    raise BadInput(f"no puzzle has {open_rows} rows")


def _easiest_rows(words: tuple[str, ...], length: int, chance: Chance) -> list[int]:
    return sorted(
        chance.shuffled(range(len(words))),
        key=lambda row: abs(len(words[row]) - length) + 2 * (tier_of(words[row]) or 0),
    )
