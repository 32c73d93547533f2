"""Choose AlphaBok's ready-made short games: python -m tools.words.short_games"""

from contextlib import suppress

from game.alphabok.phrases import Phrase, shipped_phrases
from game.alphabok.short_game import SHORT_GAMES, short_game_for
from game.alphabok.solver.lexicon import spellable
from game.alphabok.tiles import standard_numbers
from game.alphabok.words import Tier
from game.engine.chance import Chance
from game.engine.errors import BadInput
from game.engine.thinking import finish
from tools.puzzles.making import completed

BOARDS = 24
TRIES = 40
MOST_TILES = 10


def finishes(board: tuple[str, ...]) -> set[tuple[str, ...]]:
    """The wins in common words that need no rebuilding."""
    row = next((row for row, text in enumerate(board) if len(text) == 1), None)
    if row is None:
        return set() if any(standard_numbers().tray_after(board).values()) else {board}
    words = spellable(board[row], standard_numbers().tray_after(board), Tier.COMMON, board)
    return set().union(*(finishes((*board[:row], word, *board[row + 1 :])) for word in words))


def ways_to_finish(rows: tuple[str, ...]) -> int:
    return len(set(map(frozenset, finishes(rows))))


def laid_again(rows: tuple[str, ...]) -> tuple[str, ...]:
    """With the same loose tiles, and laid rows that are as fit to show as a stored puzzle's."""
    win = min(finishes(rows))
    own = tuple(word if len(row) == 1 else row[0] for row, word in zip(rows, win, strict=True))
    laid = next(filter(None, (completed(own, Chance(seed)) for seed in range(TRIES))))
    return tuple(row if len(row) == 1 else word for row, word in zip(rows, laid, strict=True))


def most_forgiving(phrase: Phrase) -> tuple[int, tuple[str, ...]]:
    boards = []
    for seed in range(TRIES):
        with suppress(BadInput):
            boards.append(finish(short_game_for(phrase, Chance(seed), Tier.COMMON)))
    tray_after = standard_numbers().tray_after
    small = [rows for rows in boards if sum(tray_after(rows).values()) <= MOST_TILES]
    return max(((ways_to_finish(rows), rows) for rows in small), default=(0, ()))


def main() -> None:
    easy = [phrase for phrase in shipped_phrases() if phrase.grade == "easy"]
    ranked = sorted(((*most_forgiving(phrase), phrase.text) for phrase in easy), reverse=True)
    lines = ["# Made by tools/words/short_games.py. A lone letter is a row left to the player."]
    for ways, rows, text in ranked[:BOARDS]:
        lines.append(f'"{text}" = "{" ".join(laid_again(rows))}"')
        print(f"{ways:3} ways to finish: {text}")
    SHORT_GAMES.write_text("\n".join(lines) + "\n", "utf-8")


if __name__ == "__main__":
    main()
