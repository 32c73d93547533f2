"""Seeded chance, and the record of it that lets a save be replayed without rerolling."""

import random
from collections import deque
from collections.abc import Callable, Iterable, Sequence
from hashlib import blake2b
from statistics import NormalDist
from typing import TypeVar

import msgspec

from game.engine.errors import BadSave

T = TypeVar("T")

_GRAINS = 2**52


def fresh_seed() -> int:
    return random.randrange(1_000_000_000)


class Chance:
    """A stream of chance whose whole state is a seed and a count.

    Each draw is a hash of the two, so it is the same on every machine and Python version.
    """

    def __init__(self, seed: int | str, count: int = 0) -> None:
        self.seed = seed
        self.count = count
        self.outcomes: list[object] = []

    def _draw(self, limit: int) -> int:
        self.count += 1
        digest = blake2b(f"{self.seed}:{self.count}".encode(), digest_size=8).digest()
        return int.from_bytes(digest) % limit

    def below(self, limit: int) -> int:
        """A whole number from 0 up to, but not including, `limit`."""
        outcome = self._draw(limit)
        self.outcomes.append(outcome)
        return outcome

    def observe(self, measure: Callable[[], T], kind: type[T]) -> T:
        """Record, like a roll, something that another machine might work out differently.

        `measure` is not called on replay, so it must not draw from this chance.
        """
        outcome = measure()
        self.outcomes.append(outcome)
        return outcome

    def roll(self, sides: int = 6) -> int:
        return self.below(sides) + 1

    def choice(self, options: Sequence[T]) -> T:
        return options[self.below(len(options))]

    def shuffled(self, cards: Iterable[T]) -> list[T]:
        pile = list(cards)
        for top in range(len(pile) - 1, 0, -1):
            other = self.below(top + 1)
            pile[top], pile[other] = pile[other], pile[top]
        return pile

    def uniform(self, low: float = 0.0, high: float = 1.0) -> float:
        return low + (high - low) * (self.below(_GRAINS) + 0.5) / _GRAINS

    def gauss(self, mean: float = 0.0, deviation: float = 1.0) -> float:
        return mean + deviation * NormalDist().inv_cdf(self.uniform())


class RecordedChance(Chance):
    """Gives back the outcomes that one move had when it was first played."""

    def __init__(self, outcomes: Iterable[object]) -> None:
        super().__init__(seed=0)
        self.unused = deque(outcomes)

    def _next(self) -> object:
        if not self.unused:
            raise BadSave("an outcome of chance is missing")
        return self.unused.popleft()

    def _draw(self, limit: int) -> int:
        outcome = self._next()
        if type(outcome) is not int or not 0 <= outcome < limit:
            raise BadSave("an outcome of chance is impossible")
        return outcome

    def observe(self, measure: Callable[[], T], kind: type[T]) -> T:
        return super().observe(lambda: msgspec.convert(self._next(), kind), kind)
