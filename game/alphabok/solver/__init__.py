"""The solver's front door. It is quick to import: numpy is loaded on first use."""

from concurrent.futures import Future, ThreadPoolExecutor, wait
from functools import cache

from game.alphabok.solver.task import Answer, Board, Task
from game.alphabok.tiles import ALPHABET
from game.alphabok.words import Tier
from game.engine.chance import Chance
from game.engine.thinking import Thinking

PATIENCE = 12
"""How many tries at keeping more words a repair makes before it settles."""

_POLL_SECONDS = 0.0005


def _load() -> None:
    from game.alphabok.solver import exact, lexicon, repair  # noqa: F401

    for key in ALPHABET:
        for tier in (Tier.COMMON, Tier.EVERYDAY, Tier.FAMILIAR, Tier.RARE):
            lexicon.shelf(key, tier)


@cache
def warm_up() -> Future[None]:
    """Start loading numpy and the word tables on a thread of their own. Returns at once."""
    loader = ThreadPoolExecutor(1, "alphabok")
    loading = loader.submit(_load)
    loader.shutdown(wait=False)
    return loading


def loaded() -> Thinking[None]:
    """An import cannot yield, so wait for the loading thread a moment at a time."""
    while wait([warm_up()], _POLL_SECONDS).not_done:
        yield
    warm_up().result()


def solve(
    task: Task,
    chance: Chance,
    widest: Tier = Tier.RARE,
    patience: int = PATIENCE,
    known: tuple[str, ...] | None = None,
) -> Thinking[Answer]:
    """A win that keeps as many words as it can. A `known` win stands unless one keeps more."""
    yield from loaded()
    from game.alphabok.solver.repair import Repair

    return (yield from Repair(task, chance.below(2**53), widest).run(patience, known))


def solve_exactly(keys: str, chance: Chance, widest: Tier) -> Thinking[Board | None]:
    """A win from an empty board that is the same on every machine. It is slower than `solve`."""
    yield from loaded()
    from game.alphabok.solver import exact, opening

    task = Task(tuple(keys))
    rows = yield from opening.open_rows(task, task.empty, widest)
    return (yield from exact.ExactWalk(rows, Chance(chance.below(2**53))).run())


def can_finish(task: Task, widest: Tier) -> Thinking[bool]:
    """Whether the empty rows, of which there are two at most, can take every tile that is left."""
    if not task.empty:
        return not any(task.numbers.tray_after(task.rows).values())
    yield from loaded()
    from game.alphabok.solver import closing, opening

    rows = yield from opening.open_rows(task, task.empty, widest)
    return any(closing.every_board(rows))


def fitting_words(task: Task, row: int, tray: dict[str, int], widest: Tier) -> Thinking[list[str]]:
    """The unused words for a row that `tray` can spell."""
    yield from loaded()
    from game.alphabok.solver.lexicon import spellable

    taken = [] if task.allow_repeats else task.rows
    return spellable(task.rows[row][0], tray, widest, taken, task.numbers.longest_word)
