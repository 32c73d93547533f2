"""Moving a part by hand. Nothing is changed until it is put down, so a move is one step."""

import math
from collections.abc import Callable

from game.tom_swift.editor import parts, placing
from game.tom_swift.editor.bench import Bench
from game.tom_swift.editor.dials import TURN, dials_of
from game.tom_swift.editor.parts import Key, Part, Refused
from game.tom_swift.gun import Range
from game.tom_swift.range.layout import FIELD, camera_for
from game.ui.geometry import Point
from game.ui.targets import Gesture

_SLACK = 10
"""Design units that a press may wander and still be a tap."""


class Hand:
    def __init__(self, bench: Bench) -> None:
        self._bench = bench
        self.camera = camera_for(bench.table)
        self.held: tuple[Key, Part] | None = None
        """As it would lie if it were put down now."""
        self.by_keys = False
        self.aloft: Point | None = None
        """On the screen, where the held part is while it cannot be put down."""
        self._preview = bench.table

    @property
    def table(self) -> Range:
        """As it is shown."""
        return self._preview if self.held and not self.aloft else self._bench.table

    def pick_up(self, key: Key, part: Part, by_keys: bool = False) -> None:
        self.held, self.by_keys, self.aloft = (key, part), by_keys, None
        self._preview = self._bench.table
        self._bench.sound.play("tile_lift")

    def move_to(self, to: Point) -> None:
        if self.held:
            self._hold(placing.moved_to(self._bench.table, self.held[1], to))

    def nudge(self, direction: Point, steps: int) -> None:
        if self.held:
            (x, y), far = self.held[1].centre, steps * placing.GRID
            self.move_to((x + direction[0] * far, y + direction[1] * far))

    def turn(self, way: int) -> None:
        if self.held and TURN in dials_of(self.held[1]):
            self._hold(placing.kept_on(self._bench.table, TURN.stepped(self.held[1], way)))

    def hover(self, at: Point) -> None:
        """A new part is still on its way to the tray."""
        self.aloft, self._bench.refusal = at, ""

    def _hold(self, part: Part) -> None:
        assert self.held
        bench, (key, before) = self._bench, self.held
        if part == before and not self.aloft:
            return
        self.held = key, part
        try:
            self._preview = parts.with_part(bench.table, key, part)
            parts.vet_part(self._preview, key)
            self.aloft, bench.refusal = None, ""
        except Refused as refusal:
            self.aloft, bench.refusal = self.camera.show(part.centre), str(refusal)

    def put_down(self) -> None:
        """Where it may not lie, keys go on holding it, and a pointer loses it."""
        bench = self._bench
        if self.held and not self.aloft:
            table, key = self._preview, self.held[0]
            bench.attempt(lambda: (table, key), "tile")
        elif bench.refusal:
            bench.refuse(bench.refusal)
            if self.by_keys:
                return
        self.held = self.aloft = None

    def put_back(self) -> None:
        if self.held:
            self.held, self.aloft, self._bench.refusal = None, None, ""


class _Drag(Gesture):
    def __init__(self, bench: Bench, hand: Hand) -> None:
        self.bench, self.hand = bench, hand
        self.start: Point = (0, 0)
        self._wandered = False

    def press(self, at: Point) -> None:
        self.start, self._wandered = at, False

    def drag(self, at: Point) -> None:
        if not self._wandered and math.dist(at, self.start) > _SLACK:
            self._wandered = True
            self.lift()
        if self.hand.held:
            self.follow(at)

    def lift(self) -> None:
        raise NotImplementedError

    def follow(self, at: Point) -> None:
        raise NotImplementedError

    def release(self, at: Point) -> bool:
        if self.hand.held:
            self.follow(at)
            self.hand.put_down()
        return self._wandered

    def cancel(self) -> None:
        self.hand.put_back()


class Moving(_Drag):
    """Dragging a part that is on the table, by whichever bit of it was pressed."""

    def __init__(self, bench: Bench, hand: Hand, key: Key, select: Callable[[], object]) -> None:
        super().__init__(bench, hand)
        self._key, self._select = key, select

    def press(self, at: Point) -> None:
        super().press(at)
        self._select()

    def lift(self) -> None:
        self.hand.pick_up(self._key, parts.part_of(self.bench.table, self._key))

    def follow(self, at: Point) -> None:
        camera = self.hand.camera
        x, y = camera.show(parts.part_of(self.bench.table, self._key).centre)
        self.hand.move_to(camera.locate((x + at[0] - self.start[0], y + at[1] - self.start[1])))


class Bringing(_Drag):
    """Dragging a new part out of the palette."""

    def __init__(self, bench: Bench, hand: Hand, part: Part) -> None:
        super().__init__(bench, hand)
        self._part = part

    def lift(self) -> None:
        try:
            self.hand.pick_up(parts.key_for_new(self.bench.table, self._part), self._part)
        except Refused as refusal:
            self.bench.refuse(str(refusal))
        else:
            self.hand.hover(self.start)

    def follow(self, at: Point) -> None:
        if FIELD.inset(-24).holds(at):
            self.hand.move_to(self.hand.camera.locate(at))
        else:
            self.hand.hover(at)

    def release(self, at: Point) -> bool:
        # A finger that only slid about on its tile has still tapped it.
        return super().release(at) and FIELD.inset(-24).holds(at)
