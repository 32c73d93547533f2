"""The range being edited, on the shared board: alive, with a handle on every part."""

from collections.abc import Callable, Hashable, Iterator
from functools import partial

from game.tom_swift.editor import handles, palette
from game.tom_swift.editor.bench import Bench
from game.tom_swift.editor.carrying import Bringing, Hand, Moving
from game.tom_swift.editor.faces import NOT_HERE, Badge, Marquee, Sample
from game.tom_swift.editor.inquiry import Inquiry
from game.tom_swift.editor.kinds import KINDS, kind_of
from game.tom_swift.editor.parts import Key, part_of
from game.tom_swift.gun import CALM, Range, Setting
from game.tom_swift.gun.things import along
from game.tom_swift.range import marks
from game.tom_swift.range.scenery import Scenery, frame
from game.ui.app import App
from game.ui.board import Board, Offer, Sprite
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.theme import MUSTARD, NAVY

TRACING = 1.2
"""Seconds in which the winning paths are drawn."""
_MOST_ALIVE = 40
"""Things. A busier range stands still, as moving it would slow the hand that edits it."""
_WON_INK = "#8ff0a4"


class Tray:
    def __init__(
        self,
        app: App,
        bench: Bench,
        hand: Hand,
        add: Callable[[str], object],
        take: Callable[[Key], object],
        select: Callable[[Key], object],
    ) -> None:
        """`add` hears a tap on the palette, `select` a press on a part, and `take` a tap on it."""
        self._bench, self._hand, self._board = bench, hand, Board(app)
        self._add, self._take, self._select = add, take, select
        self.scenery = Scenery(bench.table)
        self._offered: Range | None = None
        self._handles: dict[Key, handles.Handle] = {}
        self._grips: dict[Key, list[Sprite]] = {}
        self._laid_out: object = None
        self._still: list[Sprite] = []

    @property
    def alive(self) -> bool:
        return 0 < len(self._hand.table.things) <= _MOST_ALIVE

    def draw(self, canvas: Canvas, clock: float) -> None:
        bench, hand = self._bench, self._hand
        if self._offered is not bench.table:
            self._offer(bench.table)
        if self._laid_out != (state := (bench.table, hand.table, hand.held)):
            self._laid_out, self.scenery = state, Scenery(hand.table)
            self._still = list(self._lay_out())
        sprites = list(self._still)
        if self.alive:
            # A winning path is shown with the movers as they stand when that shot is let go.
            shot = self._winning_shot
            sprites += self.scenery.movers(shot.release if shot and not hand.held else clock)
            sprites += self.scenery.drift(CALM, clock)
        self._board.show((*sprites, *self._marks()))
        self._board.draw(canvas)

    def draw_aloft(self, canvas: Canvas) -> None:
        """Over every panel: a part that has not reached the tray, or may not lie where it is."""
        if (held := self._hand.held) and (at := self._hand.aloft):
            face = Sample(kind_of(held[1]), self._bench.table.world)
            canvas.face(face, Box.around(at, 84), alpha=0.85)
            if self._bench.refusal:
                canvas.face(NOT_HERE, Box.around(along(at, -45, 48), 44))

    def _offer(self, table: Range) -> None:
        bench, hand, scenery = self._bench, self._hand, Scenery(table)
        self._offered = table
        self._handles = {each.key: each for each in handles.handles_of(scenery, bench.names)}
        self._grips = {
            key: list(handles.sprites(scenery, handle, part_of(table, key)))
            for key, handle in self._handles.items()
        }
        offers: dict[Hashable, Offer] = {}
        for name, kind in KINDS.items():
            lit, bring = palette.tile(name, table.world, lit=True), Bringing(bench, hand, kind.new)
            add = partial(self._add, name)
            offers["palette", name] = Offer(add, glows=False, pointed=lit, gesture=bring)
        for key in self._handles:
            move = Moving(bench, hand, key, partial(self._select, key))
            take = partial(self._take, key)
            offers["part", key] = Offer(
                take, glows=False, pointed=Marquee(corners=False), gesture=move, repeats=True
            )
        self._board.offers = offers

    def _lay_out(self) -> Iterator[Sprite]:
        scenery, held = self.scenery, self._hand.held
        yield from frame()
        yield from scenery.still()
        yield from scenery.ribbons(self._bench.names, scenery.table.marbles)
        yield from scenery.untouched()
        yield from palette.sprites(scenery.table)
        for key, grips in self._grips.items():
            if held and held[0] == key:
                yield from handles.sprites(scenery, self._handles[key], held[1])
            else:
                yield from grips

    @property
    def _winning_shot(self) -> Setting | None:
        inquiry, level = self._bench.inquiry, self._bench.table.level
        way = inquiry.ways[level.hole] if inquiry and inquiry.ways and level else None
        return way.setting if way else None

    def _marks(self) -> Iterator[Sprite]:
        bench, hand, scenery = self._bench, self._hand, self.scenery
        shot = self._winning_shot or Setting()
        yield scenery.gun(shot.place, shot.aim)
        if not hand.aloft and (chosen := hand.held or bench.selection):
            yield handles.marquee(scenery, self._handles.get(chosen[0]), chosen[1])
        if bench.inquiry and not hand.held:
            yield from self._answer(bench.inquiry)

    def _answer(self, inquiry: Inquiry) -> Iterator[Sprite]:
        table, show, layer = self._bench.table, self.scenery.camera.show, handles.HANDLES + 2
        for hole in [table.level.hole] if table.level else table.holes:
            at = show(table.holes[hole].centre)
            way, asking = inquiry.ways and inquiry.ways[hole], inquiry.ways is None
            badge = Badge("check", _WON_INK, NAVY) if way else Badge("question", MUSTARD, NAVY)
            spot = along(at, 45 + 200 * inquiry.age * asking, 62)
            yield Sprite(("answer", hole), badge, (48, 48), spot, layer + 1)
            for number, path in enumerate(way.paths if way else ()):
                rolled = path[: round(len(path) * min(1, inquiry.age / TRACING)) : 2]
                dots = tuple(dot for _, dot in marks.trail_dots([*map(show, rolled)]))
                trail = marks.Trail(dots, ink=MUSTARD if number else _WON_INK)
                yield Sprite(("way", hole, number), trail, (1, 1), layer=layer)
