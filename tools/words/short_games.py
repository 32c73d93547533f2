"""Choose AlphaBok's ready-made short games: python -m tools.words.short_games"""

from collections import Counter
from contextlib import suppress

from game.alphabok.phrases import Phrase, shipped_phrases
from game.alphabok.short_game import SHORT_GAMES, short_game_for
from game.alphabok.solver.lexicon import spellable
from game.alphabok.tiles import standard_numbers
from game.alphabok.words import Tier
from game.engine.chance import Chance
from game.engine.errors import BadInput
from game.engine.thinking import finish

BOARDS = 24
TRIES = 40
MOST_TILES = 10


def ways_to_finish(rows: tuple[str, ...]) -> int:
    """How many different sets of common words win from here with no rebuilding."""

    def finishes(board: tuple[str, ...]) -> set[frozenset[str]]:
        row = next((row for row, text in enumerate(board) if len(text) == 1), None)
        if row is None:
            return (
                set() if any(standard_numbers().tray_after(board).values()) else {frozenset(board)}
            )
        words = spellable(board[row], standard_numbers().tray_after(board), Tier.COMMON, board)
        return set().union(*(finishes((*board[:row], word, *board[row + 1 :])) for word in words))

    return len(finishes(rows))


def most_forgiving(phrase: Phrase) -> tuple[int, tuple[str, ...]]:
    boards = []
    for seed in range(TRIES):
        with suppress(BadInput):
            boards.append(finish(short_game_for(phrase, Chance(seed), Tier.COMMON)))
    small = [
        rows
        for rows in boards
        if Counter(standard_numbers().tray_after(rows)).total() <= MOST_TILES
    ]
    return max(((ways_to_finish(rows), rows) for rows in small), default=(0, ()))


def main() -> None:
    easy = [phrase for phrase in shipped_phrases() if phrase.grade == "easy"]
    ranked = sorted(((*most_forgiving(phrase), phrase.text) for phrase in easy), reverse=True)
    lines = ["# Made by tools/words/short_games.py. A lone letter is a row left to the player."]
    for ways, rows, text in ranked[:BOARDS]:
        lines.append(f'"{text}" = "{" ".join(rows)}"')
        print(f"{ways:3} ways to finish: {text}")
    SHORT_GAMES.write_text("\n".join(lines) + "\n", "utf-8")


if __name__ == "__main__":
    main()
