"""Nearly finished boards, which a passer-by can finish in a few minutes."""

from functools import cache

from game.alphabok import solver
from game.alphabok.phrases import Phrase
from game.alphabok.solver.task import Task
from game.alphabok.words import Tier, tier_of
from game.engine.chance import Chance
from game.engine.errors import BadInput
from game.engine.files import ASSETS, load_toml
from game.engine.language import tr
from game.engine.thinking import Thinking

OPEN_ROWS = 3
SHORT_GAMES = ASSETS / "alphabok" / "short_games.toml"

_BEST_LENGTH = 4


@cache
def shipped_short_games() -> list[tuple[str, tuple[str, ...]]]:
    """Phrases with their boards, made in advance so that a game starts with no search."""
    boards = load_toml(SHORT_GAMES, dict[str, str])
    return [(phrase, tuple(rows.split())) for phrase, rows in boards.items()]


def short_game_for(
    phrase: Phrase, chance: Chance, widest: Tier = Tier.FAMILIAR
) -> Thinking[tuple[str, ...]]:
    """A solution with a few short, common words taken out."""
    answer = yield from solver.solve(Task(tuple(phrase.keys)), chance, widest)
    if not answer.words:
        raise BadInput(tr("this phrase has no short game: {reason}", reason=answer.reason))
    words = answer.words
    by_ease = sorted(
        chance.shuffled(range(len(words))),
        key=lambda row: abs(len(words[row]) - _BEST_LENGTH) + 2 * (tier_of(words[row]) or 0),
    )
    return tuple(word[0] if row in by_ease[:OPEN_ROWS] else word for row, word in enumerate(words))
