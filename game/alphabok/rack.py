"""The loose tiles one by one, in the player's own order. That order is no part of the game."""

from collections.abc import Iterator, Mapping
from itertools import count
from typing import NamedTuple

from game.engine.chance import Chance


class Tile(NamedTuple):
    letter: str
    serial: int


class Rack:
    """A tile that goes into a row keeps its slot, so nothing shifts under the player's finger."""

    def __init__(self, tray: Mapping[str, int], capacity: int) -> None:
        self._slots: list[Tile | None] = [None] * capacity
        self._away: list[Tile] = []
        """Those that are in rows, the latest last."""
        self._picked: Tile | None = None
        self._serials, self._chance = count(), Chance("rack")
        self.lined: int | None = None
        """While tiles are being lined up, how many have been."""
        self.follow(tray)

    def tiles(self) -> Iterator[tuple[int, Tile]]:
        """Those on the rack, each with its slot."""
        for slot, tile in enumerate(self._slots):
            if tile and tile not in self._away:
                yield slot, tile

    def at(self, slot: int) -> Tile | None:
        return None if (tile := self._slots[slot]) in self._away else tile

    def home_of(self, letter: str) -> int:
        """The slot that a tile of this letter last left, and that the next goes back to."""
        gone = [tile for tile in self._away if tile.letter == letter]
        return self._slots.index(gone[-1]) if gone else 0

    def pick(self, slot: int) -> None:
        """Of the tiles that bear its letter, let this one be the next to go."""
        self._picked = self.at(slot)

    def follow(self, tray: Mapping[str, int]) -> None:
        """Hold just what the tray does, which must fit."""
        lacking = []
        for letter, wanted in tray.items():
            here = [tile for _, tile in self.tiles() if tile.letter == letter]
            here.sort(key=lambda tile: tile != self._picked)
            self._away += here[: max(0, len(here) - max(0, wanted))]
            lacking += [letter] * (wanted - len(here))
        new = [letter for letter in lacking if not self._bring_back(letter)]
        for letter in new:
            slot = self._slots.index(None if None in self._slots else self._away.pop(0))
            self._slots[slot] = Tile(letter, next(self._serials))

    def _bring_back(self, letter: str) -> bool:
        gone = [tile for tile in self._away if tile.letter == letter]
        if gone:
            self._away.remove(gone[-1])
        return bool(gone)

    def shuffle(self) -> None:
        """Into an order that reads differently, if there is one."""
        before = tiles = self._in_order()
        letters = [tile.letter for tile in before]
        while len({*letters}) > 1 and [tile.letter for tile in tiles] == letters:
            tiles = self._chance.shuffled(before)
        self._lay(tiles)

    def sort(self) -> None:
        self._lay(sorted(self._in_order()))

    def move(self, source: int, goal: int) -> None:
        """Into a gap, or else between the tiles."""
        slots = self._slots
        if self.at(goal):
            slots.insert(goal, slots.pop(source))
        else:
            slots[source], slots[goal] = slots[goal], slots[source]

    # Lining up: tiles are named one after another, and go to the front in that order.

    def begin_line(self) -> None:
        self.lined = 0
        self._lay(self._in_order())

    def line_up(self, slot: int) -> None:
        """Put a tile next in the line or, if it is in the line, take it out."""
        if self.lined is not None and self.at(slot):
            leaving = slot < self.lined
            self.move(slot, self.lined - leaving)
            self.lined += -1 if leaving else 1

    def waiting(self, letter: str) -> int | None:
        """The slot of a tile of this letter that is not yet in the line."""
        slots = (slot for slot, tile in self.tiles() if tile.letter == letter)
        return next((slot for slot in slots if slot >= (self.lined or 0)), None)

    def _in_order(self) -> list[Tile]:
        return [tile for _, tile in self.tiles()]

    def _lay(self, tiles: list[Tile]) -> None:
        gaps = [None] * self._slots.count(None)
        self._slots = [*tiles, *reversed(self._away), *gaps]
        self.lined = None if self.lined is None else 0
