"""A range in the making, with every state that it has been through."""

from collections import deque
from typing import NamedTuple

from msgspec.structs import replace

from game.engine.language import tr
from game.tom_swift.editor.parts import Key, plays_alike, vet, with_level
from game.tom_swift.gun.table import Range, Setting

_MOST_STEPS = 1000


class _Step(NamedTuple):
    table: Range
    selected: Key | None


class Draft:
    def __init__(self, table: Range) -> None:
        name = table.name or tr("My range")
        self.table = replace(table, name=name, pegs=(), things=table.contents)
        self.selected: Key | None = None
        self._past: deque[_Step] = deque(maxlen=_MOST_STEPS)
        self._undone: list[_Step] = []

    @property
    def can_undo(self) -> bool:
        return bool(self._past)

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def change(self, table: Range, selected: Key | None) -> None:
        """One step to undo, unless nothing differs. Raises `Refused`."""
        if table != self.table:
            if table.level and not plays_alike(table, self.table):
                table = with_level(table, solution=None)
            vet(table)
            self._past.append(_Step(self.table, self.selected))
            self._undone.clear()
        self.table, self.selected = table, selected

    def solve(self, solution: Setting) -> None:
        """Not a step to undo, because the player has changed nothing."""
        table = with_level(self.table, solution=solution)
        vet(table)
        self.table = table

    def undo(self) -> None:
        self._undone.append(_Step(self.table, self.selected))
        self.table, self.selected = self._past.pop()

    def redo(self) -> None:
        self._past.append(_Step(self.table, self.selected))
        self.table, self.selected = self._undone.pop()
