"""The blueprint of parts that can be added to a range."""

from collections.abc import Iterator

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
from game.ui.pictures import Finish
from game.ui.text import Style
from game.ui.theme import CREAM, MUSTARD, NAVY, SPACE_AGE, SPACE_AGE_ITALIC, TEXT, mix

_CELLS = [cell for row in SIDE_PANEL.inset(7, 9).rows(3, 4) for cell in row.columns(5, 2)]


class Tile(Face, frozen=True):
    kind: str
    world: World
    name: str
    lit: bool = False

    def paint(self, canvas: Canvas, box: Box) -> None:
        if self.lit:
            canvas.plate(box.inset(-5, 0), Finish(mix(BLUEPRINT, NAVY, 0.5), 14, MUSTARD, 3))
        spot = Box.around((box.centre[0], box.y + 44), 78 if self.lit else 72)
        canvas.face(Sample(self.kind, self.world), spot)
        style = Style(22, MUSTARD if self.lit else CREAM, TEXT)
        canvas.text(self.name, Box(box.x + 1, box.bottom - 33, box.w - 2, 30), style)


class _Count(Face, frozen=True):
    count: str
    limit: str

    def paint(self, canvas: Canvas, box: Box) -> None:
        canvas.plate(box.inset(3, 12), Finish(NAVY, 14))
        figure = Style(38, MUSTARD, SPACE_AGE_ITALIC)
        canvas.text(self.count, Box(box.x + 6, box.y + 18, box.w - 12, 46), figure)
        canvas.text(
            self.limit, Box(box.x + 4, box.y + 66, box.w - 8, 28), Style(22, CREAM, SPACE_AGE)
        )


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
    counter = Sprite.filling("count", face, _CELLS[-1], Layer.PANELS + 1)
    yield counter.explained(tr("Objects"), tr("How many are on the range, and how many it holds."))
