"""Saying whether what was measured meets its target."""

import argparse
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from rich.console import Console
from rich.table import Table


def verdict(met: bool, figure: str) -> bool:
    print("met   " if met else "MISSED", figure, flush=True)
    return met


class Figure(NamedTuple):
    name: str
    value: float
    low: float | None = None
    high: float | None = None

    @property
    def met(self) -> bool:
        too_low = self.low is not None and self.value < self.low
        return not (too_low or (self.high is not None and self.value > self.high))

    @property
    def target(self) -> str:
        if self.low is None:
            return "" if self.high is None else f"at most {self.high:g}"
        return f"at least {self.low:g}" if self.high is None else f"{self.low:g} to {self.high:g}"


def asked_for(about: str, parts: Iterable[str], games: int, seed: int) -> tuple[list[str], range]:
    """From the command line: the parts to measure, and the seeds of each line-up's games."""
    parser = argparse.ArgumentParser(description=about)
    parser.add_argument("--games", type=int, default=games, help="for each line-up")
    parser.add_argument("--seed", type=int, default=seed, help="of the first game")
    parser.add_argument("--only", nargs="+", choices=parts, default=parts)
    flags = parser.parse_args()
    if flags.games < 1:
        parser.error("--games must be at least 1")
    return list(dict.fromkeys(flags.only)), range(flags.seed, flags.seed + flags.games)


def tabulate(figures: Sequence[Figure], seeds: range) -> int:
    """Gives the exit status."""
    table = Table("Figure", "Measured", "Target", "", title=f"{len(seeds):,} games a line-up")
    for each in figures:
        table.add_row(
            each.name, f"{round(each.value, 2):g}", each.target, "MISSED" * (not each.met)
        )
    Console(width=100).print(table)
    return int(not all(each.met for each in figures))
