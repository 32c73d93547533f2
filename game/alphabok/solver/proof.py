"""Proofs that no board wins. They allow for every word that the rules would accept."""

from collections import defaultdict

import numpy as np

from game.alphabok.solver.closing import every_board, small_enough
from game.alphabok.solver.lexicon import Pool, Shelf, shelf, shelve
from game.alphabok.solver.opening import Opening, open_rows
from game.alphabok.solver.task import Task
from game.alphabok.solver.weights import fit_weights
from game.alphabok.tiles import ALPHABET, VOWELS, shortage
from game.alphabok.words import Tier
from game.engine.rules import Thinking

_GROUPS = {
    "tiles": ALPHABET,
    **{f"{letter.upper()} tiles": letter for letter in ALPHABET},
    "vowels": VOWELS,
    "consonants": "".join(letter for letter in ALPHABET if letter not in VOWELS),
}
_WORDS_A_STEP = 2000
_FITS = 4
_WEIGHT_SCALE = 100


def why_impossible(task: Task) -> Thinking[str | None]:
    """The reason why nothing wins with the pinned words in place, if one can be proved."""
    free = task.unpinned
    if lacking := shortage(t[0] if row in free else t for row, t in enumerate(task.rows)):
        return f"the board needs {lacking}"
    if not free:
        return "every row is pinned"
    shelves = yield from _every_word(task)
    opening = yield from open_rows(task, free, shelves.__getitem__)
    for row, key in zip(free, opening.keys, strict=True):
        if not opening.shelves[key]:
            return f"the free tiles make no word for row {row + 1}, which starts with {key.upper()}"
    for name, group in _GROUPS.items():
        chosen = np.array([letter in group for letter in ALPHABET], dtype=np.int64)
        least, most = yield from _range_of(opening, chosen)
        count = int(opening.pool @ chosen)
        if most < count:
            return f"the open rows can take at most {most} {name}, with {count} to place"
        if least > count:
            return f"the open rows need at least {least} {name}, with only {count} to place"
    if small_enough(opening) and not any(every_board(opening)):
        return "every choice of words for the open rows was tried, and none uses up the tiles"
    return (yield from _outweighed(opening))


def _every_word(task: Task) -> Thinking[dict[str, Shelf]]:
    shelves = {text[0]: shelf(text[0], max(Tier)) for text in task.rows}
    own = defaultdict(list)
    for count, word in enumerate(task.own_words):
        own[word[0]].append(word)
        if count % _WORDS_A_STEP == 0:
            yield
    for key in own.keys() & shelves.keys():
        words = np.append(shelves[key].words, np.array(own[key], dtype=np.bytes_))
        shelves[key] = shelve(words, [0] * len(words))
        yield
    return shelves


def _range_of(opening: Opening, weights: Pool) -> Thinking[tuple[int, int]]:
    """The least and the most weight that the free rows can hold."""
    least = most = 0
    letters = np.flatnonzero(weights)
    for key, rows in opening.rows_by_key.items():
        held = weights[letters] @ opening.shelves[key].tiles[letters]
        least += rows * int(held.min())
        most += rows * int(held.max())
        yield
    return least, most


def _outweighed(opening: Opening) -> Thinking[str | None]:
    """Where no weights fit, they run off towards ones that the pool has too much of."""
    guess = None
    for _ in range(_FITS):
        guess = (yield from fit_weights(opening, guess)).weights
        weights = np.rint(_WEIGHT_SCALE * guess).astype(np.int64)
        _, most = yield from _range_of(opening, weights)
        if most < opening.pool @ weights:
            heaviest = ", ".join(
                [ALPHABET[at].upper() for at in np.argsort(-weights) if opening.pool[at]][:3]
            )
            return f"no words for the open rows can take this mix of tiles, above all {heaviest}"
    return None
