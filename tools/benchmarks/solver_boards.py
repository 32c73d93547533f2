"""Phrases and stuck boards for AlphaBok's benchmarks and tests."""

from collections import Counter
from pathlib import Path

from game.alphabok.solver.lexicon import spellable
from game.alphabok.tiles import standard_numbers
from game.alphabok.words import Tier
from game.engine.chance import Chance


def ordinary_phrases() -> list[str]:
    """200 phrases of 22 to 36 letters, none of them shipped or chosen for being solvable."""
    return Path(__file__).with_name("solver_phrases.txt").read_text("utf-8").splitlines()


def greedy_board(keys: str, chance: Chance) -> tuple[str, ...]:
    """Give each row in turn an everyday word of about the length needed, with no look ahead."""
    rows = list(keys)
    order = chance.shuffled(range(len(rows)))
    for done, row in enumerate(order):
        tray = standard_numbers().tray_after(rows)
        needed = 1 + Counter(tray).total() / (len(rows) - done)
        if words := spellable(keys[row], tray, Tier.EVERYDAY, rows):
            nearest = min(abs(len(word) - needed) for word in words)
            rows[row] = chance.choice([w for w in words if abs(len(w) - needed) <= nearest + 1])
    return tuple(rows)


def lengthened(board: tuple[str, ...], chance: Chance) -> tuple[str, ...]:
    """Swap words for longer ones until no row can take another tile."""
    rows = list(board)
    while True:
        before = rows.copy()
        for row in chance.shuffled(range(len(rows))):
            tray = standard_numbers().tray_after([*rows[:row], rows[row][0], *rows[row + 1 :]])
            words = spellable(rows[row][0], tray, Tier.EVERYDAY, rows)
            rows[row] = max([rows[row], *chance.shuffled(words)], key=len)
        if rows == before:
            return tuple(rows)
