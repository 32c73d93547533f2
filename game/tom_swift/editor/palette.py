"""The blueprint of parts that can be added to a range."""

from collections.abc import Iterator
from typing import ClassVar

from game.engine.language import tr
from game.tom_swift.editor.faces import BLUEPRINT, Blueprint, Sample
from game.tom_swift.editor.kinds import KINDS
from game.tom_swift.editor.parts import keys_of
from game.tom_swift.gun import HOLES, Range
from game.tom_swift.gun.range_files import MOST_OBJECTS
from game.tom_swift.gun.table import World
from game.tom_swift.range.layout import SIDE_PANEL
from game.ui.board import Layer, Sprite
from game.ui.canvas import Canvas, Face
from game.ui.geometry import Box
from game.ui.plates import Finish
from game.ui.text import Style
from game.ui.theme import CREAM, MUSTARD, NAVY, SPACE_AGE, SPACE_AGE_ITALIC, TEXT, mix

_CELLS = [cell for row in SIDE_PANEL.inset(6, 8).rows(4) for cell in row.columns(4)]


class Tile(Face, frozen=True):
    kind: str
    world: World
    name: str
    lit: bool = False
    direct: ClassVar[bool] = True

    def paint(self, canvas: Canvas, box: Box) -> None:
        if self.lit:
            canvas.plate(box, Finish(mix(BLUEPRINT, NAVY, 0.5), 14, MUSTARD, 3))
        spot = Box.around((box.centre[0], box.y + 33), 62 if self.lit else 58)
        canvas.face(Sample(self.kind, self.world), spot)
        style = Style(22, MUSTARD if self.lit else CREAM, TEXT)
        # A long name may borrow the margins of its neighbours.
        canvas.text(self.name, Box(box.x - 9, box.bottom - 28, box.w + 18, 26), style)


class _Count(Face, frozen=True):
    count: str
    limit: str

    def paint(self, canvas: Canvas, box: Box) -> None:
        canvas.plate(box, Finish(NAVY, 14))
        figure = Style(38, MUSTARD, SPACE_AGE_ITALIC, "right")
        canvas.text(self.count, Box(6, 4, 76, box.h - 8), figure)
        limit = Box(92, 4, box.w - 98, box.h - 8)
        canvas.text(self.limit, limit, Style(22, CREAM, SPACE_AGE, "left"))


def tile(kind: str, world: World, lit: bool = False) -> Tile:
    return Tile(kind, world, tr(KINDS[kind].name), lit)


def sprites(table: Range) -> Iterator[Sprite]:
    yield Sprite.filling("blueprint", Blueprint(), SIDE_PANEL.inset(-2), Layer.PANELS)
    count = len(keys_of(table))
    for (kind, (name, about, _)), cell in zip(KINDS.items(), _CELLS, strict=False):
        spent = count >= MOST_OBJECTS or (kind == "hole" and len(table.holes) == len(HOLES))
        yield Sprite(
            ("palette", kind),
            tile(kind, table.world),
            cell.size,
            cell.centre,
            Layer.PANELS + 1,
            name=tr(name),
            tip=tr(about),
            alpha=0.45 if spent else 1,
        )
    face = _Count(str(count), tr("of {limit}", limit=MOST_OBJECTS))
    corner = _CELLS[-2]._replace(w=_CELLS[-1].right - _CELLS[-2].x).inset(8, 14)
    counter = Sprite.filling("count", face, corner, Layer.PANELS + 1)
    yield counter.explained(tr("Objects"), tr("How many are on the range, and how many it holds."))
