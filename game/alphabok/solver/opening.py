"""Some rows to fill, the tiles that they must use up, and the words that could go in them."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from game.alphabok.solver.lexicon import Pool, Shelf, pool_for, shelf
from game.alphabok.solver.task import Board, Task
from game.alphabok.words import Tier
from game.engine.thinking import Thinking


@dataclass(frozen=True)
class Opening:
    task: Task
    free: Sequence[int]
    pool: Pool
    shelves: dict[str, Shelf]

    @property
    def keys(self) -> list[str]:
        return [self.task.rows[row][0] for row in self.free]

    @property
    def rows_by_key(self) -> Counter[str]:
        return Counter(self.keys)

    @property
    def hopeless(self) -> bool:
        return bool(self.pool.min() < 0) or not all(self.shelves.values())

    def board_with(self, words: Sequence[str]) -> Board | None:
        """The whole board with these words in the free rows, if that wins."""
        written = dict(zip(self.free, words, strict=True))
        board = tuple(written.get(row, text) for row, text in enumerate(self.task.rows))
        repeats = len(set(board)) < len(board) and not self.task.allow_repeats
        return None if repeats or pool_for(self.task.numbers, board, ()).any() else board


def open_rows(task: Task, free: Sequence[int], widest: Tier) -> Thinking[Opening]:
    return open_from(task, free, lambda key: shelf(key, widest))


def open_from(task: Task, free: Sequence[int], source: Callable[[str], Shelf]) -> Thinking[Opening]:
    """Clear the free rows. `source` gives the words to choose from for a key letter."""
    pool = pool_for(task.numbers, task.rows, free)
    standing = [] if task.allow_repeats else [t for r, t in enumerate(task.rows) if r not in free]
    shelves = {}
    for key in sorted({task.rows[row][0] for row in free}):
        taken = [word for word in standing if word[0] == key]
        shelves[key] = source(key).fitting(pool, taken, task.numbers.longest_word)
        yield
    return Opening(task, free, pool, shelves)
