"""Keeping surfaces within a budget, and making them before they are needed."""

import math
import time
from collections import OrderedDict
from collections.abc import Callable, Collection, Hashable, Iterator, Mapping
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager, suppress
from functools import cache
from itertools import takewhile
from weakref import WeakValueDictionary

from pygame import Surface

from game.ui import housekeeping

_A_MOMENT = 0.001


class _OutOfTime(Exception):
    pass


class PictureCache:
    """Keeps the most recently used surfaces, up to a number of pixels."""

    def __init__(self, budget: int) -> None:
        self._budget = budget
        self._held = 0
        self._surfaces: OrderedDict[Hashable, Surface] = OrderedDict()
        self._let_go: WeakValueDictionary[Hashable, Surface] = WeakValueDictionary()
        """One that a recording repeats is never asked for, so it is dropped while still on show."""
        self._coming: dict[Hashable, Future[Surface]] = {}
        self._listed: Collection[Hashable] = ()
        self._deadline = math.inf
        self.made = 0
        self.board: Hashable = None
        """The key of one more that is kept as if listed, being the slowest of all to make."""

    def find(self, key: Hashable) -> Surface | None:
        """The quick way to a surface that is already here, for code that runs every frame."""
        surface = self._surfaces.get(key)
        if surface is not None:
            self._surfaces.move_to_end(key)
        return surface

    def get(self, key: Hashable, make: Callable[[], Surface]) -> Surface:
        if surface := self.find(key):
            return surface
        coming = self._coming.pop(key, None)
        if coming and not coming.cancel():
            surface = coming.result()
        elif (surface := self._let_go.pop(key, None)) is None:
            surface = make()
            self.made += 1
        self._collect()
        self._keep(key, surface)
        if time.perf_counter() > self._deadline:
            raise _OutOfTime
        return surface

    def idle(self) -> bool:
        """Whether all that was begun in the background has been made."""
        self._collect()
        return not self._coming

    @contextmanager
    def for_a_moment(self) -> Iterator[Callable[[], bool]]:
        """Break off drawing that runs long. It gives a way to ask whether time is left.

        The break comes just after a surface is kept, so the same drawing gets further next time.
        """
        self._deadline = time.perf_counter() + _A_MOMENT
        try:
            with suppress(_OutOfTime):
                yield lambda: time.perf_counter() <= self._deadline
        finally:
            self._deadline = math.inf

    def _collect(self) -> None:
        """Take in what has been made in the background, so that it counts towards the budget."""
        for key in list(takewhile(lambda key: self._coming[key].done(), self._coming)):
            self._keep(key, self._coming.pop(key).result())

    def _keep(self, key: Hashable, surface: Surface) -> None:
        self._surfaces[key] = surface
        self._held += _weight(surface)
        self._trim(self._budget)

    def _trim(self, room: int) -> None:
        if self._held <= room:
            return
        kept = {self.board, *self._listed}
        listed = sum(map(_weight, filter(None, map(self._surfaces.get, kept))))
        # However much is listed, what is on show needs room too.
        room = max(room, listed + self._budget // 4)
        for _ in range(len(self._surfaces) - 1):
            if self._held <= room:
                break
            oldest = next(iter(self._surfaces))
            if oldest in kept:
                self._surfaces.move_to_end(oldest)
            else:
                self.drop(oldest)

    def drop(self, key: Hashable) -> None:
        if surface := self._surfaces.pop(key, None):
            self._held -= _weight(surface)
            self._let_go[key] = surface

    def prepare(self, makers: Mapping[Hashable, Callable[[], Surface]]) -> None:
        """Have surfaces made in the background, and keep them until others are listed.

        SDL rasterises without holding the GIL.
        """
        self._listed, held = makers.keys(), self._held
        self._trim(self._budget // 2)
        if held - self._held > self._budget // 4:
            workshop().submit(housekeeping.give_back)
        for key in [key for key in self._coming if key not in makers]:
            self._coming.pop(key).cancel()
        for key, make in makers.items():
            self.begin(key, make)

    def begin(self, key: Hashable, make: Callable[[], Surface]) -> None:
        if key not in self._surfaces and key not in self._coming:
            self._coming[key] = workshop().submit(make)

    def clear(self) -> None:
        self._surfaces.clear()
        self._let_go.clear()
        self._held = 0
        for coming in self._coming.values():
            coming.cancel()
        self._coming.clear()


@cache
def workshop() -> ThreadPoolExecutor:
    """One thread for all that is got ready ahead, so that a core is left for the frames."""
    return ThreadPoolExecutor(1, "pictures")


def _weight(surface: Surface) -> int:
    # The constant stands for the key and the bookkeeping, so that tiny surfaces count too.
    return surface.width * surface.height + 500
