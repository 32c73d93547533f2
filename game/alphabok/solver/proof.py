"""Proofs that no board wins. They allow for every word that the rules would accept."""

from collections import defaultdict

import numpy as np

from game.alphabok.solver.closing import every_board, small_enough
from game.alphabok.solver.lexicon import Pool, Shelf, shelf, shelve
from game.alphabok.solver.opening import Opening, open_from
from game.alphabok.solver.task import Task
from game.alphabok.solver.weights import fit_weights
from game.alphabok.tiles import ALPHABET, VOWELS
from game.alphabok.words import Tier
from game.engine.language import marked, tr
from game.engine.thinking import Thinking

_CONSONANTS = "".join(letter for letter in ALPHABET if letter not in VOWELS)
_GROUPS = {
    ALPHABET: marked("tiles"),
    **dict.fromkeys(ALPHABET, marked("{letter} tiles")),
    VOWELS: marked("vowels"),
    _CONSONANTS: marked("consonants"),
}
_WORDS_A_STEP = 2000
_FITS = 4
_WEIGHT_SCALE = 100


def why_impossible(task: Task) -> Thinking[str | None]:
    """The reason why nothing wins with the pinned words in place, if one can be proved."""
    free = task.unpinned
    pinned = (text if row in task.pins else text[0] for row, text in enumerate(task.rows))
    if lacking := task.numbers.shortage(pinned):
        return tr("the board needs {tiles}", tiles=lacking)
    if not free:
        return tr("every row is pinned")
    shelves = yield from _every_word(task)
    opening = yield from open_from(task, free, shelves.__getitem__)
    for row, key in zip(free, opening.keys, strict=True):
        if not opening.shelves[key]:
            reason = marked("the free tiles make no word for row {row}, which starts with {letter}")
            return tr(reason, row=row + 1, letter=key.upper())
    for group, name in _GROUPS.items():
        kind = tr(name, letter=group.upper())
        chosen = np.array([letter in group for letter in ALPHABET], dtype=np.int64)
        least, most = yield from _range_of(opening, chosen)
        count = int(opening.pool @ chosen)
        if most < count:
            reason = marked("the open rows can take at most {most} {kind}, with {count} to place")
            return tr(reason, most=most, kind=kind, count=count)
        if least > count:
            reason = marked(
                "the open rows need at least {least} {kind}, with only {count} to place"
            )
            return tr(reason, least=least, kind=kind, count=count)
    if small_enough(opening) and not any(every_board(opening)):
        return tr("every choice of words for the open rows was tried, and none uses up the tiles")
    return (yield from _outweighed(opening))


def _every_word(task: Task) -> Thinking[dict[str, Shelf]]:
    shelves = {}
    for key in sorted({task.rows[row][0] for row in task.unpinned}):
        shelves[key] = shelf(key, max(Tier))
        yield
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
            reason = marked(
                "no words for the open rows can take this mix of tiles, above all {letters}"
            )
            return tr(reason, letters=heaviest)
    return None
