"""What the editor's controls do: each edit is made, heard and saved, or else refused aloud."""

from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from game.engine.language import tr
from game.tom_swift.arcade.trick import goal_and_traps
from game.tom_swift.editor import parts, placing
from game.tom_swift.editor.dials import Dial, in_reverse
from game.tom_swift.editor.draft import Draft
from game.tom_swift.editor.inquiry import Inquiry
from game.tom_swift.editor.keeping import RangeFile
from game.tom_swift.editor.parts import Key, Part, Refused
from game.tom_swift.glossary import hole_names
from game.tom_swift.gun import HOLES, Hole, Range
from game.tom_swift.gun.things import Point
from game.tom_swift.setup import standard_setup
from game.ui.app import App


class Bench:
    def __init__(self, app: App, table: Range, file: RangeFile) -> None:
        self.draft, self.file, self.sound = Draft(table), file, app.sound
        self.refusal = ""
        self.inquiry: Inquiry | None = None
        self.values = hole_names(standard_setup().numbers.hole_points)
        self._notify = app.notify
        self._set_aside: dict[str, object] = {}

    @property
    def table(self) -> Range:
        return self.draft.table

    @property
    def selection(self) -> tuple[Key, Part] | None:
        key = self.draft.selected
        return None if key is None else (key, parts.part_of(self.table, key))

    @property
    def names(self) -> dict[Hole, str]:
        """What each hole's ribbon will say in play."""
        level = self.table.level
        return goal_and_traps(level.hole) if level else self.values

    # Any edit.

    def attempt(self, edit: Callable[[], tuple[Range, Key | None]], sound: str = "tick") -> bool:
        """`edit` gives the new range, and what is then selected."""
        before = self.table
        try:
            with parts.plainly():
                self.draft.change(*edit())
        except Refused as refusal:
            self.refuse(str(refusal))
            return False
        self._changed_from(before, sound)
        return True

    def alter(self, edit: Callable[[Range], Range], sound: str = "tick") -> bool:
        return self.attempt(lambda: (edit(self.table), self.draft.selected), sound)

    def refuse(self, why: str) -> None:
        self.refusal = why
        self.sound.play("nope")

    def _changed_from(self, before: Range, sound: str) -> None:
        self.refusal = ""
        self.sound.play(sound)
        if self.inquiry and not parts.plays_alike(self.inquiry.table, self.table):
            self.inquiry = None
        if self.table != before:
            self.save()

    def save(self) -> None:
        if why_copied := self.file.save(self.table):
            self._notify(why_copied)

    def undo(self) -> None:
        if self.draft.can_undo:
            before = self.table
            self.draft.undo()
            self._changed_from(before, "back")

    def redo(self) -> None:
        if self.draft.can_redo:
            before = self.table
            self.draft.redo()
            self._changed_from(before, "click")

    def set_level(self, **changes: Any) -> None:
        self.alter(lambda table: parts.with_level(table, **changes), "click")

    def switch_level(self) -> None:
        """Switched on again, a trick shot has the par and the hint that it had."""
        if level := self.table.level:
            self._set_aside = {"par": level.par, "banks": level.banks, "hint": level.hint}
            self.set_table(level=None)
        else:
            self.set_level(**self._set_aside)

    def set_table(self, **changes: Any) -> None:
        self.alter(lambda table: replace(table, **changes), "click")

    # Parts.

    def add(self, part: Part, near: Point | None = None) -> bool:
        def edit() -> tuple[Range, Key]:
            key = parts.key_for_new(self.table, part)
            return placing.with_new(self.table, key, part, near), key

        return self.attempt(edit, "tile")

    def delete(self, key: Key) -> bool:
        return self.attempt(lambda: (parts.without(self.table, key), None), "whoosh")

    def _reshape(self, change: Callable[[Part], Part]) -> None:
        if self.selection:
            key, part = self.selection
            self.alter(
                lambda table: parts.with_part(table, key, placing.kept_on(table, change(part)))
            )

    def step(self, dial: Dial, way: int) -> None:
        self._reshape(lambda part: dial.stepped(part, way))

    def reverse(self) -> None:
        self._reshape(in_reverse)

    def revalue(self, hole: Hole, way: int) -> None:
        if not 0 <= (place := HOLES.index(hole) + way) < len(HOLES):
            self.refuse(tr("That is as far as it goes."))
            return
        other = HOLES[place]
        self.attempt(lambda: (parts.with_holes_swapped(self.table, hole, other), other))

    # Can it be won?

    def ask(self) -> None:
        self.sound.play("plan")
        self.inquiry = Inquiry(self.table)

    def stop_asking(self) -> None:
        self.sound.play("back")
        self.inquiry = None

    @property
    def asking(self) -> bool:
        return self.inquiry is not None and self.inquiry.ways is None

    def think(self, seconds: float) -> None:
        inquiry, level = self.inquiry, self.table.level
        if inquiry and inquiry.advance(seconds):
            self.sound.play("chime" if inquiry.won else "setback")
            way = level and inquiry.ways and inquiry.ways[level.hole]
            if level and way and way.setting != level.solution:
                self.draft.solve(way.setting)
                self.save()
