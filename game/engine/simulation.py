"""Computer games with no window, on every core."""

import os
import signal
from collections.abc import Callable, Iterator, Sequence
from multiprocessing import Pool
from typing import TypeVar

from game.engine.match import Match
from game.engine.rules import Move, Setup, State, View
from game.engine.thinking import finish

T = TypeVar("T")
Job = TypeVar("Job")

_LARGEST_BATCH = 50


def play_out(match: Match[Setup, State, Move, View]) -> Match[Setup, State, Move, View]:
    """Let the computers at the table play to the end."""
    while not match.over:
        match.play(finish(match.think()))
    return match


def on_all_cores(work: Callable[[Job], T], jobs: Sequence[Job]) -> Iterator[T]:
    """Map a module-level function over jobs, giving the results in order."""
    cores = min(os.cpu_count() or 1, len(jobs))
    if cores <= 1:
        yield from map(work, jobs)
        return
    batch = max(1, min(_LARGEST_BATCH, len(jobs) // (cores * 20)))
    with Pool(cores, _leave_signals_to_the_parent) as pool:
        yield from pool.imap(work, jobs, batch)


def _leave_signals_to_the_parent() -> None:
    # On Ctrl+C every worker would print a traceback. And the pool stops its workers with
    # SIGTERM, which a handler inherited from SDL would swallow.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
